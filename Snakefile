from snakemake.utils import min_version

min_version("9.0")


include: "workflow/rules/common.smk"
include: "workflow/rules/inputs/common.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/corpora.smk"
include: "workflow/rules/knowledge.smk"
include: "workflow/rules/statistics.smk"
include: "workflow/rules/features.smk"
include: "workflow/rules/linking.smk"
include: "workflow/rules/models.smk"
include: "workflow/rules/tuning.smk"
include: "workflow/rules/sequence_models.smk"
include: "workflow/rules/senses.smk"
include: "workflow/rules/tables.smk"
include: "workflow/rules/collections.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/experiment_tables.smk"
include: "workflow/rules/encoder.smk"


rule default:
    """The paper's tables and the report."""
    default_target: True
    input:
        rules.paper.input,
