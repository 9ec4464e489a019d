import json

import pytest

import midway


@pytest.mark.parametrize("command", ["simulate", "arena"])
def test_saved_games_are_the_games_that_were_counted_and_none_is_written_over(
    run, tmp_path, command
):
    line = f"{command} parkscape --bots normal,random --games 4 --seed 1 --json"
    plain, saved = (json.loads(run(f"{line} {flags}").stdout) for flags in ("", "--save a/b"))
    assert plain == saved
    files = sorted((tmp_path / "a" / "b").iterdir())
    winners = [
        json.loads(file.read_text())["seats"][seat]
        for file in files
        for seat in midway.Match.open(file).state.result.winners
    ]
    assert winners.count("normal") == 4 * saved["bots"][0]["win_rate"]
    kept = [file.read_bytes() for file in files]
    run(f"{line} --save a/b --seed 2 --workers 1")
    assert [file.read_bytes() for file in sorted((tmp_path / "a" / "b").iterdir())][:4] == kept
    assert len(list((tmp_path / "a" / "b").iterdir())) == 8
    assert "Cannot keep games" in run(f"{line} --save a/b/{files[0].name}", status=2).stderr
