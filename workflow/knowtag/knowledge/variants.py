"""The names of knowledge folders: a language, perhaps a domain of it, and perhaps a variant with less knowledge."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from knowtag.config.base import NAME_PATTERN
from knowtag.config.knowledge import SourceSettings
from knowtag.errors import KnowtagError

FOLDER_PATTERN = rf"{NAME_PATTERN}(?:@[A-Za-z0-9_.+-]+)?"
_SHARE = re.compile(r"share(?P<percent>\d+(?:\.\d+)?)(?:\.seed(?P<seed>\d{1,9}))?")


def base_language(folder: str) -> str:
    """The language whose treebank and sources a folder starts from: `en` for `en.biomedical` and `en@share25`."""
    return re.split("[.@]", folder)[0]


def counts_for(folder: str) -> tuple[str, str]:
    """The values of a source's `language` that put it into a folder."""
    return folder.partition("@")[0], base_language(folder)


@dataclass(frozen=True)
class Variant:
    """A language's knowledge without some sources or groups, or a seeded share of it. `str` gives its folder's name.

    >>> str(Variant("en", without=("people", "yago"))), str(Variant("en", share=0.25, seed=1)), str(Variant("en"))
    ('en@without+people+yago', 'en@share25.seed1', 'en')
    """

    language: str
    without: tuple[str, ...] = ()
    share: float = 1
    seed: int = 0

    def __str__(self) -> str:
        if self.without:
            return "+".join([f"{self.language}@without", *self.without])
        seed = f".seed{self.seed}" if self.seed else ""
        return f"{self.language}@share{100 * self.share:g}{seed}" if self.share < 1 else self.language

    @classmethod
    def parse(cls, folder: str) -> "Variant":
        language, at, change = folder.partition("@")
        if not at:
            return cls(language)
        if change.startswith("without+"):
            return cls(language, without=tuple(change.split("+")[1:]))
        if (match := _SHARE.fullmatch(change)) and float(match["percent"]) <= 100:
            return cls(language, share=float(match["percent"]) / 100, seed=int(match["seed"] or 0))
        raise KnowtagError(
            f"{folder} is no variant of the knowledge: write {language}@without+SOURCE+SOURCE, "
            f"or {language}@share25 and {language}@share25.seed1 for a quarter of it"
        )

    def sources(self, configured: Mapping[str, SourceSettings]) -> dict[str, SourceSettings]:
        """Those of the configured sources that go into this folder."""
        languages = (None, *counts_for(self.language))
        own = {name: source for name, source in configured.items() if source.language in languages}
        known = dict.fromkeys([*(source.group for source in own.values() if source.group), *own])
        if unknown := [name for name in self.without if name not in known]:
            raise KnowtagError(
                f"{self}: {self.language} has no source or group called {unknown[0]!r}. It has: {', '.join(known)}."
            )
        return {name: source for name, source in own.items() if not {name, source.group} & set(self.without)}
