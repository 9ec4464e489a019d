"""Rolls that a card asks for or skips, and what a roll showed."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.durations import Lasts, RestOfTurn
from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.phrase import Amount, Condition, Effect, Phrase
from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope
from midway.engine.state import Step
from midway.games.danger_park.phrases.conditions import THE_DICE, rolled
from midway.games.danger_park.phrases.laws import Cap, RollsDice
from midway.games.danger_park.phrases.park_effects import WholeRideEffect
from midway.games.danger_park.phrases.qualities import OneRide
from midway.games.danger_park.rules import ride as aspects
from midway.games.danger_park.rules.abilities import fire_triggered
from midway.games.danger_park.rules.ride import DETAIL, SCENE, Ride
from midway.games.danger_park.rules.roll import PickUpDice
from midway.games.danger_park.rules.state import ParkState


@final
class RollNow(WholeRideEffect):
    pattern: ClassVar[str] = "roll at once for {rides}"
    meaning: ClassVar[str] = (
        "Its owner does, as in a Roll phase, and that leaves its usual roll as it is. Not during "
        "its own roll."
    )
    example: ClassVar[str] = "Roll at once for an opponent's ride."
    gives: ClassVar[tuple[str, ...]] = (THE_DICE,)
    asks: ClassVar[str] = (
        "Pick a ride to be rolled for now. A failed die adds a hazard and drives a patron off."
    )
    order: ClassVar[str] = "These rides are rolled for in turn, and may fail. Pick the next."

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.patrons > 0 and ride.slot != state.rolling

    def order_matters(self, state: ParkState) -> bool:
        return True

    def run(self, state: ParkState) -> None:
        state.scope = state.scope.bind(SCENE, NOTHING).bind(DETAIL, NOTHING)
        super().run(state)

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(Rolled(ride.slot, state.rolling, state.notes.pardons))
        state.amend().failures = NOTHING
        state.enter(Scope(NOTHING, NOTHING, NOTHING, NOTHING, NO_MARKS, state.scope))  # by nobody
        state.push(PickUpDice(ride.slot))
        state.notice(aspects.BEFORE_ROLL, ride.slot)
        fire_triggered(state)


@final
class Rolled(Step[ParkState]):
    """The card learns the outcome, and any roll that this one interrupted goes on."""

    def __init__(self, slot: int, outer: int, pardons: int) -> None:
        self.slot = slot
        self.outer = outer
        self.pardons = pardons

    def run(self, state: ParkState) -> None:
        state.scope = state.scope.bind(SCENE, self.slot).bind(DETAIL, state.notes.failures)
        state.rolling = self.outer
        state.amend().pardons = self.pardons


@final
class AllSucceed(Condition[ParkState]):
    pattern: ClassVar[str] = "every die succeeded"
    meaning: ClassVar[str] = "There was a roll, and none of it failed."
    example: ClassVar[str] = "Roll at once for one of your rides. If every die succeeded, gain 4."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return scope.get(DETAIL) == 0


@final
class DiceTotal(Condition[ParkState]):
    pattern: ClassVar[str] = "(the | any {number:many}) dice add up to {faces}"
    meaning: ClassVar[str] = "All those of the roll, or some choice of that many."
    example: ClassVar[str] = "After rolling: if any 2 dice add up to 7, gain 2."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def __init__(self, faces: Comparison, number: int = 0) -> None:
        self.faces = faces
        self.number = number

    def holds(self, state: ParkState, scope: Scope) -> bool:
        dice = rolled(state, scope)
        sums = {(0, 0)}  # of so many dice
        for face in dice:
            state.scan(len(sums))
            sums |= {(count + 1, total + face) for count, total in sums}
        wanted = self.number or len(dice)
        return any(count == wanted and self.faces.fits(total) for count, total in sums)


@final
class SkipRoll(Effect[ParkState]):
    pattern: ClassVar[str] = "skip the roll of {one}"
    meaning: ClassVar[str] = "For the rest of this turn it rolls no dice."
    example: ClassVar[str] = "Before rolling: you may pay $2 to skip the roll of this ride."

    def __init__(self, one: OneRide) -> None:
        self.rest = Lasts(RollsDice(one, Cap(0)), RestOfTurn())

    def run(self, state: ParkState) -> None:
        self.rest.run(state)


@final
class ExtremeDie(Amount[ParkState]):
    pattern: ClassVar[str] = "pip on the {height} die"
    meaning: ClassVar[str] = "Of the roll that set off this ability."
    example: ClassVar[str] = "On success: gain 1 for each pip on the lowest die."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def __init__(self, height: int) -> None:
        self.height = height

    def count(self, state: ParkState, scope: Scope) -> int:
        dice = rolled(state, scope) or (0,)
        return max(dice) if self.height > 0 else min(dice)


PHRASES: Final[tuple[type[Phrase], ...]] = (RollNow, SkipRoll, AllSucceed, DiceTotal, ExtremeDie)
