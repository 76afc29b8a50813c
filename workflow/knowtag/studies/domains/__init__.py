"""Corpora from other domains, with other taggers trained on the same files."""
