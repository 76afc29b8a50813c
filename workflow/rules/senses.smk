include: "inputs/senses.smk"


rule senses:
    """The word-sense study: five classifiers, ways to combine them, and Pedersen's ensemble."""
    input:
        section_file("senses"),
        f"{RESULTS}/tables/senses.tsv",


rule disambiguate:
    """Have every sense classifier and ensemble answer one corpus, by nested cross-validation and on its test split."""
    input:
        unpack(sense_inputs),
    output:
        answers=f"{RESULTS}/senses/{{corpus}}.parquet",
    params:
        stage=stage("jobs.senses:write_answers"),
        settings=lambda wildcards: sense_corpus(wildcards).model_dump(),
        classifiers=CONFIG.senses.classifiers.model_dump(),
        templates=CONFIG.senses.model_dump()["templates"],
    log:
        f"{LOGS}/senses/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2500, 20),
    script:
        STAGE


rule sense_tables:
    """Score the senses, and write the study's tables, charts and section of the report."""
    input:
        answers=sense_answers,
    output:
        tables=table_files("senses", "sense_windows", "sense_disagreement"),
        figures=figure_files("sense_windows", "sense_disagreement"),
        section=section_file("senses"),
    params:
        stage=stage("jobs.senses:write_tables"),
        settings=CONFIG.senses.model_dump(),
        demonstration=CONFIG.preset == "sample",
    log:
        f"{LOGS}/sense_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    script:
        STAGE
