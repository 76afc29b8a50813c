include: "inputs/models.smk"


rule features:
    """Compute one category's features of a corpus's training and dev text."""
    input:
        tokens=training_tokens,
        index=lambda wildcards: category_indexes(wildcards),
    output:
        files=[f"{RESULTS}/features/{{corpus}}/{split}/{{category}}.parquet" for split in TRAINING_SPLITS],
    wildcard_constraints:
        category=one_of(name for name in CATEGORIES if name not in ("Encoder", "Entity")),
    log:
        f"{LOGS}/features/{{corpus}}/{{category}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 5),
    params:
        stage=lambda wildcards: stage("jobs.features:write_category", CATEGORIES[wildcards.category]),
    script:
        STAGE


rule entity_features:
    """Run round one, out of fold on the training text, and compute the Entity features from it."""
    input:
        unpack(feature_files),
        tokens=training_tokens,
        round_one=f"{RESULTS}/models/{MODEL}",
        index=lambda wildcards: indexes(wildcards, ["Entity"])[-1],
    output:
        files=[f"{RESULTS}/features/{{corpus}}/{split}/Entity/{{features}}/{{engine}}.parquet" for split in TRAINING_SPLITS],
    log:
        f"{LOGS}/entity_features/{MODEL}.log",
    conda:
        ENV
    threads: 1
    resources:
        mem_mb=training_memory,
        runtime=needs(0, 60)["runtime"],
    params:
        stage=model_stage("jobs.features:write_entity_features", "Entity"),
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=lambda wildcards: training_of(wildcards) | {"folds": CONFIG.training.folds},
    script:
        STAGE
