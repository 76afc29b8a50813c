"""`knowtag.train`: from a user's corpus and knowledge to a stored model. The command of that name calls it."""

import logging
import shutil
import weakref
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from knowtag.config.training import Training
from knowtag.corpora.read import load_corpus
from knowtag.corpora.splits import hold_out, require_mentions, warn_of_unseen_types
from knowtag.errors import KnowtagError
from knowtag.features.extract import Extractor
from knowtag.io import store
from knowtag.io.files import File, Files
from knowtag.io.plugins import load_files, load_installed
from knowtag.knowledge.provenance import check_knowledge
from knowtag.models.engines import check_settings, engine_named
from knowtag.ner.arguments import checked_layout, checked_settings
from knowtag.ner.choose_features import choose_features
from knowtag.ner.distil import check_distillable, read_unlabelled, train_student
from knowtag.ner.documents.read import Reader
from knowtag.ner.own_encoder import encoder_extractor
from knowtag.ner.pipeline import KIND
from knowtag.ner.tagger import Tagger
from knowtag.ner.training import Trainer, dev_scores

log = logging.getLogger(__name__)
SMALL_CORPUS = 30_000
"""With no more tokens than this, every example counts, so the text that was held out is trained on in the end."""


def _check_out(out: Path) -> None:
    if out.resolve() in (Path.cwd(), *Path.cwd().parents):
        raise KnowtagError(f"{out} would replace the current directory; name a new one, such as {out / 'model'}")
    store.check_replaceable(out, KIND)


def _name_of(corpus: Any) -> str:
    return Path(corpus).name if isinstance(corpus, str | PathLike) else f"a {type(corpus).__name__}"


def _is_given(sources: Any) -> bool:
    """A data frame has no truth value."""
    return sources is not None and not (isinstance(sources, Sequence | Mapping) and not sources)


def train(
    corpus: Any,
    out: File | None = None,
    dev: Any = None,
    *,
    features: str | None = None,
    knowledge: File | None = None,
    gazetteer: Any = None,
    unlabelled: Files | None = None,
    vectors: Files | None = None,
    encoder: File | None = None,
    encoder_layers: Sequence[int] | int | None = None,
    distil: bool = False,
    plugins: Files = (),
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
        gazetteer: Lists of names, each a file as for `--gazetteer`, a data frame, or a mapping from types to names.
        unlabelled: Files of your own text without tags, from which word vectors are learnt unless `distil` is set.
        vectors: Files of word vectors in the text form of word2vec, GloVe or fastText.
        encoder: A Hugging Face encoder for the Encoder features: a folder, or a name with perhaps `@revision`.
        encoder_layers: The layers whose states are features. Lower layers are faster.
        distil: Return a model without Encoder that has learnt from the encoder model's tags of `unlabelled`.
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
    corpus_layout = checked_layout({}, layout)
    settings = checked_settings(Training, {"seed": seed, **(training or {})}, "the training setting ")
    check_settings(settings)
    folder = Path(knowledge) if knowledge else None
    text_to_tag, unlabelled = (unlabelled, None) if distil else (None, unlabelled)
    own_sources = {
        "--gazetteer": ("KB", gazetteer),
        "--unlabelled": ("Cluster", unlabelled),
        "--vectors": ("Cluster", vectors),
    }
    supplied = {category: option for option, (category, sources) in own_sources.items() if _is_given(sources)}
    has_own_knowledge = bool(supplied)
    supplied |= {"Columns": "--feature-column"} if corpus_layout.feature_columns else {}
    supplied |= {"Encoder": "--encoder"} if encoder else {}
    if encoder_layers and not encoder:
        raise KnowtagError("--encoder-layer would have no effect without --encoder")
    chosen = choose_features(features, folder, supplied, plugin_files)
    if folder:
        check_knowledge(folder, chosen.categories)
    if distil:
        check_distillable(chosen, text_to_tag)
    if out is not None:
        _check_out(Path(out))

    text = whole = load_corpus(corpus, corpus_layout, report=report)
    require_mentions(text, Path(corpus) if isinstance(corpus, str | PathLike) else _name_of(corpus))
    if dev is None:
        text, held_out = hold_out(text)
    else:
        held_out = load_corpus(dev, corpus_layout, report=report)
        warn_of_unseen_types(text, held_out)

    if distil:
        to_tag = read_unlabelled(text_to_tag, text, Reader(encoding=corpus_layout.encoding))

    about: dict[str, Any] = {
        "trained_on": {"corpus": {"path": _name_of(corpus)}},
        "sentences_per_document": corpus_layout.sentences_per_document,
    }
    with TemporaryDirectory() as scratch:
        if has_own_knowledge:
            from knowtag.ner.own_lists import own_knowledge

            own = own_knowledge(folder, Path(scratch), gazetteer, unlabelled, vectors, corpus_layout.encoding)
            folder = own.folder
            for coverage in own.coverage(whole):
                (report or log.info)(str(coverage))
        if encoder:
            extractor = encoder_extractor(str(encoder), encoder_layers, folder, Path(scratch))
        else:
            extractor = Extractor(folder and folder / "index")
        extractor.open(chosen)
        trainer = Trainer(chosen, extractor, engine, settings)
        pipeline = trainer.fit(text, held_out)
        if distil:
            pipeline = train_student(pipeline, trainer, text, held_out, to_tag)
        if held_out is not text:
            about["scores"] = {"dev": dev_scores(pipeline, held_out)}
        if len(text) < len(whole) <= SMALL_CORPUS and not distil:
            pipeline = trainer.refit(pipeline, whole, held_out)
            about["trained_on_dev"] = True
        path = Path(mkdtemp(prefix="knowtag-"), "model") if out is None else Path(out)
        pipeline.save(path, about)

    tagger = Tagger(path)
    if out is None:
        weakref.finalize(tagger, shutil.rmtree, path.parent, ignore_errors=True)
    if report:
        scored = "No text could be held out, so there is no dev score."
        if "scores" in about:
            scored = f"F1 on the {len(held_out):,} dev tokens: {about['scores']['dev']['f1']:.2f}."
        if "trained_on_dev" in about:
            scored += " The corpus is small, so the model was then trained again with those tokens too."
        stored = f"Stored {out}. " if out else ""
        report(f"{stored}Features: {pipeline.features}. Types: {', '.join(tagger.types)}. {scored}")
    return tagger
