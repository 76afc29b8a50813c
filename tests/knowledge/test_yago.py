import zipfile
from urllib.parse import unquote

import polars as pl
import pytest
import rdflib
from rdflib import RDF, RDFS

from knowtag.config.base import WORKFLOW_ROOT
from knowtag.config.knowledge import Yago
from knowtag.errors import KnowtagError
from knowtag.knowledge import storage
from knowtag.knowledge.formats import InputFile, Source
from knowtag.knowledge.readers import yago as reader
from knowtag.knowledge.readers.turtle import read_facts

PREFIXES = f"""@prefix yago: <http://yago-knowledge.org/resource/> .
@prefix schema: <http://schema.org/> .
@prefix rdf: <{RDF}> .
@prefix rdfs: <{RDFS}> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
SCHEMA = """schema:Country a rdfs:Class ; # A comment. With ; marks
  rdfs:comment "rdfs:subClassOf schema:Person ." ; yago:shape [ rdfs:subClassOf schema:Person ; yago:in (1 2.5) ] ;
  rdfs:subClassOf schema:Organization,
     schema:AdministrativeArea.
"""
FACTS = r"""yago:Singer|rdfs:subClassOf|yago:Artist
yago:Artist|rdfs:subClassOf|yago:Singer
yago:Artist|rdfs:subClassOf|schema:Person
yago:Singer|rdfs:label|"singer"@en
yago:Singer_generic_instance|rdfs:label|"a singer"@en
yago:Prince__u0028_Q7|rdf:type|yago:Singer
yago:Prince__u0028_Q7|rdfs:label|"Prince"@mul
yago:Prince__u0028_Q7|schema:alternateName|"The \"Artist\"\t\u00e9\U0001F600 \\n@de"@en-GB
yago:Prince__u0028_Q7|schema:url|"https://en.wikipedia.org/wiki/Prince_%28m%C3%BAsico%29"^^xsd:anyURI
yago:Prince__u0028_Q7|schema:url|"https://example.org/wiki/Prince"^^xsd:anyURI
yago:Spain|rdf:type|schema:Country
yago:Spain|rdfs:label|"Spain"@en
yago:Spain|rdfs:label|"Spanien"@de
yago:Spain|rdfs:label|"Espagne"@fr
yago:Spain|schema:mainEntityOfPage|<https://de.wikipedia.org/wiki/Spanien>
yago:Oak|rdf:type|schema:Taxon
yago:Oak|rdfs:label|"Quercus"
""".replace("|", "\t").replace("\n", "\t.\n")


def names(tmp_path, files, schema=None, languages=("en", "de"), **settings):
    source = Yago(format="yago", files=list(map(str, files)), schema_file=schema and str(schema), **settings)
    rows = reader.read(
        Source("yago", source, list(map(InputFile, filter(None, [*files, schema]))), languages, tmp_path)
    )
    found = pl.concat(frame for table, frame in rows if table == "names")
    return set(found.select("name", "type", "language", "entity").rows())


def oracle(paths, languages):
    graph = rdflib.Graph().parse(data="\n".join(path.read_text("utf-8") for path in paths), format="turtle")
    schema, yago = rdflib.Namespace("http://schema.org/"), rdflib.Namespace("http://yago-knowledge.org/resource/")
    spaces = {"schema": schema, "yago": yago}
    rules = [
        (rule.type, spaces[name.split(":")[0]][name.split(":")[1]])
        for rule in Yago(format="yago", file="x").types
        for name in rule.classes
    ]
    classes = set(graph.subjects(RDFS.subClassOf))
    classes |= {*graph.subjects(RDF.type, RDFS.Class), *graph.subjects(RDF.type, RDF.Property)}
    for entity, label in graph.subject_objects(RDFS.label | schema.alternateName):
        if entity in classes or entity.endswith("_generic_instance"):
            continue
        above = set(graph.objects(entity, RDF.type / (RDFS.subClassOf * "*")))
        kind = next((kind for kind, name in rules if name in above), None)
        for language in languages:
            if (label.language or "mul").split("-")[0] in (language, "mul"):
                urls = graph.objects(entity, schema.url | schema.mainEntityOfPage)
                titles = [url.partition(f"//{language}.wikipedia.org/wiki/")[2] for url in map(str, urls)]
                yield (
                    " ".join(label.split()),
                    kind,
                    language,
                    unquote(max(titles, default="")).replace("_", " ") or None,
                )


@pytest.fixture
def files(tmp_path):
    (tmp_path / "facts.ttl").write_text(PREFIXES + FACTS, "utf-8")
    (tmp_path / "schema.ttl").write_text(PREFIXES + SCHEMA, "utf-8")
    return tmp_path / "facts.ttl", tmp_path / "schema.ttl"


def test_names_types_and_titles(tmp_path, files):
    found = names(tmp_path, files[:1], files[1])
    assert found == set(oracle(files, ["en", "de"]))
    assert found == {
        ("Prince", "PER", "en", "Prince (músico)"),
        ('The "Artist" é😀 \\n@de', "PER", "en", "Prince (músico)"),
        ("Prince", "PER", "de", None),
        ("Spain", "LOC", "en", None),
        ("Spanien", "LOC", "de", "Spanien"),
        ("Quercus", None, "en", None),
        ("Quercus", None, "de", None),
    }


def test_the_tiny_bundle_has_schema_and_facts_in_one_file(tmp_path, files):
    units = 'yago:Metre rdfs:label "yago:Metre"@en; rdf:type yago:UnitOfMeasurement .\n'
    (tiny := tmp_path / "tiny.ttl").write_text(PREFIXES + SCHEMA + FACTS + units, "utf-8")
    assert names(tmp_path, [tiny]) == names(tmp_path, [tiny], tiny) == names(tmp_path, files[:1], files[1])


def entity(name, kind, label, title=None, language="en"):
    facts = [("rdf:type", kind), ("rdfs:label", f'"{label}"@{language}')]
    facts += [("schema:url", f'"https://{language}.wikipedia.org/wiki/{title}"^^xsd:anyURI')] * bool(title)
    return "".join(f"yago:{name}\t{predicate}\t{value}\t.\n" for predicate, value in facts)


def test_a_label_that_is_the_articles_title_gives_the_bare_name(tmp_path):
    (path := tmp_path / "facts.ttl").write_text(
        entity("A", "schema:Place", "Georgia (country)", "Georgia_(country)")
        + entity("B", "schema:Person", "Pat OBrien (actor)", "Pat_O%27Brien_(actor)")
        + entity("C", "schema:Place", "Paris, Texas", "Paris,_Texas")
        + entity("D", "schema:CreativeWork", "I, Robot (film)", "I,_Robot_(film)")
    )
    assert {(name, title) for name, _, _, title in names(tmp_path, [path])} == {
        ("Georgia", "Georgia (country)"),
        ("Pat O'Brien", "Pat O'Brien (actor)"),
        ("Paris, Texas", "Paris, Texas"),
        ("Paris", "Paris, Texas"),
        ("I, Robot", "I, Robot (film)"),
    }


def test_an_entity_with_no_english_article_is_kept_for_the_language_that_has_one(tmp_path):
    (path := tmp_path / "beyond.ttl").write_text(
        entity("A", "schema:Place", "Oberau", "Oberau", "de")
        + entity("A", "schema:Place", "Oberau")
        + entity("B", "schema:Person", "Ann Nobody", language="mul")
        + entity("C", "schema:Place", "Cologne", "Cologne")
        + entity("C", "schema:Place", "Köln", language="de"),
        "utf-8",
    )
    german = {("Oberau", "LOC", "de", "Oberau"), ("Köln", "LOC", "de", None)}
    assert names(tmp_path, [path], languages=["de"], needs_article=True) == german
    assert names(tmp_path, [path], languages=["en"], needs_article=True) == {("Cologne", "LOC", "en", "Cologne")}


def test_the_users_own_types(tmp_path, files):
    found = names(tmp_path, files[:1], languages=["de"], types=[{"type": "taxon", "classes": ["schema:Taxon"]}])
    assert {(name, kind) for name, kind, *_ in found} == {("Quercus", "taxon"), ("Prince", None), ("Spanien", None)}


def test_names_that_all_lack_a_type_get_a_warning(tmp_path, files, caplog):
    names(tmp_path, files[:1], types=[{"type": "PER", "classes": ["schema:Persn"]}])
    assert "no entity has a type" in caplog.text


def test_the_sample_agrees_with_rdflib_when_sorted_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "ROWS_IN_MEMORY", 300)
    paths = [WORKFLOW_ROOT / f"resources/sample/yago/{part}.ttl" for part in ("taxonomy", "facts", "labels", "schema")]
    found = names(tmp_path, paths[:3], paths[3])
    assert len(found) > 300
    assert found == set(oracle(paths, ["en", "de"]))


def test_yagos_own_fixtures_agree_with_rdflib(tmp_path, real_data):
    folder = real_data / "formats/yago-4.5"
    facts, schema = sorted(folder.glob("05-*.tsv")), folder / "01-yago-final-schema.ttl"
    # The schema has no prefixes of its own, and rdflib does not read facts about facts.
    readable = [*(path for path in facts if "meta" not in path.name), schema]
    assert names(tmp_path, facts, schema, ["en", "fr"]) == set(oracle(readable, ["en", "fr"])) != set()
    graph = rdflib.Graph(bind_namespaces="none").parse(data=facts[0].read_text() + schema.read_text(), format="turtle")
    pairs = {(graph.qname(child), graph.qname(parent)) for child, parent in graph.subject_objects(RDFS.subClassOf)}
    assert set(pl.concat(read_facts(schema, None)).select("subject", "object").rows()) == pairs


def test_a_zip_is_read_in_place_whatever_its_member_is_called(tmp_path, files):
    (tmp_path / "in").mkdir()
    with zipfile.ZipFile(archive := tmp_path / "in/facts.zip", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("../outside.ttl", (PREFIXES + FACTS).replace("\n", "\r\n").replace("\t.", " ."))
    assert names(tmp_path, [archive]) == names(tmp_path, files[:1])
    assert not list(tmp_path.rglob("outside.ttl"))
    archive.write_bytes(archive.read_bytes()[:-40])
    with pytest.raises(KnowtagError, match=r"facts.zip: the archive is damaged"):
        names(tmp_path, [archive])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<id_1>\t<Elvis>\trdfs:label\t"Elvis"@eng\t\n', "line 1: .*YAGO 3"),
        ('@base <http://yago-knowledge.org/resource/> .\n\t<Elvis>\trdfs:label\t"Elvis"@eng\t\n', "line 2: .*YAGO 3"),
        (FACTS + 'yago:A\trdfs:label\t"cut', "line 18: .*cut short"),
        ("yago:A\trdfs:label\tyago:B\t.\n", "line 1: expected a name"),
        (SCHEMA[:60], "line 2: .*cut short"),
        (FACTS + "yago:A\trdfs:label\t.\n" + FACTS, "line 18: expected subject"),
        (
            '<http://yago-knowledge.org/resource/A>\t<http://schema.org/name>\t"A"@en\t.\n',
            "line 1: .*YAGO 4 .N-Triples",
        ),
        ('<http://yago-knowledge.org/resource/A> <http://schema.org/name> "A"@en .\n', "line 1: .*YAGO 4 .N-Triples"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused(tmp_path, content, message):
    (tmp_path / "bad.ttl").write_text(content, "utf-8")
    with pytest.raises(KnowtagError, match=message):
        names(tmp_path, [tmp_path / "bad.ttl"])
