"""What a card can ask about its player."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.phrase import Condition, Phrase
from midway.cards.runtime.scope import Scope
from midway.games.danger_noodle.phrases.selectors import animals_in
from midway.games.danger_noodle.rules.state import NoodleState


@final
class TotalIs(Condition[NoodleState]):
    pattern: ClassVar[str] = "your total is {comparison} | you have {comparison} points"
    meaning: ClassVar[str] = "Compares the sum of your hand."
    example: ClassVar[str] = "If your total is at least 10, end your turn."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        return self.comparison.fits(state.totals[scope.seat])


@final
class HaveAnimals(Condition[NoodleState]):
    pattern: ClassVar[str] = "you have ({comparison} | a) {kind}"
    meaning: ClassVar[str] = 'Counts the cards in your hand. "A" is at least one.'
    example: ClassVar[str] = "If you have a negative animal, end your turn."

    def __init__(self, kind: int, comparison: Comparison | None = None) -> None:
        self.kind = kind
        self.comparison = comparison

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        count = len(animals_in(state, scope.seat, self.kind))
        return count > 0 if self.comparison is None else self.comparison.fits(count)


@final
class HaveShield(Condition[NoodleState]):
    pattern: ClassVar[str] = "you have a shield"
    meaning: ClassVar[str] = "You have at least one shield charge left."
    example: ClassVar[str] = "If you have a shield, end your turn."

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        return bool(state.shields[scope.seat])


PHRASES: Final[tuple[type[Phrase], ...]] = (TotalIs, HaveAnimals, HaveShield)
