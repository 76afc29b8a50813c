"""Why a model found what it found."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from knowtag.features.aliases import alias_matches
from knowtag.ner.decoder import Reading
from knowtag.ner.documents.tagged import Entity, Tagged
from knowtag.ner.pipeline import Pipeline
from knowtag.text.tags import Mentions
from knowtag.text.words import pieces

TRANSITIONS = "transitions"
Evidence = dict[str, Any]


class Explanation(NamedTuple):
    """`contributions` is what each category adds to the log odds of the mention against tagging its tokens O.

    `against_rival` is the same against `rival`, the next best type for these tokens, if the model has another.
    A mention that a rule made has no contributions, and that rule as its evidence.
    """

    mention: Entity
    contributions: dict[str, float]
    rival: str | None
    against_rival: dict[str, float]
    evidence: list[Evidence]


def _category_scores(pipeline: Pipeline, reading: Reading) -> dict[str, np.ndarray]:
    """The model is linear, so a category's share of each label's score is the score of its blocks alone."""
    features, linear_model, batch, *_ = reading
    blocks = pipeline.extractor.word_blocks(features, batch.words) + reading.blocks
    if reading.round_two:
        stretches, _, entity_blocks = reading.round_two
        blocks += [block.with_values(stretches.spread(block.values, len(batch))) for block in entity_blocks]
    category_of = {feature: category.name for category in features.records for feature in category.features}
    categories = [category_of[block.feature] for block in blocks]
    shares = {
        name: linear_model.linear_scores(batch, [b for b, own in zip(blocks, categories, strict=True) if own == name])
        for name in features.categories
        if name in categories
    }
    # What an MEMM's normalisation takes away belongs to no category.
    return shares | {TRANSITIONS: linear_model.scores(batch, blocks) - linear_model.linear_scores(batch, blocks)}


def _alternatives(
    reading: Reading, shares: dict[str, np.ndarray], path: np.ndarray, start: int, end: int
) -> np.ndarray:
    """Each share's score for the span as each type and, last, as no mention, with the tags around it as they are."""
    types, edge = reading.linear_model.labels.scheme.types, len(reading.linear_model.labels)
    first_type = Mentions(np.array([0]), np.array([end - start]), np.array([0]), types).bilou(end - start)
    labels = np.vstack([first_type + 4 * np.arange(len(types))[:, None], np.zeros_like(first_type)])
    before = edge if reading.batch.first[start] else path[start - 1]
    walks = np.column_stack([np.full(len(labels), before), labels])
    if end < len(path) and not reading.batch.first[end]:
        walks = np.column_stack([walks, np.full(len(labels), path[end])])
    scores = np.array([share[np.arange(start, end), labels].sum(1) for share in shares.values()], float)
    scores[-1] += reading.linear_model.transitions[walks[:, :-1], walks[:, 1:]].sum(1)
    return scores


def _evidence(
    pipeline: Pipeline, reading: Reading, text: str, starts: np.ndarray, ends: np.ndarray
) -> Iterator[tuple[int, int, Evidence]]:
    """What the knowledge says of spans of tokens, each with the span's first token and end."""
    batch, features = reading.batch, pipeline.features.features
    if "gazetteers" in features:
        gazetteer = pipeline.extractor.category("KB").gazetteer
        matches = gazetteer.find(batch)
        names = pieces(text, starts[matches.starts], ends[matches.ends - 1])
        for start, end, number, same, name in zip(*matches, names, strict=True):
            source, kind = gazetteer.lists[number]
            yield start, end, {"kind": "gazetteer", "text": name, "source": source, "type": kind, "exact": bool(same)}
    if "link_probability" in features:
        probabilities = pipeline.extractor.category("KB").link_probability(batch)
        for t in np.flatnonzero(~np.isnan(probabilities)).tolist():
            known = {"text": text[starts[t] : ends[t]], "probability": round(float(probabilities[t]), 2)}
            yield t, t + 1, {"kind": "link_probability", **known}
    if "aliases" in features and reading.round_two:
        linker, found = pipeline.extractor.category("Entity").linker, reading.round_two.round_one
        titles = linker.titles(linker.link(batch, found))
        names = pieces(text, starts[found.starts], ends[found.ends - 1])
        for start, end, source in zip(*alias_matches(linker, batch, found), strict=True):
            # That a mention is an alias of its own entity says nothing.
            if found.starts[source] >= end or found.ends[source] <= start:
                alias = {"text": text[starts[start] : ends[end - 1]], "entity": titles[source]}
                yield start, end, {"kind": "alias", **alias, "mention": names[source]}


def _by_rule(pipeline: Pipeline, tagged: Tagged, entities: list[Entity]) -> Iterator[tuple[int, Explanation]]:
    """The mentions that a rule made, by their numbers. The model had no say in those."""
    if pipeline.rules:
        matches = pipeline.rules.find(tagged.tokens.batch)
        rule_at = dict(zip(matches.starts.tolist(), matches.rules.tolist(), strict=True))
        for number, start in enumerate(tagged.prediction.mentions.starts.tolist()):
            if start in rule_at:
                rule, entity = pipeline.rules.rules[rule_at[start]], entities[number]
                item = {
                    "kind": "rule",
                    "text": rule.name,
                    "type": entity.type,
                    "entity": rule.entity,
                    "place": rule.place,
                }
                yield number, Explanation(entity, {}, None, {}, [item])


def explain(pipeline: Pipeline, tagged: Tagged) -> list[Explanation]:
    """An explanation for each entity of the tagged texts."""
    mentions, text = tagged.prediction.mentions, "".join(tagged.texts)
    entities = [entity for found in tagged.entities() for entity in found]
    by_rule = dict(_by_rule(pipeline, tagged, entities))
    explained: dict[int, Explanation] = {}
    for tokens, reading in pipeline.readings(tagged.tokens.batch):
        shares, path = _category_scores(pipeline, reading), reading.path
        numbers = np.setdiff1d(np.flatnonzero(np.isin(mentions.starts, tokens)), np.array(list(by_rule), int))
        starts = np.searchsorted(tokens, mentions.starts[numbers])
        ends = starts + (mentions.ends - mentions.starts)[numbers]
        evidence: list[list[Evidence]] = [[] for _ in numbers]
        spans = tagged.tokens.starts[tokens], tagged.tokens.ends[tokens]
        for start, end, item in _evidence(pipeline, reading, text, *spans):
            for found in evidence[np.searchsorted(ends, start, "right") : np.searchsorted(starts, end)]:
                if item not in found:
                    found.append(item)
        for number, start, end, found in zip(numbers, starts, ends, evidence, strict=True):
            scores, kind = _alternatives(reading, shares, path, start, end), mentions.kinds[number]
            margins = [dict(zip(shares, row, strict=True)) for row in (scores[:, kind] - scores.T).round(3).tolist()]
            rivals = [other for other in np.argsort(-scores.sum(0)[:-1], kind="stable") if other != kind]
            rival, against_rival = (mentions.types[rivals[0]], margins[rivals[0]]) if rivals else (None, {})
            explained[number] = Explanation(entities[number], margins[-1], rival, against_rival, found)
    return [by_rule.get(number) or explained[number] for number in range(len(entities))]
