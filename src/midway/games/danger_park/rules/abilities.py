"""Firing the abilities whose moment has come."""

from __future__ import annotations

from typing import ClassVar, final

from midway.cards.runtime.phrase import FIRINGS_A_TURN
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import Question
from midway.games.danger_park.rules.ride import CLOSING
from midway.games.danger_park.rules.state import Firing, ParkState, about


def fire_triggered(state: ParkState) -> None:
    if state.triggered:
        state.push(FireAbilities(tuple(state.triggered)))
        state.triggered.clear()


def live(state: ParkState, firing: Firing) -> bool:
    return state.firings <= FIRINGS_A_TURN and state.rides[firing.scope.this].status <= CLOSING


@final
class FireAbilities(Question[ParkState]):
    """Abilities fire in turn order, and each owner orders their own rides."""

    verb: ClassVar[str] = "fire"

    def __init__(self, firings: tuple[Firing, ...]) -> None:
        self.firings = firings

    def seat(self, state: ParkState) -> int:
        for seat in state.turn_order():
            if any(each.scope.seat == seat and live(state, each) for each in self.firings):
                return seat
        return state.active

    def options(self, state: ParkState) -> list[int]:
        state.scan(2 * len(self.firings))
        seat = self.seat(state)
        actions: list[int] = []
        for each in self.firings:
            if each.scope.seat == seat and live(state, each):
                include(actions, state.catalogue.first_slot + each.scope.this)
        return actions

    def prompt(self, state: ParkState) -> Message:
        return Message("Which of your rides' abilities happens first?")

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        at = next(at for at, each in enumerate(self.firings) if each.scope.this == ride.slot)
        if len(self.firings) > 1:
            state.push(FireAbilities(self.firings[:at] + self.firings[at + 1 :]))
        firing = self.firings[at]
        if state.fire(firing.effects, firing.scope) and state.log:
            state.log.tell("ability", "{ride} uses its ability.", **about(ride))
