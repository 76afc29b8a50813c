"""Training by CRFsuite's L-BFGS, the paper's method. Its weights are then read into the project's own format."""

import tempfile
from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import pycrfsuite

from knowtag.compiled.simd import padded
from knowtag.config.training import Crfsuite
from knowtag.models.design import Design, Problem, Weights


def sequences(design: Design, sentences: np.ndarray) -> Iterator[tuple[list[dict[str, float]], list[str]]]:
    """Sentences as CRFsuite takes them. Features and labels go by number, so no user's text needs escaping."""
    names = np.arange(max(design.rows.max(initial=0), design.real.shape[1]) + 1).astype(str).astype(object)
    for sentence in sentences:
        start, end = design.sentences[sentence : sentence + 2]
        items = []
        for real, (first, last) in zip(design.real[start:end], pairwise(design.bounds[start : end + 1]), strict=True):
            rows, counts = np.unique(design.rows[first:last], return_counts=True)
            columns = np.flatnonzero(real)
            values = chain(counts.tolist(), real[columns].tolist())
            items.append(dict(zip(chain(names[rows], names[columns + 1]), values, strict=True)))
        yield items, design.gold[start:end].astype(str).tolist()


def write_model(problem: Problem, settings: Crfsuite, path: Path) -> None:
    parameters = settings.model_dump() | {"feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer("lbfgs", parameters, verbose=False)
    for items, labels in sequences(problem.train, problem.sentences):
        trainer.append(items, labels)
    trainer.train(str(path))


def read_model(problem: Problem, path: Path) -> Weights:
    tagger = pycrfsuite.Tagger()
    with tagger.open(str(path)):
        dump = tagger.info()
    count = len(problem.labels)
    features = np.zeros((len(problem.vocabulary), padded(count)), np.float32)
    transitions = np.zeros((count + 1, count + 1))
    for matrix, weights in ((features, dump.state_features), (transitions, dump.transitions)):
        rows, columns = np.array(list(weights), np.int64).reshape(-1, 2).T
        matrix[rows, columns] = list(weights.values())
    # CRFsuite does not know a label that it never saw, and a weight of zero would let it win.
    transitions[:, np.setdiff1d(np.arange(count), np.array(list(dump.labels), np.int64))] = -50
    return Weights(features, transitions)


def crf(problem: Problem, settings: Crfsuite, seed: int) -> Weights:
    with tempfile.TemporaryDirectory() as folder:
        write_model(problem, settings, Path(folder, "model"))
        return read_model(problem, Path(folder, "model"))
