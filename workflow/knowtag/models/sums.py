"""The scorer's compiled loops, and its hash table from a feature's key to its first row of weights."""

from typing import Any

import numpy as np

from knowtag.compiled.jit import helper, kernel
from knowtag.compiled.simd import LANES, LINE, load, load_line, multiply_add, prefetch, soon, splat, store
from knowtag.models.blocks import feature_key

BLOCKS_AT_ONCE = 12
"""numba compiles a kernel again for each length of a tuple, so the blocks always come in tuples of this length."""
TILE = 256
"""The scorer works through this many words, or whole sentences of this many tokens, at a time."""
_HALF = np.uint64(32)
_ROW = np.uint64(2**28 - 1)
"""A table's entry is a row's number in these bits, and the key's own bits above them. An empty entry is 0."""


def empty_row_table(keys: int) -> np.ndarray:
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
        # Every cell is written, with its column beside its unit, and only then kept or not.
        for column in range(np.uint64(values.shape[1])):
            units[found], keys[found] = unit << _HALF | column, values[unit, column]
            found += np.uint64(values[unit, column] != 0)
    for i in range(found):
        keys[i], units[i] = feature_key(salt, np.uint32(units[i]), keys[i]), units[i] >> _HALF
        prefetch(table, keys[i] & np.uint64(len(table) - 1), 0)
    return found


@helper
def _look_up(
    found: np.uint64, table: np.ndarray, weights: np.ndarray, units: np.ndarray, keys: np.ndarray
) -> np.uint64:
    """Replace the listed keys by their first rows, without those that the table lacks, and count what is left."""
    known = np.uint64(0)
    for i in range(found):
        row = table[_place(table, keys[i]), 0] & _ROW
        prefetch(weights, row, 0)
        prefetch(weights, row, LINE)
        units[known], keys[known] = units[i], row
        known += np.uint64(row != 0)
    return known


@helper
def _next_line(matrix: np.ndarray, lane: int) -> int:
    """Lines are worked on in pairs, which halves the work around them. The last of an odd number is its own partner."""
    return min(lane + LINE, matrix.shape[1] - LINE)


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
    is_unbounded = len(edges) == 0 or distance == 0
    for lane in range(0, weights.shape[1], 2 * LINE):
        next_lane = _next_line(weights, lane)
        for i in range(count):
            target, row = np.int64(units[i]) * stride + distance, np.int64(rows[i]) + slot
            if is_unbounded or (edges[units[i], 0] <= target) & (target < edges[units[i], 1]):
                first = load_line(sums, target, lane) + load_line(weights, row, lane)
                second = load_line(sums, target, next_lane) + load_line(weights, row, next_lane)
                store(sums, target, lane, first)
                store(sums, target, next_lane, second)


@kernel
def add_categorical(
    blocks: tuple[np.ndarray, ...],
    salts: np.ndarray,
    tap_bounds: np.ndarray,
    taps: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    listed: np.ndarray,
    edges: np.ndarray,
    stride: int,
    sums: np.ndarray,
) -> None:
    """For each category of unit `u` and each tap of its block, add the weight to `sums[u * stride + tap's distance]`.

    A unit is a word or a token. Tokens have the `edges` of their sentences, which a tap does not cross. Their tiles
    hold whole sentences, so the order of a token's additions does not depend on the rest of the batch.
    `listed` has two rows, with room for the cells of one block in one tile.
    """
    count, units, keys = len(blocks[0]), listed[0], listed[1]
    end = np.int64(0)
    while end < count:
        start, end = end, min(end + TILE, np.int64(count))
        if len(edges):
            end = edges[end - 1, 1]
        for block in range(len(salts)):
            # Each pass is short, so that the processor waits for the memory of many features at once.
            first_tap, end_tap = tap_bounds[block], tap_bounds[block + 1]
            found = _list_keys(blocks[block], salts[block], start, end, table, units, keys)
            known = _look_up(found, table, weights, units, keys)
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
def add_windows(
    rows: np.ndarray, by_unit: np.ndarray, taps: np.ndarray, edges: np.ndarray, is_first: bool, totals: np.ndarray
) -> None:
    """Add to each token the sums of the units in its window. A tap is a token's offset and the number of its slot.

    Token `t` has the row `rows[t]` of `by_unit`, with its slots side by side. Row 0 is empty, and stands for all that
    lies beyond the sentence. With `is_first`, the totals hold nothing yet.
    """
    width, stride = totals.shape[1], by_unit.shape[1]
    for t in range(len(rows)):
        for lane in range(0, stride, LINE):
            prefetch(by_unit, soon(rows, t), lane)
        first, length = edges[t, 0], np.uint64(edges[t, 1] - edges[t, 0])
        for lane in range(0, width, 2 * LINE):
            next_lane = _next_line(totals, lane)
            one = two = load_line(by_unit, 0, 0)
            if not is_first:
                one, two = load_line(totals, t, lane), load_line(totals, t, next_lane)
            for tap in range(len(taps)):
                source = t + taps[tap, 0]
                is_inside = np.uint64(source - first) < length
                place = (rows[np.uint64(source if is_inside else t)] * stride + taps[tap, 1] * width) * is_inside
                one, two = one + load_line(by_unit, 0, place + lane), two + load_line(by_unit, 0, place + next_lane)
            store(totals, t, lane, one)
            store(totals, t, next_lane, two)


@kernel
def fill_label_scores(totals: np.ndarray, column: int, columns: int, scores: np.ndarray) -> None:
    """Give each token a 0 for the first label, and then these columns of its totals. `scores` has a spare row."""
    for t in range(len(totals)):
        # The last vector may run one float into the next row, which is written after it.
        store(scores, t, scores.shape[1] - LANES, splat(np.float32(0)))
        scores[t, 0] = 0
        for lane in range(0, min(columns, scores.shape[1]), LANES):
            store(scores, t, lane + 1, load(totals, t, column + lane))
