import copy
import pickle
import random

import pyspiel
import pytest
from open_spiel.python import observation

import midway.envs.openspiel
from examples import ismcts
from tests.conformance.facts import exposes
from tests.conformance.test_secrets import twin_moves
from tests.kit import every_game, every_table


def load(name, players=2):
    return pyspiel.load_game(f"midway_{name.replace('-', '_')}(players={players})")


def steps(game, seed):
    state, dice = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(dice.choice(state.legal_actions()))


@every_table
def test_openspiels_own_check(name, players):
    game = load(name, players)
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    pyspiel.random_sim_test(game, num_sims=1, serialize=players == 2, verbose=False)


@every_game
def test_a_resampled_state_keeps_its_seats_past_and_nothing_of_the_others(name):
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    past = ""
    for state in steps(load(name, 3), 1):
        assert state.recall.text(0).startswith(past)
        past = state.recall.text(0)
        if state.current_player() == 0:
            world = state.resample_from_infostate(0, sampler)
            assert world.information_state_string(0) == state.information_state_string(0)
            assert world.observation_tensor(0) == state.observation_tensor(0)
            assert (world.legal_actions(), world.history()) == (state.legal_actions(), [])
            assert world.recall.text(1) == state.recall.text(None)
    assert past.count("\n") > 20


@every_game
def test_twin_games_have_one_information_state_until_a_secret_is_shown(name):
    game, compared = load(name), 0
    for seed in range(60):
        dice, twins, differ = random.Random(seed), [game.new_initial_state() for _ in "ab"], False
        while not twins[0].is_terminal() and (
            moves := twin_moves(*(t.state for t in twins), 0, dice)
        ):
            before = twins[0].state.view(None)
            for twin, move in zip(twins, moves, strict=True):
                twin.apply_action(move)
            if any(exposes(t.state, event, 0, before) for t in twins for event in t.recall.fresh):
                break
            differ |= moves[0] != moves[1]
            first, second = (
                (t.information_state_string(0), t.observation_string(0)) for t in twins
            )
            assert first == second
            compared += differ
        if compared > 150:
            break
    assert compared > 10


@every_game
def test_the_example_plays_is_mcts_to_the_end(name, capsys, monkeypatch):
    monkeypatch.setattr(ismcts, "SECONDS", 0.001)
    ismcts.main(name)
    assert "Game over" in capsys.readouterr().out


def test_is_mcts_finds_a_sure_win_in_a_wrapped_state(tmp_path):
    rows = "deck,name,value,text\nanimal,Win,30,\n"
    rows += "special,Fork,,Choose one: end your turn; or peek at the top card."
    (tmp_path / "cards.csv").write_text(rows)
    state = midway.load(
        "danger-noodle", pack=tmp_path / "cards.csv", options={"first_player": 0}
    ).start(chance="manual")
    for move in ("draw", "deal Fork"):
        state.apply(state.parse(move))
    spiel = midway.envs.openspiel.wrap(state)
    evaluator = ismcts.mcts.RandomRolloutEvaluator()
    bot = ismcts.ismcts.ISMCTSBot(spiel.get_game(), evaluator, 2.0, 300)
    assert state.notation(bot.step(spiel)) == "choose 2"


def test_the_default_observation_has_named_fields():
    game = load("danger-noodle")
    seen = observation.make_observation(game)
    seen.set_from(game.new_initial_state(), 1)
    assert (seen.dict["seat"].tolist(), seen.dict["deck"].sum()) == ([0, 1], 100)


def test_a_player_count_that_the_game_lacks_is_refused():
    with pytest.raises(midway.MidwayError, match="2 to 4 players"):
        load("parkscape", 5)


COPIES = {
    "clone": lambda state: state.clone(),
    "deepcopy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "serialize": lambda state: pyspiel.deserialize_game_and_state(
        pyspiel.serialize_game_and_state(state.get_game(), state)
    )[1],
}


@pytest.mark.parametrize("how", COPIES)
def test_a_copy_of_a_wrapped_state_keeps_its_cards_and_options(tmp_path, how):
    (sheet := tmp_path / "cards.csv").write_text("deck,name,value,copies\nanimal,Two,2,30\n")
    state = midway.load("danger-noodle", 3, sheet, {"goal": 8, "first_player": 0}).start(1)
    sheet.unlink()
    state.apply(0)
    wrapped = midway.envs.openspiel.wrap(state)
    twin = COPIES[how](wrapped)
    assert twin.observation_tensor(0) == wrapped.observation_tensor(0)
    for each in (twin, twin.get_game().new_initial_state()):
        while not each.is_terminal():
            each.apply_action(each.legal_actions()[0])
        assert (each.state.result.reason, each.returns()[0]) == ("exactly 8", 1)
    assert twin.get_game().num_distinct_actions() == state.game.num_actions


def test_the_games_take_options_and_sheets():
    game = pyspiel.load_game("midway_danger_noodle(banking=True,goal=12,add=expansion)")
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert each.game.options == {"first_player": None, "banking": True, "goal": 12}
        assert each.game.sheet == midway.load("danger-noodle", add=["expansion"]).sheet
    assert str(load("parkscape", 3)) == "midway_parkscape(players=3)"
    with pytest.raises(midway.MidwayError, match="goal"):
        pyspiel.load_game("midway_danger_noodle", {"goal": 1})


def test_asking_for_an_information_state_tensor_is_an_error():
    game = load("parkscape")
    state = game.new_initial_state()
    for ask in (game.information_state_tensor_size, lambda: state.information_state_tensor(0)):
        with pytest.raises(midway.MidwayError, match="no information state tensor"):
            ask()
