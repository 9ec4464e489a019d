"""Words and icons set in lines. What a designer typed is never read as markup."""

from __future__ import annotations

import math
import re
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from reportlab.lib.colors import Color

from midway.lab.printing.art import Art
from midway.lab.printing.fonts import BOLD, REGULAR, advances, printable
from midway.lab.printing.pen import INK, SMALLEST_TYPE, Area

# In ems, like every width here.
LEADING = 1.26
ICON = 1.15
ICON_GAP = 0.14
SPACE = 0.265
NEW_LINE = math.inf
SHRINK = 0.95

TRIGGER = re.compile(r"(?:^|(?<=[.!] ))[^.!:]+:")


@dataclass
class Word:
    text: str
    font: str = REGULAR
    icon: str = ""
    gap: float = SPACE  # before it, unless it starts a line
    width: float = field(init=False)

    def __post_init__(self) -> None:
        self.text = printable(self.text)
        self.width = sum(map(advances(self.font).__getitem__, self.text))
        if self.icon:
            self.width += ICON + ICON_GAP


def words(text: str, font: str = REGULAR) -> list[Word]:
    return [Word(word, font) for word in text.split()]


def rules(text: str, icons: Mapping[str, str]) -> list[Word]:
    """Card text, with each trigger in bold on a new line, and icons before their words."""
    triggers = [range(*found.span()) for found in TRIGGER.finditer(text)]
    starts = {
        found.start(): icon
        for pattern, icon in icons.items()
        for found in re.finditer(rf'"?\b(?:{pattern})\b', text)
    }
    return [
        Word(
            found[0],
            BOLD if any(found.start() in trigger for trigger in triggers) else REGULAR,
            starts.get(found.start(), ""),
            NEW_LINE if any(found.start() == trigger.start for trigger in triggers) else SPACE,
        )
        for found in re.finditer(r"\S+", text)
    ]


class Block:
    """Lines no longer than `width`."""

    def __init__(self, content: Sequence[Word], size: float, width: float) -> None:
        self.size = size
        self.lines: list[list[Word]] = []
        longest = width / size
        left = 0.0
        for whole in content:
            for word in _pieces(whole, longest):
                if self.lines and word.gap + word.width <= left:
                    self.lines[-1].append(word)
                    left -= word.gap + word.width
                else:
                    self.lines.append([word])
                    left = longest - word.width
        self.height = len(self.lines) * size * LEADING

    @classmethod
    def fitted(cls, content: Sequence[Word], size: float, width: float, height: float) -> Block:
        """Shrunk until it fits. A long word shrinks it a little more rather than be broken."""
        widest = max((word.width for word in content), default=0) + SPACE
        if width < widest * size < width * 1.5:
            size = max(width / widest, min(size, SMALLEST_TYPE))
        while (block := cls(content, size, width)).height > height:
            size = smaller(size)
        return block

    def draw(self, art: Art, area: Area, colour: Color = INK, *, centred: bool = True) -> None:
        """In the middle of the area's height."""
        canvas, size = art.pen.canvas, self.size
        y = area.middle[1] + self.height / 2 - size * (LEADING / 2 + 0.33)
        canvas.setFillColor(colour)
        for line in self.lines:
            runs = _runs(line)
            spare = area.width - size * sum(run.gap + run.width for run in runs)
            x = area.x + (spare / 2 if centred else 0)
            for run in runs:
                x += run.gap * size
                start = x
                if run.icon:
                    art.icon(run.icon, Area(x, y - 0.23 * size, ICON * size, ICON * size))
                    start += (ICON + ICON_GAP) * size
                art.pen.text(start, y, run.text, run.font, size)
                x += run.width * size
            y -= size * LEADING


def smaller(size: float) -> float:
    """The next size to try, which never skips the smallest that is easy to read."""
    return max(size * SHRINK, SMALLEST_TYPE) if size > SMALLEST_TYPE else size * SHRINK


def write(art: Art, content: Sequence[Word], size: float, area: Area, colour: Color = INK) -> None:
    Block.fitted(content, size, area.width, area.height).draw(art, area, colour)


def _pieces(word: Word, longest: float) -> Iterator[Word]:
    """The word, broken wherever it is longer than a line."""
    if word.width <= longest:
        yield word
        return
    text, icon = word.text, word.icon
    while text:
        ends = list(accumulate(map(advances(word.font).__getitem__, text)))
        fit = max(1, bisect(ends, longest - (ICON + ICON_GAP if icon else 0)))
        yield Word(text[:fit], word.font, icon, word.gap)
        text, icon = text[fit:], ""


def _runs(line: Sequence[Word]) -> list[Word]:
    """Neighbours joined where they can be, so that the PDF's text can be searched."""
    runs = [replace(line[0], gap=0)]
    for word in line[1:]:
        if word.icon or word.gap != SPACE or word.font != runs[-1].font:
            runs.append(word)
        else:
            runs[-1] = replace(runs[-1], text=f"{runs[-1].text} {word.text}")
    return runs
