"""From wiki markup to running text and its anchors, for many pages at once."""

from dataclasses import dataclass

import polars as pl

from knowtag.knowledge.readers.strings import decoded, html_decoded, single_spaced, title_from_url, where

MAX_TEMPLATE_DEPTH = 40  # MediaWiki's own limit for expansion.
LINK_TRAILS = {"en": "a-z", "de": "a-zäöüß", "es": "a-záéíóúñ", "nl": "a-zäöüïëéèà"}
"""The letters that join the anchor before them: MediaWiki's `$linkTrail`. Elsewhere, any lower-case letter."""

_FILE, _CATEGORY = 6, 14
_OTHER = -1
"""Stands for any other namespace and for another wiki. Links to those are all read alike."""


def _prefixes(file: str = "", category: str = "", other: str = "") -> dict[str, int]:
    """Number the prefixes in each string, which has spaces between them and underscores within them."""
    kinds = ((file, _FILE), (category, _CATEGORY), (other, _OTHER))
    return {name.replace("_", " "): number for names, number in kinds for name in names.split()}


NAMESPACE_ALIASES = {
    "cs": _prefixes(
        other="""uživatel wikipedistka diskuse_s_uživatelem diskuse_s_wikipedistkou wikipedista_diskuse
        wikipedistka_diskuse portál_diskuse rejstřík_diskuse"""
    ),
    "de": _prefixes("bild", other="bild_diskussion benutzerin benutzerin_diskussion bd h hd p pd wd"),
    "en": _prefixes(other="tm wt"),
    "es": _prefixes("imagen", "cat", "imagen_discusión usuaria usuaria_discusión pr"),
    "fr": _prefixes(other="utilisatrice discussion_utilisatrice discussion_wikipedia dw"),
    "gl": _prefixes("imaxe", other="conversa_imaxe usuaria conversa_usuaria"),
    "nl": _prefixes("afbeelding", other="overleg_afbeelding h p"),
    "pl": _prefixes("grafika", other="wikipedystka dyskusja_wikipedystki"),
    "pt": _prefixes(
        "arquivo imagem",
        other="""arquivo_discussão imagem_discussão usuário usuário_discussão usuária usuária_discussão utilizador
        utilizador_discussão utilizadora utilizadora_discussão discussão_portal wikipedia_discussão""",
    ),
    "ru": _prefixes("изображение", "к", "участница обсуждение_участницы у u оу ut ш t вп и про опро ак arbcom"),
}
"""Names of namespaces that an export's header leaves out: feminine forms, older names and abbreviations.

They are set in MediaWiki's `Messages*.php` for the language, and in Wikimedia's `wgNamespaceAliases` for its Wikipedia.
"""
# These prefixes work on every wiki, whatever its language: the English namespaces, and the sister projects.
_NAMESPACES = _prefixes(
    "file image",
    "category",
    """media special talk user project wikipedia wp mediawiki template help portal module
    user_talk project_talk wikipedia_talk file_talk image_talk mediawiki_talk template_talk help_talk category_talk
    portal_talk module_talk
    w wikt wiktionary b wikibooks n wikinews q wikiquote s wikisource v wikiversity voy wikivoyage
    c commons d wikidata m meta mw species wikispecies wikimedia wmf doi""",
)
_LANGUAGE_PREFIX = r"^(?:[a-z]{2,3}(?:-[a-z]+)*|simple|minnan|tokipona)$"
# Not every language's aliases are listed, so files are also known by their endings.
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
    rf"\n[: ]*\{{\|.*|\n *\|(?:-.*|\}})|\n *[|!]\+?(?:{_CELL_STYLE})?|(?:\|\||!!){_CELL_STYLE}|\|\||!!|\n=+|==+"
)
_BREAK = r"(?i-u:</?(?:br|p|div|li|t[dhr]|blockquote|center))(?:[\s/][^<>]*)?>"
_TAG = r"</?[A-Za-z][A-Za-z0-9]*(?:[\s/][^<>]*)?>"
_ADDRESS = rf"(?:https?|ftp)://[^\s\]{_GAP}]*"
# A switch such as __KEIN_INHALTSVERZEICHNIS__.
_MAGIC_WORD = r"__[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{M}]*(?:_[\p{Lu}\p{Lo}\p{M}]+)*__"
_NO_TITLE = rf"[\n<>\[\]{{}}{_GAP}]"


@dataclass(frozen=True)
class Site:
    """What the markup's meaning depends on. `namespaces` maps lower-case names to their numbers."""

    namespaces: dict[str, int]
    capitalises: bool = True
    link_trail: str = "a-z"


def page_titles(targets: pl.Series, site: Site) -> pl.Series:
    """Link targets as the titles that they lead to."""

    def tidy(untidy: pl.Series) -> pl.Series:
        plain = title_from_url(html_decoded(untidy)).str.replace_all(r"#.*|[\u200e\u200f]", "")
        return pl.select(single_spaced(pl.lit(plain).str.strip_chars_start(" :"))).to_series()

    titles = where(targets, targets.str.contains(r"[&%_#\u200e\u200f\s--[ ]]|^[ :]|  | $"), tidy)
    return where(titles, titles.str.contains(r"^\p{Ll}"), _capitalised) if site.capitalises else titles


