include: "inputs/corpora.smk"


check_formats()

TEST_ONLY = one_of(name for name, corpus in CORPORA.items() if corpus.models_from)


rule read_corpus:
    """Read a corpus into one token table per split, holding out the splits that have no file."""
    input:
        brat_files,
        files=corpus_files,
    output:
        splits=split_tables("corpora/{corpus}"),
    log:
        f"{LOGS}/corpora/{{corpus}}.log",
    wildcard_constraints:
        corpus=f"(?!(?:{TEST_ONLY})/){NAME_PATTERN}",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("jobs.corpora:write_corpus", *OWN_FORMATS),
        settings=corpus_settings,
    script:
        STAGE


use rule read_corpus as read_test_corpus with:
    input:
        brat_files,
        files=corpus_files,
    output:
        splits=split_tables("corpora/{corpus}", ["test"]),
    wildcard_constraints:
        corpus=TEST_ONLY,


rule read_treebank:
    """Read the text on which a language's POS tagger is trained."""
    input:
        files=treebank_files,
    output:
        splits=split_tables("treebanks/{language}", TRAINING_SPLITS),
    log:
        f"{LOGS}/treebanks/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("jobs.corpora:write_treebank", *OWN_FORMATS),
        settings=treebank_settings,
    script:
        STAGE
