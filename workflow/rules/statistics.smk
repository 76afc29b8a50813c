include: "inputs/statistics.smk"


rule knowledge:
    """Target: the knowledge tables and indexes of every language that has a corpus."""
    input:
        expand(f"{INDEX}/{{category}}", language=LANGUAGES, category=knowledge_categories()),
        expand(f"{KNOWLEDGE}/sources.json", language=LANGUAGES),


rule train_pos_tagger:
    """Train a language's POS tagger."""
    input:
        treebank=treebank_tables,
    output:
        model=directory(f"{INDEX}/pos"),
    log:
        f"{LOGS}/train_pos_tagger/{{language}}.log",
    wildcard_constraints:
        language=TRAINS_POS_TAGGER,
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.statistics:train_tagger", "models.engines.native"),
    script:
        STAGE


rule share_pos_tagger:
    """Give a domain or a variant of the knowledge the POS tagger of its language."""
    input:
        original=shared_pos_tagger,
    output:
        index=directory(f"{INDEX}/pos"),
    log:
        f"{LOGS}/share_pos_tagger/{{language}}.log",
    wildcard_constraints:
        language=f"(?!(?:{TRAINS_POS_TAGGER})/){FOLDER_PATTERN}",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 5),
    params:
        stage=stage("jobs.statistics:share_index"),
    script:
        STAGE


rule name_statistics:
    """Count the tokens of all names, and find their commonest POS sequences."""
    input:
        **knowledge_tables("names"),
        pos=f"{INDEX}/pos",
    output:
        **knowledge_tables("name_tokens", "pos_sequences"),
        index=directory(f"{INDEX}/Name"),
    log:
        f"{LOGS}/name_statistics/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 20),
    params:
        stage=stage("jobs.statistics:write_name_index"),
    script:
        STAGE


rule kb_statistics:
    """Build typed gazetteers, and each token's link, type and position probabilities."""
    input:
        **knowledge_tables("names", "anchors", "tokens"),
    output:
        **knowledge_tables("gazetteers", "link_probability", "type_probability", "token_positions"),
        index=directory(f"{INDEX}/KB"),
    log:
        f"{LOGS}/kb_statistics/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 30),
    params:
        stage=stage("jobs.statistics:write_kb_index"),
    script:
        STAGE


rule word_classes:
    """Index the Brown clusters and the given word vectors, and learn more vectors from the running text."""
    input:
        unpack(word_tables),
    output:
        index=directory(f"{INDEX}/Cluster"),
    log:
        f"{LOGS}/word_classes/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 20),
    params:
        stage=stage("jobs.statistics:write_cluster_index"),
    script:
        STAGE


rule entity_aliases:
    """Gather each entity's aliases and the pages that link to it, for the linker."""
    input:
        **knowledge_tables("names", "anchors", "redirects", "links"),
    output:
        **knowledge_tables("entities", "aliases"),
        index=directory(f"{INDEX}/Entity"),
    log:
        f"{LOGS}/entity_aliases/{{language}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 60),
    params:
        stage=stage("jobs.statistics:write_entity_index"),
        foreign_sources=foreign_sources,
    script:
        STAGE
