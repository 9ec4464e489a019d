"""The balance runs that this server is playing. All that others know of them is in the database."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from midway.server.protocol.lab import NewRun, RunStage
from midway.server.refusal import Refused
from midway.server.storage import runs
from midway.server.storage.store import Store, StoreError
from midway.server.workers import balance
from midway.server.workers.pool import BACKGROUND, Workers
from midway.support.errors import MidwayError

MINUTES = 5  # of one run, once it has begun
AT_ONCE = 2  # which take turns in the one process
WAITING = 6
AN_ADDRESS = 3
UNWATCHED_SECONDS = 120  # a browser wakes a hidden tab only once a minute
TEND_SECONDS = 2
STINT_SECONDS = 120  # after which the process is ended
WAITING_PAGES = 4

LIMITS = (
    f"A run lasts {MINUTES} minutes at most, and stops {UNWATCHED_SECONDS // 60} minutes after you "
    f"leave the workshop. You can have one at a time. The server plays {AT_ONCE} at once, and "
    f"{WAITING} more can wait."
)
UNWATCHED = "It stopped because nobody was looking."
OUT_OF_TIME = f"It stopped at the limit of {MINUTES} minutes."


class Run(NamedTuple):
    id: str
    address: str | None  # if it is limited


class Laboratory:
    def __init__(self, store: Store, spawn: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        self._workers = Workers(1, AT_ONCE, "lab", BACKGROUND)
        self._writers = Workers(1, WAITING_PAGES, "report writer", BACKGROUND)
        self._store = store
        self._spawn = spawn
        self._runs: dict[str, Run] = {}  # by player
        self._places = asyncio.Semaphore(AT_ONCE)
        self._starting = asyncio.Lock()

    async def start(
        self, player: str, address: str | None, draft: str, game: str, wanted: NewRun
    ) -> None:
        """It takes the place of the player's last, on whichever server that is."""
        async with self._starting:
            others = [run.address for each, run in self._runs.items() if each != player]
            if address is not None and others.count(address) >= AN_ADDRESS:
                raise Refused(429, f"Your network has {AN_ADDRESS} runs going, which is the limit.")
            if len(others) >= AT_ONCE + WAITING:
                raise Refused(429, f"The lab is full: {WAITING} runs are waiting. Try again later.")
            run = Run(secrets.token_hex(8), address)
            await runs.begin(self._store, player, draft, run.id)
            self._runs[player] = run
        self._spawn(self._tend(player, run, game, wanted))

    async def page(self, report: str, title: str) -> bytes:
        self._writers.check_room()
        return await self._writers.run(partial(balance.page, report, title), STINT_SECONDS)

    async def stop(self) -> None:
        await asyncio.gather(self._workers.stop(), self._writers.stop())

    async def _tend(self, player: str, run: Run, game: str, wanted: NewRun) -> None:
        playing = asyncio.create_task(self._play(run.id, game, wanted))
        try:
            with suppress(StoreError):  # the run then counts as lost
                if ending := await self._watch(run.id, playing):
                    await runs.end(self._store, run.id, *ending)
        finally:
            playing.cancel()
            if self._runs.get(player) == run:
                del self._runs[player]

    async def _watch(
        self, id: str, playing: asyncio.Task[tuple[RunStage, str]]
    ) -> tuple[RunStage, str] | None:
        """How it ended, unless someone else has ended it."""
        while True:
            await asyncio.wait([playing], timeout=TEND_SECONDS)
            if playing.done():
                return playing.result()
            if (watched := await runs.tend(self._store, id)) is None:
                return None
            if watched < time.time() - UNWATCHED_SECONDS:
                return "stopped", UNWATCHED

    async def _play(self, id: str, game: str, wanted: NewRun) -> tuple[RunStage, str]:
        seed = secrets.randbits(48) if wanted.seed is None else wanted.seed
        async with self._places:
            began, notes = time.monotonic(), None
            try:
                going = await runs.tend(self._store, id, stage="running") is not None
                while going:
                    stint = partial(balance.play, game, seed, wanted, notes)
                    results, report, notes = await self._workers.run(stint, STINT_SECONDS)
                    played = results.games / results.planned
                    spent = (time.monotonic() - began) / (60 * MINUTES)
                    progress = min(1, max(played, spent))
                    going = await runs.advance(self._store, id, progress, results, report)
                    if progress == 1:
                        return "done", "" if played == 1 else OUT_OF_TIME
            except MidwayError as error:
                return "failed", str(error)
        return "stopped", ""
