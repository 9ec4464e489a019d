"""What holds for every game at every player count."""

import copy
import json
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

import midway
from midway.engine.events import seat_names
from midway.match.match import record_of, resume
from midway.match.record import record_from_json
from tests.conformance.facts import cards_are_conserved
from tests.conformance.kit import FOURTH, TABLES, every_game, every_table
from tests.kit import play_out, positions


def everything(state):
    views = [state.view(seat) for seat in (None, *range(state.players))]
    return views, state.seat, state.legal_actions(), state.result, state.generator.dump()


@every_table
def test_games_end_with_a_result_and_keep_every_card(name, players):
    game = midway.load(name, players)
    for seed in range(8):
        state = game.start(seed)
        for _ in positions(state, seed):
            legal = state.legal_actions()
            assert legal == sorted(set(legal))
            assert 0 <= legal[0] <= legal[-1] < game.num_actions
            assert state.seat in range(players)
            assert cards_are_conserved(state)
        assert (state.seat, state.legal_actions(), len(state.result.scores)) == (None, [], players)
        assert {state.result.scores[seat] for seat in state.result.winners} == {
            max(state.result.scores)
        }
        assert cards_are_conserved(state)


@every_table
def test_views_and_events_are_json_and_belong_to_the_caller(name, players):
    match = midway.Match(midway.load(name, players), 1)

    def ruin(value):
        for part in value.values() if isinstance(value, dict) else value:
            if isinstance(part, dict | list):
                ruin(part)
        value.clear()

    def all_of_it():
        return [match.state.view(0), match.events(0), match.state.legal_actions()]

    for number, _ in enumerate(positions(match.state)):
        if number % 10 == 0:
            text = json.dumps(all_of_it())
            assert json.loads(text) == all_of_it()
            ruin(all_of_it())
            assert json.dumps(all_of_it()) == text


@every_table
@pytest.mark.parametrize(
    "clone", [lambda s: s.copy(), copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_is_independent_and_continues_identically(name, players, clone):
    for number, state in enumerate(positions(midway.load(name, players).start(2))):
        if number % 40 == 7:
            before = everything(state)
            twin = clone(state)
            assert everything(twin) == before
            ending = everything(play_out(twin, seed=5))
            assert everything(state) == before
            assert everything(play_out(state.copy(), seed=5)) == ending


@every_table
def test_a_game_copied_at_every_step_is_the_same_game(name, players):
    state = midway.load(name, players).start(3)
    relay = state.copy()
    bot = midway.bot("random", 3)
    while state.result is None:
        action = bot.choose(state)
        state.apply(action)
        relay = relay.copy()
        relay.apply(action)
        assert relay.view(0) == state.view(0)


@every_table
def test_saving_and_reopening_at_every_decision_continues_identically(name, players):
    straight = midway.Match(midway.load(name, players), 4)
    relay = straight.state
    bot = midway.bot("random", 4)
    while straight.state.result is None:
        relay = resume(record_from_json(json.loads(json.dumps(record_of(relay).as_json()))))
        action = bot.choose(straight.state)
        straight.apply(action)
        relay.apply(action)
        assert everything(relay) == everything(straight.state)
    assert record_of(relay) == record_of(straight.state)


@every_table
@pytest.mark.parametrize("chance", ["auto", "manual"])
def test_notation_round_trips_and_everything_has_words(name, players, chance):
    state = midway.load(name, players).start(5, chance)
    generator = np.random.default_rng(5)
    names = seat_names(players)
    while state.result is None:
        legal = state.legal_actions()
        assert len({state.notation(action).casefold() for action in legal}) == len(legal)
        action = generator.choice(legal)
        assert state.parse(f"  {state.notation(action).upper()} ") == action
        assert state.prompt().text(names)
        assert state.label(int(action)).text(names)
        if state.seat == midway.CHANCE:
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            assert (list(actions), sum(odds)) == (legal, pytest.approx(1))
            assert cards_are_conserved(state)
        state.apply(action)


@every_table
def test_a_refused_action_changes_nothing(name, players):
    game = midway.load(name, players)
    match = midway.Match(game, 6)
    for number, state in enumerate(positions(match.state)):
        if number % 10 == 0:
            before = everything(state), record_of(state)
            others = [a for a in range(game.num_actions + 1) if a not in state.legal_actions()]
            for action in [*others[::17], -1, 2**80, None, "0", 0.0, True, [0]]:
                with pytest.raises(midway.IllegalAction):
                    state.apply(action)
            with pytest.raises(midway.IllegalAction, match="Legal: "):
                state.parse("no such move")
            assert (everything(state), record_of(state)) == before
    with pytest.raises(midway.IllegalAction, match="over"):
        match.apply(0)


@every_table
def test_listening_changes_nothing(name, players):
    game = midway.load(name, players)
    assert everything(play_out(midway.Match(game, 7).state)) == everything(play_out(game.start(7)))


def test_a_seed_gives_the_same_game_in_another_process():
    script = f"""
import midway
midway.games.REGISTRY.update({FOURTH})
for name, players in {TABLES}:
    match = midway.Match(midway.load(name, players), 8)
    bots = [midway.bot(("normal", "random", "easy")[seat % 3], seat) for seat in range(players)]
    while match.state.result is None:
        match.apply(bots[match.state.seat].choose(match.state))
    print(ascii(match.events(0)))
"""
    runs = [
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    ]
    assert runs[0] == runs[1]
    assert runs[0].count(b"'win'") >= len(TABLES)


@every_game
def test_every_bit_of_a_seed_counts(name):
    game = midway.load(name)
    seeds = [0, -1, *(1 << bit for bit in (0, 31, 32, 63, 64, 96, 127))]
    assert len({json.dumps(play_out(game.start(seed)).view(0)) for seed in seeds}) == len(seeds)


@every_game
def test_interleaved_games_do_not_disturb_each_other(name):
    game = midway.load(name)
    alone = everything(play_out(game.start(1)))
    state = game.start(1)
    noise = positions(game.start(2))
    for _ in positions(state):
        next(noise, None)
        midway.bot("normal", 1).choose(state)
    assert everything(state) == alone
