"""The one exception that users are meant to see."""

from pathlib import Path


class KnowtagError(ValueError):
    """Bad input or configuration. The message says what was found, where, and what to do."""

    @classmethod
    def at(cls, file: Path | str, line: int, cause: str) -> "KnowtagError":
        return cls(f"{file}, line {line}: {cause}")
