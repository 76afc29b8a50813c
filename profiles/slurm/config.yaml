# snakemake --profile profiles/slurm --configfile config/full.yaml, on the login node. See docs/cluster.md.
executor: slurm
jobs: 100
# The most cores that one job asks for.
cores: 4
# For downloads and the other local rules, which run on the login node.
local-cores: 3
# Memory and run time double with each attempt.
retries: 2
keep-going: true
rerun-incomplete: true
latency-wait: 60

# No jobs share a submission. Whenever a Wikipedia export has been listed, Snakemake forms its groups anew, those that
# are running too, and then submits some jobs twice and dies. docs/cluster.md has groups for runs with no export.

# These jobs map a language's indexes, which for the English of `full` should take about 3 GB.
set-resources:
  features: {mem_mb: 4000 * 2 ** (attempt - 1)}
  entity_features: &with_indexes {mem_mb: 8000 * 2 ** (attempt - 1)}
  train: *with_indexes
  train_linker: *with_indexes
  predict: *with_indexes
  predict_test_corpus: *with_indexes
  tag_shard: *with_indexes
  letter_case_table: *with_indexes
  timing_table: *with_indexes
  try_model: *with_indexes
  train_on_draws: *with_indexes
  cross_validate: *with_indexes
  distilled_models: *with_indexes
  encoder_table: *with_indexes
  distil_table: *with_indexes
