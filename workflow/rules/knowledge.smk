include: "inputs/knowledge.smk"


READER = reader_script()


wildcard_constraints:
    source=NAME_PATTERN,


rule read_source:
    """Read a name list, typed text, word clusters or YAGO."""
    input:
        files=lambda wildcards: [source_file(ref) for ref in source_refs(knowledge_source(wildcards))],
    output:
        part=directory(f"{KNOWLEDGE_PARTS}/{{source}}/all"),
    log:
        f"{LOGS}/read_source/{{source}}.log",
    conda:
        ENV
    threads: 1
    resources:
        mem_mb=source_needs("mem_mb"),
        runtime=source_needs("runtime"),
    params:
        stage=source_stage,
        settings=source_settings,
        record=source_record,
        languages=yago_languages,
    script:
        READER


checkpoint list_export:
    """Find the files of a Wikipedia export in its checksum list."""
    input:
        checksums=lambda wildcards: export_file(wildcards.source, "SHA256SUMS"),
    output:
        listing=f"{KNOWLEDGE_PARTS}/{{source}}/files.json",
    log:
        f"{LOGS}/list_export/{{source}}.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 5),
    params:
        stage=lambda wildcards: reader_stage("knowledge.readers.checksums:list_files", knowledge_source(wildcards)),
    script:
        READER


rule read_wiki:
    """Read one file of a Wikipedia export, or one piece of a file."""
    input:
        file=lambda wildcards: wiki_file(wildcards)[0],
    output:
        part=directory(f"{KNOWLEDGE_PARTS}/{{source}}/{{number,\\d+}}-{{piece,\\d+}}"),
    log:
        f"{LOGS}/read_wiki/{{source}}/{{number}}-{{piece}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 120),
    params:
        stage=lambda wildcards: reader_stage("knowledge.readers.mediawiki:read", knowledge_source(wildcards)),
        settings=source_settings,
        record=wiki_record,
        pieces=lambda wildcards: wiki_file(wildcards)[2],
        parts=lambda wildcards: len(parts_of(wildcards.source)),
    script:
        READER


rule merge_names:
    """Gather a language's names from all sources."""
    input:
        parts=knowledge_parts("yago", "name-list"),
    output:
        names=f"{KNOWLEDGE}/names.parquet",
    log:
        f"{LOGS}/merge_names/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 30),
    params:
        stage=stage("knowledge.merge:merge_names"),
    script:
        STAGE


rule merge_text:
    """Sum a language's anchors and token counts, follow redirects, and give anchors their targets' types."""
    input:
        parts=knowledge_parts("yago", "name-list", "mediawiki", "typed-text"),
    output:
        **{table: f"{KNOWLEDGE}/{table}.parquet" for table in ("anchors", "tokens", "redirects", "links", "text")},
    log:
        f"{LOGS}/merge_text/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 180),
    params:
        stage=stage("knowledge.merge:merge_text"),
    script:
        STAGE


rule merge_clusters:
    """Gather a language's word clusters."""
    input:
        parts=knowledge_parts("clusters"),
    output:
        clusters=f"{KNOWLEDGE}/clusters.parquet",
    log:
        f"{LOGS}/merge_clusters/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 10),
    params:
        stage=stage("knowledge.merge:merge_clusters"),
    script:
        STAGE


rule list_knowledge_sources:
    """Record the files behind a language's knowledge, with their licences and checksums."""
    input:
        parts=knowledge_parts(),
    output:
        sources=f"{KNOWLEDGE}/sources.json",
    log:
        f"{LOGS}/list_knowledge_sources/{{language}}.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 5),
    params:
        stage=stage("knowledge.merge:list_sources"),
    script:
        STAGE
