"""The third phase: rolling for each of the current player's rides."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.turns import skips_step
from midway.engine.chance import Die
from midway.engine.events import Message
from midway.engine.sequences import include, without
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.abilities import fire_triggered
from midway.games.danger_park.rules.closure import SETTLE
from midway.games.danger_park.rules.hazards import add_hazard
from midway.games.danger_park.rules.movement import exit_patrons
from midway.games.danger_park.rules.pieces import figures
from midway.games.danger_park.rules.ride import (
    AFTER_ROLL,
    BEFORE_ROLL,
    DICE,
    FAILURE,
    OPEN,
    REROLLS,
    SUCCESS,
    THRESHOLD,
    WEAR,
    Ride,
)
from midway.games.danger_park.rules.state import ROLL, ParkState, about

MOST_DICE: Final = 8
KEEP: Final = 0


def threshold(state: ParkState, ride: Ride) -> int:
    """A die must beat this to succeed."""
    return max(0, state.bent_by(ride, THRESHOLD, ride.danger))


def dice_for(state: ParkState, ride: Ride) -> int:
    dice = min(MOST_DICE, figures(ride.patrons))
    return max(0, min(MOST_DICE, state.bent_at(ride, DICE, dice))) if dice else 0


@final
class RollPhase(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        state.phase = ROLL
        for ride in state.rides_of(state.active):
            ride.dice = ()
        if state.log:
            state.log.note("rolling", seat=state.active)
        if not skips_step(state, ROLL, "{seat} rolls for no ride this turn."):
            state.push(RUN_RIDE)


def waiting(state: ParkState, ride: Ride) -> bool:
    return ride.owner == state.active and ride.status == OPEN and not ride.ran


@final
class RunRide(Question[ParkState]):
    verb: ClassVar[str] = "run"

    def options(self, state: ParkState) -> list[int]:
        first = state.catalogue.first_slot
        return [first + ride.slot for ride in state.face_up if waiting(state, ride)]

    def matters(self, state: ParkState) -> bool:
        return any(ride.patrons and waiting(state, ride) for ride in state.face_up)

    def prompt(self, state: ParkState) -> Message:
        return Message(
            "Pick a ride to roll for. A failed die adds a hazard and drives a patron off."
        )

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        ride.ran = True
        if state.log:
            state.log.note("run", row=ride.row, col=ride.col)
        state.push(RUN_RIDE)
        if ride.patrons:
            state.push(PickUpDice(ride.slot))
            state.notice(BEFORE_ROLL, ride.slot)
            fire_triggered(state)


@final
class PickUpDice(Step[ParkState]):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def run(self, state: ParkState) -> None:
        ride = state.rides[self.slot]
        dice = dice_for(state, ride)
        if ride.status != OPEN or not dice:
            return
        state.rolling = self.slot
        ride.dice = ()
        ride.threshold = threshold(state, ride)
        state.push(JUDGE)
        rerolls = state.bent_by(ride, REROLLS)
        if rerolls > 0:
            state.push(Reroll(rerolls))
        for _ in range(dice):
            state.push(ROLL_DIE)


@final
class RollDie(Die[ParkState]):
    def sides(self, state: ParkState) -> int:
        return state.catalogue.die_sides

    def answer(self, state: ParkState, action: int) -> None:
        state.rides[state.rolling].dice += (action,)


@final
class Reroll(Question[ParkState]):
    """An action is the face of the die to roll again."""

    verb: ClassVar[str] = "reroll"

    def __init__(self, left: int) -> None:
        self.left = left

    def run(self, state: ParkState) -> None:
        if state.log:
            ride = state.rides[state.rolling]
            state.log.note("dice", dice=list(ride.dice), threshold=ride.threshold, **about(ride))
        super().run(state)

    def options(self, state: ParkState) -> list[int]:
        actions = [KEEP]
        for face in state.rides[state.rolling].dice:
            include(actions, face)
        return actions

    def prompt(self, state: ParkState) -> Message:
        ride = state.rides[state.rolling]
        template = "{ride} needs {needs}+ and rolled {dice}. Re-roll one? A failure adds a hazard."
        return Message(template, dice=list(ride.dice), needs=ride.threshold + 1, **about(ride))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        if action == KEEP:
            return ActionName("nothing", "Keep the dice")
        return ActionName(str(action), "Re-roll the {face}", face=action)

    def answer(self, state: ParkState, action: int) -> None:
        if action == KEEP:
            return
        ride = state.rides[state.rolling]
        ride.dice = without(ride.dice, action)
        if state.log:
            template = "{seat} has rolled {thrown} on {ride}, and re-rolls the {face}."
            facts = {"thrown": [*ride.dice, action], "face": action, **about(ride)}
            state.log.tell("reroll", template, seat=state.active, **facts)
        if self.left > 1:
            state.push(Reroll(self.left - 1))
        state.push(ROLL_DIE)


@final
class Judge(Step[ParkState]):
    """Failures are fixed here. Then come the ability, the hazard, the exits and any closures."""

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        failures = sum(face <= ride.threshold for face in ride.dice)
        if state.log:
            state.log.tell(
                "roll",
                verdict(len(ride.dice), failures),
                seat=state.active,
                dice=list(ride.dice),
                threshold=ride.threshold,
                needs=ride.threshold + 1,
                failures=failures,
                **about(ride),
            )
        state.push(EndRoll(failures))
        if failures:
            state.push(FailedExits(failures))
            state.push(WEAR_AND_TEAR)
        state.notice(FAILURE if failures else SUCCESS, ride.slot, failures)
        fire_triggered(state)


def verdict(dice: int, failures: int) -> str:
    if failures > 1:
        return "{ride} needs {needs}+ and rolls {dice}: {failures} fail."
    if failures:
        return "{ride} needs {needs}+ and rolls {dice}: 1 fails."
    if dice > 1:
        return "{ride} needs {needs}+ and rolls {dice}: all succeed."
    return "{ride} needs {needs}+ and rolls {dice}: it succeeds."


@final
class WearAndTear(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        if ride.card.hazard != NOTHING:
            add_hazard(state, ride, ride.card.hazard, max(0, state.bent_at(ride, WEAR, 1)))
            fire_triggered(state)


@final
class FailedExits(Step[ParkState]):
    def __init__(self, failures: int) -> None:
        self.failures = failures

    def run(self, state: ParkState) -> None:
        exit_patrons(state, state.rides[state.rolling], self.failures)


@final
class EndRoll(Step[ParkState]):
    def __init__(self, failures: int) -> None:
        self.failures = failures

    def run(self, state: ParkState) -> None:
        state.push(AfterRoll(state.rolling, self.failures))
        state.push(SETTLE)
        state.rolling = NOTHING


@final
class AfterRoll(Step[ParkState]):
    def __init__(self, slot: int, failures: int) -> None:
        self.slot = slot
        self.failures = failures

    def run(self, state: ParkState) -> None:
        if state.rides[self.slot].status == OPEN:
            state.notice(AFTER_ROLL, self.slot, self.failures)
            fire_triggered(state)


RUN_RIDE: Final = RunRide()
ROLL_DIE: Final = RollDie()
JUDGE: Final = Judge()
WEAR_AND_TEAR: Final = WearAndTear()
