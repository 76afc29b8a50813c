include: "inputs/sequence_models.smk"


rule sequence_models:
    """HMM, maximum entropy, MEMM and CRF compared on NER, POS tagging and segmentation; and label bias."""
    input:
        section_file("sequence_models"),
        [f"{RESULTS}/tables/{name}.tsv" for name in STUDY_TABLES],


rule segmented_text:
    """Read a corpus of text cut into words."""
    input:
        unpack(segmented_files),
    output:
        splits=split_tables("segmentation/{corpus}"),
    log:
        f"{LOGS}/segmented_text/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("jobs.sequence_models:write_words"),
        settings=lambda wildcards: segmented_corpus(wildcards).model_dump(include=set(SegmentedFiles.model_fields)),
    script:
        STAGE


rule train_segmenter:
    """Train one segmenter, of words alone or with their POS tags."""
    input:
        tokens=split_tables("segmentation/{corpus}", TRAINING_SPLITS),
        dictionary=lambda wildcards: optional_file(segmented_corpus(wildcards).dictionary),
    output:
        model=directory(f"{RESULTS}/segmenters/{SEGMENTER}"),
        seconds=f"{RESULTS}/timing/segmenters/{SEGMENTER}.json",
    wildcard_constraints:
        task=r"words|words\+pos",
    log:
        f"{LOGS}/train_segmenter/{SEGMENTER}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 20),
    params:
        stage=model_stage("jobs.sequence_models:train_segmenter"),
        member=lambda wildcards: getattr(segmented_corpus(wildcards).dictionary, "member", None),
        encoding=lambda wildcards: segmented_corpus(wildcards).encoding,
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=segmenter_training,
        about=segmenter_record,
    script:
        STAGE


rule compare_segmenters:
    """Score and time a corpus's segmenters."""
    input:
        tokens=split_tables("segmentation/{corpus}"),
        models=segmenter_files(f"{RESULTS}/segmenters/{SEGMENTER}"),
        seconds=segmenter_files(f"{RESULTS}/timing/segmenters/{SEGMENTER}.json"),
    output:
        trials=f"{TRIALS}/segmentation/{{corpus}}.json",
    log:
        f"{LOGS}/compare_segmenters/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.sequence_models:try_segmenters"),
    script:
        STAGE


rule compare_on_ner:
    """Train, score and time each engine on a corpus's named entities."""
    input:
        tokens=all_tokens,
        index=lambda wildcards: indexes(wildcards, COMPARED_CATEGORIES),
    output:
        trials=f"{TRIALS}/ner/{{corpus}}.json",
    log:
        f"{LOGS}/compare_on_ner/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2500, 30),
    params:
        stage=engine_stage("jobs.sequence_models:try_ner", *(CATEGORIES[name] for name in COMPARED_CATEGORIES)),
        features=STUDY.features,
        engines=STUDY.engines,
        training=CONFIG.training.model_dump(),
    script:
        STAGE


rule compare_on_pos:
    """Train, score and time each engine on a treebank's POS tags."""
    input:
        treebank=split_tables("treebanks/{language}", TRAINING_SPLITS),
    output:
        trials=f"{TRIALS}/pos/{{language}}.json",
    log:
        f"{LOGS}/compare_on_pos/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 30),
    params:
        stage=engine_stage("jobs.sequence_models:try_pos"),
        engines=STUDY.engines,
        training=STUDY.training.model_dump(),
    script:
        STAGE


rule label_bias:
    """Decode the textbook lattice, and run the rib/rob experiment."""
    output:
        results=f"{TRIALS}/label_bias.json",
    log:
        f"{LOGS}/label_bias.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("jobs.sequence_models:write_label_bias", "models.engines.native", "models.engines.hmm"),
    script:
        STAGE


rule sequence_model_tables:
    """Write the comparison's tables, chart and section of the report."""
    input:
        trials=trial_files,
        label_bias=f"{TRIALS}/label_bias.json",
    output:
        tables=table_files(*STUDY_TABLES),
        figures=figure_files("sequence_models"),
        section=section_file("sequence_models"),
    log:
        f"{LOGS}/sequence_model_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("jobs.sequence_models:write_tables"),
        settings=STUDY.model_dump(),
        demonstration=CONFIG.preset == "sample",
    script:
        STAGE
