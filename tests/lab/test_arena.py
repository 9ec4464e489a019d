import json
import shutil
from pathlib import Path

import pytest

import midway
from midway.engine.generator import derive
from midway.lab.arena import Arena, hold
from midway.lab.simulate import Series, simulate
from tests.kit import game_of

BOTS = """
import gc, os, random

class Chatty:
    def choose(self, state):
        print("thinking")
        return random.choice(state.legal_actions())

class Raises:
    def choose(self, state):
        return 1 / 0

class Hangs:
    def choose(self, state):
        while True:
            pass

class Cheats:
    def choose(self, state):
        return 999

class Dies:
    def choose(self, state):
        os._exit(3)

class Spy:
    def choose(self, state):
        states = [each for each in gc.get_objects() if type(each) is type(state)]
        hands = [each.view(1 - state.seat)["players"][1 - state.seat]["hand"] for each in states]
        with open("spied.txt", "a") as file:
            print([[card["name"] for card in hand] for hand in hands], state.log, file=file)
        raise SystemExit
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)


def arena_of(game, *bots):
    return Arena.of(Series(game, bots, 1))


def test_ratings_and_pairings_put_the_better_bot_first(pool):
    arena = arena_of(midway.load("danger-noodle"), "random", "normal", "easy")
    report = hold(arena, 150)
    assert [bot["name"] for bot in report["bots"]] == ["normal", "easy", "random"]
    assert report["bots"][0]["rating_interval"][0] > report["bots"][2]["rating_interval"][1]
    assert [(pair["games"], pair["interval"][0] > 0.5) for pair in report["pairings"]] == [
        (150, True)
    ] * 3
    alone = simulate(Series(midway.load("danger-noodle"), ["normal", "easy"], 1), 150)
    assert report["pairings"][0]["win_rate"] == alone["bots"][0]["win_rate"]
    assert hold(arena, 150, pool) == report


def test_seats_rotate_so_that_a_seats_advantage_is_nobodys():
    rows = [{"deck": "animal", "name": "Win", "value": 30}]
    rigged = game_of("danger-noodle", rows, 3, first_player=1)
    report = hold(arena_of(rigged, "random", "easy", "normal", "expert"), 6)
    assert [bot["win_rate"] for bot in report["bots"]] == pytest.approx([1 / 3] * 4)
    assert (report["games"], {pair["win_rate"] for pair in report["pairings"]}) == (24, {0.5})


def test_a_bot_that_fails_forfeits_with_the_reason_and_the_run_goes_on(run):
    bots = "mine:Raises,mine:Hangs,mine:Cheats,mine:Dies,normal"
    line = f"arena parkscape --bots {bots} --games 1 --time-limit 0.5 --workers 1 --seed 1 --json"
    report = json.loads(run(line).stdout)
    assert (report["games"], report["bots"][0]["name"], report["bots"][0]["win_rate"]) == (
        10,
        "normal",
        1,
    )
    assert {each["bot"]: each["reason"] for each in report["forfeits"]} == {
        "mine:Raises": "raised ZeroDivisionError: division by zero (mine.py, line 11)",
        "mine:Hangs": "took longer than the limit of 0.5 s.",
        "mine:Cheats": "moved illegally: 999 is not a legal action.",
        "mine:Dies": "ended its process, with status 3.",
    }


def test_a_bots_printing_and_its_random_numbers_do_not_disturb_a_run(run):
    line = "simulate danger-park --bots mine:Chatty,mine:Chatty --games 4 --seed 1 --json"
    one, two = (run(f"{line} --workers {workers}") for workers in (1, 2))
    assert (one.stdout, "thinking" in one.stderr) == (two.stdout, True)
    assert json.loads(one.stdout)["forfeits"] == []


def test_a_bot_is_handed_a_resampled_state_and_its_process_holds_no_other(run, tmp_path):
    line = "simulate parkscape --bots mine:Spy,random --games 1 --seed 1 --option first_player=0"
    assert "mine:Spy forfeited 1 game: it raised SystemExit" in run(line).stdout
    state = midway.load("parkscape", options={"first_player": 0}).start(derive(1, 0))
    true = [card["name"] for card in state.view(1)["players"][1]["hand"]]
    spied = (tmp_path / "spied.txt").read_text()
    assert (spied.count("["), str(true) in spied, spied.endswith(" None\n")) == (2, False, True)


def test_the_example_bot_plays_in_the_terminal_and_a_saved_game_cannot_name_code(run, tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "examples", tmp_path / "examples")
    seats = "--seats human,examples.my_bot:MyBot"
    assert (
        "MyBot bot 2"
        in run(f"play danger-noodle {seats} --seed 1 --save game.json", "1\nquit\n").stdout
    )
    assert seats in run("play --resume game.json", status=2).stderr
    assert "(winner)" in run(f"play --resume game.json {seats}", "1\n" * 3000).stdout
    assert "mine:Cheats forfeits" in run("play parkscape --seats mine:Cheats,easy").stdout


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("nowhere:Bot,easy", "No module named 'nowhere'"),
        ("mine:Missing,easy", "no attribute 'Missing'"),
        ("./mine.py:,easy", "is not module:Class"),
        ("easy,easy", "named twice"),
        ("easy,normal --players 3", "at least 3 bots"),
    ],
)
def test_a_mistake_in_the_bots_is_named_before_anyone_plays(run, bots, cause):
    assert cause in run(f"arena parkscape --bots {bots}", status=2).stderr
