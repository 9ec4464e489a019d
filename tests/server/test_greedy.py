"""A real server, beside packs and uploads that ask for far too much."""

import asyncio
import os
import signal
import time
from functools import partial

import pytest

from benchmarks.greedy import PACKS, muddled
from midway.engine.generator import seeded
from midway.server.hosting.aside import Aside
from midway.server.table import journal, previews
from midway.support.breath import breathe
from midway.support.child import Child, Shared, _pickled
from scripts.positions import opened
from tests.kit import game_of, positions
from tests.server.kit import Server, Table, call, dealt, eventually, gone, moved, plant, run
from tests.server.packs import ENDLESS, QUICK


def test_a_table_whose_move_overruns_is_called_off_and_stays_readable(own_server):
    table = Table(own_server, "danger-park", ["human"] * 4, pack=PACKS["danger-park"])
    ended = table.play()
    assert "called off" in ended["result"]["reason"]
    own_server.restart()
    assert table.look() == ended
    last = table.get("replay").json()["steps"]
    assert table.get(f"replay?step={last}").json()["result"] == ended["result"]
    assert call(f"{own_server.url}/api/replays", table.get("record").json()).status_code == 201


def test_an_upload_past_the_budget_is_refused_and_one_within_it_is_told_in_part(server):
    refused = call(f"{server.url}/api/replays", muddled(99, 4000))
    assert (refused.status_code, "2,000,000 steps" in refused.json()["detail"]) == (413, True)
    id = call(f"{server.url}/api/replays", muddled(2, 9)).json()["id"]
    events = call(f"{server.url}/api/tables/{id}/replay?step=3").json()["events"]
    assert [event["kind"] for event in events].count("untold") == 2


def test_previews_stop_at_their_budget():
    table = dealt("parkscape", 4, 1, pack=PACKS["parkscape"])
    while len(table.history.state.legal) < previews.MOST_PREVIEWS:
        table = moved(table, table.history.state.notation(table.history.state.legal[-1]))
    assert 0 < len(previews.of(table).previews) <= previews.MOST_PREVIEWS


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stored_game_that_takes_hours_to_load_holds_up_no_table_and_no_stop(tmp_path, stop):
    pack = muddled(0, 4000)["pack"]
    entries = opened("danger-noodle", 8, pack=pack, options={"first_player": 0})
    with Server(tmp_path) as server:
        slow = plant(server, [*entries, journal.Dealt([], seeded(1).dump())], {})
        moves = journal.Moved(0, "x", ["draw", "deal Muddle"] * 99, seeded(1).dump())
        server.execute(
            "INSERT INTO midway_entries VALUES (?, 4, ?)", slow.id, journal.write_entry(moves)
        )
        server.execute("UPDATE midway_tables SET version = 4")
        with slow.live():
            eventually(lambda: server.metric("midway_tables_loaded"))
            assert Table(server, pack=QUICK).play()["result"]
            with pytest.raises(TimeoutError):
                slow.socket.recv(timeout=0)
            os.kill(server.process.pid, stop)
            eventually(partial(gone, server.process.pid), 20)


def test_work_aside_runs_one_at_a_time():
    running, order = [], []

    def work(name):
        while order.count(name) < 3:
            assert not running
            running.append(name)
            time.sleep(0.003)
            order.append(running.pop())
            breathe()

    async def two():
        aside = Aside()
        await asyncio.gather(*(aside.run(partial(work, name)) for name in "ab"))
        aside.stop()

    run(two())
    assert sorted(order) == [*"aaabbb"]


def test_a_bots_job_is_no_larger_late_in_a_game_and_its_cards_go_once():
    game = game_of("danger-noodle", ENDLESS)
    shared, child, sizes = Shared(game), Child(), []
    for number, state in enumerate(positions(game.start(1))):
        if number in (100, 5000):
            sizes.append(len(_pickled(state, shared.refer)))
            assert child.call(partial(type(state).view, state, 0), 60, shared) == state.view(0)
            assert b"Snake" not in _pickled(state, shared.refer)
    child.close()
    assert sizes[1] < 1.1 * sizes[0]
