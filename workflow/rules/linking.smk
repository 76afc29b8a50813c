include: "inputs/linking.smk"


rule train_linker:
    """Learn a linker from the gold links of a corpus's training text, and calibrate it on the dev text."""
    input:
        unpack(linker_knowledge),
        tokens=training_tokens,
        links=lambda wildcards: source_file(gold_links(wildcards)),
    output:
        linker=directory(f"{RESULTS}/linkers/{{corpus}}"),
    log:
        f"{LOGS}/train_linker/{{corpus}}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4000, 30),
    params:
        stage=stage("jobs.linking:write_linker"),
        member=lambda wildcards: gold_links(wildcards).member,
        source=links_record,
    script:
        STAGE
