import bz2
import gzip
import random
from xml.sax.saxutils import escape

import polars as pl
import pytest

from knowtag.config.knowledge import MediaWiki
from knowtag.errors import KnowtagError
from knowtag.knowledge.readers import bzip2, wiki_pieces, wiki_xml
from knowtag.knowledge.readers.checksums import read_checksums
from knowtag.knowledge.readers.mediawiki import read_export

HEADER = (
    '<mediawiki><siteinfo><namespaces><namespace key="0"/><namespace key="1">Talk</namespace></namespaces></siteinfo>'
)


def page(title, text, extra=""):
    return f"\n<page><title>{title}</title>{extra}<revision><text>{escape(text)}</text></revision></page>"


def export(*pages):
    return (HEADER + "".join(pages) + "\n</mediawiki>\n").encode()


def tables(path, piece=0, pieces=1, **settings):
    found = {}
    source = MediaWiki(format="mediawiki", language="en", file=str(path), **settings)
    for table, frame in read_export(path, None, source, piece, pieces):
        found.setdefault(table, []).extend(frame.rows())
    return found


def saved(tmp_path, content, name="wiki.xml"):
    (tmp_path / name).write_bytes(content)
    return tmp_path / name


def test_tables_of_a_small_export(tmp_path):
    content = export(
        page("One", "[[Rome]] is Rome, and [[Italy|Rome's land]]. Ца\u0301рь"),
        page("Two", "Rome and Rome and [[Ца\u0301рь|Ца\u0301рь]] Cafe\u0301"),
        page("Talk:One", "[[Rome]]"),
        page("Draft:One", "[[Rome]]", "<ns>118</ns>"),
        page("Old", "#redirect [[one#Top]]"),
        page("Neu", "#WEITERLEITUNG [[Two]]", '<ns>0</ns><redirect title="Two"/>'),
        page("Out", "#REDIRECT [[Talk:One]]"),
    )
    found = tables(saved(tmp_path, content))
    assert found["redirects"] == [("Old", "One"), ("Neu", "Two")]
    assert found["anchors"][:2] == [("Rome", "Rome", 1), ("Rome's land", "Italy", 1)]
    assert found["links"] == [("One", "Rome"), ("One", "Italy"), ("Two", "Ца\u0301рь")]
    tokens = {token: tuple(counts) for token, *counts in found["tokens"]}
    assert tokens["Rome"] == (2, 3, 1)
    assert tokens["and"] == (0, 3, 2)
    assert tokens["'s"] == (1, 0, 0)
    assert tokens["Ца\u0301рь"] == (1, 1, 1)
    assert tokens["Café"] == (0, 1, 1)
    assert found["text"][0] == ("Rome is Rome, and Rome's land. Ца\u0301рь",)
    assert len(tables(tmp_path / "wiki.xml", text_mb=50e-6)["text"]) == 1


def test_real_exports(real_data):
    english = tables(next(real_data.glob("formats/mediawiki/enwiki-*")))
    assert ("AndorrA", "Andorra") in english["redirects"]
    assert ("Albert Einstein", "Ulm") in english["links"]
    # This file is UTF-16, and its namespaces are Bulgarian.
    bulgarian = tables(next(real_data.glob("formats/mediawiki/bgwiki-*")))
    assert bulgarian["links"]
    assert not [target for _, target in bulgarian["links"] if target.startswith(("Файл:", "Категория:"))]


@pytest.fixture(scope="module")
def large():
    rng = random.Random(0)
    # One page is longer than a block, so that some blocks start no page.
    texts = [f"[[T{number}]] <page> {rng.randbytes(150_000 if number == 40 else 2000).hex()}" for number in range(150)]
    return export(*(page(f"P{number}", text) for number, text in enumerate(texts)))


PACKINGS = {
    "single.xml.bz2": lambda xml: bz2.compress(xml, 1),
    "multistream.xml.bz2": lambda xml: b"".join(bz2.compress(xml[i : i + 30_001]) for i in range(0, len(xml), 30_001)),
    "wiki.xml.gz": gzip.compress,
    "wiki.xml": bytes,
}


