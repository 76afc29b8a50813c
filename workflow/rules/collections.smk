include: "inputs/collections.smk"


rule tagged:
    """Target: tag the files of each collection, and count their entities."""
    input:
        collection_summaries,
        # The shards are named too, so that one which has been deleted is made again.
        lambda wildcards: [file for name in CONFIG.collections for file in shard_files(name)],


rule tag_shard:
    """Tag one file of a collection, or one part of a large file, into Parquet."""
    input:
        model=collection_model,
    output:
        tagged=f"{RESULTS}/tagged/{{collection}}/{{shard}}.parquet",
    log:
        f"{LOGS}/tag_shard/{{collection}}/{{shard}}.log",
    wildcard_constraints:
        collection=NAME_PATTERN,
        shard=SHARD_PATTERN,
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 120),
    params:
        stage=stage("jobs.collections:tag_shard"),
        shard=lambda wildcards: tuple(shard_of(wildcards)),
        reading=lambda wildcards: collection_of(wildcards.collection).reading,
    script:
        STAGE


rule summarise_collection:
    """Count how often each entity is mentioned in a tagged collection."""
    input:
        shards=lambda wildcards: shard_files(wildcards.collection),
    output:
        summary=f"{RESULTS}/tagged/{{collection}}.entities.tsv",
    log:
        f"{LOGS}/summarise_collection/{{collection}}.log",
    wildcard_constraints:
        collection=NAME_PATTERN,
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 30),
    params:
        stage=stage("jobs.collections:summarise"),
    script:
        STAGE
