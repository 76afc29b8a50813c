import json
import math
import os
from pathlib import Path

from knowtag.io.files import atomic

KNOWLEDGE = f"{RESULTS}/knowledge/{{language}}"
KNOWLEDGE_PARTS = f"{RESULTS}/knowledge-parts"
PIECE_BYTES = 500_000_000
READERS = {"name-list": "name_list", "typed-text": "typed_text", "clusters": "clusters", "yago": "yago"}


def knowledge_source(wildcards):
    if wildcards.source not in CONFIG.knowledge:
        raise refusal(f"There is no source {wildcards.source!r} under `knowledge`.")
    return CONFIG.knowledge[wildcards.source]


def reader_stage(target, source):
    """`stage`, but blind to edits where the job's inputs are dropped: running it again would download them again."""
    downloads = not source.files or any(ref.source and "://" in CONFIG.sources[ref.source].url for ref in source.files)
    return f"{target}:kept" if CONFIG.drop_downloads and downloads else stage(target)


def reader_script():
    """Snakemake also runs a job again if its script's file is newer, so such jobs get a copy with the earliest date."""
    if not CONFIG.drop_downloads:
        return STAGE
    copy, code = Path(".snakemake/knowtag/stage.py").absolute(), Path(STAGE).read_bytes()
    if not copy.exists() or copy.read_bytes() != code:
        with atomic(copy) as scratch:
            scratch.write_bytes(code)
            os.utime(scratch, (0, 0))
    return str(copy)


def source_settings(wildcards):
    """Only what the user has set, so that a new key in the schema is no change either."""
    return knowledge_source(wildcards).model_dump(exclude_defaults=True)


def source_stage(wildcards):
    source = knowledge_source(wildcards)
    return reader_stage(f"knowledge.readers.{READERS[source.format]}:read", source)


def source_refs(source):
    """All of a source's files. YAGO's schema comes last."""
    return [*source.files, *filter(None, [getattr(source, "schema_file", None)])]


def file_record(source, ref):
    """What sources.json says about a file."""
    listed = CONFIG.sources.get(ref.source)
    place = {"url": listed.url} if listed else {"path": ref.path}
    member = {"member": ref.member} if ref.member else {}
    return place | member | {"licence": source.licence or (listed.licence if listed else "unstated")}


def source_record(wildcards):
    source = knowledge_source(wildcards)
    files = [file_record(source, ref) for ref in source_refs(source)]
    return {"name": wildcards.source, "format": source.format, "files": files}


def export_file(name, file, sha256=None):
    hint = f"Old exports are removed: set `knowledge.{name}.export.date` to a month that the server has."
    return url_file(f"{CONFIG.knowledge[name].export.folder}/{file}", sha256, hint)


def wiki_files(name):
    """Each file of a wiki, as its path, its record and the number of jobs that share it."""
    source = CONFIG.knowledge[name]
    if source.files:
        return [(source_file(ref), file_record(source, ref), source.pieces or default_pieces(ref)) for ref in source.files]
    listing = json.loads(Path(checkpoints.list_export.get(source=name).output.listing).read_bytes())
    licence = source.licence or "CC BY-SA 4.0"
    return [
        (export_file(name, file, sha256), {"url": f"{source.export.folder}/{file}", "licence": licence}, source.pieces or 1)
        for file, sha256 in listing.items()
    ]


def default_pieces(ref):
    """A download's size is not known in time, so only the user's own files are cut unasked."""
    size = Path(ref.path).stat().st_size if ref.path and Path(ref.path).is_file() else 0
    return max(math.ceil(size / PIECE_BYTES), 1)


def wiki_file(wildcards):
    return wiki_files(wildcards.source)[int(wildcards.number)]


def wiki_record(wildcards):
    return {"name": wildcards.source, "format": "mediawiki", "files": [wiki_file(wildcards)[1]]}


def parts_of(name):
    if CONFIG.knowledge[name].format != "mediawiki":
        return [f"{KNOWLEDGE_PARTS}/{name}/all"]
    return [
        f"{KNOWLEDGE_PARTS}/{name}/{number}-{piece}"
        for number, (_, _, pieces) in enumerate(wiki_files(name))
        for piece in range(pieces)
    ]


def knowledge_parts(*formats):
    """An input function for the parts of a language's sources in these formats, or in any."""

    def parts(wildcards):
        sources = {
            name: source
            for name, source in CONFIG.knowledge.items()
            if source.language in (None, wildcards.language) and source.format in (formats or [source.format])
        }
        return [part for name in sources for part in parts_of(name)]

    return parts


def yago_languages(wildcards):
    """The languages whose names are kept."""
    source = knowledge_source(wildcards)
    return [] if source.format != "yago" else [source.language] if source.language else LANGUAGES


def source_needs(resource):
    """YAGO is the only large source that one job reads."""
    small, large = needs(1500, 20)[resource], needs(4000, 180)[resource]
    return lambda wildcards, attempt: (large if knowledge_source(wildcards).format == "yago" else small)(wildcards, attempt)
