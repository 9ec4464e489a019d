"""Files that a release wrote open for ever. Add a folder for a new format, and never change one."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

import midway
from midway.cards.packs.pack import read_pack
from midway.games import spec_of
from midway.lab.tune.journal import Journal
from tests.kit import every_game, play_out
from tests.server.kit import Server, Table

FOLDER = Path(__file__).parent / "1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@every_game
def test_a_finished_game_replays_to_its_result(name):
    state = midway.Match.open(FOLDER / f"{name}-finished.json").state
    assert asdict(state.result) == EXPECTED["results"][name]


@every_game
def test_an_unfinished_game_opens_where_it_was_left_and_can_be_finished(name):
    state = midway.Match.open(FOLDER / f"{name}-unfinished.json").state
    choices = sorted(map(state.notation, state.legal_actions()))
    assert [state.seat, choices] == EXPECTED["decisions"][name]
    assert play_out(state).result.winners


@every_game
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_reads_as_the_same_cards_and_plays(name, suffix):
    sheet = FOLDER / f"{name}.{suffix}"
    saved = json.loads((FOLDER / f"{name}-finished.json").read_text(encoding="utf-8"))
    assert list(read_pack(sheet, spec_of(name).layout).rows) == saved["pack"]
    assert play_out(midway.load(name, pack=sheet).start(1)).result.winners


def test_a_search_keeps_its_trials():
    search = Journal(FOLDER / "tuned.csv.trials", "setting", 0).search
    assert (search.seed, [(t.numbers, t.loss) for t in search.trials]) == (
        7,
        [([3], 0.5), ([0], None)],
    )


def test_a_search_goes_on_under_its_own_rules_to_the_releases_result(run, tmp_path):
    shutil.copy(FOLDER / "danger-park.csv", tmp_path)
    shutil.copy(FOLDER / "danger-park.trials", tmp_path / "new.csv.trials")
    goal = '[targets]\nrounds = [3, 4]\n[vary]\n"Oily Teacups".copies = [1, 3]'
    (tmp_path / "goal.toml").write_text(goal)
    line = "tune danger-park --pack danger-park.csv --goal goal.toml --bots random,random --games 4"
    report = json.loads(run(f"{line} --trials 3 --seed 5 --workers 1 --out new.csv --json").stdout)
    assert [report[when][0]["value"] for when in ("before", "after")] == [7.5, 19 / 3]
    assert (tmp_path / "new.csv.trials").read_text() == (FOLDER / "danger-park.trials").read_text()


def test_a_databases_tables_open_with_their_tokens_and_can_be_finished(tmp_path):
    shutil.copy(FOLDER / "tables.db", tmp_path)
    with Server(tmp_path) as server:
        for stored in EXPECTED["tables"]:
            table = Table.at(server, stored["id"], stored["tokens"], stored["host"])
            seen = table.look(0)
            assert {key: seen[key] for key in stored["seen"]} == stored["seen"]
            if not seen["revision"]:
                table.sit("Latecomer")
                assert table.post("start", {}, table.host).status_code == 200
            assert table.play()["result"]["winners"]
