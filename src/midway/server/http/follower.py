"""The socket that keeps one client up to date."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from midway.server import limits
from midway.server.hosting.registry import Registry
from midway.server.hosting.room import Room
from midway.server.http.explain import explain
from midway.server.http.peers import address_of
from midway.server.http.rates import Rates
from midway.server.protocol.live import Answer, Hello, Pulse
from midway.server.protocol.moves import Move
from midway.server.protocol.views import Snapshot
from midway.server.refusal import Refused
from midway.server.storage.store import StoreError
from midway.server.table import moves, tokens
from midway.server.table.updates import Edition
from midway.support.errors import MidwayError

HELLO_SECONDS = 30
SHORT_STORY = 300  # events. More are written out aside


class Follower:
    """Sends the latest table whenever it changes, so a slow client gets fewer updates, not a queue.

    Any message after the client's first is answered with a pulse, unless it is the page's move.
    """

    def __init__(self, socket: WebSocket, id: str, tables: Registry, rates: Rates) -> None:
        self._socket = socket
        self._address = address_of(socket)
        self._id = id
        self._tables = tables
        self._rates = rates
        self._sent = 0  # the version last sent
        self._written = 0  # the same, or the one that is being written out
        self._had: Snapshot | None = None  # what the client holds of the compact form
        self._answer: Answer | None = None  # to go with the next update

    async def run(self) -> None:
        try:
            first = await asyncio.wait_for(self._receive(), HELLO_SECONDS)
        except TimeoutError:
            raise Refused(408, "The first message did not come.") from None
        self._hello = Hello.model_validate_json(first)
        try:
            async with asyncio.TaskGroup() as both:
                both.create_task(self._send_updates())
                both.create_task(self._listen())
        except ExceptionGroup as ended:
            raise ended.exceptions[0] from None

    async def _send_updates(self) -> None:
        room, token = await self._tables.room(self._id), self._hello.token
        # A crowd of spectators must not lock the players out.
        if room.watchers >= limits.SOCKETS_A_TABLE and tokens.viewer(room.table, token) is None:
            raise Refused(429, f"A table may have {limits.SOCKETS_A_TABLE} spectators at most.")
        since, seats = self._hello.revision, None
        while True:
            room.watchers += 1
            try:
                table, changed = room.table, room.changed
                if table.seats is not seats:  # the host may have moved or freed this one
                    seat, seats = tokens.viewer(table, token), table.seats
                await self._send_update(room, seat, since)
                since = table.revision
                await changed.wait()
            finally:
                room.watchers -= 1
            room = room if room.loaded else await self._tables.room(self._id, fresh=False)

    async def _send_update(self, room: Room, seat: int | None, since: int) -> None:
        edition, history = room.edition, room.table.history
        long = not self._sent and history is not None and history.told > SHORT_STORY
        self._written, answer, self._answer = edition.table.version, self._answer, None
        update = await room.work(partial(self._write, edition, seat, since), long)
        if answer:
            update = b'%b,"answer":%b}' % (update[:-1], to_json(answer))
        self._sent = edition.table.version
        await self._send(update)

    def _write(self, edition: Edition, seat: int | None, since: int) -> bytes:
        if not self._hello.compact:
            return edition.whole(seat, since)
        had, self._had = self._had, edition.compact()
        return edition.changes(seat, since, had, cards=self._hello.cards and not had)

    async def _listen(self) -> None:
        while True:
            message = await self._receive()
            self._rates.requests.spend(self._address)
            if self._hello.compact and message[:1] == "{":
                await self._move(Move.model_validate_json(message))
            elif self._tables.failure:  # another server may be playing on without us
                raise Refused(503, str(self._tables.failure))
            else:
                await self._send(to_json(Pulse(sent=self._sent, now=time.time())))

    async def _move(self, move: Move) -> None:
        answer, token = Answer(id=move.id, status=200), self._hello.token
        try:
            table = await self._tables.change(self._id, lambda at: moves.move(at, token, move))
        except StoreError:
            raise
        except MidwayError as error:
            answer["status"], answer["detail"] = explain(error)
        else:
            if table.version > self._written and not self._answer:
                self._answer = answer
                return
        await self._send(to_json({"answer": answer}))

    def _send(self, message: bytes) -> Awaitable[None]:
        return self._socket.send({"type": "websocket.send", "text": message.decode()})

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""
