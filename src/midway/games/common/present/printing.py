"""What the printer needs to be told about a game.

Pictures and icons are named as in the game's sprites. One that does not exist is left out.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from midway.cards.packs.columns import written
from midway.cards.packs.pack import WORDING
from midway.cards.runtime.phrase import Card

SLATE = "#4a4048"

# The game's options for each player count that the pack allows.
Settings = Mapping[int, Mapping[str, Any]]


@dataclass(frozen=True)
class Back:
    """Cards with equal backs cannot be told apart from behind."""

    title: str = ""
    picture: str = "cover"
    tint: str = SLATE
    note: str = ""
    exits: tuple[str, ...] = ()
    pile: str = "Main"  # the name of the cards that are shuffled together


@dataclass(frozen=True)
class Trait:
    label: str
    icon: str = ""


@dataclass(frozen=True)
class Face:
    """All that a card shows besides its own name, picture, text and flavor."""

    kind: str
    tint: str = SLATE
    corner: str = ""  # top left, where a fanned hand shows it
    signs: Sequence[str] = ()  # icons at the top right, which still show on a tucked card
    traits: Sequence[Trait] = ()
    rule: str = ""  # what the whole deck does, before the card's own text
    exits: tuple[str, ...] = ()  # any of N, E, S and W
    back: Back = Back()


@dataclass(frozen=True)
class Token:
    label: str
    icon: str
    copies: int
    tint: str = SLATE
    figure: str = ""  # a large number beside the icon


@dataclass(frozen=True)
class Mat:
    """A strip as wide as the page. A track has spaces, each a number and a caption."""

    title: str
    note: str
    picture: str = ""
    tint: str = SLATE
    spaces: Sequence[tuple[int, str]] = ()


def plain_face(card: Card) -> Face:
    filled = {
        column: written(value)
        for column, value in card.traits.items()
        if column not in WORDING and written(value)
    }
    corner = filled.pop("value", "")
    traits = [Trait(f"{key.replace('_', ' ').capitalize()}: {filled[key]}") for key in filled]
    return Face(card.deck.capitalize(), corner=corner, traits=traits)


@dataclass(frozen=True)
class Printing:
    face: Callable[[Card], Face] = plain_face
    # By a pattern for words in card text, the icon that goes before them.
    icons: Mapping[str, str] = field(default_factory=dict)
    mats: Callable[[Settings], Sequence[Mat]] = lambda settings: ()
    tokens: Callable[[Settings], Sequence[Token]] = lambda settings: ()
