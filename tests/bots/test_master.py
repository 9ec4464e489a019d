import json
import pickle

import pytest

import midway
from midway.bots import weights
from midway.bots.built_in.master import learned_for
from midway.engine.generator import seeded
from midway.games import REGISTRY
from midway.lab.simulate import Series, simulate
from tests.bots.test_expert import moves, points_lost
from tests.games.danger_noodle.kit import NOODLE, Noodle
from tests.kit import built_in, game_of, play_out, positions

every_game = pytest.mark.parametrize("name", list(REGISTRY))


@pytest.mark.parametrize("name", ["danger-park", "parkscape"])
def test_master_with_next_to_no_search_beats_normal(name):
    report = simulate(Series(midway.load(name), ["master@1", "normal"], 1), 40)
    assert report["bots"][0]["interval"][0] > 0.5


def test_master_is_near_perfect_on_the_solved_pack_which_it_never_trained_on():
    assert points_lost("master@200", 60) < 3


@every_game
@pytest.mark.parametrize("add", [None, ["expansion"]])
def test_master_repeats_with_its_seed_and_knows_only_what_its_seat_knows(name, add):
    twins = midway.bot("master@12", 1), pickle.loads(pickle.dumps(midway.bot("master@12", 1)))
    for step, state in enumerate(positions(midway.load(name, 3, add=add).start(1))):
        if step % 5 == 0:
            before = state.view(state.seat), state.generator.dump()
            other = state.resample(state.seat, step)
            assert twins[0].choose(state) == twins[1].choose(other) in state.legal_actions()
            assert (state.view(state.seat), state.generator.dump()) == before


@every_game
def test_master_goes_by_what_cards_do_and_not_by_their_names(name):
    renamed = [row | {"name": "A " + row["name"]} for row in built_in(name)]
    games = midway.load(name), game_of(name, renamed)
    assert len({repr(play_out(game.start(1), "master@1").result) for game in games}) == 1


def test_master_takes_a_win_and_leaves_a_rival_none():
    assert moves("master@50", Noodle([10, 10, 5], [5, 9]).draw("Yoink!")) == {"take seat 1: +5"}
    assert moves("master@200", Noodle([10], [10, 10], deck=[10, NOODLE]).draw(10)) == {"stop"}


@every_game
def test_the_seats_chances_add_up_to_one_and_end_as_the_result(name):
    state = midway.load(name, 3).start(4)
    judge = learned_for(state, seeded(0)).judge
    for position in positions(state):
        assert sum(each.chance for each in judge.judge(position)) == pytest.approx(1)
    assert [
        seat for seat, each in enumerate(judge.judge(state)) if each.chance
    ] == state.result.winners


@pytest.mark.parametrize(
    ("name", "options"), [*((name, {}) for name in REGISTRY), ("danger-noodle", {"banking": True})]
)
def test_the_shipped_weights_were_trained_on_the_built_in_cards_and_todays_facts(name, options):
    game = midway.load(name, options=options)
    features = weights.features_of(game)
    file = weights.read(weights.shipped(game, features), name)
    assert file.training.options == game.options
    unknown = {*features.inputs.facts} - {*file.weights}
    assert not [fact for fact in unknown if " = " not in fact]  # some marks of a scale never occur
    assert len(unknown) < len(features.inputs.facts) / 5
    assert weights.shipped(game, features).stat().st_size < 200_000


def test_a_file_of_weights_that_is_wrong_says_how(tmp_path):
    state, path = midway.load("parkscape").start(1), tmp_path / "mine.json"
    sound = json.loads(weights.shipped(state.game, weights.features_of(state.game)).read_text())
    for content, complaint in [
        (None, "Cannot read"),
        ("{", "not a file that `midway train` wrote"),
        (sound | {"format": 2}, "format"),
        (sound | {"game": "danger-park"}, "trained on 'danger-park'"),
        (sound | {"weights": {"always": [1]}}, "always"),
        (sound | {"weights": {"always": [float("nan")] * 32}}, "always"),
    ]:
        if content is not None:
            path.write_text(content if isinstance(content, str) else json.dumps(content))
        with pytest.raises(midway.MidwayError, match=complaint):
            midway.bot(f"master@1={path}").choose(state)


@pytest.mark.parametrize(
    "name", ["master@", "master@0", "master@5ms", "master=", "normal=x", "expert=x"]
)
def test_a_wrong_name_is_refused(name):
    with pytest.raises(midway.MidwayError):
        midway.bot(name)
