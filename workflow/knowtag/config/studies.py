"""The comparison of sequence models."""

from knowtag.config.base import Section


class SequenceModels(Section):
    pass
