"""Playing recorded moves again."""

from __future__ import annotations

from collections.abc import Iterator

from midway.engine.budget import CALLED_OFF
from midway.engine.state import State
from midway.support.breath import breathe


def played_back(state: State, moves: list[str]) -> Iterator[int]:
    """Each action, just before it is applied.

    A recorded move stands whatever it costs, and a game is called off only where its record says
    so. That keeps the budgets, and the way that steps are counted, out of the rules.
    """
    for at, move in enumerate(moves):
        breathe()
        if move != CALLED_OFF:
            action = state.parse(move)
            yield action
            state.limited = at + 1 < len(moves) and moves[at + 1] == CALLED_OFF
            state.apply(action)
            state.limited = True
        elif state.result is None:
            state.call_off()


def play_back(state: State, moves: list[str]) -> None:
    for _ in played_back(state, moves):
        pass
