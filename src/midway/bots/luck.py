"""What each seat's dice and draws were worth, in chances of winning."""

from __future__ import annotations

from statistics import fmean

from midway.bots.built_in.master import learned_for
from midway.bots.built_in.playout import LONGEST_PLAYOUT
from midway.engine.generator import Generator
from midway.engine.state import CHANCE, State

OTHERWISE = 48  # ways in which each run of dice and draws is tried again
FINISHES = 12  # of the move that it left half made


class Luck:
    """Luck is how a game stood after chance, less how it would have stood on average.

    So it adds up to nothing in the long run, however well the game is judged. It is reckoned with
    every secret known, and falls to the seat whose turn it is. The deal is everyone's own.
    """

    def __init__(self, state: State, luck: Generator) -> None:
        self.by_seat = [0.0] * state.players
        self._luck = luck
        self._evaluation = learned_for(state, luck)
        self._before: State | None = None
        self._dealing = True

    def see(self, state: State) -> None:
        """Call this with each position of a game that has manual chance."""
        before = self._before
        if before is not None and (state.asked != CHANCE or state.turns != before.turns):
            self._before = None
            seats = range(state.players) if self._dealing else [before.active]
            ends = [self._finished(state) for _ in range(FINISHES)]
            others = [self._finished(before) for _ in range(OTHERWISE)]
            for seat in seats:
                self.by_seat[seat] += self._chance(ends, seat) - self._chance(others, seat)
        if state.asked == CHANCE and self._before is None:
            self._before = state.copy()
        self._dealing = self._dealing and not self._evaluation.settled(state)

    def _finished(self, state: State) -> State:
        after = state.copy()
        after.manual, after.generator = False, self._luck.split()
        if after.asked == CHANCE:
            after.ask_again()
        for _ in range(LONGEST_PLAYOUT):
            if after.result is not None or self._evaluation.settled(after) or after.thought_out():
                break
            after.apply(self._evaluation.playout_move(after, self._luck))
        return after

    def _chance(self, states: list[State], seat: int) -> float:
        return fmean(self._evaluation.win_probability(state, seat) for state in states)
