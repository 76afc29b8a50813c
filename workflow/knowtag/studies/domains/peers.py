"""The other taggers. The Snakefile imports this, so it imports none of them."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import polars as pl

SPACY_PATIENCE, SPACY_DEV_TOKENS = 600, 10_000


class Peer(NamedTuple):
    """`module` has a class `Tagger(train, dev, settings)`, with a method `tag(text)` and a `note` on its training."""

    name: str
    library: str
    module: str
    description: str
    settings: frozenset[str] = frozenset()
    """The keys of `experiments.domains` on which its result depends."""

    @property
    def installed(self) -> bool:
        return find_spec(self.library) is not None


PEERS = {
    "crfsuite": Peer(
        "python-crfsuite",
        "pycrfsuite",
        "studies.domains.crfsuite",
        "python-crfsuite has the A features without POS tags, built in Python, and 150 iterations of L-BFGS.",
    ),
    "spacy": Peer(
        "spaCy",
        "spacy",
        "studies.domains.spacy",
        "spaCy has its recommended configuration for efficiency, with no pretrained weights or vectors. It stops "
        f"when {SPACY_PATIENCE} steps bring no gain on the first {SPACY_DEV_TOKENS:,} tokens of dev, or at a cap "
        "on its steps. Its own defaults would train for longer, and might score higher.",
        frozenset({"spacy_steps"}),
    ),
}


def sentences(table: "pl.DataFrame", column: str) -> list[list[str]]:
    """Return a column of a token table as a list for each sentence."""
    return table.group_by("sentence", maintain_order=True).agg(column)[column].to_list()
