import json
from itertools import islice

import pytest

import midway
from midway.match.record import read_record
from tests.kit import built_in, every_game, game_of, play_out, positions


@pytest.fixture
def saved(tmp_path):
    """The file of an unfinished game, and a way to rewrite it."""
    match = midway.Match(midway.load("parkscape", options={"may_pass": True}), 1)
    list(islice(positions(match.state), 20))
    path = tmp_path / "game.json"
    match.save(path)

    def edited(**changes):
        path.write_text(json.dumps(json.loads(path.read_text()) | changes))
        return path

    return match, path, edited


@every_game
def test_a_finished_game_reopens_with_its_result_and_its_story(name, tmp_path):
    match = midway.Match(midway.load(name, 3), 2)
    play_out(match.state)
    match.save(str(tmp_path / "game.json"))
    again = midway.Match.open(str(tmp_path / "game.json"))
    assert (again.state.result, again.events(1)) == (match.state.result, match.events(1))


def test_the_file_holds_the_pack_so_it_needs_no_other(tmp_path):
    rows = [row | {"name": row["name"] + " é"} for row in built_in("danger-noodle")]
    match = midway.Match(game_of("danger-noodle", rows), 1)
    play_out(match.state)
    match.save(tmp_path / "game.json")
    data = json.loads((tmp_path / "game.json").read_bytes())
    assert (data["format"], data["rules"], data["pack"]) == (1, 2, rows)
    assert midway.Match.open(tmp_path / "game.json").events(0) == match.events(0)


def test_replay_depends_on_neither_the_generator_nor_the_order_of_rows(saved):
    match, path, edited = saved
    edited(generator="anything", pack=json.loads(path.read_text())["pack"][::-1])
    assert read_record(path).replay().view(0) == match.state.view(0)


def test_a_game_cut_off_in_the_middle_of_a_deal_can_go_on(saved):
    _, path, edited = saved
    state = midway.Match.open(edited(moves=json.loads(path.read_text())["moves"][:30])).state
    assert [player["hand_size"] for player in state.view(None)["players"]] == [5, 5]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "Upgrade Midway"),
        ({"format": "1"}, "no format number"),
        ({"rules": 99}, "rules version 99"),
        ({"rules": 0}, "rules version 0"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "2 to 4 players"),
        ({"options": {"may_pass": 7}}, "true or false"),
        ({"moves": ["first seat 0", "dance"]}, "Move 2 .* 'dance' is not legal"),
        ({"moves": [1]}, "'moves' is missing or of the wrong type"),
        ({"pack": [{"deck": "park", "name": 5}]}, "not text"),
        ({"pack": [{"deck": "moon", "name": "M"}]}, "not a deck"),
        ({"generator": "zz"}, "generator is damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause_and_left_alone(saved, changes, cause):
    path = saved[2](**changes)
    before = path.read_bytes()
    with pytest.raises(midway.RecordError, match=cause):
        midway.Match.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", [b"", b'{"format": 1', b"\xff\xfe\x00", b"[" * 100_000, b"[]"])
def test_what_is_not_a_saved_game_is_refused(tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(midway.RecordError, match="not a saved game"):
        midway.Match.open(tmp_path / "game.json")


def test_a_failed_save_says_why_and_leaves_nothing_behind(saved, tmp_path):
    (tmp_path / "folder").mkdir()
    for target in (tmp_path / "folder", tmp_path / "missing" / "game.json"):
        with pytest.raises(midway.RecordError, match="Cannot save"):
            saved[0].save(target)
    assert {path.name for path in tmp_path.iterdir()} == {"folder", "game.json"}


def test_a_match_with_manual_chance_is_saved_and_opens_as_one(tmp_path):
    game = midway.load("danger-noodle")
    match = midway.Match(game, chance="manual")
    for move in ("first seat 1", "draw"):
        match.apply(match.state.parse(move))
    match.save(tmp_path / "game.json")
    opened = midway.Match.open(tmp_path / "game.json")
    assert opened.state.chance_outcomes() == match.state.chance_outcomes() != []
    opened.apply(opened.state.legal_actions()[0])
    assert opened.events(None)[1]["text"].startswith("Player 2 draws")
    with pytest.raises(midway.MidwayError, match="'auto' or 'manual'"):
        midway.Match(game, chance="dice")
