"""Sentences that hold all the time: a ride's standing rules, and a strategy's aim."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.lasting import Watch
from midway.cards.runtime.phrase import Amount, Condition, Phrase
from midway.games.danger_park.phrases.counting import Hazards, Patrons
from midway.games.danger_park.rules import ride as aspects
from midway.games.danger_park.rules.catalogue import Goal
from midway.games.danger_park.rules.movement import Destination, Redirect
from midway.games.danger_park.rules.pieces import SINGLE
from midway.games.danger_park.rules.ride import Standing

A_STRATEGY: Final = "a strategy"


@final
class Immune(Standing):
    pattern: ClassVar[str] = (
        "([this ride is] immune to ({hazards} | {patrons}) | this ride cannot (get | gain) "
        "{hazards}) [while {condition}]"
    )
    meaning: ClassVar[str] = "Such pieces go back to the supply instead of landing. No incident."
    example: ClassVar[str] = "This ride is immune to Oil."

    def __init__(
        self,
        hazards: Hazards | None = None,
        patrons: Patrons | None = None,
        condition: Condition[Any] | None = None,
    ) -> None:
        aspect = aspects.PATRON_IMMUNITY if hazards is None else aspects.HAZARD_IMMUNITY
        super().__init__(aspect, condition)
        if hazards is not None:
            self.pieces = hazards.mask
        if patrons is not None:
            self.pieces = patrons.mask


@final
class Trap(Standing):
    pattern: ClassVar[str] = "{patrons} cannot exit [this ride] [while {condition}]"
    meaning: ClassVar[str] = "They can still be moved, and they leave when it closes."
    example: ClassVar[str] = "Singles cannot exit this ride."

    def __init__(self, patrons: Patrons, condition: Condition[Any] | None = None) -> None:
        super().__init__(aspects.TRAP, condition)
        self.pieces = patrons.mask


@final
class Launch(Redirect):
    pattern: ClassVar[str] = "exiting {patrons} go to {goal} [instead] [while {condition}]"
    meaning: ClassVar[str] = (
        "You pick for each, ignoring arrows, blocks and evenness. With nowhere to go, they exit as "
        "usual."
    )
    example: ClassVar[str] = "Exiting patrons go to the entrance instead."
    synonyms: ClassVar[dict[str, str]] = {
        "exiting patrons": (
            "patrons ((that | who) (exit | leave) | exiting | leaving) this ride | leaving patrons"
        )
    }

    def __init__(
        self, patrons: Patrons, goal: Destination, condition: Condition[Any] | None = None
    ) -> None:
        super().__init__(patrons.mask, goal, condition)


@final
class ExitInjury(Standing):
    pattern: ClassVar[str] = "exiting {patrons} are injured [instead] [while {condition}]"
    meaning: ClassVar[str] = "Each is an incident, even as the ride closes."
    example: ClassVar[str] = "Exiting singles are injured."

    def __init__(self, patrons: Patrons, condition: Condition[Any] | None = None) -> None:
        super().__init__(aspects.EXIT_INJURY, condition)
        self.pieces = patrons.mask


@final
class ExitSickness(Standing):
    pattern: ClassVar[str] = "exiting {patrons} (get | become) sick [while {condition}]"
    meaning: ClassVar[str] = "Before they are routed. Only singles, unless groups are named."
    example: ClassVar[str] = "Exiting singles get sick."

    def __init__(self, patrons: Patrons, condition: Condition[Any] | None = None) -> None:
        super().__init__(aspects.EXIT_SICKNESS, condition)
        self.pieces = patrons.mask if patrons.named else 1 << SINGLE


@final
class Rerolls(Standing):
    pattern: ClassVar[str] = (
        "you may re-roll [up to] {number} dice [on this ride] [while {condition}]"
    )
    meaning: ClassVar[str] = "One at a time, each picked by you, before the roll is judged."
    example: ClassVar[str] = "You may re-roll 2 dice on this ride."

    def __init__(self, number: int, condition: Condition[Any] | None = None) -> None:
        super().__init__(aspects.REROLLS, condition)
        self.number = number


class Modifier(Standing):
    bends: ClassVar[int] = 0

    def __init__(
        self,
        number: int,
        sign: int,
        per: Amount[Any] | None = None,
        condition: Condition[Any] | None = None,
    ) -> None:
        super().__init__(self.bends, condition)
        self.number = sign * number
        self.per = per


@final
class Threshold(Modifier):
    pattern: ClassVar[str] = (
        "dice [on this ride] need {number} {sign} [to succeed] [for each {per:amount}] "
        "[while {condition}]"
    )
    meaning: ClassVar[str] = "Changes the number that a die must beat, but not when it closes."
    example: ClassVar[str] = "Dice on this ride need 2 more to succeed."
    bends: ClassVar[int] = aspects.THRESHOLD


@final
class Income(Modifier):
    pattern: ClassVar[str] = (
        "this ride earns ({number} [coins] {sign} | {number} {sign} coins) [for each "
        "{per:amount}] [while {condition}]"
    )
    meaning: ClassVar[str] = "When you are paid, even if it is empty. It never earns below 0."
    example: ClassVar[str] = "This ride earns 1 more for each hazard on this ride."
    bends: ClassVar[int] = aspects.INCOME
    money: ClassVar[bool] = True


@final
class CashIn(Goal):
    pattern: ClassVar[str] = (
        "cash in (when | if) {condition} | {watch:trigger} (: | ,) cash in [if {condition}]"
    )
    meaning: ClassVar[str] = "For strategies only. It pays its value once, on anyone's turn."
    example: ClassVar[str] = "When an opponent's ride closes: cash in if you own a ride."
    needs: ClassVar[tuple[str, ...]] = (A_STRATEGY,)

    def __init__(
        self, watch: Watch[Any] | None = None, condition: Condition[Any] | None = None
    ) -> None:
        super().__init__(watch, condition)


@final
class CashInAfter(Goal):
    pattern: ClassVar[str] = (
        "{watch:trigger}, {times:many} times in one {period}: cash in [if {condition}]"
    )
    meaning: ClassVar[str] = "Only those times count at which the condition holds."
    example: ClassVar[str] = "When a patron exits an opponent's ride, 6 times in one turn: cash in."
    needs: ClassVar[tuple[str, ...]] = (A_STRATEGY,)

    def __init__(
        self, watch: Watch[Any], times: int, period: int, condition: Condition[Any] | None = None
    ) -> None:
        super().__init__(watch, condition)
        self.times = times
        self.period = period


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Immune,
    Trap,
    Launch,
    ExitInjury,
    ExitSickness,
    Rerolls,
    Threshold,
    Income,
    CashIn,
    CashInAfter,
)
