"""Standing rules that can reach any ride, from any card that is in force."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Things
from midway.cards.phrases.laws import SCALES, Adjustment, Change
from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.lasting import Case
from midway.cards.runtime.needs import STAYS
from midway.cards.runtime.phrase import Amount, CardState, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.counting import Hazards, Patrons
from midway.games.danger_park.rules import ride as aspects
from midway.games.danger_park.rules.pieces import ALL
from midway.games.danger_park.rules.ride import Standing
from midway.games.danger_park.rules.state import ParkState


@final
class SomeRides(Things[ParkState]):
    pattern: ClassVar[str] = "[[a] patrons on] {rides}"
    meaning: ClassVar[str] = (
        "Those rides, with all on them. Only closing is also stopped when the dice cause it."
    )
    example: ClassVar[str] = "Your rides cannot be closed until your next turn."

    def __init__(self, rides: Selector[ParkState]) -> None:
        self.rides = rides

    def covers(self, state: ParkState, scope: Scope, case: Case) -> bool:
        return case.thing != NOTHING and self.rides.includes(state, scope, case.thing)

    def just_one(self) -> bool:
        return self.rides.picks() > 0


class Reaching(Standing):
    needs: ClassVar[tuple[str, ...]] = (STAYS,)

    def __init__(
        self, aspect: int, where: Selector[ParkState], pieces: int, number: int = 0
    ) -> None:
        super().__init__(aspect, None)
        self.where = where
        self.pieces = pieces
        self.number = number


@final
class Shielded(Reaching):
    pattern: ClassVar[str] = "{where} is immune to ({hazards} | {patrons})"
    meaning: ClassVar[str] = "As for this ride."
    example: ClassVar[str] = "Your rides are immune to hazards until your next turn."

    def __init__(
        self,
        where: Selector[ParkState],
        hazards: Hazards | None = None,
        patrons: Patrons | None = None,
    ) -> None:
        if hazards is not None:
            super().__init__(aspects.HAZARD_IMMUNITY, where, hazards.mask)
        else:
            super().__init__(aspects.PATRON_IMMUNITY, where, (patrons or Patrons()).mask)


@final
class Penned(Reaching):
    pattern: ClassVar[str] = "{patrons} cannot exit {where}"
    meaning: ClassVar[str] = "As for this ride."
    example: ClassVar[str] = "Patrons cannot exit your rides this turn."

    def __init__(self, patrons: Patrons, where: Selector[ParkState]) -> None:
        super().__init__(aspects.TRAP, where, patrons.mask)


@final
class Barred(Reaching):
    pattern: ClassVar[str] = "{patrons} cannot enter {where}"
    meaning: ClassVar[str] = "By an arrow, by a move or from the entrance. They can still be added."
    example: ClassVar[str] = "Choose a ride. Patrons cannot enter that ride until your next turn."

    def __init__(self, patrons: Patrons, where: Selector[ParkState]) -> None:
        super().__init__(aspects.BARRED, where, patrons.mask)


@final
class Rerolled(Reaching):
    pattern: ClassVar[str] = "you may re-roll [up to] ({number} | {number:all}) dice on {where}"
    meaning: ClassVar[str] = "In each roll. Whoever is rolling picks them."
    example: ClassVar[str] = "You may re-roll 1 die on your rides this turn."

    def __init__(self, number: int, where: Selector[ParkState]) -> None:
        super().__init__(aspects.REROLLS, where, 0, min(number, 8))


class AtRides(Adjustment[ParkState]):
    bends: ClassVar[int] = 0
    wants: ClassVar[int] = 1

    def __init__(
        self,
        where: Selector[ParkState],
        change: Change,
        per: Amount[Any] | None = None,
        patrons: Patrons | None = None,
    ) -> None:
        super().__init__(self.bends, change, per, self.wants)
        self.where = where
        self.patrons = patrons

    def covers(self, state: ParkState, scope: Scope, case: Case) -> bool:
        paying = self.patrons is None or self.patrons.mask >> case.detail & 1 == 1
        return paying and self.where.includes(state, scope, case.thing)


@final
class Earns(AtRides):
    pattern: ClassVar[str] = "{where} earns {change} [for each {per:amount}]"
    meaning: ClassVar[str] = "Each such ride, when its owner is paid. Never below 0."
    example: ClassVar[str] = "Your rides earn double this turn."
    bends: ClassVar[int] = aspects.INCOME
    money: ClassVar[bool] = True


@final
class Fare(AtRides):
    pattern: ClassVar[str] = "each {patrons} on {where} pays {change} [for each {per:amount}]"
    meaning: ClassVar[str] = "Each figure, when the ride's owner is paid."
    example: ClassVar[str] = "Each sick patron on this ride pays $1 more."
    bends: ClassVar[int] = aspects.FARE
    money: ClassVar[bool] = True


@final
class Harder(AtRides):
    pattern: ClassVar[str] = "dice on {where} need {change} to succeed [for each {per:amount}]"
    meaning: ClassVar[str] = 'Changes the number that a die must beat. With "nothing", none fails.'
    example: ClassVar[str] = "Dice on each adjacent ride need 1 more to succeed."
    bends: ClassVar[int] = aspects.THRESHOLD
    wants: ClassVar[int] = -1


@final
class RollsDice(AtRides):
    pattern: ClassVar[str] = "{where} rolls {change} dice"
    meaning: ClassVar[str] = "At most 8. With none, it neither fails nor succeeds."
    example: ClassVar[str] = "This ride rolls 1 less die."
    bends: ClassVar[int] = aspects.DICE
    wants: ClassVar[int] = -1


@final
class Wears(AtRides):
    pattern: ClassVar[str] = "{where} gains {change} hazards for a failure"
    meaning: ClassVar[str] = "Of its own type, in place of the usual one."
    example: ClassVar[str] = "This ride gains 2 hazards for a failure."
    bends: ClassVar[int] = aspects.WEAR
    wants: ClassVar[int] = -1


@final
class ClosesAtAlike(AtRides):
    pattern: ClassVar[str] = "{where} closes at {change} hazards of one type"
    meaning: ClassVar[str] = "In place of 4."
    example: ClassVar[str] = "This ride closes at 5 hazards of one type."
    bends: ClassVar[int] = aspects.ALIKE


@final
class ClosesAtTypes(AtRides):
    pattern: ClassVar[str] = "{where} closes at {change} hazard types"
    meaning: ClassVar[str] = "In place of 4."
    example: ClassVar[str] = "This ride closes at 3 hazard types."
    bends: ClassVar[int] = aspects.VARIETY


@final
class Cap(Change):
    pattern: ClassVar[str] = "at most {number}"
    meaning: ClassVar[str] = "No more than that, after any other change."
    example: ClassVar[str] = "This ride rolls at most 2 dice."

    def __init__(self, number: int) -> None:
        super().__init__(SCALES, number)

    def of(self, value: int, per: Amount[Any] | None, state: CardState, scope: Scope) -> int:
        return min(value, scaled(self.number, per, state, scope))


@final
class Floor(Change):
    pattern: ClassVar[str] = "at least {number}"
    meaning: ClassVar[str] = "No less than that, after any other change."
    example: ClassVar[str] = "This ride rolls at least 3 dice."

    def __init__(self, number: int) -> None:
        super().__init__(SCALES, number)

    def of(self, value: int, per: Amount[Any] | None, state: CardState, scope: Scope) -> int:
        return max(value, scaled(self.number, per, state, scope))


@final
class ClosesAtTotal(AtRides):
    pattern: ClassVar[str] = "{where} closes at {number} hazards altogether"
    meaning: ClassVar[str] = "Whatever their types, and in place of the usual rule."
    example: ClassVar[str] = "This ride closes at 5 hazards altogether."
    bends: ClassVar[int] = aspects.TOTAL

    def __init__(self, where: Selector[ParkState], number: int) -> None:
        super().__init__(where, Cap(number))


@final
class NotAtTypes(AtRides):
    pattern: ClassVar[str] = "variety cannot close {where}"
    meaning: ClassVar[str] = "Only hazards of one type can."
    example: ClassVar[str] = "Variety cannot close this ride."
    bends: ClassVar[int] = aspects.VARIETY

    def __init__(self, where: Selector[ParkState]) -> None:
        super().__init__(where, Floor(ALL))


@final
class Harmless(Reaching):
    pattern: ClassVar[str] = "{hazards} cannot close {where}"
    meaning: ClassVar[str] = "Those count as neither alike nor different, but still make dice fail."
    example: ClassVar[str] = "Vomit cannot close this ride."

    def __init__(self, hazards: Hazards, where: Selector[ParkState]) -> None:
        super().__init__(aspects.HARMLESS, where, hazards.mask)


@final
class Policies(AtRides):
    pattern: ClassVar[str] = "closing {where} brings {change} insurance [cards]"
    meaning: ClassVar[str] = "For its owner, in place of one."
    example: ClassVar[str] = "Closing this ride brings 2 insurance cards."
    bends: ClassVar[int] = aspects.POLICIES


@final
class Silenced(Reaching):
    pattern: ClassVar[str] = "{where} has no ability"
    meaning: ClassVar[str] = "Its own text does nothing, unless that takes abilities away too."
    example: ClassVar[str] = "Choose a ride. That ride has no ability until your next turn."

    def __init__(self, where: Selector[ParkState]) -> None:
        super().__init__(aspects.SILENCE, where, 1)


@final
class Hushed(Reaching):
    pattern: ClassVar[str] = "{mishap} on {where} do not move the incident marker"
    meaning: ClassVar[str] = "They still happen, and set off abilities."
    example: ClassVar[str] = "Injuries on this ride do not move the incident marker."

    def __init__(self, mishap: str, where: Selector[ParkState]) -> None:
        super().__init__(aspects.HUSHED, where, 1)
        self.spared = {"injuries": aspects.CLOSURE, "closures": aspects.INJURY}.get(mishap, NOTHING)

    def covers(self, state: Any, scope: Scope, case: Case) -> bool:
        return case.detail != self.spared and super().covers(state, scope, case)


@final
class IncidentLimit(Adjustment[ParkState]):
    pattern: ClassVar[str] = "the incident limit is {change}"
    meaning: ClassVar[str] = "The number that makes a round the last."
    example: ClassVar[str] = "The incident limit is 1 more for the rest of the game."

    def __init__(self, change: Change) -> None:
        super().__init__(aspects.INCIDENT_LIMIT, change, None, 0)

    def covers(self, state: ParkState, scope: Scope, case: Case) -> bool:
        return True


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Shielded,
    Penned,
    Barred,
    Rerolled,
    Earns,
    Fare,
    Harder,
    RollsDice,
    Wears,
    ClosesAtAlike,
    ClosesAtTypes,
    ClosesAtTotal,
    NotAtTypes,
    Harmless,
    Policies,
    Cap,
    Floor,
    Silenced,
    Hushed,
    IncidentLimit,
    SomeRides,
)
