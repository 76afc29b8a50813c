import json
import math
import os
from pathlib import Path

from knowtag.config.knowledge import MediaWiki
from knowtag.io.files import atomic
from knowtag.knowledge.formats import MERGES, format_of, merges_of
from knowtag.knowledge.variants import FOLDER_PATTERN, Variant, base_language

KNOWLEDGE = f"{RESULTS}/knowledge/{{language}}"
KNOWLEDGE_PARTS = f"{RESULTS}/knowledge-parts"
PIECE_BYTES = 500_000_000


def knowledge_source(wildcards):
    if wildcards.source not in CONFIG.knowledge:
        raise refusal(f"There is no source {wildcards.source!r} under `knowledge`.")
    return CONFIG.knowledge[wildcards.source]


def reader_stage(function):
    """A `stage` that covers the source's reader, but is blind to edits where the job's inputs are dropped.

    Running such a job again would download its inputs again.
    """

    def of_source(wildcards):
        source, target = knowledge_source(wildcards), f"jobs.knowledge:{function}"
        downloads = not source.files or any(ref.source and "://" in CONFIG.sources[ref.source].url for ref in source.files)
        return f"{target}:kept" if CONFIG.drop_downloads and downloads else stage(target, format_of(source))

    return of_source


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


def source_needs(resource):
    """The memory or the run time that a source's format asks for."""

    def of_source(wildcards, attempt):
        record = format_of(knowledge_source(wildcards))
        return needs(record.mem_mb, record.minutes)[resource](wildcards, attempt)

    return of_source


def source_languages(wildcards):
    """The languages whose rows are kept, for a source that holds several."""
    source = knowledge_source(wildcards)
    wanted = [source.language] if source.language else LANGUAGES
    return sorted(set(map(base_language, wanted))) if format_of(source).multilingual else []


def file_origin(source, ref):
    """What sources.json says about a file."""
    listed = CONFIG.sources.get(ref.source)
    place = {"url": listed.url} if listed else {"path": ref.path}
    member = {"member": ref.member} if ref.member else {}
    return place | member | {"licence": source.licence or (listed.licence if listed else "unstated")}


def source_origins(wildcards):
    source = knowledge_source(wildcards)
    return [file_origin(source, ref) for ref in source.inputs]


def export_details(name):
    """Who is asking Wikimedia for an export, and what to do if it is gone or the server stays busy."""
    key = f"knowledge.{name}.export"
    newest = "remove it" if CONFIG.knowledge[name].export.date else f"delete {KNOWLEDGE_PARTS}/{name}"
    return {
        "contact": CONFIG.contact,
        "hint": f"Old exports are removed: set `{key}.date` to a month that the server has, or {newest} to take the newest.",
        "remedy": f"set `{key}.server` to one of the sites on https://dumps.wikimedia.org/mirrors.html",
    }


def newest_export_arguments(wildcards, output):
    """Untracked, like `download_arguments`, so that the date stands once it has been found."""
    address = knowledge_source(wildcards).export.address
    return download_command("find_newest", Request(address, mirror=CONFIG.mirror, **export_details(wildcards.source)))


def export_checksums(wildcards):
    export = knowledge_source(wildcards).export
    if export.date:
        url = f"{export.folder(export.date)}/SHA256SUMS"
        return {"checksums": url_file(url, **export_details(wildcards.source)), "found": []}
    newest = f"{KNOWLEDGE_PARTS}/{wildcards.source}/newest-{export.wiki}"
    return {"checksums": f"{newest}/SHA256SUMS", "found": [f"{newest}/date.txt"]}


def wiki_files(name):
    """Each file of a wiki, as its path, its origin and the number of jobs that share it."""
    source = CONFIG.knowledge[name]
    if source.files:
        return [(source_file(ref), file_origin(source, ref), source.pieces or default_pieces(ref)) for ref in source.files]
    listing = json.loads(Path(checkpoints.list_export.get(source=name).output.listing).read_bytes())
    licence, folder = source.licence or "CC BY-SA 4.0", source.export.folder(listing["date"])
    return [
        (
            url_file(f"{folder}/{file}", sha256, any_server=True, **export_details(name)),
            {"url": f"{folder}/{file}", "licence": licence},
            source.pieces or 1,
        )
        for file, sha256 in listing["files"].items()
    ]


def default_pieces(ref):
    """A download's size is not known in time, so only the user's own files are cut unasked."""
    path = Path(ref.path or "").expanduser()
    return max(math.ceil(path.stat().st_size / PIECE_BYTES), 1) if path.is_file() else 1


def wiki_file(wildcards):
    return wiki_files(wildcards.source)[int(wildcards.number)]


def wiki_settings(wildcards):
    """With the job's one file in place of the export, so that writing down the date that was found reads nothing again."""
    return knowledge_source(wildcards).for_reading(exclude={"export"}) | {"files": [str(wiki_file(wildcards)[0])]}


def parts_of(name):
    if not isinstance(CONFIG.knowledge[name], MediaWiki):
        return [f"{KNOWLEDGE_PARTS}/{name}/all"]
    return [
        f"{KNOWLEDGE_PARTS}/{name}/{number}-{piece}"
        for number, (_, _, pieces) in enumerate(wiki_files(name))
        for piece in range(pieces)
    ]


def knowledge_sources(language, step=None):
    """The sources behind a knowledge folder such as `en` or `en@without+yago`: all, or those of one step of the merge."""
    with refusing():
        sources = Variant.parse(language).sources(CONFIG.knowledge)
    return {name: source for name, source in sources.items() if not step or step in merges_of(format_of(source).fills)}


def knowledge_parts(step=None):
    """An input function for the parts of those sources."""
    return lambda wildcards: [part for name in knowledge_sources(wildcards.language, step) for part in parts_of(name)]


def merged_tables(step):
    """The types of titles go into `anchors`, and are no table of their own."""
    return [f"{KNOWLEDGE}/{table}.parquet" for table in MERGES[step] if table != "titles"]
