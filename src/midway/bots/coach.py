"""Hints, and reviews of finished games. Each seat is coached from its own knowledge alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from midway.bots import HUMAN, NAMES, kind_of
from midway.bots.built_in.expert import decide_by
from midway.bots.built_in.greedy import check_asked, imagine
from midway.bots.built_in.learned import LEAD
from midway.bots.built_in.master import learned_for
from midway.bots.built_in.playout import World, line_from
from midway.bots.built_in.search import Budget, Trial, run, search
from midway.bots.luck import Luck
from midway.bots.reasons import reasons_for
from midway.engine.budget import Meter
from midway.engine.events import Message
from midway.engine.generator import Generator, seeded
from midway.engine.playback import played_back
from midway.engine.state import CHANCE, Game, State
from midway.support.errors import SetupError

HINTS = 3
HINT_BUDGET = Budget(seconds=0.5)
WORLDS_A_HINT = 160  # behind each of its chances,
MEASURING = 0.5  # and the share of its time that those may take
ASSUMING = "if everyone plays on as well as the master bot"

REVIEW_STEPS = 1_000_000_000
UNHURRIED = 0.4  # of the pace at which a review is refused. Past that, it looks less far
MISTAKES = 3
WORLDS_A_TURN = 32  # behind each point of a seat's curve
WORLDS_A_GLANCE = 24
WORLDS_A_VERDICT, HURRIED_WORLDS = 400, 80
RETRIAL, CHEAP_STEPS = 6, 500_000  # times the worlds, for a doubtful verdict that took no more
SUSPECTS = 4  # decisions of each seat that get a verdict
GLANCE_BUDGET, HURRIED_BUDGET = Budget(96), Budget(16)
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
    reasons: Sequence[Message] = ()

    def reason(self, names: Sequence[str]) -> str:
        return " ".join(each.text(names) for each in self.reasons)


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
    """Of one seat: its chance of winning at the start, in each turn, and at the end.

    `luck` is what its own dice and draws added to that chance, and `cost` what its choices lost.
    """

    win_probabilities: list[float] = field(default_factory=list)
    luck: float = 0.0
    cost: float = 0.0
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
    luck = seeded(seed)
    best = search(state, learned_for(state, luck, LEAD), budget, luck, HINTS)[:HINTS]
    # In the race's own worlds, the moves that came first would look better than they are.
    known = imagine(state, luck, MEASURING * budget.seconds)
    worlds = min(WORLDS_A_HINT, budget.playouts or WORLDS_A_HINT)
    trials = _measured(known, [Trial(trial.action, trial.line) for trial in best], worlds, luck)
    return sorted(_moves(state, trials, luck), key=lambda move: -move.win_probability)


def review(
    game: Game[Any], moves: Sequence[str], on_move: Callable[[], None] = lambda: None
) -> list[Review]:
    """For each seat, from a saved game's moves. The same game always gets the same review."""
    luck = seeded(0)
    reviews = [Review() for _ in range(game.players)]
    suspects: list[list[Suspect]] = [[] for _ in reviews]
    state = game.start(0, "manual")
    state.meter = meter = Meter(REVIEW_STEPS)
    fortune, hurried = Luck(state, luck), False
    for number, action in enumerate(played_back(state, list(moves)), 1):
        # The verdicts come on top, so a game must keep to half of the budget as it goes.
        pace = meter.used / REVIEW_STEPS / (0.05 + number / len(moves) / 2)
        if pace > 1:
            raise SetupError(TOO_MUCH)
        hurried = pace > UNHURRIED
        fortune.see(state)
        if state.asked != CHANCE:
            for seat, each in enumerate(reviews):
                while len(each.win_probabilities) <= state.turns:
                    each.win_probabilities.append(chance_of(state, seat, luck, hurried))
            budget = HURRIED_BUDGET if hurried else GLANCE_BUDGET
            suspects[state.asked] += _suspects(state, number, action, budget, luck)
        on_move()
    fortune.see(state)
    worlds = HURRIED_WORLDS if hurried else WORLDS_A_VERDICT
    for seat, each in enumerate(reviews):
        each.win_probabilities.append(chance_of(state, seat, luck))
        each.luck = fortune.by_seat[seat]
        ranked = sorted(suspects[seat], key=lambda suspect: -suspect.cost)
        verdicts = [_verdict(suspect, worlds, luck) for suspect in ranked[:SUSPECTS]]
        proved = [one for one in verdicts if one.cost >= max(LEAST_COST, LEAST_ERRORS * one.error)]
        each.mistakes = sorted(proved, key=lambda mistake: -mistake.cost)[:MISTAKES]
        # A cost that comes out below zero stays in the sum, so that noise cancels.
        costs = sum(one.cost for one in verdicts) + sum(one.cost for one in ranked[SUSPECTS:])
        each.cost = max(costs, sum(mistake.cost for mistake in each.mistakes))
    if meter.spent():
        raise SetupError(TOO_MUCH)
    return reviews


