"""The engines' settings."""

from random import Random
from typing import Annotated

from pydantic import ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from knowtag.config.base import FeatureSets, Name, Section

Engine = str
"""An engine's name. Plug-ins add engines, so a name is checked where it is used."""
Share = Annotated[float, Field(ge=0, lt=1)]


class Iterative(Section):
    """The settings of any engine that yields its weights epoch by epoch."""

    patience: PositiveInt = 5
    prune: NonNegativeFloat = 0.04


class Native(Iterative):
    """AdaGrad, as the `native`, `memm` and `maxent` engines use it."""

    epochs: PositiveInt = 15
    learning_rate: Annotated[float, Field(gt=0, le=5)] = 0.22
    l2: Share = 0.0005
    dropout: Share = 0.35
    group_dropout: Share = 0.4
    margin: Annotated[float, Field(ge=0, le=100)] = 8.0
    outside_margin: Annotated[float, Field(ge=0, le=2)] = 0.5
    dense_scale: Annotated[float, Field(gt=0, le=100)] = 7.0
    dense_dropout: Share = 0.3


class Crfsuite(Section):
    """CRFsuite's L-BFGS, under CRFsuite's own names."""

    c1: NonNegativeFloat = 0.0
    c2: NonNegativeFloat = 0.1
    max_iterations: PositiveInt = 100


class Training(Section):
    """Any further key holds the settings of a plug-in's engine, which checks them."""

    model_config = ConfigDict(extra="allow")

    seed: NonNegativeInt = 0
    folds: Annotated[int, Field(ge=2, le=20)] = 5
    native: Native = Native()
    crfsuite: Crfsuite = Crfsuite()


class Tuning(Section):
    """The search that the `tune` target makes: the configured settings, and seeded random draws from `values`."""

    corpora: list[Name] | None = None
    features: FeatureSets = ["A+Context", "A+Name+KB", "A+Name+KB+Context+Cluster+Entity"]
    trials: PositiveInt = 10
    values: dict[str, Annotated[list[float], Field(min_length=1)]] = {
        "learning_rate": [0.18, 0.22, 0.27],
        "l2": [0.0001, 0.0005],
        "dropout": [0.35, 0.45],
        "group_dropout": [0.2, 0.3, 0.4],
        "margin": [5, 8, 12],
        "outside_margin": [0.4, 0.5, 0.7],
    }

    @model_validator(mode="after")
    def _all_are_settings(self) -> "Tuning":
        for name, values in self.values.items():
            for value in values:
                Native.model_validate({name: value})
        return self

    def candidates(self, configured: Native) -> list[Native]:
        random = Random(0)
        draws = [{name: random.choice(values) for name, values in self.values.items()} for _ in range(self.trials - 1)]
        return [configured, *(Native.model_validate(configured.model_dump() | draw) for draw in draws)]