def titles_by_piece(path, pieces):
    parsed = [wiki_xml.ExportParser("").batches(wiki_pieces.read_piece(path, None, i, pieces)) for i in range(pieces)]
    return [[title for frame in frames for title in frame["title"]] for frames in parsed]


@pytest.mark.parametrize("pieces", [2, 13])
@pytest.mark.parametrize("name", PACKINGS)
def test_pieces_hold_each_page_once(tmp_path, monkeypatch, large, name, pieces):
    monkeypatch.setattr(wiki_pieces, "CHUNK_BYTES", 9001)
    monkeypatch.setattr(bzip2, "_WINDOW", 50_021)
    found = titles_by_piece(saved(tmp_path, PACKINGS[name](large), name), pieces)
    assert sorted(title for titles in found for title in titles) == sorted(f"P{number}" for number in range(150))
    assert max(map(len, found)) < 110


def test_a_block_mark_in_compressed_data_is_passed_over(tmp_path, monkeypatch, large):
    marks = bzip2._marks
    monkeypatch.setattr(bzip2, "_marks", lambda *args: iter(sorted([*marks(*args), (100_003, bzip2._BLOCK)])))
    with saved(tmp_path, bz2.compress(large, 1)).open("rb") as file:
        assert b"".join(block for _, block in bzip2.read_blocks(file)) == large


@pytest.mark.parametrize("pieces", [1, 3])
@pytest.mark.parametrize("name", ["single.xml.bz2", "multistream.xml.bz2", "wiki.xml.gz"])
@pytest.mark.parametrize("fault", ["cut", "changed", "next stream's header changed"])
def test_damaged_archives_are_refused(tmp_path, monkeypatch, large, name, pieces, fault):
    monkeypatch.setattr(wiki_pieces, "CHUNK_BYTES", 9001)
    packed = PACKINGS[name](large)
    at = len(packed) * 2 // 3
    at = max(at, packed.find(b"BZh91AY&SY", at) + 5) if "header" in fault else at
    damaged = packed[:at] if fault == "cut" else packed[:at] + bytes([packed[at] ^ 0x10]) + packed[at + 1 :]
    with pytest.raises(KnowtagError, match=r"damaged|cut short|not well formed"):
        titles_by_piece(saved(tmp_path, damaged, name), pieces)


