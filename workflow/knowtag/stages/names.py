"""The statistics of a language's names, which need its POS tagger."""

from pathlib import Path

from knowtag.features.pos import PosTagger
from knowtag.knowledge.name_statistics import build


def write_statistics(names: Path, pos: Path, name_tokens: Path, pos_sequences: Path, index: Path) -> None:
    tagger = PosTagger(pos)
    build(names, tagger.tags, tagger.predict, name_tokens, pos_sequences, index)
