"""Readers for the study's corpora, and their splits."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io.files import describe, open_bytes
from knowtag.io.lines import numbered_lines
from knowtag.senses.cases import EDGE, SCHEMA, beside
from knowtag.senses.examples import Example, headword
from knowtag.senses.folds import deal

_EVAHAN_PUNCTUATION = str.maketrans("．「」『』", "，“”‘’")


def read_zuozhuan(path: Path, member: str | None = None, encoding: str = "utf-8") -> list[Example]:
    """Read lines of character, context and sense number, and convert them to EvaHan's script and punctuation.

    The file gives no position. The target is the first occurrence, and is added at the end if there is none.
    """
    from opencc import OpenCC

    traditional = OpenCC("s2t").convert
    examples = []
    for number, line in numbered_lines(path, member, encoding):
        if not (fields := line.split()):
            continue
        if len(fields) < 3 or len(fields[0]) != 1 or not fields[-1].isdecimal():
            raise KnowtagError.at(describe(path, member), number, "expected a character, its context and a number")
        word, context = fields[0], "".join(fields[1:-1])
        context += "" if word in context else word
        text, start = traditional(context).translate(_EVAHAN_PUNCTUATION), context.index(word)
        if len(text) != len(context):
            raise KnowtagError.at(describe(path, member), number, "the text has another length in traditional script")
        examples.append(Example(word, text, start, start + 1, fields[-1]))
    if not examples:
        raise KnowtagError(f"{describe(path, member)}: there are no examples")
    return examples


def segment(examples: Sequence[Example], segmenter: Any) -> pl.DataFrame:
    """Make the table of cases from a segmenter's words and tags. The target is the word that holds the character."""
    rows = []
    for example, words in zip(examples, segmenter.segment_many(example.text for example in examples), strict=True):
        target = sum(word.end <= example.start for word in words)
        tokens, pos = [word.text for word in words], [word.pos or "" for word in words]
        rows.append((example.word, example.sense, tokens, pos, target, *beside(example)))
    return pl.DataFrame(rows, SCHEMA, orient="row")


def read_senseval(path: Path, member: str | None = None) -> pl.DataFrame:
    """Read the table of cases from a lexical sample with POS tags, as NLTK distributes them."""
    name, word, rows = describe(path, member), "", []
    with open_bytes(path, member) as stream:
        try:
            for event, element in ElementTree.iterparse(stream, ("start", "end")):
                if (event, element.tag) == ("start", "lexelt"):
                    word = headword(re.sub(r"[-.][a-z]$", "", element.get("item", "")))
                elif (event, element.tag) == ("end", "instance"):
                    rows.append(_instance(element, word, name))
                    element.clear()
        except ElementTree.ParseError as error:
            raise KnowtagError.at(name, error.position[0], f"not well-formed XML ({error.msg})") from None
    if not rows:
        raise KnowtagError(f"{name}: there is no <instance>")
    return pl.DataFrame(rows, SCHEMA, orient="row")


def _instance(instance: ElementTree.Element, word: str, name: str) -> tuple:
    answer, head, forms = instance.find("answer"), instance.find(".//head/wf"), list(instance.iter("wf"))
    if not word or answer is None or not answer.get("senseid") or head is None:
        raise KnowtagError(
            f"{name}, instance {instance.get('id')!r}: expected <lexelt item>, <answer senseid> and <head><wf>"
        )
    tokens, target = [form.text or "" for form in forms], forms.index(head)
    before, after = " ".join([*tokens[:target], ""])[-EDGE:], " ".join(["", *tokens[target + 1 :]])[:EDGE]
    return word, answer.get("senseid"), tokens, [form.get("pos", "") for form in forms], target, before, after


def balance(cases: pl.DataFrame) -> pl.DataFrame:
    """Keep as many cases of each sense as the word's rarest sense has, by a fixed random choice."""
    draw = pl.lit(pl.Series(np.random.default_rng(0).permutation(len(cases))))
    return (
        cases.with_columns(draw=draw, size=pl.len().over("word", "sense"))
        .filter(pl.col("draw").rank().over("word", "sense") <= pl.col("size").min().over("word"))
        .drop("draw", "size")
    )


def hold_out(cases: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Split into training and test cases. The test part is a fixed tenth of each sense, whatever the study's seed."""
    senses = cases.select(pl.struct("word", "sense").rank("dense")).to_series().to_numpy()
    test = deal(senses, 10, seed=0) == 9
    return cases.filter(~test), cases.filter(test)
