"""A deck with no order to leak."""

from __future__ import annotations

from typing import Final, final

from midway.engine.generator import Generator
from midway.engine.sequences import place_in
from midway.support.native import mypyc_attr

EVERYONE: Final = -1  # spectators too
UNSEEN: Final = -1  # in place of a card


@final
@mypyc_attr(serializable=True, acyclic=True)
class Deck:
    """A bag of cards, plus the few whose place is known.

    A card is the number of its kind. The bag stays sorted, so its order says nothing about the
    past, and a replayed game holds the very same bag. Who knows a placed card is a bit a seat.
    """

    def __init__(self, bag: list[int]) -> None:
        self.bag = bag
        self.top: tuple[int, ...] = ()
        self.seers: tuple[int, ...] = ()  # of each of those
        self.looked = 0  # so many of them are in the hands of the card that looked
        self.bottom: tuple[int, ...] = ()
        self.buriers: tuple[int, ...] = ()  # who knows the first of those; the rest are public

    def copy(self) -> Deck:
        twin = Deck(self.bag.copy())
        twin.top = self.top
        twin.seers = self.seers
        twin.looked = self.looked
        twin.bottom = self.bottom
        twin.buriers = self.buriers
        return twin

    def size(self) -> int:
        return len(self.top) + len(self.bag) + len(self.bottom)

    def take(self, card: int) -> None:
        """Take a card that is in the bag out of it."""
        self.bag.pop(place_in(self.bag, card))

    def lift(self, depth: int) -> int:
        """Take one of the top cards off."""
        card = self.top[depth]
        self.top = self.top[:depth] + self.top[depth + 1 :]
        self.seers = self.seers[:depth] + self.seers[depth + 1 :]
        self.looked -= depth < self.looked
        return card

    def lift_bottom(self) -> int:
        """The uppermost of those that were put under."""
        card = self.bottom[0]
        self.bottom = self.bottom[1:]
        self.buriers = self.buriers[1:]
        return card

    def lift_last(self) -> int:
        """The lowest card, where that is not in the bag."""
        if not self.bottom:
            return self.lift(len(self.top) - 1)
        card = self.bottom[-1]
        self.bottom = self.bottom[:-1]
        self.buriers = self.buriers[: len(self.bottom)]
        return card

    def put_on_top(self, card: int, seers: int) -> None:
        self.top = (card, *self.top)
        self.seers = (seers, *self.seers)
        self.looked = 0

    def put_under(self, card: int, seers: int = EVERYONE) -> None:
        if seers != EVERYONE:
            self.buriers += (EVERYONE,) * (len(self.bottom) - len(self.buriers)) + (seers,)
        self.bottom += (card,)

    def shuffle(self) -> None:
        self.shuffle_in([*self.top, *self.bottom])
        self.top = self.seers = self.bottom = self.buriers = ()
        self.looked = 0

    def known_top(self, seat: int | None) -> list[int]:
        return _known(self.top, self.seers, seat)

    def known_bottom(self, seat: int | None) -> list[int]:
        return _known(self.bottom, self.buriers, seat)

    def forget(self, seat: int | None) -> None:
        """The placed cards that this seat has not seen go to the bag, until `replace`."""
        known = self.known_top(seat) + self.known_bottom(seat)
        placed = self.top + self.bottom
        self.shuffle_in([card for at, card in enumerate(placed) if known[at] == UNSEEN])
        self.top, self.bottom = tuple(known[: len(self.top)]), tuple(known[len(self.top) :])

    def replace(self, generator: Generator) -> None:
        self.top = tuple([take_any(self.bag, generator) if c == UNSEEN else c for c in self.top])
        self.bottom = tuple(
            [take_any(self.bag, generator) if c == UNSEEN else c for c in self.bottom]
        )

    def shuffle_in(self, cards: list[int]) -> None:
        self.bag.extend(cards)
        self.bag.sort()


def _known(cards: tuple[int, ...], seers: tuple[int, ...], seat: int | None) -> list[int]:
    def knows(mask: int) -> bool:
        return mask == EVERYONE or (seat is not None and mask >> seat & 1 == 1)

    return [
        card if at >= len(seers) or knows(seers[at]) else UNSEEN for at, card in enumerate(cards)
    ]


def take_any(cards: list[int], generator: Generator) -> int:
    """Remove a random card from `cards`."""
    return cards.pop(generator.below(len(cards)))
