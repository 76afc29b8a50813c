include: "inputs/sources.smk"


# A command and not a script, which Snakemake would run again whenever the script's file is newer.
rule download:
    """Fetch a file from its URL, the mirror or a local path, and verify its SHA-256."""
    input:
        local_original,
    output:
        (temp if CONFIG.drop_downloads else str)(f"{DOWNLOADS}/{{download}}"),
    log:
        f"{LOGS}/download/{{download}}.log",
    wildcard_constraints:
        download=r"[0-9a-f]{16}/[^/]+",
    params:
        command=download_arguments,
    conda:
        ENV
    localrule: True
    threads: 1
    resources:
        **needs(200, 600),
        downloads=1,
    shell:
        "{params.command:q} {output:q} {log:q}"
