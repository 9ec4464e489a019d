"""Firing the abilities whose moment has come."""

from __future__ import annotations

from typing import ClassVar, final

from midway.cards.phrase import FIRINGS_A_TURN
from midway.engine.events import Say
from midway.engine.state import Question
from midway.games.danger_park.ride import CLOSING
from midway.games.danger_park.state import Firing, ParkState, about


def fire_triggered(state: ParkState) -> None:
    if state.triggered:
        state.push(FireAbilities(state.triggered))
        state.triggered = ()


@final
class FireAbilities(Question[ParkState]):
    """Abilities fire in turn order, and each owner orders their own rides."""

    verb: ClassVar[str] = "fire"

    def __init__(self, firings: tuple[Firing, ...]) -> None:
        self.firings = firings

    def live(self, state: ParkState) -> list[Firing]:
        if state.firings > FIRINGS_A_TURN:
            return []
        return [each for each in self.firings if state.rides[each.scope.this].status <= CLOSING]

    def seat(self, state: ParkState) -> int:
        owners = [firing.scope.seat for firing in self.live(state)]
        for seat in state.turn_order():
            if seat in owners:
                return seat
        return state.active

    def options(self, state: ParkState) -> list[int]:
        seat = self.seat(state)
        first = state.catalogue.first_slot
        return sorted({first + f.scope.this for f in self.live(state) if f.scope.seat == seat})

    def prompt(self, state: ParkState) -> Say:
        return Say("Which of your rides' abilities happens first?")

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        rest = self.live(state)
        firing = rest.pop([each.scope.this for each in rest].index(ride.slot))
        if rest:
            state.push(FireAbilities(tuple(rest)))
        if state.fire(firing.effects, firing.scope) and state.log:
            state.log.tell("ability", "{ride} uses its ability.", **about(ride))
