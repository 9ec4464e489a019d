"""Cashing a strategy by choice.

To ask a player only when their strategy is met would give it away. So the state keeps, for each
seat, the public list of all the strategies that it would have met, and asks when that list grows.
"""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.scope import IDLE
from midway.engine.events import Message
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.state import ParkState

WAIT: Final = 0


@final
class OfferCashing(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        seats = [seat for seat in state.turn_order() if state.to_ask >> seat & 1]
        state.to_ask = 0
        state.enter(IDLE)  # no card that is being played asks this
        state.plan([CashStrategy(seat) for seat in seats])


@final
class CashStrategy(Question[ParkState]):
    verb: ClassVar[str] = "cash"

    def __init__(self, holder: int) -> None:
        self.holder = holder

    def seat(self, state: ParkState) -> int:
        return self.holder

    def always_asked(self) -> bool:
        return True

    def options(self, state: ParkState) -> list[int]:
        if not state.hopes(self.holder):
            return []
        card = state.catalogue.card_base + state.strategies[self.holder]
        return [WAIT, card] if state.may_cash(self.holder) else [WAIT]

    def prompt(self, state: ParkState) -> Message:
        return Message("If your secret strategy has been met, cash it now or keep it for later.")

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return ActionName("decline", "Not now") if action == WAIT else state.action_name(action)

    def notation(self, state: ParkState, action: int) -> str:
        return "decline" if action == WAIT else f"{self.verb} {state.action_name(action).word}"

    def answer(self, state: ParkState, action: int) -> None:
        if action != WAIT:
            state.cash(self.holder)
