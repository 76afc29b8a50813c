"""The jobs of knowledge.smk: reading each source, and merging a language's sources into its tables."""

from pathlib import Path
from typing import Any

from knowtag.config.knowledge import KnowledgeSource, MediaWiki
from knowtag.io.files import write_json
from knowtag.knowledge.formats import InputFile, Source
from knowtag.knowledge.parts import Parts, write_part
from knowtag.knowledge.variants import Variant


def read_source(
    source: str,
    files: list[Path],
    part: Path,
    settings: KnowledgeSource,
    origins: list[dict[str, Any]],
    languages: tuple[str, ...],
) -> None:
    inputs = [InputFile(path, origin.get("member")) for path, origin in zip(files, origins, strict=True)]
    write_part(Source(source, settings, inputs, languages, part.parent), part, origins)


def list_export(checksums: Path, listing: Path, date: str | None, found: list[Path]) -> None:
    """`found` is the file with the date of the newest export, where the settings give no `date`."""
    from knowtag.knowledge.readers.checksums import read_checksums

    write_json({"date": date or found[0].read_text().strip(), "files": read_checksums(checksums)}, listing)


def read_wiki(
    source: str,
    file: Path,
    part: Path,
    settings: MediaWiki,
    origin: dict[str, Any],
    piece: int,
    pieces: int,
    parts: int,
) -> None:
    """Read one of the `pieces` of a file, which is one of the source's `parts`."""
    from knowtag.knowledge.readers.mediawiki import read_export

    wiki = Source(source, settings, [InputFile(file, origin.get("member"))])
    # The first piece speaks for the file, so that it is hashed once.
    origins = [origin] if piece == 0 else []
    write_part(wiki, part, origins, read_export(*wiki.files[0], settings, piece, pieces, 1 / parts))


def _parts(folders: list[Path], language: str) -> Parts:
    variant = Variant.parse(language)
    return Parts(folders, variant.language, variant.share, variant.seed)


def merge_names(parts: list[Path], language: str, names: Path) -> None:
    from knowtag.knowledge import merge

    merge.merge_names(_parts(parts, language), names.parent)


def merge_text(parts: list[Path], language: str, tables: list[Path]) -> None:
    from knowtag.knowledge import merge

    merge.merge_text(_parts(parts, language), tables[0].parent)


def merge_words(parts: list[Path], language: str, tables: list[Path]) -> None:
    from knowtag.knowledge import merge

    merge.merge_words(_parts(parts, language), tables[0].parent)


def list_sources(parts: list[Path], language: str, sources: Path) -> None:
    write_json(_parts(parts, language).records(), sources)
