import polars as pl
import pytest

from knowtag.errors import KnowtagError
from knowtag.studies.ablation.linking import aligned, score_links


def scores(directory, document, documents=12):
    """The scores of twelve like documents against a links file that has `documents` copies of `document`."""
    tokens = pl.DataFrame({"tag": ["B-LOC", "O", "B-PER", "O"], "entity": ["Rome's city", None, "Wrong", None]})
    pl.DataFrame({"document": range(12)}).join(tokens, how="cross").write_parquet(directory / "test.parquet")
    training = "-DOCSTART- (1 x)\n7\tElsewhere\n\n"
    (directory / "links.tsv").write_bytes((training + f"-DOCSTART- (2 Rome)\r\n{document}\n" * documents).encode())
    (links,) = aligned(directory / "links.tsv", None, [directory / "test.parquet"])
    redirects = pl.LazyFrame({"title": ["Roma"], "target": ["Rome's city"]})
    return tuple(score_links(links, pl.LazyFrame({"title": ["Rome's city", "Wrong"]}), redirects).values())


def test_links_are_scored_after_redirects_and_escapes(tmp_path):
    assert scores(tmp_path, "0\tRoma\turl\t1\n2\tUnheld\n") == (24, 50, 50, 100, 50, 2, 50)
    assert scores(tmp_path, "0\tRome\\u0027s_city\n2\t--NME--\n") == (12, 100, 100, 100, 50, 1, 100)


def test_a_folder_s_name_is_not_taken_for_a_pattern(tmp_path):
    (folder := tmp_path / "results [old]").mkdir()
    assert scores(folder, "0\tRoma\n")[:2] == (12, 100)


@pytest.mark.parametrize(
    ("document", "documents", "message"),
    [("1\tRoma\n", 12, r"line \d+: no mention starts"), ("0\tRoma\n", 5, "fewer documents"), ("Roma\n", 12, "line 5")],
)
def test_another_corpus_s_links_are_refused(tmp_path, document, documents, message):
    with pytest.raises(KnowtagError, match=message):
        scores(tmp_path, document, documents)
