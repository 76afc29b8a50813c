"""YAGO 4.5 and later: the names of entities, with their types and Wikipedia titles."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator

import polars as pl

from knowtag.config.knowledge import TypeRule, Yago
from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.knowledge.formats import InputFile, Rows, Source
from knowtag.knowledge.parts import YAGO
from knowtag.knowledge.readers.strings import single_spaced, title_from_url, unqualified
from knowtag.knowledge.readers.turtle import SUBCLASS, read_facts, unescaped
from knowtag.knowledge.storage import key_ranges

_NAMES = ["rdfs:label", "schema:alternateName"]
_ARTICLES = ["schema:url", "schema:mainEntityOfPage"]
_TYPES = ["rdf:type", "a"]
_NOT_ENTITIES = ["rdfs:Class", "rdf:Property"]
_GENERIC = "_generic_instance"  # The ending of a stand-in for any member of a class.
_EVERY_LANGUAGE = "mul"
_HOME = "en"
"""YAGO's main files hold the entities that have an article in this language's Wikipedia."""

# Identifiers are kept as 64-bit hashes, which sort and join several times faster.
_SUBJECT, _OBJECT = pl.col("subject").hash(), pl.col("object")


def _names(facts: pl.DataFrame, languages: list[str], where: str) -> pl.DataFrame:
    facts = facts.filter(pl.col("predicate").is_in(_NAMES), ~pl.col("subject").str.ends_with(_GENERIC))
    literal = _OBJECT.str.extract(r'"(?:@[A-Za-z0-9-]+|\^\^[^\s"]+)?$', 0)
    facts = facts.with_columns(ending=literal)
    ending = pl.col("ending")
    if len(bad := facts.filter(ending.is_null() | ~_OBJECT.str.starts_with('"') | (ending == _OBJECT))):
        raise KnowtagError.at(
            where, bad["line"][0], f'expected a name such as "Elvis"@en, but found {bad["object"][0][:80]}'
        )
    # A regional form, such as en-GB, counts for its language.
    tags = {
        found: found[2:].lower() if found.startswith('"@') else _EVERY_LANGUAGE for found in facts["ending"].unique()
    }
    bases = {found: tag if tag in languages else tag.partition("-")[0] for found, tag in tags.items()}
    kept = {found: tag for found, tag in bases.items() if tag in (*languages, _EVERY_LANGUAGE)}
    names = facts.filter(ending.is_in(list(kept))).select(
        _SUBJECT, language=ending.replace(kept), name=_OBJECT.str.strip_suffix(ending).str.strip_prefix('"')
    )
    return names.with_columns(unescaped(names["name"])).with_columns(single_spaced(pl.col("name")))


def _articles(facts: pl.DataFrame, languages: list[str]) -> pl.DataFrame:
    hosts = [f"://{language}.wikipedia.org/wiki/" for language in languages]
    facts = facts.filter(pl.col("predicate").is_in(_ARTICLES)).filter(_OBJECT.str.contains_any(hosts))
    halves = _OBJECT.str.splitn(".wikipedia.org/wiki/", 2).struct
    articles = facts.select(
        _SUBJECT,
        language=halves.field("field_0").str.extract(r"[^/]*$", 0),
        title=halves.field("field_1").str.replace(r'(?:>|"(?:\^\^[^\s"]+)?)$', ""),
    )
    return articles.with_columns(title_from_url(unescaped(articles["title"])))


def _statements(
    inputs: Iterable[InputFile], languages: list[str], subclasses: list[tuple[str, str]]
) -> Iterator[pl.DataFrame]:
    """The facts that matter, each a `subject` with a `name`, a `title` or a `class`. Fills `subclasses` meanwhile."""
    for path, member in inputs:
        for facts in read_facts(path, member):
            subclasses += facts.filter(pl.col("predicate") == SUBCLASS).select("subject", "object").rows()
            types = facts.filter(pl.col("predicate").is_in(_TYPES)).select(_SUBJECT, _OBJECT.hash().alias("class"))
            names = _names(facts, languages, describe(path, member))
            yield pl.concat([names, _articles(facts, [*languages, _HOME]), types], how="diagonal")


def _first_rules(subclasses: list[tuple[str, str]], rules: list[TypeRule]) -> dict[str, int]:
    """For each class under some rule's classes, the number of the first such rule."""
    children = defaultdict(list)
    for child, parent in subclasses:
        children[parent].append(child)
    first: dict[str, int] = {}
    for number, rule in enumerate(rules):
        waiting = list(rule.classes)
        while waiting:
            if (name := waiting.pop()) not in first:
                first[name] = number
                waiting += children[name]
    return first


