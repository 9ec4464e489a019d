"""The named fields of an observation, and the bounds of their numbers."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.phrase import CardState
from midway.support.native import mypyc_attr

Bound = int | list[int]  # for a whole field, or for each of its columns

MANY: Final = 100


@final
class Field:
    def __init__(
        self, name: str, about: str, start: int, rows: int, least: list[int], most: list[int]
    ) -> None:
        self.name = name
        self.about = about
        self.start = start
        self.rows = rows
        self.width = len(most)
        self.least = least
        self.most = most


@mypyc_attr(allow_interpreted_subclasses=True)
class Layout:
    """A field with a row for each player starts with the observer, and goes on clockwise."""

    def __init__(self, state: CardState) -> None:
        self.players = state.players
        self.kinds = len(state.cards)
        self.copies = roomy(max([card.copies for card in state.cards]))  # of one kind
        self.bulk = roomy(state.game.bulk)
        self.fields: list[Field] = []
        self.size = 0

    def field(
        self,
        name: str,
        about: str,
        width: int = 1,
        rows: int = 1,
        most: Bound = MANY,
        least: Bound = 0,
    ) -> int:
        """Returns where it starts."""
        lows = [least] * width if isinstance(least, int) else least
        highs = [most] * width if isinstance(most, int) else most
        self.fields.append(Field(name, about, self.size, rows, lows, highs))
        self.size += rows * width
        return self.fields[-1].start

    def place(self, player: int, seat: int) -> int:
        return (player - seat) % self.players


def roomy(number: int) -> int:
    """A round bound, so that packs which are much alike have the same observation space."""
    bound = 8
    while bound < number:
        bound *= 2
    return bound
