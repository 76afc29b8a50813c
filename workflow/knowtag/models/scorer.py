"""Summing the weights of a text's features, for one linear model or for several at once.

Tagging spends most of its time here, waiting for memory, so the weights are laid out for it:

- Models that read the same features, as the two rounds do, have their weights side by side and share each look-up.
- Only the differences between labels matter, so every weight is kept relative to the first label's. That makes the 17
  labels of four types fit into one cache line.
- All that depends on the word alone is summed once for each distinct word, and a `WordCache` keeps those sums.
- The text is worked through a tile at a time, so that the sums stay in the processor's cache.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from knowtag.compiled.hashing import name_key
from knowtag.compiled.simd import LINE, padded
from knowtag.errors import KnowtagError
from knowtag.io.groups import in_groups
from knowtag.models import sums
from knowtag.models.blocks import Block, Window, taps
from knowtag.text.batch import Batch, longest

if TYPE_CHECKING:
    from knowtag.models.linear import LinearModel

_NO_BLOCK = np.zeros((0, 0), np.uint64)
_NO_EDGES = np.zeros((0, 2), np.int64)
_FEW_ROWS = 1000
"""Fewer rows than this are not worth the time that it takes to align them."""
_OWN_ROW = np.zeros(1, np.int64)


class _Categorical(NamedTuple):
    """Some categorical blocks that one call sums: their places in the list of blocks, and what `sums` needs of them."""

    places: list[int]
    padding: tuple[np.ndarray, ...]
    salts: np.ndarray
    tap_bounds: np.ndarray
    taps: np.ndarray
    most_columns: int


class _Real(NamedTuple):
    """A real-valued block's place in the list of blocks, its weights, and the slot of each part of its window."""

    place: int
    weights: np.ndarray
    slots: np.ndarray


class Part(NamedTuple):
    """How some blocks are summed whose rows stand for the same units: tokens, words, or the rows of one `codes`.

    Units that tokens share have `slot_count` sums each, one for every slot of any window, and tokens see those
    through `taps`. `first` is the place of one of the blocks.
    """

    categorical: list[_Categorical]
    real: list[_Real]
    first: int
    slot_count: int
    taps: np.ndarray


