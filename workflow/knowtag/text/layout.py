"""Where the layout of raw text ends a sentence: at tabs, at blank lines, and at lines that were not wrapped."""

import numpy as np

from knowtag.compiled.phrases import distinct
from knowtag.text.batch import Batch, run_ids
from knowtag.text.words import LOWER_CASE, TITLE_CASE, offsets

FIRST_IDEOGRAPH = 0x3000
_TAB, _LINE_FEED, _RETURN, _NEXT_LINE, _LINE_SEPARATOR, _PARAGRAPH_SEPARATOR = map(ord, "\t\n\r\x85\u2028\u2029")
_NARROWEST_PAGE, _USUAL_PAGE, _WIDEST_PAGE = 30, 60, 200
_LONGEST_WORD = 35
"""A line with a longer token, such as a web address, says nothing about the margin."""


def has_layout(text: str) -> bool:
    """Whether a text has a tab or a line break."""
    return any(map(text.__contains__, "\n\t\r\v\f\x85\u2028\u2029"))


def _line_ends(points: np.ndarray) -> np.ndarray:
    """The offsets of the characters that end lines. Of CR and LF together, the LF counts."""
    separators = (points == _NEXT_LINE) | (points == _LINE_SEPARATOR) | (points == _PARAGRAPH_SEPARATOR)
    found = np.flatnonzero((points >= _LINE_FEED) & (points <= _RETURN) | separators)
    return found[(points[found] != _RETURN) | (points.take(found + 1, mode="clip") != _LINE_FEED)]


def _per_group(groups: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    """The greatest value in each group, or 0."""
    greatest = np.zeros(size, np.int64)
    np.maximum.at(greatest, groups, values)
    return greatest


def _agreed_margins(groups: np.ndarray, lengths: np.ndarray, unfinished: np.ndarray) -> np.ndarray:
    """For each line, the margin at which its group of lines was wrapped, or 0 if there is no sign of one.

    A margin is the length of an unfinished line. At least two of those must end near it, and more than overrun it.
    """
    stride = _WIDEST_PAGE + 2
    keys = groups * stride + np.minimum(lengths, _WIDEST_PAGE + 1)
    every, candidates = np.sort(keys), np.sort(keys[unfinished])
    group, length = np.divmod(candidates, stride)
    near = candidates.searchsorted(candidates, "right") - candidates.searchsorted(candidates - length // 5)
    longer = every.searchsorted((group + 1) * stride) - every.searchsorted(candidates, "right")
    agreed = (near >= 2) & (near > longer)
    ranks = (near - longer) * stride + length
    return _per_group(group[agreed], ranks[agreed], len(groups))[groups] % stride


def layout_breaks(
    batch: Batch, points: np.ndarray, starts: np.ndarray, ends: np.ndarray, is_stop: np.ndarray, is_comma: np.ndarray
) -> np.ndarray:
    """The tokens that start a table's cell, or a line unless the one before it was wrapped."""
    line_ends, tabs = _line_ends(points), np.flatnonzero(points == _TAB)
    lines = distinct(np.append(starts.searchsorted(line_ends), batch.documents))
    heads, tails = lines[:-1], lines[1:] - 1
    # A tab that indents a line parts no cells.
    cells = starts.searchsorted(tabs)
    cells = cells[line_ends.searchsorted(tabs) == line_ends.searchsorted(ends[cells - 1])]
    if len(lines) <= 2:
        return cells

    def per_line(flags: np.ndarray) -> np.ndarray:
        return np.add.reduceat(flags, heads, dtype=np.int64)

    document = run_ids(lines.searchsorted(batch.documents))
    following = np.minimum(lines[1:], len(batch) - 1)
    single_break = line_ends.searchsorted(starts[following]) - line_ends.searchsorted(ends[tails]) == 1
    inner = single_break & (lines[1:] < batch.documents[document + 1])
    paragraph = offsets(~inner)[:-1]
    is_row = cells.searchsorted(lines[1:], "right") > cells.searchsorted(heads, "right")
    small = batch.cases == LOWER_CASE
    prose = 2 * per_line(small | (points[starts] > FIRST_IDEOGRAPH)) >= lines[1:] - heads

    # A line is full if the next line's first token would hardly have fitted on it.
    lengths = ends[tails] - starts[heads]
    telling = np.where(per_line(ends - starts > _LONGEST_WORD) == 0, lengths, 0)
    unfinished = inner & prose & ~is_stop[tails] & (telling >= _NARROWEST_PAGE) & (telling <= _WIDEST_PAGE)
    margins = _per_group(document, telling, len(batch.documents))[document]
    for groups in (offsets(document[1:] != document[:-1]), paragraph):
        agreed = _agreed_margins(groups, telling, unfinished)
        margins = np.where(agreed, agreed, margins)
    reach = lengths + 1 + ends[following] - starts[following]
    full = inner & (reach >= 0.9 * margins) & (margins >= _NARROWEST_PAGE)

    # A small letter continues a short line only in a paragraph whose writer uses capitals.
    small_start = small[heads] & ~np.append(False, full[:-1])
    cased = np.bincount(paragraph, 2 * per_line(batch.cases == TITLE_CASE) - small_start)[paragraph] > 0
    goes_on = small[following] & cased & (full | ~is_stop[tails]) | is_comma[following]
    wrapped_document = (np.bincount(document, full & goes_on)[document] > 0) | (margins >= _USUAL_PAGE)
    wrapped = goes_on | is_comma[tails] | full & (prose | wrapped_document)
    wrapped[:-1] &= ~(is_row[:-1] & is_row[1:])
    return np.concatenate([cells, lines[1:][~(inner & wrapped)]])