def _capitalised(titles: pl.Series) -> pl.Series:
    """MediaWiki gives the first letter its title case, which Georgian does not have. "ß", with two capitals, stays."""
    first = decoded(titles.str.head(1), ".", str.title)
    return (first + titles.str.slice(1)).zip_with(first.str.len_chars() == 1, titles)


def namespace(titles: pl.Expr, site: Site) -> pl.Expr:
    """The number of the namespace that a title's prefix names: 0 for an article, and perhaps `_OTHER`."""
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


def _without_inline(pages: pl.Series) -> pl.Series:
    """Drop emphasis, HTML tags and web addresses, and decode entities."""
    pages = pages.str.replace_all(r"''+", _GAP).str.replace_all(_BREAK, " ").str.replace_all(_TAG, _GAP)
    return html_decoded(pages.str.replace_all(_ADDRESS, _GAP).str.replace_all(_MAGIC_WORD, ""))


def _plain(markup: pl.Series) -> pl.Series:
    """Without the brackets of outside links, and whatever markup was left unclosed. `]]` ends a caption."""
    return markup.str.replace_many(["]]", *"[]{}", _GAP], ["\n", *[""] * 5], leftmost=True)


def _stretches(pages: pl.Series) -> pl.DataFrame:
    """Pages cut before each `[[`: a link's `target` and `label`, and the `rest` up to the next link."""
    # Every page opens with a link to nothing, so that all stretches have one shape.
    stretches = ("]]" + pages).str.split("[[").to_frame("stretch").with_row_index("page").explode("stretch")
    link, rest = stretches["stretch"].str.splitn("]]", 2).struct.unnest()
    target, label = link.str.splitn("|", 2).struct.unnest()
    return stretches.select("page", target=target, label=label, rest=rest)


def _prefixed(links: pl.DataFrame, site: Site) -> pl.DataFrame:
    """What links with a colon have `shown`, whether they lead `elsewhere` than to an article, and any `category`."""
    target = pl.col("target")
    space = (
        pl.when(_prefix(target).str.contains(_LANGUAGE_PREFIX))
        .then(_CATEGORY)  # Like a category, a link to another language shows nothing.
        .when(target.str.contains(_FILE_ENDING))
        .then(_FILE)
        .otherwise(namespace(target, site))
    )
    embeds = pl.when(~target.str.starts_with(":")).then("space")
    # A file's last field is its caption. If that holds links, they follow as stretches of their own.
    caption = "\n" + pl.col("label").str.split("|").list.last().str.replace(_FILE_OPTION, "").fill_null("")
    shown = (
        pl.when(embeds == _CATEGORY)
        .then(pl.lit(""))
        .when(embeds == _FILE)
        .then(pl.when(pl.col("rest").is_null()).then(caption).otherwise(caption + "\n"))
        .otherwise(pl.col("label").fill_null(target.str.strip_prefix(":")))
    )
    categorises = (namespace(target, site) == _CATEGORY) & (embeds == _CATEGORY) & pl.col("rest").is_not_null()
    category = pl.when(categorises & ~target.str.contains(_NO_TITLE)).then(target.str.replace("^[^:]*:", ""))
    return links.with_columns(space=space).select(shown=shown, elsewhere=pl.col("space") != 0, category=category)


def parse(pages: pl.Series, site: Site) -> pl.DataFrame:
    """Each page as a series of stretches: `page` (its index), `anchor`, its `target`, and the `text` that follows.

    A stretch that begins with no link to an article has a null target. Headings and the cells of tables
    are lines that start with a tab. A stretch that puts its page into a category has that as its `category`.
    """
    links = _stretches(_without_inline(_without_blocks(pages)))
    target, label, rest = links["target"], links["label"], links["rest"]
    shown, is_anchor = label.fill_null(target), rest.is_not_null() & ~target.str.contains(_NO_TITLE)
    rows = target.str.contains(":", literal=True).arg_true()
    prefixed = _prefixed(links[rows], site)
    shown.scatter(rows, prefixed["shown"])
    is_anchor.scatter(rows.filter(prefixed["elsewhere"]), False)
    categories = target.clear(len(target)).scatter(rows, page_titles(prefixed["category"], site))

    rest, trail = rest.fill_null(""), f"^[{site.link_trail}]+"
    rows = (is_anchor & rest.str.contains(trail)).arg_true()
    shown.scatter(rows, shown[rows] + rest[rows].str.extract(trail, 0))
    rest.scatter(rows, rest[rows].str.replace(trail, ""))

    titles = page_titles(target, site)
    return links.select(
        "page",
        anchor=_plain(shown),
        target=pl.when(is_anchor & (titles != "")).then(titles),
        text=_plain(rest),
        category=categories.replace("", None),
    )


def paragraphs(texts: pl.Series) -> pl.Series:
    """The lines of running text, list items included, in pages that `parse` has cleaned."""
    lines = texts.str.split("\n").explode().to_frame("line")
    line = pl.col("line")
    prose = lines.filter(~line.str.starts_with("\t") & line.str.contains(r"\p{L}"))
    return prose.select(single_spaced(line)).to_series()
