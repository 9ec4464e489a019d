"""A deck with no order to leak."""

from __future__ import annotations

from typing import final

from midway.engine.generator import Generator
from midway.engine.sequences import place_in
from midway.support.native import mypyc_attr


@final
@mypyc_attr(serializable=True, acyclic=True)
class Deck:
    """A bag of cards, plus the few whose place is known.

    A card is the number of its kind. The bag stays sorted, so its order says nothing about the
    past, and a replayed game holds the very same bag.
    """

    def __init__(self, bag: list[int]) -> None:
        self.bag = bag
        self.top: tuple[int, ...] = ()
        self.bottom: tuple[int, ...] = ()

    def copy(self) -> Deck:
        twin = Deck(self.bag.copy())
        twin.top = self.top
        twin.bottom = self.bottom
        return twin

    def size(self) -> int:
        return len(self.top) + len(self.bag) + len(self.bottom)

    def take(self, card: int) -> None:
        """Take a card that is in the bag out of it."""
        self.bag.pop(place_in(self.bag, card))

    def put_under(self, card: int) -> None:
        self.bottom += (card,)

    def shuffle_in(self, cards: list[int]) -> None:
        self.bag.extend(cards)
        self.bag.sort()


def take_any(cards: list[int], generator: Generator) -> int:
    """Remove a random card from `cards`."""
    return cards.pop(generator.below(len(cards)))
