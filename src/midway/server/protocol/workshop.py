"""Sheets and drafts of cards."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    Field,
    StrictInt,
    StringConstraints,
)

from midway.cards.sheets.grid import MOST_COLUMNS, MOST_ROWS
from midway.server import limits
from midway.server.protocol.fields import Pictures, Rows

# Any text that can be sent back: a constraint makes Pydantic refuse half a surrogate pair.
Typed = Annotated[str, StringConstraints(max_length=limits.UPLOAD)]

Cells = Annotated[dict[Typed, Typed], Field(max_length=2 * MOST_COLUMNS)]


class Draft(BaseModel):
    pack: Annotated[list[Cells], Field(max_length=MOST_ROWS)]
    pictures: Pictures = {}


class DraftCard(BaseModel):
    card: Cells
    names: list[Typed] = []  # that the pack's other cards let its text quote
    cards: list[Typed] = []  # the names of those that it may mention
    caret: Annotated[StrictInt, Field(ge=0, le=limits.BODY)] = 0


class PackRead(BaseModel):
    pack: Rows
    cards: int
    players: list[int]
    remarks: list[str] = []  # on how the file was read, and on its pictures
    pictures: dict[str, str] = {}


class ColumnRead(BaseModel):
    title: str
    column: str  # that it was taken as, or "" for notes
    sample: str  # its first cell
    sure: bool


class DraftRead(BaseModel):
    pack: Rows  # a key such as "?name" says why that cell may not hold what was typed
    remarks: list[str]  # on whatever was not taken just as it stood
    columns: list[ColumnRead] = []
    pictures: dict[str, str] = {}


class Flaw(BaseModel):
    card: int | None  # its place in the pack, or None for a problem of the whole
    column: str | None
    message: str


class Caution(Flaw):
    mended: str | None  # the cell as it was probably meant
    guess: str | None  # the word that differs there


class DraftChecked(BaseModel):
    problems: list[Flaw]
    warnings: list[Caution]
    cards: int
    players: list[int]
    names: list[str]


class Edit(BaseModel):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class CellFlaw(BaseModel):
    column: str
    message: str
    span: list[int] | None  # where the words at fault start and end
    fix: Edit | None


class CardChecked(BaseModel):
    face: dict[str, Any]
    problems: list[CellFlaw]
    warnings: list[CellFlaw]  # on its text. The others need the whole pack
    read_back: str
    next: list[Edit]


class ColumnOffer(BaseModel):
    name: str
    about: str
    choices: list[str]
    least: int | None  # if it holds a number
    most: int | None
    default: str | None  # what an empty cell means, or None if it needs filling


class Example(BaseModel):
    sort: str
    text: str
    meaning: str


class DeckOffer(BaseModel):
    name: str
    columns: list[ColumnOffer]
    examples: list[Example]


class Workshop(BaseModel):
    decks: list[DeckOffer]
    piles: dict[str, list[str]]  # the decks that are shuffled together, and so share a back
    quoted: str  # the column whose names a card's text may quote
    pack: Rows
    expanded: Rows | None  # the same with the game's expansion, if it has one
