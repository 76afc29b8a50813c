include: "inputs/knowledge.smk"


READER = reader_script()


wildcard_constraints:
    source=NAME_PATTERN,
    language=FOLDER_PATTERN,


rule read_source:
    """Read a knowledge source of any format but a wiki."""
    input:
        files=lambda wildcards: [source_file(ref) for ref in knowledge_source(wildcards).inputs],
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
        stage=reader_stage("read_source"),
        settings=lambda wildcards: knowledge_source(wildcards).for_reading(),
        origins=source_origins,
        languages=source_languages,
    script:
        READER


rule find_export:
    """Find a wiki's newest finished export, and record its date for all later runs."""
    output:
        date=f"{KNOWLEDGE_PARTS}/{{source}}/newest-{{wiki}}/date.txt",
        checksums=f"{KNOWLEDGE_PARTS}/{{source}}/newest-{{wiki}}/SHA256SUMS",
    log:
        f"{LOGS}/find_export/{{source}}/{{wiki}}.log",
    params:
        command=newest_export_arguments,
    conda:
        ENV
    localrule: True
    threads: 1
    resources:
        **needs(200, 60),
        downloads=1,
    shell:
        "{params.command:q} {output.date:q} {log:q}"


checkpoint list_export:
    """Find the files of a Wikipedia export in its checksum list."""
    input:
        unpack(export_checksums),
    output:
        listing=f"{KNOWLEDGE_PARTS}/{{source}}/export.json",
    log:
        f"{LOGS}/list_export/{{source}}.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 5),
    params:
        stage=reader_stage("list_export"),
        date=lambda wildcards: knowledge_source(wildcards).export.date,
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
        mem_mb=source_needs("mem_mb"),
        runtime=source_needs("runtime"),
    params:
        stage=reader_stage("read_wiki"),
        settings=wiki_settings,
        origin=lambda wildcards: wiki_file(wildcards)[1],
        pieces=lambda wildcards: wiki_file(wildcards)[2],
        parts=lambda wildcards: len(parts_of(wildcards.source)),
    script:
        READER


rule merge_names:
    """Gather a language's names from all sources."""
    input:
        parts=knowledge_parts("names"),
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
        stage=stage("jobs.knowledge:merge_names"),
    script:
        STAGE


rule merge_text:
    """Sum a language's anchors and token counts, follow redirects, and give anchors their targets' types."""
    input:
        parts=knowledge_parts("text"),
    output:
        tables=merged_tables("text"),
    log:
        f"{LOGS}/merge_text/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 180),
    params:
        stage=stage("jobs.knowledge:merge_text"),
    script:
        STAGE


rule merge_words:
    """Gather a language's word clusters, word vectors and running text."""
    input:
        parts=knowledge_parts("words"),
    output:
        tables=merged_tables("words"),
    log:
        f"{LOGS}/merge_words/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 10),
    params:
        stage=stage("jobs.knowledge:merge_words"),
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
        stage=stage("jobs.knowledge:list_sources"),
    script:
        STAGE
