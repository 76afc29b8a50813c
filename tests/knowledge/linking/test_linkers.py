"""Both linkers, on a small world in which the right link of every mention is known by construction."""

import random
from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from knowtag.knowledge import entities
from knowtag.knowledge.linker import Linker
from knowtag.knowledge.linking import training
from knowtag.knowledge.linking.learnt import LearntLinker
from knowtag.knowledge.linking.plain import PlainLinker
from knowtag.knowledge.linking.profiles import Knowledge, category_types
from knowtag.knowledge.tables import SCHEMAS
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions

PEOPLE = ["Ana Ruiz", "Bo Chen", "Ivo Marek", "Robert Lee", "Mia Lee"]
TOWNS = ["Ash", "Birch", "Cedar", "Dale"]
NAMES = [
    *((name, "PER", "en", "people", name) for name in PEOPLE),
    ("Carlo Magno", "PER", "en", "italian", "Carlo Magno"),
    *((name, "LOC", "en", "places", name) for name in ("Peru", "Chile", "Lima")),
    ("Alianza F.C.", "ORG", "en", "clubs", "Alianza F.C."),
    ("Kim Sato", "PER", "en", "athletes", None),
    *((f"{town} United", "ORG", "en", "clubs", f"{town} United") for town in (*TOWNS, "Elm")),
]
ANCHORS = [
    ("Li", "Lithium", None, 30),
    ("Peru", "Peru", "LOC", 50),
    ("Peruvian", "Peru", "LOC", 20),
    ("Chile", "Chile", "LOC", 50),
    ("Lima", "Lima", "LOC", 20),
]
TEAM, CONGRESS = "Peru national football team", "Congress of Chile"


def table(*documents):
    """A token table from documents that are lists of words and of (name, type, title)."""
    rows = []
    for number, document in enumerate(documents):
        for item in document:
            if isinstance(item, str):
                rows += [(number, number, word, "O", None) for word in item.split()]
            else:
                first, *others = item[0].split()
                rows.append((number, number, first, f"B-{item[1]}", item[2] if item[2:] else None))
                rows += [(number, number, word, f"I-{item[1]}", None) for word in others]
    schema = {"document": pl.UInt32, "sentence": pl.UInt32, "token": pl.String, "tag": pl.String, "title": pl.String}
    return pl.DataFrame(rows, schema, orient="row")


def corpus(size, seed):
    chance, documents = random.Random(seed), []
    for number in range(size):
        person = chance.choice(PEOPLE)
        named = [(person, "PER", person), "said", (person.split()[1], "PER", person), ("Zed Nobody", "PER")]
        sport = [("Peru", "LOC", TEAM), "scored goal match referee", ("Alianza", "ORG", "Alianza F.C.")]
        trade = [("Peru", "LOC", "Peru"), "exports copper tariff prices", ("Peruvian", "MISC", "Peru")]
        politics = [("Chile", "LOC", "Chile"), "voted law senate", ("Congress", "ORG", CONGRESS)]
        cup = [("Cup", "MISC", "1996 Cup"), "final", ("Lee", "PER", "Robert Lee")]
        sport.append((town := chance.choice(TOWNS), "ORG", f"{town} United"))
        documents.append(cup if number % 7 == 6 else [*named, *(sport, trade, politics)[number % 3]])
    return table(*documents)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("knowledge")
    rows = {"names": NAMES, "anchors": ANCHORS, "redirects": [], "links": [], "categories": []}
    for name, content in rows.items():
        pl.DataFrame(content, SCHEMAS[name], orient="row").write_parquet(folder / f"{name}.parquet")
    files = [folder / f"{name}.parquet" for name in ("names", "anchors", "redirects", "links", "entities", "aliases")]
    entities.build(*files, folder / "index", ["italian"])
    return Linker(folder / "index"), Knowledge._make(
        pl.scan_parquet(folder / f"{n}.parquet") for n in Knowledge._fields
    )


