def one_of(names):
    """A wildcard constraint that matches these names alone."""
    return "|".join(map(re.escape, names)) or "(?!)"


def corpus_files(wildcards):
    return [source_file(file) for file in corpus_of(wildcards).files.values()]


def corpus_settings(wildcards):
    return corpus_of(wildcards).model_dump(exclude={"links"})


def treebank_of(wildcards):
    if wildcards.language not in CONFIG.treebanks:
        raise refusal(f"There is no treebank under `treebanks.{wildcards.language}`.")
    return CONFIG.treebanks[wildcards.language]


def treebank_files(wildcards):
    return [source_file(file) for file in treebank_of(wildcards).files.values()]


def treebank_settings(wildcards):
    return treebank_of(wildcards).model_dump()
