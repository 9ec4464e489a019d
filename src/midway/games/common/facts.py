"""What every game's `facts.py` builds on.

That file declares the game's `View` and each kind of `Event`, and the browser's types are generated
from it. Played on a view, the events of a move give the next view, but for the keys in `DERIVED`:
figures that are worked out afresh from the whole position.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Printed(TypedDict):
    """What any card has. Its deck's columns come on top."""

    name: str
    deck: str
    text: str
    flavor: str
    art: str
    origin: str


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


SharedEvent = First | Win | Overload | Untold
