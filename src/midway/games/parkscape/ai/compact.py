"""What a seat knows in Parkscape, in few numbers."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.compact import LARGEST, Compact, Row
from midway.games.common.ai.slots import Slots
from midway.games.parkscape.phrases.card_effects import PickDiscard
from midway.games.parkscape.rules.catalogue import PARK, SPARE_PARKS
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import PARK_LIMITS, THAT_PARK, ScapeState

PARK_BOUNDS: Final = [32, 32, 16, 1, 1]


@final
class ScapeCompact(Compact[ScapeState]):
    def __init__(self, state: ScapeState, slots: Slots) -> None:
        super().__init__(state, slots)
        players, kinds = self.players, self.kinds
        parks = players * (PARK_LIMITS[players] + SPARE_PARKS * (state.affairs is not None))
        self.amenity_count = len(state.catalogue.amenity_names)
        self.deck = self.field("deck", "Cards in the Action deck.", most=LARGEST)
        self.final_turns = self.field(
            "final_turns", "Turns left in the final round, or 0.", most=players
        )
        self.actions = self.field("actions", "Actions left, and the cost of a Boost.", 2, most=16)
        self.scores = self.field("scores", "Each player's score.", players, 1, 64, -64)
        self.hand_sizes = self.field(
            "hand_sizes", "Each player's number of cards.", players, most=64
        )
        self.hand = self.field("hand", "One's own cards, by kind.", kinds, most=self.copies)
        self.shown = self.field(
            "shown", "The active Event, and the card being placed or paid for.", kinds, most=2
        )
        self.prices = self.field(
            "prices",
            "What each park on the market costs, by kind.",
            state.catalogue.types.count(PARK),
            most=16,
        )
        self.owed = self.field("owed", "Coins still to pay, or cards still to discard.", most=16)
        self.owners = self.field("owners", "By slot, each park's owner.", players, parks, 1)
        self.parks = self.field(
            "parks",
            'Its room, Visitors and Upgrades, if it is Blocked, and if it is "that park".',
            len(PARK_BOUNDS),
            parks,
            PARK_BOUNDS,
        )
        self.amenities = self.field(
            "amenities", "Its amenities, from A to Z.", self.amenity_count, parks, 1
        )

    def fill(self, state: ScapeState, seat: int, row: Row) -> None:
        row.put(self.deck, state.deck.size())
        row.put(self.final_turns, max(0, state.final_turns))
        row.put(self.actions, state.actions_left)
        row.put(self.actions + 1, state.boost_cost())
        for place, player in enumerate(state.clockwise(seat)):
            row.put(self.scores + place, state.score(player))
            row.put(self.hand_sizes + place, len(state.hands[player]))
        row.cards(self.hand, state.hands[seat])
        row.card(self.shown, state.events[-1] if state.events else NOTHING)
        question = state.question
        row.card(self.shown, question.card if isinstance(question, Pay) else state.playing)
        if isinstance(question, Pay):
            row.put(self.owed, question.cost - question.paid)
        elif isinstance(question, PickDiscard):
            row.put(self.owed, question.left)
        for card in state.market:
            row.put(self.prices + card, state.park_cost(card))
        subject = state.scope.get(THAT_PARK)
        for park in state.parks:
            if park.owner != NOTHING:
                at = self.parks + len(PARK_BOUNDS) * park.slot
                row.flag(self.owners + park.slot * self.players + self.place(park.owner, seat))
                row.put(at, max(0, state.capacity(park) - state.crowd(park)))
                row.put(at + 1, len(park.visitors))
                row.put(at + 2, len(park.upgrades))
                row.flag(at + 3, park.blocked)
                row.flag(at + 4, park.slot == subject)
                row.flags(self.amenities + park.slot * self.amenity_count, state.amenities(park))
