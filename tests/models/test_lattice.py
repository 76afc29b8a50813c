from itertools import combinations, pairwise

import numpy as np
import pytest

from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from tests.models import oracles
from tests.models.oracles import BILOU, FREE, legal_paths, path_scores, random_lattice

SENTENCES = np.array([0, 0, 1, 4, 4, 6, 10, 10])
LABELS = pytest.mark.parametrize("labels", [FREE, BILOU, Labels(("only",))], ids=["free", "bilou", "one"])


@LABELS
@pytest.mark.parametrize(("scale", "offset"), [(0.01, 0), (1, 0), (25, 0), (1, 5000), (1, -5000)])
@pytest.mark.parametrize("seed", range(2))
def test_against_every_path(labels, scale, offset, seed):
    scores, transitions = random_lattice(labels, 10, seed, scale)
    scores[:, : len(labels)] += offset
    lattice = Lattice(transitions, labels.legal)
    best, marginals = lattice.best_path(scores, SENTENCES), lattice.marginals(scores, SENTENCES)
    for log_z, (start, end) in zip(lattice.log_partition(scores, SENTENCES), pairwise(SENTENCES), strict=True):
        if start == end:
            assert log_z == 0
            continue
        paths = legal_paths(labels, end - start)
        weights = path_scores(paths, scores[start:end], transitions)
        assert log_z == pytest.approx(np.logaddexp.reduce(weights), abs=1e-5)
        assert marginals[start:end] == pytest.approx(oracles.marginals(paths, weights, len(labels)), abs=1e-6)
        assert best[start:end].tolist() == paths[weights.argmax()].tolist()
        for first, last in combinations(range(end - start + 1), 2):
            agree = (paths[:, first:last] == best[start + first : start + last]).all(axis=1)
            found = lattice.confidence(scores, SENTENCES, best, np.array([start + first]), np.array([start + last]))
            assert found == pytest.approx([oracles.probabilities(weights)[agree].sum()], abs=1e-6)


@pytest.mark.parametrize("token", range(4))
def test_scores_that_are_not_numbers_still_give_a_well_formed_path(token):
    scores, transitions = random_lattice(BILOU, 4, token)
    scores[token] = np.nan
    path = Lattice(transitions, BILOU.legal).best_path(scores, np.array([0, 4]))
    assert oracles.well_formed(BILOU.names[label] for label in path)


def test_confidence_of_spans_that_touch():
    scores, transitions = random_lattice(BILOU, 10, 0)
    lattice = Lattice(transitions, BILOU.legal)
    path, starts, ends = lattice.best_path(scores, SENTENCES), np.array([1, 3, 6, 8]), np.array([3, 4, 8, 10])
    apart = [lattice.confidence(scores, SENTENCES, path, starts[[i]], ends[[i]])[0] for i in range(4)]
    assert lattice.confidence(scores, SENTENCES, path, starts, ends) == pytest.approx(apart)


@LABELS
@pytest.mark.parametrize("seed", range(5))
def test_huge_scores_give_the_best_path_and_sound_probabilities(labels, seed):
    scores, transitions = random_lattice(labels, 4, seed, 1e4)
    lattice, sentences, paths = Lattice(transitions, labels.legal), np.array([0, 4]), legal_paths(labels, 4)
    best = lattice.best_path(scores, sentences)
    assert best.tolist() == paths[path_scores(paths, scores, transitions).argmax()].tolist()
    assert lattice.marginals(scores, sentences).sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert np.isfinite(lattice.log_partition(scores, sentences)).all()
    assert 0 <= lattice.confidence(scores, sentences, best, np.array([0]), np.array([4]))[0] <= 1


@LABELS
def test_local_normalisation_is_an_memm(labels):
    scores, transitions = random_lattice(labels, 10, 3, 2)
    lattice = Lattice(transitions, labels.legal)
    local = lattice.normalise_locally(scores, SENTENCES)
    best, marginals = lattice.best_path(local, SENTENCES), lattice.marginals(local, SENTENCES)
    for start, end in pairwise(np.unique(SENTENCES)):
        paths = legal_paths(labels, end - start)
        weights = oracles.local_path_scores(paths, scores[start:end], transitions, labels.legal)
        assert best[start:end].tolist() == paths[weights.argmax()].tolist()
        assert marginals[start:end] == pytest.approx(oracles.marginals(paths, weights, len(labels)), abs=1e-5)


@pytest.mark.parametrize("sentences", [[0], [0, 0, 0]])
def test_no_tokens(sentences):
    scores, transitions = random_lattice(BILOU, 0, 0)
    lattice, sentences = Lattice(transitions, BILOU.legal), np.array(sentences)
    assert len(lattice.best_path(scores, sentences)) == len(lattice.normalise_locally(scores, sentences)) == 0
    assert lattice.marginals(scores, sentences).shape == (0, len(BILOU))


@pytest.mark.parametrize(
    ("labels", "length"),
    [(BILOU, 100_000), (Labels.bilou(list(map(str, range(40)))), 200), (Labels(tuple(map(str, range(70)))), 200)],
    ids=["long", "many types", "many labels"],
)
def test_against_the_plain_recurrences(labels, length):
    count = len(labels)
    scores, transitions = random_lattice(labels, length, 0, 5)
    scores[:, :count] += np.repeat([100, -100], length // 2)[:, None]
    steps = np.where(labels.legal, transitions.astype(float), -np.inf)[:, :count]
    total = best = steps[-1] + scores[0, :count]
    for row in scores[1:, :count]:
        total = np.logaddexp.reduce(total[:, None] + steps[:-1]) + row
        best = (best[:, None] + steps[:-1]).max(axis=0) + row
    lattice, sentences, last = Lattice(transitions, labels.legal), np.array([0, length]), labels.legal[:-1, -1]
    path, marginals = lattice.best_path(scores, sentences), lattice.marginals(scores, sentences)
    assert lattice.log_partition(scores, sentences)[0] == pytest.approx(np.logaddexp.reduce(total[last]), abs=0.01)
    assert path_scores(path[None], scores, transitions)[0] == pytest.approx(best[last].max(), abs=0.05)
    assert not labels.spans or oracles.well_formed(labels.names[label] for label in path)
    assert np.abs(marginals.sum(axis=1) - 1).max() < 1e-5
