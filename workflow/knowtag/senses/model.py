"""A trained ensemble that labels new text, and its stored form."""

import math
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from re import Pattern

import numpy as np

from knowtag.config.senses import Classifiers
from knowtag.errors import KnowtagError
from knowtag.features.encoder.model import Encoder
from knowtag.io import store
from knowtag.io.files import checked_path
from knowtag.io.groups import in_groups
from knowtag.io.sending import Origin, SentByPath
from knowtag.senses.cases import tokenize
from knowtag.senses.combine import Combiner, best_rule
from knowtag.senses.ensemble import LexicalSample, members, probabilities_of
from knowtag.senses.examples import Example, form_key, headword, whole_words
from knowtag.senses.features import Cases
from knowtag.senses.members import SenseClassifier

KIND = "sense model"
FORMAT = 1
"""The layout of the arrays, and the features behind their keys."""
FORMAT_WITH_ENCODER = 2
"""The same, with a sixth member, whose encoder is in the folder `encoder`."""
BATCH = 2000
"""This many texts, or uses of words, are labelled at once."""


@dataclass(frozen=True)
class Sense:
    """The sense of `word` at `text[start:end]`. For a word that the model never saw, it is None, with confidence 0."""

    word: str
    start: int
    end: int
    text: str
    sense: str | None
    confidence: float


@dataclass
class Entry:
    """What a model knows of one word. `forms` are its spellings in the examples."""

    senses: list[str]
    forms: list[str]
    members: list[SenseClassifier]


