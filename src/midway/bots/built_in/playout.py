"""Trying a move: playing on from it by rules of thumb, in a world dealt from a seat's knowledge."""

from __future__ import annotations

from typing import Any, Final, final

from midway.engine.generator import Generator
from midway.engine.sequences import holds
from midway.engine.state import State
from midway.games.common.ai.evaluation import Evaluation

LONGEST_LINE: Final = 12
LONGEST_PLAYOUT: Final = 1000  # decisions

Streams = dict[tuple[str, int], Generator]


def line_from(state: State, evaluation: Evaluation[Any], action: int) -> list[int]:
    """`action`, and the advised way to finish the move, as far as that needs no luck."""
    line = [action]
    if state.thought_out():
        return line
    after = state.preview(action)
    while after.asked == state.asked and not evaluation.settled(after) and len(line) < LONGEST_LINE:
        if state.thought_out():
            break
        line.append(evaluation.best(after))
        after.apply(line[-1])
    return line


@final
class World:
    """One deal of all that a seat cannot know, the future included.

    Each action has a stream of luck of its own. So whichever move is tried first, a ride rolls the
    same dice and a turn ends with the same draw, and the moves differ by little but their merit.
    """

    def __init__(
        self, state: State, evaluation: Evaluation[Any], seat: int, luck: Generator
    ) -> None:
        self.evaluation = evaluation
        self.seat = seat
        self.luck = luck.split()
        self.policy_rng = luck.split()
        self.start = state.redealt(seat, luck.split())
        self.start.manual = False
        self.streams: Streams = {}

    def play(self, line: list[int]) -> float:
        """The seat's chance of winning a few turns after it has played `line`."""
        state = self._play(line, self.evaluation.horizon(self.start))
        return self.evaluation.win_probability(state, self.seat)

    def settle(self, line: list[int]) -> State:
        """The position once the move that begins with `line` is finished."""
        return self._play(line, 0)

    def _play(self, line: list[int], turns: int) -> State:
        state = self.start.copy()
        evaluation = self.evaluation
        until = state.turns + turns
        policy_rng = self.policy_rng.copy()
        streams: Streams = {}
        for action in line:
            # Others' secrets can make this world part from the one in which the line was found.
            if state.asked != self.seat or not holds(state.legal, action) or state.thought_out():
                break
            self._apply(state, action, streams)
        for _ in range(LONGEST_PLAYOUT):
            far_enough = state.turns >= until if turns > 0 else evaluation.settled(state)
            if state.result is not None or far_enough or state.thought_out():
                break
            forced = len(state.legal) == 1
            action = state.legal[0] if forced else evaluation.playout_move(state, policy_rng)
            self._apply(state, action, streams)
        return state

    def _apply(self, state: State, action: int, streams: Streams) -> None:
        key = (state.pending().verb, action)
        stream = streams.get(key)
        if stream is None:
            if key not in self.streams:
                self.streams[key] = self.luck.split()
            stream = streams[key] = self.streams[key].copy()
        state.generator = stream
        state.apply(action)
