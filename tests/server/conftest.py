from contextlib import closing

import pytest

from tests.server.postgres import Postgres


def pytest_itemcollected(item):
    """The only way to PostgreSQL is its fixture, so no test can forget the mark."""
    chosen = item.callspec.params if hasattr(item, "callspec") else {}
    if "postgres" in item.fixturenames or chosen.get("database") == "postgresql":
        item.add_marker("postgres")


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.db'}"
    return request.getfixturevalue("postgres").new_database()