@dataclass
class SenseModel(SentByPath):
    """Five classifiers for each word, or six with an `encoder`, and the `rule` that combines them.

    Several threads may use one model at once, and it can be sent to other processes.
    """

    words: dict[str, Entry]
    rule: str
    combiner: Combiner
    settings: Classifiers
    encoder: Encoder | None = None

    @classmethod
    def fit(cls, examples: Sequence[Example], settings: Classifiers, encoder: Encoder | None = None) -> "SenseModel":
        """Choose and fit the rule by cross-validation, and then train each word's members on all of its examples."""
        sample = LexicalSample.of(tokenize(examples))
        systems, everything = list(members(settings, encoder=encoder).values()), np.ones(len(examples), np.bool_)
        fold = sample.folds(everything, settings)
        probabilities = sample.cross_validate(systems, fold)
        forms: dict[str, set[str]] = defaultdict(set)
        for example in examples:
            forms[example.word] |= {example.word, headword(example.text[example.start : example.end])}
        words = {
            word.name: Entry(word.names, sorted(forms[word.name]), sample.fit(word, systems, everything))
            for word in sample.words
        }
        rule = best_rule(probabilities, sample.senses, fold)
        return cls(words, rule, Combiner.fit(probabilities, sample.senses), settings, encoder)

    def label(self, text: str, word: str | None = None, start: int | None = None) -> list[Sense]:
        """Label the known words of a text with their senses.

        Args:
            text: A sentence or a passage.
            word: The one word to label, which is found as it is in a file of examples.
            start: Where that word's use begins, in characters from 0.

        Returns:
            A `Sense` for each use, in the order of the text.
        """
        if word is None and start is not None:
            raise KnowtagError("`start` is given without `word`")
        given = {"word": word, "text": text, "start": start}
        return list(self.label_examples(self.find(text) if word is None else [Example.of(given, tagged=False)]))

    def label_many(self, texts: Iterable[str]) -> Iterator[list[Sense]]:
        """Yield what `label` returns for each text. The texts are read and labelled in batches, which is faster."""
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise KnowtagError("`label_many` takes a list of texts; for one text, use `label`")
        for batch in in_groups(texts, BATCH):
            found = [self.find(text) for text in batch]
            senses = self.label_examples(chain.from_iterable(found))
            yield from (list(islice(senses, len(examples))) for examples in found)

    @cached_property
    def _forms(self) -> tuple[Pattern[str], dict[str, list[str]]]:
        """A pattern for all forms, and the words that each form's key may stand for."""
        words: dict[str, dict[str, None]] = defaultdict(dict)
        for word, entry in self.words.items():
            for form in entry.forms:
                words[form_key(form)][word] = None
        forms = {form for entry in self.words.values() for form in entry.forms}
        return whole_words(forms), {key: list(found) for key, found in words.items()}

    def _words_of(self, form: str) -> list[str]:
        words = self._forms[1]
        # In Turkish, a capital I is the capital of a dotless one.
        return words.get(form_key(form)) or words.get(form_key(form.replace("I", "ı")), [])

    def find(self, text: str) -> list[Example]:
        """Find the uses of known words, in the forms that the examples had."""
        if not isinstance(text, str):
            raise KnowtagError(f"a text must be a string, not {type(text).__name__}")
        # Half a surrogate pair cannot go into a table. It becomes a question mark, which keeps the offsets.
        text = text.encode(errors="replace").decode()
        matches = self._forms[0].finditer(text)
        return [Example(word, text, *match.span()) for match in matches for word in self._words_of(match[0])]

    def label_examples(self, examples: Iterable[Example]) -> Iterator[Sense]:
        """Yield the sense of each use. Its confidence comes from stacking, whichever rule chooses the sense."""
        for batch in in_groups(examples, BATCH):
            senses, confidence = np.full(len(batch), None), np.zeros(len(batch))
            for (word,), cases in tokenize(batch).with_row_index().partition_by("word", as_dict=True).items():
                if entry := self.words.get(word):
                    rows = cases["index"].to_numpy()
                    probabilities = probabilities_of(entry.members, Cases.of(cases), len(entry.senses))
                    chosen = self.combiner.choose(self.rule, probabilities)
                    senses[rows] = np.array(entry.senses, object)[chosen]
                    confidence[rows] = self.combiner.stacked(probabilities)[np.arange(len(rows)), chosen]
            for use, sense, probability in zip(batch, senses, confidence.round(4).tolist(), strict=True):
                yield Sense(use.word, use.start, use.end, use.text[use.start : use.end], sense, probability)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Store the model in a directory. The words' arrays are joined, so that more words make no more files."""
        joined: dict[str, list[np.ndarray]] = defaultdict(list)
        words = {}
        for word, entry in self.words.items():
            shapes: dict[str, dict[str, tuple]] = {}
            for name, member in zip(members(self.settings, encoder=self.encoder), entry.members, strict=True):
                shapes[name] = {key: array.shape for key, array in member.arrays().items()}
                for key, array in member.arrays().items():
                    joined[f"{name}.{key}"].append(array.ravel())
            words[word] = {"senses": entry.senses, "forms": entry.forms, "shapes": shapes}
        meta = {
            "format": FORMAT_WITH_ENCODER if self.encoder else FORMAT,
            "rule": self.rule,
            "settings": self.settings.model_dump(),
            "words": words,
        }
        arrays = {name: np.concatenate(parts) for name, parts in joined.items()}
        place = checked_path(path, "a model")
        with store.writing(place, KIND, meta, arrays | vars(self.combiner)) as folder:
            if self.encoder:
                self.encoder.save(folder / "encoder")
        self.origin = Origin.of(place)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "SenseModel":
        meta, arrays = store.read(place := checked_path(path, "a model"), KIND)
        if meta["format"] not in (FORMAT, FORMAT_WITH_ENCODER):
            raise KnowtagError(
                f"{path} has sense format {meta['format']}, and this knowtag reads 1 and 2; train it again"
            )

        def take(name: str, shape: list[int]) -> np.ndarray:
            taken, arrays[name] = np.split(arrays[name], [math.prod(shape)])
            return taken.reshape(shape)

        encoder = Encoder(place / "encoder") if meta["format"] == FORMAT_WITH_ENCODER else None
        settings, words = Classifiers.model_validate(meta["settings"]), {}
        for word, entry in meta["words"].items():
            fitted = [
                member.restore({key: take(f"{name}.{key}", shape) for key, shape in entry["shapes"][name].items()})
                for name, member in members(settings, encoder=encoder).items()
            ]
            words[word] = Entry(entry["senses"], entry["forms"], fitted)
        model = cls(words, meta["rule"], Combiner(arrays["accuracy"], arrays["stacking"]), settings, encoder)
        model.origin = Origin.of(place)
        return model
