import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import midway
from tests.server.kit import Server

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
REST = dict(each.split(": ") for each in PROJECT["tool"]["pytest"]["ini_options"]["markers"])
# These start first, or they would finish alone.
LONGEST = ("test_install.py", "test_make_run.py", "test_screens.py", "test_animation.py")


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="Refuse to test the source alone.")
    parser.addoption(
        "--part",
        choices=["usual", "rest"],
        help="The rest are the tests with one of pyproject.toml's markers.",
    )


def pytest_configure(config):
    if config.getoption("--compiled") and not midway.COMPILED:
        raise pytest.UsageError("Midway is not compiled. Install a C compiler, and make compile.")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.path.name not in LONGEST)
    if part := config.getoption("--part"):
        reasons = [next(filter(item.get_closest_marker, REST), None) for item in items]
        items[:] = [
            item for item, why in zip(items, reasons, strict=True) if bool(why) == (part == "rest")
        ]
        if part == "usual":  # a worker of xdist's has no terminal
            left = Counter(filter(None, reasons))
            config.cache.set("midway/left", [f"{left[why]} tests {REST[why]}" for why in left])


def pytest_unconfigure(config):
    if config.getoption("--part") == "usual" and not hasattr(config, "workerinput"):
        left = ", ".join(config.cache.get("midway/left", []))
        print(f"Left to `make test-rest`: {left}. `.ci/run` runs those, and `make lint`.")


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
