"""From wiki markup to running text and its anchors, for many pages at once."""

from dataclasses import dataclass

import polars as pl

from knowtag.knowledge.readers.strings import html_decoded, single_spaced, title_from_url

MAX_TEMPLATE_DEPTH = 40  # MediaWiki's own limit for expansion.
LINK_TRAILS = {"en": "a-z", "de": "a-zäöüß", "es": "a-záéíóúñ", "nl": "a-zäöüïëéèà"}
"""The letters that join the anchor before them: MediaWiki's `$linkTrail`. Elsewhere, any lower-case letter."""

_CATEGORY, _FILE = 14, 6
# These prefixes work on every wiki, whatever its language: the English namespaces, and the sister projects.
_ELSEWHERE = """media special talk user project wikipedia wp mediawiki template help portal module
w wikt wiktionary b wikibooks n wikinews q wikiquote s wikisource v wikiversity voy wikivoyage
c commons d wikidata m meta mw species wikispecies wikimedia wmf doi"""
_NAMESPACES = {"category": _CATEGORY, "file": _FILE, "image": _FILE} | dict.fromkeys(_ELSEWHERE.split(), -1)
_LANGUAGE_PREFIX = r"^(?:[a-z]{2,3}(?:-[a-z]+)*|simple|minnan|tokipona)$"
# A wiki's header leaves out aliases such as `Bild:`, so files are also known by their endings.
_FILE_ENDING = r"(?i):.*\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gav]|webm|pdf|djvu|mid|mp3|wav|flac)\s*$"
_FILE_OPTION = r"^\s*(?:[\dx ]+px|\p{Ll}+(?:=.*)?)\s*$"

_GAP = "\x01"  # Stands where markup was, so that the letters after it join no anchor. XML cannot hold it.
_NOT_TEXT = "nowiki math ref gallery pre source syntaxhighlight timeline imagemap chem score hiero graph mapframe"
_ELEMENT = "(?s)" + "|".join(
    rf"<(?i-u:{name})(?:\s[^<>]*)?/>|<(?i-u:{name})(?:\s[^<>]*)?>.*?</(?i-u:{name})\s*>" for name in _NOT_TEXT.split()
)
_INNERMOST_TEMPLATE = r"\{\{(?:[^{}]|\{[^{]|\}[^}])*\}\}"
_CELL_STYLE = r"""(?: *[A-Za-z-]+ *= *(?:"[^"\n|]*"|'[^'\n|]*'|[^\s|\[]+)[;,]?)+ *\|"""
_CELL_OR_HEADING = (
    rf"\n[: ]*\{{\|.*|\n *\|[-}}].*|\n *[|!]\+?(?:{_CELL_STYLE})?|(?:\|\||!!){_CELL_STYLE}|\|\||!!|\n=+|==+"
)
_BREAK = r"(?i-u:</?(?:br|p|div|li|t[dhr]|blockquote|center))(?:[\s/][^<>]*)?>"
_INLINE = rf"''+|</?[A-Za-z][A-Za-z0-9]*(?:[\s/][^<>]*)?>|(?:https?|ftp)://[^\s\]<]*|__[A-Z]+__|[\[\]{{}}{_GAP}]"


@dataclass(frozen=True)
class Site:
    """What the markup's meaning depends on. `namespaces` maps lower-case names to their numbers."""

    namespaces: dict[str, int]
    capitalises: bool = True
    link_trail: str = "a-z"


def page_titles(targets: pl.Series, site: Site) -> pl.Series:
    """Link targets as the titles that they lead to."""
    plain = title_from_url(html_decoded(targets)).str.replace(r"#.*|[\u200e\u200f]", "").str.strip_chars_start(" :")
    titles = plain.to_frame("title").select(single_spaced(pl.col("title")))
    title = pl.col("title")
    first = title.str.head(1).str.to_uppercase()
    # "ß" has no capital of one letter, and stays.
    capitalised = pl.when(first.str.len_chars() == 1).then(first + title.str.slice(1)).otherwise(title)
    return titles.select(capitalised if site.capitalises else title).to_series().alias("title")


def namespace(titles: pl.Expr, site: Site) -> pl.Expr:
    """The number of the namespace that a title's prefix names: 0 for an article, below 0 for another wiki."""
    prefix = _prefix(titles).str.to_lowercase().str.replace_all("_", " ", literal=True)
    return prefix.replace_strict(_NAMESPACES | site.namespaces, default=0, return_dtype=pl.Int32)


def _prefix(titles: pl.Expr) -> pl.Expr:
    return titles.str.extract(r"^[ :]*([^:]+?) *:")


