"""What a designer keeps on the server: drafts and pictures."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from midway.cards.sheets.grid import MOST_ROWS
from midway.server.protocol.fields import Pictures, Word
from midway.server.protocol.workshop import Cells, Typed

Mark = Annotated[str, StringConstraints(pattern=r"^[0-9a-z-]{1,48}$")]


class Change(BaseModel):
    key: Typed  # the page's own. For a card of the base, "=" and the name that it has there
    cells: Cells


class Sheet(BaseModel):
    """A stored format. Add fields with defaults, and never rename or remove one."""

    id: Mark
    title: Annotated[str, StringConstraints(max_length=200)]
    base: Literal["pack", "expansion", "none"]
    changes: Annotated[list[Change], Field(max_length=MOST_ROWS)]
    deleted: Annotated[list[Change], Field(max_length=MOST_ROWS)]  # the latest first
    pictures: Pictures
    remarks: list[Typed]  # of the upload that it came from


class Saving(BaseModel):
    game: Word
    sheet: Sheet
    had: Mark | None  # the version that this is a change to
    version: Mark


class Saved(BaseModel):
    version: Mark
    sheet: Sheet


class Shelved(BaseModel):
    id: str
    title: str
    base: str
    changes: int
    changed: float


class Shelf(BaseModel):
    drafts: list[Shelved]  # the latest first


class PictureKept(BaseModel):
    id: str
    warning: str


class TablePictures(BaseModel):
    pictures: dict[str, str]
