import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest

from midway.server.hosting import laboratory
from midway.server.protocol.lab import NewRun, Rating
from midway.server.refusal import Refused
from midway.server.storage import plays, runs
from midway.server.storage.players import Players
from midway.server.storage.store import Store
from midway.server.table.playtests import counts, totalled
from midway.server.workers import balance
from midway.support.errors import MidwayError
from tests.server.kit import Device, Server, Table, dealt, eventually, moved, run, with_tables
from tests.server.packs import CALM

TOSS = [
    {"deck": "animal", "name": "Win", "value": "30"},
    {"deck": "animal", "name": "<b>Dud</b>", "value": "-1"},
]
LONG = {"pack": CALM, "players": 2, "games": 20_000}


def pack_of(name):
    """Whoever goes first wins at once."""
    return [{"deck": "animal", "name": name, "value": "30", "copies": "9"}]


def start(device, draft="a", **wanted):
    body = {"pack": TOSS, "players": 2, "games": 80, "seed": 1} | wanted
    return device(f"drafts/{draft}/run?game=danger-noodle", body)


def run_when(device, check, draft="a"):
    return eventually(lambda: check(run := device(f"drafts/{draft}/run").json()) and run)


def ended(run):
    return run["stage"] not in ("waiting", "running")


def playtests(device, pack, draft="a"):
    return device(f"drafts/{draft}/playtests?game=danger-noodle", {"pack": pack}).json()


def test_a_run_leads_with_the_changed_cards_and_is_its_players_alone(server):
    designer, stranger = Device(server), Device(server)
    assert start(designer, changed=[" win"], concentrate=True, mark="m").status_code == 200
    run = run_when(designer, ended)
    results = run["results"]
    assert (run["stage"], run["progress"], results["games"], results["mark"]) == (
        "done",
        1,
        80,
        "m",
    )
    assert [(card["name"], card["flag"]) for card in results["cards"]] == [
        ("Win", "strong"),
        ("<b>Dud</b>", None),
    ]
    assert results["verdict"] == "New and changed cards: 1 clearly strong."
    assert stranger("drafts/a/run").json()["results"] is None
    assert stranger("drafts/a/run/report", {"title": ""}).status_code == 404

    start(designer, pack=[{"deck": "animal", "name": "Bad", "value": "lots"}])
    failed = run_when(designer, ended)
    assert (failed["stage"], '"lots"' in failed["message"]) == ("failed", True)
    assert failed["results"] == results
    assert start(designer, games=20_001).status_code == 422


def test_a_run_is_followed_and_cancelled_through_another_server(server, tmp_path):
    designer = Device(server)
    start(designer, **LONG)
    with Server(tmp_path, database=server.database) as other:
        elsewhere = Device(other)
        elsewhere.cookie = designer.cookie
        early = run_when(elsewhere, lambda run: run["results"])
        assert (early["stage"], 0 < early["progress"] < 1) == ("running", True)
        assert elsewhere("drafts/a/run/cancel", {}).json()["stage"] == "stopped"
    start(designer, "b", **LONG)
    start(designer, "c")
    assert run_when(designer, ended, "c")["stage"] == "done"
    assert "one at a time" in designer("drafts/b/run").json()["message"]
    assert designer("drafts/a/run").json()["message"] == "Cancelled."


def test_the_line_is_limited_and_a_run_ends_if_unwatched_or_lost(database, monkeypatch):
    monkeypatch.setattr(laboratory, "TEND_SECONDS", 0.05)

    async def work(tables):
        store, wanted = tables.store, NewRun(**LONG)
        ids = [(await Players(store).enrol(f"device {n}")).id for n in range(9)]

        async def begin(number, address):
            await tables.lab.start(ids[number], address, "a", "danger-noodle", wanted)

        async def stage_of(number):
            query = runs.RUNS.select().where(runs.RUNS.c.player == ids[number])
            return (await store.select(query))[0].stage

        for number in range(8):
            await begin(number, f"address {number // 3}")
        for address, cause in (("address 0", "3 runs going"), ("address 9", "lab is full")):
            with pytest.raises(Refused, match=cause):
                await begin(8, address)
        assert [await stage_of(n) for n in range(8)] == ["running"] * 2 + ["waiting"] * 6
        unwatched = runs.RUNS.update().values(watched=time.time() - laboratory.UNWATCHED_SECONDS)
        await store.run(lambda db: db.execute(unwatched))
        while await stage_of(7) in runs.LIVE:
            pass
        assert (await runs.watch(store, ids[7], "a")).message == laboratory.UNWATCHED

        await runs.begin(store, ids[8], "a", "of a server that has died")
        lost = runs.RUNS.update().values(tended=time.time() - runs.LOST_SECONDS - 1)
        await store.run(lambda db: db.execute(lost))
        assert (await runs.watch(store, ids[8], "a")).message == runs.LOST

    with closing(Store(database)) as store:
        with_tables(store, work)


