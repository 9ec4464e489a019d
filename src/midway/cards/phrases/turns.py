"""What a card can do to the order of turns, and to the end of the game."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.laws import Law
from midway.cards.runtime.lasting import (
    ALWAYS,
    EXTRA_TURN,
    NO_WIN,
    REVERSED,
    SKIPPED_STEP,
    SKIPPED_TURN,
    Case,
    Standing,
    end,
    holds_for,
    lay,
)
from midway.cards.runtime.phrase import CardState, Effect, Phrase
from midway.cards.runtime.scope import Scope


@final
class Owed(Standing[CardState]):
    """A turn more, or one fewer."""

    def favour(self) -> int:
        return 2 if self.aspect == EXTRA_TURN else -2


def promise(state: CardState, rule: Standing[Any], uses: int, wording: str, template: str) -> None:
    entry = lay(state, (rule,), (), ALWAYS)
    entry.uses = uses
    entry.wording = wording
    if state.log:
        state.log.tell("order", template, seat=state.scope.seat, card=state.source())


@final
class SkipTurn(Effect[CardState]):
    pattern: ClassVar[str] = "skip your next [{number:many}] turn"
    meaning: ClassVar[str] = "Nothing happens in it, not even what waits for its start."
    example: ClassVar[str] = "Skip your next turn."

    def __init__(self, number: int = 1) -> None:
        self.number = number

    def run(self, state: CardState) -> None:
        promise(
            state, Owed(SKIPPED_TURN), self.number, "Misses a turn.", "{seat} is to miss a turn."
        )


@final
class ExtraTurn(Effect[CardState]):
    pattern: ClassVar[str] = "take an extra turn"
    meaning: ClassVar[str] = "Straight after your own. One extra turn never follows another."
    example: ClassVar[str] = "Take an extra turn."

    def run(self, state: CardState) -> None:
        promise(
            state, Owed(EXTRA_TURN), 1, "Has an extra turn.", "{seat} is to have an extra turn."
        )


@final
class Backwards(Law[CardState]):
    pattern: ClassVar[str] = "turns go the other way"
    meaning: ClassVar[str] = "Two such rules undo each other. Left and right stay as they are."
    example: ClassVar[str] = "Turns go the other way until your next turn."

    def __init__(self) -> None:
        super().__init__(REVERSED)

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return True

    def favour(self) -> int:
        return 0


OTHER_WAY: Final = "Turns go the other way."


@final
class Reverse(Effect[CardState]):
    pattern: ClassVar[str] = "reverse the order of turns"
    meaning: ClassVar[str] = "Until it is reversed again. In a last round, each still has one turn."
    example: ClassVar[str] = "Reverse the order of turns."

    def run(self, state: CardState) -> None:
        template = "{seat} reverses the order of turns."
        earlier = [entry for entry in state.lasting if entry.wording == OTHER_WAY]
        if not earlier:
            promise(state, Backwards(), 0, OTHER_WAY, template)
            return
        end(state, earlier[0])
        if state.log:
            state.log.tell("order", template, seat=state.scope.seat)


@final
class SkipsStep(Law[CardState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "skip (your | the) {step}"
    meaning: ClassVar[str] = "That part of the turn is left out."
    example: ClassVar[str] = "Skip your <step> this turn."

    def __init__(self, step: int) -> None:
        super().__init__(SKIPPED_STEP)
        self.step = step

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and case.detail == self.step

    def favour(self) -> int:
        return -1


@final
class SkipStep(Effect[CardState]):
    pattern: ClassVar[str] = "skip your next {step}"
    meaning: ClassVar[str] = "In this turn, if it is still to come."
    example: ClassVar[str] = "Skip your next <step>."

    def __init__(self, step: int) -> None:
        self.rule = SkipsStep(step)

    def run(self, state: CardState) -> None:
        promise(state, self.rule, 1, "", "{seat} is to skip a step, as {card} says.")


@final
class Win(Effect[CardState]):
    pattern: ClassVar[str] = "win the game"
    meaning: ClassVar[str] = "At once, whatever the scores."
    example: ClassVar[str] = "If you have at least 20 <holdings>, win the game."

    def run(self, state: CardState) -> None:
        if not holds_for(state, NO_WIN, state.scope.seat):
            state.finish(state.standing(), [state.scope.seat], f"by {state.source()}")


PHRASES: Final[tuple[type[Phrase], ...]] = (SkipTurn, ExtraTurn, Backwards, Reverse, Win)
STEPS: Final[tuple[type[Phrase], ...]] = (SkipsStep, SkipStep)
