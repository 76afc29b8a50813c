"""The jobs of statistics.smk: the POS tagger and the indexes of a language."""

from pathlib import Path

from knowtag.io import store


def train_tagger(treebank: list[Path], model: Path) -> None:
    from knowtag.config.training import Native, Training
    from knowtag.features import pos
    from knowtag.io import parquet
    from knowtag.models.engines import fit
    from knowtag.models.labels import Labels

    if not treebank:
        pos.write_absent(model)
        return
    tables = parquet.read_each(treebank)
    labels = Labels(tuple(sorted(tables[0]["pos"].unique())))
    train, dev = (pos.examples(table, labels) for table in tables)
    training = Training(native=Native(epochs=5, learning_rate=0.2, dropout=0.1, margin=1, l2=0.0001, prune=0.2))
    fit(train, dev, labels, "native", training).save(model)


def share_index(original: Path, index: Path) -> None:
    store.share(original, index)


def write_name_index(names: Path, pos: Path, name_tokens: Path, pos_sequences: Path, index: Path) -> None:
    from knowtag.features.pos import PosTagger
    from knowtag.knowledge.name_statistics import build

    tagger = PosTagger(pos)
    build(names, tagger.tags, tagger.predict, name_tokens, pos_sequences, index, store.manifest(pos)["checksum"])


def write_kb_index(
    names: Path,
    anchors: Path,
    tokens: Path,
    gazetteers: Path,
    link_probability: Path,
    type_probability: Path,
    token_positions: Path,
    index: Path,
) -> None:
    from knowtag.knowledge.kb_statistics import build

    build(names, anchors, tokens, gazetteers, link_probability, type_probability, token_positions, index)


def write_cluster_index(index: Path, tables: list[Path] | None = None, same_as: Path | None = None) -> None:
    """Build the index from the `tables` of clusters, vectors and text, unless it is the `same_as` another."""
    if same_as:
        store.share(same_as, index)
    elif tables:
        from knowtag.knowledge.word_classes import build

        clusters, vectors, text = tables
        build(clusters, vectors, text, index)


def write_entity_index(
    names: Path,
    anchors: Path,
    redirects: Path,
    links: Path,
    entities: Path,
    aliases: Path,
    index: Path,
    foreign_sources: list[str],
) -> None:
    from knowtag.knowledge.entities import build

    build(names, anchors, redirects, links, entities, aliases, index, foreign_sources)
