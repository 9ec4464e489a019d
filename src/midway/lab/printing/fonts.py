"""Fira Sans, and the characters that it can print."""

import unicodedata
from functools import cache

import fontpkg  # type: ignore[import-untyped]
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD, ITALIC = "Fira", "Fira Bold", "Fira Italic"
STYLES = {REGULAR: (400, "normal"), BOLD: (700, "normal"), ITALIC: (400, "italic")}


@cache
def load_fonts() -> frozenset[int]:
    """The code points that every style has."""
    covered = []
    for name, (weight, style) in STYLES.items():
        font = TTFont(name, str(fontpkg.path("Fira Sans", weight=weight, style=style)))
        registerFont(font)
        covered.append(frozenset(font.face.charToGlyph))
    return frozenset.intersection(*covered)


@cache
def advances(font: str) -> dict[str, float]:
    """The width in ems of each character that can be printed."""
    return {chr(code): stringWidth(chr(code), font, 1) for code in load_fonts()}


def missing(text: str) -> list[str]:
    return [char for char in dict.fromkeys(_visible(text)) if ord(char) not in load_fonts()]


def printable(text: str) -> str:
    if load_fonts().issuperset(map(ord, text)) and text.isprintable():
        return text
    return "".join(char if ord(char) in load_fonts() else "?" for char in _visible(text))


def _visible(text: str) -> list[str]:
    """Without soft hyphens, joiners and the like, which nobody expects to see."""
    return [char for char in text if unicodedata.category(char) != "Cf"]
