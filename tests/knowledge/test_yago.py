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
from knowtag.knowledge.readers.turtle import read_subclasses
from knowtag.knowledge.readers.yago import read_yago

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
    rows = read_yago([*files, *filter(None, [schema])], "yago", source, list(languages), tmp_path)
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
    assert set(read_subclasses(schema, None)) == pairs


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
        (SCHEMA, "`schema_file`"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused(tmp_path, content, message):
    (tmp_path / "bad.ttl").write_text(content, "utf-8")
    with pytest.raises(KnowtagError, match=message):
        names(tmp_path, [tmp_path / "bad.ttl"])
