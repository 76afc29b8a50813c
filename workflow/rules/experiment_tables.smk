optional_study("learning_curve")


rule learning_curve:
    """F1 against the amount of training text, for each cumulative feature set."""
    input:
        f"{RESULTS}/tables/learning_curve.tsv",


rule learning_curve_tables:
    """Sum up the draws of each learning curve."""
    input:
        curves=curve_files,
        sources=sources_of(CURVES),
    output:
        tables=table_files("learning_curve"),
        figures=figure_files("learning_curve"),
        section=section_file("learning_curve"),
    log:
        f"{LOGS}/learning_curve_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.experiment_tables:write_learning_curve"),
        conditions=CURVES.conditions,
    script:
        STAGE


optional_study("cross_validation", in_paper=any(name in PLAN.corpora for name in plans.with_folds(PLAN)))


rule cross_validation:
    """The grid's scores and gains by cross-validation, on the corpora that have `folds`."""
    input:
        f"{RESULTS}/tables/cross_validation.tsv",


rule cross_validation_tables:
    """Score and compare the predictions of all folds together."""
    input:
        predictions=cross_validated_files,
        sources=sources_of(FOLDED),
    output:
        tables=table_files("cross_validation", "cross_validation_gains"),
        figures=figure_files("cross_validation"),
        section=section_file("cross_validation"),
    log:
        f"{LOGS}/cross_validation_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.experiment_tables:write_cross_validation"),
        conditions=FOLDED.conditions,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE


optional_study("by_source")


rule by_source:
    """What each knowledge source is worth, and F1 against the share of the knowledge that is kept."""
    input:
        f"{RESULTS}/tables/by_source.tsv",


rule by_source_tables:
    """Compare the models on each variant of the knowledge with the model on all of it."""
    input:
        trials=trial_folders(BY_SOURCE.plan, lambda: BY_SOURCE.trials),
        sources=sources_of(BY_SOURCE.plan),
    output:
        tables=table_files("by_source", "by_share"),
        figures=figure_files("by_source", "by_share"),
        section=section_file("by_source"),
    log:
        f"{LOGS}/by_source_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.experiment_tables:write_by_source"),
        conditions=BY_SOURCE.plan.conditions,
        groups=lambda wildcards: BY_SOURCE.groups,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE


optional_study("domains")


rule domains:
    """Corpora from other domains, with python-crfsuite and spaCy trained on the same files."""
    input:
        f"{RESULTS}/tables/domains.tsv",


rule domains_tables:
    """Set each feature set's scores and costs beside those of the other taggers."""
    input:
        trials=trial_folders(DOMAINS, lambda: plans.domain_trials(DOMAINS)),
        sources=sources_of(DOMAINS),
    output:
        tables=table_files("domains"),
        figures=figure_files("domains"),
        section=section_file("domains"),
    log:
        f"{LOGS}/domains_tables.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.experiment_tables:write_domains"),
        conditions=DOMAINS.conditions,
        missing=[PEERS[name].name for name in CONFIG.experiments.domains.peers if not PEERS[name].installed],
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE
