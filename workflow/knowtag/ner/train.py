"""`knowtag.train`: from a user's corpus and knowledge to a stored model. The command of that name calls it."""

import logging
import shutil
import weakref
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import polars as pl
from pydantic import ValidationError

from knowtag.config.corpora import Layout
from knowtag.config.training import Training
from knowtag.corpora.read import load_corpus
from knowtag.corpora.splits import hold_out, require_mentions, warn_of_unseen_types
from knowtag.errors import KnowtagError
from knowtag.evaluate.scores import score
from knowtag.features.extract import Extractor
from knowtag.io import store
from knowtag.io.plugins import load_files, load_installed
from knowtag.models.engines import check_settings, engine_named
from knowtag.ner.choose_features import choose_features
from knowtag.ner.pipeline import KIND, Pipeline
from knowtag.ner.tagger import Tagger
from knowtag.ner.training import Trainer
from knowtag.text.batch import Batch

log = logging.getLogger(__name__)
File = str | PathLike[str]


def _settings(layout: dict[str, Any], seed: int, training: dict[str, Any] | None) -> tuple[Layout, Training]:
    try:
        given = {key: value for key, value in layout.items() if value is not None}
        settings = Layout.model_validate(given), Training.model_validate({"seed": seed, **(training or {})})
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "there is no such option" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise KnowtagError(f"`{'.'.join(map(str, problem['loc']))}`: {cause}") from None
    check_settings(settings[1])
    return settings


def _check_out(out: Path) -> None:
    if out.resolve() in (Path.cwd(), *Path.cwd().parents):
        raise KnowtagError(f"{out} would replace the current directory; name a new one, such as {out / 'model'}")
    store.check_replaceable(out, KIND)


def _name_of(corpus: Any) -> str:
    return Path(corpus).name if isinstance(corpus, str | PathLike) else f"a {type(corpus).__name__}"


def _listed(files: Sequence[File] | File | None) -> list[File]:
    return [files] if isinstance(files, str | PathLike) else list(files or ())


def _dev_scores(pipeline: Pipeline, dev: pl.DataFrame) -> dict[str, Any]:
    mentions = pipeline.predict(Batch.from_table(dev), details=False).mentions
    return score(dev.with_columns(predicted=pl.Series(mentions.iob2(len(dev)))))


def train(
    corpus: Any,
    out: File | None = None,
    dev: Any = None,
    *,
    features: str | None = None,
    knowledge: File | None = None,
    gazetteer: Sequence[File] | File | None = None,
    plugins: Sequence[File] | File = (),
    engine: str = "native",
    seed: int = 0,
    training: dict[str, Any] | None = None,
    report: Callable[[str], None] | None = None,
    **layout: Any,
) -> Tagger:
    """Train a model on a tagged corpus.

    Args:
        corpus: A file in any corpus format, a polars or pandas frame, or records.
        out: The directory to store the model in. Without it, the model lasts as long as the tagger does.
        dev: The text that says when to stop, in the same forms. By default a tenth of `corpus` is held out.
        features: A feature set such as `A+Name+KB`. By default it has all that the other arguments allow.
        knowledge: A language's folder of a run's knowledge, such as `results/lite/knowledge/en`.
        gazetteer: Lists of names, each written as for `--gazetteer`.
        plugins: Python files with categories, engines or formats of your own.
        engine: How the weights are found.
        seed: The seed for the order of the examples.
        training: The keys of the configuration's `training` section, such as `{"native": {"epochs": 5}}`.
        report: A function, such as `print`, that is told what was read and how the model scores.
        **layout: How the corpus is written, with the keys of `Layout`, such as `tag_column` or `feature_columns`.

    Returns:
        The tagger that `knowtag.load(out)` would give.

    Example:
        >>> import knowtag
        >>> cities = ["Oslo", "Lima", "Accra", "Hanoi", "Quito", "Riga"]
        >>> records = [{"tokens": ["We", "flew", "to", city], "ner_tags": ["O", "O", "O", "B-CITY"]} for city in cities]
        >>> [(entity.text, entity.type) for entity in knowtag.train(records).tag("We flew to Oslo")]
        [('Oslo', 'CITY')]
    """
    load_installed()
    plugin_files = load_files(plugins)
    engine_named(engine)
    if "feature_column" in layout:
        layout["feature_columns"] = layout.pop("feature_column")
    corpus_layout, settings = _settings(layout, seed, training)
    folder, lists = Path(knowledge) if knowledge else None, _listed(gazetteer)
    supplied = {"KB": "--gazetteer"} if lists else {}
    supplied |= {"Columns": "--feature-column"} if corpus_layout.feature_columns else {}
    chosen = choose_features(features, folder, supplied, plugin_files)
    if out is not None:
        _check_out(Path(out))

    text = load_corpus(corpus, corpus_layout, report=report)
    require_mentions(text, Path(corpus) if isinstance(corpus, str | PathLike) else _name_of(corpus))
    if dev is None:
        text, held_out = hold_out(text)
    else:
        held_out = load_corpus(dev, corpus_layout, report=report)
        warn_of_unseen_types(text, held_out)

    about: dict[str, Any] = {
        "trained_on": {"corpus": {"path": _name_of(corpus)}},
        "sentences_per_document": corpus_layout.sentences_per_document,
    }
    with TemporaryDirectory() as scratch:
        if lists:
            from knowtag.ner.own_lists import with_lists

            folder = with_lists(list(map(_typed_file, map(str, lists))), corpus_layout.encoding, folder, Path(scratch))
        extractor = Extractor(folder and folder / "index")
        extractor.open(chosen)
        pipeline = Trainer(chosen, extractor, engine, settings).fit(text, held_out)
        if held_out is not text:
            about["scores"] = {"dev": _dev_scores(pipeline, held_out)}
        path = Path(mkdtemp(prefix="knowtag-"), "model") if out is None else Path(out)
        pipeline.save(path, about)

    tagger = Tagger(path)
    if out is None:
        weakref.finalize(tagger, shutil.rmtree, path.parent, ignore_errors=True)
    if report:
        scored = "No text could be held out, so there is no dev score."
        if "scores" in about:
            scored = f"F1 on the {len(held_out):,} dev tokens: {about['scores']['dev']['f1']:.2f}."
        report(f"{f'Stored {out}. ' if out else ''}Features: {chosen}. Types: {', '.join(tagger.types)}. {scored}")
    return tagger


def _typed_file(argument: str) -> tuple[str | None, Path]:
    kind, equals, file = argument.partition("=")
    return (kind, Path(file)) if equals and kind.strip() and not Path(argument).exists() else (None, Path(argument))
