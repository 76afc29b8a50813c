"""Bad input stops a run with its cause, and leaves no output."""

import re

import pytest

CORPUS = "results/sample/corpora/sample/train.parquet"
NAMES = "results/sample/knowledge-parts/names/all"
CASES = {
    "missing file": ("corpora: {sample: {train: absent.conll}}", CORPUS, r"Missing input(.|\n)*absent\.conll"),
    "wrong checksum": (
        f"sources: {{sample-train: {{url: ragged.conll, sha256: {'a' * 64}}}}}",
        CORPUS,
        r"ragged\.conll: wrong checksum",
    ),
    "malformed row": ("corpora: {sample: {train: ragged.conll}}", CORPUS, r"ragged\.conll, line 3: "),
    "no names": ("knowledge: {names: {file: empty.tsv}}", NAMES, r"no names.*empty\.tsv"),
    "unknown key": ("training: {native: {epocs: 3}}", CORPUS, r"training\.native\.epocs"),
    "unknown source": ("corpora: {sample: {train: {source: nil}}}", CORPUS, r"corpora\.sample\.train.*'nil'"),
    "unknown corpus": ("{}", "results/sample/scores/nil/A/native/test.json", "Unknown corpus 'nil'"),
    "unknown variant": ("{}", "results/sample/knowledge/en@half/index/pos", "en@half is no variant"),
    "unknown features": ("{}", "results/sample/scores/sample/A+Nil/native/test.json", r"unknown feature set 'A\+Nil'"),
}


@pytest.mark.parametrize(("setting", "target", "cause"), CASES.values(), ids=CASES)
def test_bad_input_is_named(tmp_path, snakemake, setting, target, cause):
    (tmp_path / "config.yaml").write_text(setting)
    (tmp_path / "ragged.conll").write_text("Ada B-PER\nspoke O\nup\n. O\n")
    (tmp_path / "empty.tsv").write_text("name\ttype\n")
    result = snakemake(tmp_path, "--configfile", "config.yaml", "--", target, check=False)
    assert result.returncode
    assert re.search(cause, result.stdout), result.stdout
    assert [path for path in tmp_path.glob("res*/**/*") if path.is_file() and path.suffix != ".log"] == []
    assert "Traceback" not in result.stdout, result.stdout
