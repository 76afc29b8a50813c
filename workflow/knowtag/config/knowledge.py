"""Knowledge sources: one section for each format. docs/knowledge.md describes their keys."""

from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt, StringConstraints, model_validator

from knowtag.config.base import Name, Section
from knowtag.config.sources import FileRef

EXPORTS = "https://dumps.wikimedia.org/other/mediawiki_content_current"
YAGO_TYPES = (
    ("PER", "schema:Person"),
    # Before Organization, because countries and airports are organizations too.
    ("LOC", "schema:AdministrativeArea schema:Landform schema:Airport yago:Way"),
    ("ORG", "schema:Organization schema:Newspaper"),
    ("LOC", "schema:Place"),
    ("MISC", "schema:Event schema:CreativeWork schema:Product schema:Language yago:Award yago:BeliefSystem"),
)


class _Source(Section):
    """What all formats share. A source with no `language` counts for every language."""

    files: Annotated[list[FileRef], Field(min_length=1)]
    language: Name | None = None
    licence: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _one_file(cls, value: Any) -> Any:
        """`file: X` is short for `files: [X]`."""
        if isinstance(value, dict) and "file" in value:
            return {key: item for key, item in value.items() if key != "file"} | {"files": [value["file"]]}
        return value


class NameList(_Source):
    """Names, one a line or in a column of a table."""

    format: Literal["name-list"]
    type: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] | None = None
    typed: bool = True
    holds: Literal["names", "titles", "redirects"] = "names"
    types_articles: Literal["all", "phrases", "none"] | None = None
    header: bool | None = None
    name_column: PositiveInt | str | None = None
    type_column: PositiveInt | str | None = None
    html_entities: bool = False
    skip: str | None = None
    remove: str | None = None
    encoding: str = "utf-8"


class TypedText(_Source):
    """Text with entity tags, laid out as a CoNLL corpus."""

    format: Literal["typed-text"]
    token_column: NonNegativeInt = 0
    tag_column: int = -1
    bare_tags: bool = False
    encoding: str = "utf-8"
    text_mb: Annotated[float, Field(ge=0)] = 200


class Clusters(_Source):
    """Hierarchical word clusters."""

    format: Literal["clusters"]
    encoding: str = "utf-8"


class Export(Section):
    """One of Wikimedia's content exports, whose checksum list names its files."""

    wiki: Name
    date: Annotated[str, StringConstraints(pattern=r"^\d{4}-\d{2}-\d{2}$")]
    server: str = EXPORTS

    @model_validator(mode="before")
    @classmethod
    def _date_as_text(cls, value: Any) -> Any:
        """YAML reads an unquoted date as a date."""
        return value | {"date": str(value["date"])} if isinstance(value, dict) and "date" in value else value

    @property
    def folder(self) -> str:
        return f"{self.server.rstrip('/')}/{self.wiki}/{self.date}/xml/bzip2"


class MediaWiki(_Source):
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


class Yago(_Source):
    """YAGO 4.5 or later. The first rule of `types` that matches an entity gives its type."""

    format: Literal["yago"]
    schema_file: FileRef | None = None
    types: Annotated[list[TypeRule], Field(min_length=1)] = Field(
        default_factory=lambda: [TypeRule(type=name, classes=classes.split()) for name, classes in YAGO_TYPES]
    )


KnowledgeSource = Annotated[NameList | TypedText | Clusters | MediaWiki | Yago, Field(discriminator="format")]
