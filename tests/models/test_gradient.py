import numpy as np
import pytest

from knowtag.models.engines.gradient import global_gradient, local_gradient
from knowtag.models.forward_backward import Buffers
from knowtag.models.lattice import Lattice
from tests.models.oracles import BILOU, FREE, legal_paths, local_path_scores, path_scores, random_lattice


def finite_differences(loss, values, step=1e-5):
    gradients = np.zeros_like(values)
    for index in np.ndindex(values.shape):
        change = np.zeros_like(values)
        change[index] = step
        gradients[index] = (loss(values + change) - loss(values - change)) / (2 * step)
    return gradients


@pytest.mark.parametrize("gradient", [global_gradient, local_gradient], ids=["crf", "memm"])
@pytest.mark.parametrize("labels", [FREE, BILOU], ids=["free", "bilou"])
@pytest.mark.parametrize("length", [1, 2, 4])
def test_against_finite_differences(gradient, labels, length):
    scores, transitions = random_lattice(labels, length, length)
    paths, count = legal_paths(labels, length), len(labels)
    gold = paths[[len(paths) // 2]]

    def loss(scores, transitions):
        if gradient is local_gradient:
            return -local_path_scores(gold, scores, transitions, labels.legal)[0]
        return np.logaddexp.reduce(path_scores(paths, scores, transitions)) - path_scores(gold, scores, transitions)[0]

    potentials = Lattice(transitions, labels.legal).potentials
    # The transitions' gradients are added to what is there, and the buffers hold an earlier sentence's numbers.
    found, gradients, buffers = scores.copy(), np.ones_like(potentials.steps), Buffers.of(6, scores.shape[1])
    for matrix in buffers[:3]:
        matrix[:] = 0.5
    gradient(found, gold[0].astype(np.int32), potentials, buffers, gradients)
    scores, transitions = scores.astype(float), transitions.astype(float)
    assert found == pytest.approx(finite_differences(lambda x: loss(x, transitions), scores), abs=1e-5)
    expected = finite_differences(lambda x: loss(scores, x), transitions)
    assert gradients[:, :count] - 1 == pytest.approx(expected[:, :count], abs=1e-5)
