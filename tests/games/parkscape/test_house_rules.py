"""The option `equal_turns`, and the rulebook's numbers as options."""

from collections import Counter

import pytest

import midway
from tests.kit import play_out

GAME = "parkscape"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("draw", [1, 3, 5])
def test_with_equal_turns_everyone_has_as_many(players, draw):
    game = midway.load(GAME, players, options={"equal_turns": True, "draw": draw})
    for seed in range(5):
        match = midway.Match(game, seed)
        play_out(match.state, seed=seed)
        turns = Counter(event["seat"] for event in match.events(None) if event["kind"] == "turn")
        assert (len(turns), len(set(turns.values()))) == (players, 1)


@pytest.mark.parametrize("boxed", range(20, 26))
def test_the_turns_left_are_exact_while_no_card_changes_the_draws(tmp_path, boxed):
    sheet = tmp_path / "plain.csv"
    sheet.write_text("deck,name,copies,cost,capacity,value\npark,P,20,1,9,\nvisitor,V,70,,,1\n")
    game = midway.load(GAME, 3, pack=sheet, options={"equal_turns": True, "boxed": boxed})
    state = game.start(1)
    foretold = sum(player["turns_left"] for player in state.view(None)["players"])
    assert play_out(state).turns == foretold


def test_the_plain_numbers_can_be_changed():
    options = {"actions": 4, "hand": 7, "draw": 2, "boxed": 30, "may_pass": True, "first_player": 0}
    state = midway.load(GAME, options=options).start(1)
    view = state.view(None)
    assert (view["actions_left"], view["boxed"], view["players"][1]["hand_size"]) == (4, 30, 7)
    state.apply(state.parse("end"))
    assert state.view(None)["deck"] == view["deck"] - 2
