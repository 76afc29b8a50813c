include: "inputs/tables.smk"


report: str(TEMPLATES / "workflow.rst")


optional_study("sequence_models", STUDY.ner or STUDY.pos or STUDY.segmentation, in_all=True)
optional_study("senses", CONFIG.senses.corpora, in_all=True)


onsuccess:
    announce_report()


# The Snakefile makes this the default target: Snakemake ignores `default_target` in an included file.
rule paper:
    """All of the paper's tables and figures, and the report."""
    input:
        f"{RESULTS}/tables/ablation.tsv",
        REPORT,


rule ablation:
    """The scores of every feature set on every corpus."""
    input:
        f"{RESULTS}/tables/ablation.tsv",


rule all:
    """The paper's tables and both studies, in one report."""
    input:
        rules.paper.input,
        study_files,


rule ablation_table:
    """Gather the grid's scores."""
    input:
        scores=scores_of(PLAN.grid),
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("ablation"),
    log:
        f"{LOGS}/ablation_table.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 2),
    params:
        stage=stage("jobs.tables:write_ablation"),
        conditions=CONDITIONS,
    script:
        STAGE


rule compare:
    """Intervals, paired tests, and scores by type and on unseen mentions."""
    input:
        predictions=predictions_of(PLAN.grid),
        seed_scores=SEED_SCORES,
        training=[f"{RESULTS}/corpora/{PLAN.owner(name)}/train.parquet" for name in PLAN.corpora],
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("summary", "intervals", "gains", "types", "unseen", "corpora", *PUBLISHED),
        figures=figure_files("ablation", "types", *["gains"] * bool(reported_pairs(PLAN.features, PLAN.plugins))),
        parts=[section_file(name) for name in ("scores", "gains", "types", "unseen", "corpora", *PUBLISHED)],
    log:
        f"{LOGS}/compare.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1500, 10),
    params:
        stage=stage("jobs.tables:write_comparison"),
        conditions=CONDITIONS,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE


rule left_out_table:
    """Compare a model with those that lack one of its features."""
    input:
        predictions=predictions_of(PLAN.left_out, "experiments.leave_out_from"),
        seed_scores=SEED_SCORES,
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("left_out"),
        figures=figure_files("left_out"),
        section=section_file("left_out"),
    log:
        f"{LOGS}/left_out_table.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 10),
    params:
        stage=stage("jobs.tables:write_left_out"),
        conditions=CONDITIONS,
        resamples=CONFIG.experiments.resamples,
    script:
        STAGE


rule seeds_table:
    """The mean and spread of F1 over training seeds."""
    input:
        scores=scores_of(PLAN.seeds, "experiments.seeds"),
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("seeds"),
        section=section_file("seeds"),
    log:
        f"{LOGS}/seeds_table.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(500, 2),
    params:
        stage=stage("jobs.tables:write_seeds"),
        conditions=CONDITIONS,
    script:
        STAGE


rule linking_table:
    """Score the linker against gold links."""
    input:
        predictions=predictions_of(PLAN.linked, "corpora.NAME.links"),
        links=[source_file(CORPORA[name].links) for name in LINKED_CORPORA],
        entities=linked_knowledge("entities"),
        redirects=linked_knowledge("redirects"),
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("linking"),
        section=section_file("linking"),
    log:
        f"{LOGS}/linking_table.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2000, 10),
    params:
        stage=stage("jobs.tables:write_linking"),
        conditions=CONDITIONS,
    script:
        STAGE


rule letter_case_table:
    """Tag the test text again with its letter case changed."""
    input:
        models=models_of(on_test(PLAN.corpora, PLAN.features[-1:])),
        texts=[f"{RESULTS}/corpora/{name}/test.parquet" for name in PLAN.corpora],
        sources=KNOWLEDGE_SOURCES,
    output:
        tables=table_files("letter_case"),
        section=section_file("letter_case"),
    log:
        f"{LOGS}/letter_case_table.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3000, 20),
    params:
        stage=stage("jobs.tables:write_letter_case"),
        conditions=CONDITIONS,
    script:
        STAGE


rule timing_table:
    """Time each stage of tagging, with no other job running."""
    input:
        models=models_of(on_test(PLAN.focus, PLAN.features)),
        scores=scores_of(on_test(PLAN.focus, PLAN.features)),
        text=lambda wildcards: f"{RESULTS}/corpora/{PLAN.focus[0]}/test.parquet",
    output:
        tables=table_files("timing"),
        figures=figure_files("timing"),
        section=section_file("timing"),
    log:
        f"{LOGS}/timing_table.log",
    conda:
        ENV
    threads: all_local_cores
    resources:
        **needs(3000, 20),
    params:
        stage=stage("jobs.tables:write_timing"),
        conditions=CONDITIONS,
    script:
        STAGE


rule report_page:
    """Put the findings, charts, errors and sources on one page."""
    input:
        [TEMPLATES / "parts.html.j2", TEMPLATES / "page.css"],
        parts=report_sections,
        predictions=predictions_of(PLAN.inspected),
        scores=scores_of(on_test(PLAN.corpora, ladder(PLAN.features))),
        sources=KNOWLEDGE_SOURCES,
        template=TEMPLATES / "page.html.j2",
    output:
        page=shown(REPORT, "page.rst", "Report"),
        tables=table_files("confusion", "fixes"),
    log:
        f"{LOGS}/report_page.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1000, 10),
    params:
        stage=stage("jobs.tables:write_report"),
        conditions=CONDITIONS,
        corpus_files=corpus_records(),
        settings=shown_settings(),
    script:
        STAGE
