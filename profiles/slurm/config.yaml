# snakemake --profile profiles/slurm --configfile config/full.yaml, on the login node. See docs/cluster.md.
executor: slurm
jobs: 100
# The most cores that one job, or one group of small jobs, asks for.
cores: 4
# For downloads and the other local rules, which run on the login node.
local-cores: 3
# Memory and run time double with each attempt.
retries: 2
keep-going: true
rerun-incomplete: true
latency-wait: 60

# Jobs that take seconds share a submission.
groups:
  - read_corpus=corpora
  - read_test_corpus=corpora
  - read_treebank=corpora
  - read_source=sources
  - features=features
  - predict=scoring
  - predict_test_corpus=scoring
group-components:
  - corpora=20
  - sources=10
  - features=10
  - scoring=20
