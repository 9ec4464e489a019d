"""Moving the bots when they are due: in their own seats, and for people who are away or late."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from midway.bots import NAMES, bot
from midway.engine.budget import Meter
from midway.engine.state import State
from midway.server import telemetry
from midway.server.hosting.room import Room
from midway.server.refusal import Refused
from midway.server.storage.store import Store, StoreError
from midway.server.table import moves
from midway.server.table.state import Table
from midway.server.workers import jobs
from midway.server.workers.pool import Workers
from midway.support.errors import MidwayError

STAND_IN = "normal"
FALLBACK_STEPS = 5_000  # for a move that the server must think of itself
THINKING_SECONDS = 20  # after which a worker counts as dead
GRACE_SECONDS = 15  # for people to reconnect, after a start or a failure of the database
RETRY_SECONDS = 1


class BotDriver:
    """At most one task a table, so a table never has more than one move waiting for a worker."""

    def __init__(
        self, store: Store, workers: Workers, hosts: Workers, guests: Mapping[str, str]
    ) -> None:
        """The operator's own bots, the `guests`, think in `hosts` of their own."""
        self._hosts = hosts
        self._guests = guests
        self._store = store
        self._workers = workers
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def attending(self, id: str) -> bool:
        return id in self._tasks

    def attend(self, room: Room) -> None:
        if room.id not in self._tasks and room.ours and room.table.due is not None:
            self._tasks[room.id] = asyncio.create_task(self._attend(room))

    def dismiss(self, room: Room) -> None:
        if task := self._tasks.pop(room.id, None):
            task.cancel()

    async def _attend(self, room: Room) -> None:
        try:
            while room.ours and (wait := self._wait(room.table)) is not None:
                if wait > 0:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await room.changed()
                else:
                    await self._move(room)
        except Refused:  # the table is gone or damaged, which its next reader reports
            pass
        finally:
            if self._tasks.get(room.id) is asyncio.current_task():
                del self._tasks[room.id]

    def _wait(self, table: Table) -> float | None:
        due, seat = table.due, table.asked
        if due is None or seat is None:
            return None
        if table.deadline is None or (seat in table.away and due == table.changed_at):
            return 0
        grace = min(table.timer or GRACE_SECONDS, GRACE_SECONDS)
        return max(due, self._store.steady_since + grace) - time.time()

    async def _move(self, room: Room) -> None:
        revision, action = room.table.revision, await self._think(room)
        try:
            await room.change(lambda table: moves.bot_move(table, revision, action))
        except StoreError:
            await asyncio.sleep(RETRY_SECONDS)

    async def _think(self, room: Room) -> int:
        table = room.table
        state = moves.playing(table).state
        if len(state.legal) == 1:
            return state.legal[0]
        player = table.seats[state.asked].player
        seed, workers = secrets.randbits(128), self._workers
        # A guest's seat outlives its flag, should the server be started again without it.
        job = partial(jobs.choose, state, player if player in NAMES else STAND_IN, seed)
        if player in self._guests:
            job = partial(jobs.choose_as_guest, state, self._guests[player], room.id, seed)
            workers = self._hosts
        try:
            return await workers.run(job, THINKING_SECONDS, table.attended, table.game)
        except MidwayError as death:
            telemetry.FALLBACKS.inc()
            telemetry.log.warning("fallback_move", table=room.id, detail=str(death))
            return await room.work(partial(fallback_move, state))


def fallback_move(state: State) -> int:
    metered = state.copy()
    metered.meter = Meter(FALLBACK_STEPS, state.meter)
    return bot("easy").choose(metered)
