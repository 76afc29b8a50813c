"""What the Snakefile does first: run the user's plug-ins, and check the configuration against what they add."""

from collections.abc import Mapping
from typing import Any

from knowtag.config.load import Config, load, plugin_files
from knowtag.errors import KnowtagError
from knowtag.features.sets import FeatureSet
from knowtag.io.plugins import load_files, load_installed
from knowtag.models.engines import check_settings, engine_named


def configure(given: Mapping[str, Any]) -> Config:
    load_installed()
    load_files(plugin_files(given))
    config = load(given)
    check_settings(config.training)
    checks = {"engine": (engine_named, [config.engine]), "tuning.features": (FeatureSet.parse, config.tuning.features)}
    for key, (check, names) in checks.items():
        try:
            for name in names:
                check(name)
        except KnowtagError as error:
            raise KnowtagError(f"config key `{key}`: {error}") from None
    return config
