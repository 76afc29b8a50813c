from knowtag.corpora.formats import FORMATS, format_named

OWN_FORMATS = [record for record in FORMATS.values() if record.plugin]


def check_formats():
    """Refuse an unknown format before any job starts."""
    for section in ("corpora", "treebanks"):
        for name, corpus in getattr(CONFIG, section).items():
            with refusing(f"{section}.{name}.format"):
                format_named(corpus.format or "conll")


def corpus_files(wildcards):
    return [source_file(file) for file in corpus_of(wildcards).files.values()]


def brat_files(wildcards):
    """The files behind a corpus that is named by its folder or by an .ann file, so that an edit to one is noticed."""
    paths = list(map(Path, corpus_files(wildcards)))
    inside = [file for path in paths if path.is_dir() for file in path.rglob("[!.]*") if file.suffix in (".ann", ".txt")]
    return sorted(map(str, inside + [path.with_suffix(".txt") for path in paths if path.suffix == ".ann"]))


def corpus_settings(wildcards):
    return corpus_of(wildcards).model_dump(exclude={"links", "study", "folds"})


def treebank_of(wildcards):
    if wildcards.language not in CONFIG.treebanks:
        raise refusal(f"There is no treebank under `treebanks.{wildcards.language}`.")
    return CONFIG.treebanks[wildcards.language]


def treebank_files(wildcards):
    return [source_file(file) for file in treebank_of(wildcards).files.values()]


def treebank_settings(wildcards):
    return treebank_of(wildcards).model_dump()
