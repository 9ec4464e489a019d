"""What a seat knows in Danger Noodle, in few numbers."""

from __future__ import annotations

from typing import Final, final

from midway.games.common.ai.compact import LARGEST, Compact, Row
from midway.games.common.ai.slots import Slots
from midway.games.danger_noodle.rules.cards import goal
from midway.games.danger_noodle.rules.state import NoodleState

NEAR: Final = 10  # the goal


@final
class NoodleCompact(Compact[NoodleState]):
    def __init__(self, state: NoodleState, slots: Slots) -> None:
        super().__init__(state, slots)
        players, kinds, animals = self.players, self.kinds, state.catalogue.animals
        self.gaps = self.field(
            "gaps", "How far each player is below the goal.", players, 1, LARGEST, -LARGEST
        )
        self.near = self.field(
            "near", f"One's own gap, from -{NEAR} to {NEAR}.", 2 * NEAR + 1, most=1
        )
        self.stake = self.field("stake", "What a Noodle would cost now.", 1, 1, LARGEST, -LARGEST)
        self.hands = self.field(
            "hands", "Each player's animals, by kind.", animals, players, self.copies
        )
        self.deck = self.field("deck", "The cards in the deck, by kind.", kinds, most=self.copies)
        self.charges = self.field("charges", "Each player's shield charges.", players, most=8)
        self.next = self.field("next", "The next card, if one has seen it.", kinds, most=1)

    def fill(self, state: NoodleState, seat: int, row: Row) -> None:
        for place, player in enumerate(state.clockwise(seat)):
            gap = goal(state, player) - state.totals[player]
            row.put(self.gaps + place, gap)
            row.flag(self.near + NEAR + gap, place == 0 and -NEAR <= gap <= NEAR)
            row.pile(self.hands + place * state.catalogue.animals, state.piles[player])
            row.put(self.charges + place, state.charges(player))
        row.put(self.stake, state.stake())
        # Together these are public: they are all the cards that are nowhere else.
        row.pile(self.deck, state.deck.bag)
        row.cards(self.deck, state.deck.top)
        row.cards(self.deck, state.deck.bottom)
        if state.deck.top:
            row.card(self.next, state.deck.known_top(seat)[0])
