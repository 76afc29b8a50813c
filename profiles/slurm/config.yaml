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
