"""What travels between the server and its clients. The browser's types are generated from these."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
    with_config,
)
from typing_extensions import TypedDict

from midway.cards.sheets.grid import MOST_COLUMNS, MOST_ROWS
from midway.server import limits

# No control characters, nor those that reorder a line.
PLAIN = "^[^\\x00-\\x1f\\x7f-\\x9f\u202a-\u202e\u2066-\u2069]*$"
Word = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=PLAIN)]
Revision = Annotated[StrictInt, Field(ge=0, le=2**31)]
Rows = list[dict[str, str]]
# Any text that can be sent back: a constraint makes Pydantic refuse half a surrogate pair.
Typed = Annotated[str, StringConstraints(max_length=limits.UPLOAD)]
Cells = Annotated[dict[Typed, Typed], Field(max_length=2 * MOST_COLUMNS)]

LONGEST_TIMER = 7 * limits.DAY
# A timer that is set in mid-game, or a nudge, must leave everyone time to notice it.
SHORTEST_NEW_TIMER = 30


class NewTable(BaseModel):
    game: Word
    seats: Annotated[list[Word], Field(max_length=64)]
    options: dict[Word, StrictInt | bool | None] | None = None
    pack: Rows | None = None
    hints: StrictBool = False
    timer: Annotated[StrictInt, Field(ge=1, le=LONGEST_TIMER)] | None = None


class Draft(BaseModel):
    pack: Annotated[list[Cells], Field(max_length=MOST_ROWS)]


class DraftCard(BaseModel):
    card: Cells
    names: list[Typed] = []  # that the pack's other cards let its text quote
    caret: Annotated[StrictInt, Field(ge=0, le=limits.BODY)] = 0


class NewPlayer(BaseModel):
    name: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, min_length=1, max_length=limits.NAME, pattern=PLAIN
        ),
    ]


class Arrangement(BaseModel):
    version: Revision
    # A number keeps whoever has that seat now. A word is a bot, or "human" for a free seat.
    seats: Annotated[list[StrictInt | Word], Field(max_length=64)]


class NewTimer(BaseModel):
    timer: Annotated[StrictInt, Field(ge=SHORTEST_NEW_TIMER, le=LONGEST_TIMER)] | None


class Presence(BaseModel):
    away: StrictBool


class Nudge(BaseModel):
    revision: Revision


class Undo(BaseModel):
    id: Word | StrictInt
    revision: Revision


class Move(Undo):
    action: Word


class Hello(BaseModel):
    token: Word | None = None
    revision: Revision = 0


class TableMade(BaseModel):
    id: str
    host_token: str


class Uploaded(BaseModel):
    id: str


class Rematch(BaseModel):
    id: str
    host: bool  # whether the same token may deal there


class PackRead(BaseModel):
    pack: Rows
    cards: int
    players: list[int]


class DraftRead(BaseModel):
    pack: Rows
    remarks: list[str]  # on whatever was not taken just as it stood


class Flaw(BaseModel):
    card: int | None  # its place in the pack, or None for a problem of the whole
    column: str | None
    message: str


class DraftChecked(BaseModel):
    problems: list[Flaw]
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
    next: list[Edit]


class ColumnOffer(BaseModel):
    name: str
    about: str
    choices: list[str]
    least: int | None  # if it holds a number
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
    quoted: str  # the column whose names a card's text may quote
    pack: Rows


class Link(BaseModel):
    url: str
    qr: list[str]  # rows of 0 and 1, without the margin
    others: list[Link]  # by the server's other addresses, and only for its own machine


class SeatTaken(BaseModel):
    seat: int
    token: str


class Stored(BaseModel):
    revision: int


class Refusal(BaseModel):
    detail: str


# What is sent with every move is plain dicts, which are built several times faster than models.


class Choice(TypedDict):
    action: str
    label: str
    target: dict[str, Any]


class Decision(TypedDict):
    seat: int
    prompt: str
    about: dict[str, Any]
    options: list[Choice]
    obstacles: dict[str, str]  # by name, why a card is not among the options


class Outcome(TypedDict):
    scores: list[int]
    winners: list[int]
    reason: str


class Seat(TypedDict):
    name: str
    player: str  # "human", or a bot's name
    taken: bool
    away: bool  # a bot stands in


class Snapshot(TypedDict):
    game: str
    title: str
    options: dict[str, Any]
    own_pack: bool
    hints: bool
    timer: int | None
    deadline: float | None  # by the server's clock, in seconds since 1970
    uploaded: bool
    rematch: bool
    seats: list[Seat]
    seat: int | None
    version: int  # raised by every change; the revision only by the deal, moves and undos
    revision: int
    undo: bool
    view: dict[str, Any] | None
    decision: Decision | None
    result: Outcome | None


@with_config(ConfigDict(extra="allow"))
class Happening(TypedDict):
    number: int
    revision: int
    kind: str
    text: str


class Update(Snapshot):
    since: int  # the revision after which `events` begin
    events: list[Happening]


class Pulse(TypedDict):
    sent: int  # the version of the last update on this socket
    now: float


class Frame(Update):
    steps: int


class Preview(BaseModel):
    action: str
    events: list[Happening]  # up to the next draw, die or question
    then: list[Choice]  # if the same seat is asked next


class Previews(BaseModel):
    revision: int
    previews: list[Preview]


class Chance(BaseModel):
    text: str
    chance: float
    about: dict[str, Any]


class Odds(BaseModel):
    revision: int
    odds: list[Chance]


class Cards(BaseModel):
    cards: list[dict[str, Any]]


class RatedMove(BaseModel):
    action: str
    label: str
    chance: float


class Hint(BaseModel):
    revision: int
    moves: list[RatedMove]


class Mistake(BaseModel):
    step: int
    turn: int
    prompt: str
    played: RatedMove
    better: RatedMove


class SeatReview(BaseModel):
    chances: list[float]
    mistakes: list[Mistake]


class Review(BaseModel):
    steps: list[int]  # of the replay, for each of a seat's chances
    seats: list[SeatReview]


class OptionOffer(BaseModel):
    name: str
    about: str
    choices: list[int | bool] | None  # None for a free number


class GameOffer(BaseModel):
    name: str
    title: str
    blurb: str
    players: list[int]
    options: list[OptionOffer]


class Menu(BaseModel):
    games: list[GameOffer]
    bots: list[str]
