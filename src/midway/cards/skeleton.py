"""The phrases that every game's cards share: order, choice, conditions, numbers and players."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar, final

from midway.cards.phrase import (
    MOST,
    Amount,
    CardQuestion,
    CardState,
    Condition,
    Effect,
    Effects,
    PerformIn,
    Phrase,
    Selector,
)
from midway.cards.scope import Scope
from midway.engine.chance import seat_thing
from midway.engine.events import Say
from midway.engine.native import mypyc_attr
from midway.engine.state import Thing

S = TypeVar("S", bound=CardState)

YOU: Final = "you"
THEY: Final = "they"
YES: Final = 0
NO: Final = 1
ALTERNATIVES: Final = 3  # of one choice; every game has at least this many low actions


@final
class Branch(Phrase):
    """Steps that a player may choose, with their wording for the button."""

    def __init__(self, effects: Effects, wording: str) -> None:
        self.effects = effects
        self.wording = wording


def can_start(effects: Effects, state: CardState, scope: Scope) -> bool:
    return bool(effects) and effects[0].possible(state, scope)


def can_offer(effects: Effects, state: CardState, scope: Scope) -> bool:
    return can_start(effects, state, scope) and effects[0].affordable(state, scope)


def scaled(number: int, per: Amount[Any] | None, state: CardState, scope: Scope) -> int:
    """`number`, or that many "for each" of something."""
    return number if per is None else min(MOST, number * per.count(state, scope))


@final
class If(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "if {condition}, ({body:steps} | {body:chain} otherwise {other:steps})"
    meaning: ClassVar[str] = "The rest of the sentence happens only if the condition holds."

    def __init__(self, condition: Condition[Any], body: Effects, other: Effects = ()) -> None:
        self.condition = condition
        self.body = body
        self.other = other

    def taken(self, state: CardState, scope: Scope) -> Effects:
        return self.body if self.condition.holds(state, scope) else self.other

    def possible(self, state: CardState, scope: Scope) -> bool:
        return can_start(self.taken(state, scope), state, scope)

    def run(self, state: CardState) -> None:
        state.perform(self.taken(state, state.scope), state.scope)


@final
class Unless(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "unless {condition}, {body:steps}"
    meaning: ClassVar[str] = "The rest of the sentence happens only if the condition does not hold."

    def __init__(self, condition: Condition[Any], body: Effects) -> None:
        self.branch = If(condition, (), body)

    def possible(self, state: CardState, scope: Scope) -> bool:
        return self.branch.possible(state, scope)

    def run(self, state: CardState) -> None:
        self.branch.run(state)


@final
class May(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "you may {body:offer}"
    meaning: ClassVar[str] = (
        "You do the rest of the sentence, or none of it. It is offered if its first step is "
        "possible."
    )

    def __init__(self, body: Branch) -> None:
        self.body = body

    def possible(self, state: CardState, scope: Scope) -> bool:
        return can_offer(self.body.effects, state, scope)

    def run(self, state: CardState) -> None:
        if self.possible(state, state.scope):
            state.push(Accept(self.body))


@final
class Accept(CardQuestion[CardState]):
    verb: ClassVar[str] = ""

    def __init__(self, branch: Branch) -> None:
        self.branch = branch

    def options(self, state: CardState) -> list[int]:
        return [YES, NO]

    def prompt(self, state: CardState) -> Say:
        return Say("You may {wording}.", wording=self.branch.wording)

    def thing(self, state: CardState, action: int) -> Thing:
        return Thing("yes", "Do it") if action == YES else Thing("no", "Leave it")

    def answer(self, state: CardState, action: int) -> None:
        if action == YES:
            state.perform(self.branch.effects, state.scope)


@final
class ChooseOne(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = (
        "choose one: {first:alternative}; [or] {second:alternative} [; [or] {third:alternative}]"
    )
    meaning: ClassVar[str] = "You pick one of the alternatives whose first step is possible."

    def __init__(self, first: Branch, second: Branch, third: Branch | None = None) -> None:
        self.branches: tuple[Branch, ...] = (first, second)
        if third is not None:
            self.branches += (third,)

    def open(self, state: CardState, scope: Scope) -> list[int]:
        return [
            nth
            for nth, branch in enumerate(self.branches)
            if can_offer(branch.effects, state, scope)
        ]

    def possible(self, state: CardState, scope: Scope) -> bool:
        return bool(self.open(state, scope))

    def run(self, state: CardState) -> None:
        state.push(PickBranch(self))


@final
class PickBranch(CardQuestion[CardState]):
    verb: ClassVar[str] = "choose"

    def __init__(self, choice: ChooseOne) -> None:
        self.choice = choice

    def options(self, state: CardState) -> list[int]:
        return self.choice.open(state, state.scope)

    def prompt(self, state: CardState) -> Say:
        return Say("Choose one.")

    def thing(self, state: CardState, action: int) -> Thing:
        wording = self.choice.branches[action].wording
        return Thing(str(action + 1), "{wording}", wording=wording[:1].upper() + wording[1:])

    def answer(self, state: CardState, action: int) -> None:
        state.perform(self.choice.branches[action].effects, state.scope)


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


@mypyc_attr(allow_interpreted_subclasses=True)
class Players(Selector[S]):
    """Seats, clockwise from the card's player."""

    sort: ClassVar[str] = "players"


