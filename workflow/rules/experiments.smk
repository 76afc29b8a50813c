include: "inputs/experiments.smk"


rule try_model:
    """Train, time and score a model on any variant of the knowledge, and keep only its predictions."""
    input:
        tokens=owner_tokens,
        texts=scored_texts,
        index=trial_indexes,
    output:
        trial=directory(f"{TRIAL_FOLDER}/{TRIAL}"),
    wildcard_constraints:
        features=f"(?!{plans.PEER}/)[^/]+",
        knowledge=FOLDER_PATTERN,
    log:
        f"{LOGS}/try_model/{TRIAL}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 30),
    params:
        stage=trial_stage("jobs.experiments:try_model"),
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=trial_training,
    script:
        STAGE


rule try_peer:
    """Train, time and score another tagger on the same files."""
    input:
        tokens=owner_tokens,
        texts=scored_texts,
    output:
        trial=directory(f"{TRIAL_FOLDER}/{{corpus}}/{plans.PEER}/{plans.NO_KNOWLEDGE}/{{peer}}"),
    wildcard_constraints:
        peer=one_of(PEERS),
    log:
        f"{LOGS}/try_peer/{{corpus}}/{{peer}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 60),
    params:
        stage=lambda wildcards: stage("jobs.experiments:try_peer", PEERS[wildcards.peer].module),
        settings=lambda wildcards: CONFIG.experiments.domains.model_dump(include=PEERS[wildcards.peer].settings),
    script:
        STAGE


rule train_on_draws:
    """Train one feature set on draws of several sizes from a corpus's training text, and score each model."""
    input:
        tokens=owner_tokens,
        texts=scored_texts,
        scores=grid_scores,
        index=trial_indexes,
    output:
        curve=f"{RESULTS}/learning_curve/{MODEL}.json",
    log:
        f"{LOGS}/train_on_draws/{MODEL}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 60),
    params:
        stage=trial_stage("jobs.experiments:write_curve"),
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=trial_training,
        sizes=CONFIG.experiments.learning_curve.tokens,
        draws=CONFIG.experiments.learning_curve.draws,
    script:
        STAGE


rule cross_validate:
    """Tag each fold of a corpus with a model that was trained on the other folds."""
    input:
        tokens=cross_validated_tokens,
        index=trial_indexes,
    output:
        predictions=f"{RESULTS}/cross_validation/{MODEL}/folds.parquet",
    log:
        f"{LOGS}/cross_validate/{MODEL}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 60),
    params:
        stage=trial_stage("jobs.experiments:cross_validate"),
        algorithm=lambda wildcards: engine_of(wildcards)[0],
        training=trial_training,
        folds=lambda wildcards: corpus_of(wildcards).folds or plans.DEFAULT_FOLDS,
    script:
        STAGE
