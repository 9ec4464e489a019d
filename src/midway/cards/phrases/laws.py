"""Standing rules: to whom and when they apply, how they change a number, and two that all share."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar, final

from midway.cards.phrases.kinds import Kind, Owners, Things, ThisCard
from midway.cards.phrases.numbers import scaled
from midway.cards.phrases.players import Players
from midway.cards.runtime.lasting import GUARD, WORTH, Case, Standing
from midway.cards.runtime.moments import ANY_HARM
from midway.cards.runtime.needs import STAYS, THEY, YOU
from midway.cards.runtime.phrase import MOST, Amount, CardState, Condition, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

# The order in which changes apply.
SETS: Final = 0
ADDS: Final = 1
SCALES: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Law(Standing[S]):
    needs: ClassVar[tuple[str, ...]] = (STAYS,)


@mypyc_attr(allow_interpreted_subclasses=True)
class Change(Phrase):
    sort: ClassVar[str] = "change"

    def __init__(self, rank: int, number: int) -> None:
        self.rank = rank
        self.number = number

    def of(self, value: int, per: Amount[Any] | None, state: CardState, scope: Scope) -> int:
        size = scaled(abs(self.number), per, state, scope) * (1 if self.number > 0 else -1)
        if self.rank == SCALES:
            return max(-MOST * MOST, min(MOST * MOST, value * self.number))
        return size if self.rank == SETS else value + size


@final
class By(Change):
    pattern: ClassVar[str] = "{number} {sign:shift}"
    meaning: ClassVar[str] = 'That much more or less. "+2" and "-2" say the same.'
    example: ClassVar[str] = "Until your next turn, <subject> 1 more."

    def __init__(self, number: int, sign: int) -> None:
        super().__init__(ADDS, sign * number)


@final
class To(Change):
    pattern: ClassVar[str] = "[{sign:minus}] {number} | nothing"
    meaning: ClassVar[str] = "That much instead, before any other change."
    example: ClassVar[str] = "Until your next turn, <subject> 3."

    def __init__(self, number: int = 0, sign: int = 1) -> None:
        super().__init__(SETS, sign * number)


@final
class Times(Change):
    pattern: ClassVar[str] = "{factor}"
    meaning: ClassVar[str] = "After any other change."
    example: ClassVar[str] = "Until your next turn, <subject> double."

    def __init__(self, factor: int) -> None:
        super().__init__(SCALES, factor)


@mypyc_attr(allow_interpreted_subclasses=True)
class Adjustment(Law[S]):
    """Changes a number, of which its player wants more, or else less."""

    def __init__(
        self, aspect: int, change: Change, per: Amount[Any] | None, wanted: int = 1
    ) -> None:
        super().__init__(aspect)
        self.rank = change.rank
        self.change = change
        self.per = per
        self.wanted = wanted

    def bend(self, state: S, scope: Scope, case: Case, value: int) -> int:
        return self.change.of(value, self.per, state, scope)

    def favour(self) -> int:
        return self.wanted if self.change.number > 0 else -self.wanted


@mypyc_attr(allow_interpreted_subclasses=True)
class Narrowed(Law[CardState]):
    """Another rule, in fewer cases or for other players."""

    def __init__(self, law: Standing[Any]) -> None:
        super().__init__(law.aspect)
        self.rank = law.rank
        self.law = law

    def bend(self, state: CardState, scope: Scope, case: Case, value: int) -> int:
        return self.law.bend(state, scope, case, value)

    def favour(self) -> int:
        return self.law.favour()


@final
class While(Narrowed):
    sort: ClassVar[str] = "rule"
    pattern: ClassVar[str] = "{law} while {condition}"
    meaning: ClassVar[str] = "The rule holds only then."
    example: ClassVar[str] = "Keep this card. <law> while it is your turn."

    def __init__(self, law: Standing[Any], condition: Condition[Any]) -> None:
        super().__init__(law)
        self.own = law.own
        self.condition = condition

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.law.covers(state, scope, case) and self.condition.holds(state, scope)


@final
class Bounded(Narrowed):
    sort: ClassVar[str] = "rule"
    pattern: ClassVar[str] = "{law} [,] but never {sign:bound} ({number} | nothing)"
    meaning: ClassVar[str] = "A limit on the number that this rule gives."
    example: ClassVar[str] = "Until your next turn, <subject> 1 more, but never over 5."
    money: ClassVar[bool] = True

    def __init__(self, law: Standing[Any], sign: int, number: int = 0) -> None:
        super().__init__(law)
        self.sign = sign
        self.number = number

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.law.covers(state, scope, case)

    def bend(self, state: CardState, scope: Scope, case: Case, value: int) -> int:
        bent = self.law.bend(state, scope, case, value)
        if self.sign > 0:
            return min(bent, max(value, self.number))
        return max(bent, min(value, self.number))


@final
class YourHabit(Narrowed):
    pattern: ClassVar[str] = "[you] {habit}"
    meaning: ClassVar[str] = "A rule for the player who has the card."
    example: ClassVar[str] = "Keep this card. You <habit>."

    def __init__(self, habit: Standing[Any]) -> None:
        super().__init__(habit)

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.law.covers(state, scope, case)


@final
class TheirHabit(Narrowed):
    pattern: ClassVar[str] = "{players} {habit}"
    meaning: ClassVar[str] = 'A rule for each of those players. Write "their" for "your".'
    example: ClassVar[str] = "Until your next turn, each opponent <habit>."
    lends: ClassVar[tuple[str, ...]] = (THEY,)
    hides: ClassVar[tuple[str, ...]] = (YOU,)

    def __init__(self, players: Players[Any], habit: Standing[Any]) -> None:
        super().__init__(habit)
        self.players = players

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        if case.seat < 0 or not self.players.includes(state, scope, case.seat):
            return False
        return self.law.covers(state, scope.handed_to(case.seat), case)

    def bend(self, state: CardState, scope: Scope, case: Case, value: int) -> int:
        return self.law.bend(state, scope.handed_to(case.seat), case, value)

    def favour(self) -> int:
        return -self.law.favour()


@final
class Safe(Law[CardState]):
    pattern: ClassVar[str] = "{things} cannot be {harms:harm+or|,} [by {culprits}]"
    meaning: ClassVar[str] = "Cards pass them by. What a game's own rules do still happens."
    example: ClassVar[str] = "Until your next turn, your cards cannot be <harmed> by opponents."

    def __init__(
        self, things: Things[Any], harms: tuple[int, ...], culprits: Culprits | None = None
    ) -> None:
        super().__init__(GUARD)
        self.things = things
        self.harm = Harming(things, harms, culprits)

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.harm.fits(state, scope, case)


@final
class Culprits(Phrase):
    sort: ClassVar[str] = "culprits"
    pattern: ClassVar[str] = "[an] opponents | [a] [{whose:owners}] {card}"
    meaning: ClassVar[str] = "Another player's cards, or cards of that kind."
    example: ClassVar[str] = "Until your next turn, you cannot be targeted by opponents."

    def __init__(self, card: Kind | None = None, whose: Owners | None = None) -> None:
        self.kind = card
        self.whose = whose

    def include(self, state: CardState, scope: Scope, case: Case) -> bool:
        if self.kind is None:
            return case.by != scope.seat
        theirs = self.whose is None or self.whose.include(scope, case.by)
        return theirs and self.kind.admits(state, scope, case.source)


@final
@mypyc_attr(serializable=True)
class Harming:
    def __init__(
        self, things: Things[Any], harms: tuple[int, ...], culprits: Culprits | None
    ) -> None:
        self.things = things
        self.culprits = culprits
        self.mask = 0
        for harm in harms:
            self.mask |= harm

    def fits(self, state: CardState, scope: Scope, case: Case) -> bool:
        if not case.detail & self.mask or not self.things.covers(state, scope, case):
            return False
        if case.source == NOTHING:  # the game's own rules do it
            return self.culprits is None and self.mask != ANY_HARM
        if self.culprits is None:  # nobody is "targeted" by a card of their own
            return self.mask != ANY_HARM or case.by != scope.seat
        return self.culprits.include(state, scope, case)


@final
class Worth(Adjustment[CardState]):
    pattern: ClassVar[str] = "{things} is worth {change} [for each {per:amount}]"
    meaning: ClassVar[str] = "What such a card scores, for as long as the rule holds."
    example: ClassVar[str] = "This card is worth 1 more for each opponent."

    def __init__(self, things: Things[Any], change: Change, per: Amount[Any] | None = None) -> None:
        super().__init__(WORTH, change, per)
        self.own = isinstance(things, ThisCard)
        self.things = things

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return self.things.covers(state, scope, case)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    By,
    To,
    Times,
    While,
    Bounded,
    YourHabit,
    TheirHabit,
    Safe,
    Culprits,
)
