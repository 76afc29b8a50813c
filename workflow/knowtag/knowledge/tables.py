"""The tables that every knowledge source is read into. docs/knowledge.md describes their columns."""

import polars as pl

SCHEMAS: dict[str, pl.Schema] = {
    "names": pl.Schema(dict.fromkeys(("name", "type", "language", "source", "entity"), pl.String)),
    "anchors": pl.Schema({"text": pl.String, "target": pl.String, "type": pl.String, "count": pl.Int64}),
    "tokens": pl.Schema({"token": pl.String, "inside": pl.Int64, "outside": pl.Int64, "unlinked_articles": pl.Int64}),
    "redirects": pl.Schema({"title": pl.String, "target": pl.String}),
    "links": pl.Schema({"page": pl.String, "target": pl.String}),
    "categories": pl.Schema({"page": pl.String, "category": pl.String}),
    "clusters": pl.Schema({"word": pl.String, "path": pl.String, "source": pl.String}),
    "vectors": pl.Schema({"word": pl.String(), "vector": pl.List(pl.Float32), "source": pl.String()}),
    "text": pl.Schema({"text": pl.String}),
}