def test_a_game_counts_once_and_a_second_rating_replaces_the_first(database):
    async def work(store):
        await store.append("t", 0, ["an entry"], None)
        player = await Players(store).enrol("device")
        for stars in (2, 5):
            await plays.keep(store, "t", "old", 0, {"stars": stars})
            await plays.rate(store, "t", 0, "key", Rating(stars=stars, note="Ö"))
            assert await plays.versions(store, player.id, "a", "old") == []
        earlier = await plays.versions(store, player.id, "a", "new")
        assert await plays.read(store, earlier) == ([{"stars": 2}], [Rating(stars=5, note="Ö")])
        await Players(store).visit(player, "t", ["key"])
        await Players(store).forget(player, [])
        assert await plays.read(store, earlier) == ([{"stars": 2}], [])

    with closing(Store(database)) as store:
        run(work(store))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "midway.lab.balance.page", raising=False)
    monkeypatch.setitem(sys.modules, "jinja2", None)
    with pytest.raises(MidwayError, match=r"not installed on this server.*\[lab\]"):
        balance.page("{}", "")


def test_peoples_games_are_totalled_apart_with_their_ratings(server):
    designer, pack = Device(server), pack_of("Totalled")
    assert playtests(designer, pack)["current"]["games"] == 0
    friends = Table(server, pack=pack, options={})
    alone = Table(server, seats=("normal", "human"), pack=pack)
    for table in (friends, alone, Table(server, seats=("normal", "normal"), pack=pack)):
        table.play()
    for seat, rating in [(0, {"stars": 1}), (0, {"stars": 4, "note": "<b>Ö"}), (1, {"stars": 5})]:
        assert friends.post("rating", rating, friends.tokens[seat]).status_code == 200
    assert friends.get("rating", 0).json()["rating"] == {"stars": 4, "note": "<b>Ö"}
    eventually(lambda: playtests(designer, pack)["current"]["games"] == 2)
    current = playtests(designer, pack)["current"]
    assert [
        (t["people"], t["bots"], t["games"], t["wins"]["value"]) for t in current["totals"]
    ] == [
        (2, 0, 1, 1),
        (1, 1, 1, 0),
    ]
    assert current["totals"][0]["wins"]["interval"] == pytest.approx([0.21, 1], abs=0.01)
    assert (current["stars"], current["notes"]) == ([0, 0, 0, 1, 1], [{"stars": 4, "note": "<b>Ö"}])
    edited = playtests(designer, pack_of("Edited"))
    assert (edited["current"]["games"], edited["earlier"]) == (0, current)
    assert playtests(Device(server), pack_of("Edited"))["earlier"]["games"] == 0


def test_only_a_seat_rates_and_only_a_finished_game_with_a_designers_pack(server):
    table = Table(server, pack=CALM)
    assert table.post("rating", {"stars": 3}, table.tokens[0]).status_code == 409
    table = Table(server, pack=pack_of("Guarded"))
    table.play()
    for token, rating, status in [
        (None, {"stars": 3}, 401),
        (table.host, {"stars": 3}, 403),
        (table.tokens[0], {"stars": 6}, 422),
        (table.tokens[0], {"stars": 3, "note": "x" * 301}, 422),
    ]:
        assert table.post("rating", rating, token).status_code == status


@pytest.mark.parametrize("sandbox", [False, True])
def test_a_sandbox_never_counts(sandbox):
    table = dealt("danger-noodle", pack=pack_of("Tried"))
    table.opened = replace(table.opened, sandbox=sandbox)
    while not table.over:
        state = table.history.state
        table = moved(table, state.notation(state.legal[0]))
    assert counts(table) is not sandbox


def test_a_shared_win_is_split_and_counted_as_a_tie():
    play = {"players": 3, "people": [0, 1], "first": 0, "winners": [1, 2], "rounds": 4}
    [totals] = totalled([play, play | {"winners": [0], "rounds": 9}], []).totals
    assert (totals.wins.value, totals.ties.value, totals.rounds) == (0.75, 0.5, [4, 4, 9])
    assert totals.fair == pytest.approx(2 / 3)
