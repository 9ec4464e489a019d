"""The socket that keeps one client up to date."""

import asyncio
import time
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from midway.server import limits
from midway.server.hosting.registry import Registry
from midway.server.hosting.room import Room
from midway.server.http import cookie
from midway.server.http.companion import joined
from midway.server.http.explain import explain
from midway.server.http.peers import address_of
from midway.server.http.rates import Rates
from midway.server.http.wire import Wire
from midway.server.people import identity
from midway.server.protocol.live import Answer, Hello, Pulse
from midway.server.protocol.moves import Move
from midway.server.protocol.views import Snapshot
from midway.server.refusal import Refused
from midway.server.storage.players import Players
from midway.server.storage.store import StoreError
from midway.server.table import moves, tokens
from midway.server.table.journal import Entry, Sitter
from midway.server.table.state import Table
from midway.server.table.updates import Edition
from midway.support.errors import MidwayError

HELLO_SECONDS = 30
REVOCATION_SECONDS = 15  # within which a device that is signed out loses its open pages
SHORT_STORY = 300  # events. More are written out aside
DRAINING_SECONDS = 0.05  # between looks at a socket that has not taken all that it was sent


class Follower:
    """Sends the latest table whenever it changes, so a slow client gets fewer updates, not a queue.

    Any message after the client's first is answered with a pulse, unless it is the page's move.
    """

    def __init__(self, socket: WebSocket, id: str, tables: Registry, rates: Rates) -> None:
        self._socket = socket
        self._wire = Wire(socket.scope)
        self._address = address_of(socket)
        self._id = id
        self._tables = tables
        self._rates = rates
        self._seats: list[Sitter] = []
        self._seat: int | None = None
        self._sent = 0  # the version last sent
        self._had: Snapshot | None = None  # what the client holds of the compact form
        self._answer: Answer | None = None  # to go with the update that a move makes
        self._behind = asyncio.Event()  # while an update is left to `_keep_up`

    async def run(self) -> None:
        try:
            first = await asyncio.wait_for(self._receive(), HELLO_SECONDS)
        except TimeoutError:
            raise Refused(408, "The first message did not come.") from None
        self._hello = Hello.model_validate_json(first)
        self._since, self._key = self._hello.revision, await self._identify()
        try:
            with joined(self._tables.company, self._id, self._key) as self._companion:
                self._looking = self._hello.here
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._keep_up())
                    tasks.create_task(self._listen())
                    if self._hello.company:
                        tasks.create_task(self._keep_company())
                    if (self._hello.token or "").startswith(identity.HELD):
                        tasks.create_task(self._watch_for_revocation())
        except ExceptionGroup as ended:
            raise ended.exceptions[0] from None

    async def _identify(self) -> tokens.Key:
        players, device = Players(self._tables.store), cookie.device_of(self._socket)
        return await identity.key_for(players, self._hello.token, device)

    async def _watch_for_revocation(self) -> None:
        while True:
            await asyncio.sleep(REVOCATION_SECONDS)
            await self._identify()

    async def _keep_company(self) -> None:
        while await self._companion.news.wait():
            self._companion.news.clear()
            await self._drained()
            if self._sent and (message := await self._companion.message(self._room.table)):
                self._wire.send(message)

    def _changed(self) -> None:
        """The usual update is sent at once. Any that takes more care is left to `_keep_up`."""
        room = self._room
        usual = room.loaded and room.table.seats is self._seats and not room.table.own_pack
        if usual and not self._behind.is_set() and not self._wire.clogged():
            self._send_update(room.edition, self._write(room.edition))
        else:
            self._behind.set()

    async def _keep_up(self) -> None:
        room, key = await self._tables.room(self._id), self._key
        # A crowd of spectators must not lock the players out.
        if room.watchers >= limits.SOCKETS_A_TABLE and tokens.viewer(room.table, key) is None:
            raise Refused(429, f"A table may have {limits.SOCKETS_A_TABLE} spectators at most.")
        while True:
            self._room, room.listeners[self._changed] = room, None
            room.watchers += 1
            try:
                self._behind.set()
                while await self._behind.wait() and room.loaded:
                    await self._catch_up(room)
            finally:
                room.watchers -= 1
                del room.listeners[self._changed]
            room = await self._tables.room(self._id, fresh=False)

    async def _catch_up(self, room: Room) -> None:
        await self._drained()
        edition, table = room.edition, room.table
        # The host may have moved or freed the seat.
        self._seat, self._seats = tokens.viewer(table, self._key), table.seats
        long = not self._sent and table.history is not None and table.history.told > SHORT_STORY
        self._send_update(edition, await room.work(partial(self._write, edition), long))
        self._companion.be_here(self._looking)
        self._companion.news.set()
        if room.edition is edition and room.loaded:
            self._behind.clear()

    def _write(self, edition: Edition) -> bytes:
        if not self._hello.compact:
            return edition.whole(self._seat, self._since)
        had, self._had = self._had, edition.compact()
        return edition.changes(self._seat, self._since, had, self._hello.cards and not had)

    def _send_update(self, edition: Edition, update: bytes) -> None:
        table = edition.table
        self._sent, self._since = table.version, table.revision
        if (
            self._answer
            and self._seat is not None
            and table.done(self._seat, f"{self._answer['id']}")
        ):
            update, self._answer = b'%b,"answer":%b}' % (update[:-1], to_json(self._answer)), None
        self._wire.send(update)

    async def _listen(self) -> None:
        while True:
            message = await self._receive()
            self._rates.requests.spend(self._address)
            if self._hello.compact and message[:1] == "{":
                await self._move(Move.model_validate_json(message))
            elif self._hello.company and message in ("here", "gone"):
                self._looking = message == "here"
                self._companion.be_here(self._looking and self._sent > 0)
            elif self._tables.failure:  # another server may be playing on without us
                raise Refused(503, str(self._tables.failure))
            else:
                self._wire.send(to_json(Pulse(sent=self._sent, now=time.time())))
            if self._wire.clogged():
                await self._drained()

    async def _move(self, move: Move) -> None:
        answer: Answer = {"id": move.id, "status": 200}

        def decide(table: Table) -> Entry | None:
            entry = moves.move(table, self._key, move)
            self._answer = answer
            return entry

        try:
            await self._tables.change(self._id, decide)
        except StoreError:
            raise
        except MidwayError as error:
            answer["status"], answer["detail"] = explain(error)
            self._answer = answer
        if self._answer:  # no update has taken it along
            self._wire.send(to_json({"answer": answer}))
            self._answer = None

    async def _drained(self) -> None:
        while self._wire.clogged():
            await asyncio.sleep(DRAINING_SECONDS)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""
