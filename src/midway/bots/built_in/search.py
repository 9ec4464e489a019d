"""A race between a seat's best-looking moves, all tried in the same worlds.

Moves drop out as they fall clearly behind, and as the budget runs down, so most playouts go to the
few that are hard to tell apart.
"""

from __future__ import annotations

import math
from typing import Any, Final, final

from midway.bots.built_in.greedy import imagine
from midway.bots.built_in.playout import World, line_from
from midway.engine.budget import UNLIMITED, Meter
from midway.engine.generator import Generator
from midway.engine.state import State
from midway.games.common.ai.evaluation import Evaluation
from midway.support.breath import now
from midway.support.native import mypyc_attr

MOST_MOVES: Final = 12
PLAYOUT_STEPS: Final = 50_000  # on average
LAP: Final = 12  # worlds between looks at the race
NEGLIGIBLE: Final = 0.001  # of a win
# In standard errors:
EVIDENCE: Final = 1.0  # the gain that puts a move above the advised one
DOUBT: Final = 2.0  # the loss at which a move drops out,
ADVISED_DOUBT: Final = 3.5  # and at which the advised one does


@final
@mypyc_attr(serializable=True)
class Budget:
    """For one decision. With no `playouts` it is the game's usual number."""

    def __init__(self, playouts: int = 0, seconds: float = math.inf) -> None:
        self.playouts = playouts
        self.seconds = seconds


@final
class Trial:
    """A move, and the chance of winning that it led to in each world so far."""

    def __init__(self, action: int, line: list[int]) -> None:
        self.action = action
        self.line = line
        self.win_probabilities: list[float] = []

    def win_probability(self) -> float:
        return sum(each for each in self.win_probabilities) / len(self.win_probabilities)

    def gain_over(self, other: Trial) -> tuple[float, float]:
        """The mean difference in the worlds that both have met, and its standard error."""
        count = min(len(self.win_probabilities), len(other.win_probabilities))
        total = squares = 0.0
        for at in range(count):
            gain = self.win_probabilities[at] - other.win_probabilities[at]
            total += gain
            squares += gain * gain
        if count < 2 and other is not self:
            return total, 1.0
        variance = max(0.0, squares - total * total / count) / max(1, count - 1)
        return total / count, math.sqrt(variance / count)


def search(
    state: State, evaluation: Evaluation[Any], budget: Budget, luck: Generator, finalists: int = 1
) -> list[Trial]:
    """The asked seat's moves, best first. At least `finalists` of them run to the end.

    Only that seat's knowledge is used.
    """
    began = now()
    known = imagine(state, luck, budget.seconds / 2)
    playouts = budget.playouts or evaluation.playouts()
    ratings = evaluation.advise(known)
    ranked = sorted([(-ratings[at], action) for at, action in enumerate(known.legal)])
    room = max(2, finalists, min(MOST_MOVES, playouts // LAP))
    field = [Trial(action, line_from(known, evaluation, action)) for _, action in ranked[:room]]
    advised = field[0]
    racing = field
    played = 0
    steps = min(UNLIMITED, max(playouts, room) * PLAYOUT_STEPS)
    known.meter = Meter(steps, state.meter, max(1e-6, began + budget.seconds - now()))
    while True:
        run(known, evaluation, racing, luck)
        if known.thought_out():
            if played:  # in this last world, some were cut short
                for trial in racing:
                    trial.win_probabilities.pop()
            break
        played += len(racing)
        spent = max(played / playouts, (now() - began) / budget.seconds)
        if spent >= 1:
            break
        if len(racing[0].win_probabilities) % LAP == 0:
            places = max(2, finalists, round(len(field) ** (1 - 1.5 * spent)))
            racing = survivors(standings(racing, advised), advised, places, finalists)
            if len(racing) == 1:
                break
    return standings(racing, advised)


def run(state: State, evaluation: Evaluation[Any], trials: list[Trial], luck: Generator) -> None:
    """Try each of these in one more world."""
    world = World(state, evaluation, state.asked, luck)
    for trial in trials:
        trial.win_probabilities.append(world.play(trial.line))


def standings(trials: list[Trial], advised: Trial) -> list[Trial]:
    """Best first. A move is put above the advised one only on some evidence."""
    yardstick = advised if advised in trials else trials[0]
    marks: list[tuple[float, int]] = []
    for at, trial in enumerate(trials):
        gain, error = trial.gain_over(yardstick)
        marks.append(((EVIDENCE * error if yardstick is advised else 0.0) - gain, at))
    return [trials[at] for _, at in sorted(marks)]


def survivors(ranked: list[Trial], advised: Trial, places: int, finalists: int) -> list[Trial]:
    """Those that may yet prove best. The advised move gets more benefit of the doubt."""
    kept = ranked[:finalists]
    for place in range(finalists, len(ranked)):
        trial = ranked[place]
        gain, error = trial.gain_over(ranked[0])
        if trial is advised:
            if gain + ADVISED_DOUBT * error > 0:
                kept.append(trial)
        elif place < places and gain + DOUBT * error > NEGLIGIBLE:
            kept.append(trial)
    return kept
