"""Parkscape with its pack, options and players fixed."""

from __future__ import annotations

from typing import Any, final

from midway.cards.phrases.players import Delegate
from midway.cards.runtime.phrase import Card, bag_of
from midway.cards.runtime.view import CardGame, Faces, Secret
from midway.engine.chance import FirstPlayer
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.games.parkscape.rules.catalogue import (
    DECKS,
    KEPT_ACTION,
    SPARE_PARKS,
    Catalogue,
    is_held,
)
from midway.games.parkscape.rules.purchases import take_card
from midway.games.parkscape.rules.reactions import reactions
from midway.games.parkscape.rules.setup import SetUp
from midway.games.parkscape.rules.state import FIRST_CARD, PARK_LIMITS, ScapeState
from midway.games.parkscape.rules.view import public, redeal, secrets


@final
class Parkscape(CardGame[ScapeState]):
    def __init__(
        self, cards: tuple[Card, ...], players: int, options: dict[str, Any], rules: int
    ) -> None:
        super().__init__(players, options)
        self.catalogue = Catalogue(cards, options, take_card, reactions, rules)
        self.deck = Deck(bag_of(cards, *DECKS[1:]))
        self.parks = Deck(bag_of(cards, "park"))
        self.num_actions = FIRST_CARD + len(cards) + players * PARK_LIMITS[players]

    def widen(self, cards: tuple[Card, ...]) -> None:
        self.num_actions += self.players * SPARE_PARKS
        super().widen(cards)

    def is_held(self, card: Card) -> bool:
        return is_held(card)

    def is_plain(self, card: Card) -> bool:
        # Out of turn, an action is kept for the next one.
        out_of_turn = card.deck == "event" or Delegate in card.phrases
        if (
            out_of_turn
            and not self.catalogue.first_rules
            and any(KEPT_ACTION in each.gives for each in card.phrases)
        ):
            return False
        return not card.lasts or card.deck == "event"

    def set_up(self, generator: Generator) -> ScapeState:
        state = ScapeState(self, generator, self.catalogue, self.deck.copy(), self.parks.copy())
        state.plan([FirstPlayer(), SetUp()])
        return self.equip(state)

    def public(self, state: ScapeState, faces: Faces) -> dict[str, Any]:
        return public(state, faces)

    def secrets(self, state: ScapeState, seat: int, faces: Faces) -> list[Secret]:
        return secrets(state, seat, faces)

    def redeal(self, state: ScapeState, seat: int | None) -> None:
        redeal(state, seat)
