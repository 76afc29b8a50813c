from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.errors import KnowtagError
from knowtag.features import agnostic, context
from knowtag.features.elsewhere import majority
from knowtag.features.extract import Extractor
from knowtag.features.files import read_blocks, write_blocks
from knowtag.features.sets import FeatureSet
from knowtag.models.blocks import shifted
from knowtag.text.batch import Batch
from knowtag.text.spelling import affixes, shapes
from knowtag.text.words import Words

seeded = settings(derandomize=True, deadline=None, max_examples=60)
DOCUMENTS = st.lists(
    st.lists(st.lists(st.sampled_from(["a", "B", "Cd", "7", "."]), max_size=7), max_size=3), max_size=3
)


def values(blocks, name):
    return next(block.values for block in blocks if block.name == name)


def test_shapes_and_affixes():
    words = Words.of(["McCain-08", "DeVito-1996", "Obama", "Zürich", "OBAMA", "Alabama"])
    shape, (prefix, suffix) = shapes(words), affixes(words, 3, -4).T
    assert shape[0] == shape[1] != shape[2] == shape[3] != shape[4]
    assert suffix[2] == suffix[5] != suffix[4]
    assert len(set(prefix)) == 6


def test_spellings_with_one_key_have_one_shape():
    words = Words.of(["Hawai'i", "Hawai\u2019i", "Hawai\u02bci"])
    assert len(set(words.keys)) == len(set(shapes(words))) == 1


@seeded
@given(DOCUMENTS)
def test_repeats_and_shifts_stay_within_their_sentence(documents):
    batch, sentences = Batch.from_documents(documents), [s for document in documents for s in document]
    repeats = [[w in s[max(i - 4, 0) : i], w in s[i + 1 : i + 5]] for s in sentences for i, w in enumerate(s)]
    assert values(agnostic.context_blocks(batch), "presence.repeats").tolist() == repeats
    names = ["", *batch.words.strings()]
    for offset in (-2, -1, 0, 1, 2):
        expected = [s[i + offset] if 0 <= i + offset < len(s) else "" for s in sentences for i in range(len(s))]
        assert [names[code] for code in shifted(batch.codes + 1, batch, offset)] == expected


@seeded
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(-1, 2)), min_size=3, max_size=12))
def test_majority_is_that_of_the_others(items):
    members, ballots = np.array(items, np.int32).T.copy()
    for i, verdict in enumerate(majority(members, ballots, 3).tolist()):
        votes = Counter(b for j, (m, b) in enumerate(items) if j != i and m == members[i] and b >= 0)
        winner = min(votes, key=lambda choice: (-votes[choice], choice), default=0)
        assert divmod(verdict, 4) == (winner, 0 if not votes else 1 if len(votes) > 1 else min(votes[winner], 2) + 1)


def test_a_headline_word_learns_its_case_from_its_own_document():
    def headline(body):
        batch = Batch.from_documents([[["BUSH", "FIRES"], body.split()], [["the", "Bush", "era"]]])
        return values(context.context_blocks(batch), "case_elsewhere")[0].item()

    assert len({headline("says Bush"), headline("the bush"), headline("no word")}) == 3
    assert headline("Bush says") == headline("no word")


def test_feature_files_give_back_the_blocks(tmp_path):
    batch = Batch.from_documents([[["NA", "null", "NA", '"', "=1+1"]]])
    blocks = Extractor(None).round_one(batch, FeatureSet.parse("A+Context"))
    write_blocks(blocks, batch, tmp_path / "A.parquet")
    for written, read in zip(blocks, read_blocks(tmp_path / "A.parquet", batch), strict=True):
        assert (written.name, written.window, written.values.tolist()) == (read.name, read.window, read.values.tolist())


def test_round_one_has_nothing_that_the_set_lacks():
    assert str(FeatureSet.parse("A+Entity").round_one) == "A"
    assert str(FeatureSet.parse("A+KB+Entity-votes-shape").round_one) == "A+KB-shape"


@pytest.mark.parametrize("name", ["", "a", "KB+A", "A+A", "Entity", "A+Nope", "A-gazetteers"])
def test_a_bad_feature_set_is_refused_by_name(name):
    with pytest.raises(KnowtagError, match=repr(name).replace("+", r"\+")):
        FeatureSet.parse(name)
