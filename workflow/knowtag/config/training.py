"""The engines' settings."""

from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from knowtag.config.base import Section

Engine = Literal["native", "crfsuite", "memm", "maxent", "hmm"]
ENGINES = {
    "native": ("models.native", "crf"),
    "crfsuite": ("models.crfsuite", "crf"),
    "memm": ("models.native", "memm"),
    "maxent": ("models.native", "maxent"),
    "hmm": ("models.hmm", "hmm"),
}
"""Each engine's module and function. They are imported by name, so that an edit to one reruns no other's jobs."""
Share = Annotated[float, Field(ge=0, lt=1)]


class Native(Section):
    """AdaGrad, as the `native`, `memm` and `maxent` engines use it."""

    epochs: PositiveInt = 15
    patience: PositiveInt = 5
    learning_rate: PositiveFloat = 0.15
    l2: NonNegativeFloat = 0.0005
    dropout: Share = 0.2
    group_dropout: Share = 0.2
    margin: NonNegativeFloat = 8.0


class Crfsuite(Section):
    """CRFsuite's L-BFGS, under CRFsuite's own names."""

    c1: NonNegativeFloat = 0.0
    c2: NonNegativeFloat = 0.1
    max_iterations: PositiveInt = 100


class Training(Section):
    seed: NonNegativeInt = 0
    folds: Annotated[int, Field(ge=2, le=20)] = 5
    native: Native = Native()
    crfsuite: Crfsuite = Crfsuite()

    def for_engine(self, engine: str) -> dict[str, Any]:
        """The settings that one engine's result depends on."""
        return self.model_dump(include={"crfsuite": {"crfsuite"}, "hmm": set()}.get(engine, {"native", "seed"}))

    def record(self, engine: str) -> dict[str, Any]:
        """What a model's manifest says of its training."""
        return {"engine": engine, "training": self.for_engine(engine)}
