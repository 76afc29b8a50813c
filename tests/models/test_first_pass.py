"""The first pass, and decoding only the stretches that it leaves in doubt, against every path."""

from itertools import pairwise

import numpy as np
import pytest

from knowtag.compiled.simd import LINE
from knowtag.models.first_pass import MARGIN, FirstPass
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.models.stretches import Stretches
from knowtag.text.batch import Batch
from tests.models import oracles
from tests.models.oracles import BILOU, legal_paths, path_scores, random_lattice

BATCH = Batch.from_documents([[["word"] * length for length in (4, 0, 1, 3, 4, 2)]])
SENTENCES = [(start, end) for start, end in pairwise(BATCH.sentences) if start < end]


@pytest.mark.parametrize("kind", range(3))
@pytest.mark.parametrize("seed", range(4))
def test_a_token_is_settled_by_the_margin_of_its_best_paths(kind, seed):
    """Where one type outscores the others and transitions weigh nothing, the two states lose nothing."""
    labels, one_type = Labels.bilou(["X", "Y", "Z"]), Labels.bilou(["X"])
    scores = random_lattice(one_type, len(BATCH), seed, scale=5)[0] - 4
    scores[:, 0] = 0
    totals = np.full((len(BATCH), 2 * LINE), -50, np.float32)
    totals[:, LINE + 4 * kind : LINE + 4 * kind + 4] = scores[:, 1:5]
    is_doubtful = np.zeros(len(BATCH), np.bool_)
    FirstPass(Lattice(np.zeros(labels.legal.shape), labels.legal)).mark_doubtful(
        totals, LINE, BATCH.sentences, is_doubtful
    )
    expected = []
    for start, end in SENTENCES:
        paths = legal_paths(one_type, end - start)
        weights = path_scores(paths, scores[start:end], np.zeros(one_type.legal.shape))
        expected += [weights[column == 0].max() - weights[column > 0].max() < MARGIN for column in paths.T]
    assert is_doubtful.tolist() == expected
    assert any(expected) and not all(expected)


def test_transitions_that_favour_a_mention_keep_it_in_doubt():
    transitions, totals = np.zeros(BILOU.legal.shape), np.full((len(BATCH), LINE), -10, np.float32)
    for weight, expected in ((0, False), (8, True)):
        transitions[:, BILOU.names.index("U-Y")], is_doubtful = weight, np.zeros(len(BATCH), np.bool_)
        FirstPass(Lattice(transitions, BILOU.legal)).mark_doubtful(totals, 0, BATCH.sentences, is_doubtful)
        assert set(is_doubtful.tolist()) == {expected}


@pytest.mark.parametrize("seed", range(6))
def test_stretches_decode_as_if_all_other_tokens_had_to_be_outside(seed):
    scores, transitions = random_lattice(BILOU, len(BATCH), seed, scale=2)
    lattice, is_open = Lattice(transitions, BILOU.legal), np.random.default_rng(seed).random(len(BATCH)) < 0.65
    stretches = Stretches.of(BATCH, is_open)
    own_scores = stretches.as_sentences(scores[stretches.tokens], BATCH, lattice)
    path = stretches.spread(lattice.best_path(own_scores, stretches.bounds), len(BATCH))
    marginals = stretches.spread(lattice.marginals(own_scores, stretches.bounds), len(BATCH))
    for start, end in SENTENCES:
        paths, mask = legal_paths(BILOU, end - start), is_open[start:end]
        paths = paths[(paths[:, ~mask] == 0).all(axis=1)]
        weights = path_scores(paths, scores[start:end], transitions)
        assert path[start:end].tolist() == paths[weights.argmax()].tolist()
        assert marginals[start:end][mask] == pytest.approx(
            oracles.marginals(paths, weights, len(BILOU))[mask], abs=1e-5
        )
