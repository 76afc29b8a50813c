"""Texts with their mentions highlighted, for a page or a notebook."""

import zlib
from collections.abc import Sequence
from html import escape

from knowtag.ner.documents.tagged import Entity

_PAGE_START = """<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tagged documents</title>
<style>
body { font: 1rem system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: .85rem; color: #555; border-top: 1px solid #ddd; padding-top: .5rem }
</style>
"""
_STYLE = """<style>
.knowtag { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.9 }
.knowtag mark::after { content: attr(data-type); font-size: .65em; font-weight: 700; margin-inline-start: .5em }
</style>
"""
PAGE = _PAGE_START + _STYLE


def _mark(entity: Entity) -> str:
    hue = zlib.crc32(entity.type.encode(errors="replace")) % 360
    hint = f"{entity.type} {entity.confidence:.0%}" + (f", {entity.entity}" if entity.entity else "")
    if entity.link_probability is not None:
        hint += f" {entity.link_probability:.0%}"
    style = f"background:hsl({hue} 85% 85%);color:#000;padding:.15em .3em;border-radius:.3em"
    return (
        f'<mark style="{style}" data-type="{escape(entity.type)}" title="{escape(hint)}">{escape(entity.text)}</mark>'
    )


def paragraph(text: str, entities: Sequence[Entity]) -> str:
    """A text for a page that starts with `PAGE`. The text stays text, whatever markup it holds."""
    parts, done = [], 0
    for entity in entities:
        parts += [escape(text[done : entity.start]), _mark(entity)]
        done = entity.end
    return f'<p class="knowtag" dir="auto">{"".join(parts)}{escape(text[done:])}</p>\n'


def highlighted(text: str, entities: Sequence[Entity]) -> str:
    """A fragment of HTML that needs nothing else, as a notebook shows it. The entities are in the text's order."""
    return _STYLE + paragraph(text, entities)
