"""The moments that a ride's ability or a strategy can wait for."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import ROUND_END
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import NOTHING
from midway.games.danger_park.phrases.choices import THAT_HAZARD
from midway.games.danger_park.phrases.conditions import THE_DICE
from midway.games.danger_park.phrases.counting import Hazards, Patrons
from midway.games.danger_park.phrases.patron_effects import THAT_PATRON
from midway.games.danger_park.phrases.selectors import ThisRide
from midway.games.danger_park.rules import ride as moments
from midway.games.danger_park.rules.pieces import MATCHING
from midway.games.danger_park.rules.ride import THAT_RIDE, THIS_RIDE, Ride, Watch

A_CLOSURE: Final = "a closure"


class OwnRoll(Watch):
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)
    gives: ClassVar[tuple[str, ...]] = (THE_DICE,)

    def __init__(self, moment: int) -> None:
        super().__init__(moment, ThisRide())
        self.own = True


@final
class BeforeRolling(OwnRoll):
    pattern: ClassVar[str] = "before (rolling | the roll | this ride rolls | you roll)"
    meaning: ClassVar[str] = "Before this ride's dice are counted, unless it is empty."
    example: ClassVar[str] = "Before rolling: add 1 single to this ride."
    gives: ClassVar[tuple[str, ...]] = ()

    def __init__(self) -> None:
        super().__init__(moments.BEFORE_ROLL)


@final
class OnFailure(OwnRoll):
    pattern: ClassVar[str] = "on failure"
    meaning: ClassVar[str] = "Once, if any of this ride's dice fail: before the hazard and exits."
    example: ClassVar[str] = "On failure: gain 2."
    synonyms: ClassVar[dict[str, str]] = {"on failure": "on a (failure | failed roll)"}

    def __init__(self) -> None:
        super().__init__(moments.FAILURE)


@final
class OnSuccess(OwnRoll):
    pattern: ClassVar[str] = "on success"
    meaning: ClassVar[str] = "Once, if none of this ride's dice fail."
    example: ClassVar[str] = "On success: gain 2."
    synonyms: ClassVar[dict[str, str]] = {
        "on success": "on a (success | successful roll) | when this ride succeeds"
    }

    def __init__(self) -> None:
        super().__init__(moments.SUCCESS)


@final
class AfterRolling(OwnRoll):
    pattern: ClassVar[str] = "after (rolling | the roll | this ride rolls | you roll)"
    meaning: ClassVar[str] = "When this ride's roll is all over, if it is still open."
    example: ClassVar[str] = "After rolling: gain 1."

    def __init__(self) -> None:
        super().__init__(moments.AFTER_ROLL)


class AtRide(Watch):
    """A moment at a ride, perhaps only for some hazard types or patron kinds."""

    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def __init__(self, moment: int, where: Selector[Any] | None, mask: int = NOTHING) -> None:
        super().__init__(moment, where)
        self.own = isinstance(where, ThisRide)
        self.mask = mask

    def accepts(self, detail: int, scene: Ride | None) -> bool:
        if self.mask == NOTHING:
            return True
        mask = scene.types(self.mask) if scene is not None and self.mask & MATCHING else self.mask
        return detail != NOTHING and mask >> detail & 1 == 1


@final
class WhenBuilt(AtRide):
    pattern: ClassVar[str] = "when (you build {spot:one} | {spot} is built)"
    meaning: ClassVar[str] = "Before the improvement is played. Starting rides are not built."
    example: ClassVar[str] = "When an adjacent ride is built: gain 2."
    synonyms: ClassVar[dict[str, str]] = {"when this ride is built": "when built"}

    def __init__(self, spot: Selector[Any]) -> None:
        super().__init__(moments.BUILT, spot)


@final
class WhenFails(AtRide):
    pattern: ClassVar[str] = "when {spot} fails"
    meaning: ClassVar[str] = 'As "on failure", for any such ride.'
    example: ClassVar[str] = "When an adjacent ride fails: gain 1."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THE_DICE)

    def __init__(self, spot: Selector[Any]) -> None:
        super().__init__(moments.FAILURE, spot)


@final
class WhenRolled(AtRide):
    pattern: ClassVar[str] = "when {spot} {outcome}"
    meaning: ClassVar[str] = (
        'As "on success", "before rolling" or "after rolling", for any such ride.'
    )
    example: ClassVar[str] = "When an adjacent ride succeeds: gain 1."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THE_DICE)

    def __init__(self, spot: Selector[Any], outcome: int) -> None:
        super().__init__(outcome, spot)


@final
class WhenEnters(AtRide):
    pattern: ClassVar[str] = "when a {patrons} enters {spot}"
    meaning: ClassVar[str] = "For each who arrives by an exit, by a move or from the entrance."
    example: ClassVar[str] = "When a patron enters this ride: gain 1."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_PATRON)

    def __init__(self, patrons: Patrons, spot: Selector[Any]) -> None:
        super().__init__(moments.ENTERING, spot, patrons.mask)


@final
class WhenExits(AtRide):
    pattern: ClassVar[str] = "when a {patrons} exits {spot}"
    meaning: ClassVar[str] = "For each who exits, before they are routed. Being moved is no exit."
    example: ClassVar[str] = "When a patron exits this ride: gain 1."

    def __init__(self, patrons: Patrons, spot: Selector[Any]) -> None:
        super().__init__(moments.EXITING, spot, patrons.mask)


@final
class WhenHazardAdded(AtRide):
    pattern: ClassVar[str] = "when [a] {hazards} is added to {spot}"
    meaning: ClassVar[str] = "For each token that lands, however it came, except a new ride's own."
    example: ClassVar[str] = "When Oil is added to this ride: gain 1."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_HAZARD)

    def __init__(self, hazards: Hazards, spot: Selector[Any]) -> None:
        super().__init__(moments.HAZARD_ADDED, spot, hazards.mask)


@final
class WhenCloses(AtRide):
    pattern: ClassVar[str] = "when {spot} (closes | is closed) [from {hazards}]"
    meaning: ClassVar[str] = "As the closure begins, with everything still on the ride."
    example: ClassVar[str] = "When another ride closes from red hazards: gain 3."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, A_CLOSURE)

    def __init__(self, spot: Selector[Any], hazards: Hazards | None = None) -> None:
        super().__init__(moments.CLOSURE, spot, NOTHING if hazards is None else hazards.mask)


@final
class WhenInjured(AtRide):
    pattern: ClassVar[str] = "when a {patrons} is injured [on {spot}]"
    meaning: ClassVar[str] = "For each injury."
    example: ClassVar[str] = "When a patron is injured: gain 2."

    def __init__(self, patrons: Patrons, spot: Selector[Any] | None = None) -> None:
        super().__init__(moments.INJURY, spot, patrons.mask)


@final
class WhenYouEarn(Watch):
    pattern: ClassVar[str] = "when you earn [{comparison} [coins]]"
    meaning: ClassVar[str] = "Just after you are paid for your rides."
    example: ClassVar[str] = "When you earn at least 2 coins: add 1 single to this ride."

    money: ClassVar[bool] = True

    def __init__(self, comparison: Comparison | None = None) -> None:
        super().__init__(moments.EARNING, None)
        self.comparison = comparison

    def accepts(self, detail: int, scene: Ride | None) -> bool:
        return self.comparison is None or self.comparison.fits(detail)


@final
class AtRoundEnd(Watch):
    pattern: ClassVar[str] = "at the end of (the | each) round"
    meaning: ClassVar[str] = "After the Vomit is placed, and before it closes any of your rides."
    example: ClassVar[str] = "At the end of the round: gain 1."

    def __init__(self) -> None:
        super().__init__(ROUND_END, None)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    BeforeRolling,
    OnFailure,
    OnSuccess,
    AfterRolling,
    WhenBuilt,
    WhenFails,
    WhenRolled,
    WhenEnters,
    WhenExits,
    WhenHazardAdded,
    WhenCloses,
    WhenInjured,
    WhenYouEarn,
    AtRoundEnd,
)
