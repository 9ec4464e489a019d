"""Danger Noodle for the balance report. Nobody picks a card: the deck hands them all out."""

from midway.games.common.present.balance_hooks import BalanceHooks
from midway.games.danger_noodle.rules.state import NoodleState
from midway.games.danger_noodle.rules.turn import TurnOverCard


def receiver(state: NoodleState) -> int | None:
    return state.question.drawer(state) if isinstance(state.question, TurnOverCard) else None


BALANCE_HOOKS = BalanceHooks(
    games=8000,
    receiver=receiver,
    dealing=("deal", "stack"),
    triggered={"draw": "card"},
    scores=NoodleState.standing,
    rounds=lambda state: state.turns // state.players + 1,
)
