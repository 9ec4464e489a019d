"""Firing the abilities whose moment has come."""

from __future__ import annotations

from typing import ClassVar, final

from midway.cards.runtime.phrase import FIRINGS_A_TURN
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import Question
from midway.games.danger_park.rules.ride import CLOSING
from midway.games.danger_park.rules.state import Firing, ParkState, about


def fire_triggered(state: ParkState) -> None:
    """The rides' own come first, and then those of other cards in force."""
    state.respond()
    if state.triggered:
        state.push(firing_of(state.triggered))
        state.triggered.clear()


def firing_of(firings: list[Firing]) -> FireAbilities:
    by_slot: dict[int, list[Firing]] = {}
    for firing in firings:
        if firing.scope.this in by_slot:
            by_slot[firing.scope.this].append(firing)
        else:
            by_slot[firing.scope.this] = [firing]
    return FireAbilities(list(by_slot.values()), [0] * len(by_slot))


@final
class FireAbilities(Question[ParkState]):
    """Abilities fire in turn order, and each owner orders their own rides.

    There is a queue for each ride, and `fired` says how far along each it has got.
    """

    verb: ClassVar[str] = "fire"

    def __init__(self, queues: list[list[Firing]], fired: list[int]) -> None:
        self.queues = queues
        self.fired = fired

    def waiting(self, state: ParkState) -> list[Scope]:
        """Of each ride's next ability, if it can still fire."""
        if state.firings > FIRINGS_A_TURN:
            return []
        return [
            queue[0].scope
            for at, queue in enumerate(self.queues)
            if self.fired[at] < len(queue) and state.rides[queue[0].scope.this].status <= CLOSING
        ]

    def seat(self, state: ParkState) -> int:
        return first_owner(state, self.waiting(state))

    def options(self, state: ParkState) -> list[int]:
        waiting = self.waiting(state)
        seat = first_owner(state, waiting)
        actions: list[int] = []
        for scope in waiting:
            if scope.seat == seat:
                include(actions, state.catalogue.first_slot + scope.this)
        return actions

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "Several of your rides use their abilities now. Pick the one that acts first."
        )

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        at = next(at for at, queue in enumerate(self.queues) if queue[0].scope.this == ride.slot)
        firing = self.queues[at][self.fired[at]]
        if len(self.queues) > 1 or self.fired[at] + 1 < len(self.queues[at]):
            fired = self.fired.copy()
            fired[at] += 1
            state.push(FireAbilities(self.queues, fired))
        if state.fire(firing.effects, firing.scope) and state.log:
            state.log.tell("ability", "{ride} uses its ability.", **about(ride))


def first_owner(state: ParkState, scopes: list[Scope]) -> int:
    for seat in state.turn_order():
        if any(scope.seat == seat for scope in scopes):
            return seat
    return state.active
