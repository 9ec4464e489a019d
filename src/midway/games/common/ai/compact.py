"""A seat's knowledge as a short row of small numbers, for stepping many games at once.

It knows a card only by its kind. The numbers are signed bytes, which compiled code can write into
a shared array with no call to Python.
"""

from __future__ import annotations

from typing import Final, Generic, TypeVar, final

from midway.cards.runtime.needs import THAT_PLAYER
from midway.cards.runtime.phrase import CardState
from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.layout import Layout
from midway.games.common.ai.slots import Slots
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

LARGEST: Final = 127


@final
class Row:
    """The part of an array that begins at `start`. It must hold zeros at first."""

    def __init__(self, numbers: bytearray, start: int) -> None:
        self.numbers: Final = numbers
        self.start = start

    def put(self, at: int, number: int) -> None:
        self.numbers[self.start + at] = max(-LARGEST, min(LARGEST, number)) & 0xFF

    def flag(self, at: int, holds: bool = True) -> None:
        if holds:
            self.numbers[self.start + at] = 1

    def flags(self, at: int, mask: int) -> None:
        while mask:
            self.flag(at, mask & 1 == 1)
            mask >>= 1
            at += 1

    def card(self, at: int, card: int) -> None:
        """One more of this kind, in a field that has a place for each."""
        if card != NOTHING:
            self.put(at + card, self.numbers[self.start + at + card] + 1)

    def pile(self, at: int, cards: list[int]) -> None:
        for card in cards:
            self.card(at, card)

    def cards(self, at: int, cards: tuple[int, ...]) -> None:
        for card in cards:
            self.card(at, card)


@mypyc_attr(allow_interpreted_subclasses=True)
class Compact(Layout, Generic[S]):
    """A game declares its fields in `__init__`, and in `fill` adds what the seat may see."""

    def __init__(self, state: S, slots: Slots) -> None:
        super().__init__(state)
        players, kinds = self.players, self.kinds
        self.questions = slots.question_slots
        self.seat = self.field("seat", "The observer's seat.", players, most=1)
        self.active = self.field("active", "Whose turn it is.", players, most=1)
        self.chosen = self.field("chosen", 'Who "that player" is.', players, most=1)
        self.question = self.field("question", "What is asked.", len(slots.questions), most=1)
        self.source = self.field("source", "The card whose text is running.", kinds, most=1)
        self.force = self.top = 0
        if state.affairs is not None:
            self.force = self.field("in_force", "Each player's cards in force.", kinds, players, 8)
            self.top = self.field("seen", "The cards known to be on the deck.", kinds, most=8)

    def fill(self, state: S, seat: int, row: Row) -> None:
        raise NotImplementedError

    def write(self, state: S, seat: int, row: Row) -> None:
        row.flag(self.seat + seat)
        row.flag(self.active + self.place(state.active, seat))
        if state.asked >= 0:
            row.flag(self.question + self.questions[type(state.question)])
        if state.scope.card != NOTHING:
            row.card(self.source, state.scope.card)
            if state.scope.get(THAT_PLAYER) != NOTHING:
                row.flag(self.chosen + self.place(state.scope.get(THAT_PLAYER), seat))
        if state.affairs is not None:
            for entry in state.lasting:
                holder = self.place(entry.scope.seat, seat)
                row.card(self.force + holder * self.kinds, entry.scope.card)
            row.pile(self.top, state.handled_deck().known_top(seat))
        self.fill(state, seat, row)
