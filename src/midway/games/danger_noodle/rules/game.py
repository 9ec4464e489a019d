"""Danger Noodle with its pack, options and players fixed."""

from __future__ import annotations

from typing import Any, final

from midway.cards.runtime.phrase import Card, bag_of
from midway.cards.runtime.view import CardGame, Faces, Secret
from midway.engine.chance import FirstPlayer
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.games.danger_noodle.rules.cards import turn_up
from midway.games.danger_noodle.rules.state import FIRST_ANIMAL, Catalogue, NoodleState
from midway.games.danger_noodle.rules.turn import FIRST_DRAW
from midway.games.danger_noodle.rules.view import public, redeal, secrets


@final
class DangerNoodle(CardGame[NoodleState]):
    def __init__(
        self, cards: tuple[Card, ...], players: int, options: dict[str, Any], rules: int
    ) -> None:
        super().__init__(players, options)
        self.catalogue = Catalogue(cards, options, turn_up, rules)
        self.deck = Deck(bag_of(cards, "animal", "noodle", "special"))
        self.num_actions = FIRST_ANIMAL + (players + 1) * self.catalogue.animals

    def is_plain(self, card: Card) -> bool:
        has_a_say = card.deck == "noodle" and bool(card.effects) and not self.catalogue.first_rules
        return not card.lasts and not has_a_say

    def set_up(self, generator: Generator) -> NoodleState:
        piles: list[list[int]] = [[] for _ in range(self.players + 1)]
        state = NoodleState(self, generator, self.catalogue, self.deck.copy(), piles)
        state.plan([FirstPlayer(), FIRST_DRAW])
        return self.equip(state)

    def public(self, state: NoodleState, faces: Faces) -> dict[str, Any]:
        return public(state, faces)

    def secrets(self, state: NoodleState, seat: int, faces: Faces) -> list[Secret]:
        return secrets(state, seat, faces)

    def redeal(self, state: NoodleState, seat: int | None) -> None:
        redeal(state, seat)
