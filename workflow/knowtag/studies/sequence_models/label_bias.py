"""Label bias, shown on a textbook lattice and by Lafferty, McCallum and Pereira's experiment (2001)."""

from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from knowtag.config.training import Engine, Native, Training
from knowtag.models.blocks import Block, Examples
from knowtag.models.engines import fit
from knowtag.models.labels import Labels
from knowtag.models.lattice import Lattice
from knowtag.text.batch import Batch

EDGES = ((1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (2, 4), (2, 5))
STEPS = (
    (0.4, 0.6, 0.2, 0.2, 0.2, 0.2, 0.2),
    (0.45, 0.55, 0.2, 0.3, 0.1, 0.1, 0.3),
    (0.5, 0.5, 0.1, 0.3, 0.2, 0.2, 0.2),
)
"""The probability of each edge at each step."""
SHOWN = ("1111", "1112", "1122", "1212", "2222")
_STATES, _NEVER = 5, -100


def textbook(boost: float = 1) -> tuple[str, dict[str, float]]:
    """Return the best path and the weights of some paths, with the edges out of state 2 multiplied by `boost`.

    A lattice has the same transitions at every step, so each step gets its own copy of the states.
    """
    length = len(STEPS) + 1
    count, sentences = length * _STATES, np.array([0, length])
    weights = np.zeros((count + 1, count + 1))
    weights[count, :2] = 1
    for step, (edge, (source, target)) in product(range(len(STEPS)), enumerate(EDGES)):
        weight = STEPS[step][edge] * (boost if source == 2 else 1)
        weights[step * _STATES + source - 1, (step + 1) * _STATES + target - 1] = weight
    legal = weights > 0
    legal[count - _STATES : count, count] = True
    lattice = Lattice(np.log(np.where(weights > 0, weights, 1)), legal)

    def weight_of(path: str) -> float:
        only = np.full((length, lattice.width), _NEVER, np.float32)
        only[range(length), [step * _STATES + int(state) - 1 for step, state in enumerate(path)]] = 0
        return float(np.exp(lattice.log_partition(only, sentences)[0]))

    best = lattice.best_path(np.zeros((length, lattice.width), np.float32), sentences)
    return "".join(map(str, best % _STATES + 1)), {path: weight_of(path) for path in SHOWN}


_LETTERS, _SPELT = "riob", np.array([0, 1, 3, 0, 2])
_CHAINS = np.array([[0, 1, 2], [3, 4, 2]])
_TRAINING = Training(native=Native(epochs=10, learning_rate=0.1, l2=0, dropout=0, group_dropout=0, margin=0))
"""Plain maximum likelihood, as in the paper."""


class _Chains(Labels):
    """Two chains of states, which spell rib and rob and share their last state."""

    @cached_property
    def legal(self) -> np.ndarray:
        legal = np.zeros((len(self) + 1, len(self) + 1), np.bool_)
        paths = np.pad(_CHAINS, ((0, 0), (1, 1)), constant_values=len(self))
        legal[paths[:, :-1], paths[:, 1:]] = True
        # An MEMM cannot normalise a state with no successor. In a word of three letters these steps are never taken.
        legal[_CHAINS[0, -1], _CHAINS[:, 0]] = True
        return legal


def _noisy_words(count: int, random: np.random.Generator) -> Examples:
    """Each state emits its own letter with probability 29/32, and each other letter with 1/32."""
    states = _CHAINS[random.integers(2, size=count)]
    slips = random.choice(4, states.shape, p=np.array([29, 1, 1, 1]) / 32)
    batch = Batch.from_documents([np.array(list(_LETTERS))[(_SPELT[states] + slips) % 4].tolist()])
    return Examples(batch, [Block("word", batch.words.keys, per_word=True)], states.ravel())


def rib_rob(engine: Engine, seed: int = 0) -> dict[str, float]:
    """Return the percentages of 500 words, and of their letters, that a model trained on 2,000 gets wrong."""
    random = np.random.default_rng(seed)
    train, test = _noisy_words(2000, random), _noisy_words(500, random)
    model = fit(train, None, _Chains(tuple("12345")), engine, _TRAINING.model_copy(update={"seed": seed}))
    wrong = (model.predict(test.batch, test.blocks) != test.gold).reshape(-1, 3)
    return {"word_error": 100 * wrong.any(axis=1).mean(), "label_error": 100 * wrong.mean()}


def demonstrations(draws: int = 10) -> dict[str, Any]:
    """Decode the textbook lattice both ways, and run the rib and rob experiment on `draws` sets of data."""
    (local_best, local), (global_best, boosted) = textbook(), textbook(10)
    engines: tuple[Engine, ...] = ("hmm", "memm", "native")
    return {
        "best": [local_best, global_best],
        "paths": [{"path": path, "local": local[path], "boosted": boosted[path]} for path in SHOWN],
        "rib_rob": [{"engine": name, **rib_rob(name, seed)} for name in engines for seed in range(draws)],
    }
