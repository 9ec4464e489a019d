"""Counting and comparing what players have. Each game supplies the sort `holding`."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar, final

from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.phrases.players import BestOpponent, BestPlayer, Players
from midway.cards.runtime.phrase import Amount, CardState, Condition, Phrase
from midway.cards.runtime.scope import Scope
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)


@mypyc_attr(allow_interpreted_subclasses=True)
class Holding(Amount[S]):
    """How many of something the scope's player has. All of it is public."""

    sort: ClassVar[str] = "holding"


def held_by(holding: Holding[Any], state: CardState, scope: Scope, seat: int) -> int:
    return holding.count(state, scope.handed_to(seat))


@final
class Held(Amount[CardState]):
    pattern: ClassVar[str] = "{holding} [that] {who} have"
    meaning: ClassVar[str] = "How many they have together."
    example: ClassVar[str] = "Once for each <holding> you have, <boon>."

    def __init__(self, holding: Holding[Any], who: Players[Any]) -> None:
        self.holding = holding
        self.who = who

    def count(self, state: CardState, scope: Scope) -> int:
        seats = self.who.select(state, scope)
        return max(0, sum(held_by(self.holding, state, scope, seat) for seat in seats))


@final
class Every(Amount[CardState]):
    pattern: ClassVar[str] = "{number:many} {amount} [, {rounding}]"
    meaning: ClassVar[str] = "How many full lots of that size, unless it is rounded up."
    example: ClassVar[str] = "Roll a die. Once for each 2 pips, rounded up, <boon>."

    def __init__(self, number: int, amount: Amount[Any], rounding: bool = False) -> None:
        self.number = number
        self.amount = amount
        self.up = rounding

    def count(self, state: CardState, scope: Scope) -> int:
        return (self.amount.count(state, scope) + self.up * (self.number - 1)) // self.number


@final
class Capped(Amount[CardState]):
    pattern: ClassVar[str] = "of up to {number} {amount}"
    meaning: ClassVar[str] = "No more than that many count."
    example: ClassVar[str] = "Once for each of up to 2 opponents, <boon>."

    def __init__(self, number: int, amount: Amount[Any]) -> None:
        self.number = number
        self.amount = amount

    def count(self, state: CardState, scope: Scope) -> int:
        return min(self.number, self.amount.count(state, scope))


@final
class Seats(Amount[CardState]):
    pattern: ClassVar[str] = "{seats}"
    meaning: ClassVar[str] = "How many are playing, with you or without."
    example: ClassVar[str] = "Once for each opponent, <boon>."

    def __init__(self, seats: int) -> None:
        self.change = seats

    def count(self, state: CardState, scope: Scope) -> int:
        return state.players + self.change


@final
class Has(Condition[CardState]):
    pattern: ClassVar[str] = "{who} have ({comparison} | a) {holding}"
    meaning: ClassVar[str] = 'Of "an opponent", any one must; of "each opponent", all.'
    example: ClassVar[str] = "If an opponent has at least 2 <holdings>, <boon>."

    def __init__(
        self, who: Players[Any], holding: Holding[Any], comparison: Comparison | None = None
    ) -> None:
        self.who = who
        self.holding = holding
        self.comparison = comparison or MoreThan(0)

    def holds(self, state: CardState, scope: Scope) -> bool:
        seats = self.who.select(state, scope)
        fitting = sum(self.comparison.fits(held_by(self.holding, state, scope, s)) for s in seats)
        return fitting > 0 and (fitting == len(seats) or self.who.picks() > 0)


@final
class AmountIs(Condition[CardState]):
    pattern: ClassVar[str] = "there are ({comparison} | a) {amount}"
    meaning: ClassVar[str] = 'Compares an amount. "A" is at least one.'
    example: ClassVar[str] = "If there are at least 3 players, <boon>."

    def __init__(self, amount: Amount[Any], comparison: Comparison | None = None) -> None:
        self.amount = amount
        self.comparison = comparison or MoreThan(0)

    def holds(self, state: CardState, scope: Scope) -> bool:
        return self.comparison.fits(self.amount.count(state, scope))


