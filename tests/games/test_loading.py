import numpy as np
import pytest

import midway
from tests.kit import built_in, game_of


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "danger-park, parkscape, danger-noodle"),
        (["parkscape", 5], "2 to 4 players"),
        (["danger-noodle", 1], "2 to 8 players"),
        (["danger-noodle", "3"], "2 to 8 players"),
        (["parkscape", 2, "missing.csv"], "Cannot read missing.csv"),
        (["parkscape", 2, 7], "path of a sheet"),
        (["parkscape", 2, None, {"die_sides": 6}], "It has first_player, printed_turns, may_pass"),
        (["parkscape", 2, None, {"may_pass": "yes"}], "true or false"),
        (["parkscape", 2, None, {"first_player": 2}], "from 0 to 1"),
        (["parkscape", 2, None, ["may_pass"]], "mapping"),
        (["danger-park", 2, None, {"die_sides": 7}], "6 or 8"),
        (["danger-park", 2, None, {"group_income": 4}], "3 or 5"),
        (["danger-park", 2, None, {"incident_limit": 0}], "from 1 to 999"),
        (["danger-park", 2, None, {"incident_limit": True}], "from 1 to 999"),
    ],
)
def test_a_mistake_in_set_up_names_its_cause(arguments, cause):
    with pytest.raises(midway.MidwayError, match=cause):
        midway.load(*arguments)


def test_numpy_integers_are_as_good_as_any():
    game = midway.load("danger-park", np.int64(3), options={"die_sides": np.int32(6)})
    state = game.start(np.uint8(1))
    state.apply(np.int32(state.legal_actions()[0]))
    assert state.resample(np.int64(1), np.int64(1)).view(np.int8(1))["die_sides"] == 6


def test_there_is_no_third_chance_mode_and_no_seat_beyond_the_players():
    game = midway.load("parkscape")
    with pytest.raises(midway.MidwayError, match="'auto' or 'manual'"):
        game.start(chance="rigged")
    for seat in (2, -1, "0"):
        with pytest.raises(midway.MidwayError, match="no seat"):
            game.start(1).view(seat)


@pytest.mark.parametrize(
    ("name", "keep", "reason"),
    [
        ("danger-park", lambda row: row["deck"] != "ride", "at least 3 rides"),
        (
            "danger-park",
            lambda row: row["deck"] == "ride" or row["name"] == "Slumlord",
            "4 strategies",
        ),
        (
            "parkscape",
            lambda row: row["deck"] in ("park", "event"),
            "34 action cards that are not Events",
        ),
        ("parkscape", lambda row: row["deck"] != "park", "no park"),
        ("danger-noodle", lambda row: row["deck"] != "animal", "no animal"),
    ],
)
def test_a_pack_that_cannot_make_a_game_is_refused_with_the_reason(name, keep, reason):
    with pytest.raises(midway.PackError, match=reason):
        game_of(name, [row | {"text": ""} for row in built_in(name) if keep(row)])
