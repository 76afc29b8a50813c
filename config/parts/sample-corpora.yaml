# A small corpus and treebank, written for this project. docs/corpora.md describes the keys.
corpora:
  sample:
    language: en
    train: {source: sample-train}
    dev: {source: sample-dev}
    test: {source: sample-test}
    links: {source: sample-links}

treebanks:
  en:
    train: {source: sample-treebank}

# The paper's cumulative rows alone, to keep the run short. docs/experiments.md describes the keys.
experiments:
  features: [A, A+Name, A+Name+KB, A+Name+KB+Entity]
