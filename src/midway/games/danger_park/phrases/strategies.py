"""Changing one's secret strategy."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.runtime.lasting import recount
from midway.cards.runtime.phrase import Effect, Phrase
from midway.cards.runtime.scope import Scope
from midway.engine.sequences import without
from midway.engine.state import Step
from midway.games.danger_park.rules.setup import DealStrategy, KeepStrategy
from midway.games.danger_park.rules.state import THE_REST, ParkState

DRAWN: Final = "strategies"


@final
class DrawStrategies(Effect[ParkState]):
    pattern: ClassVar[str] = "draw {number} strategies"
    meaning: ClassVar[str] = "At most 2, for the step that follows."
    example: ClassVar[str] = "Draw 2 strategies. Reconsider your strategy."
    gives: ClassVar[tuple[str, ...]] = (DRAWN,)
    prepares: ClassVar[bool] = True

    def __init__(self, number: int) -> None:
        self.number = number

    def run(self, state: ParkState) -> None:
        state.scope = state.scope.bind(DRAWN, self.number)


@final
class ChangeStrategy(Effect[ParkState]):
    pattern: ClassVar[str] = "reconsider your strategy | put the other strategies {back}"
    meaning: ClassVar[str] = (
        "Unless it has been cashed, you keep it or one of those drawn, in secret. The rest are "
        "shuffled back."
    )
    example: ClassVar[str] = DrawStrategies.example
    needs: ClassVar[tuple[str, ...]] = (DRAWN,)

    def __init__(self, back: bool = False) -> None:
        self.back = back

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return not self.back and state.hopes(scope.seat)

    def run(self, state: ParkState) -> None:
        seat = state.scope.seat
        if self.possible(state, state.scope):
            drawn = min(state.scope.get(DRAWN), 2)
            deals: list[Step[Any]] = [DealStrategy(seat) for _ in range(drawn)]
            state.plan([*deals, ShowDealt(), KeepStrategy(seat), ReturnStrategies(seat)])
            ReturnStrategies(seat).run(state)


@final
class ShowDealt(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        tell_handling(state, "{seat} looks at new strategies.")


@final
class ReturnStrategies(Step[ParkState]):
    """All that a seat was dealt, but for the one that it keeps."""

    def __init__(self, holder: int) -> None:
        self.holder = holder

    def run(self, state: ParkState) -> None:
        kept, dealt = state.strategies[self.holder], state.dealt[self.holder]
        rest = without(dealt, kept) if kept in dealt else dealt
        state.strategy_deck.bag = sorted([*state.strategy_deck.bag, *rest])
        state.dealt[self.holder] = (kept,)
        state.changed |= THE_REST
        recount(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (DrawStrategies, ChangeStrategy)
