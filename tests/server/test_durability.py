"""A move is stored before it is acknowledged, counts once, and outlives whatever happens next."""

import random
import resource
import shutil
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks import client, kills
from midway.server.protocol.moves import Move
from midway.server.storage import faults
from midway.server.storage.store import Store, StoreError
from midway.server.table import journal, lobby, moves
from midway.server.table.state import rebuild
from midway.server.table.tokens import key_of
from tests.kit import every_game
from tests.server.kit import (
    Server,
    Table,
    at_once,
    call,
    eventually,
    opened,
    run,
    update,
    with_tables,
)
from tests.server.packs import CALM, QUICK


def test_a_draw_sent_from_two_tabs_and_again_after_a_restart_is_one_card(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        table = Table(server, pack=CALM)
        answers = at_once(*[lambda: table.move(0, "draw", 1, "once")] * 4)
        answers += at_once(*[lambda n=n: table.move(0, "draw", 2, f"tab {n}") for n in range(4)])
        assert sorted(answer.status_code for answer in answers) == [200] * 5 + [409] * 3
        server.restart()
        assert table.move(0, "draw", 1, "once").json() == {"revision": 2}
        assert table.move(0, "draw", 3, "once").json() == {"revision": 2}
        assert table.look()["view"]["draws"] == 2


@every_game
def test_a_table_stored_and_loaded_at_every_decision_goes_on_identically(name):
    entries = opened(name, 3, timer=600)
    entries.append(lobby.deal(rebuild(entries), key_of("host")))
    table, dice = rebuild(entries), random.Random(1)
    loaded = rebuild([journal.read_entry(journal.write_entry(each)) for each in entries])
    while not table.over:
        seat, state = table.asked, table.history.state
        action = state.notation(dice.choice(state.legal))
        sent = Move(id=table.revision, revision=table.revision, action=action)
        ask = moves.undo if table.history.undoable(seat) and dice.random() < 0.2 else moves.move
        entries.append(
            journal.read_entry(journal.write_entry(ask(loaded, key_of(str(seat)), sent)))
        )
        table, loaded = table.after(entries[-1:]), loaded.after(entries[-1:])
        if table.revision < 40 or table.revision % 10 == 0 or table.over:
            loaded = rebuild(entries)
        assert update(loaded, seat, table.revision - 1) == update(table, seat, table.revision - 1)
    assert loaded.record().replay().result == table.history.state.result


def test_kills_at_random_moments_lose_and_double_no_move(own_server, monkeypatch):
    class Forked(client.Server):
        def start(self):
            if self.port:
                own_server.start()
            self.process, self.port = own_server.process, own_server.port

    monkeypatch.setattr(kills, "Server", Forked)
    tally = run(kills.trial(own_server.database, kills=3))
    assert (tally.lost, tally.doubled) == (0, 0)
    assert tally.acknowledged > 3


def test_a_full_disk_gives_a_clear_error_and_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        server.excused = {"database_failed"}
        table = Table(server, pack=CALM)
        table.move(0, "draw")
        before, room = table.look(0), resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        full = (tmp_path / "tables.db-wal").stat().st_size + 100
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
        answer = table.move(0, "draw", 2)
        assert (answer.status_code, "disk" in answer.json()["detail"]) == (503, True)
        assert table.look(0) == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert table.move(0, "draw", 2).status_code == 200
        server.restart()
        assert table.look()["view"]["draws"] == 2


def test_a_database_file_that_is_gone_acknowledges_nothing(tmp_path):
    with Server(tmp_path) as server:
        server.excused = {"database_failed"}
        table = Table(server)
        server.file.rename(tmp_path / "elsewhere.db")
        answers = [table.move(0, "draw", 1), call(f"{server.url}/healthz")]
        assert [answer.status_code for answer in answers] == [503, 503]
        with table.live() as receive:
            assert "moved or deleted" in receive()["detail"]
        assert "moved or deleted" in answers[0].json()["detail"]
        assert str(tmp_path) not in answers[0].text + answers[1].text
        assert "<title>Midway<" in call(f"{server.url}/tables/{'0' * 16}").text
        (tmp_path / "elsewhere.db").rename(server.file)
        assert table.move(0, "draw", 1).status_code == 200


def test_a_move_whose_acknowledgement_the_database_lost_still_counts_once(database):
    class Forgetful(Store):
        async def append(self, id, had, *rest):
            await super().append(id, had, *rest)
            if had:
                raise StoreError(faults.AWAY, "the connection broke")

    async def send_twice(tables):
        id, sent = "0" * 16, Move(id="m", revision=1, action="draw")
        entries = opened("danger-noodle", pack=CALM, options={"first_player": 0})
        await tables.open(id, lambda: [*entries, lobby.deal(rebuild(entries), key_of("host"))])
        with pytest.raises(StoreError):
            await tables.change(id, lambda table: moves.move(table, key_of("0"), sent))
        return await tables.change(id, lambda table: moves.move(table, key_of("0"), sent))

    assert with_tables(Forgetful(database), send_twice).history.state.view(None)["draws"] == 1


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(tmp_path):
    async def work(tables):
        for id in ("a" * 16, "b" * 16):
            await tables.open(id, lambda: opened("parkscape"))
            await tables.change(id, lambda table: lobby.deal(table, key_of("host")))
        watched = await tables.room("b" * 16)
        watched.watchers += 1
        idle = await tables.room("a" * 16)
        await idle.changed()
        back = await tables.room(idle.id)
        assert back is not idle and await tables.room(watched.id) is watched
        assert update(back.table, 0, 0) == update(idle.table, 0, 0)

    with_tables(Store(f"sqlite:///{tmp_path / 'tables.db'}"), work, idle_seconds=0)


def test_old_tables_expire_only_if_the_operator_asks(tmp_path):
    with Server(tmp_path) as server:
        old, new = Table(server), Table(server)
        server.execute("UPDATE midway_tables SET changed = 0 WHERE id = ?", old.id)
        server.restart()
        assert call(old.url).status_code == 200
        server.command += ["--expire-days", "30"]
        server.restart()
        eventually(lambda: call(old.url).status_code == 404)
        assert call(new.url).status_code == 200


def test_damaged_tables_stop_neither_the_start_nor_the_others(tmp_path):
    change = "UPDATE midway_entries SET entry = {} WHERE table_id = ? AND number = {}"
    damages = [
        change.format("'{\"kind\": '", 4),
        change.format("x'ff00'", 4),
        change.format("CAST(x'ff' AS TEXT)", 4),
        change.format("json_set(entry, '$.moves', json('[\"juggle\"]'))", 4),
        change.format("json_set(entry, '$.generator', 'lost')", 4),
        change.format("json_set(entry, '$.pack[0].deck', 'hat')", 1),
        change.format("json_set(entry, '$.rules', 99)", 1),
        "DELETE FROM midway_entries WHERE table_id = ? AND number = 4",
        "DELETE FROM midway_entries WHERE table_id = ?",
        "UPDATE midway_tables SET version = '9x' WHERE id = ?",
    ]
    with Server(tmp_path) as server:
        server.excused = {"table_damaged"}
        sound = Table(server, seats=["human", "easy"], pack=QUICK)
        tables = [Table(server) for _ in damages]
        server.kill()
        for damage, table in zip(damages, tables, strict=True):
            server.execute(damage, table.id)
        server.execute("UPDATE midway_tables SET due = 0 WHERE id != ?", sound.id)
        server.start()
        assert [call(table.url).status_code for table in tables] == [410] * len(damages)
        assert "rules version 99" in call(tables[6].url).json()["detail"]
        assert [sound.move(0, action).status_code for action in ("draw", "stop")] == [200, 200]
        assert sound.play()["result"]


def test_a_backup_made_while_serving_restores_and_clients_that_were_ahead_start_afresh(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, pack=CALM)
        table.move(0, "draw")
        then = table.look(0)
        server.execute("VACUUM INTO ?", str(tmp_path / "backup.db"))
        table.move(0, "draw")
        with table.live() as receive:
            receive()
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed):
                receive()
        server.process.communicate()
        assert [path.name for path in tmp_path.glob("tables.db*")] == ["tables.db"]
        shutil.copy(tmp_path / "backup.db", server.file)
        server.start()
        with table.live(token=table.tokens[0], revision=3) as receive:
            update = receive()
        assert (update["since"], update["events"][0]["number"], table.look(0)) == (0, 0, then)
