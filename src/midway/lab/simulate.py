"""Playing many games, with the same outcome however the work is shared out."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from midway.bots.guest import Forfeit, Player, Seating
from midway.engine.events import Log
from midway.engine.generator import derive, seeded
from midway.engine.state import Game, State
from midway.lab.runner import Runner
from midway.lab.statistics import win_rate

MOST_REASONS = 20  # for forfeits, told apart


class Outcome(NamedTuple):
    scores: list[int]
    winners: list[int]
    decisions: int
    forfeit: Forfeit | None = None
    moves: Sequence[str] = ()  # with the generator, if the series is recorded
    generator: str = ""


@dataclass(frozen=True)
class Series:
    """Games that are each fixed by their number."""

    game: Game[Any]
    bots: Sequence[str]
    seed: int
    seating: Seating = field(default_factory=Seating)
    recorded: bool = False

    def bot_in(self, seat: int, number: int) -> int:
        """Which of the bots has this seat: they move round by one each game."""
        return (seat - number) % len(self.bots)

    def names(self, number: int) -> list[str]:
        return [self.bots[self.bot_in(seat, number)] for seat in range(len(self.bots))]

    def seated(self, number: int) -> list[Player]:
        names = self.names(number)
        return [
            self.seating.player(name, derive(self.seed, number, seat), names[:seat].count(name))
            for seat, name in enumerate(names)
        ]

    def play(self, number: int) -> Outcome:
        log = Log(0) if self.recorded else None
        state = self.game.begin(seeded(derive(self.seed, number)), False, log)
        outcome = self.outcome(state, number)
        if log is None:
            return outcome
        return outcome._replace(moves=log.moves, generator=state.generator.dump())

    def outcome(self, state: State, number: int) -> Outcome:
        players = self.seated(number)
        decisions = 0
        try:
            while state.result is None:
                state.apply(players[state.asked].choose(state))
                decisions += 1
        except Forfeit as forfeit:
            seats = range(state.players)
            others = [seat for seat in seats if seat != state.asked]
            return Outcome([-(seat == state.asked) for seat in seats], others, decisions, forfeit)
        return Outcome(state.result.scores, state.result.winners, decisions)

    def play_all(self, numbers: range) -> list[Outcome]:
        return [self.play(number) for number in numbers]


Keep = Callable[[Series, int, Outcome], None]  # a game of a series, by its number


class Scoreboard:
    """Who has won a series' games. They must be added in order."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.games = 0
        self.decisions = 0
        self.by_bot = [0.0] * len(series.bots)
        self.by_seat = [0.0] * len(series.bots)
        self.forfeits: Counter[tuple[str, str]] = Counter()
        self.digest = hashlib.sha256()

    def add(self, outcome: Outcome) -> None:
        _, winners, decisions, forfeit = outcome[:4]
        if forfeit is not None:
            cause = (forfeit.name, forfeit.reason)
            room = cause in self.forfeits or len(self.forfeits) < MOST_REASONS
            self.forfeits[cause if room else (forfeit.name, "failed in other ways.")] += 1
        for seat in winners:
            self.by_seat[seat] += 1 / len(winners)
            self.by_bot[self.series.bot_in(seat, self.games)] += 1 / len(winners)
        self.games += 1
        self.decisions += decisions
        self.digest.update(repr(outcome[:3]).encode())

    def report(self) -> dict[str, Any]:
        if not self.games:
            raise KeyboardInterrupt  # stopped with nothing to keep
        return {
            "game": self.series.game.name,
            "games": self.games,
            "seed": self.series.seed,
            "bots": [
                {"name": name, **win_rate(wins, self.games)}
                for name, wins in zip(self.series.bots, self.by_bot, strict=True)
            ],
            "seats": [win_rate(wins, self.games) for wins in self.by_seat],
            "decisions_per_game": self.decisions / self.games,
            "forfeits": forfeits_in([self]),
            "digest": self.digest.hexdigest(),
        }


def forfeits_in(boards: Sequence[Scoreboard]) -> list[dict[str, Any]]:
    counts = sum((board.forfeits for board in boards), Counter[tuple[str, str]]())
    return [{"bot": name, "reason": why, "games": n} for (name, why), n in counts.most_common()]


def simulate(
    series: Series, games: int, runner: Runner | None = None, keep: Keep | None = None
) -> dict[str, Any]:
    board = Scoreboard(series)
    for outcomes in (runner or Runner()).map(series.play_all, games):
        for outcome in outcomes:
            if keep is not None:
                keep(series, board.games, outcome)
            board.add(outcome)
    return board.report()