def _hashes(names: Iterable[str]) -> pl.Series:
    return pl.Series(list(names), dtype=pl.String).hash()


def read(source: Source[Yago]) -> Iterator[Rows]:
    settings, languages = source.settings, list(source.languages)
    subclasses: list[tuple[str, str]] = []
    rules, typed = None, 0
    statements = _statements(dict.fromkeys(source.files), languages, subclasses)
    for facts in key_ranges(statements, "subject", source.scratch):
        if rules is None:  # Every file has been read by the time the first range comes.
            first = _first_rules(subclasses, settings.types)
            rules = pl.DataFrame({"class": _hashes(first), "rule": list(first.values())})
            classes = _hashes(name for pair in subclasses for name in pair)
        is_class = pl.col("class").is_in(_hashes(_NOT_ENTITIES).implode()) | pl.col("subject").is_in(classes.implode())
        facts = facts.join(facts.filter(is_class).select("subject"), "subject", "anti", maintain_order="left")
        type_names = pl.lit(pl.Series([rule.type for rule in settings.types]))
        types = facts.select("subject", "class").join(rules, "class").group_by("subject").agg(pl.col("rule").min())
        types = types.select("subject", type=type_names.gather(pl.col("rule")))
        typed += len(types)
        for language in languages:
            yield from _language_rows(facts, types, language, settings.needs_article)
    if not typed:
        logging.getLogger(__name__).warning(
            "`knowledge.%s`: no entity has a type; are YAGO's facts and taxonomy under `files`?", source.name
        )


def _as_in_running_text(names: pl.DataFrame) -> pl.DataFrame:
    """Undo what YAGO 4.6 does to labels: it keeps a language's longest, which is often the article's title.

    Such a label has lost its quotation marks and apostrophes, and has a qualifier: "Georgia (country)" or
    "Paris, Texas". A place of the second kind keeps both names, since text has both.
    """
    name, title = pl.col("name"), pl.col("entity")
    is_title = name == title.str.replace_all(r"""["'\\]""", "")
    names = names.with_columns(name=pl.when(is_title).then(title).otherwise(name))
    places = names.filter(name == title, pl.col("type") == "LOC", name.str.contains(", ", literal=True))
    both = pl.concat([names, places.with_columns(name.str.replace(", .*", ""))])
    return both.with_columns(unqualified(name))


def _language_rows(facts: pl.DataFrame, types: pl.DataFrame, language: str, needs_article: bool) -> Iterator[Rows]:
    if needs_article:
        articles = facts.filter(pl.col("title").is_not_null(), pl.col("language").is_in([language, _HOME]))
        facts = facts.join(articles, "subject", "semi", maintain_order="left")
    facts = facts.filter(pl.col("language").is_in([language, _EVERY_LANGUAGE]))
    titles = facts.select("subject", "title").drop_nulls().unique("subject", keep="first", maintain_order=True)
    names = facts.filter(pl.col("name") != "").select("subject", "name", language=pl.lit(language))
    names = names.join(types, "subject", "left", maintain_order="left")
    names = names.join(titles, "subject", "left", maintain_order="left").rename({"title": "entity"})
    yield "names", _as_in_running_text(names)
    typed = titles.join(types, "subject", maintain_order="left")
    yield "titles", typed.with_columns(language=pl.lit(language), evidence=YAGO)
