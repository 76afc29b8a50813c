"""Draw the README's picture from a model's output: `python -m benchmarks.picture en docs/tagged.svg`."""

import sys
from html import escape
from pathlib import Path

import knowtag

LINES = (
    "Bola Tinubu met Narendra Modi in Abuja before flying to New York.",
    "At the IMF on Tuesday, Tinubu praised Nigerian and Indian exporters.",
    "Mr Lee, a spokesman for Zentrova Holdings, declined to comment.",
)
COLOURS = {"PER": "#cfe3fb", "LOC": "#d3f0d5", "ORG": "#fde3bd", "MISC": "#ead9f7"}
CHARACTER, ROW, MARGIN = 12, 84, 24
"""The width of a character, the height of a line with its labels, and the space around the text, in pixels."""


def picture(entities: list[knowtag.Entity]) -> str:
    boxes, labels, start = [], [], 0
    for row, line in enumerate(LINES):
        top = MARGIN + row * ROW
        for entity in (entity for entity in entities if start <= entity.start < start + len(line)):
            left, width = MARGIN + (entity.start - start) * CHARACTER, len(entity.text) * CHARACTER
            colour = COLOURS[entity.type]
            boxes.append(f'<rect x="{left - 3}" y="{top}" width="{width + 6}" height="30" rx="5" fill="{colour}"/>')
            link = f"→ {entity.entity}" if entity.entity else "no link"
            labels.append(f'<text x="{left}" y="{top + 45}" font-weight="bold">{entity.type}</text>')
            labels.append(f'<text x="{left}" y="{top + 60}">{escape(link)}</text>')
        # Each character is placed, so that the boxes fit in any monospaced font.
        places = " ".join(str(MARGIN + column * CHARACTER) for column in range(len(line)))
        font = 'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="20" fill="#1f2328"'
        boxes.append(f'<text x="{places}" y="{top + 22}" {font}>{escape(line)}</text>')
        start += len(line) + 1
    width, height = 2 * MARGIN + CHARACTER * max(map(len, LINES)), MARGIN + ROW * len(LINES)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}">',
            '<rect width="100%" height="100%" rx="8" fill="white"/>',
            *boxes,
            '<g font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#57606a">',
            *labels,
            "</g></svg>\n",
        ]
    )


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(picture(knowtag.load(sys.argv[1]).tag(" ".join(LINES))), encoding="utf-8")
