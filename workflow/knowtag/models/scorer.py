"""Summing the weights of a text's features, for one linear model or for several at once.

Tagging spends most of its time here, waiting for memory, so the weights are laid out for it:

- Models that read the same features, as the two rounds do, have their weights side by side and share each look-up.
- Only the differences between labels matter, so every weight is kept relative to the first label's. That makes the 17
  labels of four types fit into two vectors.
- All that depends on the word alone is summed once for each distinct word.
- The text is worked through a tile at a time, so that the sums stay in the processor's cache.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from knowtag.compiled.hashing import name_key
from knowtag.compiled.simd import padded
from knowtag.errors import KnowtagError
from knowtag.models import sums
from knowtag.models.blocks import HERE, Block, Slot, taps
from knowtag.text.batch import Batch

if TYPE_CHECKING:
    from knowtag.models.linear import LinearModel

_NO_BLOCK = np.zeros((0, 0), np.uint64)
_NO_EDGES = np.zeros((0, 2), np.int64)
_OWN_ROW = np.zeros(1, np.int64)
_CACHE_LINE = 64


class _Categorical(NamedTuple):
    """Some categorical blocks that one call sums: their places in the list of blocks, and what `sums` needs of them."""

    places: list[int]
    padding: tuple[np.ndarray, ...]
    salts: np.ndarray
    tap_bounds: np.ndarray
    taps: np.ndarray
    per_word: bool


class _Real(NamedTuple):
    """A real-valued block's place in the list of blocks, its weights, and the slot of each part of its window."""

    place: int
    weights: np.ndarray
    slots: np.ndarray


class _Plan(NamedTuple):
    """How a list of blocks is summed. It depends on their names alone, so it is made once."""

    categorical: list[_Categorical]
    real: list[_Real]
    slot_count: int
    """How many different slots the windows of the per-word blocks have."""
    word_taps: np.ndarray