def _without_blocks(pages: pl.Series) -> pl.Series:
    """Drop comments, elements that are no running text, templates, and the markup of tables, headings and lists."""
    pages = pages.str.replace_all(r"(?s)<!--.*?(?:-->|$)", "").str.replace_all(_ELEMENT, _GAP)
    unfinished = pages.str.contains("{{", literal=True).arg_true()
    for _ in range(MAX_TEMPLATE_DEPTH):
        if unfinished.is_empty():
            break
        before = pages.gather(unfinished)
        after = before.str.replace_all(_INNERMOST_TEMPLATE, _GAP)
        pages = pages.scatter(unfinished, after)
        unfinished = unfinished.filter(after.str.contains("{{", literal=True) & (after != before))
    return ("\n" + pages).str.replace_all(_CELL_OR_HEADING, "\n\t").str.replace_all(r"\n[*#:;]+", "\n")


def _plain(markup: pl.Series) -> pl.Series:
    return html_decoded(markup.str.replace_all(_BREAK, " ").str.replace_all(_INLINE, ""))


def _links(pages: pl.Series, site: Site) -> pl.DataFrame:
    """Pages cut before each `[[`: a link's `target` and `label`, and the `rest` up to the next link."""
    # Every page opens with a link to nothing, so that all stretches have one shape.
    stretches = ("]]" + pages).str.split("[[").to_frame("stretch").with_row_index("page").explode("stretch")
    halves = pl.col("stretch").str.splitn("]]", 2).struct.rename_fields(["link", "rest"])
    sides = pl.col("link").str.splitn("|", 2).struct.rename_fields(["target", "label"])
    links = stretches.select("page", halves).unnest("stretch").with_columns(sides).unnest("link")
    target = pl.col("target")
    prefixed = links.with_row_index().filter(target.str.contains(":", literal=True))
    prefixed = prefixed.select(
        "index",
        space=pl.when(_prefix(target).str.contains(_LANGUAGE_PREFIX))
        .then(_CATEGORY)  # Like a category, a link to another language shows nothing.
        .when(target.str.contains(_FILE_ENDING))
        .then(_FILE)
        .otherwise(namespace(target, site)),
    )
    spaces = pl.zeros(len(links), pl.Int32, eager=True).scatter(prefixed["index"], prefixed["space"])
    return links.with_columns(space=spaces)


def parse(pages: pl.Series, site: Site) -> pl.DataFrame:
    """Each page as a series of stretches: `page` (its index), `anchor`, its `target`, and the `text` that follows.

    A stretch that begins with no link to an article has a null target. Headings and the cells of tables
    are lines that start with a tab.
    """
    links = _links(_without_blocks(pages), site)
    target, label, rest, space = pl.col("target"), pl.col("label"), pl.col("rest"), pl.col("space")
    embeds = ~target.str.starts_with(":")
    # A file's last field is its caption. If that holds links, they follow as stretches of their own.
    caption = "\n" + label.str.split("|").list.last().str.replace(_FILE_OPTION, "").fill_null("")
    is_anchor = (space == 0) & rest.is_not_null() & ~target.str.contains(rf"[\n<>\[\]{{}}{_GAP}]")
    links = links.with_columns(
        anchor=pl.when(embeds & (space == _CATEGORY))
        .then(pl.lit(""))
        .when(embeds & (space == _FILE))
        .then(pl.when(rest.is_null()).then(caption).otherwise(caption + "\n"))
        .when(label.is_null() | (label == ""))
        .then(target.str.strip_chars_start(":"))
        .otherwise(label),
        target=pl.when(is_anchor).then(target),
        trail=pl.when(is_anchor).then(rest.str.extract(f"^[{site.link_trail}]+", 0)).fill_null(""),
    ).with_columns(pl.col("anchor") + pl.col("trail"), rest.str.strip_prefix(pl.col("trail")).fill_null(""))
    titles = page_titles(links["target"], site)
    return links.select(
        "page",
        anchor=_plain(links["anchor"]),
        target=pl.when(titles != "").then(titles),
        text=_plain(links["rest"].str.replace_all("]]", "\n", literal=True)),
    )


def paragraphs(texts: pl.Series) -> pl.Series:
    """The lines of running text, list items included, in pages that `parse` has cleaned."""
    lines = texts.str.split("\n").explode().to_frame("line")
    line = pl.col("line")
    prose = lines.filter(~line.str.starts_with("\t") & line.str.contains(r"\p{L}"))
    return prose.select(single_spaced(line)).to_series()