def chance_of(state: State, seat: int, luck: Generator, hurried: bool = False) -> float:
    """Of winning, by what that seat knows. In a hurry, the position is judged as it stands."""
    evaluation = learned_for(state, luck)
    worlds = (World(state, evaluation, seat, luck) for _ in range(WORLDS_A_TURN))
    chance = fmean(
        evaluation.win_probability(world.start, seat) if hurried else world.play([])
        for world in worlds
    )
    return chance if state.result else tempered(chance, state.players, evaluation.sureness())


def tempered(chance: float, players: int, sureness: float) -> float:
    """Drawn towards a fair share of the wins. What is certain stays so."""
    ahead = math.pow(chance * (players - 1), sureness)
    behind = math.pow(max(0.0, 1 - chance), sureness) * (players - 1)
    return ahead / (ahead + behind) if players > 1 else chance


def rivals_of(seat: int, seats: Sequence[str], players: int) -> list[str]:
    """Who sits where, when one player goes back to a mistake: `master` stands in for people."""
    kinds = [kind_of(each) for each in seats] if len(seats) == players else [HUMAN] * players
    bots = [kind if kind in NAMES else "master" for kind in kinds]
    return [HUMAN if at == seat else bot for at, bot in enumerate(bots)]


def _suspects(
    state: State, number: int, played: int, budget: Budget, luck: Generator
) -> list[Suspect]:
    if len(state.legal) == 1:
        return []
    better = decide_by(learned_for(state, luck, LEAD), state, budget, luck)
    if better == played:
        return []
    ours, theirs = _duel(state, played, better, WORLDS_A_GLANCE, luck)
    return [Suspect(theirs.gain_over(ours)[0], number, state.copy(), played, better)]


def _verdict(suspect: Suspect, worlds: int, luck: Generator) -> Mistake:
    """Judged in fresh worlds, since the ones that made it a suspect may have been unlucky."""
    state = suspect.state
    meter = state.meter = Meter(REVIEW_STEPS, state.meter)
    ours, theirs = trials = _duel(state, suspect.played, suspect.better, worlds, luck)
    cost, error = theirs.gain_over(ours)
    if error < cost < LEAST_ERRORS * error and meter.used < CHEAP_STEPS:
        ours, theirs = trials = _duel(state, suspect.played, suspect.better, RETRIAL * worlds, luck)
        error = theirs.gain_over(ours)[1]
    played, better = _moves(state, trials, luck)
    return Mistake(suspect.number, state.turns, state.prompt(), played, better, error)


def _duel(state: State, first: int, second: int, worlds: int, luck: Generator) -> list[Trial]:
    known, evaluation = imagine(state, luck), learned_for(state, luck, LEAD)
    trials = [Trial(action, line_from(known, evaluation, action)) for action in (first, second)]
    known.meter = state.meter
    return _measured(known, trials, worlds, luck)


def _measured(known: State, trials: list[Trial], worlds: int, luck: Generator) -> list[Trial]:
    evaluation = learned_for(known, luck)
    for world in range(worlds):
        run(known, evaluation, trials, luck)
        if known.thought_out():
            for trial in trials if world else ():  # in this last world, some were cut short
                trial.win_probabilities.pop()
            break
    return trials


def _moves(state: State, trials: list[Trial], luck: Generator) -> list[Move]:
    known, evaluation = imagine(state, luck), learned_for(state, luck)
    reasons = reasons_for(known, evaluation, [each.line for each in trials], luck)
    sureness = evaluation.sureness()
    chances = [tempered(each.win_probability(), state.players, sureness) for each in trials]
    return [
        Move(state.notation(each.action), state.label(each.action), chance, why)
        for each, chance, why in zip(trials, chances, reasons, strict=True)
    ]
