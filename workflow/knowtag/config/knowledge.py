"""Knowledge sources: one section for each format. docs/knowledge.md describes their keys."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BeforeValidator,
    Field,
    PositiveInt,
    SerializeAsAny,
    StringConstraints,
    model_validator,
)

from knowtag.config.base import Name, Section
from knowtag.config.corpora import Column
from knowtag.config.sources import FileRef
from knowtag.errors import KnowtagError

EXPORTS = "https://dumps.wikimedia.org/other/mediawiki_content_current"
YAGO_TYPES = (
    ("PER", "schema:Person"),
    # Before Organization, because countries and airports are organizations too.
    ("LOC", "schema:AdministrativeArea schema:Landform schema:Airport yago:Way"),
    ("ORG", "schema:Organization schema:Newspaper"),
    ("LOC", "schema:Place"),
    ("MISC", "schema:Event schema:CreativeWork schema:Product schema:Language yago:Award yago:BeliefSystem"),
)


class SourceSettings(Section):
    """What all formats share. A source with no `language` counts for every language."""

    format: str
    files: Annotated[list[FileRef], Field(min_length=1)]
    language: Name | None = None
    licence: str | None = None
    group: Name | None = None

    @classmethod
    def format_name(cls) -> str:
        """The one value that the class allows for `format`."""
        if len(names := get_args(cls.model_fields["format"].annotation)) != 1:
            raise KnowtagError(f'the settings class {cls.__name__} needs a field such as `format: Literal["lexicon"]`')
        return names[0]

    @property
    def inputs(self) -> list[FileRef]:
        """All the files that the reader is given."""
        return self.files

    def for_reading(self, exclude: Iterable[str] = ()) -> dict[str, Any]:
        """What the user has set that bears on reading, so that no other change makes a source be read again."""
        return self.model_dump(mode="json", exclude_defaults=True, exclude={"group", "wikipedia", *exclude})

    @model_validator(mode="before")
    @classmethod
    def _one_file(cls, value: Any) -> Any:
        """`file: X` is short for `files: [X]`."""
        if isinstance(value, dict) and "file" in value:
            return {key: item for key, item in value.items() if key != "file"} | {"files": [value["file"]]}
        return value


class NameList(SourceSettings):
    """Names, one a line or in a column of a table."""

    format: Literal["name-list"]
    type: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] | None = None
    typed: bool = True
    holds: Literal["names", "titles", "redirects"] = "names"
    wikipedia: Name | None = None
    types_articles: Literal["all", "phrases", "none"] | None = None
    header: bool | None = None
    name_column: PositiveInt | str | None = None
    type_column: PositiveInt | str | None = None
    html_entities: bool = False
    skip: str | None = None
    remove: str | None = None
    encoding: str = "utf-8"


class TypedText(SourceSettings):
    """Text with entity tags, laid out as a CoNLL corpus."""

    format: Literal["typed-text"]
    token_column: Column | None = None
    tag_column: Column | None = None
    bare_tags: bool = False
    encoding: str = "utf-8"
    text_mb: Annotated[float, Field(ge=0)] = 200


class Clusters(SourceSettings):
    """Hierarchical word clusters."""

    format: Literal["clusters"]
    encoding: str = "utf-8"


class Text(SourceSettings):
    """Unlabelled text: plain lines, or the field `text_field` of a table or of JSON records."""

    format: Literal["text"]
    text_field: str = "text"
    encoding: str = "utf-8"
    text_mb: Annotated[float, Field(gt=0)] = 200


class Vectors(SourceSettings):
    """Word vectors in the text form of word2vec, GloVe or fastText, whose commonest words come first."""

    format: Literal["vectors"]
    encoding: str | None = "utf-8"
    """None is UTF-8 too, where the user has no way to name another."""
    max_words: PositiveInt = 200_000


class Export(Section):
    """One of Wikimedia's content exports, whose checksum list names its files. With no `date`, the newest."""

    wiki: Name
    date: Annotated[str, StringConstraints(pattern=r"^\d{4}-\d{2}-\d{2}$")] | None = None
    server: str = EXPORTS

    @model_validator(mode="before")
    @classmethod
    def _date_as_text(cls, value: Any) -> Any:
        """YAML reads an unquoted date as a date."""
        return value | {"date": str(value["date"])} if isinstance(value, dict) and value.get("date") else value

    @property
    def address(self) -> str:
        """Where the wiki's exports are, each under its date."""
        return f"{self.server.rstrip('/')}/{self.wiki}"

    def folder(self, date: str) -> str:
        return f"{self.address}/{date}/xml/bzip2"


class MediaWiki(SourceSettings):
    """A wiki's pages as XML: the user's `files`, or an `export` to download."""

    format: Literal["mediawiki"]
    files: list[FileRef] = []
    export: Export | None = None
    language: Name
    pieces: Annotated[int, Field(ge=1, le=1000)] | None = None
    truncated: bool = False
    link_trail: Annotated[str, StringConstraints(pattern=r"^(\w|a-z)+$")] | None = None
    text_mb: Annotated[float, Field(ge=0)] = 200

    @model_validator(mode="after")
    def _one_place(self) -> "MediaWiki":
        if not self.files and self.export is None:
            raise ValueError("give `file`, `files` or `export`")
        return self


class TypeRule(Section):
    """Instances of these classes, or of any below them, have this type."""

    type: str
    classes: Annotated[list[str], Field(min_length=1)]


class Yago(SourceSettings):
    """YAGO 4.5 or later. The first rule of `types` that matches an entity gives its type."""

    format: Literal["yago"]
    schema_file: FileRef | None = None
    needs_article: bool = False
    types: Annotated[list[TypeRule], Field(min_length=1)] = Field(
        default_factory=lambda: [TypeRule(type=name, classes=classes.split()) for name, classes in YAGO_TYPES]
    )

    @property
    def inputs(self) -> list[FileRef]:
        return [*self.files, *filter(None, [self.schema_file])]


SETTINGS = {settings.format_name(): settings for settings in SourceSettings.__subclasses__()}
"""Each format's settings class, by its name. `knowtag.knowledge.formats.register` adds those of plug-ins."""


def _by_format(value: Any) -> Any:
    if isinstance(value, SourceSettings):
        return value
    name = value.get("format") if isinstance(value, dict) else None
    if not isinstance(name, str) or name not in SETTINGS:
        raise ValueError(f"set `format` to one of {', '.join(SETTINGS)}" + (f", not {name!r}" if name else ""))
    return SETTINGS[name].model_validate(value)


KnowledgeSource = Annotated[SerializeAsAny[SourceSettings], BeforeValidator(_by_format)]
