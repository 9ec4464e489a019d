"""Branches and choices: "if", "unless", "you may" and "choose one"."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.phrase import CardQuestion, CardState, Condition, Effect, Effects, Phrase
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.state import ActionName

YES: Final = 0
NO: Final = 1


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
    pattern: ClassVar[str] = "you may {body:offer}"
    meaning: ClassVar[str] = (
        "You do the rest of the sentence, or none of it. It is offered if its first step is "
        'possible. After one step, "to" is as good as "then".'
    )
    advice: ClassVar[dict[str, str]] = {
        "do": 'For "if you do", write one sentence: "You may ..., then ...".',
        "up": 'There is no "up to": write a plain number, perhaps after "you may".',
    }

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

    def prompt(self, state: CardState) -> Message:
        return Message(
            "You may {wording}. Will you do that, or leave it?", wording=self.branch.wording
        )

    def action_name(self, state: CardState, action: int) -> ActionName:
        return ActionName("yes", "Do it") if action == YES else ActionName("no", "Leave it")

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

    def prompt(self, state: CardState) -> Message:
        return Message("Choose one of these to do now. You cannot leave them all.")

    def action_name(self, state: CardState, action: int) -> ActionName:
        wording = self.choice.branches[action].wording
        return ActionName(str(action + 1), "{wording}", wording=wording[:1].upper() + wording[1:])

    def answer(self, state: CardState, action: int) -> None:
        state.perform(self.choice.branches[action].effects, state.scope)


PHRASES: Final[tuple[type[Phrase], ...]] = (If, Unless, Proviso, May, ChooseOne)
