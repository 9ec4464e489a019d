"""Hints, and reviews of finished games. Each seat is coached from its own knowledge alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from midway.bots.built_in.greedy import check_asked, evaluation_of, imagine
from midway.bots.built_in.playout import World
from midway.bots.built_in.search import Budget, Trial, run, search
from midway.engine.budget import Meter
from midway.engine.events import Message
from midway.engine.generator import Generator, seeded
from midway.engine.playback import played_back
from midway.engine.state import CHANCE, Game, State
from midway.support.errors import SetupError

HINTS = 3
HINT_BUDGET = Budget(seconds=1.0)

REVIEW_STEPS = 1_000_000_000
MISTAKES = 3
WORLDS_A_TURN = 100  # behind each point of a seat's curve
WORLDS_A_GLANCE = 24
WORLDS_A_VERDICT = 400
SUSPECTS = 6  # decisions of each seat that get a verdict
GLANCE_BUDGET = Budget(150)
# A mistake costs at least this much of a win, and at least this many standard errors.
LEAST_COST = 0.01
LEAST_ERRORS = 3
TOO_MUCH = "This game is too long, or its cards do too much, for a review."


@dataclass(frozen=True)
class Move:
    """A move, and the estimated chance of winning after it."""

    notation: str
    label: Message
    win_probability: float


@dataclass(frozen=True)
class Mistake:
    number: int  # its place in the saved game's moves, from 1
    turn: int
    prompt: Message
    played: Move
    better: Move
    error: float  # the standard error of the cost

    @property
    def cost(self) -> float:
        return self.better.win_probability - self.played.win_probability


@dataclass
class Review:
    """Of one seat: its chance of winning at the start, in each turn, and at the end."""

    win_probabilities: list[float] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)


@dataclass(frozen=True)
class Suspect:
    """A decision at which another move looked better at a glance."""

    cost: float
    number: int
    state: State
    played: int
    better: int


def hint(state: State, seed: Any = None, budget: Budget = HINT_BUDGET) -> list[Move]:
    """The asked seat's best few moves, best first."""
    check_asked(state)
    trials = search(state, evaluation_of(state), budget, seeded(seed), HINTS)[:HINTS]
    return sorted([_move(state, trial) for trial in trials], key=lambda move: -move.win_probability)


def review(
    game: Game[Any], moves: Sequence[str], on_move: Callable[[], None] = lambda: None
) -> list[Review]:
    """For each seat, from a saved game's moves. The same game always gets the same review."""
    luck = seeded(0)
    reviews = [Review() for _ in range(game.players)]
    suspects: list[list[Suspect]] = [[] for _ in reviews]
    state = game.start(0, "manual")
    state.meter = meter = Meter(REVIEW_STEPS)
    for number, action in enumerate(played_back(state, list(moves)), 1):
        # The verdicts come on top, so a game must keep to half of the budget as it goes.
        if meter.used > REVIEW_STEPS * (0.05 + number / len(moves) / 2):
            raise SetupError(TOO_MUCH)
        if state.asked != CHANCE:
            for seat, each in enumerate(reviews):
                while len(each.win_probabilities) <= state.turns:
                    each.win_probabilities.append(_win_probability(state, seat, luck))
            suspects[state.asked] += _suspects(state, number, action, luck)
        on_move()
    for seat, each in enumerate(reviews):
        each.win_probabilities.append(_win_probability(state, seat, luck))
        worst = sorted(suspects[seat], key=lambda suspect: -suspect.cost)[:SUSPECTS]
        proved = [mistake for suspect in worst if (mistake := _verdict(suspect, luck))]
        each.mistakes = sorted(proved, key=lambda mistake: -mistake.cost)[:MISTAKES]
    if meter.spent():
        raise SetupError(TOO_MUCH)
    return reviews


def _win_probability(state: State, seat: int, luck: Generator) -> float:
    worlds = (World(state, evaluation_of(state), seat, luck) for _ in range(WORLDS_A_TURN))
    return sum(world.play([]) for world in worlds) / WORLDS_A_TURN


def _suspects(state: State, number: int, played: int, luck: Generator) -> list[Suspect]:
    if len(state.legal) == 1:
        return []
    better = search(state, evaluation_of(state), GLANCE_BUDGET, luck)[0].action
    if better == played:
        return []
    ours, theirs = _duel(state, played, better, WORLDS_A_GLANCE, luck)
    return [
        Suspect(
            theirs.win_probability() - ours.win_probability(), number, state.copy(), played, better
        )
    ]


def _verdict(suspect: Suspect, luck: Generator) -> Mistake | None:
    """Judged in fresh worlds, since the ones that made it a suspect may have been unlucky."""
    state = suspect.state
    ours, theirs = _duel(state, suspect.played, suspect.better, WORLDS_A_VERDICT, luck)
    cost, error = theirs.gain_over(ours)
    if cost < max(LEAST_COST, LEAST_ERRORS * error):
        return None
    played, better = _move(state, ours), _move(state, theirs)
    return Mistake(suspect.number, state.turns, state.prompt(), played, better, error)


def _duel(state: State, first: int, second: int, worlds: int, luck: Generator) -> list[Trial]:
    known, evaluation = imagine(state, luck), evaluation_of(state)
    trials = [Trial(known, evaluation, first), Trial(known, evaluation, second)]
    known.meter = state.meter
    for _ in range(worlds):
        run(known, evaluation, trials, luck)
    return trials


def _move(state: State, trial: Trial) -> Move:
    return Move(state.notation(trial.action), state.label(trial.action), trial.win_probability())
