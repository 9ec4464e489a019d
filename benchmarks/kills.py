"""Kill the server at random moments in play, and count the moves that were lost or doubled.

Clients send every move again until it is acknowledged, and some again after that. At the end,
each table's stored moves are compared with what its client was told. Its arguments are the number
of kills, and the URL of a database other than a fresh SQLite file.
"""

from __future__ import annotations

import asyncio
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from benchmarks.client import Server
from midway.games import REGISTRY
from midway.server.storage.store import Store
from midway.server.table import journal

CLIENTS = 9
LONGEST_LIFE = 0.5  # seconds of play between a start and its kill
PATIENCE = 60


@dataclass
class Tally:
    acknowledged: int = 0
    cut_off: int = 0  # sent, but the server died before it answered
    stored_unacknowledged: int = 0  # of those, the ones that had been stored
    lost: int = 0
    doubled: int = 0
    told: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # by table: id, action


async def insist(server: Server, path: str, body: object = None, token: str | None = None) -> Any:
    while True:
        try:
            return await server.call(path, body, token)
        except (OSError, EOFError):
            await asyncio.sleep(0.02)


async def play(server: Server, game: str, tally: Tally, stop: asyncio.Event) -> None:
    while not stop.is_set():
        try:
            path, tokens = await server.deal(game, 3)
        except (OSError, EOFError):
            await asyncio.sleep(0.02)
            continue
        told = tally.told[path.rpartition("/")[2]] = []
        seen = await insist(server, path)
        while seen["decision"] and not stop.is_set():
            token = tokens[seen["decision"]["seat"]]
            options = (await insist(server, path, None, token))["decision"]["options"]
            revision, action = seen["revision"], random.choice(options)["action"]
            move = {"id": f"move {len(told)}", "revision": revision, "action": action}
            try:
                await server.call(f"{path}/moves", move, token)
            except (OSError, EOFError) as error:
                tally.cut_off += not isinstance(error, ConnectionRefusedError)
                tally.stored_unacknowledged += (await insist(server, path))["revision"] > revision
                await insist(server, f"{path}/moves", move, token)
            told.append((move["id"], action))
            tally.acknowledged += 1
            if random.random() < 0.1:
                await insist(server, f"{path}/moves", move, token)
            seen = await insist(server, path)


async def trial(database: str, kills: int) -> Tally:
    server, tally, stop = Server(database), Tally(), asyncio.Event()
    try:
        async with asyncio.timeout(PATIENCE * kills), asyncio.TaskGroup() as clients:
            for game in [*REGISTRY] * (CLIENTS // len(REGISTRY)):
                clients.create_task(play(server, game, tally, stop))
            for _ in range(kills):
                before = tally.acknowledged
                while tally.acknowledged < before + CLIENTS:
                    await asyncio.sleep(0.01)
                await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
                server.kill()
                await asyncio.to_thread(server.start)
            stop.set()
    finally:
        server.kill()
    with closing(Store(database)) as store:
        for id, told in tally.told.items():
            entries = map(journal.read_entry, (await store.read(id))[1])
            kept = Counter((e.id, e.moves[0]) for e in entries if isinstance(e, journal.Moved))
            tally.lost += sum(move not in kept for move in told)
            tally.doubled += kept.total() - sum(move in kept for move in told)
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        count = int(sys.argv[1]) if sys.argv[1:] else 500
        database = sys.argv[2] if sys.argv[2:] else f"sqlite:///{folder}/tables.db"
        found = asyncio.run(trial(database, count))
    print(f"{count} kills, {len(found.told):,} tables, {found.acknowledged:,} moves acknowledged")
    print(f"{found.cut_off} cut off, of which {found.stored_unacknowledged} had been stored")
    print(f"{found.lost} lost, {found.doubled} doubled")
    sys.exit(bool(found.lost or found.doubled))
