"""Users' files of examples: a table with a header, or JSON."""

from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.delimited import find_header, read_table
from knowtag.io.files import describe
from knowtag.io.lines import Line, numbered_lines
from knowtag.io.records import Record, read_records
from knowtag.senses.examples import Example

_FIELDS = ("word", "text", "sense", "start", "end")
_HEAD_LINES = 10


def with_head(lines: Iterable[Line]) -> tuple[list[Line], Iterator[Line]]:
    """Return the first lines, from the first that is not blank, and all the lines from there on."""
    rest = dropwhile(lambda line: not line[1].strip(), lines)
    head = list(islice(rest, _HEAD_LINES))
    return head, chain(head, rest)


def is_json(head: list[Line]) -> bool:
    return "".join("".join(text.split()) for _, text in head).startswith(("{", "[{"))


def header_line(head: list[Line]) -> int | None:
    """Return the number of the line that heads a table of examples, if one of these does."""
    return find_header(head, {"word", "text"})


def _rows(head: list[Line], lines: Iterator[Line], name: str, needed: list[str]) -> Iterator[Record]:
    first = header_line(head) or head[0][0]
    (line, headings), rows = read_table(dropwhile(lambda line: line[0] < first, lines), name, padded=None)
    names = list(map(str.lower, headings))
    if any(names.count(key) > 1 for key in _FIELDS) or set(needed) - set(names):
        cause = f"expected a JSON object, or a tab-separated header that names once each: {', '.join(needed)}"
        raise KnowtagError.at(name, line, cause)
    return ((number, dict(zip(names, cells, strict=True))) for number, cells in rows)


def parse_examples(lines: Iterable[Line], name: str, tagged: bool) -> Iterator[Example]:
    """Yield the examples in the lines of the named file. The first lines tell a table from JSON."""
    head, lines = with_head(lines)
    if not head:
        return
    needed = ["word", "sense", "text"] if tagged else ["word", "text"]
    for number, record in read_records(lines, name) if is_json(head) else _rows(head, lines, name, needed):
        try:
            yield Example.of({key.strip().lower(): value for key, value in record.items()}, tagged)
        except KnowtagError as error:
            raise KnowtagError.at(name, number, str(error)) from None


def read_examples(path: Path, member: str | None = None, encoding: str = "utf-8") -> list[Example]:
    """Read a file of sense-tagged examples."""
    name = describe(path, member)
    examples = list(parse_examples(numbered_lines(path, member, encoding), name, tagged=True))
    if not examples:
        raise KnowtagError(f"{name}: there are no examples")
    return examples
