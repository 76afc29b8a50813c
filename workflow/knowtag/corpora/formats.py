"""The table of corpus formats."""

FORMATS = ("conll", "conllu", "muc", "parquet")
