"""A fresh clone serves at once, compiles behind the page, and never runs a stale build."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest

from tests.checkout import clone
from tests.server.kit import HTTP, Table, eventually

pytestmark = pytest.mark.installs


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in ("MIDWAY_BUILD", "MAKEFLAGS"):
        monkeypatch.delenv(name, raising=False)
    return clone(tmp_path / "a clone")


@contextmanager
def make_run(checkout, **environment):
    """Gives a function that waits for words in the terminal, and ends with Ctrl-C."""
    terminal = checkout / "terminal.txt"
    command = ["make", "run", f"PYTHON={sys._base_executable}", "ARGS=--no-browser --port 0"]
    with terminal.open("w") as out:
        how = {"stdout": out, "stderr": out, "env": os.environ | environment}
        make = subprocess.Popen(command, cwd=checkout, process_group=0, **how)

    def said(pattern):
        def found():
            assert make.poll() is None and "failed" not in terminal.read_text(), (
                terminal.read_text()
            )
            return re.search(pattern, terminal.read_text())

        return eventually(found, seconds=1800)

    try:
        yield said
    finally:
        family = psutil.Process(make.pid).children(recursive=True)
        os.killpg(make.pid, signal.SIGINT)
        make.wait()
        eventually(lambda: not any(map(alive, family)))


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def play(said):
    server = SimpleNamespace(url=said(r"Midway is at (\S+)/")[1])
    assert Table(server, seats=["human", "normal"]).play()["result"]


def printing(said):
    order = {"pack": [{"deck": "noodle", "name": "Hose"}], "added": ["Hose"], "output": "a4"}
    url = said(r"Midway is at (\S+)/")[1] + "/api/drafts/output?game=danger-noodle"
    return HTTP.post(url, json=order, timeout=300)  # its first imports are slow


def python(checkout, *arguments):
    command = [checkout / ".venv/bin/python", *arguments]
    return subprocess.run(command, cwd=checkout, check=True, capture_output=True, text=True).stdout


def test_a_clone_from_its_first_game_to_its_first_edit(checkout):
    with make_run(checkout, CC="no-such-compiler") as said:
        said("no C compiler")
        early = printing(said)
        assert early.is_success or "lab extra is not installed" in early.text
        play(said)
        said("The card tools are ready")
        assert b"%PDF" in printing(said).content  # from the worker that began without them
    assert "(interpreted)" in python(checkout, "-m", "midway", "--version")

    with make_run(checkout) as said:
        said("Compiling the engine in the background")
        eventually(lambda: list(checkout.glob("build/compiled/tmp*")), seconds=1800)
    assert list(checkout.glob("build/compiled/*")) == []  # cut short, it left nothing half made

    with make_run(checkout) as said:
        said("The engine is compiled")
        play(said)  # this server began interpreted, and its workers must be so too
    assert "(compiled)" in python(checkout, "-m", "midway", "--version")
    python(checkout, "-m", "midway", "cards", "print", "danger-noodle", "--out", "cards.pdf")

    # A new literal and a new lambda each change what mypyc's files share.
    source = checkout / "src/midway/engine/events.py"
    edit = '[(lambda n: f"Seat {n}")(seat + 1001) for'
    source.write_text(source.read_text().replace('[f"Player {seat + 1}" for', edit))
    ask = "import midway.engine.events as e, midway; print(e.seat_names(1), midway.COMPILED)"
    assert python(checkout, "-c", ask) == "['Seat 1001'] False\n"
    before = set(checkout.glob("build/objects/*"))
    python(checkout, "-m", "compiling")
    assert python(checkout, "-c", ask) == "['Seat 1001'] True\n"
    assert len(set(checkout.glob("build/objects/*")) - before) == 2  # its own, and the literals'
