"""Going back to a step of a finished game, and the operator's own bots."""

from pathlib import Path

import pytest

from tests.server.kit import Server, Table, call
from tests.server.packs import QUICK

BOTS = """
class Timid:
    def choose(self, state):
        return state.legal_actions()[-1]

class Raises:
    def choose(self, state):
        return 1 / 0
"""


def test_a_player_goes_back_to_a_step_and_plays_on_against_bots(server):
    table = Table(server, pack=QUICK)
    table.move(0, "draw")
    assert table.post("play-on", {"step": 1}).status_code == 409
    for seat, action in ((0, "stop"), (1, "draw"), (1, "draw")):
        table.move(seat, action)
    finished = table.get("record").json()
    for step in (0, 5, -1, "2"):
        assert table.post("play-on", {"step": step}).status_code == 422
    made = table.post("play-on", {"step": 2, "name": "Ada"}).json()
    again = table.through(server)
    again.url, again.tokens = f"{server.url}/api/tables/{made['id']}", {0: made["token"]}
    seen = again.look(0)
    assert (made["seat"], seen["hints"], seen["seats"][0]["name"]) == (0, True, "Ada")
    assert [each["action"] for each in seen["decision"]["options"]] == ["draw", "stop"]
    assert again.play()["result"]["winners"] == [0]
    record = again.get("record").json()
    assert (record["seats"], record["moves"][:2]) == (["human", "master"], finished["moves"][:2])
    assert table.get("record").json() == finished


def test_the_operators_bots_are_offered_and_play_and_nobody_else_can_name_one(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    with Server(tmp_path, "--bot", "Timid=mine:Timid", "--bot", "broken=mine:Raises") as server:
        assert call(f"{server.url}/api/games").json()["bots"][-3:] == ["master", "timid", "broken"]
        table = Table(server, seats=("timid", "timid"), pack=QUICK)
        table.play()
        assert table.get("record").json()["moves"].count("stop") == 2
        for seat in ("mine:Timid", "master=mine.py", "master@9", "x=mine:Timid"):
            wanted = {"game": "danger-noodle", "seats": ["human", seat]}
            assert call(f"{server.url}/api/tables", wanted).status_code == 422
        server.excused = {"fallback_move"}
        assert Table(server, seats=("broken", "broken"), pack=QUICK).play()["result"]
        assert any("ZeroDivisionError" in line.get("detail", "") for line in server.log())
        waiting = Table(server, seats=("human", "timid"), pack=QUICK)
        del server.command[-4:]
        server.restart()
        waiting.move(0, "draw")
        waiting.move(0, "stop")
        assert waiting.play()["result"]


def test_trained_weights_play_their_own_game_and_master_plays_the_others(tmp_path):
    weights = Path(__file__).parent.parent / "formats/2/danger-noodle-weights.json"
    with Server(tmp_path, "--bot", f"mine=master@4={weights}") as server:
        assert Table(server, seats=("mine", "mine"), pack=QUICK).play()["result"]
        assert Table(server, "parkscape", ("mine", "human")).wait_for_a_person()["revision"] > 1
        assert server.metric("midway_fallback_moves_total") == 0


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("mine:Timid", "NAME=module:Class"),
        ("easy=a:B", "taken"),
        ("x=master=nowhere.json", "Cannot read nowhere.json"),
        ("x=nowhere:B", "cannot be loaded"),
    ],
)
def test_a_wrong_bot_stops_the_server_from_starting(run, flag, complaint):
    assert complaint in run(f"serve --no-browser --port 0 --bot {flag}", status=2).stderr
