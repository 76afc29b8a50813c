"""A format that a plug-in adds."""

import json
from typing import Literal

import polars as pl
import pytest

from knowtag.config import knowledge as config
from knowtag.config.load import load
from knowtag.errors import KnowtagError
from knowtag.knowledge import formats
from knowtag.knowledge.formats import Format, InputFile, Source, SourceSettings, register
from knowtag.knowledge.parts import write_part
from tests.workflow.runs import jobs

PLUGIN = '''
import json
from typing import Literal

import polars as pl

from knowtag.knowledge.formats import Format, SourceSettings, register


class Thesaurus(SourceSettings):
    """A JSON object of preferred terms, each with a list of its synonyms."""

    format: Literal["thesaurus"]
    type: str


def read(source):
    for file in source.files:
        terms = json.loads(file.path.read_bytes())
        rows = [(name, term) for term, synonyms in terms.items() for name in [term, *synonyms]]
        names = pl.DataFrame(rows, ["name", "entity"], orient="row")
        yield "names", names.with_columns(type=pl.lit(source.settings.type))


register(Format(Thesaurus, read, fills=("names",), holds="names from a thesaurus"))
'''


def test_a_plugins_format_reaches_the_merged_tables_and_an_edit_reads_it_again(tmp_path, snakemake):
    (tmp_path / "thesaurus.py").write_text(PLUGIN)
    (tmp_path / "drugs.json").write_text('{"Aspirin": ["ASA"]}')
    drugs = {"format": "thesaurus", "file": "drugs.json", "type": "DRUG"}
    own = {"preset": "own", "plugins": ["thesaurus.py"], "knowledge": {"drugs": drugs}}
    (tmp_path / "own.json").write_text(json.dumps(own))
    arguments = ["--configfile", "own.json", "--", table := "results/own/knowledge/en/names.parquet"]
    snakemake(tmp_path, *arguments)
    assert pl.read_parquet(tmp_path / table).rows() == [
        (name, "DRUG", "en", "drugs", "Aspirin") for name in ("ASA", "Aspirin")
    ]
    (tmp_path / "thesaurus.py").write_text(PLUGIN.replace("[term, *synonyms]", "synonyms"))
    assert jobs(snakemake(tmp_path, "--dry-run", *arguments)) == {"read_source": 1, "merge_names": 1}


class Own(SourceSettings):
    format: Literal["own"]


@pytest.fixture
def forgotten():
    yield
    formats.FORMATS.pop("own", None)
    config.SETTINGS.pop("own", None)


@pytest.mark.usefixtures("forgotten")
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (("anchors", pl.DataFrame({"text": ["a"], "count": [1]})), "'anchors', which is not among the tables"),
        (("names", pl.DataFrame({"term": ["a"]})), "without the column `name`"),
        (("names", pl.DataFrame({"name": ["a", None]})), "an empty value in the column `name`"),
    ],
)
def test_rows_that_the_merge_would_miss_are_refused(tmp_path, rows, message):
    register(Format(Own, lambda source: [rows], ("names",)))
    with pytest.raises(KnowtagError, match=message):
        write_part(Source("mine", Own(format="own", file="-"), [InputFile(tmp_path)]), tmp_path / "part", [])


def test_a_format_must_fill_a_merged_table_and_have_a_name_of_its_own():
    class Taken(SourceSettings):
        format: Literal["yago"]

    with pytest.raises(KnowtagError, match="give a tuple of some of names, anchors"):
        register(Format(Own, list, ("lemmas",)))
    with pytest.raises(KnowtagError, match="called 'yago' already"):
        register(Format(Taken, list, ("names",)))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"format": "own", "file": "a"}, r"`knowledge.mine`: .*one of name-list, .*not 'own'"),
        ({"format": "name-list", "file": "a", "typo": 1}, r"`knowledge.mine.typo`"),
    ],
)
def test_bad_settings_are_named(source, message):
    with pytest.raises(KnowtagError, match=message):
        load({"preset": "own", "knowledge": {"mine": source}})
