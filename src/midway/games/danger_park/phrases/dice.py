"""What a card can do to a ride's dice."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import Case
from midway.cards.runtime.phrase import Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message, plural
from midway.engine.sequences import without
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.choices import Decide, Decision, plainly
from midway.games.danger_park.phrases.conditions import THE_DICE
from midway.games.danger_park.phrases.counting import Hazards, Patrons, union
from midway.games.danger_park.phrases.laws import Reaching
from midway.games.danger_park.phrases.triggers import AtRide
from midway.games.danger_park.rules import ride as aspects
from midway.games.danger_park.rules.pieces import figures
from midway.games.danger_park.rules.ride import SCENE, THAT_RIDE, Ride
from midway.games.danger_park.rules.roll import MOST_DICE, Reroll, Rethrow, failed_dice
from midway.games.danger_park.rules.state import ParkState, about

UNJUDGED: Final = "unjudged"
SIDES_AT_MOST: Final = 8


def faces_mask(faces: Comparison) -> int:
    return sum(1 << face for face in range(1, SIDES_AT_MOST + 1) if faces.fits(face))


@final
class Fated(Reaching):
    pattern: ClassVar[str] = "dice showing {faces} always {fate} on {where}"
    meaning: ClassVar[str] = "Whatever its hazards. Where two such rules disagree, the die fails."
    example: ClassVar[str] = "Dice showing 6 always fail on this ride."

    def __init__(self, faces: Comparison, fate: int, where: Selector[ParkState]) -> None:
        super().__init__(fate, where, 0)
        self.faces = faces_mask(faces)

    def bend(self, state: Any, scope: Scope, case: Case, value: int) -> int:
        return value | self.faces


@final
class Rethrown(Reaching):
    pattern: ClassVar[str] = "dice showing {faces} are re-rolled on {where}"
    meaning: ClassVar[str] = "Each once, before any re-roll by choice."
    example: ClassVar[str] = (
        "Dice showing 6 are re-rolled on each opponent's ride until your next turn."
    )

    def __init__(self, faces: Comparison, where: Selector[ParkState]) -> None:
        super().__init__(aspects.RETHROWN, where, faces_mask(faces))


@final
class Overlooked(Reaching):
    pattern: ClassVar[str] = "dice on {where} ignore {hazards}"
    meaning: ClassVar[str] = "Those make no die fail, but can still close it."
    example: ClassVar[str] = "Dice on this ride ignore Trash."

    def __init__(self, where: Selector[ParkState], hazards: Hazards) -> None:
        super().__init__(aspects.THRESHOLD, where, 0)
        self.hazards = hazards

    def bend(self, state: Any, scope: Scope, case: Case, value: int) -> int:
        return value - self.hazards.count(state.rides[case.thing])


@final
class Unrolled(Reaching):
    pattern: ClassVar[str] = "{where} rolls no dice for {patrons}"
    meaning: ClassVar[str] = "They can still be the ones to exit."
    example: ClassVar[str] = "This ride rolls no dice for sick patrons."

    def __init__(self, where: Selector[ParkState], patrons: Patrons) -> None:
        super().__init__(aspects.DICE, where, 0)
        self.patrons = patrons

    def bend(self, state: Any, scope: Scope, case: Case, value: int) -> int:
        ride = state.rides[case.thing]
        others = figures(ride.patrons) - self.patrons.count(ride)
        return value - min(MOST_DICE, figures(ride.patrons)) + min(MOST_DICE, others)


@final
class WhenThrown(AtRide):
    pattern: ClassVar[str] = "when {spot} has thrown its dice"
    meaning: ClassVar[str] = "After any re-rolls, and while the dice can still be changed."
    example: ClassVar[str] = (
        "When this ride has thrown its dice: you may pay $2 to ignore 1 failed die."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THE_DICE, UNJUDGED)

    def __init__(self, spot: Selector[Any]) -> None:
        super().__init__(aspects.THROWN, spot)


def lying(state: ParkState, scope: Scope) -> Ride | None:
    """The ride whose dice this ability may change."""
    slot = scope.get(SCENE)
    return state.rides[slot] if slot != NOTHING and slot == state.rolling else None


class DiceEffect(Effect[ParkState]):
    needs: ClassVar[tuple[str, ...]] = (UNJUDGED,)

    def __init__(self, count: int) -> None:
        self.count = min(count, MOST_DICE)

    def reaches(self, state: ParkState, ride: Ride) -> bool:
        return True

    def hit(self, state: ParkState, ride: Ride) -> None:
        raise NotImplementedError

    def possible(self, state: ParkState, scope: Scope) -> bool:
        ride = lying(state, scope)
        return ride is not None and self.reaches(state, ride)

    def run(self, state: ParkState) -> None:
        if self.possible(state, state.scope):
            self.hit(state, state.rides[state.rolling])


@final
class Pardon(DiceEffect):
    pattern: ClassVar[str] = "ignore {count} failed dice"
    meaning: ClassVar[str] = "They count as successes."
    example: ClassVar[str] = WhenThrown.example

    def reaches(self, state: ParkState, ride: Ride) -> bool:
        return failed_dice(state, ride) > 0

    def hit(self, state: ParkState, ride: Ride) -> None:
        count = min(self.count, failed_dice(state, ride))
        state.amend().pardons += count
        state.tally += count
        tell_handling(state, f"{{card}} ignores {plural(count, 'failure')}.", ride.card.kind)


@final
class RollSome(DiceEffect):
    pattern: ClassVar[str] = "roll {count} of those dice again"
    meaning: ClassVar[str] = "One at a time, each picked by you. You may stop early."
    example: ClassVar[str] = (
        "When an adjacent ride has thrown its dice: roll 1 of those dice again."
    )

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(Reroll(self.count, state.scope.seat))


@final
class RollFailed(DiceEffect):
    pattern: ClassVar[str] = "roll the failed dice again"
    meaning: ClassVar[str] = "Each of them, once."
    example: ClassVar[str] = (
        "When this ride has thrown its dice: you may pay $2 to roll the failed dice again."
    )

    def __init__(self) -> None:
        super().__init__(MOST_DICE)

    def reaches(self, state: ParkState, ride: Ride) -> bool:
        return failed_dice(state, ride) > 0

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(Rethrow(union(tuple([1 << face for face in ride.dice if ride.fails(face)]))))


@final
class SetDice(DiceEffect):
    pattern: ClassVar[str] = "set {count:number} dice to ({face:number} | any face)"
    meaning: ClassVar[str] = "You pick which. A face that the dice lack is their highest."
    example: ClassVar[str] = (
        "Keep this card. Play this card when a ride has thrown its dice to set 1 die to 6."
    )

    def __init__(self, count: int, face: int = 0) -> None:
        super().__init__(count)
        self.face = face

    def hit(self, state: ParkState, ride: Ride) -> None:
        for _ in range(min(self.count, len(ride.dice))):
            state.push(Decide(PickDie(min(self.face, state.catalogue.die_sides))))


def dice_prompt(state: ParkState, ask: str) -> Message:
    ride = state.rides[state.rolling]
    template = f"{{ride}} needs {{needs}}+ and rolled {{thrown}}. {ask}"
    return Message(template, thrown=list(ride.dice), needs=ride.threshold + 1, **about(ride))


@final
class PickDie(Decision):
    """To be given this face, or with 0 one that is picked next."""

    def __init__(self, face: int) -> None:
        self.face = face

    def options(self, state: ParkState) -> list[int]:
        return sorted(set(state.rides[state.rolling].dice))

    def prompt(self, state: ParkState) -> Message:
        into = f" into a {self.face}" if self.face else ""
        return dice_prompt(state, f"Pick the die to change{into}.")

    def name(self, action: int) -> ActionName:
        return ActionName(str(action), "The {number}", number=action)

    def settle(self, state: ParkState, action: int) -> None:
        if self.face:
            PickFace(action).settle(state, self.face)
        else:
            state.push(Decide(PickFace(action)))


@final
class PickFace(Decision):
    def __init__(self, old: int) -> None:
        self.old = old

    def options(self, state: ParkState) -> list[int]:
        return list(range(1, state.catalogue.die_sides + 1))

    def prompt(self, state: ParkState) -> Message:
        return dice_prompt(state, f"Pick the face that the {self.old} is to show.")

    def name(self, action: int) -> ActionName:
        return plainly(str(action))

    def settle(self, state: ParkState, action: int) -> None:
        ride = state.rides[state.rolling]
        ride.dice = (*without(ride.dice, self.old), action)
        state.tally += 1
        template = f"{{seat}} changes the {self.old} on {{card}} to {action}."
        tell_handling(state, template, ride.card.kind)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Fated,
    Rethrown,
    Overlooked,
    Unrolled,
    WhenThrown,
    Pardon,
    RollSome,
    RollFailed,
    SetDice,
)
