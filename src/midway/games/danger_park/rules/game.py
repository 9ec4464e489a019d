"""Danger Park with its rules version, pack, options and players fixed."""

from __future__ import annotations

from typing import Any, final

from midway.cards.runtime.lasting import OWN_MOMENTS, ROUND_END
from midway.cards.runtime.phrase import Card, bag_of
from midway.cards.runtime.view import CardGame, Faces, Secret
from midway.engine.chance import FirstPlayer
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.games.danger_park.rules.catalogue import Catalogue
from midway.games.danger_park.rules.setup import SetUp
from midway.games.danger_park.rules.state import THE_REST, ParkState
from midway.games.danger_park.rules.strategies import OfferCashing
from midway.games.danger_park.rules.turn import take_card
from midway.games.danger_park.rules.versions import Version
from midway.games.danger_park.rules.view import public, redeal, secrets


@final
class DangerPark(CardGame[ParkState]):
    def __init__(
        self, cards: tuple[Card, ...], players: int, options: dict[str, Any], version: Version
    ) -> None:
        super().__init__(players, options)
        self.catalogue = Catalogue(cards, players, options, version, THE_REST)
        self.catalogue.dealer = take_card
        if options.get("cash_by_choice"):
            self.catalogue.offer_cashing = OfferCashing()
        self.decks = [Deck(bag_of(cards, deck)) for deck in ("ride", "improvement", "strategy")]
        self.policies = tuple(bag_of(cards, "insurance"))
        self.num_actions = self.catalogue.num_actions

    def is_plain(self, card: Card) -> bool:
        return True

    def widen(self, cards: tuple[Card, ...]) -> None:
        super().widen(cards)
        assert self.affairs is not None
        # `ParkState.notice` shows a strategy the other moments.
        shared = (1 << OWN_MOMENTS) - 1 - (1 << ROUND_END)
        self.affairs.reactions = self.catalogue.goal_moments & shared

    def set_up(self, generator: Generator) -> ParkState:
        state = ParkState(self, generator, self.catalogue, [deck.copy() for deck in self.decks])
        state.policies = self.policies
        state.plan([FirstPlayer(), SetUp()])
        return self.equip(state)

    def public(self, state: ParkState, faces: Faces) -> dict[str, Any]:
        return public(state, faces)

    def secrets(self, state: ParkState, seat: int, faces: Faces) -> list[Secret]:
        return secrets(state, seat, faces)

    def redeal(self, state: ParkState, seat: int | None) -> None:
        redeal(state, seat)
