"""Databases as other people have set them up, or broken them."""

import sys
from contextlib import closing

import psycopg
import pytest
from alembic.config import Config
from alembic.script import ScriptDirectory

from midway.server.storage import database
from midway.server.storage.store import Store
from midway.server.table import journal
from midway.support.errors import SetupError
from tests.server.kit import directly, reserved, run


def refusal(url):
    with pytest.raises(SetupError) as failure:
        Store(url)
    assert "hunter2" not in str(failure.value) and "Try again" not in str(failure.value)
    return str(failure.value)


def settings(url, *statements):
    return directly(url, lambda c: [c.exec_driver_sql(each).scalar() for each in statements])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("tables.db", "needs a URL"),
        ("mysql://localhost/tables", "needs a URL"),
        ("sqlite://tables.db", "needs a URL"),
        ("postgresql://midway:a@hunter2@127.0.0.1/tables", "%40"),
        ("postgresql://midway:hunter2@/tables?host=127.0.0.1&port=x", "URL is wrong"),
    ],
)
def test_a_url_that_cannot_be_used_says_why(url, cause):
    assert cause in refusal(url)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"Buy crisps. " * 100, "not a database"),
        (lambda data: data[:6000], "malformed"),
        (lambda data: data[:-8192] + b"\xff" * 8192, "malformed"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(tmp_path, spoil, cause):
    file = tmp_path / "tables.db"
    Store(f"sqlite:///{file}").close()
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    told = refusal(f"sqlite:///{file}")
    assert all(words in told for words in (str(file), cause, "Restore a backup"))
    assert file.read_bytes() == spoilt


def test_a_file_that_cannot_be_made_or_written_is_named(tmp_path):
    told = refusal(f"sqlite:///{tmp_path}/missing/tables.db")
    assert all(words in told for words in (f"{tmp_path}/missing/", "unable to open", "folder"))
    Store(f"sqlite:///{tmp_path}/tables.db").close()
    told = refusal(f"sqlite:///file:{tmp_path}/tables.db?mode=ro&uri=true")  # root ignores chmod
    assert all(words in told for words in (f"{tmp_path}/tables.db", "readonly", "writable"))


def test_a_postgresql_that_is_not_running_is_named():
    with reserved(0) as port:
        told = refusal(f"postgresql://midway:hunter2@127.0.0.1:{port}/tables?password=hunter2")
    assert all(words in told for words in (f"127.0.0.1:{port}/tables", "refused", "is running"))


def test_without_the_driver_postgresql_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with reserved(0) as port:
        assert "pip install" in refusal(f"postgresql://midway:hunter2@127.0.0.1:{port}/tables")


def test_a_postgresql_database_that_cannot_be_used_says_why(postgres):
    missing = postgres.url("missing").replace("midway@", "midway:hunter2@")
    assert '"missing" does not exist' in refusal(missing)
    assert "createdb -E UTF8" in refusal(postgres.new_database("MULE_INTERNAL"))
    Store(url := postgres.new_schema()).close()
    assert "take writes" in refusal(f"{url}&options=-c default_transaction_read_only%3Don")


@pytest.mark.parametrize(
    ("encoding", "query", "old"),
    [
        ("SQL_ASCII", "", "Zoë 🎡"),
        ("SQL_ASCII", "?client_encoding=sql_ascii", "Zoë 🎡"),
        ("SQL_ASCII", "?client_encoding=latin1", "Zoë"),
        ("LATIN1", "", "Zoë"),
        ("WIN1251", "", "Зоя"),
        ("EUC_JP", "", "ゆき"),
        ("UTF8", "", "Zoë 🎡"),
    ],
)
def test_any_encoding_holds_any_name_and_keeps_those_of_the_first_release(
    postgres, encoding, query, old
):
    def seated(name):
        return journal.Seated([journal.Sitter("human", name)], at=0)

    url, new = postgres.new_database(encoding), seated("Zoë 🎡 ゆき \\u00e9 \\é")
    with closing(Store(url + query)) as store:
        run(store.append("a", 0, [journal.write_entry(new)] * 2, None))
        spoken = "latin1" if "latin1" in query else encoding.replace("SQL_ASCII", "UTF8")
        with psycopg.connect(url, client_encoding=spoken) as first_release:
            text = journal.write_entry(seated("NAME")).replace("NAME", old)
            first_release.execute("UPDATE midway_entries SET entry = %s WHERE number = 1", [text])
        assert [*map(journal.read_entry, run(store.read("a"))[1])] == [seated(old), new]


def test_the_operators_options_join_our_time_outs_and_have_the_last_word(postgres, monkeypatch):
    names = ["idle_in_transaction_session_timeout", "lock_timeout", "work_mem", "search_path"]
    shows = [f"SHOW {name}" for name in names]
    monkeypatch.setenv("PGOPTIONS", "-c work_mem=5MB -c search_path=theirs")
    assert settings(postgres.url(), *shows) == ["10s", "1s", "5MB", "theirs"]
    url = f"{postgres.url()}?options=-csearch_path%3Dgames"
    assert settings(url, *shows) == ["10s", "1s", "5MB", "games"]
    assert settings(f"{url}&options=-clock_timeout%3D3s", *shows) == ["10s", "3s", "5MB", "games"]


def test_sqlite_asks_for_each_commit_to_be_on_the_disk_itself(tmp_path):
    pragmas = [f"PRAGMA {each}" for each in ("synchronous", "fullfsync", "checkpoint_fullfsync")]
    assert settings(f"sqlite:///{tmp_path}/tables.db", *pragmas) == [2, 1, 1]


def test_the_schema_that_needs_no_migration_is_the_latest():
    config = Config()
    config.set_main_option("script_location", "midway.server.storage:migrations")
    assert ScriptDirectory.from_config(config).get_current_head() == database.SCHEMA