@mypyc_attr(allow_interpreted_subclasses=True)
class BestOpponent(Players[S]):
    """The other player who is ahead by some measure. The card's player breaks a tie."""

    sort: ClassVar[str] = "player"

    def measure(self, state: S, seat: int) -> int:
        raise NotImplementedError

    def select(self, state: S, scope: Scope) -> list[int]:
        others = state.clockwise(scope.seat)[1:]
        best = max([self.measure(state, seat) for seat in others])
        return [seat for seat in others if self.measure(state, seat) == best]

    def picks(self) -> int:
        return 1


@final
class EachPlayer(Players[CardState]):
    pattern: ClassVar[str] = "each player | everyone"
    meaning: ClassVar[str] = "Every player, clockwise, starting with you."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)


@final
class EachOpponent(Players[CardState]):
    pattern: ClassVar[str] = "each (opponent | other player)"
    meaning: ClassVar[str] = "Every other player, clockwise."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)[1:]


@final
class AnOpponent(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "an opponent | another player"
    meaning: ClassVar[str] = "Another player, whom you pick."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return state.clockwise(scope.seat)[1:]

    def picks(self) -> int:
        return 1


@final
class NextPlayer(Players[CardState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the (next player | player on your left)"
    meaning: ClassVar[str] = "The next seat clockwise."

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [(scope.seat + 1) % state.players]


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayerEffect(Effect[S]):
    """An effect on some players: it reaches those that it can do something to."""

    def __init__(self, players: Players[Any]) -> None:
        self.players = players

    def reaches(self, state: S, scope: Scope, seat: int) -> bool:
        return True

    def hit(self, state: S, seat: int) -> None:
        raise NotImplementedError

    def prompt(self, state: S) -> Say:
        return Say("Pick a player.")

    def targets(self, state: S, scope: Scope) -> list[int]:
        seats = self.players.select(state, scope)
        return [seat for seat in seats if self.reaches(state, scope, seat)]

    def possible(self, state: S, scope: Scope) -> bool:
        return bool(self.targets(state, scope))

    def run(self, state: S) -> None:
        if self.players.picks():
            state.push(PickPlayer(self, self.targets(state, state.scope)))
        else:
            seats = self.players.select(state, state.scope)
            state.plan([PickPlayer(self, [seat]) for seat in seats])


@final
class PickPlayer(CardQuestion[CardState]):
    def __init__(self, effect: PlayerEffect[Any], seats: list[int]) -> None:
        self.effect = effect
        self.seats = sorted(seats)

    def options(self, state: CardState) -> list[int]:
        return [seat for seat in self.seats if self.effect.reaches(state, state.scope, seat)]

    def prompt(self, state: CardState) -> Say:
        return self.effect.prompt(state)

    def thing(self, state: CardState, action: int) -> Thing:
        return seat_thing(action)

    def answer(self, state: CardState, action: int) -> None:
        self.effect.hit(state, action)


@final
class Delegate(PlayerEffect[CardState]):
    pattern: ClassVar[str] = "{players} {effect}"
    meaning: ClassVar[str] = (
        'Those players do it, one after another, and make its choices. Write "their" for "your".'
    )
    lends: ClassVar[tuple[str, ...]] = (THEY,)
    hides: ClassVar[tuple[str, ...]] = (YOU,)

    def __init__(self, players: Players[Any], effect: Effect[Any]) -> None:
        super().__init__(players)
        self.effect = effect

    def reaches(self, state: CardState, scope: Scope, seat: int) -> bool:
        return self.effect.possible(state, scope.handed_to(seat))

    def hit(self, state: CardState, seat: int) -> None:
        state.push(PerformIn((self.effect,), state.scope.handed_to(seat).bind(THEY, seat)))


SKELETON: Final[tuple[type[Phrase], ...]] = (
    If,
    Unless,
    May,
    ChooseOne,
    Delegate,
    AllOf,
    AnyOf,
    AtLeast,
    MoreThan,
    AtMost,
    FewerThan,
    Exactly,
    EachPlayer,
    EachOpponent,
    AnOpponent,
    NextPlayer,
)
