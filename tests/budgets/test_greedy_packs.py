"""Whatever a pack asks for, every move and every decision keeps to its budget, by count.

GREEDY_SEEDS=200 runs it for longer.
"""

import os
import random
from functools import cache
from itertools import islice

import pytest

import midway
from benchmarks.greedy import PACKS, muddled
from midway.bots import coach
from midway.bots.built_in.greedy import LOOKING_STEPS
from midway.bots.built_in.search import PLAYOUT_STEPS
from midway.engine.budget import CALLED_OFF, MOVE_STEPS, UNLIMITED, Meter
from midway.engine.events import MOVE_EVENTS
from midway.match.match import record_of
from midway.match.record import record_from_json
from midway.server.hosting.bot_driver import FALLBACK_STEPS, fallback_move
from tests.kit import built_in, every_game, game_of, positions
from tests.mechanics import rows_of
from tests.writer import Writer

SEEDS = range(int(os.environ.get("GREEDY_SEEDS", 4)))
SLACK = 10_000  # a budget is looked at only now and then, and one loop is paid for at once
BUDGETS = {"normal": LOOKING_STEPS, "expert@4": LOOKING_STEPS + 4 * PLAYOUT_STEPS}
BUDGETS["master@4"] = BUDGETS["expert@4"]

ABUSES = {
    "counters": "Keep this card. Put 99 counters on this card. At the start of each turn, once for "
    "each counter on this card, once for each counter on this card, put a counter on this card.",
    "copies": "99 times, 99 times, copy the last card played.",
    "piles": "99 times, turns go the other way for the rest of the game. "
    "For the rest of the game, when a player {plays} a card, take an extra turn.",
    "extra turns": "Keep this card. At the end of each turn, 99 times, take an extra turn.",
    "skipped turns": "Keep this card. At the end of each turn, each player skips "
    "their next 99 turns.",
    "draws": "Reveal the top 99 cards of the deck. 99 times, take the rest.",
    "uses": "Keep this card. Once per turn, any number of times, roll 99 dice.",
    "answers": "Keep this card. When a player {plays} a card, reveal the top card of the deck, "
    "then take that card.",
}  # fmt: skip


class GreedyWriter(Writer):
    def write(self, sort, held, depth=0):
        if sort in ("number", "many"):
            return str(self.dice.choice([2, 99, 99]))
        if sort == "players" and self.dice.random() < 0.6:
            return "each player"
        if sort == "rides" and self.dice.random() < 0.6:
            return "each ride"
        return super().write(sort, held, depth)

    def pack(self):
        """Few sentences, said as often as a card has room for, on thousands of cards."""
        text, rows = cache(lambda deck, _: self.text_for(deck)), built_in(self.name)
        for number, row in enumerate(rows):
            if row["deck"] != "insurance" and (said := text(row["deck"], number % 3)):
                row["text"] = f"{said} " * (498 // (len(said) + 1))
            row["copies"] = self.dice.choice([1, 5, 4900 // len(rows)])
        return rows


def used_by(think, state):
    metered = state.copy()
    metered.meter = Meter(UNLIMITED)
    assert think(metered) in state.legal
    return metered.meter.used


def play_within_budget(game, seed, moves=120):
    state, dice = midway.Match(game, seed).state, random.Random(seed)
    for number in range(moves):
        if state.result:
            break
        if number % 15 == 14:
            for name, budget in BUDGETS.items():
                assert used_by(midway.bot(name, 1).choose, state) <= budget + 3 * SLACK, name
            assert used_by(fallback_move, state) <= FALLBACK_STEPS + SLACK
        steps, events = state.steps, len(state.log.changes)
        state.apply(dice.choice(state.legal))
        assert state.steps - steps <= MOVE_STEPS + SLACK
        assert len(state.log.changes) - events <= MOVE_EVENTS + 1 + state.players
    replayed = record_of(state).replay()
    assert (replayed.view(0), replayed.result) == (state.view(0), state.result)
    return state


@pytest.mark.parametrize("seed", SEEDS)
@every_game
def test_a_pack_of_greedy_sentences(name, seed):
    rows, players = GreedyWriter(name, seed).pack(), 8 if name == "danger-noodle" else 4
    options = {"incident_limit": 999} if name == "danger-park" else {}
    play_within_budget(game_of(name, rows, players, **options), seed)


@every_game
def test_the_packs_that_are_thrown_at_the_server(name):
    play_within_budget(game_of(name, PACKS[name], 4), 1, moves=45)


@pytest.mark.parametrize("abuse", ABUSES)
@every_game
def test_a_pack_that_abuses_a_mechanic_keeps_to_the_budget_and_ends(name, abuse):
    game = game_of(name, rows_of(name, [ABUSES[abuse], "Roll 2 dice."], copies=20), 3)
    state = play_within_budget(game, 1, moves=30)
    assert sum(1 for _ in islice(positions(state), 5000)) < 5000


def test_a_move_that_overruns_calls_the_game_off_and_the_record_says_so(tmp_path):
    match = midway.Match(game_of("danger-park", PACKS["danger-park"], 4), 1)
    while match.state.result is None:
        match.apply(match.state.legal[0])
    assert (match.state.result.winners, match.state.log.moves[-1]) == ([0, 1, 2, 3], CALLED_OFF)
    assert "called off" in match.events(None)[-1]["text"]
    match.save(tmp_path / "game.json")
    assert midway.Match.open(tmp_path / "game.json").events(0) == match.events(0)


def test_a_recorded_move_stands_whatever_it_cost_and_the_next_is_limited():
    state = record_from_json(muddled(2, 9)).replay()
    assert (state.result, state.draws) == (None, 2)
    assert state.steps > 2 * MOVE_STEPS
    state.apply(state.parse("draw"))
    state.apply(state.parse("deal Muddle"))
    assert "called off" in state.result.reason


def test_a_review_that_would_take_too_much_is_refused_early(monkeypatch):
    monkeypatch.setattr(coach, "REVIEW_STEPS", 100_000)
    match, reached = midway.Match(midway.load("parkscape"), 1), []
    decisions = sum(1 for _ in positions(match.state))
    with pytest.raises(midway.MidwayError, match="for a review"):
        coach.review(match.state.game, match.state.log.moves, lambda: reached.append(1))
    assert len(reached) < decisions


def test_a_review_that_falls_behind_hurries_rather_than_give_up(monkeypatch):
    match, meters = midway.Match(midway.load("danger-noodle", 4), 3), []
    list(positions(match.state))
    monkeypatch.setattr(coach, "SUSPECTS", 0)
    monkeypatch.setattr(coach, "Meter", lambda steps: meters.append(Meter(steps)) or meters[-1])
    whole = coach.review(match.state.game, match.state.log.moves)
    monkeypatch.setattr(coach, "REVIEW_STEPS", 3 * meters[0].used // 2)
    hurried = coach.review(match.state.game, match.state.log.moves)
    assert hurried[0].win_probabilities == pytest.approx(whole[0].win_probabilities, abs=0.2)
    monkeypatch.setattr(coach, "UNHURRIED", 1)
    with pytest.raises(midway.MidwayError, match="for a review"):
        coach.review(match.state.game, match.state.log.moves)


@every_game
def test_the_built_in_cards_use_a_small_part_of_each_budget(name):
    game = midway.load(name, 4)
    for seed in range(3):
        for number, state in enumerate(positions(game.start(seed), seed)):
            assert state.steps - state.move_began < MOVE_STEPS / 20
            if number % 5 == 0:
                assert used_by(midway.bot("normal", 1).choose, state) < LOOKING_STEPS / 10
