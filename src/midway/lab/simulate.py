"""Playing many games, with the same outcome on any number of processes."""

from __future__ import annotations

import hashlib
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from typing import Any

from midway.bots import bot
from midway.engine.generator import derive
from midway.engine.state import Game
from midway.lab.statistics import win_rate

LARGEST_BATCH = 100

Outcome = tuple[list[int], list[int], int]  # scores, winners, decisions


@dataclass(frozen=True)
class Series:
    """Games that are each fixed by their number."""

    game: Game[Any]
    bots: Sequence[str]
    seed: int

    def bot_in(self, seat: int, number: int) -> int:
        """Which of the bots has this seat: they move round by one each game."""
        return (seat - number) % len(self.bots)

    def play(self, number: int) -> Outcome:
        state = self.game.start(derive(self.seed, number))
        players = [
            bot(self.bots[self.bot_in(seat, number)], derive(self.seed, number, seat))
            for seat in range(len(self.bots))
        ]
        decisions = 0
        while state.result is None:
            state.apply(players[state.asked].choose(state))
            decisions += 1
        return state.result.scores, state.result.winners, decisions


def simulate(
    series: Series, games: int, workers: int = 1, on_game: Callable[[], None] = lambda: None
) -> dict[str, Any]:
    for name in series.bots:
        bot(name)  # a wrong name fails here, before any process starts
    by_bot = [0.0] * len(series.bots)
    by_seat = [0.0] * len(series.bots)
    decisions = 0
    digest = hashlib.sha256()
    for number, outcome in enumerate(_outcomes(series, games, workers)):
        _, winners, length = outcome
        for seat in winners:
            by_seat[seat] += 1 / len(winners)
            by_bot[series.bot_in(seat, number)] += 1 / len(winners)
        decisions += length
        digest.update(repr(outcome).encode())
        on_game()
    return {
        "game": series.game.name,
        "games": games,
        "seed": series.seed,
        "bots": [
            {"name": name, **win_rate(wins, games)}
            for name, wins in zip(series.bots, by_bot, strict=True)
        ],
        "seats": [win_rate(wins, games) for wins in by_seat],
        "decisions_per_game": decisions / games,
        "digest": digest.hexdigest(),
    }


def _outcomes(series: Series, games: int, workers: int) -> Iterator[Outcome]:
    if workers == 1:
        yield from map(series.play, range(games))
        return
    size = max(1, min(LARGEST_BATCH, games // (16 * workers)))
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (series,))
    # Only a few batches are ever in hand, so memory does not grow with the number of games.
    pending: deque[Future[list[Outcome]]] = deque()
    try:
        for start in range(0, games, size):
            pending.append(pool.submit(_play_batch, range(start, min(games, start + size))))
            if len(pending) > 4 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


_series: Series


def _start_worker(series: Series) -> None:
    global _series
    _series = series
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, and quietly


def _play_batch(numbers: range) -> list[Outcome]:
    return [_series.play(number) for number in numbers]
