"""The third phase: rolling for each of the current player's rides."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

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
from midway.games.danger_park.rules.pieces import ANY_PATRON, figures
from midway.games.danger_park.rules.ride import (
    AFTER_ROLL,
    BEFORE_ROLL,
    CHARMED,
    DICE,
    DOOMED,
    FAILURE,
    OPEN,
    REROLLS,
    RETHROWN,
    STEADFAST,
    SUCCESS,
    THRESHOLD,
    THROWN,
    WEAR,
    Ride,
)
from midway.games.danger_park.rules.state import ROLL, ParkState, about
from midway.support.native import mypyc_attr

MOST_DICE: Final = 8
KEEP: Final = 0


def threshold(state: ParkState, ride: Ride) -> int:
    """A die must beat this to succeed."""
    return max(0, state.bent_by(ride, THRESHOLD, ride.danger))


def turned_faces(state: ParkState, ride: Ride) -> int:
    """The mask of those that fail though they beat the threshold, or succeed though they do not."""
    low = (2 << threshold(state, ride)) - 2
    failing = (low & ~state.bent_at(ride, CHARMED, 0)) | state.bent_at(ride, DOOMED, 0)
    return (failing ^ low) & ((2 << state.catalogue.die_sides) - 2)


def failed_dice(state: ParkState, ride: Ride) -> int:
    """Of the roll in progress."""
    return max(0, sum(ride.fails(face) for face in ride.dice) - state.notes.pardons)


def dice_facts(ride: Ride) -> dict[str, Any]:
    facts: dict[str, Any] = {"dice": list(ride.dice), "threshold": ride.threshold}
    if ride.turned:
        facts["turned"] = [face for face in range(1, 9) if ride.turned >> face & 1]
    return facts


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
@mypyc_attr(free_list_len=1)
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
        if state.affairs is not None:
            ride.turned = turned_faces(state, ride)
            state.amend().pardons = 0
            state.push(THROWN_DICE)
        rerolls = state.bent_by(ride, REROLLS)
        if rerolls > 0:
            state.push(Reroll(rerolls, ride.owner))
        if state.bends(RETHROWN):
            state.push(Rethrow(state.bent_at(ride, RETHROWN, 0)))
        for _ in range(dice):
            state.push(ROLL_DIE)


@final
class RollDie(Die[ParkState]):
    def sides(self, state: ParkState) -> int:
        return state.catalogue.die_sides

    def prompt(self, state: ParkState) -> Message:
        ride = state.rides[state.rolling]
        template = "{ride} needs {needs}+. What does its next die show?"
        if ride.dice:
            template = "{ride} needs {needs}+ and has rolled {dice}. What does its next die show?"
        return Message(template, needs=ride.threshold + 1, dice=list(ride.dice), **about(ride))

    def answer(self, state: ParkState, action: int) -> None:
        state.rides[state.rolling].dice += (action,)


@final
class Rethrow(Step[ParkState]):
    """Once, each die that shows one of these faces."""

    def __init__(self, faces: int) -> None:
        self.faces = faces

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        for face in ride.dice:
            if self.faces >> face & 1:
                roll_anew(state, ride, face, ride.owner)


def roll_anew(state: ParkState, ride: Ride, face: int, seat: int) -> None:
    ride.dice = without(ride.dice, face)
    if state.log:
        template = "{seat} has rolled {thrown} on {ride}, and re-rolls the {face}."
        facts = {"thrown": [*ride.dice, face], "face": face, **about(ride)}
        state.log.tell("reroll", template, seat=seat, **facts)
    state.push(ROLL_DIE)


@final
class ThrownDice(Step[ParkState]):
    """The last moment at which a card can change them."""

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        if state.log and state.awaited(THROWN, ride.slot):
            template = "The dice of {ride} show {dice}."
            state.log.tell("show", template, **dice_facts(ride), **about(ride))
        state.notice(THROWN, ride.slot, failed_dice(state, ride))
        fire_triggered(state)


@final
class Reroll(Question[ParkState]):
    """An action is the face of the die to roll again."""

    verb: ClassVar[str] = "reroll"

    def __init__(self, left: int, chooser: int) -> None:
        self.left = left
        self.chooser = chooser

    def seat(self, state: ParkState) -> int:
        return self.chooser

    def run(self, state: ParkState) -> None:
        if state.log:
            ride = state.rides[state.rolling]
            state.log.note("dice", **dice_facts(ride), **about(ride))
        super().run(state)

    def options(self, state: ParkState) -> list[int]:
        actions = [KEEP]
        for face in state.rides[state.rolling].dice:
            include(actions, face)
        return actions

    def prompt(self, state: ParkState) -> Message:
        ride = state.rides[state.rolling]
        template = "{ride} needs {needs}+ and rolled {dice}. Re-roll one? A failure adds a hazard."
        facts = dice_facts(ride)
        return Message(template, needs=facts.pop("threshold") + 1, **facts, **about(ride))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        if action == KEEP:
            return ActionName("nothing", "Keep the dice")
        return ActionName(str(action), "Re-roll the {face}", face=action)

    def answer(self, state: ParkState, action: int) -> None:
        if action == KEEP:
            return
        if self.left > 1:
            state.push(Reroll(self.left - 1, self.chooser))
        roll_anew(state, state.rides[state.rolling], action, self.chooser)


@final
class Judge(Step[ParkState]):
    """Failures are fixed here. Then come the ability, the hazard, the exits and any closures."""

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        if state.affairs is None:
            failures = sum(face <= ride.threshold for face in ride.dice)
        else:
            failures = failed_dice(state, ride)
        if state.log:
            state.log.tell(
                "roll",
                verdict(len(ride.dice), failures),
                seat=state.active if ride.owner == NOTHING else ride.owner,
                **dice_facts(ride),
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
@mypyc_attr(free_list_len=1)
class FailedExits(Step[ParkState]):
    def __init__(self, failures: int) -> None:
        self.failures = failures

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.rolling]
        exit_patrons(state, ride, self.failures, ANY_PATRON & ~state.bent_at(ride, STEADFAST, 0))


@final
@mypyc_attr(free_list_len=1)
class EndRoll(Step[ParkState]):
    def __init__(self, failures: int) -> None:
        self.failures = failures

    def run(self, state: ParkState) -> None:
        state.push(AfterRoll(state.rolling, self.failures))
        state.push(SETTLE)
        state.rolling = NOTHING


@final
@mypyc_attr(free_list_len=1)
class AfterRoll(Step[ParkState]):
    def __init__(self, slot: int, failures: int) -> None:
        self.slot = slot
        self.failures = failures

    def run(self, state: ParkState) -> None:
        if state.affairs is not None:
            state.push(Outcome(self.failures))
        if state.rides[self.slot].status == OPEN:
            state.notice(AFTER_ROLL, self.slot, self.failures)
            fire_triggered(state)


@final
class Outcome(Step[ParkState]):
    """For the card that asked for the roll, once any rolls that it set off are over."""

    def __init__(self, failures: int) -> None:
        self.failures = failures

    def run(self, state: ParkState) -> None:
        state.amend().failures = self.failures


THROWN_DICE: Final = ThrownDice()
RUN_RIDE: Final = RunRide()
ROLL_DIE: Final = RollDie()
JUDGE: Final = Judge()
WEAR_AND_TEAR: Final = WearAndTear()
