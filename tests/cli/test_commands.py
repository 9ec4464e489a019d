import json
import re
import signal
import socket
import subprocess
import sys
import time
from dataclasses import asdict

import pytest

import midway
from tests.kit import every_game

FIRST_CHOICE = "1\n" * 3000


@every_game
def test_a_game_is_played_to_the_end_saved_and_replayed(run, name, tmp_path):
    played = run(f"play {name} --seats human,normal --seed 1 --save game.json", FIRST_CHOICE)
    assert "(winner)" in played.stdout
    result = midway.Match.open(tmp_path / "game.json").state.result
    assert json.loads(run("replay game.json --json").stdout)["result"] == asdict(result)
    assert f"Game over: {result.reason}." in run("replay game.json").stdout


def test_a_hint_and_a_review_are_offered_in_the_terminal(run):
    line = "play danger-noodle --seats human,expert@50 --seed 1 --save game.json"
    choices = run(line, "1\nhint\n" + "2\n1\n" * 1500).stdout
    assert re.search(r"as well as the master bot:\n +1 +\d+%  Draw\n +\w", choices)
    assert "chance of winning, from start" not in choices

    screen = run("play --resume game.json", "y\n").stdout
    assert "Player 1: chance of winning, from start to end" in screen
    assert re.search(r"played +\d+%  Stop\n.+\n +better +\d+%  Draw", screen)
    assert "Player 2: chance of winning" in run("replay game.json --review").stdout
    [timid, _] = json.loads(run("replay game.json --review --json").stdout)["review"]
    assert {"move", "turn", "played", "better", "reason", "cost", "error"} == set(
        timid["mistakes"][0]
    )


