"""Which models the tables hold."""

from knowtag.config.base import Section


class Experiments(Section):
    pass
