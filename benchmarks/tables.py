"""What a move costs a server, and how soon it reaches every seat, beside boardgame.io.

Moves are sent at random moments, at a set mean rate whatever the server does, and each is timed
from when it was due until the last of its table's four sockets has it. Name some of PARTS to run
only those.
"""

from __future__ import annotations

import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvloop

import midway
from benchmarks import greedy
from benchmarks.client import Peer, Server
from benchmarks.seats import Page, Released, StandIn, Table
from midway.games import REGISTRY
from midway.server.http.process import allow_sockets

SECONDS = 20
HEAD_START = 120  # at most so many moves are made beforehand, so that games are at every stage
PATIENCE = 30
DIFFERENCES = """\
boardgame.io keeps its matches in memory, and its stand-in game has no rules and tells no story.
Midway plays its three games, and has each move on disk before anyone hears of it."""


class Load:
    def __init__(self, kind: type[Table], server: Server) -> None:
        self.kind = kind
        self.server = server
        self.tables: list[Table] = []
        self.sizes: list[int] = []
        self.measured = False

    async def fill(self, count: int) -> None:
        async def under_way(number: int) -> None:
            table = self.kind(self.server, [*REGISTRY][number % len(REGISTRY)], self.sizes)
            await table.deal()
            self.tables.append(table)
            for _ in range(random.randrange(HEAD_START)):
                await table.move()

        async def one_after_another() -> None:
            for number in numbers:
                await under_way(number)

        numbers = iter(range(len(self.tables), count))
        await asyncio.gather(*[one_after_another() for _ in range(50)])

    async def ping(self) -> None:
        while True:
            for first in range(20):
                for table in self.tables[first::20]:
                    if self.measured or self.kind is StandIn:  # whose server insists
                        await table.ping()
                await asyncio.sleep(0.05)

    async def measure(self, label: str, rate: int) -> float:
        """Prints a row, and returns the milliseconds of the server's CPU for a move."""

        async def timed(table: Table, due: float) -> float:
            return 1000 * (await table.move() - due)

        gc.collect()
        gc.disable()  # the client's own pauses would be counted against the server
        self.sizes.clear()
        self.measured = True
        for table in self.tables:
            table.heard_at = time.perf_counter()
        moves, used, due = [], self.server.cpu_seconds(), time.perf_counter()
        for number in range(rate * SECONDS):
            due += random.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(timed(self.tables[number % len(self.tables)], due)))
        times = sorted(await asyncio.wait_for(asyncio.gather(*moves), PATIENCE))
        cpu = 1000 * (self.server.cpu_seconds() - used) / len(times)
        self.measured = False
        gc.enable()
        print(
            f"{label:22}{len(self.tables):7}{rate:9}{cpu:8.2f}"
            f"{statistics.median(self.sizes):10.0f}{statistics.mean(self.sizes):8.0f}"
            f"{statistics.median(times):11.1f}{times[len(times) * 99 // 100]:8.1f}"
            f"{times[-1]:10.0f}{self.server.peak_megabytes():9.0f}",
            flush=True,
        )
        return cpu


@asynccontextmanager
async def serving(kind: type[Table], tables: int) -> AsyncIterator[Load]:
    with tempfile.TemporaryDirectory() as folder:
        load = Load(kind, (Peer if kind is StandIn else Server)(f"sqlite:///{folder}/tables.db"))
        pinging = asyncio.create_task(load.ping())
        try:
            await load.fill(tables)
            yield load
        finally:
            pinging.cancel()
            load.server.kill()


async def beside_the_peer() -> None:
    """The three servers take turns, so that the machine's moods bear on them alike."""
    async with (
        serving(StandIn, 500) as peer,
        serving(Page, 500) as page,
        serving(Released, 500) as released,
    ):
        loads = {
            "boardgame.io": peer,
            "the page's protocol": page,
            "the released one": released,
        }
        costs = {label: list[float]() for label in loads}
        for _ in range(3):
            for label, load in loads.items():
                costs[label].append(await load.measure(label, 200))
    for label in [*loads][1:]:
        ratios = [
            ours / theirs for ours, theirs in zip(costs[label], costs["boardgame.io"], strict=True)
        ]
        print(f"CPU a move, {label}: " + ", ".join(f"{ratio:.2f}x" for ratio in ratios))
    print(DIFFERENCES)


async def crowded() -> None:
    async with serving(Page, 2000) as load:
        await load.measure("the page's protocol", 300)


async def under_attack() -> None:
    async with serving(Page, 500) as load:
        thrown: Counter[str] = Counter()
        throwing = asyncio.create_task(greedy.throw(load.server, thrown))
        await load.measure("beside greedy packs", 200)
        if not throwing.cancel():
            throwing.result()
        print("Thrown meanwhile:", ", ".join(f"{count} {what}" for what, count in thrown.items()))


PARTS = {"peer": beside_the_peer, "crowd": crowded, "attack": under_attack}

if __name__ == "__main__":
    print("compiled" if midway.COMPILED else "interpreted")
    print(f"{'':23}tables  moves/s  CPU ms  median B  mean B  median ms  99% ms  worst ms  peak MB")
    allow_sockets(20_000)
    for part in sys.argv[1:] or PARTS:
        uvloop.run(PARTS[part]())
