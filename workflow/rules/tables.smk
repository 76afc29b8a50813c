rule score:
    """Score one model's predictions on one split, as conlleval does."""
    input:
        predictions=f"{RESULTS}/predictions/{{corpus}}/{{features}}/{{engine}}/{{split}}.parquet",
    output:
        scores=f"{RESULTS}/scores/{{corpus}}/{{features}}/{{engine}}/{{split}}.json",
    log:
        f"{LOGS}/scores/{{corpus}}/{{features}}/{{engine}}/{{split}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 2),
    params:
        stage=stage("evaluate.scores:write_scores"),
    script:
        STAGE
