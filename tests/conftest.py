import subprocess
import sys

import pytest

import midway
from tests.server.kit import Server


def pytest_addoption(parser):
    parser.addoption("--compiled", metavar="WHEEL", help="Refuse any build but this wheel's.")


def pytest_configure(config):
    if config.getoption("--compiled") and not midway.COMPILED:
        raise pytest.UsageError(
            "Midway is not compiled. Install a C compiler, or make test-source."
        )


def pytest_collection_modifyitems(items):
    """The slowest start first, or they would finish alone."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


def pytest_report_header():
    return f"midway: {'compiled' if midway.COMPILED else 'interpreted'}"


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def run(tmp_path):
    """Runs a line of the command in a folder of its own."""

    def run(line, typed="", status=0):
        command = [sys.executable, "-m", "midway", *line.split()]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path
        )
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
