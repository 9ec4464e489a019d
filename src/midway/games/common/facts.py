"""What every game's `facts.py` builds on.

That file declares the game's `View` and each kind of `Event`, and the browser's types are generated
from it. Played on a view, the events of a move give the next view, but for the keys in `DERIVED`:
figures that are worked out afresh from the whole position.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict


class Printed(TypedDict):
    """What any card has. Its deck's columns come on top."""

    name: str
    deck: str
    text: str
    flavor: str
    art: str
    origin: str


class InForce(TypedDict):
    """Text that holds for a time, a kept card, or a card with counters."""

    card: dict[str, Any]
    seat: int
    wording: str  # where the card's own does not say it
    until: str  # "{other}" stands for that seat's name
    other: int | None
    counters: int
    kept: bool
    on: str  # the name of its park or ride


class Told(TypedDict):
    """An event with a line in the story. The others are notes, which only a board needs."""

    text: str


class BySeat(Told):
    seat: int


class AboutCard(BySeat):
    card: str


class Quoting(AboutCard):
    """`text` ends with the card's `wording`, if it has any, and then `headline` is the rest."""

    wording: str
    headline: NotRequired[str]


class First(BySeat):
    kind: Literal["first"]


class Win(BySeat):
    kind: Literal["win"]
    reason: str


class Overload(Told):
    kind: Literal["overload"]
    count: int


class Untold(Told):
    """The rest of this move's events are left out."""

    kind: Literal["untold"]


class Fire(Quoting):
    kind: Literal["fire"]


class Stays(AboutCard):
    kind: Literal["lasting"]
    other: NotRequired[int]  # at whose turn it ends


class Lapse(AboutCard):
    kind: Literal["lapse"]


class Cancel(Told):
    kind: Literal["cancel"]
    card: str


class Order(BySeat):
    """A turn or a step is skipped, added or turned round."""

    kind: Literal["order"]
    card: NotRequired[str]  # as that card orders it


class Die(BySeat):
    kind: Literal["die"]
    face: int
    sides: int


class Counters(AboutCard):
    kind: Literal["counters"]
    counters: int


class Chose(BySeat):
    kind: Literal["chose"]
    choice: str


class Voted(BySeat):
    kind: Literal["vote"]
    other: int


class Peek(BySeat):
    kind: Literal["peek"]
    top: str
    count: int
    cards: NotRequired[list[str]]


class Mix(Told):
    kind: Literal["mix"]


class Handle(BySeat):
    """Anything else that a card does. A `Recount` follows it."""

    kind: Literal["handle"]
    card: NotRequired[str]


class Recount(TypedDict):
    """The rest of this move cannot be worked out from its events."""

    kind: Literal["recount"]


SharedEvent = (
    First
    | Win
    | Overload
    | Untold
    | Fire
    | Stays
    | Lapse
    | Cancel
    | Order
    | Die
    | Counters
    | Chose
    | Voted
    | Peek
    | Mix
    | Handle
    | Recount
)
