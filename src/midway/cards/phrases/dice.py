"""Dice that a card rolls, and counters that lie on it."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import amended, entry_of
from midway.cards.runtime.needs import RESULT, THIS_CARD
from midway.cards.runtime.phrase import MOST, Amount, CardState, Condition, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import Die

MOST_SIDES: Final = 20
FACES: Final = "faces"  # a bit for each that came up
DOUBLES: Final = "doubles"


@final
class Roll(Effect[CardState]):
    pattern: ClassVar[str] = "roll {number} die | roll {number} d {sides:many}"
    meaning: ClassVar[str] = (
        'The sum is "the result". A plain die has 6 sides, or the game\'s own number; at most 20.'
    )
    example: ClassVar[str] = "Roll a die. If the result is at least 4, <boon>."
    gives: ClassVar[tuple[str, ...]] = (RESULT,)
    prepares: ClassVar[bool] = True

    def __init__(self, number: int, sides: int = 0) -> None:
        self.number = number
        self.sides = min(sides, MOST_SIDES)

    def run(self, state: CardState) -> None:
        state.scope = state.scope.bind(RESULT, 0).bind(FACES, 0).bind(DOUBLES, 0)
        for _ in range(self.number):
            state.push(CardDie(self.sides or state.usual_die()))


@final
class CardDie(Die[CardState]):
    def __init__(self, faces: int) -> None:
        self.faces = faces

    def sides(self, state: CardState) -> int:
        return self.faces

    def answer(self, state: CardState, action: int) -> None:
        scope = state.scope
        state.tally += action
        doubles = scope.get(DOUBLES) | scope.get(FACES) >> action & 1
        scope = scope.bind(DOUBLES, doubles).bind(FACES, scope.get(FACES) | 1 << action)
        state.scope = scope.bind(RESULT, scope.get(RESULT) + action)
        if state.log:
            template = "{seat} rolls {face}."
            state.log.tell("die", template, seat=scope.seat, face=action, sides=self.faces)


@final
class OneOf(Comparison):
    sort: ClassVar[str] = "faces"
    pattern: ClassVar[str] = "{numbers:number+or|,}"
    meaning: ClassVar[str] = "Just that number, or one of those."
    example: ClassVar[str] = "Roll a die. If the result is 5 or 6, <boon>."

    def __init__(self, numbers: tuple[int, ...]) -> None:
        super().__init__()
        self.numbers = numbers

    def fits(self, count: int) -> bool:
        return count in self.numbers


@final
class Between(Comparison):
    pattern: ClassVar[str] = "{number} to {most:many}"
    meaning: ClassVar[str] = "Both ends count."
    example: ClassVar[str] = "Roll a die. If the result is 1 to 3, <boon>."

    def __init__(self, number: int, most: int) -> None:
        super().__init__(number)
        self.most = most

    def fits(self, count: int) -> bool:
        return self.number <= count <= self.most


@final
class Parity(Comparison):
    sort: ClassVar[str] = "faces"
    pattern: ClassVar[str] = "{number:parity}"
    meaning: ClassVar[str] = "Odd or even."
    example: ClassVar[str] = "Roll a die. If the result is odd, <boon>."

    def fits(self, count: int) -> bool:
        return count % 2 == self.number


@final
class ResultIs(Condition[CardState]):
    pattern: ClassVar[str] = "the result is ({faces} | doubles)"
    meaning: ClassVar[str] = "Of the latest roll. Doubles are any two dice alike."
    example: ClassVar[str] = "Roll a die. If the result is at least 4, <boon>."
    needs: ClassVar[tuple[str, ...]] = (RESULT,)

    def __init__(self, faces: Comparison | None = None) -> None:
        self.faces = faces

    def holds(self, state: CardState, scope: Scope) -> bool:
        return scope.get(DOUBLES) == 1 if self.faces is None else self.faces.fits(scope.get(RESULT))


@final
class AnyDieIs(Condition[CardState]):
    pattern: ClassVar[str] = "one of those dice is {faces}"
    meaning: ClassVar[str] = "Of the latest roll that a card made."
    example: ClassVar[str] = "Roll 2 dice. If one of those dice is 1, <boon>."
    needs: ClassVar[tuple[str, ...]] = (RESULT,)

    def __init__(self, faces: Comparison) -> None:
        self.faces = faces

    def holds(self, state: CardState, scope: Scope) -> bool:
        rolled = max(0, scope.get(FACES))
        return any(rolled >> face & 1 and self.faces.fits(face) for face in range(MOST_SIDES + 1))


@final
class Pips(Amount[CardState]):
    pattern: ClassVar[str] = "pip"
    meaning: ClassVar[str] = "The result of the latest roll."
    example: ClassVar[str] = "Roll a die. Once for each pip, <boon>."
    needs: ClassVar[tuple[str, ...]] = (RESULT,)

    def count(self, state: CardState, scope: Scope) -> int:
        return max(0, scope.get(RESULT))


def counters(state: CardState, scope: Scope) -> int:
    entry = entry_of(state, scope)
    return 0 if entry is None else entry.counters


def change_counters(state: CardState, change: int) -> None:
    entry = entry_of(state, state.scope)
    if entry is None:
        return
    count = max(0, min(MOST, entry.counters + change))
    state.tally += abs(count - entry.counters)
    amended(state, entry).counters = count
    if state.log:
        template = "Counters on {seat}'s {card}: {counters}."
        state.log.tell(
            "counters", template, seat=entry.scope.seat, card=state.source(), counters=count
        )


@final
class AddCounters(Effect[CardState]):
    pattern: ClassVar[str] = "put {number} counter on this card [, to at most {most:number}]"
    meaning: ClassVar[str] = "They are all alike, go where the card goes, and stop at 99."
    example: ClassVar[str] = "Keep this card. At the end of your turn, put a counter on this card."
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def __init__(self, number: int, most: int = MOST) -> None:
        self.number = number
        self.most = most

    def run(self, state: CardState) -> None:
        change_counters(state, max(0, min(self.number, self.most - counters(state, state.scope))))


@final
class RemoveCounters(Effect[CardState]):
    pattern: ClassVar[str] = "remove ({number} | all) counter from this card"
    meaning: ClassVar[str] = "As a price, only if it has that many."
    example: ClassVar[str] = (
        "Keep this card. Put 3 counters on this card. Once per turn, you may remove a counter from "
        "this card to <boon>."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def __init__(self, number: int = NOTHING) -> None:
        self.number = number

    def possible(self, state: CardState, scope: Scope) -> bool:
        return counters(state, scope) > 0

    def affordable(self, state: CardState, scope: Scope) -> bool:
        return counters(state, scope) >= self.number

    def run(self, state: CardState) -> None:
        change_counters(state, -MOST if self.number == NOTHING else -self.number)


@final
class Counters(Amount[CardState]):
    pattern: ClassVar[str] = "counter on this card"
    meaning: ClassVar[str] = "How many lie on it."
    example: ClassVar[str] = (
        "Keep this card. At the end of your turn, put a counter on this card, then once for each "
        "counter on this card, <boon>."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def count(self, state: CardState, scope: Scope) -> int:
        return counters(state, scope)


@final
class HasCounters(Condition[CardState]):
    pattern: ClassVar[str] = "this card has {comparison} counters"
    meaning: ClassVar[str] = "Counts those that lie on it."
    example: ClassVar[str] = (
        "Keep this card. At the end of your turn, put a counter on this card. If this card has at "
        "least 3 counters, <boon> and discard this card."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: CardState, scope: Scope) -> bool:
        return self.comparison.fits(counters(state, scope))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Roll,
    OneOf,
    Between,
    Parity,
    ResultIs,
    AnyDieIs,
    Pips,
    AddCounters,
    RemoveCounters,
    Counters,
    HasCounters,
)
