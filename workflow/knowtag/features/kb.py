"""KB: typed names and Wikipedia's links."""

from pathlib import Path

import numpy as np

from knowtag import store
from knowtag.knowledge.gazetteer import Gazetteer
from knowtag.knowledge.word_table import LEVELS, WordTable
from knowtag.models.blocks import HERE, Block, around
from knowtag.phrases import PhraseTable, capped, cover
from knowtag.text.batch import Batch
from knowtag.text.hashing import pair


class Features:
    def __init__(self, index: Path) -> None:
        meta, arrays = store.read(index, "KB index")
        self.types = meta["types"]
        self.gazetteer = Gazetteer(PhraseTable(arrays["gazetteer"]), meta["lists"])
        self.tables = {n[:-5]: WordTable.stored(arrays, n[:-5]) for n in arrays if n.endswith(".keys")}

    def __call__(self, batch: Batch) -> list[Block]:
        words, g = batch.words, self.gazetteer
        matches, lists, exact = g.find(batch)
        capital = batch.cases[matches.starts] > 1
        value = 2 * exact + capital
        out = [
            Block(
                "gazetteers.lists",
                capped(cover(matches.starts, matches.ends, lists, value, len(batch), len(g.lists)), 1),
            ),
        ]
        by_type = capped(cover(matches.starts, matches.ends, g.type_of_list[lists], value, len(batch), len(g.types)), 3)
        out.append(Block("gazetteers.types", by_type))
        out.append(Block("gazetteers.near", by_type, ((-1, -1), (1, 1))))
        both = np.zeros(len(batch), np.uint64)
        for column in by_type.T:
            both = pair(both, column)
        out.append(Block("gazetteers.all", both))
        case = words.cases.astype(np.int64)
        for name, table in self.tables.items():
            rows = table.get(words.keys if name.endswith("exact") else words.folded)
            p, n = rows[:, :-1], np.minimum(rows[:, -1].astype(np.int64), 9)
            feature = {"links": "link_probability", "types": "type_probability", "positions": "type_position"}[
                name.split(".")[0]
            ]
            top = p.argmax(1)
            level = p.max(1).astype(np.int64)
            code = (
                ((top * 32 + level // (2 if feature == "link_probability" else 5)) * 16 + (n + 1) // 2) * 8 + case + 1
            )
            out.append(Block(f"{feature}.{name}.cat", code, around(1), per_word=True))
            if feature != "link_probability":
                weight = (n / (n + 1.0) / LEVELS).astype(np.float32)
                if not name.endswith("exact"):
                    weight *= case > 1
                out.append(Block(f"{feature}.{name}.real", p * weight[:, None], HERE, per_word=True))
                out.append(Block(f"{feature}.{name}.realnear", p * weight[:, None], ((-1, -1), (1, 1)), per_word=True))
        return out
