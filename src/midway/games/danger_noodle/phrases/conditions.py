"""What a card can ask about its player."""

from __future__ import annotations

from collections import Counter
from typing import ClassVar, Final, final

from midway.cards.phrases.holdings import Holding
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.phrase import Amount, Condition, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_noodle.phrases.selectors import (
    EITHER,
    THIS_ANIMAL,
    Animals,
    animals_in,
    extreme,
)
from midway.games.danger_noodle.rules.state import NoodleState


@final
class TotalIs(Condition[NoodleState]):
    pattern: ClassVar[str] = "your total is {comparison:faces} | you have {comparison} points"
    meaning: ClassVar[str] = "Compares the sum of your hand."
    example: ClassVar[str] = "If your total is at least 10, end your turn."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        return self.comparison.fits(state.totals[scope.seat])


@final
class BelowZero(Comparison):
    pattern: ClassVar[str] = "at {sign:utmost} minus {number}"
    meaning: ClassVar[str] = "A negative number, or any beyond it."
    example: ClassVar[str] = "If your total is at most minus 10, <boon>."

    def __init__(self, sign: int, number: int) -> None:
        super().__init__(-number)
        self.sign = sign

    def fits(self, count: int) -> bool:
        return count <= self.number if self.sign > 0 else count >= self.number


@final
class HaveAnimals(Condition[NoodleState]):
    pattern: ClassVar[str] = "you have ({comparison} | a) {kind:breed}"
    meaning: ClassVar[str] = 'Counts the cards in your hand. "A" is at least one.'
    example: ClassVar[str] = "If you have a negative animal, end your turn."

    def __init__(self, kind: Kind, comparison: Comparison | None = None) -> None:
        self.kind = kind
        self.comparison = comparison

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        count = len(animals_in(state, scope, scope.seat, self.kind))
        return count > 0 if self.comparison is None else self.comparison.fits(count)


@final
class HaveSet(Condition[NoodleState]):
    pattern: ClassVar[str] = "you have {number:many} animals {step:series}"
    meaning: ClassVar[str] = "By their printed numbers. You may have more."
    example: ClassVar[str] = "If you have 2 animals of the same value, draw a card."

    def __init__(self, number: int, step: int) -> None:
        self.number = number
        self.step = step

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        state.scan(4 * len(state.piles[scope.seat]))
        held = Counter([state.catalogue.values[card] for card in state.piles[scope.seat]])
        if not self.step:
            return any(count >= self.number for count in held.values())
        return any(all(value + nth in held for nth in range(self.number)) for value in held)


@final
class IsExtreme(Condition[NoodleState]):
    pattern: ClassVar[str] = "this card is your {sign:extreme} animal"
    meaning: ClassVar[str] = "By the printed numbers. A tie counts."
    example: ClassVar[str] = "This card is worth 6 while this card is your highest animal."
    needs: ClassVar[tuple[str, ...]] = (THIS_ANIMAL,)

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        best = extreme(state, scope, scope.seat, EITHER, self.sign)
        return state.animal_action(scope.seat, scope.card) in best


@final
class HaveShield(Condition[NoodleState]):
    pattern: ClassVar[str] = "you have a shield"
    meaning: ClassVar[str] = "You have at least one shield charge left."
    example: ClassVar[str] = "If you have a shield, end your turn."

    def holds(self, state: NoodleState, scope: Scope) -> bool:
        return bool(state.shields[scope.seat])


@final
class AnimalsHeld(Holding[NoodleState]):
    pattern: ClassVar[str] = "{kind:breed}"
    meaning: ClassVar[str] = "In a hand."
    example: ClassVar[str] = "This card is worth 1 more for each other animal you have."

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def count(self, state: NoodleState, scope: Scope) -> int:
        return len(animals_in(state, scope, scope.seat, self.kind))


@final
class Points(Holding[NoodleState]):
    pattern: ClassVar[str] = "points"
    meaning: ClassVar[str] = "A hand's total."
    example: ClassVar[str] = "Each player with at least 20 points discards an animal."

    def count(self, state: NoodleState, scope: Scope) -> int:
        return state.totals[scope.seat]


@final
class InDiscards(Amount[NoodleState]):
    pattern: ClassVar[str] = "{card} in the discards"
    meaning: ClassVar[str] = "How many lie there."
    example: ClassVar[str] = "This card is worth 1 more for each Noodle in the discards."

    def __init__(self, card: Kind) -> None:
        self.kind = card

    def count(self, state: NoodleState, scope: Scope) -> int:
        state.scan(len(state.discards()))
        return sum(self.kind.admits(state, scope, card) for card in state.discards())


@final
class DrawnThisTurn(Amount[NoodleState]):
    pattern: ClassVar[str] = "card drawn this turn"
    meaning: ClassVar[str] = "By the player whose turn it is, with the latest."
    example: ClassVar[str] = "If there are at least 4 cards drawn this turn, end your turn."

    def count(self, state: NoodleState, scope: Scope) -> int:
        return state.taken


@final
class PointsOn(Amount[NoodleState]):
    pattern: ClassVar[str] = "point on {animals}"
    meaning: ClassVar[str] = "The number printed on the first such animal, if it is positive."
    example: ClassVar[str] = "This card is worth 1 for each point on your highest other animal."

    def __init__(self, animals: Animals) -> None:
        self.animals = animals

    def count(self, state: NoodleState, scope: Scope) -> int:
        found = self.animals.select(state, scope)
        card = state.animal_of(found[0])[1] if found else NOTHING
        return 0 if card == NOTHING else max(0, state.catalogue.values[card])


PHRASES: Final[tuple[type[Phrase], ...]] = (
    TotalIs,
    HaveAnimals,
    HaveSet,
    IsExtreme,
    BelowZero,
    HaveShield,
    AnimalsHeld,
    Points,
    InDiscards,
    DrawnThisTurn,
    PointsOn,
)
