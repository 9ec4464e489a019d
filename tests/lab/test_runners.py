"""A real Dask cluster on loopback, and Ctrl-C."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import midway
from midway.lab.balance.report import balance
from midway.lab.balance.survey import Survey
from midway.lab.cluster import Cluster
from midway.lab.runner import Pool
from midway.lab.simulate import Series, simulate

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and its two workers."""
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(*arguments):
            command = [
                sys.executable,
                "-m",
                "dask",
                *arguments,
                *LOOPBACK,
                "--scheduler-file",
                file,
            ]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        while not file.exists() or not file.read_text().endswith("}"):
            assert scheduler.poll() is None
            time.sleep(0.1)
        yield json.loads(file.read_text())["address"], workers


def test_a_cluster_gives_what_one_process_gives_even_if_a_worker_is_killed(cluster, run, tmp_path):
    address, workers = cluster
    series = Series(midway.load("danger-park"), ["random"] * 2, 3)
    with Cluster(address) as runner:
        runner.client.wait_for_workers(2, timeout=60)
        batches = []

        def kill_midway(count):
            batches.append(count)
            if len(batches) == 20:
                workers[0].kill()

        runner.on_done = kill_midway
        assert simulate(series, 300, runner) == simulate(series, 300)
        assert (workers[0].wait(), runner.workers()) == (-signal.SIGKILL, 1)
        assert balance(Survey(series, skill=False), 9, runner) == balance(
            Survey(series, skill=False), 9
        )
    trained = run(f"train danger-noodle --out w.json --minutes 0.001 --cluster {address}")
    assert "master=w.json" in trained.stdout
    (tmp_path / "goal.toml").write_text('[targets]\nseats=1\n[vary]\n"Formal Chicken".value=[1,9]')
    line = "tune danger-noodle --goal goal.toml --games 4 --trials 2 --seed 1 --json"
    assert (
        run(f"{line} --out a.csv --cluster {address}").stdout
        == run(f"{line} --out b.csv --workers 1").stdout
    )


def test_a_pool_on_windows_is_no_larger_than_windows_allows(monkeypatch):
    with Pool(64) as pool:  # it also imports what depends on the platform
        assert pool.workers() == 64
    monkeypatch.setattr(sys, "platform", "win32")
    with Pool(64) as pool:
        assert pool.workers() == 61


@pytest.mark.parametrize(("command", "workers"), [("simulate", 1), ("balance", 2)])
def test_a_long_run_shows_progress_and_ctrl_c_keeps_what_is_finished(command, workers):
    line = f"{command} danger-noodle --games 50000000 --seed 1 --workers {workers} --json"
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "midway", *line.split()],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "120"},
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb" [1-9]\d+/50000000", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    shown += os.read(screen, 65536)
    os.close(screen)
    assert (process.returncode, b"Traceback" in shown) == (130, False)
    series = Series(midway.load("danger-noodle"), ["normal"] * 2, 1)
    assert report["digest"] == simulate(series, report["games"])["digest"]
