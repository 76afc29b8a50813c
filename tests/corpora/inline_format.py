"""A corpus format for text whose mentions are marked in place: [Ann Lee](PER) flew to [Oslo](LOC)."""

import re

from knowtag.corpora.formats import CorpusFormat, register
from knowtag.corpora.spans import Annotated, Span, span_rows

MENTION = re.compile(r"\[([^\[\]]+)\]\(([A-Z]+)\)")


def annotated(number, line):
    text, spans, done = "", [], 0
    for found in MENTION.finditer(line):
        text += line[done : found.start()]
        spans.append(Span(len(text), len(text) + len(found[1]), found[2]))
        text, done = text + found[1], found.end()
    return Annotated(text + line[done:], spans, number)


def read(source):
    documents = (annotated(number, line) for number, line in source.lines() if line.strip())
    return span_rows(documents, source)


def recognise(head):
    return bool(head.lines) and all(MENTION.search(line) for line in head.lines[:5])


register(CorpusFormat("inline", read, suffixes=(".inline",), recognise=recognise))
