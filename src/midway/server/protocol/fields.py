"""The kinds of value that requests are made of."""

from __future__ import annotations

from typing import Annotated

from pydantic import (
    BaseModel,
    Field,
    StrictInt,
    StringConstraints,
)

# No control characters, nor those that reorder a line.
PLAIN = "^[^\\x00-\\x1f\\x7f-\\x9f\u202a-\u202e\u2066-\u2069]*$"

Word = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=PLAIN)]

Revision = Annotated[StrictInt, Field(ge=0, le=2**31)]

Rows = list[dict[str, str]]


class Refusal(BaseModel):
    detail: str
