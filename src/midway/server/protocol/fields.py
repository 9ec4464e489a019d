"""The kinds of value that requests are made of."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, StrictInt, StringConstraints
from pydantic_core import PydanticCustomError

from midway.match.record import PLAIN
from midway.server import limits

WORDED = "worded"  # the type of an error whose message is a whole sentence


def _typed(what: str, most: int) -> AfterValidator:
    """For what a person types, and so is told about in a person's words."""

    def check(text: str) -> str:
        text = text.strip()
        if not text:
            raise PydanticCustomError(WORDED, "{what} cannot be empty.", {"what": what})
        if len(text) > most:
            facts = {"what": what, "most": most}
            raise PydanticCustomError(WORDED, "{what} can have {most} characters at most.", facts)
        if not re.fullmatch(PLAIN, text):
            reason = "{what} cannot have line breaks, tabs or marks that reverse the text."
            raise PydanticCustomError(WORDED, reason, {"what": what})
        return text

    return AfterValidator(check)


_PLAIN = "^[^\\x00-\\x1f\\x7f-\\x9f\u202a-\u202e\u2066-\u2069]*$"
Word = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=_PLAIN)]
Secret = Annotated[str, StringConstraints(min_length=32, max_length=2000)]
Name = Annotated[str, _typed("A name", limits.NAME)]
Said = Annotated[str, _typed("A message", limits.SAID)]

Revision = Annotated[StrictInt, Field(ge=0, le=2**31)]

Rows = list[dict[str, str]]

PictureId = Annotated[str, StringConstraints(pattern="^[0-9a-f]{32}$")]
# By the name in a card's `art`, or by "back-" and a deck.
Pictures = Annotated[dict[Word, PictureId], Field(max_length=limits.PICTURES)]


class Refusal(BaseModel):
    detail: str
