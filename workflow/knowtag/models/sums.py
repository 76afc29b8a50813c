"""The scorer's compiled loops, and its hash table from a feature's key to its first row of weights."""

from typing import Any

import numpy as np

from knowtag.compiled.hashing import mix
from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import LANES, load, multiply_add, prefetch, splat, store

BLOCKS_AT_ONCE = 16
"""numba compiles a kernel again for each length of a tuple, so the blocks always come in tuples of this length."""
_TILE = 96
_FLOATS_PER_LINE = 16
_WORDS_AHEAD = 12
_ROW = np.uint64(2**28 - 1)
"""A table's entry is a row's number in these bits, and the key's own bits above them. An empty entry is 0."""


def empty_table(keys: int) -> np.ndarray:
    """A table for this many keys. It is one column, and at most a third full, so that most probes end at once."""
    return np.zeros((2 ** (3 * keys).bit_length(), 1), np.uint64)


@helper
def _place(table: np.ndarray, key: np.uint64) -> np.uint64:
    """Where a key's entry is, or would go."""
    mask = np.uint64(len(table) - 1)
    place = key & mask
    while (table[place, 0] != 0) & (table[place, 0] ^ key > _ROW):
        place = (place + np.uint64(1)) & mask
    return place


@kernel
def assign_rows(table: np.ndarray, keys: np.ndarray, counts: np.ndarray, free_row: int, rows: np.ndarray) -> int:
    """Fill `rows` with each key's first row, giving a new key its count of rows. Return the next free row."""
    for i in range(len(keys)):
        place = _place(table, keys[i])
        if table[place, 0] == 0:
            table[place, 0] = keys[i] & ~_ROW | np.uint64(free_row)
            free_row += counts[i]
        rows[i] = table[place, 0] & _ROW
    return free_row


@kernel
def copy_relative(
    weights: np.ndarray,
    labels: int,
    old: np.ndarray,
    new: np.ndarray,
    counts: np.ndarray,
    column: int,
    copy: np.ndarray,
) -> None:
    """Copy runs of rows from `old` to `new` places, from this column on, each weight less the first label's."""
    for run in range(len(counts)):
        for row in range(counts[run]):
            source, target = old[run] + row, new[run] + row
            for label in range(1, labels):
                copy[target, column + label - 1] = weights[source, label] - weights[source, 0]


@helper
def _list_keys(
    values: np.ndarray, salt: np.uint64, start: int, end: int, table: np.ndarray, units: np.ndarray, keys: np.ndarray
) -> np.uint64:
    """List the key and the unit of each category in these rows, and count them."""
    found = np.uint64(0)
    for unit in range(np.uint64(start), np.uint64(end)):
        for column in range(values.shape[1]):
            value = values[unit, column]
            if value != 0:
                key = mix(salt + np.uint64(column), value)
                prefetch(table, key & np.uint64(len(table) - 1), 0)
                units[found], keys[found] = unit, key
                found += np.uint64(1)
    return found


@helper
def _look_up(
    found: np.uint64, table: np.ndarray, weights: np.ndarray, slots: int, units: np.ndarray, keys: np.ndarray
) -> np.uint64:
    """Replace the listed keys by their first rows, without those that the table lacks, and count what is left."""
    known = np.uint64(0)
    for i in range(found):
        row = table[_place(table, keys[i]), 0] & _ROW
        for lane in range(0, slots * weights.shape[1], _FLOATS_PER_LINE):
            prefetch(weights, row, lane)
        units[known] = units[i]
        keys[known] = row
        known += np.uint64(row != 0)
    return known


@helper
def _add_rows(
    count: np.uint64,
    units: np.ndarray,
    rows: np.ndarray,
    weights: np.ndarray,
    distance: int,
    slot: int,
    edges: np.ndarray,
    stride: int,
    sums: np.ndarray,
) -> None:
    """Add one slot's weights of each listed feature, at a distance from its unit."""
    is_bounded = len(edges) > 0 and distance != 0
    for i in range(count):
        target, source = units[i] * stride + distance, np.int64(rows[i]) + slot
        if not is_bounded or (target >= edges[np.uint64(units[i]), 0] and target < edges[np.uint64(units[i]), 1]):
            for lane in range(0, weights.shape[1], LANES):
                store(sums, target, lane, load(sums, target, lane) + load(weights, source, lane))


