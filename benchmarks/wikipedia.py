"""Reading Wikipedia and YAGO: speed beside bzip2 and wikiextractor, growth with size, and peak memory.

Each measurement is a fresh process on one core, start-up included.
"""

import bz2
import re
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.process import run
from benchmarks.texts import source_path
from knowtag.config.knowledge import YAGO_TYPES
from knowtag.io import parquet
from knowtag.knowledge.readers.wiki_pieces import read_piece
from knowtag.knowledge.readers.wiki_xml import ExportParser

_COPY = "\x02"  # Stands for the letters by which each copy of the pages differs.
_BZIP2 = """
import bz2, sys
with bz2.open(sys.argv[1]) as file:
    while file.read(1 << 20): pass
"""
_WIKIPEDIA = """
import sys
from pathlib import Path
from knowtag.config.knowledge import MediaWiki
from knowtag.jobs import knowledge as jobs
file, out = map(Path, sys.argv[1:3])
settings = MediaWiki(format="mediawiki", language="en", file=str(file), text_mb=sys.argv[3])
jobs.read_source("wiki", [file], out / "part", settings, [{}], ())
jobs.merge_text([out / "part"], "en", [out / "anchors.parquet"])
jobs.merge_words([out / "part"], "en", [out / "text.parquet"])
"""
_YAGO = """
import sys
from pathlib import Path
from knowtag.config.knowledge import Yago
from knowtag.jobs import knowledge as jobs
file, out = map(Path, sys.argv[1:])
jobs.read_source("yago", [file], out / "part", Yago(format="yago", file=str(file)), [{}], ("en",))
jobs.merge_names([out / "part"], "en", out / "names.parquet")
"""


def _as_current_export(xml: bytes) -> bytes:
    """Whole pages, with the `<ns>` and `<redirect>` of today's exports. Without them wikiextractor finds no article."""
    header, *pages = xml[: xml.rindex(b"</page>")].split(b"<page>")
    prefixes = {name: key for key, name in re.findall(rb'<namespace key="(\d+)">([^<]+)', header)}
    for number, page in enumerate(pages):
        prefix = re.search(rb"<title>([^<:]*):", page)
        added = b"\n    <ns>%s</ns>" % prefixes.get(prefix and prefix[1], b"0")
        added += b"\n    <redirect />" * bool(re.search(rb'"preserve">\s*#(?i:redirect)', page))
        pages[number] = page.replace(b"</title>", b"</title>" + added, 1)
    return b"<page>".join([header, *pages]) + b"</page>\n</mediawiki>\n"


def _escaped(column: str) -> pl.Expr:
    return pl.col(column).str.replace_many(["&", "<", ">", '"'], ["&amp;", "&lt;", "&gt;", "&quot;"])


def _pages_to_copy(xml: bytes) -> bytes:
    """The export's pages, with a mark in every title and in half of the rare words, so that vocabulary grows."""
    pages = pl.concat(ExportParser("enwik8").batches([xml]))
    word = pl.col("text")
    words = pages.select(word.str.split(" ")).with_row_index("page").explode("text")
    changes = (pl.len().over(word.hash()) <= 2) & (word.hash() % 2 == 0)
    marked = word.str.replace(r"^((?:\[\[)?[A-Za-z]{4})([A-Za-z]*(?:[^A-Za-z:]|$))", f"${{1}}{_COPY}${{2}}")
    texts = words.with_columns(pl.when(changes).then(marked).otherwise(word).alias("text"))
    texts = texts.group_by("page", maintain_order=True).agg(word.str.join(" "))
    layout = f"<page><title>{{}}{_COPY}</title><revision><text>{{}}</text></revision></page>\n"
    body = pl.format(layout, _escaped("title"), _escaped("text")).str.join("")
    return pages.with_columns(texts["text"]).select(body).item().encode()


