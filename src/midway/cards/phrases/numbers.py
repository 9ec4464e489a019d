"""Comparing and multiplying numbers, and joining conditions."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.phrase import MOST, Amount, CardState, Condition, Phrase
from midway.cards.runtime.scope import Scope
from midway.support.native import mypyc_attr


def scaled(number: int, per: Amount[Any] | None, state: CardState, scope: Scope) -> int:
    """`number`, or that many "for each" of something."""
    return number if per is None else min(MOST, number * per.count(state, scope))


@final
class AllOf(Condition[CardState]):
    sort: ClassVar[str] = "condition"
    pattern: ClassVar[str] = "{first:fact} and {rest:fact+and}"
    meaning: ClassVar[str] = "All of these hold."

    def __init__(self, first: Condition[Any], rest: tuple[Condition[Any], ...]) -> None:
        self.facts = (first, *rest)

    def holds(self, state: CardState, scope: Scope) -> bool:
        return all(fact.holds(state, scope) for fact in self.facts)


@final
class AnyOf(Condition[CardState]):
    sort: ClassVar[str] = "condition"
    pattern: ClassVar[str] = "{first:fact} or {rest:fact+or}"
    meaning: ClassVar[str] = 'At least one holds. A condition cannot mix "and" with "or".'

    def __init__(self, first: Condition[Any], rest: tuple[Condition[Any], ...]) -> None:
        self.facts = (first, *rest)

    def holds(self, state: CardState, scope: Scope) -> bool:
        return any(fact.holds(state, scope) for fact in self.facts)


@mypyc_attr(allow_interpreted_subclasses=True)
class Comparison(Phrase):
    sort: ClassVar[str] = "comparison"
    money: ClassVar[bool] = True

    def __init__(self, number: int = 0) -> None:
        self.number = number

    def fits(self, count: int) -> bool:
        raise NotImplementedError


@final
class AtLeast(Comparison):
    pattern: ClassVar[str] = "at least {number} | {number} or more"
    meaning: ClassVar[str] = "That many or more."

    def fits(self, count: int) -> bool:
        return count >= self.number


@final
class MoreThan(Comparison):
    pattern: ClassVar[str] = "(more than | over) {number} | any"
    meaning: ClassVar[str] = 'More than that many. "Any" is more than none.'

    def fits(self, count: int) -> bool:
        return count > self.number


@final
class AtMost(Comparison):
    pattern: ClassVar[str] = "at most {number} | {number} or (fewer | less) | no"
    meaning: ClassVar[str] = 'That many or fewer. "No" is none.'

    def fits(self, count: int) -> bool:
        return count <= self.number


@final
class FewerThan(Comparison):
    pattern: ClassVar[str] = "(fewer than | less than | under) {number}"
    meaning: ClassVar[str] = "Fewer than that many."

    def fits(self, count: int) -> bool:
        return count < self.number


@final
class Exactly(Comparison):
    pattern: ClassVar[str] = "(exactly | only) {number}"
    meaning: ClassVar[str] = "That many, no more and no fewer."

    def fits(self, count: int) -> bool:
        return count == self.number


PHRASES: Final[tuple[type[Phrase], ...]] = (
    AllOf,
    AnyOf,
    AtLeast,
    MoreThan,
    AtMost,
    FewerThan,
    Exactly,
)
