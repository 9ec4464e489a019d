"""What the workshop asks to have printed."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from midway.cards.sheets.grid import MOST_ROWS
from midway.server.protocol.workshop import Draft, Typed


class OutputOrder(Draft):
    output: Literal["a4", "letter", "images", "bleed", "tabletop"]
    added: Annotated[list[Typed], Field(max_length=MOST_ROWS)] | None = None  # only these cards
    of_set: Typed | None = None
    title: Annotated[str, StringConstraints(max_length=200)] = ""
