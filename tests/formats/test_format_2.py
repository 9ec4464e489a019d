"""What the second release was the first to write. Never change the files."""

import json
import shutil
from pathlib import Path

import midway
from midway.games import spec_of
from midway.lab.simulate import Series, simulate
from tests.formats.pins import as_far_as, phrase_ids
from tests.server.kit import Device, Server, Table, eventually

FOLDER = Path(__file__).parent / "2"
WEIGHTS = FOLDER / "danger-noodle-weights.json"


def test_a_game_with_manual_chance_opens_waiting_for_its_card():
    state = midway.Match.open(FOLDER / "danger-noodle-manual.json").state
    assert state.seat == midway.CHANCE
    assert state.totals == [0, 5]


def test_a_file_of_weights_still_plays_well():
    game = midway.load("danger-noodle", options={"banking": True})
    report = simulate(Series(game, [f"master@1={WEIGHTS}", "easy"], 1), 200)
    assert report["bots"][0]["interval"][0] > 0.5


def test_training_goes_on_from_a_file_of_weights(run, tmp_path):
    before = json.loads(WEIGHTS.read_text("utf-8"))["training"]
    shutil.copy(WEIGHTS, tmp_path / "mine.json")
    minutes = (before["seconds"] + 0.1) / 60
    run(
        f"train danger-noodle --option banking=true --out mine.json --minutes {minutes} --workers 1"
    )
    after = json.loads((tmp_path / "mine.json").read_text("utf-8"))["training"]
    assert after["games"] > before["games"]


def test_each_phrase_keeps_the_id_by_which_observations_and_weights_know_it():
    for name, pinned in json.loads((FOLDER / "phrases.json").read_text("utf-8")).items():
        assert {*pinned} - {*phrase_ids(name)} == set(), name


def test_a_zip_of_an_expansion_keeps_its_picture_set_and_manual_card(run):
    bundle = FOLDER / "danger-noodle-hills.zip"
    pack = spec_of("danger-noodle").pack(FOLDER.with_name("1") / "danger-noodle.csv", [bundle])
    cards = {card.name: card for card in pack.cards}
    yak = cards["Yak"]
    assert (yak.copies, yak.traits["value"], yak.traits["set"]) == (2, 7, "Hills")
    assert ([card.name for card in pack.manual], "Formal Chicken" in cards) == (["Yodel"], False)
    assert (
        json.loads(run(f"cards check danger-noodle --add {bundle} --json").stdout)["warnings"] == []
    )


def test_a_database_keeps_its_tables_players_chat_drafts_pictures_and_runs(tmp_path):
    expected = json.loads((FOLDER / "expected.json").read_text("utf-8"))
    shutil.copy(FOLDER / "tables.db", tmp_path)
    with Server(tmp_path) as server:
        ada = Device(server)
        ada.cookie = expected["cookie"]
        for request, answer in expected["answers"]:
            assert as_far_as(answer, ada(*request).json()) == answer, request
        assert ada(f"pictures/{expected['picture']}").content.startswith(b"RIFF")
        assert ada.tables().keys() == {stored["id"] for stored in expected["tables"]}
        for number, stored in enumerate(expected["tables"]):
            table = Table.at(server, stored["id"], stored["tokens"])
            if number == 0:
                with table.live(token=table.tokens[0], company=True) as receive:
                    lines = eventually(lambda: receive().get("company"))["lines"]
                assert [line["text"] for line in lines] == ["Again? 🐍"]
            if not table.look()["revision"]:
                assert table.post("start", {}, expected["host"]).status_code == 200
            assert table.play()["result"]["winners"]
