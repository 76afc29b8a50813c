"""spaCy's entity recogniser, trained from nothing with the configuration that `spacy init config` recommends."""

import tempfile
from itertools import chain
from pathlib import Path

import polars as pl
from spacy.cli.init_config import init_config
from spacy.tokens import Doc, DocBin
from spacy.training.initialize import init_nlp
from spacy.training.loop import train as run_training
from spacy.util import load_model, registry
from spacy.vocab import Vocab

from knowtag.config.experiments import Domains
from knowtag.studies.domains.peers import SPACY_DEV_TOKENS, SPACY_PATIENCE, sentences

_LOGGER = "knowtag.steps"


def _write_docs(text: pl.DataFrame, path: Path) -> str:
    vocab, pairs = Vocab(), zip(sentences(text, "token"), sentences(text, "tag"), strict=True)
    DocBin(docs=(Doc(vocab, words, ents=tags) for words, tags in pairs)).to_disk(path)
    return str(path)


class Tagger:
    """Each sentence is a document. The model is the one that scored best on the dev text."""

    def __init__(self, train: pl.DataFrame, dev: pl.DataFrame, settings: Domains) -> None:
        steps: list[object] = []
        # spaCy calls its logger once for each step, which is how the steps are counted.
        registry.loggers.register(_LOGGER, func=lambda: lambda *_: (steps.append, lambda: None))
        config = init_config(lang="xx", pipeline=["ner"], optimize="efficiency")
        config["training"] |= {
            "max_steps": settings.spacy_steps,
            "patience": SPACY_PATIENCE,
            "logger": {"@loggers": _LOGGER},
        }
        config["training"]["eval_frequency"] = min(config["training"]["eval_frequency"], settings.spacy_steps)
        dev = dev.filter(pl.col("sentence") <= dev.head(SPACY_DEV_TOKENS)["sentence"][-1])
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            config["paths"]["train"] = _write_docs(train, folder / "train.spacy")
            config["paths"]["dev"] = _write_docs(dev, folder / "dev.spacy")
            with (folder / "log").open("w", encoding="utf-8") as log:
                run_training(init_nlp(config), folder, stdout=log, stderr=log)
            self.nlp = load_model(folder / "model-best")
        capped = len(steps) > settings.spacy_steps
        self.note = (
            f"reached the cap of {settings.spacy_steps:,} steps"
            if capped
            else f"stopped after {len(steps) - 1:,} steps"
        )

    def tag(self, text: pl.DataFrame) -> list[str]:
        docs = self.nlp.pipe(Doc(self.nlp.vocab, words) for words in sentences(text, "token"))
        return [
            f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else "O" for token in chain.from_iterable(docs)
        ]
