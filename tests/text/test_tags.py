from itertools import chain

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics.sequence_labeling import get_entities

from knowtag.text.tags import Mentions, Scheme, bilou_names, precision_recall_f1
from tests.corpora.spelling import SCHEMES, sentences, spell

quick = settings(derandomize=True, max_examples=80, deadline=None)
ANY_TAGS = ["O", *(f"{prefix}-{kind}" for prefix in "BIES" for kind in ("PER", "creative-work"))]


def read(tagged):
    first = np.array([position == 0 for tags in tagged for position in range(len(tags))], bool)
    return Mentions.from_tags(pl.Series(list(chain(*tagged)), dtype=pl.String), first)


def triples(found):
    return [(found.types[k], s, e) for k, s, e in zip(found.kinds, found.starts, found.ends, strict=True)]


@quick
@given(st.lists(sentences, min_size=1, max_size=4), st.sampled_from(list(SCHEMES)))
def test_every_scheme_spells_the_same_mentions(text, scheme):
    found = read([spell(runs, scheme) for runs in text])
    iob2, bilou = ([tag for runs in text for tag in spell(runs, name)] for name in ("IOB2", "BILOU"))
    assert found.iob2(len(iob2)) == iob2
    assert [bilou_names(found.types)[label] for label in found.bilou(len(bilou))] == bilou


@quick
@given(st.lists(st.lists(st.sampled_from(ANY_TAGS), min_size=1, max_size=8), min_size=1, max_size=3))
def test_ill_formed_sequences_are_read_as_seqeval_reads_them(tagged):
    expected, offset = [], 0
    for tags in tagged:
        expected += [(kind, offset + start, offset + last + 1) for kind, start, last in get_entities(tags)]
        offset += len(tags)
    assert triples(read(tagged)) == expected


@quick
@given(st.lists(st.tuples(st.sampled_from(ANY_TAGS), st.sampled_from(ANY_TAGS)), min_size=1, max_size=12))
def test_found_in_is_set_membership(pairs):
    one, other = (read([tags]) for tags in zip(*pairs, strict=True))
    assert one.found_in(other).tolist() == [mention in triples(other) for mention in triples(one)]


def test_a_type_that_a_model_lacks_is_outside():
    labels = read([["B-PER", "B-NEW", "I-NEW", "B-LOC", "I-LOC"]]).bilou(5, ["LOC", "PER"])
    names = bilou_names(["LOC", "PER"])
    assert [names[label] for label in labels] == ["U-PER", "O", "O", "B-LOC", "L-LOC"]
    assert triples(Scheme(names).mentions(labels, np.arange(5) == 0)) == [("PER", 0, 1), ("LOC", 3, 5)]


def test_no_mentions():
    assert read([["O", "O"]]).iob2(2) == ["O", "O"]
    assert precision_recall_f1(0, 0, 0) == (0, 0, 0)
    assert precision_recall_f1(1, 2, 4) == pytest.approx((50, 25, 100 / 3))
