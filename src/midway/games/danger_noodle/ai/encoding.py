"""What a seat knows in Danger Noodle, as numbers."""

from __future__ import annotations

from array import array
from typing import Final, final

from midway.cards.runtime.phrase import MOST
from midway.games.common.ai.encoding import Encoding, Vocabulary
from midway.games.common.ai.layout import roomy
from midway.games.danger_noodle.phrases.effects import Exchange, HandOver, PickAnimal
from midway.games.danger_noodle.rules.state import NoodleState

DESCRIBED: Final = 5  # of the cards peeked at


@final
class NoodleEncoding(Encoding[NoodleState]):
    def __init__(self, state: NoodleState, vocabulary: Vocabulary) -> None:
        super().__init__(state, vocabulary)
        players, kinds, animals = self.players, self.kinds, state.catalogue.animals
        deepest = min(MOST, sum([card.copies for card in state.cards]))
        values = [abs(value) for value in state.catalogue.values]
        largest = roomy(max(values))
        reach = roomy(sum([values[kind] * card.copies for kind, card in enumerate(state.cards)]))
        self.totals = self.field(
            "totals", "Each player's total.", players, most=reach, least=-reach
        )
        self.hands = self.field(
            "hands", "Each player's animals, by kind.", animals, players, most=self.copies
        )
        self.values = self.field(
            "values", "What each kind of animal is worth.", animals, most=largest, least=-largest
        )
        self.deck = self.field("deck", "The cards in the deck, by kind.", kinds, most=self.copies)
        self.discards = self.field("discards", "The discards, by kind.", kinds, most=self.copies)
        self.charges = self.field("charges", "Each player's shield charges.", players)
        self.shields = self.cards("shields", "Each player's next shield card.", players)
        self.peeked = self.field(
            "peeked", "How many top cards each player has seen.", players, most=self.bulk
        )
        self.top = self.field(
            "top", "The kinds seen on the deck, from 1; 0 if unseen.", deepest, most=kinds
        )
        self.next = self.cards("next", "The first few of those cards.", DESCRIBED)
        self.turn_over = self.field("turn_over", "Whether the turn ends after this card.", most=1)
        self.picks = self.field("picks", "How many animals are still to be picked.")
        self.offered = self.cards("offered", "The animal being given or traded.")
        if state.catalogue.banking:
            self.at_risk = self.field(
                "at_risk", "This turn's animals, by kind.", animals, most=self.copies
            )

    def fill(self, state: NoodleState, seat: int, out: array[float]) -> None:
        animals = state.catalogue.animals
        for row, player in enumerate(state.clockwise(seat)):
            out[self.totals + row] = state.totals[player]
            self.count(out, self.hands + row * animals, state.piles[player])
            if state.shields[player]:
                out[self.charges + row] = state.charges(player)
                self.describe(out, self.shields + row * self.card, state.shields[player][0].card)
            out[self.peeked + row] = sum(peekers >> player & 1 for peekers in state.deck.seers)
        for kind in range(animals):
            out[self.values + kind] = state.catalogue.values[kind]
        # Together these are public: they are all the cards that are nowhere else.
        self.count(out, self.deck, state.deck.bag)
        self.count(out, self.deck, state.deck.top + state.deck.bottom)
        self.count(out, self.discards, state.discards())
        for depth, card in enumerate(state.deck.known_top(seat)[:MOST]):
            out[self.top + depth] = card + 1
            if depth < DESCRIBED:
                self.describe(out, self.next + depth * self.card, card)
        if state.catalogue.banking:
            self.count(out, self.at_risk, state.at_risk())
        out[self.turn_over] = state.turn_over
        if isinstance(state.question, PickAnimal):
            out[self.picks] = state.question.left
        effect = self.effect_of(state.question)
        if isinstance(effect, Exchange):
            self.describe(out, self.offered, effect.offered)
        elif isinstance(effect, HandOver):
            self.describe(out, self.offered, effect.card)
