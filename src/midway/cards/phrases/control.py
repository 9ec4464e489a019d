"""Branches and choices: "if", "unless", "you may" and "choose one"."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.lasting import affairs_of
from midway.cards.runtime.moments import answering
from midway.cards.runtime.needs import LAST_STEP, OFFERED
from midway.cards.runtime.phrase import (
    MOST,
    Amount,
    CardQuestion,
    CardState,
    Condition,
    Effect,
    Effects,
    Phrase,
)
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.state import ActionName, Step

YES: Final = 0
NO: Final = 1
DECLINED: Final = -1  # as a tally


@final
class Branch(Phrase):
    """Steps that a player may choose, with their wording for the button."""

    def __init__(self, effects: Effects, wording: str) -> None:
        self.effects = effects
        self.wording = wording


@final
class Labelled(Phrase):
    """Any phrase, with its wording for a button."""

    def __init__(self, value: Any, wording: str) -> None:
        self.value = value
        self.wording = wording


def offered(state: CardState) -> Scope:
    return state.scope if state.affairs is None else state.scope.bind(OFFERED, 1)


def can_start(effects: Effects, state: CardState, scope: Scope) -> bool:
    return bool(effects) and effects[0].possible(state, scope)


def can_offer(effects: Effects, state: CardState, scope: Scope) -> bool:
    return can_start(effects, state, scope) and effects[0].affordable(state, scope)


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
class Proviso(Effect[CardState]):
    sort: ClassVar[str] = "proviso"
    pattern: ClassVar[str] = "{effect} (if {condition} | unless {exception:condition})"
    meaning: ClassVar[str] = 'As "if" or "unless" in front, for a single step.'
    advice: ClassVar[dict[str, str]] = {
        "if | unless": 'Unless it follows a single step, put it first: "If ..., ...".'
    }

    def __init__(
        self,
        effect: Effect[Any],
        condition: Condition[Any] | None = None,
        exception: Condition[Any] | None = None,
    ) -> None:
        if condition is not None:
            self.branch = If(condition, (effect,))
        else:
            assert exception is not None
            self.branch = If(exception, (), (effect,))

    def possible(self, state: CardState, scope: Scope) -> bool:
        return self.branch.possible(state, scope)

    def run(self, state: CardState) -> None:
        self.branch.run(state)


@final
class May(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "[you] may {body:offer}"
    meaning: ClassVar[str] = (
        "You do the rest of the sentence, or none of it. It is offered if its first step is "
        'possible. After one step, "to" is as good as "then".'
    )

    def __init__(self, body: Branch) -> None:
        self.body = body

    def possible(self, state: CardState, scope: Scope) -> bool:
        return can_offer(self.body.effects, state, scope)

    def run(self, state: CardState) -> None:
        if self.possible(state, state.scope):
            state.push(Accept(self.body))

    def willed(self) -> Effects:
        return self.body.effects


@final
class Accept(CardQuestion[CardState]):
    verb: ClassVar[str] = ""

    def __init__(self, branch: Branch) -> None:
        self.branch = branch

    def options(self, state: CardState) -> list[int]:
        return [YES, NO]

    def prompt(self, state: CardState) -> Message:
        template = "You may {wording}. Will you do that, or leave it?"
        return answering(state, state.scope, Message(template, wording=self.branch.wording))

    def action_name(self, state: CardState, action: int) -> ActionName:
        return ActionName("yes", "Do it") if action == YES else ActionName("no", "Leave it")

    def answer(self, state: CardState, action: int) -> None:
        if action == YES:
            state.perform(self.branch.effects, offered(state))
        else:
            state.tally = DECLINED


@final
class ChooseOne(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = (
        "choose one: {first:alternative} (; [or] | or | ,) {second:alternative} "
        "[(; [or] | or | ,) {third:alternative} [(; [or] | or) {fourth:alternative}]]"
    )
    meaning: ClassVar[str] = "You pick one of the alternatives whose first step is possible."

    def __init__(
        self,
        first: Branch,
        second: Branch,
        third: Branch | None = None,
        fourth: Branch | None = None,
    ) -> None:
        self.branches = tuple([each for each in (first, second, third, fourth) if each is not None])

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

    def prompt(self, state: CardState) -> Message:
        return Message("Choose one of these to do now. You cannot leave them all.")

    def action_name(self, state: CardState, action: int) -> ActionName:
        wording = self.choice.branches[action].wording
        return ActionName(str(action + 1), "{wording}", wording=wording[:1].upper() + wording[1:])

    def answer(self, state: CardState, action: int) -> None:
        state.perform(self.choice.branches[action].effects, state.scope)


@final
class Group(Effect[CardState]):
    """Several steps in the place of one."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects

    def possible(self, state: CardState, scope: Scope) -> bool:
        return any(effect.possible(state, scope) for effect in self.effects)

    def run(self, state: CardState) -> None:
        state.perform(self.effects, state.scope)


