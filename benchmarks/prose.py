"""What tagging from raw text costs: F1 from a corpus's own tokens, and from the same text put back into prose.

python -m benchmarks.prose MODEL TOKENS.parquet
"""

import re
import sys
import textwrap
from collections.abc import Iterator

import numpy as np
import polars as pl

import knowtag
from knowtag.corpora.schemes import mentions
from knowtag.evaluate.scores import from_counts, score
from knowtag.io import parquet

LAYOUTS = ("spaces", "lines", "wrapped")
"""Sentences joined by spaces; a sentence a line; and paragraphs wrapped at 72 columns, headlines and rows apart."""
_TO_THE_LEFT = re.compile(r"(?i)[.,;:!?%)\]}]|\.\.+|'(s|m|d|re|ve|ll)?|n't")
_TO_THE_RIGHT = re.compile(r"[(\[{¿¡]|[A-Z]*\$")
_FINISHED = re.compile(r"[.!?][\"')]*$")


def detokenize(tokens: list[str]) -> str:
    """A sentence as it would be typed. Only spaces go, so every other character keeps its place in the order."""
    quotes = [i for i, token in enumerate(tokens) if token == '"']
    # A quotation that began in an earlier sentence closes first.
    begun = len(quotes) % 2 and (quotes[0] == len(tokens) - 1 or (quotes[0] > 0 and tokens[quotes[0] - 1] in ",."))
    opening, closing = quotes[int(begun) :: 2], quotes[1 - begun :: 2]
    closing += quotes[-1:] if tokens[-1] == '"' else []
    text, glued = "", True
    for i, token in enumerate(tokens):
        text += token if glued or i in closing or _TO_THE_LEFT.fullmatch(token) else f" {token}"
        glued = i in opening or bool(_TO_THE_RIGHT.fullmatch(token))
    return text


def _paragraphs(sentences: list[str]) -> Iterator[str]:
    run: list[str] = []
    for sentence in sentences:
        if not _FINISHED.search(sentence):
            yield from [" ".join(run), sentence] if run else [sentence]
            run = []
        else:
            run.append(sentence)
    if run:
        yield " ".join(run)


def prose(table: pl.DataFrame, layout: str = "lines") -> list[str]:
    """The text of each document of a token table."""
    sentences = table.group_by("document", "sentence", maintain_order=True).agg("token")
    documents = sentences.group_by("document", maintain_order=True).agg("token")["token"].to_list()
    typed = [list(map(detokenize, document)) for document in documents]
    if layout == "wrapped":
        wrapper = textwrap.TextWrapper(72, break_long_words=False, break_on_hyphens=False)
        typed = [list(map(wrapper.fill, _paragraphs(document))) for document in typed]
    return [(" " if layout == "spaces" else "\n").join(document) for document in typed]


def _printed_before(text: str) -> np.ndarray:
    """For each offset, how many characters before it are not white space: the same in any layout."""
    return np.cumsum([0, *(not character.isspace() for character in text)])


def f1_from_prose(tagger: "knowtag.Tagger", table: pl.DataFrame, layout: str) -> float:
    """A mention counts if it has a gold mention's characters and type."""
    gold, bounds = mentions(table), np.cumsum([0, *(len("".join(token.split())) for token in table["token"])])
    wanted = set(zip(bounds[gold.starts], bounds[gold.ends], (gold.types[kind] for kind in gold.kinds), strict=True))
    texts, found, base = prose(table, layout), set(), 0
    for text, entities in zip(texts, tagger.tag_many(texts), strict=True):
        printed = base + _printed_before(text)
        found |= {(printed[entity.start], printed[entity.end], entity.type) for entity in entities}
        base = printed[-1]
    return from_counts(len(found & wanted), len(found), len(wanted))["f1"]


def measure(tagger: "knowtag.Tagger", table: pl.DataFrame) -> dict[str, float]:
    """F1 from `tokens`, and from prose in each layout."""
    from_tokens = score(tagger.tag_table(table))["f1"]
    return {"tokens": from_tokens} | {layout: f1_from_prose(tagger, table, layout) for layout in LAYOUTS}


if __name__ == "__main__":
    model, tokens = sys.argv[1:]
    for name, f1 in measure(knowtag.load(model), parquet.read(tokens)).items():
        print(f"{name}\t{f1:.2f}")
