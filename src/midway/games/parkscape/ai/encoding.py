"""What a seat knows in Parkscape, as numbers."""

from __future__ import annotations

from array import array
from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.engine.sequences import distinct
from midway.games.common.ai.encoding import Encoding, Vocabulary
from midway.games.common.ai.layout import roomy
from midway.games.parkscape.phrases.card_effects import PickDiscard
from midway.games.parkscape.phrases.moves import Rehome
from midway.games.parkscape.phrases.placed_effects import PickPlaced
from midway.games.parkscape.rules.catalogue import PARK, SPARE_PARKS
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import MARKET, PARK_LIMITS, THAT_PARK, Park, ScapeState

DESCRIBED: Final = 12  # kinds of card in the hand


@final
class ScapeEncoding(Encoding[ScapeState]):
    def __init__(self, state: ScapeState, vocabulary: Vocabulary) -> None:
        super().__init__(state, vocabulary)
        players, kinds = self.players, self.kinds
        parks = state.catalogue.types.count(PARK)
        slots = players * (PARK_LIMITS[players] + SPARE_PARKS * (state.affairs is not None))
        self.amenity_count = len(state.catalogue.amenity_names)
        dearest, largest = (
            2 * roomy(max(state.catalogue.costs)),
            4 * roomy(max(state.catalogue.capacities)),
        )
        self.deck = self.field(
            "deck", "Cards in the Action deck, and in the Park deck.", 2, most=self.bulk
        )
        self.final_turns = self.field(
            "final_turns", "Turns left in the final round, or 0.", most=players
        )
        self.actions = self.field("actions", "Actions left, and the cost of a Boost.", 2, most=32)
        self.scores = self.field(
            "scores",
            "Each player's Visitors.",
            players,
            most=self.bulk,
            least=-self.bulk if state.affairs else 0,
        )
        self.hand_sizes = self.field(
            "hand_sizes", "Each player's number of cards.", players, most=self.bulk
        )
        self.hands = self.field(
            "hands", "Each player's known cards, by kind.", kinds, players, most=self.copies
        )
        self.hand = self.cards("hand", "The first few kinds in one's own hand.", DESCRIBED)
        self.discards = self.field(
            "discards", "The discards and all drawn Events, by kind.", kinds, most=self.copies
        )
        self.event = self.cards("event", "The active Event.")
        self.market = self.cards("market", "The parks on the market.", MARKET)
        self.prices = self.field(
            "prices", "What each park on the market costs, by kind.", parks, most=dearest
        )
        self.under = self.field(
            "under", "Each park's place under its deck, from 1, by kind.", parks, most=self.bulk
        )
        self.playing = self.cards("playing", "The card being placed, moved or paid for.")
        self.owed = self.field(
            "owed", "Coins still to pay, or cards still to discard.", most=dearest
        )
        self.owners = self.field("owners", "By slot, each park's owner.", players, slots, most=1)
        self.parks = self.field(
            "parks",
            "Its kind from 1, capacity, Visitors, if it is Blocked, and if it is asked about.",
            5,
            slots,
            most=[kinds, largest, largest, 1, 1],
        )
        self.amenities = self.field(
            "amenities",
            "Its amenities, with Upgrades, from A to Z.",
            self.amenity_count,
            slots,
            most=1,
        )
        self.placed = self.field(
            "placed", "Its Visitors and Upgrades, by kind.", kinds, slots, most=self.copies
        )

    def fill(self, state: ScapeState, seat: int, out: array[float]) -> None:
        out[self.deck] = state.deck.size()
        out[self.deck + 1] = state.park_deck.size()
        out[self.final_turns] = max(0, state.final_turns)
        out[self.actions] = state.actions_left
        out[self.actions + 1] = state.boost_cost()
        for row, player in enumerate(state.clockwise(seat)):
            out[self.scores + row] = state.score(player)
            out[self.hand_sizes + row] = len(state.hands[player])
            if player != seat and state.memories:
                self.count(out, self.hands + row * self.kinds, state.remembered(seat, player))
        self.count(out, self.hands, state.hands[seat])
        for row, card in enumerate(distinct(list(state.hands[seat]))[:DESCRIBED]):
            self.describe(out, self.hand + row * self.card, card)
        self.count_pile(out, self.discards, state.discards + state.events)
        self.describe(out, self.event, state.events[-1] if state.events else NOTHING)
        for row, card in enumerate(state.market):
            self.describe(out, self.market + row * self.card, card)
            out[self.prices + card] = state.park_cost(card)
        under = state.park_deck.known_bottom(seat)
        for depth in range(len(under), 0, -1):
            if under[depth - 1] != NOTHING:
                out[self.under + under[depth - 1]] = depth
        subject = self.fill_question(state, out)
        for park in state.parks:
            if park.owner != NOTHING:
                self.fill_park(state, seat, park, out)
        if subject != NOTHING:
            out[self.parks + 5 * subject + 4] = 1

    def fill_park(self, state: ScapeState, seat: int, park: Park, out: array[float]) -> None:
        out[self.owners + park.slot * self.players + self.place(park.owner, seat)] = 1
        at = self.parks + 5 * park.slot
        out[at] = park.card + 1
        out[at + 1] = state.capacity(park)
        out[at + 2] = len(park.visitors)
        if park.blocked:
            out[at + 3] = 1
        self.flags(out, self.amenities + park.slot * self.amenity_count, state.amenities(park))
        self.count(out, self.placed + park.slot * self.kinds, park.visitors)
        self.count(out, self.placed + park.slot * self.kinds, park.upgrades)

    def fill_question(self, state: ScapeState, out: array[float]) -> int:
        """Returns the slot of the park that it is about."""
        question, playing = state.question, state.playing
        subject = max(state.scope.get(THAT_PARK), NOTHING)
        effect = self.effect_of(question)
        if isinstance(question, Pay):
            playing = question.card
            out[self.owed] = question.cost - question.paid
        elif isinstance(question, PickDiscard):
            out[self.owed] = question.left
        elif isinstance(question, PickPlaced):
            subject = question.slot
        elif isinstance(effect, Rehome):
            playing, subject = effect.visitor, effect.source
        self.describe(out, self.playing, playing)
        return state.scope.this if subject == NOTHING else subject
