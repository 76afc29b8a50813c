"""The CRF as a sense classifier: it labels a sentence with the sense at the target, and a neutral label elsewhere."""

from collections.abc import Iterator

import numpy as np
from sklearn.preprocessing import normalize

from knowtag.compiled.hashing import pair
from knowtag.compiled.lookup import Lookup
from knowtag.config.senses import Template
from knowtag.config.training import Native, Training
from knowtag.models.blocks import Block, Examples, around
from knowtag.models.engines import fit
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.senses.cases import Contexts
from knowtag.senses.features import Cases
from knowtag.senses.members import SenseClassifier
from knowtag.text.batch import Batch, run_bounds

_NATIVE = Native(epochs=6, learning_rate=0.1, l2=0.0001, dropout=0.0, margin=0.0)


def _blocks(contexts: Contexts, at: np.ndarray, template: Template) -> Iterator[Block]:
    words = contexts.words[at]
    yield Block("words", words, around(template.words))
    if template.bigrams:
        bigrams = pair(words, contexts.shifted(contexts.words, at, 1))
        yield Block("bigrams", bigrams, around(template.bigrams)[:-1])
    if template.bag:
        yield Block("bag", words, ((-template.bag, template.bag),))
    if contexts.pos is not None and template.pos is not None:
        yield Block("pos", contexts.pos[at], around(template.pos))
    if contexts.pos is not None and template.pairs is not None:
        yield Block("pairs", pair(words, contexts.pos[at]), around(template.pairs))


class Crf(SenseClassifier):
    """A sense's probability is its marginal at the target, given that the target is not neutral."""

    def __init__(self, template: Template, seed: int = 0) -> None:
        self.template, self.seed = template, seed

    def _sentences(self, cases: Cases) -> tuple[Batch, list[Block], np.ndarray]:
        """Return the text, its features, and the targets' tokens, in the order of `cases`."""
        contexts = cases.contexts
        at = np.flatnonzero(np.isin(contexts.case, cases.rows))
        bounds = run_bounds(contexts.case[at])
        batch = Batch(contexts.batch.words, contexts.batch.codes[at], bounds, bounds)
        targets = np.flatnonzero(contexts.distance[at] == 0)
        in_order = targets[np.searchsorted(contexts.case[at[targets]], cases.rows)]
        return batch, list(_blocks(contexts, at, self.template)), in_order

    @property
    def _labels(self) -> Labels:
        return Labels(("neutral", *map(str, range(len(self.classes_)))))

    def _fit(self, cases: Cases, senses: np.ndarray) -> None:
        batch, blocks, targets = self._sentences(cases)
        gold = np.zeros(len(batch), np.int32)
        gold[targets] = senses + 1
        training = Training(seed=self.seed, native=_NATIVE)
        model = fit(Examples(batch, blocks, gold), None, self._labels, "native", training)
        self.keys_, self.rows_ = model.rows.keys, model.rows.values
        self.weights_, self.transitions_ = model.weights, model.transitions

    def _probabilities(self, cases: Cases) -> np.ndarray:
        batch, blocks, targets = self._sentences(cases)
        model = LinearModel(self._labels, Lookup(self.keys_, self.rows_), {}, self.weights_, self.transitions_)
        senses = model.marginals(batch, blocks)[targets, 1 : len(self._labels)]
        return normalize(senses.astype(np.float64) + 1e-30, "l1")
