"""Danger Park for the balance report. Every card is picked from among a few."""

from midway.cards.runtime.scope import NOTHING
from midway.games.common.present.balance_hooks import BalanceHooks, Offers
from midway.games.danger_park.rules.closure import TakeInsurance
from midway.games.danger_park.rules.setup import KeepStrategy
from midway.games.danger_park.rules.state import ParkState
from midway.games.danger_park.rules.turn import TakePair


def offers(state: ParkState) -> Offers:
    if isinstance(state.question, TakePair):
        return {
            action: tuple(card for card in pair if card != NOTHING)
            for action, pair in enumerate(state.offer)
        }
    if isinstance(state.question, KeepStrategy | TakeInsurance):
        return {action: (action - state.catalogue.card_base,) for action in state.legal}
    return {}


def ending(state: ParkState) -> str:
    return "incidents" if state.incidents >= state.catalogue.incident_limit else "no rides left"


BALANCE_HOOKS = BalanceHooks(
    games=2600,
    offers=offers,
    chosen={"own": "ride", "build": "ride", "improve": "card", "keep": "card", "insure": "card"},
    triggered={"ability": "ride", "improve": "card", "strategy": "card", "claim": "card"},
    chosen_decks=("ride", "improvement", "strategy", "insurance"),
    has_trigger=lambda card: bool(card.abilities) or card.deck != "ride",
    scores=lambda state: state.money.copy(),
    ending=ending,
)
