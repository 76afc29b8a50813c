"""Looking up millions of titles in little memory."""

from collections.abc import Iterable

import numpy as np
import polars as pl


class TitleMap:
    """A map from strings to strings that keeps only a 64-bit hash of each key. The first of equal keys counts."""

    def __init__(self, frames: Iterable[pl.DataFrame], key: str, value: str) -> None:
        empty = pl.DataFrame(schema={key: pl.UInt64, value: pl.String})
        table = pl.concat([empty, *(frame.select(pl.col(key).hash(), value) for frame in frames)])
        self.keys, firsts = np.unique(table[key].to_numpy(), return_index=True)
        self.values = table[value].rechunk().gather(firsts)

    def __call__(self, keys: pl.Series) -> pl.Series:
        """Each key's value, or null."""
        if not len(self.keys):
            return keys.clear(len(keys))
        hashes = keys.hash().to_numpy()
        places = np.minimum(np.searchsorted(self.keys, hashes), len(self.keys) - 1)
        found = pl.Series(self.keys[places] == hashes) & keys.is_not_null()
        return self.values.gather(pl.select(pl.when(found).then(pl.Series(places))).to_series())
