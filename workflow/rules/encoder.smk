optional_study("encoder", CONFIG.encoders)
optional_study("distil", CONFIG.encoders)


rule encoder:
    """Each cumulative feature set with and without a frozen encoder. This needs the `encoder` extra."""
    input:
        f"{RESULTS}/tables/encoder.tsv",
        section_file("encoder"),


rule distil:
    """A fast model that has learnt from an encoder model's tags of unlabelled text, beside its teacher."""
    input:
        f"{RESULTS}/tables/distil.tsv",
        section_file("distil"),


rule encoder_index:
    """Fetch a language's encoder, cut it after its last wanted layer, and store it with its tokenizer."""
    input:
        encoder_files,
    output:
        index=directory(f"{INDEX}/Encoder"),
    log:
        f"{LOGS}/encoder_index/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(5000, 30),
    params:
        stage=stage("jobs.encoder:write_index"),
        model=lambda wildcards: encoder_of(wildcards.language).model,
        layers=lambda wildcards: encoder_of(wildcards.language).layers,
        int8=lambda wildcards: encoder_of(wildcards.language).int8,
    script:
        STAGE


rule vectors:
    """Run the encoder over one shard of a split's documents."""
    input:
        tokens=f"{RESULTS}/corpora/{{corpus}}/{{split}}.parquet",
        index=encoder_index,
    output:
        vectors=directory(VECTORS),
    wildcard_constraints:
        shard=r"\d+",
        shards=r"\d+",
    log:
        f"{LOGS}/vectors/{{corpus}}/{{split}}/{{shard}}-of-{{shards}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 30),
    params:
        stage=stage("jobs.encoder:write_shard"),
    script:
        STAGE


rule encoder_features:
    """Gather the shards of a split's vectors into its Encoder features."""
    input:
        tokens=f"{RESULTS}/corpora/{{corpus}}/{{split}}.parquet",
        index=encoder_index,
        vectors=lambda wildcards: vector_shards(wildcards, [wildcards.split]),
    output:
        file=f"{RESULTS}/features/{{corpus}}/{{split}}/Encoder.parquet",
    log:
        f"{LOGS}/encoder_features/{{corpus}}/{{split}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 10),
    params:
        stage=stage("jobs.encoder:write_features"),
    script:
        STAGE


rule encoder_table:
    """Compare each feature set with and without Encoder, and time both, with no other job running."""
    input:
        unpack(comparison_inputs),
    output:
        tables=table_files("encoder"),
        figures=figure_files("encoder"),
        section=section_file("encoder"),
    log:
        f"{LOGS}/encoder_table.log",
    conda:
        ENV
    threads: all_local_cores
    resources:
        **needs(3000, 30),
    params:
        stage=stage("jobs.encoder:write_comparison"),
        conditions=lambda wildcards: planned("comparison").conditions,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE


rule distilled_models:
    """Train a teacher on a share of a corpus, a fast model on the same, and a student on the teacher's tags as well."""
    input:
        lambda wildcards: sources_behind(planned("distillation"), [DISTILLATION.features]),
        tokens=all_tokens,
        unlabelled=[source_file(ref) for ref in DISTILLATION.unlabelled],
        index=lambda wildcards: indexes(wildcards, with_encoder(DISTILLATION.features).split("+")),
        vectors=lambda wildcards: vector_shards(wildcards, SPLITS),
    output:
        models=[directory(path) for path in distilled_files(DISTILLED)["models"]],
        predictions=distilled_files(DISTILLED)["predictions"],
    log:
        f"{LOGS}/distilled_models/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 60),
    params:
        stage=stage(
            "jobs.encoder:write_distilled",
            engine_named(CONFIG.engine),
            *FeatureSet.parse(with_encoder(DISTILLATION.features)).records,
        ),
        settings=DISTILLATION.model_dump(),
        algorithm=CONFIG.engine,
        training=CONFIG.training.model_dump(),
        about=model_record,
    script:
        STAGE


rule distil_table:
    """Compare the student with its teacher and with the fast model alone, with no other job running."""
    input:
        unpack(distillation_inputs),
    output:
        tables=table_files("distil"),
        section=section_file("distil"),
    log:
        f"{LOGS}/distil_table.log",
    conda:
        ENV
    threads: all_local_cores
    resources:
        **needs(2000, 10),
    params:
        stage=stage("jobs.encoder:write_distillation"),
        conditions=lambda wildcards: planned("distillation").conditions,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE
