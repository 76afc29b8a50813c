include: "inputs/sequence_models.smk"


rule segmented_text:
    """Read a corpus of text cut into words."""
    input:
        unpack(segmented_files),
    output:
        splits=[f"{RESULTS}/segmentation/{{corpus}}/{split}.parquet" for split in ("train", "dev", "test")],
    log:
        f"{LOGS}/segmented_text/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 5),
    params:
        stage=stage("segmentation.splits:write_words"),
        settings=lambda wildcards: segmented_corpus(wildcards).model_dump(include=FILE_KEYS),
    script:
        STAGE


rule train_segmenter:
    """Train one segmenter, of words alone or with their POS tags."""
    input:
        tokens=[f"{RESULTS}/segmentation/{{corpus}}/{split}.parquet" for split in TRAINING_SPLITS],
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
        stage=model_stage("segmentation.stages:train_segmenter"),
        member=lambda wildcards: getattr(segmented_corpus(wildcards).dictionary, "member", None),
        encoding=lambda wildcards: segmented_corpus(wildcards).encoding,
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=segmenter_training,
        about=segmenter_record,
    script:
        STAGE
