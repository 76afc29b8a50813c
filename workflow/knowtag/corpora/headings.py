"""The headings that the columns of a corpus go by. Tagging plain text imports this module, so it stays light."""

import re
from collections.abc import Iterable, Sequence

# The headings that each role goes by, as `_plain` spells them. An earlier pattern wins over a later one.
HEADINGS = {
    "token": ("tokens?", "words?|form|wordform|tok", "text|chars?"),
    "tag": (
        "ner(tag|label)?s?|ne(tag|label)?s?|necoarse(lit)?|namedentit(y|ies)",
        "(bio|iob2?|entity|gold)?(tag|label)s?|bio|iob2?|entity|gold",
    ),
    "pos": ("pos(tags?)?", "xpos", "upos"),
    "sentence": ("sent(ence)?(id|idx|index|no|nr|num|number)?",),
    "document": ("(doc|document|article|file)(id|idx|index|no|nr|num|number|name)?",),
}
_ALSO_IN_OTHER_TABLES = ("form", "text", "char", "chars")


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.lower())


def headed(role: str, headings: Sequence[str]) -> list[int]:
    """The columns that have the best of the headings which a role goes by."""
    for pattern in HEADINGS[role]:
        if found := [number for number, heading in enumerate(headings) if re.fullmatch(pattern, _plain(heading))]:
            return found
    return []


def names_tokens(headings: Iterable[str]) -> bool:
    """Whether a heading shows that a table or a record holds tokens, and not a whole text.

    >>> names_tokens(["id", "Word"]), names_tokens(["form", "text"])
    (True, False)
    """
    return bool(headed("token", [heading for heading in headings if _plain(heading) not in _ALSO_IN_OTHER_TABLES]))
