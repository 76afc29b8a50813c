include: "inputs/encoder.smk"


rule train:
    """Train one model."""
    input:
        unpack(feature_files),
        knowledge_record,
        tokens=training_tokens,
        round_one=round_one_model,
        linker=learnt_linker,
        index=lambda wildcards: indexes(wildcards, features_of(wildcards).categories),
    output:
        model=directory(f"{RESULTS}/models/{MODEL}"),
    log:
        f"{LOGS}/train/{MODEL}.log",
    conda:
        ENV
    threads: 1
    resources:
        mem_mb=training_memory,
        runtime=needs(0, 20)["runtime"],
    params:
        stage=model_stage("jobs.models:train_model"),
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=training_of,
        about=model_record,
    script:
        STAGE


rule predict:
    """Tag a corpus's dev and test text with a stored model, and score that as conlleval does."""
    input:
        model=scored_model,
        vectors=scored_vectors,
        tokens=[f"{RESULTS}/corpora/{{corpus}}/{split}.parquet" for split in ("dev", "test")],
    output:
        predictions=[f"{RESULTS}/predictions/{MODEL}/{split}.parquet" for split in ("dev", "test")],
        scores=[f"{RESULTS}/scores/{MODEL}/{split}.json" for split in ("dev", "test")],
    wildcard_constraints:
        corpus=f"(?!(?:{TEST_ONLY})/){NAME_PATTERN}",
    log:
        f"{LOGS}/predict/{MODEL}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 5),
    params:
        stage=stage("jobs.models:write_predictions"),
    script:
        STAGE


use rule predict as predict_test_corpus with:
    input:
        model=scored_model,
        vectors=scored_vectors,
        tokens=[f"{RESULTS}/corpora/{{corpus}}/test.parquet"],
    output:
        predictions=[f"{RESULTS}/predictions/{MODEL}/test.parquet"],
        scores=[f"{RESULTS}/scores/{MODEL}/test.json"],
    wildcard_constraints:
        corpus=TEST_ONLY,
