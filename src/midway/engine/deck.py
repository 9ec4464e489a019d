"""A deck with no order to leak."""

from __future__ import annotations

from typing import final

from midway.engine.generator import Generator
from midway.engine.native import mypyc_attr


@final
@mypyc_attr(serializable=True)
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

    def put_under(self, card: int) -> None:
        self.bottom += (card,)

    def shuffle_in(self, cards: list[int]) -> None:
        self.bag.extend(cards)
        self.bag.sort()


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    """`cards`, less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def take_any(cards: list[int], generator: Generator) -> int:
    """Remove a random card from `cards`."""
    return cards.pop(generator.below(len(cards)))