def aligned_rows(rows: int, width: int, make: Callable[..., np.ndarray] = np.empty) -> np.ndarray:
    """A matrix that starts on a cache line, so that no row touches more lines than it must."""
    if rows < _FEW_ROWS:
        return make((rows, width), np.float32)
    spare = make(rows * width + LINE, np.float32)
    start = -spare.ctypes.data // spare.itemsize % LINE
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
        self._width = padded(max(self._label_count - 1, 1), LINE)
        self._scores_width = padded(self._label_count)
        self._standardisers = {name: each for model in models for name, each in model.standardisers.items()}
        self._plans: dict[tuple[tuple[str, int, bool], ...], list[Part]] = {}

        real_sizes = {name: size for model in models for name, size in model.real_sizes.items()}
        real_rows = dict(zip(real_sizes, np.cumsum([1, *real_sizes.values()]).tolist(), strict=False))
        self._table = sums.empty_row_table(sum(len(model.rows.keys) for model in models))
        sizes, free_row = [model.row_counts for model in models], 1 + sum(real_sizes.values())
        new_rows = [np.empty(len(each), np.int64) for each in sizes]
        for model, counts, rows in zip(models, sizes, new_rows, strict=True):
            free_row = sums.assign_rows(self._table, model.rows.keys, counts, free_row, rows)

        self.width = self._width * len(models)
        self._weights = aligned_rows(free_row, self.width, np.zeros)
        for number, (model, counts, rows) in enumerate(zip(models, sizes, new_rows, strict=True)):
            names = list(model.real_rows)
            old = np.append(model.rows.values, [model.real_rows[name] for name in names]).astype(np.int64)
            new = np.append(rows, [real_rows[name] for name in names]).astype(np.int64)
            counts = np.append(counts, [real_sizes[name] for name in names]).astype(np.int64)
            sums.copy_relative(
                model.weights, self._label_count, old, new, counts, self.column_of(number), self._weights
            )
        self._real_weights = {name: self._weights[row : row + real_sizes[name]] for name, row in real_rows.items()}

    def part(self, blocks: Sequence[Block], places: list[int], is_shared: bool) -> Part:
        """Work out how to sum the blocks at these places, which have the same units."""
        slots = list(dict.fromkeys(slot for place in places for slot in blocks[place].window)) if is_shared else []

        def block_taps(window: Window) -> list[tuple[int, int]]:
            """A tap is the target's distance from the first row of its unit, and the number of the weight's slot."""
            if is_shared:
                return [(slots.index(slot), number) for number, slot in enumerate(window)]
            return [(-offset, number) for offset, number in taps(window).tolist()]

        categorical, real = [], []
        for some in in_groups((place for place in places if not blocks[place].real), sums.BLOCKS_AT_ONCE):
            salts = np.array([name_key(blocks[place].name) for place in some], np.uint64)
            each = [block_taps(blocks[place].window) for place in some]
            bounds, all_taps = np.cumsum([0, *map(len, each)]), np.array([tap for own in each for tap in own])
            most_columns = max(blocks[place].values.shape[1] for place in some)
            padding = (_NO_BLOCK,) * (sums.BLOCKS_AT_ONCE - len(some))
            categorical.append(_Categorical(some, padding, salts, bounds, all_taps, most_columns))
        for place in places:
            # A real-valued feature has no weights if it is newer than the model, or was all zeros in training.
            if (block := blocks[place]).real and block.name in self._real_weights:
                own_slots = np.array(list(map(slots.index, block.window))) if is_shared else _OWN_ROW
                real.append(_Real(place, self._real_weights[block.name], own_slots))
        return Part(categorical, real, min(places, default=0), len(slots), taps(tuple(slots)))

    def _plan(self, blocks: Sequence[Block]) -> list[Part]:
        """Blocks of the same names and forms are always summed in the same way, so their parts are kept."""
        names = tuple([(block.name, block.values.shape[1], block.codes is None) for block in blocks])
        if (parts := self._plans.get(names)) is None:
            by_units = defaultdict(list)
            for place, block in enumerate(blocks):
                by_units[block.per_word or block.codes is not None, id(block.codes)].append(place)
            parts = [self.part(blocks, places, is_shared) for (is_shared, _), places in by_units.items()]
            self._plans[names] = parts
        return parts

    def _add_part(self, part: Part, blocks: Sequence[Block], batch: Batch | None, matrix: np.ndarray) -> None:
        """Add the weights of a part's blocks to the rows of their units. Without a batch, no window is followed."""
        edges, tile = (_NO_EDGES, sums.TILE) if batch is None else (batch.edges, sums.TILE + longest(batch.sentences))
        stride = part.slot_count or 1
        for places, padding, salts, bounds, own_taps, most_columns in part.categorical:
            values = tuple([blocks[place].values for place in places])
            listed = np.empty((2, tile * most_columns + 1), np.uint64)
            sums.add_categorical(
                values + padding, salts, bounds, own_taps, self._table, self._weights, listed, edges, stride, matrix
            )
        for place, weights, slots in part.real:
            block = blocks[place]
            if len(weights) != block.values.shape[1] * len(block.window):
                raise KnowtagError(f"the feature {block.name} has another number of columns than it had in training")
            if block.dense:
                block = block.with_values(self._standardisers[block.name](block.values))
            seen = block.values if batch is None else block.through_window(batch)
            sums.add_real(seen, weights, slots, stride, matrix)

    def fill_unit_sums(self, part: Part, blocks: Sequence[Block], by_unit: np.ndarray) -> None:
        """Fill a row for each shared unit with the sums of its weights in each slot, side by side."""
        by_unit.view(np.uint8).fill(0)  # NumPy clears bytes faster than floats.
        self._add_part(part, blocks, None, by_unit.reshape(-1, self.width))

    def add(self, totals: np.ndarray, blocks: Sequence[Block], batch: Batch | None = None) -> np.ndarray:
        """Add the weights of these blocks to the totals, in place.

        Without the batch, the blocks must be plain, and they and the totals may have rows for any of the tokens.
        """
        for part in self._plan(blocks):
            if not part.slot_count:
                self._add_part(part, blocks, batch, totals)
                continue
            assert batch is not None
            block = blocks[part.first]
            by_unit = self.empty_rows(len(block.values) + 1, part.slot_count)
            by_unit[0] = 0
            self.fill_unit_sums(part, blocks, by_unit[1:])
            rows = (batch.codes if block.codes is None else block.codes) + 1
            sums.add_windows(rows, by_unit, part.taps, batch.edges, False, totals)
        return totals

    def empty_rows(self, count: int, slots: int = 1) -> np.ndarray:
        return aligned_rows(count, slots * self.width)

    def totals(self, batch: Batch, blocks: Sequence[Block]) -> np.ndarray:
        """A row for each token, with every model's sums of the weights of its features."""
        return self.add(aligned_rows(len(batch), self.width, np.zeros), blocks, batch)

    def column_of(self, model: int) -> int:
        """Where a model's sums start in a row of totals."""
        return model * self._width

    def scores(self, totals: np.ndarray, model: int = 0) -> np.ndarray:
        """One model's label scores, as the lattice takes them. The first label's score is 0."""
        scores = np.empty((len(totals) + 1, self._scores_width), np.float32)
        sums.fill_label_scores(totals, self.column_of(model), self._width, scores)
        return scores[:-1]
