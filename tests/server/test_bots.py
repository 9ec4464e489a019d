"""Bots think in worker processes, and nothing that befalls one stops a game."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from midway.server.refusal import Refused
from midway.server.workers.pool import WorkerDied, Workers, usable_cores
from tests.server.kit import Server, Table, call, eventually, gone, run
from tests.server.packs import ENDLESS, QUICK


def with_workers(work, count=1):
    async def managed():
        workers = Workers(count, most_waiting=2)
        try:
            return await work(workers)
        finally:
            await workers.stop()

    return run(managed())


@pytest.mark.parametrize(
    ("job", "seconds", "fate"),
    [
        (partial(os._exit, 1), 60, "died"),
        (partial(int, "x"), 60, "died"),
        (signal.pause, 0.2, "too long"),
    ],
)
def test_a_worker_that_dies_fails_or_hangs_is_replaced(job, seconds, fate):
    async def work(workers):
        first = await workers.run(os.getpid, 60)
        with pytest.raises(WorkerDied, match=fate):
            await workers.run(job, seconds)
        return first, await workers.run(os.getpid, 60)

    first, second = with_workers(work)
    assert len({first, second, os.getpid()}) == 3
    assert not Path(f"/proc/{first}").exists()


def test_tables_with_people_go_first_and_a_long_queue_refuses_new_work():
    async def work(workers):
        tasks = [asyncio.create_task(workers.run(time.monotonic_ns, 60))]
        await asyncio.sleep(0)
        while workers.waiting:  # until that one is with the worker
            await asyncio.sleep(0)
        for urgent in (False, True):
            workers.check_room(urgent)
            tasks += [asyncio.create_task(workers.run(time.monotonic_ns, 60, urgent)) for _ in "ab"]
            await asyncio.sleep(0)
            with pytest.raises(Refused, match="too much to think"):
                workers.check_room(urgent)
        tasks = tasks[1:]
        times = await asyncio.gather(*tasks)
        workers.check_room()
        return times

    times = with_workers(work)
    assert sorted(times) == [*times[2:], *times[:2]]


def test_other_tables_play_on_while_every_worker_is_stuck_and_a_dead_one_gives_a_fallback(tmp_path):
    with Server(tmp_path) as server:
        server.excused = {"fallback_move"}
        count = max(2, usable_cores())
        stuck = [Table(server, seats=["easy"] * 2, pack=ENDLESS) for _ in range(count + 1)]
        workers = eventually(lambda: len(found := server.workers()) == count and found)
        eventually(lambda: all(table.look()["revision"] > 1 for table in stuck))
        for pid in workers:
            os.kill(pid, signal.SIGSTOP)
        try:
            eventually(lambda: server.metric("midway_bot_jobs_waiting"))  # so each worker has one
            assert Table(server, pack=QUICK).play()["result"]
        finally:
            for pid in workers:
                with suppress(ProcessLookupError):  # the server gave up on it first
                    os.kill(pid, signal.SIGKILL)
        before = [table.look()["revision"] for table in stuck]
        eventually(lambda: server.metric("midway_fallback_moves_total") >= len(workers))
        eventually(
            lambda: all(t.look()["revision"] > at for t, at in zip(stuck, before, strict=True))
        )


def test_a_worker_that_is_thinking_ends_with_its_parent():
    script = """if True:
        import functools, os, threading, midway
        from midway.server.workers.jobs import choose
        from midway.support.child import Child
        child, state = Child(), midway.load("parkscape").start(1)
        print(child.call(os.getpid, 60), flush=True)
        threading.Timer(2, os._exit, [0]).start()
        child.call(functools.partial(choose, state, "expert@999s", 1), 999)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    eventually(partial(gone, int(done.stdout)))


def test_a_bot_that_was_due_at_a_crash_moves_after_it_unasked_and_no_worker_is_left(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, seats=["normal"] * 2, pack=ENDLESS)
        workers = eventually(server.workers)
        server.kill()
        eventually(lambda: all(map(gone, workers)))
        [before] = server.execute("SELECT version FROM midway_tables")
        server.start()
        eventually(lambda: server.execute("SELECT version FROM midway_tables") > [before])
        assert call(table.url).status_code == 200