@pytest.fixture(scope="module")
def learnt(world, tmp_path_factory):
    path = tmp_path_factory.mktemp("linker")
    training.train_linker(corpus(900, 0), corpus(60, 1), *world).save(path, {})
    return LearntLinker.load(path, world[0])


@pytest.fixture(params=["plain", "learnt"])
def linker(request, world):
    return PlainLinker(world[0]) if request.param == "plain" else request.getfixturevalue("learnt")


def link(linker, *documents):
    tokens = table(*documents)
    batch = Batch.from_table(tokens)
    return linker(batch, Mentions.from_tags(tokens["tag"], batch.first))


@pytest.mark.parametrize(
    ("mention", "title"),
    [
        (("Ana Ruiz", "PER"), "Ana Ruiz"),
        (("Ana Ruiz", "PERSON"), "Ana Ruiz"),
        (("Peruvian", "MISC"), "Peru"),
        (("Li", "PER"), None),
        (("Lima", "PER"), None),
        (("Lima", "ORG"), None),
        (("Ana Ruiz", "LOC"), None),
        (("Ana Ruiz", "MISC"), None),
        (("Carlo Magno", "PER"), None),
    ],
)
def test_a_link_fits_the_type_and_the_language(linker, mention, title):
    assert link(linker, ["exports copper", mention]).titles == [title]


def test_context_words_choose_between_a_country_and_its_team(learnt):
    found = link(learnt, [("Peru", "LOC"), "goal match referee"], [("Peru", "LOC"), "copper tariff prices"])
    assert found.titles == [TEAM, "Peru"]
    assert ((found.probabilities >= learnt.threshold) & (found.probabilities <= 1)).all()


def test_a_surname_means_the_nearest_full_name_of_its_own_document(learnt):
    lee = ("Lee", "PER")
    named = [lee, ("Mia Lee", "PER"), lee, ("Robert Lee", "PER"), lee]
    found = link(learnt, named, [lee, "final"], [("Zed Lee", "PER"), lee])
    assert found.titles == [*["Mia Lee"] * 3, *["Robert Lee"] * 2, None, None, None]
    assert np.isnan(found.probabilities).tolist() == [title is None for title in found.titles]


def test_the_training_text_s_year_and_country_do_not_mislead(learnt):
    congress = [("Congress", "ORG"), "voted law senate"]
    found = link(learnt, [("Cup", "MISC"), "final"], congress, [*congress, ("Chile", "LOC")])
    assert found.titles == [None, None, CONGRESS, "Chile"]


def test_a_name_is_extended_into_a_title_that_training_never_showed(learnt):
    lenient = replace(learnt, threshold=0)
    assert link(lenient, [("Elm", "ORG"), "goal match", ("Kim Sato", "PER")]).titles == ["Elm United", "Kim Sato"]


def test_no_gold_link_of_a_training_document_reaches_its_own_features(world):
    index, knowledge = world
    _, text, background = training.prepare(corpus(40, 2), knowledge, index)
    changed = text._replace(entities=np.where(text.documents == 0, 1, text.entities))
    before, after = (training.out_of_fold(each, index, background) for each in (text, changed))
    differ = [not np.array_equal(old.features, new.features) for (old, _), (new, _) in zip(before, after, strict=True)]
    assert differ[:3] == [False, False, True]  # The first two describe the fold that was changed.


def test_a_page_takes_the_type_that_lists_give_to_its_category():
    known = pl.LazyFrame({"title": ["Ana", "Bo", "Cy", "Iron", "Tin", "Gold"], "type": [0, 0, None, None, None, 0]})
    categories = pl.LazyFrame({"page": known.collect()["title"], "category": ["1950 births"] * 3 + ["Metals"] * 3})
    assert dict(category_types(known, categories).collect().rows()) == {"Ana": 0, "Bo": 0, "Cy": 0}
