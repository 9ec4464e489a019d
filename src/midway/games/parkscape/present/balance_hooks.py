"""Parkscape for the balance report. Action cards are drawn, and parks are picked."""

from midway.games.common.present.balance_hooks import BalanceHooks, Offers
from midway.games.parkscape.rules.catalogue import PARK
from midway.games.parkscape.rules.draws import DrawCard
from midway.games.parkscape.rules.setup import DealCard
from midway.games.parkscape.rules.state import FIRST_CARD, ScapeState
from midway.games.parkscape.rules.turn import Act

PLAYED = {"buy": "park", "play": "card", "visit": "card", "upgrade": "card"}


def receiver(state: ScapeState) -> int | None:
    if isinstance(state.question, DealCard):
        return state.question.holder
    return state.question.drawer if isinstance(state.question, DrawCard) else None


def offers(state: ScapeState) -> Offers:
    if not isinstance(state.question, Act):
        return {}
    cards = [
        action - FIRST_CARD for action in state.legal if 0 <= action - FIRST_CARD < len(state.cards)
    ]
    return {FIRST_CARD + card: (card,) for card in cards if state.catalogue.types[card] == PARK}


BALANCE_HOOKS = BalanceHooks(
    games=1400,
    receiver=receiver,
    offers=offers,
    chosen=PLAYED,
    triggered={**PLAYED, "event": "card"},
    chosen_decks=("park", "visitor", "utility", "upgrade", "attack"),
    has_trigger=lambda card: bool(card.effects) or card.deck == "event",
    may_idle=True,
    scores=lambda state: [state.score(seat) for seat in range(state.players)],
)
