"""How soon a move reaches every seat's socket, with many tables in play on one server.

Moves are sent at random moments, at a set mean rate whatever the server does, and each is timed
from when it was due until the last of its table's four sockets has it.
"""

from __future__ import annotations

import asyncio
import gc
import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import orjson
import uvloop
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import midway
from benchmarks.client import HOST, Server
from midway.games import REGISTRY
from midway.server.http.process import allow_sockets

SEATS = 4
LOADS = [(50, 20), (500, 200), *[(500, rate) for rate in range(250, 801, 75)]]  # tables, moves/s
SECONDS = 40
HEAD_START = 120  # at most so many moves are made beforehand, so that games are at every stage
EXPERT_TABLES = 8
TARGET_MS = 100
PING_SECONDS = 4  # of silence, as on the page
PATIENCE = 30


class Table:
    def __init__(self, server: Server, game: str) -> None:
        self.server = server
        self.game = game
        self.sockets: list[ClientConnection] = []
        self.lock = asyncio.Lock()

    async def deal(self) -> None:
        for socket in self.sockets:
            await socket.close()
        self.path, self.tokens = await self.server.deal(self.game, SEATS)
        url = f"ws://{HOST}:{self.server.port}/api{self.path}/live"
        self.sockets = [await connect(url, proxy=None, ping_interval=None) for _ in self.tokens]
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send(json.dumps({"token": token, "revision": 0}))
        await self.hear()

    async def hear(self) -> None:
        self.seen: list[Any] = []
        for socket in self.sockets:
            while "now" in (message := orjson.loads(await socket.recv(decode=False))):
                pass
            self.seen.append(message)
        self.heard_at = time.perf_counter()

    async def move(self) -> float:
        """When the last seat had it. A finished game gives way to a new one."""
        async with self.lock:
            seat, revision = self.seen[0]["decision"]["seat"], self.seen[0]["revision"]
            action = random.choice(self.seen[seat]["decision"]["options"])["action"]
            move = {"id": revision, "revision": revision, "action": action}
            sent = self.server.call(f"{self.path}/moves", move, self.tokens[seat])
            await asyncio.gather(sent, self.hear())
            heard = self.heard_at
            assert all(each["revision"] == revision + 1 for each in self.seen)
            if self.seen[0]["result"]:
                await self.deal()
            return heard


async def under_way(server: Server, game: str) -> Table:
    table = Table(server, game)
    await table.deal()
    for _ in range(random.randrange(HEAD_START)):
        await table.move()
    return table


async def ping(tables: list[Table]) -> None:
    while True:
        for table in tables:
            if time.perf_counter() - table.heard_at > PING_SECONDS:
                for socket in table.sockets:
                    with suppress(ConnectionClosed):  # its game has just ended
                        await socket.send("ping")
            await asyncio.sleep(PING_SECONDS / len(tables))


async def measure(tables: list[Table], rate: int) -> list[float]:
    async def timed(table: Table, due: float) -> float:
        return 1000 * (await table.move() - due)

    pinging, moves = asyncio.create_task(ping(tables)), []
    due = time.perf_counter()
    for number in range(rate * SECONDS):
        due += random.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        moves.append(asyncio.create_task(timed(tables[number % len(tables)], due)))
    try:
        return sorted(await asyncio.wait_for(asyncio.gather(*moves), PATIENCE))
    finally:
        pinging.cancel()


async def main(server: Server, loads: list[tuple[int, int]]) -> None:
    tables: list[Table] = []
    print("tables  sockets  moves/s  median ms  99% ms  worst ms  peak MB", flush=True)
    for count, rate in loads:
        while len(tables) < count:
            games = [[*REGISTRY][(len(tables) + n) % len(REGISTRY)] for n in range(10)]
            tables += await asyncio.gather(*[under_way(server, game) for game in games])
        gc.collect()
        gc.disable()  # the client's own pauses would be counted against the server
        try:
            times = await measure(tables, rate)
        except TimeoutError:
            print(f"At {rate} moves/s the server falls more than {PATIENCE} s behind.")
            return
        gc.enable()
        median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
        figures = f"{median:9.1f}  {slow:6.1f}  {times[-1]:8.0f}  {server.peak_megabytes():7.0f}"
        print(f"{count:6}  {count * SEATS:7}  {rate:7}  {figures}", flush=True)
        if median > TARGET_MS:
            return


async def with_experts(server: Server, load: tuple[int, int]) -> None:
    print(f"While {EXPERT_TABLES} tables of experts keep every worker busy:")
    for _ in range(EXPERT_TABLES):
        made = await server.call("/tables", {"game": "danger-park", "seats": ["expert"] * SEATS})
        await server.call(f"/tables/{made['id']}/start", {}, made["host_token"])
    await main(server, [load])


def on_a_new_server(work: Callable[[Server], Coroutine[Any, Any, None]]) -> None:
    async def run() -> None:
        with tempfile.TemporaryDirectory() as folder:
            server = Server(f"sqlite:///{folder}/tables.db")
            try:
                await work(server)
            finally:
                server.kill()

    uvloop.run(run())


if __name__ == "__main__":
    print("compiled" if midway.COMPILED else "interpreted")
    allow_sockets(10_000)
    asked = [(int(each.split("x")[0]), int(each.split("x")[1])) for each in sys.argv[1:]]
    on_a_new_server(lambda server: main(server, asked or LOADS))
    on_a_new_server(lambda server: with_experts(server, LOADS[0]))