@kernel
def add_categorical(
    blocks: tuple[np.ndarray, ...],
    salts: np.ndarray,
    tap_bounds: np.ndarray,
    taps: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    edges: np.ndarray,
    stride: int,
    sums: np.ndarray,
) -> None:
    """For each category of unit `u` and each tap of its block, add the weight to `sums[u * stride + tap's distance]`.

    A unit is a word or a token. Tokens have the `edges` of their sentences, which a tap does not cross. Their tiles
    hold whole sentences, so the order of a token's additions does not depend on the rest of the batch.
    """
    count = len(blocks[0])
    longest = columns = np.int64(0)
    for t in range(len(edges)):
        longest = max(longest, edges[t, 1] - edges[t, 0])
    for block in range(len(salts)):
        columns = max(columns, blocks[block].shape[1])
    room = (_TILE + longest) * columns
    units, keys = np.empty(room, np.int64), np.empty(room, np.uint64)
    end = np.int64(0)
    while end < count:
        start, end = end, min(end + _TILE, np.int64(count))
        if len(edges):
            end = edges[end - 1, 1]
        for block in range(len(salts)):
            # Each pass is short, so that the processor waits for the memory of many features at once.
            first_tap, end_tap = tap_bounds[block], tap_bounds[block + 1]
            found = _list_keys(blocks[block], salts[block], start, end, table, units, keys)
            known = _look_up(found, table, weights, taps[end_tap - 1, 1] + 1, units, keys)
            for tap in range(first_tap, end_tap):
                _add_rows(known, units, keys, weights, taps[tap, 0], taps[tap, 1], edges, stride, sums)


@helper
def weighted_sum(values: np.ndarray, row: int, weights: np.ndarray, first: int, lane: int) -> Any:
    """The sum of the weight rows from `first` on, each times its column of `values[row]`, at one lane.

    There are four partial sums, so that no addition has to wait for the one before it.
    """
    columns = np.uint64(values.shape[1])
    one = two = three = four = splat(np.float32(0))
    for quad in range(columns >> np.uint64(2)):
        column = np.uint64(4) * np.uint64(quad)
        at = np.int64(column) + first
        one = multiply_add(splat(values[row, column]), load(weights, at, lane), one)
        two = multiply_add(splat(values[row, column + np.uint64(1)]), load(weights, at + 1, lane), two)
        three = multiply_add(splat(values[row, column + np.uint64(2)]), load(weights, at + 2, lane), three)
        four = multiply_add(splat(values[row, column + np.uint64(3)]), load(weights, at + 3, lane), four)
    for rest in range(columns & ~np.uint64(3), columns):
        one = one + splat(values[row, rest]) * load(weights, np.int64(rest) + first, lane)
    return (one + two) + (three + four)


@kernel
def add_real(values: np.ndarray, weights: np.ndarray, slots: np.ndarray, stride: int, sums: np.ndarray) -> None:
    """For each unit `u` and each of the slots, add the weighted sum of its values to `sums[u * stride + slot]`."""
    columns = values.shape[1]
    for unit in range(len(values)):
        filled = 0
        for column in range(columns):
            filled += values[unit, column] != 0
        for slot in range(len(slots) if filled else 0):
            target = unit * stride + slots[slot]
            for lane in range(0, weights.shape[1], LANES):
                total = weighted_sum(values, unit, weights, slot * columns, lane)
                store(sums, target, lane, load(sums, target, lane) + total)


@kernel
def add_words(codes: np.ndarray, by_word: np.ndarray, taps: np.ndarray, edges: np.ndarray, sums: np.ndarray) -> None:
    """Add to each token the sums of the words in its window. A tap is a token's offset and the number of its slot."""
    stride, rows = taps[-1, 1] + 1, np.empty(len(taps), np.int64)
    for t in range(len(codes)):
        for lane in range(0, stride * by_word.shape[1], _FLOATS_PER_LINE):
            prefetch(by_word, codes[min(t + _WORDS_AHEAD, len(codes) - 1)] * stride + 1, lane)
        for tap in range(len(taps)):
            source = t + taps[tap, 0]
            inside = (edges[t, 0] <= source) & (source < edges[t, 1])
            rows[tap] = (codes[np.uint64(source * inside)] * stride + taps[tap, 1] + 1) * inside
        for lane in range(0, by_word.shape[1], LANES):
            total = load(sums, t, lane)
            for tap in range(len(taps)):
                total = total + load(by_word, rows[tap], lane)
            store(sums, t, lane, total)


@kernel
def label_scores(sums: np.ndarray, column: int, columns: int, width: int) -> np.ndarray:
    """Rows of `width` scores: a 0 for the first label, and then these columns of the sums."""
    scores = np.empty((len(sums) + 1, width), np.float32)
    for t in range(len(sums)):
        # The last vector may run one float into the next row, which is written after it.
        store(scores, t, width - LANES, splat(np.float32(0)))
        scores[t, 0] = 0
        for lane in range(0, columns, LANES):
            store(scores, t, lane + 1, load(sums, t, column + lane))
    return scores[:-1]
