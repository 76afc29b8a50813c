"""What the knowledge says of each entity: its type, how well known it is, and how common its name is."""

from typing import NamedTuple

import numpy as np
import polars as pl

from knowtag.compiled.phrases import span_keys
from knowtag.knowledge.linker import Linker
from knowtag.knowledge.linking.candidates import NO_PAGE, PROFILE, UNTYPED
from knowtag.knowledge.linking.links import ORGANIZATION, OTHER, PERSON, broad_types
from knowtag.text.batch import Batch

_QUALIFIER = r"(?: \(|, )(.*)"
_ABBREVIATION = r"(?:\p{Lu}\.? ?){1,4}\.?"
_TITLE, _TYPE, _COUNT = pl.col("title"), pl.col("type"), pl.col("count")


class Knowledge(NamedTuple):
    """The tables of one language that a linker learns from. docs/knowledge.md describes their columns."""

    entities: pl.LazyFrame
    names: pl.LazyFrame
    anchors: pl.LazyFrame
    links: pl.LazyFrame
    categories: pl.LazyFrame
    redirects: pl.LazyFrame


def _scale(count: pl.Expr) -> pl.Expr:
    """A count as a byte, in quarters of a doubling."""
    return (4 * (count.fill_null(0) + 1).log(2)).round().cast(pl.UInt8)


def category_types(entities: pl.LazyFrame, categories: pl.LazyFrame) -> pl.LazyFrame:
    """The `type` of each `title` that is in a category with a type.

    A category has the type that the lists give to most of its pages, so no list of categories is needed in any
    language. A page has the type that most of its typed categories have.
    """
    members = categories.rename({"page": "title"}).join(entities.select("title", "type"), "title", "left")
    typed = (
        members.with_columns(size=pl.len().over("category"))
        .drop_nulls("type")
        .group_by("category", "type", "size")
        .len()
        .filter(pl.col("len") >= 2, 2 * pl.col("len") > pl.col("size"))
    )
    votes = members.drop("type").join(typed, "category").group_by("title", "type").agg(pl.col("len").sum())
    return votes.sort("len", "type", descending=True).unique("title", keep="first").select("title", "type")


def name_keys(names: pl.Series) -> np.ndarray:
    """The key that a mention of each name has."""
    batch = Batch.from_phrases(names)
    return span_keys(np.append(batch.folded, np.uint64(0)), batch.sentences[:-1], batch.sentences[1:])


def _plain_names(knowledge: Knowledge) -> pl.LazyFrame:
    """The names, as `title` and `type`, in the lists that do not hold titles."""
    plain = knowledge.names.filter(pl.col("entity").is_null())
    return plain.select(title="name", type="type")


def listed_people(knowledge: Knowledge, index: Linker) -> pl.DataFrame:
    """The people whom plain lists name in full, and who have no page in the index. Their `title` is presumed.

    An article about a person is nearly always titled with that name, and lists of titles are far from complete.
    """
    person_types = [name for name in index.types if broad_types([name])[0] == PERSON]
    people = (
        _plain_names(knowledge)
        .filter(_TYPE.str.to_uppercase().is_in(person_types), _TITLE.str.contains(" "))
        .unique("title")
    )
    pages = knowledge.entities.filter(~pl.col("foreign")).select(_TITLE.str.replace(_QUALIFIER, ""))
    return people.join(pages, "title", "anti").collect()


def _without_page(anchors: pl.LazyFrame) -> pl.LazyFrame:
    """The `title`s that are often the text of a link to some other page.

    A part of Wikipedia lacks most redirects, so that "UK" looks like an article. Such a title is taken to be a
    redirect unless a list or a page has it.
    """
    meanings = anchors.drop_nulls("target").with_columns(share=_COUNT / _COUNT.sum().over("text"))
    elsewhere = meanings.filter(pl.col("text") != pl.col("target"), pl.col("share") > 0.25, _COUNT > 2)
    return elsewhere.select(title="text", redirect=True).unique()


