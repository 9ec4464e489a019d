"""The socket that keeps a client up to date."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from midway.server import limits, protocol, telemetry
from midway.server.hosting.registry import Registry
from midway.server.http.peers import address_of
from midway.server.http.rates import Rates
from midway.server.refusal import Refused, explain
from midway.server.storage.store import StoreError
from midway.server.table import tokens, views
from midway.support.errors import MidwayError

HELLO_SECONDS = 30


class Sockets:
    def __init__(self, tables: Registry, rates: Rates) -> None:
        self._tables = tables
        self._rates = rates
        self._by_address: Counter[str] = Counter()
        self._open = 0
        telemetry.SOCKETS.set_function(lambda: self._open)

    async def serve(self, socket: WebSocket, id: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                with self._counted(address_of(socket)):
                    await Follower(socket, id, self._tables, self._rates).run()
            except (MidwayError, ValidationError) as error:
                if isinstance(error, StoreError):
                    error.log()
                status, detail = explain(error)
                await socket.send_json({"detail": detail})
                await socket.close(4000 + status)

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        if self._open >= limits.SOCKETS:
            raise Refused(429, f"This server is full: {limits.SOCKETS:,} pages are open.")
        most = limits.SOCKETS_AN_ADDRESS
        if self._by_address[address] >= most and address not in self._rates.spared:
            raise Refused(429, f"One address may have {most} pages open at most.")
        self._open += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


class Follower:
    """Sends the latest table whenever it changes, so a slow client gets fewer updates, not a queue.

    Any message after the client's first is answered with a pulse.
    """

    def __init__(self, socket: WebSocket, id: str, tables: Registry, rates: Rates) -> None:
        self._socket = socket
        self._id = id
        self._tables = tables
        self._rates = rates
        self._sent = 0

    async def run(self) -> None:
        try:
            first = await asyncio.wait_for(self._receive(), HELLO_SECONDS)
        except TimeoutError:
            raise Refused(408, "The first message did not come.") from None
        hello = protocol.Hello.model_validate_json(first)
        try:
            async with asyncio.TaskGroup() as both:
                both.create_task(self._send_updates(hello.token, hello.revision))
                both.create_task(self._answer_pings())
        except ExceptionGroup as ended:
            raise ended.exceptions[0] from None

    async def _send_updates(self, token: str | None, revision: int) -> None:
        room = await self._tables.room(self._id)
        # A crowd of spectators must not lock the players out.
        if room.watchers >= limits.SOCKETS_A_TABLE and tokens.viewer(room.table, token) is None:
            raise Refused(429, f"A table may have {limits.SOCKETS_A_TABLE} spectators at most.")
        while True:
            room.watchers += 1
            try:
                table, changed = room.table, room.changed
                # The seat is looked up each time, since the host may have moved or freed it.
                seat = tokens.viewer(table, token)
                since, revision, self._sent = revision, table.revision, table.version
                await self._send(views.update(table, seat, since))
                await changed.wait()
            finally:
                room.watchers -= 1
            room = await self._tables.room(self._id, fresh=False)

    async def _answer_pings(self) -> None:
        while True:
            await self._receive()
            self._rates.requests.spend(address_of(self._socket))
            if self._tables.failure:  # another server may be playing on without us
                raise Refused(503, str(self._tables.failure))
            await self._send(protocol.Pulse(sent=self._sent, now=time.time()))

    def _send(self, message: protocol.Update | protocol.Pulse) -> Awaitable[None]:
        return self._socket.send_text(to_json(message).decode())

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""