def test_an_export_cut_short_is_read_only_if_declared(tmp_path):
    path = saved(tmp_path, export(page("One", "[[A]]"), page("Two", "[[B]] and more"))[:-45])
    with pytest.raises(KnowtagError, match=r"wiki.xml, line 3: .*`truncated: true`"):
        tables(path)
    assert tables(path, truncated=True)["links"] == [("One", "A")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'<!DOCTYPE m [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + export(page("&b;", "x")), "line 1: .*DOCTYPE"),
        (export(page("One", "x"), page("&nbsp;", "x")), "line 3: .*undefined entity"),
        (b"<html></html>", "found <html>"),
        (b"", "cut short"),
        (export("<page></page>"), "no <title>"),
        (export(page("One", "x" * 3_000_000)), "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_xml_is_refused(tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(wiki_xml, "MAX_PAGE_MB", 1)
    with pytest.raises(KnowtagError, match=message):
        tables(saved(tmp_path, content))


def test_batches_do_not_change_the_counts(tmp_path, monkeypatch):
    path = saved(tmp_path, export(*(page(f"P{n}", f"[[A{n % 3}]] A{n % 2} b") for n in range(6)), page("Empty", "")))

    def sums():
        return pl.DataFrame(tables(path)["tokens"], orient="row").group_by("column_0").sum().sort("column_0").rows()

    whole = sums()
    monkeypatch.setattr(wiki_xml, "BATCH_CHARACTERS", 1)
    monkeypatch.setattr(wiki_pieces, "CHUNK_BYTES", 50)
    assert sums() == whole == [("A0", 2, 3, 2), ("A1", 2, 3, 2), ("A2", 2, 0, 0), ("b", 0, 6, 6)]


def test_checksum_list(tmp_path):
    listing = f"{'A' * 64}  a.xml.bz2\r\n\r\n{'b' * 64} *./b.xml.bz2\r\n{'c' * 64}  notes.txt"
    assert read_checksums(saved(tmp_path, listing.encode())) == {"a.xml.bz2": "a" * 64, "b.xml.bz2": "b" * 64}
    for content, message in (("", "no XML file"), ("<html>", "line 1: expected a SHA-256")):
        with pytest.raises(KnowtagError, match=message):
            read_checksums(saved(tmp_path, content.encode()))


@pytest.mark.parametrize(
    "name", ["../a.xml", "/a.xml", "b/../../a.xml", "..", "..\\a.xml", "%2e%2e%2fa.xml", "{a}.xml"]
)
def test_names_in_a_checksum_list_stay_in_their_folder(tmp_path, name):
    with pytest.raises(KnowtagError, match=r"line 1: .* not the plain name"):
        read_checksums(saved(tmp_path, f"{'a' * 64}  {name}\n".encode()))


def read_page(tmp_path, text, language):
    header = HEADER.replace("</namespaces>", '<namespace key="14">Kategorie</namespace></namespaces>')
    path = saved(tmp_path, f"{header}{page('P', text)}</mediawiki>".encode())
    rows = read_export(path, None, MediaWiki(format="mediawiki", language=language, file=str(path)))
    return {table: frame.rows() for table, frame in rows}


def test_categories(tmp_path):
    text = "[[Kategorie:ort_in Bayern|Key]] [[category: Stadt]] [[:Kategorie:Link]] <!-- [[Kategorie:Alt]] --> [[fr:X]]"
    assert read_page(tmp_path, text, "de")["categories"] == [("P", "Ort in Bayern"), ("P", "Stadt")]


def test_local_namespaces_and_magic_words_are_not_text(tmp_path):
    found = read_page(
        tmp_path, "__KEIN_INHALTSVERZEICHNIS__ In [[Köln]] lebt [[Benutzerin:Ada|Ada]].__БЕЗ_ОГЛАВЛЕНИЯ__", "de"
    )
    assert found["anchors"] == [("Köln", "Köln", 1)]
    assert found["text"] == [("In Köln lebt Ada.",)]


@pytest.mark.parametrize(
    ("language", "prefixes"),
    [
        ("es", ["Usuaria", "Usuaria_discusión", "Imagen Discusión", "PR", "User talk"]),
        ("pt", ["Usuário Discussão", "Usuária_Discussão", "Utilizadora Discussão", "Discussão Portal", "Help talk"]),
        ("de", ["H", "WD", "Wikipedia_talk"]),
    ],
)
def test_a_link_through_a_namespaces_alias_is_text_and_no_anchor(tmp_path, language, prefixes):
    found = read_page(tmp_path, "".join(f"[[{prefix}:Ada|Ada]] " for prefix in prefixes) + "[[Lima]]", language)
    assert found["anchors"] == [("Lima", "Lima", 1)]
    assert found["text"] == [("Ada " * len(prefixes) + "Lima",)]


def test_aliases_of_files_and_categories_hold_in_their_own_language(tmp_path):
    text = "[[Arquivo:Mapa.stl|miniatura|Um mapa]] [[CAT:Ríos]]"
    portuguese, spanish = (read_page(tmp_path, text, language) for language in ("pt", "es"))
    assert ([target for _, target, _ in portuguese["anchors"]], portuguese["categories"]) == (["CAT:Ríos"], [])
    assert portuguese["text"][0] == ("Um mapa",)
    assert [target for _, target, _ in spanish["anchors"]] == ["Arquivo:Mapa.stl"]
    assert spanish["categories"] == [("P", "Ríos")]


def test_a_target_gets_its_title_case(tmp_path):
    found = read_page(tmp_path, "[[თბილისი]] [[ǆep]] [[ßa]] [[école]]", "ka")
    assert [target for _, target, _ in found["anchors"]] == ["თბილისი", "ǅep", "ßa", "École"]
