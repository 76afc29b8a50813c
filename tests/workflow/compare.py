"""Whether two runs gave the same results: `python -m tests.workflow.compare DIRECTORY DIRECTORY`."""

import csv
import re
import sys
from pathlib import Path

TIMES = re.compile("second|^(us|ms)_per_")


def tables(directory):
    """The cells of each table of a run of the sample, without the columns that hold times."""
    found = {}
    for path in sorted(Path(directory, "results/sample/tables").glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t")
            found[path.name] = [{key: cell for key, cell in row.items() if not TIMES.search(key)} for row in rows]
    return found


if __name__ == "__main__":
    first, second = map(tables, sys.argv[1:])
    different = [name for name in first | second if first.get(name) != second.get(name)]
    if different or not first:
        sys.exit(f"The tables differ: {', '.join(different)}" if different else "There are no tables.")
    print(f"{len(first)} tables are the same in both runs, times aside.")