def _aligned_zeros(rows: int, width: int) -> np.ndarray:
    """A matrix that starts on a cache line, so that no row touches more lines than it must."""
    spare = np.zeros(rows * width + _CACHE_LINE // 4, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // 4
    return spare[start : start + rows * width].reshape(rows, width)


def _keep_freed_memory() -> None:
    """Have the allocator reuse each batch's large arrays, which spares a fifth of the time on page faults.

    glibc returns a large block to the system when it is freed, until it has seen one of up to 32 MB freed: see
    M_MMAP_THRESHOLD in mallopt(3). This block is never touched, so it costs nothing.
    """
    np.empty(31 << 20, np.uint8)


class Scorer:
    """The weights of some models that have the same labels."""

    def __init__(self, models: "Sequence[LinearModel]") -> None:
        _keep_freed_memory()
        self._label_count = len(models[0].labels)
        self._width = padded(max(self._label_count - 1, 1))
        self._standardisers = {name: each for model in models for name, each in model.standardisers.items()}
        self._plans: dict[tuple[str, ...], _Plan] = {}

        real_sizes = {name: size for model in models for name, size in model.real_sizes.items()}
        real_rows = dict(zip(real_sizes, np.cumsum([1, *real_sizes.values()]).tolist(), strict=False))
        self._table = sums.empty_table(sum(len(model.rows.keys) for model in models))
        sizes, free_row = [model.row_counts for model in models], 1 + sum(real_sizes.values())
        new_rows = [np.empty(len(each), np.int64) for each in sizes]
        for model, counts, rows in zip(models, sizes, new_rows, strict=True):
            free_row = sums.assign_rows(self._table, model.rows.keys, counts, free_row, rows)

        self._weights = _aligned_zeros(free_row, self._width * len(models))
        for number, (model, counts, rows) in enumerate(zip(models, sizes, new_rows, strict=True)):
            names = list(model.real_rows)
            old = np.append(model.rows.values, [model.real_rows[name] for name in names]).astype(np.int64)
            new = np.append(rows, [real_rows[name] for name in names]).astype(np.int64)
            counts = np.append(counts, [real_sizes[name] for name in names]).astype(np.int64)
            sums.copy_relative(model.weights, self._label_count, old, new, counts, number * self._width, self._weights)
        self._real_weights = {name: self._weights[row : row + real_sizes[name]] for name, row in real_rows.items()}

    def _categorical_plans(self, blocks: Sequence[Block], slots: list[Slot], per_word: bool) -> list[_Categorical]:
        """A tap is the target's distance from the row of the word or token, and the number of the weight's slot."""
        places = [place for place, block in enumerate(blocks) if not block.real and block.per_word == per_word]
        plans = []
        for start in range(0, len(places), sums.BLOCKS_AT_ONCE):
            some = places[start : start + sums.BLOCKS_AT_ONCE]
            windows = [blocks[place].window for place in some]
            if per_word:
                each = [[(slots.index(slot) + 1, number) for number, slot in enumerate(window)] for window in windows]
            else:
                each = [[(-offset, number) for offset, number in taps(window).tolist()] for window in windows]
            salts = np.array([name_key(blocks[place].name) for place in some], np.uint64)
            bounds, all_taps = np.cumsum([0, *map(len, each)]), np.array([tap for own in each for tap in own])
            padding = (_NO_BLOCK,) * (sums.BLOCKS_AT_ONCE - len(some))
            plans.append(_Categorical(some, padding, salts, bounds, all_taps, per_word))
        return plans

    def _plan(self, blocks: Sequence[Block]) -> _Plan:
        slots = list(dict.fromkeys(slot for block in blocks if block.per_word for slot in block.window))
        real = []
        for place, block in enumerate(blocks):
            # A real-valued feature has no weights if it is newer than the model, or was all zeros in training.
            if block.real and block.name in self._real_weights:
                own_slots = np.array([slots.index(slot) + 1 for slot in block.window]) if block.per_word else _OWN_ROW
                real.append(_Real(place, self._real_weights[block.name], own_slots))
        categorical = [*self._categorical_plans(blocks, slots, True), *self._categorical_plans(blocks, slots, False)]
        return _Plan(categorical, real, len(slots), taps(tuple(slots)))

    def _real_values(self, block: Block, batch: Batch) -> np.ndarray:
        if block.dense:
            block = block.with_values(self._standardisers[block.name](block.values))
        return block.values if block.per_word or block.window == HERE else block.through_window(batch)

    def totals(self, batch: Batch, blocks: Sequence[Block], totals: np.ndarray | None = None) -> np.ndarray:
        """A row for each token, with every model's sums of the weights of its features, added to `totals` if given."""
        names = tuple([block.name for block in blocks])
        if (plan := self._plans.get(names)) is None:
            plan = self._plans[names] = self._plan(blocks)
        weights, width = self._weights, self._weights.shape[1]
        totals = np.zeros((len(batch), width), np.float32) if totals is None else totals
        # Row 0 stands for all that lies beyond the sentence.
        by_word = np.zeros((len(batch.words) * plan.slot_count + 1, width), np.float32)
        for places, padding, salts, bounds, own_taps, per_word in plan.categorical:
            values = tuple([blocks[place].values for place in places]) + padding
            target = (_NO_EDGES, plan.slot_count, by_word) if per_word else (batch.edges, 1, totals)
            sums.add_categorical(values, salts, bounds, own_taps, self._table, weights, *target)
        for place, own_weights, slots in plan.real:
            block = blocks[place]
            if len(own_weights) != block.values.shape[1] * len(block.window):
                raise KnowtagError(f"the feature {block.name} has another number of columns than it had in training")
            stride, matrix = (plan.slot_count, by_word) if block.per_word else (1, totals)
            sums.add_real(self._real_values(block, batch), own_weights, slots, stride, matrix)
        if plan.slot_count:
            sums.add_words(batch.codes, by_word, plan.word_taps, batch.edges, totals)
        return totals

    def scores(self, totals: np.ndarray, model: int = 0) -> np.ndarray:
        """One model's label scores, as the lattice takes them. The first label's score is 0."""
        return sums.label_scores(totals, model * self._width, self._width, padded(self._label_count))
