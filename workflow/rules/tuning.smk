rule tune:
    """Target: search the training settings on dev data, and write a config file that holds the best."""
    input:
        trials=expand(
            f"{RESULTS}/tuning/{{corpus}}/{{features}}.parquet",
            corpus=CONFIG.tuning.corpora or [name for name, corpus in CORPORA.items() if "dev" in corpus.splits],
            features=CONFIG.tuning.features,
        ),
    output:
        table=f"{RESULTS}/tables/tuning.tsv",
        tuned=f"{RESULTS}/tuned.yaml",
    log:
        f"{LOGS}/tune.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 2),
    params:
        stage=stage("jobs.tuning:choose"),
        given={"preset": CONFIG.preset, **config},
    script:
        STAGE


rule try_settings:
    """Train one feature set on one corpus with each candidate's settings, and score it on dev."""
    input:
        unpack(feature_files),
        tokens=training_tokens,
    output:
        trials=f"{RESULTS}/tuning/{{corpus}}/{{features}}.parquet",
    log:
        f"{LOGS}/try_settings/{{corpus}}/{{features}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2500, 30),
    params:
        stage=stage("jobs.tuning:try_settings", "models.engines.native"),
        candidates=[native.model_dump() for native in CONFIG.tuning.candidates(CONFIG.training.native)],
    script:
        STAGE
