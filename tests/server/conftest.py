from contextlib import closing

import pytest

from tests.server.kit import Server
from tests.server.postgres import Postgres


def pytest_itemcollected(item):
    """The only way to PostgreSQL is its fixture, so no test can forget the mark."""
    chosen = item.callspec.params if hasattr(item, "callspec") else {}
    if "postgres" in item.fixturenames or chosen.get("database") == "postgresql":
        item.add_marker("postgres")


@pytest.fixture
def own_server(tmp_path):
    """For a test that counts what a server does, or that would disturb the shared one."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.db'}"
    return request.getfixturevalue("postgres").new_schema()
