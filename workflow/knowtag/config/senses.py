"""The word-sense study."""

from knowtag.config.base import Section


class Senses(Section):
    pass
