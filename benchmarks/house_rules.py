"""What the house rules do, between `normal` bots, on seeds that played no part in settling them."""

import os
import statistics
from functools import partial

import midway
from midway.games import spec_of
from midway.games.danger_noodle.rules.turn import DRAW, DrawOrStop
from midway.lab.runner import Pool
from midway.lab.simulate import Series, simulate
from midway.lab.statistics import share_of

SEED = 3_000_000
GAMES = 4000


def banking(players: int, reckless: bool, numbers: range) -> list[tuple[float, int]]:
    """Seat 0's share of each win, and the rounds. If it is `reckless`, it never stops."""
    game, played = midway.load("danger-noodle", players, options={"banking": True}), []
    for number in numbers:
        state, bot = game.start(SEED + number), midway.bot("normal", number)
        while state.result is None:
            draws = reckless and state.seat == 0 and isinstance(state.question, DrawOrStop)
            state.apply(DRAW if draws else bot.choose(state))
        played.append((share_of(0, state.result.winners), state.turns // players + 1))
    return played


if __name__ == "__main__":
    with Pool(os.cpu_count() or 1) as pool:
        games = [each for batch in pool.map(partial(banking, 2, True), GAMES) for each in batch]
        print(f"banking: never stopping wins {statistics.mean(won for won, _ in games):.1%}")
        for count in spec_of("danger-noodle").players:
            batches = pool.map(partial(banking, count, False), GAMES // 2)
            median = statistics.median(rounds for batch in batches for _, rounds in batch)
            print(f"banking, {count} players: a median of {median:g} rounds", flush=True)
        for count in spec_of("parkscape").players:
            game = midway.load("parkscape", count, options={"equal_turns": True, "first_player": 0})
            seats = simulate(Series(game, ["normal"] * count, SEED), GAMES, pool)["seats"]
            shares = ", ".join(f"{seat['win_rate']:.1%}" for seat in seats)
            print(f"equal_turns, wins by turn order: {shares}", flush=True)
