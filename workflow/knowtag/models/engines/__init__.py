"""An engine is a function from a `Problem` and the training settings to `Weights`."""

from importlib import import_module

from knowtag.config.training import ENGINES, Engine, Training
from knowtag.models.blocks import Examples
from knowtag.models.design import Problem
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel


def solve(problem: Problem, engine: Engine, training: Training) -> LinearModel:
    module, function = ENGINES[engine]
    weights = getattr(import_module(f"knowtag.{module}"), function)(problem, training)
    return problem.vocabulary.linear_model(problem.labels, weights)


def fit(train: Examples, dev: Examples | None, labels: Labels, engine: Engine, training: Training) -> LinearModel:
    """Train a model. An engine that stops early does so on `dev`."""
    return solve(Problem.of(train, dev, labels), engine, training)
