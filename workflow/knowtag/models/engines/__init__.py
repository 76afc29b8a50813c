"""One record for each engine, which is a way to find a linear model's weights. The Snakefile imports this."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from knowtag.config.base import Section
from knowtag.config.training import Crfsuite, Native, Training
from knowtag.errors import KnowtagError
from knowtag.io.fingerprint import definition_digest, fingerprint

if TYPE_CHECKING:
    from knowtag.models.blocks import Examples
    from knowtag.models.design import Problem, Weights
    from knowtag.models.labels import Labels
    from knowtag.models.linear import LinearModel

NAME_PATTERN = r"[a-z][a-z0-9_]*"


@dataclass(frozen=True)
class Engine:
    """An engine's function takes a `Problem`, its own settings and a seed.

    It either returns `Weights`, or yields them after each epoch and is stopped when dev no longer improves.
    """

    name: str
    function: str | Callable[..., Any]
    """The function, or its place as `module:function`, so that an edit to one engine reruns no other's jobs."""
    settings: type[Section] = Section
    settings_key: str = ""
    """The key of `training` that holds the settings, if it is not the engine's name."""
    uses_seed: bool = True

    def load(self) -> Callable[..., Any]:
        if callable(self.function):
            return self.function
        module, _, name = self.function.partition(":")
        return getattr(import_module(f"knowtag.{module}"), name)

    @property
    def code_digest(self) -> str:
        """What changes whenever the engine's code does."""
        if callable(self.function):
            return definition_digest(self.function)
        return fingerprint(f"knowtag.{self.function.partition(':')[0]}")

    @property
    def key(self) -> str:
        return self.settings_key or self.name

    def settings_in(self, training: Training) -> Any:
        """This engine's section of `training`, checked, with its defaults filled in."""
        try:
            return self.settings.model_validate(dict(training).get(self.key, {}))
        except ValidationError as error:
            problem = error.errors()[0]
            key = ".".join(map(str, ("training", self.key, *problem["loc"])))
            raise KnowtagError(f"config key `{key}`: {problem['msg']}") from None

    def relevant(self, training: Training) -> dict[str, Any]:
        """The part of `training` that this engine's result depends on."""
        settings = self.settings_in(training).model_dump()
        return ({"seed": training.seed} if self.uses_seed else {}) | ({self.key: settings} if settings else {})

    def record(self, training: Training) -> dict[str, Any]:
        """What a model's manifest says of its training."""
        return {"engine": self.name, "training": self.relevant(training)}


_BUILT_IN = (
    Engine("native", "models.engines.native:crf", Native),
    Engine("crfsuite", "models.engines.crfsuite:crf", Crfsuite, uses_seed=False),
    Engine("memm", "models.engines.native:memm", Native, "native"),
    Engine("maxent", "models.engines.native:maxent", Native, "native"),
    Engine("hmm", "models.engines.hmm:hmm", uses_seed=False),
)
ENGINES = {engine.name: engine for engine in _BUILT_IN}
"""Every engine by its name. `register` adds users' own."""


def register(engine: Engine) -> None:
    """Add a user's engine."""
    taken = {*(built_in.name for built_in in _BUILT_IN), *Training.model_fields}
    if engine.name in taken or not re.fullmatch(NAME_PATTERN, engine.name):
        raise KnowtagError(f"an engine cannot be called {engine.name!r}: take a new name of small letters and digits")
    ENGINES[engine.name] = engine


def engine_named(name: str) -> Engine:
    if name not in ENGINES:
        raise KnowtagError(f"Unknown engine {name!r}. There are: {', '.join(ENGINES)}.")
    return ENGINES[name]


def check_settings(training: Training) -> None:
    """Refuse a key of `training` that no engine reads, and a value that its engine does not take."""
    readers = {engine.key: engine for engine in ENGINES.values()}
    for key in training.model_extra or {}:
        if key not in readers:
            raise KnowtagError(f"config key `training.{key}`: there is no such setting, and no engine of that name")
        readers[key].settings_in(training)


def find_weights(problem: "Problem", engine: str, training: Training, most_epochs: int | None = None) -> "Weights":
    """Run an engine. Whichever it is, its weights are stopped, adjusted and calibrated on dev."""
    from knowtag.models.validation import finished

    record = engine_named(engine)
    settings = record.settings_in(training)
    return finished(record.load()(problem, settings, training.seed), problem, settings, most_epochs)


def solve(problem: "Problem", engine: str, training: Training) -> "LinearModel":
    """Train a model on a problem."""
    return problem.vocabulary.linear_model(problem.labels, find_weights(problem, engine, training))


def fit(train: "Examples", dev: "Examples | None", labels: "Labels", engine: str, training: Training) -> "LinearModel":
    """Train a model on examples."""
    from knowtag.models.design import Problem

    return solve(Problem.of(train, dev, labels), engine, training)
