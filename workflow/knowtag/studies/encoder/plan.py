"""The models behind the encoder's tables. The Snakefile imports this, so it stays light."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from knowtag.errors import KnowtagError
from knowtag.studies.ablation.plan import Plan, Run, with_category
from knowtag.studies.settings import named_corpora, refusal, whole_categories

if TYPE_CHECKING:
    from knowtag.config.load import Config

ROLES = ("alone", "teacher", "student")
"""The models of the `distil` target. `alone` has the student's features, and learns from the gold tags only."""


def with_encoder(features: str) -> str:
    """Name the feature set that has Encoder as well as these categories.

    >>> with_encoder("A+KB+Entity")
    'A+KB+Encoder+Entity'
    """
    return with_category(features, "Encoder")


def _check_plain(features: str, key: str) -> None:
    whole_categories(features, key)
    if "Encoder" in features.split("+"):
        raise refusal(key, "leave Encoder out, as each set is trained both with it and without")


@dataclass
class EncoderPlan:
    """The corpora and models of the targets `encoder` and `distil`."""

    config: "Config"

    def __post_init__(self) -> None:
        study = self.config.encoder_study
        for number, features in enumerate(study.features):
            _check_plain(features, f"encoder_study.features.{number}")
        _check_plain(study.distillation.features, "encoder_study.distillation.features")

    def _plan(self, corpora: list[str] | None, key: str) -> Plan:
        """Return the ablation's plan for these corpora, or for those of the paper that have an encoder."""
        paper = Plan(self.config)
        if corpora is None:
            corpora = [name for name in paper.corpora if paper.language(name) in self.config.encoders]
        named_corpora(corpora, self.config.corpora, key)
        plan = paper.narrowed(corpora, paper.features)
        if not corpora or not plan.corpora:
            raise KnowtagError(f"No corpus has both files and an encoder: see `encoders` and `{key}` in the config.")
        return plan

    @property
    def comparison(self) -> Plan:
        """The plan of the `encoder` target."""
        return self._plan(self.config.encoder_study.corpora, "encoder_study.corpora")

    @property
    def runs(self) -> list[Run]:
        """Each feature set without Encoder and then with it, on each scored split of each corpus."""
        plan, plain = self.comparison, dict.fromkeys(self.config.encoder_study.features)
        return plan.runs(
            list(plan.corpora), [name for features in plain for name in (features, with_encoder(features))]
        )

    @property
    def distillation(self) -> Plan:
        """The plan of the `distil` target, which has one corpus."""
        named = self.config.encoder_study.distillation.corpus or self.comparison.owner(self.comparison.focus[0])
        return self._plan([named], "encoder_study.distillation.corpus")