@final
class Bargain(Effect[CardState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "{price:effect} to {body:steps}"
    meaning: ClassVar[str] = "If the first step cannot be done in full, none of it happens."
    example: ClassVar[str] = "<price> to <boon>."

    def __init__(self, price: Effect[Any], body: Effects) -> None:
        self.effects = (price, *body)

    def possible(self, state: CardState, scope: Scope) -> bool:
        return can_offer(self.effects, state, scope)

    def run(self, state: CardState) -> None:
        if self.possible(state, state.scope):
            state.perform(self.effects, offered(state))


@final
class Repeat(Effect[CardState]):
    pattern: ClassVar[str] = "({number:many} times | once for each {per:amount}), {effect}"
    meaning: ClassVar[str] = "The step happens that often, each time with its own choices."
    example: ClassVar[str] = "Once for each opponent, <boon>."

    def __init__(
        self, effect: Effect[Any], number: int = 1, per: Amount[Any] | None = None
    ) -> None:
        self.effect = effect
        self.number = number
        self.per = per

    def possible(self, state: CardState, scope: Scope) -> bool:
        times = scaled(self.number, self.per, state, scope)
        return times > 0 and self.effect.possible(state, scope)

    def run(self, state: CardState) -> None:
        state.perform(
            (self.effect,) * scaled(self.number, self.per, state, state.scope), state.scope
        )


@final
class UpTo(Effect[CardState]):
    pattern: ClassVar[str] = "(up to {number} times | any number of times), {effect}"
    meaning: ClassVar[str] = "You are asked before each time, and may stop."
    example: ClassVar[str] = "Up to 2 times, <price>."

    def __init__(self, effect: Effect[Any], number: int = 99) -> None:
        self.effect = effect
        self.number = number

    def possible(self, state: CardState, scope: Scope) -> bool:
        return can_offer((self.effect,), state, scope)

    def run(self, state: CardState) -> None:
        state.push(Again(self, 0))


@final
class Again(CardQuestion[CardState]):
    verb: ClassVar[str] = ""

    def __init__(self, effect: UpTo, done: int) -> None:
        self.effect = effect
        self.done = done

    def options(self, state: CardState) -> list[int]:
        more = self.done < self.effect.number and self.effect.possible(state, state.scope)
        return [YES, NO] if more else []

    def prompt(self, state: CardState) -> Message:
        message = state.quoting("You may do this step, or stop here. Times so far: {done}.")
        message.facts["done"] = self.done
        return message

    def action_name(self, state: CardState, action: int) -> ActionName:
        if action == YES:
            return ActionName("yes", "Once more" if self.done else "Do it")
        return ActionName("no", "Stop")

    def answer(self, state: CardState, action: int) -> None:
        if action == YES:
            state.push(Again(self.effect, self.done + 1))
            state.perform((self.effect.effect,), state.scope)
        elif not self.done:
            state.tally = DECLINED


@final
class Until(Effect[CardState]):
    pattern: ClassVar[str] = "again and again until {condition}, {effect}"
    meaning: ClassVar[str] = "It also stops once the step is impossible, or after 99 times."
    example: ClassVar[str] = "Again and again until you have at most 2 <holdings>, <price>."

    def __init__(self, condition: Condition[Any], effect: Effect[Any], left: int = MOST) -> None:
        self.condition = condition
        self.effect = effect
        self.left = left

    def possible(self, state: CardState, scope: Scope) -> bool:
        return not self.condition.holds(state, scope) and self.effect.possible(state, scope)

    def run(self, state: CardState) -> None:
        if self.left and self.possible(state, state.scope):
            rest = Until(self.condition, self.effect, self.left - 1)
            state.perform((self.effect, rest), state.scope)


@final
class Counted(Effect[CardState]):
    """A step that a later one asks about. The reader puts this round it."""

    def __init__(self, effect: Effect[Any]) -> None:
        self.effect = effect

    def possible(self, state: CardState, scope: Scope) -> bool:
        return self.effect.possible(state, scope)

    def affordable(self, state: CardState, scope: Scope) -> bool:
        return self.effect.affordable(state, scope)

    def willed(self) -> Effects:
        return (Counted(Group(self.effect.willed())),)

    def run(self, state: CardState) -> None:
        state.tally = 0
        state.push(Tally(can_offer((self.effect,), state, state.scope), affairs_of(state).foiled))
        self.effect.run(state)


DONE: Final = "done"


@final
class Tally(Step[CardState]):
    def __init__(self, possible: bool, foiled: int) -> None:
        self.possible = possible
        self.foiled = foiled

    def run(self, state: CardState) -> None:
        cancelled = not state.tally and affairs_of(state).foiled > self.foiled
        done = self.possible and state.tally != DECLINED and not cancelled
        state.scope = state.scope.bind(DONE, int(done)).bind(LAST_STEP, max(0, state.tally))


@final
class Did(Condition[CardState]):
    pattern: ClassVar[str] = "(you | They) (do [so] | did) | (you | They) {failed}"
    meaning: ClassVar[str] = "The step before was done in full, or else it was not."
    example: ClassVar[str] = "You may <price>. If you do, <boon>."
    needs: ClassVar[tuple[str, ...]] = (LAST_STEP,)

    def __init__(self, failed: bool = False) -> None:
        self.failed = failed

    def holds(self, state: CardState, scope: Scope) -> bool:
        return (scope.get(DONE) == 1) != self.failed


@final
class ThatMany(Amount[CardState]):
    pattern: ClassVar[str] = "one affected"
    meaning: ClassVar[str] = "How many cards or pieces the step before moved."
    example: ClassVar[str] = "Up to 2 times, <price>. Once for each one affected, <boon>."
    needs: ClassVar[tuple[str, ...]] = (LAST_STEP,)

    def count(self, state: CardState, scope: Scope) -> int:
        return max(0, scope.get(LAST_STEP))


@final
class Nothing(Effect[CardState]):
    pattern: ClassVar[str] = "do nothing"
    meaning: ClassVar[str] = "For one side of a choice or a roll."
    example: ClassVar[str] = "Choose one: <boon>; or do nothing."

    def run(self, state: CardState) -> None:
        pass


PHRASES: Final[tuple[type[Phrase], ...]] = (If, Unless, Proviso, May, ChooseOne)
LATER: Final[tuple[type[Phrase], ...]] = (Bargain, Repeat, UpTo, Until, Did, ThatMany, Nothing)
