"""What a card can change for as long as it is in force."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Things, ThisCard
from midway.cards.phrases.laws import SCALES, Law
from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import NO_WIN, WORTH, Case
from midway.cards.runtime.phrase import Phrase
from midway.cards.runtime.scope import Scope
from midway.games.danger_noodle.rules.state import (
    ALSO_WINS,
    FACE_UP,
    FROM_BELOW,
    HARMLESS,
    LEAST_DRAWN,
    MOST_DRAWN,
    TARGET,
    NoodleState,
)


class Limit(Law[NoodleState]):
    sort: ClassVar[str] = "habit"

    def __init__(self, aspect: int, number: int) -> None:
        super().__init__(aspect)
        self.number = number

    def favour(self) -> int:
        return -1


@final
class DrawAtLeast(Limit):
    pattern: ClassVar[str] = "[must] draw at least {number} cards [each turn]"
    meaning: ClassVar[str] = "Before you may stop. A card can still end the turn."
    example: ClassVar[str] = "An opponent must draw at least 3 cards during their next turn."

    def __init__(self, number: int) -> None:
        super().__init__(LEAST_DRAWN, number)

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        return max(value, self.number)


@final
class DrawAtMost(Limit):
    pattern: ClassVar[str] = "draw at most {number} cards [each turn]"
    meaning: ClassVar[str] = "The turn then ends."
    example: ClassVar[str] = "Each opponent draws at most 2 cards during their next turn."

    def __init__(self, number: int) -> None:
        super().__init__(MOST_DRAWN, number)

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        return min(value, self.number)


@final
class NeedTotal(Limit):
    pattern: ClassVar[str] = "need exactly {number} points to win"
    meaning: ClassVar[str] = "In place of the goal."
    example: ClassVar[str] = "Keep this card. You need exactly 25 points to win."

    def __init__(self, number: int) -> None:
        super().__init__(TARGET, number)

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        return self.number


@final
class AlsoWin(Law[NoodleState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "also win with {totals:faces} points"
    meaning: ClassVar[str] = "As well as with the goal."
    example: ClassVar[str] = "Keep this card. You also win with 29 or 31 points."

    def __init__(self, totals: Comparison) -> None:
        super().__init__(ALSO_WINS)
        self.totals = totals

    def covers(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and self.totals.fits(case.detail)


@final
class CannotWin(Limit):
    pattern: ClassVar[str] = "cannot win"
    meaning: ClassVar[str] = "If you are on the goal when this ends, you win then."
    example: ClassVar[str] = "Each opponent cannot win until your next turn."

    def __init__(self) -> None:
        super().__init__(NO_WIN, 0)


@final
class FromBelow(Law[NoodleState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "draw from the bottom of the deck"
    meaning: ClassVar[str] = "In your turn, and when a card makes you draw."
    example: ClassVar[str] = "This turn, you draw from the bottom of the deck."

    def __init__(self) -> None:
        super().__init__(FROM_BELOW)

    def favour(self) -> int:
        return 0


@final
class FaceUp(Law[NoodleState]):
    pattern: ClassVar[str] = "the top card of the deck is shown"
    meaning: ClassVar[str] = "To everyone, before each choice to draw or stop."
    example: ClassVar[str] = "Until your next turn, the top card of the deck is shown."

    def __init__(self) -> None:
        super().__init__(FACE_UP)


class AboutAnimals(Law[NoodleState]):
    def __init__(self, aspect: int, things: Things[Any]) -> None:
        super().__init__(aspect)
        self.things = things

    def covers(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return self.things.covers(state, scope, case)


@final
class CountAs(AboutAnimals):
    pattern: ClassVar[str] = "{things} counts as {sign}"
    meaning: ClassVar[str] = "In the total alone: a negative animal still ends the turn."
    example: ClassVar[str] = "All negative animals count as positive until your next turn."

    def __init__(self, things: Things[Any], sign: int) -> None:
        super().__init__(WORTH, things)
        self.rank = SCALES
        self.sign = sign

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        return self.sign * abs(value)


@final
class Flipped(AboutAnimals):
    pattern: ClassVar[str] = "{things} counts as the opposite"
    meaning: ClassVar[str] = "Positive for negative, and negative for positive."
    example: ClassVar[str] = "Until your next turn, all animals count as the opposite."

    def __init__(self, things: Things[Any]) -> None:
        super().__init__(WORTH, things)
        self.rank = SCALES

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        return -value


@final
class Harmless(AboutAnimals):
    pattern: ClassVar[str] = "{things} does not end your turn"
    meaning: ClassVar[str] = "For negative animals, as they are drawn."
    example: ClassVar[str] = "This card does not end your turn."

    def __init__(self, things: Things[Any]) -> None:
        super().__init__(HARMLESS, things)

    def waives(self) -> str:
        return "end" if isinstance(self.things, ThisCard) else ""

    def covers(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and self.things.covers(state, scope, case)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    DrawAtLeast,
    DrawAtMost,
    NeedTotal,
    AlsoWin,
    CannotWin,
    FromBelow,
    FaceUp,
    CountAs,
    Flipped,
    Harmless,
)
