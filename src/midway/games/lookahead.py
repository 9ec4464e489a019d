"""Rating each action by trying it and judging the position that follows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVar

from midway.engine.state import CHANCE, State

S = TypeVar("S", bound=State)

WIN: Final = 1000.0
LONGEST_WALK: Final = 60


def rate_actions(
    state: S, evaluate: Callable[[S, int], float], settled: Callable[[S], bool], depth: int
) -> list[float]:
    """For each legal action, the value to the asked seat of the best way to finish it.

    The seat's next `depth - 1` choices are searched. Later ones, and other seats', take their
    first option. The look stops at a `settled` position or a draw or die, so it has no luck.
    """
    start = state.copy()
    start.manual = True
    return _ratings(start, state.asked, evaluate, settled, depth)


def _ratings(
    state: S,
    seat: int,
    evaluate: Callable[[S, int], float],
    settled: Callable[[S], bool],
    depth: int,
) -> list[float]:
    ratings = []
    for action in state.legal:
        after = state.copy()
        after.apply(action)
        ratings.append(_value(after, seat, evaluate, settled, depth - 1))
    return ratings


def _value(
    state: S,
    seat: int,
    evaluate: Callable[[S, int], float],
    settled: Callable[[S], bool],
    depth: int,
) -> float:
    for _ in range(LONGEST_WALK):
        if state.result is not None:
            winners = state.result.winners
            return WIN / len(winners) if seat in winners else -WIN
        if state.asked == CHANCE or settled(state):
            break
        if depth and state.asked == seat:
            return max(_ratings(state, seat, evaluate, settled, depth))
        state.apply(state.legal[0])
    return evaluate(state, seat)
