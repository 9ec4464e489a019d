"""What a card can count and ask."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.holdings import Holding
from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.runtime.phrase import Amount, Condition, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.counting import Patrons, Pieces
from midway.games.danger_park.phrases.qualities import COLUMN, ROW, OneRide, Rides, Yours, position
from midway.games.danger_park.rules.pieces import figures, only
from midway.games.danger_park.rules.ride import DETAIL, SCENE
from midway.games.danger_park.rules.state import ANY_STEP, INCIDENTS, INSURANCE, MONEY, ParkState

THE_DICE: Final = "the dice"


@final
class PiecesOn(Amount[ParkState]):
    pattern: ClassVar[str] = "{pieces} (on {rides:one} | on {rides:place} | in the park)"
    meaning: ClassVar[str] = "Counted over those rides together. The entrance is not in the park."
    example: ClassVar[str] = "Gain 1 for each Mechanical on your rides."

    def __init__(self, pieces: Pieces, rides: Selector[ParkState] | None = None) -> None:
        self.pieces = pieces
        self.rides = rides

    def count(self, state: ParkState, scope: Scope) -> int:
        if self.rides is None:
            state.scan(len(state.face_up))
            return sum(self.pieces.count(ride) for ride in state.face_up)
        slots = self.rides.select(state, scope)
        return sum(self.pieces.count(state.rides[slot]) for slot in slots)


@final
class RideCount(Amount[ParkState]):
    pattern: ClassVar[str] = "{ride} | of your {own:ride}"
    meaning: ClassVar[str] = "How many such rides there are."
    example: ClassVar[str] = "Gain 2 for each of your rides with Oil."

    def __init__(self, ride: Rides | None = None, own: Rides | None = None) -> None:
        self.rides = ride or own or Rides()
        self.whose = None if own is None else Yours()

    def count(self, state: ParkState, scope: Scope) -> int:
        return self.rides.count(state, scope, self.whose)


@final
class AtEntrance(Amount[ParkState]):
    pattern: ClassVar[str] = "{patrons} at the entrance"
    meaning: ClassVar[str] = "Those waiting to come in."
    example: ClassVar[str] = "Gain 1 for each patron at the entrance."

    def __init__(self, patrons: Patrons) -> None:
        self.patrons = patrons

    def count(self, state: ParkState, scope: Scope) -> int:
        return figures(only(state.entrance, self.patrons.mask))


@final
class FailedDice(Amount[ParkState]):
    pattern: ClassVar[str] = "failed dice"
    meaning: ClassVar[str] = "Of the roll that set off this ability."
    example: ClassVar[str] = "On failure: gain 2 for each failed die."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def count(self, state: ParkState, scope: Scope) -> int:
        return max(0, scope.get(DETAIL))


@final
class Incidents(Amount[ParkState]):
    pattern: ClassVar[str] = "incidents so far"
    meaning: ClassVar[str] = "Where the incident marker stands."
    example: ClassVar[str] = "Gain 1 for each incident so far."
    reads: ClassVar[int] = INCIDENTS

    def count(self, state: ParkState, scope: Scope) -> int:
        return state.incidents


@final
class ThisTurn(Amount[ParkState]):
    pattern: ClassVar[str] = "{mishap} this turn"
    meaning: ClassVar[str] = "The end of a round counts as a turn of its own."
    example: ClassVar[str] = "Cash in when there have been at least 2 injuries this turn."
    reads: ClassVar[int] = INCIDENTS

    def __init__(self, mishap: str) -> None:
        self.closures = mishap != "injuries"
        self.injuries = mishap != "closures"

    def count(self, state: ParkState, scope: Scope) -> int:
        return (state.closures if self.closures else 0) + (state.injuries if self.injuries else 0)


class Compare(Condition[ParkState]):
    def __init__(self, amount: Amount[Any], comparison: Comparison | None = None) -> None:
        self.amount = amount
        self.comparison = comparison or MoreThan(0)

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return self.comparison.fits(self.amount.count(state, scope))


@final
class ThereAre(Compare):
    pattern: ClassVar[str] = "there (are | have been) ({comparison} | a) {amount}"
    meaning: ClassVar[str] = 'Compares an amount. "A" is at least one.'
    example: ClassVar[str] = "If there are at least 3 patrons in the park, gain 2."


@final
class RideHas(Compare):
    pattern: ClassVar[str] = "{one} has [{comparison} | a] {pieces}"
    meaning: ClassVar[str] = "It holds that many such pieces, or at least one."
    example: ClassVar[str] = "On success: if this ride has Oil, gain 2."

    def __init__(self, one: OneRide, pieces: Pieces, comparison: Comparison | None = None) -> None:
        super().__init__(PiecesOn(pieces, one), comparison)


@final
class YouOwn(Compare):
    pattern: ClassVar[str] = "you (have | own) ({comparison} | a) {ride}"
    meaning: ClassVar[str] = "Counts your own rides."
    example: ClassVar[str] = "Cash in when you own a ride with Oil."

    def __init__(self, ride: Rides, comparison: Comparison | None = None) -> None:
        super().__init__(RideCount(None, ride), comparison)


@final
class YouHaveMoney(Condition[ParkState]):
    pattern: ClassVar[str] = "you have {comparison} [coins]"
    meaning: ClassVar[str] = "Compares your money."
    example: ClassVar[str] = "If you have fewer than 10 coins, gain 2."
    reads: ClassVar[int] = MONEY

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return self.comparison.fits(state.money[scope.seat])


@final
class YouHoldInsurance(Condition[ParkState]):
    pattern: ClassVar[str] = "you (have | hold) {comparison} insurance [cards]"
    meaning: ClassVar[str] = "Counts the policies that you have not cashed."
    example: ClassVar[str] = "Cash in when you hold at least 2 insurance cards."
    reads: ClassVar[int] = INSURANCE

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return self.comparison.fits(len(state.insurance[scope.seat]))


@final
class YouRank(Condition[ParkState]):
    pattern: ClassVar[str] = "you (are the {sign:wealth} [player] | have the {sign:extreme} coins)"
    meaning: ClassVar[str] = "Nobody has less money than you, or nobody has more."
    example: ClassVar[str] = "If you are the poorest player, gain 5."
    reads: ClassVar[int] = MONEY

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return all(self.sign * (state.money[scope.seat] - money) >= 0 for money in state.money)


def rolled(state: ParkState, scope: Scope) -> tuple[int, ...]:
    slot = scope.get(SCENE)
    return () if slot == NOTHING else state.rides[slot].dice


@final
class DiceShowing(Amount[ParkState]):
    pattern: ClassVar[str] = "die (showing {faces} | rolled | {good})"
    meaning: ClassVar[str] = "Of the roll that set off this ability."
    example: ClassVar[str] = "After rolling: gain 2 for each die showing 6."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def __init__(self, faces: Comparison | None = None, good: bool = False) -> None:
        self.faces = faces
        self.good = good

    def count(self, state: ParkState, scope: Scope) -> int:
        dice = rolled(state, scope)
        if self.faces is not None:
            return sum(self.faces.fits(face) for face in dice)
        return max(0, len(dice) - self.good * max(0, scope.get(DETAIL)))


@final
class DiceAlike(Amount[ParkState]):
    pattern: ClassVar[str] = "dice alike"
    meaning: ClassVar[str] = "The most of that roll that show one face."
    example: ClassVar[str] = "After rolling: if there are at least 2 dice alike, gain 3."
    needs: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def count(self, state: ParkState, scope: Scope) -> int:
        dice = rolled(state, scope)
        return max([0, *[dice.count(face) for face in dice]])


@final
class Belongings(Holding[ParkState]):
    pattern: ClassVar[str] = "{ride} | {pieces} | {purse}"
    meaning: ClassVar[str] = "A player's rides, what is on those, their money or their policies."
    example: ClassVar[str] = "The player with the fewest patrons gains 3."
    reads: ClassVar[int] = MONEY | INSURANCE

    def __init__(
        self, ride: Rides | None = None, pieces: Pieces | None = None, purse: int = 0
    ) -> None:
        self.rides = ride
        self.pieces = pieces
        self.purse = purse

    def count(self, state: ParkState, scope: Scope) -> int:
        if self.rides is not None:
            return self.rides.count(state, scope, Yours())
        if self.pieces is not None:
            return sum(self.pieces.count(ride) for ride in state.rides_of(scope.seat))
        return state.money[scope.seat] if self.purse == MONEY else len(state.insurance[scope.seat])


@final
class RideIs(Condition[ParkState]):
    pattern: ClassVar[str] = "{one} is a {ride}"
    meaning: ClassVar[str] = "It fits the description."
    example: ClassVar[str] = "On success: if this ride is a ride in the top row, gain 2."

    def __init__(self, one: OneRide, ride: Rides) -> None:
        self.one = one
        self.rides = ride

    def holds(self, state: ParkState, scope: Scope) -> bool:
        slot = self.one.slot(scope)
        return slot != NOTHING and self.rides.watched(state, scope, None, slot)


@final
class InOneLine(Amount[ParkState]):
    pattern: ClassVar[str] = "{ride} in one ({axis} | line)"
    meaning: ClassVar[str] = "The most that any row or column holds."
    example: ClassVar[str] = "Cash in when there are at least 3 rides you own in one column."

    def __init__(self, ride: Rides, axis: int = NOTHING) -> None:
        self.rides = ride
        self.axes = [ROW, COLUMN] if axis == NOTHING else [axis]

    def count(self, state: ParkState, scope: Scope) -> int:
        rides = [state.rides[slot] for slot in self.rides.find(state, scope)]
        lines = [(axis, position(ride, axis)) for ride in rides for axis in self.axes]
        state.scan(len(lines) * len(lines) // 8)
        return max([0, *[lines.count(line) for line in lines]])


@final
class LastRound(Condition[ParkState]):
    pattern: ClassVar[str] = "it is [{negated}] the last round"
    meaning: ClassVar[str] = "The incident marker has reached the limit."
    example: ClassVar[str] = "If it is the last round, gain 5."
    reads: ClassVar[int] = ANY_STEP

    def __init__(self, negated: bool = False) -> None:
        self.negated = negated

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return state.last_round() != self.negated


@final
class RoundIs(Condition[ParkState]):
    pattern: ClassVar[str] = "the round number is {faces}"
    meaning: ClassVar[str] = "The first is 1."
    example: ClassVar[str] = "If the round number is odd, gain 2."
    reads: ClassVar[int] = ANY_STEP

    def __init__(self, faces: Comparison) -> None:
        self.faces = faces

    def holds(self, state: ParkState, scope: Scope) -> bool:
        return self.faces.fits(state.round)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    PiecesOn,
    RideCount,
    AtEntrance,
    FailedDice,
    Incidents,
    ThisTurn,
    ThereAre,
    RideHas,
    YouOwn,
    YouHaveMoney,
    YouHoldInsurance,
    YouRank,
    DiceShowing,
    DiceAlike,
    Belongings,
    RideIs,
    InOneLine,
    LastRound,
    RoundIs,
)
