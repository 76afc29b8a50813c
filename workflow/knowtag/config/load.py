"""Merging a configuration with the files that it extends, and checking the result."""

import csv
from collections.abc import Iterator, Mapping
from typing import Any

import yaml
from pydantic import ValidationError

from knowtag.config.base import WORKFLOW_ROOT, Name, Section
from knowtag.config.collections import Collection
from knowtag.config.corpora import Corpus, Treebank
from knowtag.config.encoders import Encoder, EncoderStudy
from knowtag.config.experiments import Experiments
from knowtag.config.knowledge import KnowledgeSource
from knowtag.config.senses import Senses
from knowtag.config.sources import Contact, FileRef, Source
from knowtag.config.studies import SequenceModels
from knowtag.config.training import Engine, Training, Tuning
from knowtag.errors import KnowtagError

_FOLDER = WORKFLOW_ROOT / "config"
_PRESET_FILES = {"sample": "config", "lite": "lite", "full": "full"}


class Config(Section):
    """The whole configuration. config/README.md says where each key is described."""

    preset: Name
    plugins: list[str] | str = []
    mirror: str | None = None
    contact: Contact | None = None
    drop_downloads: bool = False
    sources: dict[Name, Source] = {}
    corpora: dict[Name, Corpus] = {}
    treebanks: dict[Name, Treebank] = {}
    knowledge: dict[Name, KnowledgeSource] = {}
    collections: dict[Name, Collection] = {}
    encoders: dict[Name, Encoder] = {}
    engine: Engine = "native"
    training: Training = Training()
    tuning: Tuning = Tuning()
    experiments: Experiments = Experiments()
    sequence_models: SequenceModels = SequenceModels()
    senses: Senses = Senses()
    encoder_study: EncoderStudy = EncoderStudy()


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Key by key. A null removes the key, and a file reference replaces the one before it whole."""
    merged = dict(base)
    for key, value in changes.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            inherits = isinstance(merged.get(key), Mapping) and not {"source", "path"} & value.keys()
            merged[key] = _merge(merged[key] if inherits else {}, value)
        else:
            merged[key] = value
    return merged


def _bundled(name: str) -> dict[str, Any]:
    names = {*_PRESET_FILES, *(f"parts/{file.stem}" for file in _FOLDER.glob("parts/*.yaml"))}
    if name not in names:
        raise KnowtagError(f"config key `extends`: there is no {name!r}; choose from {', '.join(sorted(names))}")
    return _extended(yaml.safe_load((_FOLDER / f"{_PRESET_FILES.get(name, name)}.yaml").read_bytes()) or {})


def _extended(given: Mapping[str, Any], base: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Put a configuration on top of the files that it extends, and those on top of `base`."""
    parents = given.get("extends") or []
    merged = dict(base or {})
    for parent in parents if isinstance(parents, list) else [parents]:
        merged = _merge(merged, _bundled(str(parent)))
    return _merge(merged, {key: value for key, value in given.items() if key != "extends"})


def _listed_sources() -> dict[str, Any]:
    with (WORKFLOW_ROOT / "resources/sources.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return {row.pop("name"): {key: value for key, value in row.items() if value} for row in rows}


def _check_sources(value: Any, key: str, sources: Mapping[str, Source]) -> None:
    if isinstance(value, FileRef) and value.source and value.source not in sources:
        raise KnowtagError(f"config key `{key}.source`: {value.source!r} is not under `sources` or in sources.tsv")
    if isinstance(value, Section | dict | list):
        for name, item in enumerate(value) if isinstance(value, list) else dict(value).items():
            _check_sources(item, f"{key}.{name}".lstrip("."), sources)


def plugin_files(given: Mapping[str, Any]) -> list[str]:
    """The plug-ins that a configuration names. They run before the rest of it can be checked."""
    files = given.get("plugins") or []
    files = [files] if isinstance(files, str) else files
    if not isinstance(files, list) or not all(isinstance(file, str) for file in files):
        raise KnowtagError("config key `plugins`: give a list of Python files")
    return files


def _data_sections(config: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """Each corpus of any study: its section, its name and its settings."""
    for section, key in ((None, "corpora"), ("senses", "corpora"), ("sequence_models", "segmentation")):
        parent = config.get(section) if section else config
        if isinstance(parent, Mapping) and isinstance(parent.get(key), Mapping):
            yield from ((section or key, name, settings) for name, settings in parent[key].items())


def _sample_behind(given: Mapping[str, Any]) -> dict[str, Any]:
    """The sample preset as a base. Its data is made up, so it steps aside when the user brings a corpus to train on."""
    sample = _bundled("sample")
    of_sample = {(section, name) for section, name, _ in _data_sections(sample)}
    brought = [settings for *place, settings in _data_sections(given) if tuple(place) not in of_sample]
    if not any(isinstance(settings, Mapping) and settings.get("train") for settings in brought):
        return sample
    no_data = {"senses": {"corpora": None}, "sequence_models": dict.fromkeys(("ner", "pos", "segmentation"))}
    return _merge(sample, dict.fromkeys(("corpora", "treebanks", "knowledge")) | no_data)


def load(given: Mapping[str, Any]) -> Config:
    """Settings from what the user gave, on top of the preset that they name or extend, or else the sample."""
    extended = _extended(given)
    preset = str(extended.get("preset") or "sample")
    base = _sample_behind(extended) if preset == "sample" else _bundled(preset) if preset in _PRESET_FILES else {}
    try:
        config = Config.model_validate(_merge({"sources": _listed_sources()}, _extended(given, base)))
    except ValidationError as error:
        problems = [f"config key `{'.'.join(map(str, item['loc']))}`: {item['msg']}" for item in error.errors()]
        raise KnowtagError("\n".join(problems)) from None
    _check_sources(config, "", config.sources)
    for name, corpus in config.corpora.items():
        owner = config.corpora.get(corpus.models_from or name)
        if owner is None or owner.models_from:
            raise KnowtagError(
                f"config key `corpora.{name}.models_from`: no corpus {corpus.models_from!r} is trained on"
            )
    return config
