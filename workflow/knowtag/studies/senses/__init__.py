"""The comparison of word-sense classifiers and their ensembles."""