def _table(entities: pl.LazyFrame, knowledge: Knowledge) -> pl.DataFrame:
    """The entities in their order, with the columns of `PROFILE` that counting gives."""
    lower_case = pl.col("text").str.contains(r"^\P{Lu}*$") & pl.col("text").str.contains(r"\p{Ll}")
    facts = (
        category_types(entities, knowledge.categories).rename({"type": "category_type"}),
        knowledge.names.drop_nulls("entity").group_by(title="entity").len("lists"),
        _plain_names(knowledge).group_by("title").len("plain_lists"),
        knowledge.anchors.group_by(title="target").agg(common_noun=2 * (_COUNT * lower_case).sum() > _COUNT.sum()),
        knowledge.links.group_by(title="target").len("links"),
        knowledge.links.group_by(title="page").len("length"),
        _without_page(knowledge.anchors),
    )
    for fact in facts:
        entities = entities.join(fact, "title", "left", maintain_order="left")
    foreign = pl.col("foreign") & ~pl.col("presumed")
    no_page = foreign | (pl.col("redirect") & pl.col("lists").is_null() & pl.col("length").is_null())
    kind = pl.coalesce(pl.when(no_page).then(NO_PAGE), "category_type", "type", pl.when("common_noun").then(OTHER))
    return entities.select(
        "title",
        "presumed",
        type=kind.fill_null(UNTYPED),
        dated=_TITLE.str.contains(r"^(19|20)\d\d\b"),
        qualified=_TITLE.str.contains(_QUALIFIER),
        **{name: _scale(pl.col(name)) for name in ("lists", "plain_lists", "links", "length")},
    ).collect()


def _name_columns(titles: pl.Series, people: np.ndarray) -> dict[str, np.ndarray]:
    """A byte of the key of each title's name, and how many people share its first and its last word."""
    parts = []
    for part in titles.str.replace(_QUALIFIER, "").to_frame().iter_slices(200_000):
        batch = Batch.from_phrases(part.to_series())
        words = np.append(batch.folded, np.uint64(0))  # A title may have no token at all.
        starts, ends = batch.sentences[:-1], batch.sentences[1:]
        parts.append((span_keys(words, starts, ends), words[starts], words[ends - 1]))
    names, first, last = map(np.concatenate, zip(*parts, strict=True))
    table = pl.DataFrame({"first_names": first, "surnames": last, "person": people})
    shared = table.select(
        _scale(pl.col("person").sum().over(name) * pl.col("person")).alias(name) for name in table.columns[:2]
    )
    return {"name_key": names.astype(np.uint8), **{column.name: column.to_numpy() for column in shared}}


def describe(entities: pl.DataFrame, knowledge: Knowledge) -> np.ndarray:
    """The profiles of `entities`, a table of `title`, `type`, `foreign` and `presumed`, in the same order."""
    types = entities["type"].drop_nulls().unique().to_list()
    broad = entities.with_columns(_TYPE.replace_strict(types, broad_types(types), default=None, return_dtype=pl.Int64))
    table = _table(broad.lazy(), knowledge)
    columns = {column.name: column.to_numpy() for column in table.drop("title")}
    columns |= _name_columns(table["title"], columns["type"] == PERSON)
    return np.column_stack([columns[name].astype(np.uint8) for name in PROFILE])


def short_names(titles: pl.Series, profiles: np.ndarray, first_added: int) -> pl.DataFrame:
    """The key of a `name` that an `entity` has in the news, though the index has no such alias.

    "FC Porto" loses its abbreviation, and "Lawrence B. Lindsey" his initial. A presumed title that is numbered
    from `first_added` on is its own name.
    """
    columns = {name: profiles[:, PROFILE.index(name)] for name in ("type", "presumed")}
    entities = pl.DataFrame({"title": titles, **columns}).with_columns(entity=pl.int_range(pl.len()))
    name = _TITLE.str.replace(_QUALIFIER, "")
    short = (
        pl.when(_TYPE == ORGANIZATION)
        .then(name.str.replace(rf"^{_ABBREVIATION} | (?:{_ABBREVIATION}|Inc\.|Ltd\.?|plc|Group|Corporation)$", ""))
        .when(_TYPE == PERSON)
        .then(name.str.replace(r"^(\w{2,}) \p{Lu}\. ", "$1 "))
    )
    shortened = entities.select("entity", short=short, full=name).filter(pl.col("short") != pl.col("full"))
    added = entities.filter(pl.col("presumed") > 0, pl.col("entity") >= first_added).select("entity", short="title")
    found = pl.concat([shortened.drop("full"), added])
    return found.select("entity", name=name_keys(found["short"]))