@final
class HasMore(Condition[CardState]):
    pattern: ClassVar[str] = "you have {sign:order} {holding} than {players}"
    meaning: ClassVar[str] = 'Than "an opponent" is than any one of them. A tie is not enough.'
    example: ClassVar[str] = "If you have fewer <holdings> than an opponent, <boon>."

    def __init__(self, sign: int, holding: Holding[Any], players: Players[Any]) -> None:
        self.sign = sign
        self.holding = holding
        self.players = players

    def holds(self, state: CardState, scope: Scope) -> bool:
        mine = self.holding.count(state, scope)
        seats = [seat for seat in self.players.select(state, scope) if seat != scope.seat]
        beaten = sum(self.sign * (mine - held_by(self.holding, state, scope, s)) > 0 for s in seats)
        return beaten > 0 and (beaten == len(seats) or self.players.picks() > 0)


@final
class HasMost(Condition[CardState]):
    pattern: ClassVar[str] = "you have the {sign:utmost} {holding}"
    meaning: ClassVar[str] = "A tie counts."
    example: ClassVar[str] = "If you have the fewest <holdings>, <boon>."

    def __init__(self, sign: int, holding: Holding[Any]) -> None:
        self.sign = sign
        self.holding = holding

    def holds(self, state: CardState, scope: Scope) -> bool:
        counts = [self.sign * held_by(self.holding, state, scope, s) for s in range(state.players)]
        return counts[scope.seat] == max(counts)


@final
class YourTurn(Condition[CardState]):
    pattern: ClassVar[str] = "it is [{negated}] your turn"
    meaning: ClassVar[str] = "For text that can happen at other times too."
    example: ClassVar[str] = "If it is your turn, <boon>."
    reads: ClassVar[int] = -1

    def __init__(self, negated: bool = False) -> None:
        self.negated = negated

    def holds(self, state: CardState, scope: Scope) -> bool:
        return (state.active == scope.seat) != self.negated


@final
class ByHolding(BestPlayer[CardState]):
    pattern: ClassVar[str] = "the player with the {sign:utmost} {holding}"
    meaning: ClassVar[str] = "That may be you. You break a tie."
    example: ClassVar[str] = "The player with the fewest <holdings> may <boon>."

    def __init__(self, sign: int, holding: Holding[Any]) -> None:
        self.sign = sign
        self.holding = holding

    def measure(self, state: CardState, seat: int) -> int:
        return self.sign * held_by(self.holding, state, state.scope, seat)


@final
class OpponentByHolding(BestOpponent[CardState]):
    pattern: ClassVar[str] = "the opponent with the {sign:utmost} {holding}"
    meaning: ClassVar[str] = "You break a tie."
    example: ClassVar[str] = "The opponent with the most <holdings> may <boon>."

    def __init__(self, sign: int, holding: Holding[Any]) -> None:
        self.ranking = ByHolding(sign, holding)

    def measure(self, state: CardState, seat: int) -> int:
        return self.ranking.measure(state, seat)


@final
class EachWith(Players[CardState]):
    pattern: ClassVar[str] = "each {seats} with ({comparison} | a) {holding}"
    meaning: ClassVar[str] = "Those who have that many, clockwise."
    example: ClassVar[str] = "Each player with at least 2 <holdings> may <boon>."

    def __init__(
        self, seats: int, holding: Holding[Any], comparison: Comparison | None = None
    ) -> None:
        self.skipped = -seats
        self.holding = holding
        self.comparison = comparison or MoreThan(0)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        seats = state.clockwise(scope.seat)[self.skipped :]
        return [s for s in seats if self.comparison.fits(held_by(self.holding, state, scope, s))]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Held,
    Every,
    Capped,
    Seats,
    Has,
    HasMore,
    HasMost,
    YourTurn,
    ByHolding,
    OpponentByHolding,
    EachWith,
)