def test_ctrl_c_stops_an_expert_in_mid_thought_and_keeps_the_game(tmp_path):
    line = "play danger-park --seats expert@9999s,expert@9999s --seed 1 --save game.json"
    with subprocess.Popen(
        [sys.executable, "-m", "midway", *line.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job's is off
    ) as process:
        while not (tmp_path / "game.json").exists():
            time.sleep(0.05)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        try:
            assert b"--resume" in process.communicate(timeout=60)[0]
        finally:
            process.kill()


def test_an_unfinished_game_gets_no_review(run):
    run("play parkscape --save game.json")
    assert "not finished" in run("replay game.json --review", status=2).stderr


def test_the_park_is_drawn_as_a_grid(run):
    screen = run("play danger-park --seed 1").stdout
    assert re.search(r"^\+0,0[-^]+\+\+0,1[-^]+\+$", screen, re.MULTILINE)


def test_a_game_that_is_left_is_kept_and_resumes_as_if_never_left(run, tmp_path):
    run("play parkscape --seats easy,human --seed 2 --save whole.json", FIRST_CHOICE)
    left = run("play parkscape --seats easy,human --seed 2", "1\n" * 9 + "quit\n").stdout
    file = re.search(r"--resume (.*)", left)[1]
    run(f"play --resume {file} --save parts.json", FIRST_CHOICE)
    assert (tmp_path / "parts.json").read_text() == (tmp_path / "whole.json").read_text()


def test_moves_can_be_typed_in_notation_and_a_slip_only_asks_again(run, tmp_path):
    typed = "99\nfly\nsave nowhere/x.json\nDRAW\nsave mine.json\n"
    screen = run("play danger-noodle --seats human,human --seed 1", typed).stdout
    assert (screen.count("is not one of the choices"), "Cannot save" in screen) == (2, True)
    assert midway.Match.open(tmp_path / "mine.json").state.view(None)["draws"] == 1


def test_hot_seat_shows_each_player_only_their_own_secrets(run):
    screen = run(
        "play danger-park --seats human,human --seed 1 --option first_player=0", "\n1\n\n"
    ).stdout
    _, first, second = screen.split("Pass the keyboard to")
    state = midway.load("danger-park", options={"first_player": 0}).start(1)
    for seat, own, other in ((0, first, second), (1, second, first)):
        for card in state.view(seat)["players"][seat]["dealt"]:
            assert (card["name"] in own, card["name"] in other) == (True, False)


def test_simulate_reports_rates_and_a_digest_that_does_not_depend_on_workers(run):
    line = "simulate danger-noodle --bots normal,random --games 40 --seed 3"
    one, two = (json.loads(run(f"{line} --workers {n} --json").stdout) for n in (1, 2))
    assert one == two
    assert (one["games"], sum(bot["win_rate"] for bot in one["bots"])) == (40, pytest.approx(1))
    assert all(
        rate["interval"][0] <= rate["win_rate"] <= rate["interval"][1] for rate in one["seats"]
    )
    assert one["digest"] in run(line).stdout


@pytest.mark.parametrize(
    ("name", "cards"), [("danger-park", 119), ("parkscape", 136), ("danger-noodle", 100)]
)
def test_an_exported_sheet_checks_clean_in_both_formats_and_can_be_played(run, name, cards):
    reports = []
    for file in ("cards.csv", "cards.xlsx"):
        run(f"cards export {name} {file}")
        reports.append(json.loads(run(f"cards check {name} {file} --json").stdout))
    assert (reports[0], reports[0]["cards"]) == (reports[1], cards)
    line = f"simulate {name} --bots random,random --games 2 --seed 1 --workers 1"
    assert run(f"{line} --pack cards.xlsx").stdout == run(line).stdout


@pytest.mark.parametrize(
    "line", ["cards export danger-noodle mine.csv", "play danger-noodle --save mine.csv"]
)
def test_a_file_that_is_written_over_is_kept_beside_the_new_one(run, tmp_path, line):
    (tmp_path / "mine.csv").write_text("a week's work")
    assert "mine.bak.csv" in run(line).stderr
    assert (tmp_path / "mine.bak.csv").read_text() == "a week's work"
    assert "Formal Chicken" in (tmp_path / "mine.csv").read_text()


def test_an_expansion_is_checked_as_one_and_told_from_a_whole_pack(run, tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set/a.csv").write_text("deck,name,text,art\nspecial,Nap,End your turn.,nap.png\n")
    (tmp_path / "set/nap.png").write_bytes(b"")
    checked = json.loads(run("cards check danger-noodle --add set/a.csv --json").stdout)
    assert [each["name"] for each in checked["read_back"]] == ["Nap"]
    assert "with --add" in run("play danger-noodle --pack set/a.csv", status=2).stderr
    exported = run("cards export danger-noodle all.csv --add set/a.csv")
    assert "has not got these pictures beside it: nap.png." in exported.stderr


def test_check_lists_every_problem_as_text_and_as_json(run, tmp_path):
    (tmp_path / "bad.csv").write_text("deck,name,value,text\nanimal,A,five,\nspecial,B,,Dance.\n")
    done = run("cards check danger-noodle bad.csv --json", status=2)
    assert [(p["row"], p["column"], p["word"]) for p in json.loads(done.stdout)["problems"]] == [
        (2, "value", "five"),
        (3, "text", "Dance"),
    ]
    assert ("row 2, column value" in done.stderr, "row 3, column text" in done.stderr) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play", "Name a game"),
        ("play chess", "no game 'chess'"),
        ("play parkscape --seats human,wizard", "wizard"),
        ("play parkscape --seats human", "2 to 4 players"),
        ("play parkscape --option may_pass", "KEY=VALUE"),
        ("play parkscape --option may_pass=perhaps", "true or false"),
        ("play parkscape --save nowhere/game.json", "Cannot save"),
        ("play --resume missing.json", "Cannot read missing.json"),
        ("play parkscape --resume game.json", "keeps its own"),
        ("replay .", "Cannot read"),
        ("simulate parkscape --bots normal,human", "no bot 'human'"),
        ("simulate parkscape --games 0", "--games"),
        ("cards export parkscape cards.pdf", ".csv, .xlsx or .zip"),
        ("cards check parkscape missing.csv", "Cannot read"),
        ("serve --no-browser --database tables.db", "sqlite:///"),
        ("serve --no-browser --database sqlite:///nowhere/tables.db", "unable to open"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(run, line, cause):
    done = run(line, status=2)
    assert (cause in done.stderr, done.stdout) == (True, "")


def test_a_port_that_is_taken_is_a_clear_mistake(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run(f"serve --no-browser --port {taken.getsockname()[1]}", status=2)
    assert "Try another --port" in done.stderr


def test_help_loads_nothing_heavy():
    script = "import sys, midway.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "sqlalchemy", "openpyxl", "pydantic"} & set(loaded)


def test_a_review_names_a_move_to_go_back_to_and_the_saved_game_is_left_alone(run, tmp_path):
    (tmp_path / "a.csv").write_text("deck,name,value,copies\nanimal,Quokka,15,20\n")
    line = "play danger-noodle --pack a.csv --option first_player=0 --save game.json"
    run(line, "draw\nstop\n")
    kept, review = (tmp_path / "game.json").read_bytes(), run("replay game.json --review").stdout
    assert re.search(r"move 3: .*\n +played +0%  Stop\n.*\n +better 100%  Draw", review)
    assert "choices cost 100." in review
    again = run("play --resume game.json --back-to 3", "hint\ndraw\n").stdout
    assert "100%  Draw" in again
    assert "Player 1: 0  (winner)" in again
    for move in (2, 99):
        assert "no player's" in run(f"play --resume game.json --back-to {move}", status=2).stderr
    assert (tmp_path / "game.json").read_bytes() == kept
