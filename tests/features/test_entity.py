import numpy as np
import polars as pl
import pytest

from knowtag.features.aliases import alias_matches, aliases
from knowtag.features.entity import Features
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from tests.knowledge.built import build, sure

SENTENCE = (
    "Some citizens of the European/B-ORG Union/I-ORG working in the United/B-LOC Kingdom/I-LOC do not meet visa "
    "requirements for non - EU workers after the uk leaves the bloc"
)


@pytest.fixture(scope="module")
def entity(tmp_path_factory):
    anchors = [
        ("European Union", "European Union", "ORG", 9),
        ("EU", "European Union", "ORG", 3),
        ("United Kingdom", "United Kingdom", "LOC", 9),
        ("Washington", "Washington, D.C.", "LOC", 6),
        ("Washington", "George Washington", "PER", 4),
        ("Paris", "Paris", "LOC", 5),
        ("Paris", "Paris, Texas", "LOC", 4),
        ("Dallas", "Dallas", "LOC", 9),
        ("Ana Silva", "Ana Silva (singer)", "PER", 1),
        ("Silva", "Rui Silva", "PER", 2),
    ]
    links = [(f"Texan page {n}", target) for n in range(9) for target in ("Dallas", "Paris, Texas")]
    folder = tmp_path_factory.mktemp("knowledge")
    return Features(build(folder, anchors=anchors, redirects=[("UK", "United Kingdom")], links=links) / "Entity")


def read(*documents):
    """Documents of one sentence, with round one's tags after slashes."""
    pairs = [[(f"{token}/O").split("/")[:2] for token in document.split()] for document in documents]
    batch = Batch.from_documents([[[word for word, _ in document]] for document in pairs])
    return batch, Mentions.from_tags(pl.Series([tag for document in pairs for _, tag in document]), batch.first)


def marked(block, batch):
    words = batch.words.strings()
    return [words[code] for code in batch.codes[block.values.any(axis=1)]]


def test_aliases_find_eu_and_uk_in_their_own_document_alone(entity):
    batch, mentions = read(SENTENCE, "The EU and the uk")
    assert marked(aliases(entity.linker, batch, mentions, np.arange(len(batch))), batch) == [
        "European",
        "Union",
        "United",
        "Kingdom",
        "EU",
        "uk",
    ]
    starts, _, sources = alias_matches(entity.linker, batch, mentions)
    assert [mentions.types[mentions.kinds[source]] for source in sources[starts > 12]] == ["ORG", "LOC"]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Washington/B-LOC", ["Washington, D.C."]),
        ("Washington/B-PER", ["George Washington"]),
        ("Washington/B-capital", ["Washington, D.C."]),
        ("Paris/B-LOC", ["Paris"]),
        ("Paris/B-LOC near Dallas/B-LOC", ["Paris, Texas", "Dallas"]),
        ("Silva/B-PER", ["Rui Silva"]),
        ("Ana/B-PER Silva/I-PER sang , and Silva/B-PER bowed", ["Ana Silva (singer)"] * 2),
        ("Eva/B-PER Silva/I-PER sang , and Silva/B-PER bowed", [None, None]),
        ("Ana/B-ORG Silva/I-ORG", [None]),
        ("Nowhere/B-LOC", [None]),
        ("nothing", []),
    ],
)
def test_linking_by_prior_type_and_coherence(entity, text, titles):
    assert entity.linker.titles(entity.linker.link(*read(text))) == titles


def test_surnames_and_acronyms_need_no_knowledge(entity):
    batch, mentions = read(
        "Eva/B-PER Roth/I-PER of Bank/B-ORG of/I-ORG New/I-ORG Zembla/I-ORG ; BNZ pays Roth", "BNZ Roth"
    )
    found = entity.context_blocks(batch, mentions, sure(batch, mentions), np.arange(len(batch)))
    blocks = {block.name: block for block in found}
    assert marked(blocks["acronyms"], batch) == ["BNZ"]
    assert marked(blocks["mention_parts"], batch) == ["of", "Roth"]
    assert blocks["mention_parts"].values[10].any()