def write_copies(xml: bytes, copies: int, path: Path) -> None:
    """An export `copies` times as large as `xml`: its own pages, then changed copies of its articles."""
    original = xml[: xml.rindex(b"</mediawiki>")]
    pages = _pages_to_copy(xml)
    with path.open("wb") as file:
        file.write(original)
        for copy in range(copies * 2):
            changed = pages.replace(_COPY.encode(), bytes([97 + copy // 26, 97 + copy % 26]))
            room = copies * len(original) - file.tell()
            file.write(changed[: changed.rfind(b"\n<page>", 0, room) + 1] if room < len(changed) else changed)
            if room < len(changed):
                break
        file.write(b"</mediawiki>\n")


def write_yago(names: int, path: Path) -> None:
    """Two English names for each entity, of Zipf-distributed words, among facts that are not used."""
    random = np.random.default_rng(0)
    tops = [name for _, classes in YAGO_TYPES for name in classes.split()]
    layout = (
        "yago:E{0}\trdf:type\tyago:C{1}\t.\n"
        'yago:E{0}\trdfs:label\t"{2} {3}"@en\t.\n'
        'yago:E{0}\tschema:alternateName\t"{3} {4}"@en\t.\n'
        'yago:E{0}\trdfs:label\t"{4} {2}"@fr\t.\n'
        'yago:E{0}\tschema:url\t"https://en.wikipedia.org/wiki/{2}_{3}_%28{0}%29"^^xsd:anyURI\t.\n'
        "yago:E{0}\towl:sameAs\twd:Q{0}\t."
    )
    with path.open("wb") as file:
        file.writelines(f"yago:C{n}\trdfs:subClassOf\t{tops[n % len(tops)]}\t.\n".encode() for n in range(1000))
        for start in range(0, names // 2, 500_000):
            count = min(500_000, names // 2 - start)
            words = ["W" + pl.Series(random.zipf(1.1, count) % 10**8).cast(pl.String) for _ in range(3)]
            columns = [pl.Series(np.arange(start, start + count)), pl.Series(random.zipf(1.5, count) % 1000), *words]
            facts = pl.select(pl.format(layout, *columns))
            facts.write_csv(file, include_header=False, quote_style="never")


def _rows(out: Path, *tables: str) -> dict:
    return {table: parquet.scan(out / f"{table}.parquet").select(pl.len()).collect().item() for table in tables}


def measure(
    mirror: Path | None, scratch: Path, megabytes: int = 100, copies: int = 10, names: int = 5_000_000
) -> list[dict]:
    """A row for each measurement. `ratio` is its time divided by that of the row named in `against`."""
    scratch.mkdir(parents=True, exist_ok=True)
    source = source_path("enwik8", mirror)
    xml = _as_current_export(b"".join(read_piece(source, None, 0, 1))[: megabytes * 10**6])
    plain, packed, large, facts = (scratch / name for name in ("wiki.xml", "wiki.xml.bz2", "large.xml", "yago.ttl"))
    rows: dict[str, dict] = {}

    def record(work: str, file: Path, measured: dict, against: str | None = None) -> None:
        ratio = round(measured["seconds"] / rows[against]["seconds"], 2) if against else None
        size = len(xml) if file == packed else file.stat().st_size
        rows[work] = {"work": work, "input_mb": round(size / 10**6), "ratio": ratio, "against": against} | measured

    def read_wikipedia(file: Path, text_mb: int = 0) -> dict:
        out = scratch / "tables"
        return run("-c", _WIKIPEDIA, file, out, text_mb) | _rows(out, "anchors", "tokens")

    plain.write_bytes(xml[: xml.index(b"</page>", 10**5)] + b"</page></mediawiki>")
    read_wikipedia(plain)  # Compiles the kernels, if this is their first use.
    start_up = read_wikipedia(plain)
    record("knowtag, start-up (100 kB)", plain, start_up)
    plain.write_bytes(xml)
    packed.write_bytes(bz2.compress(xml))
    record("bzip2 alone", packed, run("-c", _BZIP2, packed))
    whole = read_wikipedia(packed)
    record("knowtag, from bzip2", packed, whole, "bzip2 alone")
    net = {key: round(whole[key] - start_up[key], 2) for key in ("seconds", "cpu_seconds")}
    record("knowtag, from bzip2, less start-up", packed, net, "bzip2 alone")
    record("knowtag, from bzip2, with running text", packed, read_wikipedia(packed, 200), "bzip2 alone")
    options = ["--links", "--no-templates", "--quiet", "--processes", 1, "--output", scratch / "extracted"]
    extracted = run("-m", "wikiextractor.WikiExtractor", *options, packed)
    extracted["articles"] = sum(file.read_bytes().count(b"</doc>") for file in scratch.glob("extracted/*/*"))
    record("wikiextractor, from bzip2", packed, extracted, "knowtag, from bzip2")

    record("knowtag, from XML", plain, read_wikipedia(plain))
    write_copies(xml, copies, large)
    record(f"knowtag, from {copies} times the XML", large, read_wikipedia(large), "knowtag, from XML")
    large.unlink()

    write_yago(names, facts)
    record(
        "knowtag, YAGO to names", facts, run("-c", _YAGO, facts, scratch / "yago") | _rows(scratch / "yago", "names")
    )
    facts.unlink()
    return list(rows.values())
