"""The store's promises, on SQLite and on PostgreSQL."""

import asyncio
import time
from contextlib import closing

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from midway.server.storage.schema import METADATA
from midway.server.storage.store import Overtaken, Store, StoreError
from midway.support.errors import SetupError
from tests.server.kit import directly, run


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


def test_entries_come_back_in_order_from_any_point_and_after_reopening(store, database):
    run(store.append("a", 0, ["one", "Zoë 🎡'; --"], None))
    run(store.append("b", 0, ["other"], None))
    run(store.append("a", 2, ["three"], None))
    with closing(Store(database)) as again:
        assert run(again.read("a")) == (3, ["one", "Zoë 🎡'; --", "three"])
        assert [run(again.read("a", had)) for had in (2, 3, 9)] == [
            (3, ["three"]),
            (3, []),
            (3, []),
        ]
        assert run(again.read("nowhere")) == (0, [])


@pytest.mark.parametrize("had", [0, 1])
def test_of_many_writers_at_one_version_one_wins_and_the_others_are_told(store, database, had):
    async def race(stores):
        writes = [each.append("a", had, [f"{n}"], n) for n, each in enumerate(stores * 6)]
        return await asyncio.gather(*writes, return_exceptions=True)

    if had:
        run(store.append("a", 0, ["first"], None))
    with closing(Store(database)) as other:
        answers = run(race([store, other]))
    assert sum(isinstance(answer, Overtaken) for answer in answers) == 11
    assert run(store.read("a", had)) == (had + 1, [str(answers.index(None))])


def test_writes_that_share_a_commit_fail_only_for_their_own_faults(store):
    async def together():
        writes = [
            store.append(id, had, [id], None) for id, had in zip("abc", (0, 5, 0), strict=True)
        ]
        return await asyncio.gather(*writes, return_exceptions=True)

    assert [type(answer) for answer in run(together())] == [type(None), Overtaken, type(None)]
    assert [run(store.read(id)) for id in "abc"] == [(1, ["a"]), (0, []), (1, ["c"])]


def test_tables_are_found_by_when_they_are_due_and_when_they_changed(store):
    run(store.append("old", 0, ["x"], 100))
    moment = time.time()
    run(store.append("new", 0, ["x"], 200))
    assert [sorted(run(store.due_by(at))) for at in (99, 150, 200)] == [[], ["old"], ["new", "old"]]
    run(store.append("new", 1, ["y"], None))
    assert run(store.due_by(300)) == ["old"]
    assert run(store.changed_since(moment)) == {"new": 2}
    assert run(store.count_changed_since(moment)) == 1


def test_expiry_takes_old_tables_whole_and_no_others(store, database):
    run(store.append("old", 0, ["x", "y"], None))
    moment = time.time()
    run(store.append("new", 0, ["x"], None))
    assert run(store.expire(moment)) == 1
    left = sql.text("SELECT table_id FROM midway_entries")
    assert directly(database, lambda connection: connection.execute(left).all()) == [("new",)]


def test_a_write_that_fails_half_way_leaves_nothing_and_quotes_nothing(store, database):
    def rename(old, new):
        directly(database, lambda c: c.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}"))

    run(store.append("a", 0, ["one"], None))
    rename("midway_entries", "elsewhere")
    with pytest.raises(StoreError) as failure:
        run(store.append("a", 1, ["a secret"], None))
    assert "secret" not in f"{failure.value} {failure.value.cause}"
    rename("elsewhere", "midway_entries")
    assert run(store.read("a")) == (1, ["one"])


def test_the_migrations_make_the_schema_that_the_store_uses(store, database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": "midway_schema"})
        return compare_metadata(context, METADATA)

    assert directly(database, differences) == []


def test_a_database_from_a_later_release_is_refused_and_left_alone(store, database):
    run(store.append("a", 0, ["one"], None))
    directly(database, lambda c: c.exec_driver_sql("UPDATE midway_schema SET version_num = '99'"))
    with pytest.raises(SetupError, match="later Midway"):
        Store(database)
    assert run(store.read("a")) == (1, ["one"])


def test_postgresql_tells_every_listener_of_each_write(postgres):
    async def hear_the_other(ours, theirs):
        heard = asyncio.Queue()
        ours.listen(lambda *news: heard.put_nowait(news), print)
        while heard.empty():  # until it is listening
            await theirs.append("a", (await theirs.read("a"))[0], ["x"], None)
        await theirs.append("b", 0, ["x", "y"], None)
        while (news := await heard.get())[0] == "a":
            pass
        return news

    url = postgres.new_schema()
    with closing(Store(url)) as ours, closing(Store(url)) as theirs:
        assert run(asyncio.wait_for(hear_the_other(ours, theirs), 60)) == ("b", 2)
