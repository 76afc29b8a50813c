"""What the reader of a corpus format is given."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TYPE_CHECKING

from knowtag.config.corpora import Layout
from knowtag.corpora.summary import counted
from knowtag.errors import KnowtagError
from knowtag.io.lines import Lines

if TYPE_CHECKING:
    from knowtag.text.splitter import Splitter


@dataclass
class Source:
    """A corpus that is being read, and the reader's notes on it."""

    name: str
    """How messages name the corpus."""
    layout: Layout
    tagged: bool = True
    """False if the caller needs the tokens alone, so that a corpus without tags must be accepted."""
    path: Path | None = None
    member: str | None = None
    """The file to read, if `path` is a zip archive and one is named."""
    stream: IO[bytes] | None = None
    """The file's bytes, unpacked. A folder has none, and nor has a corpus that is already in memory."""
    splitter: "Splitter | None" = None
    """How to cut texts with character spans into tokens, if a model that will tag them has settled that."""
    predicted: bool = False
    """Whether the corpus is a tagger's output, whose own tags count for more than gold tags that stand beside them."""
    decisions: list[str] = field(default_factory=list)
    _counts: Counter[tuple[str, str]] = field(default_factory=Counter)

    def bytes(self) -> IO[bytes]:
        if self.stream is None:
            raise KnowtagError(f"{self.name} holds several files: name one of them")
        return self.stream

    def lines(self) -> Lines:
        """The file's lines. Iterate over them for pairs of a number and a text, or call `frames()`."""
        return Lines(self.bytes(), self.name, self.layout.encoding)

    def note(self, decision: str) -> None:
        """Record a sentence on how the corpus is read, for the description that the user is shown."""
        if decision not in self.decisions:
            self.decisions.append(decision)

    def count(self, noun: str, fate: str, number: int = 1) -> None:
        """Record that some of the corpus was left out or changed, as in `count("blank token", "left out", 3)`."""
        if number:
            self._counts[noun, fate] += number

    @property
    def losses(self) -> list[str]:
        """A sentence for each kind of thing that was counted."""
        return [f"{counted(number, noun)} {fate}." for (noun, fate), number in self._counts.items()]
