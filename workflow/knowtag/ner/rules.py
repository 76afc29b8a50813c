"""Rules at tagging time: names whose tags are fixed in the lattice, whatever the model makes of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from knowtag.compiled.jit import kernel
from knowtag.compiled.phrases import PhraseTable, entries_of, span_keys
from knowtag.errors import KnowtagError
from knowtag.knowledge.gazetteer import MIN_FOLDED
from knowtag.ner.rule_files import Rule
from knowtag.text.batch import Batch
from knowtag.text.splitter import Splitter
from knowtag.text.tags import Mentions
from knowtag.text.words import Words, capitalised

MAX_RULES, MAX_NAME_TOKENS = 1_000_000, 100
NO_MENTION = -1
"""The kind of a rule whose type is O."""


class RuleMatches(NamedTuple):
    """Match `m` covers the tokens `starts[m]:ends[m]`, by rule number `rules[m]`. They are in order, and disjoint."""

    starts: np.ndarray
    ends: np.ndarray
    rules: np.ndarray


@kernel
def _drop_overlaps(starts: np.ndarray, ends: np.ndarray, is_taken: np.ndarray, is_kept: np.ndarray) -> None:
    """Keep only the spans that share no token with an earlier span that is kept."""
    for span in range(len(starts)):
        for t in range(starts[span], ends[span]):
            is_kept[span] &= not is_taken[t]
        for t in range(starts[span], ends[span]):
            is_taken[t] |= is_kept[span]


class Rules:
    """A table of rules for one model. `types` are the model's types, and then those that only the rules have."""

    def __init__(self, rules: Sequence[Rule], model_types: Sequence[str], splitter: Splitter) -> None:
        if len(rules) > MAX_RULES:
            raise KnowtagError(f"there are {len(rules):,} rules, and the limit is {MAX_RULES:,}")
        self.rules, self.types = rules, list(model_types)
        kinds = {name: self._kind(name) for name in dict.fromkeys(rule.type for rule in rules)}
        self.kinds = np.array([kinds[rule.type] for rule in rules], np.int32)
        self._entities = np.array([rule.entity for rule in rules], object)
        self._has_entity = self._entities.astype(np.bool_) & (self.kinds != NO_MENTION)

        names = splitter.split([rule.name for rule in rules]).batch
        starts, ends = names.documents[:-1], names.documents[1:].copy()
        if len(unfit := np.flatnonzero((ends == starts) | (ends - starts > MAX_NAME_TOKENS))):
            raise KnowtagError(f"{rules[unfit[0]].place}: a name needs from 1 to {MAX_NAME_TOKENS} tokens")
        # A final full stop is a token of its own in some places and not in others, and a folded key ignores it.
        ends -= (ends - starts > 1) & (names.words.keys[names.codes[ends - 1]] == Words.of(["."]).keys[0])
        self._spellings = span_keys(names.keys, starts, ends)
        self._has_capital = capitalised(names.cases[starts])
        self._must_be_exact = (ends - starts == 1) & (
            (names.words.ends - names.words.starts)[names.codes[starts]] < MIN_FOLDED
        )
        self._refuse_contradictions()
        self._table = PhraseTable.of([entries_of(names.folded, starts, ends, np.arange(len(rules)))])

    def _kind(self, name: str) -> int:
        """A type's number. One that differs from a known type only in letter case is that type."""
        if name in self.types:
            return self.types.index(name)
        if name.upper() == "O":
            return NO_MENTION
        folded = [known.casefold() for known in self.types]
        if name.casefold() not in folded:
            self.types.append(name)
        return [*folded, name.casefold()].index(name.casefold())

    def _refuse_contradictions(self) -> None:
        _, firsts, which = np.unique(self._spellings, return_index=True, return_inverse=True)
        for later in np.flatnonzero(firsts[which] != np.arange(len(which))).tolist():
            earlier = firsts[which[later]]
            one, other = self.rules[earlier], self.rules[later]
            if (self.kinds[earlier], one.entity) != (self.kinds[later], other.entity):
                raise KnowtagError(f"{other.place}: {other.name[:60]!r} has another type or entity at {one.place}")

    def find(self, batch: Batch) -> RuleMatches:
        """Where rules overlap, the longest wins, then the one that is spelled as the text is, and then the first."""
        starts, ends, _, rules = self._table.find(batch.folded, batch.edges)
        if not len(rules):
            return RuleMatches(starts, ends, rules)
        is_exact = span_keys(batch.keys, starts, ends) == self._spellings[rules]
        lacks_capital = self._has_capital[rules] & ~capitalised(batch.cases[starts])
        fitting = np.flatnonzero(is_exact | ~(self._must_be_exact[rules] | lacks_capital))
        ranked = fitting[np.lexsort((starts[fitting], ~is_exact[fitting], (starts - ends)[fitting]))]
        is_kept = np.ones(len(ranked), np.bool_)
        _drop_overlaps(starts[ranked], ends[ranked], np.zeros(len(batch), np.bool_), is_kept)
        kept = ranked[is_kept]
        kept = kept[np.argsort(starts[kept])]
        return RuleMatches(starts[kept], ends[kept], rules[kept])

    def labels(self, matches: RuleMatches, length: int) -> np.ndarray:
        """Each token's BILOU label among `types`, if the matches alone were mentions."""
        named = self.kinds[matches.rules] != NO_MENTION
        mentions = Mentions(matches.starts[named], matches.ends[named], self.kinds[matches.rules[named]], self.types)
        return mentions.bilou(length)

    def entities(self, batch: Batch, mentions: Mentions) -> tuple[np.ndarray, np.ndarray]:
        """The numbers of the mentions whose rule names an entity, and those entities."""
        if not self._has_entity.any():
            return np.zeros(0, np.int64), self._entities[:0]
        matches = self.find(batch)
        linked = self._has_entity[matches.rules]
        return np.searchsorted(mentions.starts, matches.starts[linked]), self._entities[matches.rules[linked]]
