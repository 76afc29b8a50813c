"""Knowledge sources."""

from knowtag.config.base import Section


class KnowledgeSource(Section):
    format: str
