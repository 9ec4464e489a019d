"""`midway play --try`."""

import json


def test_a_card_of_an_expansion_is_tried_with_picked_draws_and_steps_back(run, tmp_path):
    (tmp_path / "new.csv").write_text("name,deck,value,copies\nOkapi,animal,1,3\n")
    typed = ["back", "okapi", "draw", "", "back", "kap", "again", "okapi", "draw", "okapi", "quit"]
    line = "play danger-noodle --add new.csv --try okapi --seed 1 --save game.json"
    screen = run(line, "\n".join(typed)).stdout
    assert "Sandbox: trying Okapi." in screen
    assert "This is the opening position." in screen
    assert screen.count("Pick Okapi to try it.") == 3
    moves = json.loads((tmp_path / "game.json").read_text())["moves"]
    assert moves[-3:] == ["deal Okapi", "draw", "deal Okapi"]
    assert moves.count("deal Okapi") == 2


def test_the_end_of_a_game_can_be_taken_back(run):
    line = "play danger-noodle --try Yoink! --option goal=12 --seed 1"
    screen = run(line, "luck on\n" + "1\n" * 300 + "back\nquit\n").stdout
    before, _, after = screen.rpartition("You take a step back.")
    assert "Game over" in before
    assert "Game over" not in after
    assert "   1  " in after


def test_trying_needs_one_human(run):
    refused = run("play danger-noodle --try Yoink! --seats human,human", status=2)
    assert "one human" in refused.stderr
