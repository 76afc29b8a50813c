import html
import re
from collections import Counter
from itertools import islice
from urllib.parse import unquote

import mwparserfromhell
import polars as pl
import pytest
from mwparserfromhell.nodes import ExternalLink, Heading, Tag, Text, Wikilink

from knowtag.knowledge.readers import wiki_xml
from knowtag.knowledge.readers.wiki_pieces import read_piece
from knowtag.knowledge.readers.wikitext import LINK_TRAILS, Site, paragraphs, parse

ENGLISH = Site({"image": 6, "category": 14, "portal": 100})


def read(markup, site=ENGLISH):
    stretches = parse(pl.Series([markup]), site)
    text = (stretches["anchor"] + stretches["text"]).str.join("")
    return stretches.drop_nulls("target").select("anchor", "target").rows(), paragraphs(text).to_list()


@pytest.mark.parametrize(
    ("markup", "anchors", "text"),
    [
        ("In [[Paris]].", [("Paris", "Paris")], "In Paris."),
        ("[[Paris|the ''city'']]", [("the city", "Paris")], "the city"),
        ("[[Paris#History|its past]]", [("its past", "Paris")], "its past"),
        ("[[:Paris]]", [("Paris", "Paris")], "Paris"),
        ("[[Europe]]an's", [("European", "Europe")], "European's"),
        ("[[Europe]]<nowiki/>an ''[[Ra]]''s", [("Europe", "Europe"), ("Ra", "Ra")], "European Ras"),
        ("[[ new_York  City |NYC]]", [("NYC", "New York City")], "NYC"),
        ("[[AT&amp;T]] [[caf%C3%A9|x]]", [("AT&T", "AT&T"), ("x", "Café")], "AT&T x"),
        ("[[ß]] [[élan]]", [("ß", "ß"), ("élan", "Élan")], "ß élan"),
        ("[[Star Trek: Voyager]]", [("Star Trek: Voyager",) * 2], "Star Trek: Voyager"),
        ("[[CSI: Miami]]", [("CSI: Miami",) * 2], "CSI: Miami"),
        ("a[[Category:Cities|P]][[de:Paris]][[zh-min-nan:Paris]]", [], "a"),
        ("[[:Category:Cities|cities]] [[wikt:word|word]] [[Portal:Art|art]] [[#Top|up]]", [], "cities word art up"),
        ("[[Image:A.jpg|thumb|20px|A view of [[Paris]] by night]]", [("Paris", "Paris")], "A view of Paris by night"),
        ("a[[Image:A.jpg|thumb|20px]]", [], "a"),
        ("a<!-- [[B]] --> <nowiki>[[C]]</nowiki><math>{{x</math><ref name=a>[[D]]</ref><ref name=b/>b", [], "a b"),
        ("a{{Box|x={{Inner|[[B]]}}|y={z} }} [[C]]", [("C", "C")], "a C"),
        ("a [http://example.org/x site]<br>b", [], "a site b"),
        ("[[http://example.org/x site]]", [], "site"),
        ("a\n{|\n| b\n|}[[C]]", [("C", "C")], "a"),
        ("a [[never closed {{nor this", [], "a never closed nor this"),
        ('== [[H]] ==\n{| class="x"\n|-\n| align=left | [[B]] || c\n|}\n* item', [("H", "H"), ("B", "B")], "item"),
    ],
)
def test_markup(markup, anchors, text):
    assert read(markup) == (anchors, [text])


def test_local_namespaces_and_link_trails():
    german = Site({"datei": 6, "kategorie": 14}, link_trail=LINK_TRAILS["de"])
    markup = "[[Haus]]tür[[Kategorie:Bau]][[Datei:Plan|mini]][[Bild:Haus.png|mini]]"
    assert read(markup, german) == ([("Haustür", "Haus")], ["Haustür"])
    assert read("[[Haus]]tür")[0] == [("Haust", "Haus")]
    assert read("[[haus]]", Site({}, capitalises=False))[0] == [("haus", "haus")]


def test_markup_left_open_stays_in_its_page():
    stretches = parse(pl.Series(["a <!-- b", "{{c <ref>", "[[D]] }} </ref> -->"]), ENGLISH)
    assert stretches.drop_nulls("target").select("page", "target").rows() == [(2, "D")]


def oracle_anchors(code, namespaces):
    """The links of mwparserfromhell's tree that are outside templates and lead to articles."""
    nodes = code.nodes if code else []
    for node, after in zip(nodes, [*nodes[1:], None], strict=False):
        if isinstance(node, Wikilink):
            title = html.unescape(unquote(str(node.title))).replace("_", " ").strip().removeprefix(":")
            prefix, colon, _ = title.partition(":")
            if colon and (prefix.strip().lower() in namespaces or re.fullmatch("[a-z-]+", prefix)):
                yield from oracle_anchors(node.text, namespaces)
            elif target := " ".join(title.partition("#")[0].split()):
                trail = re.match("[a-z]*", str(after))[0] if isinstance(after, Text) else ""
                text = (node.text or node.title).strip_code().removeprefix(":") + trail
                yield " ".join(text.split()), target[0].upper() + target[1:]
        elif isinstance(node, Tag) and str(node.tag).lower() not in ("ref", "gallery"):
            yield from oracle_anchors(node.contents, namespaces)
        elif isinstance(node, Heading | ExternalLink):
            yield from oracle_anchors(node.title, namespaces)


@pytest.mark.parametrize("pattern", ["mirror/**/enwik8.gz", "formats/mediawiki/enwiki-*.bz2"])
def test_anchors_agree_with_mwparserfromhell(real_data, pattern):
    parser = wiki_xml.ExportParser("export")
    chunks = islice(read_piece(next(real_data.glob(pattern)), None, 0, 1), 3)
    pages = pl.concat(parser.batches(chunks, truncated=True))["text"]
    anchors = parse(pages, Site(parser.namespaces)).drop_nulls("target").select("page", "anchor", "target")
    ours = Counter((page, " ".join(text.split()), target) for page, text, target in anchors.rows())
    theirs = Counter(
        (page, *anchor)
        for page, markup in enumerate(pages)
        for anchor in oracle_anchors(mwparserfromhell.parse(markup), parser.namespaces)
    )
    assert theirs.total() > 5000
    assert (ours & theirs).total() / (ours | theirs).total() > 0.99
