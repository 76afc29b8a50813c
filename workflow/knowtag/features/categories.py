"""One record for each feature category. The Snakefile imports this, so it imports no category's own code."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from knowtag.errors import KnowtagError
from knowtag.io.fingerprint import fingerprint

LISTS, CLUSTERS = "lists", "clusters"
DROPOUT_GROUPS = (LISTS, CLUSTERS)
"""Kinds of knowledge that can be missing all at once, for a word that the lists or the clusters lack.

Training hides each group now and then. Only knowledge is in a group, so adding a category never changes how the
features of another are trained.
"""


@dataclass(frozen=True)
class Category:
    """A group of features that the ablation adds in one step.

    A category's module has `word_blocks(words)`, for what a word's spelling alone says, or `context_blocks(batch)`, or
    both. If it reads an index, these are methods of a class `Features(index)`. The module is imported by name, so that
    an edit to one reruns no other's jobs.
    """

    name: str
    features: dict[str, str | None]
    """The features, each of which can be left out by its name, with the dropout group of each if it has one."""
    module: str = ""
    reads_index: bool = False
    """Whether it opens the folder `index/<name>`, which a model then holds."""
    is_knowledge: bool = False
    """Whether that index is built from the knowledge sources."""
    reads_pos: bool = False
    second_round: bool = False
    """Whether it is computed from what a first round has found."""
    brings_caseless_model: bool = False
    in_caseless_model: bool = True
    function: Callable[..., Any] | None = None
    """For a user's category, the function from a batch to blocks."""
    plugin: str | None = None
    """For a user's category, the file that defines it."""
    digest: str = ""
    """For a user's category, a digest of its code."""

    def open(self, indexes: Path | None) -> Any:
        """What computes the blocks. `indexes` is the folder that holds a language's indexes."""
        if self.function:
            return SimpleNamespace(context_blocks=self.function)
        module = import_module(f"knowtag.{self.module}")
        if not self.reads_index:
            return module
        if indexes is None:
            raise KnowtagError(
                f"the {self.name} features need knowledge: give a folder such as results/lite/knowledge/en"
            )
        return module.Features(indexes / self.name)

    @property
    def code_digest(self) -> str:
        """What changes whenever the category's code does."""
        return self.digest or fingerprint(f"knowtag.{self.module}")


def _features(*ungrouped: str, **grouped: str | None) -> dict[str, str | None]:
    return dict.fromkeys(ungrouped) | grouped


_BUILT_IN = (
    Category(
        "A",
        _features("word", "shape", "pos", "affixes", "presence", "sentence_start"),
        "features.agnostic",
        reads_pos=True,
    ),
    Category(
        "Name",
        _features(mention_tokens=LISTS, pos_sequences=None),
        "features.name",
        reads_index=True,
        is_knowledge=True,
        reads_pos=True,
    ),
    Category(
        "KB",
        _features(gazetteers=LISTS, link_probability=LISTS, type_probability=LISTS, type_position=LISTS),
        "features.kb",
        reads_index=True,
        is_knowledge=True,
    ),
    Category(
        "Context",
        _features("folded_word", "pairs", "case_elsewhere", "neighbours_elsewhere", "layout"),
        "features.context",
        brings_caseless_model=True,
    ),
    Category(
        "Cluster", _features(brown=CLUSTERS, vectors=CLUSTERS), "features.cluster", reads_index=True, is_knowledge=True
    ),
    Category("Encoder", _features("encoder"), "features.encoder", reads_index=True, in_caseless_model=False),
    Category("Columns", _features("columns"), "features.columns"),
    Category(
        "Entity",
        _features("aliases", "votes", "mention_parts", "acronyms"),
        "features.entity",
        reads_index=True,
        is_knowledge=True,
        second_round=True,
    ),
)

CATEGORIES = {category.name: category for category in _BUILT_IN}
"""Every category by its name. `register` adds users' own."""


def register(category: Category) -> None:
    """Add a user's category. One of the same name is replaced only by a new version of the same file."""
    same_name = (known for name, known in CATEGORIES.items() if name.casefold() == category.name.casefold())
    if (known := next(same_name, None)) and (known.name, known.plugin) != (category.name, category.plugin):
        raise KnowtagError(f"there is already a category {known.name}, from {known.plugin or 'knowtag'}; rename yours")
    CATEGORIES[category.name] = category


def in_order() -> Iterator[Category]:
    """The categories in the order in which a feature set names them: users' own stand before Entity."""
    yield from sorted(CATEGORIES.values(), key=lambda category: category.second_round)


def own_categories() -> list[Category]:
    """Those that plug-ins have registered."""
    return [category for category in CATEGORIES.values() if category.plugin]


def knowledge_categories() -> list[str]:
    """The names of those whose index is built from the knowledge sources."""
    return [category.name for category in in_order() if category.is_knowledge]
