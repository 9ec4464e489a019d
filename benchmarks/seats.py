"""A table of four people who move at random, each with a socket, in each of three protocols."""

from __future__ import annotations

import asyncio
import random
import time
from contextlib import suppress
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.client import HOST, Server

SEATS = 4
PING_SECONDS = 4  # of silence, as on the page

CHATTER = (b'{"sent"', b'{"company"')  # messages that are not updates


class Table:
    def __init__(self, server: Server, game: str, sizes: list[int]) -> None:
        self.server = server
        self.game = game
        self.sizes = sizes  # of each update that follows a move
        self.sockets: list[ClientConnection] = []
        self.lock = asyncio.Lock()
        self.heard_at = self.pinged_at = 0.0

    async def deal(self) -> None:
        raise NotImplementedError

    async def play(self) -> bool:
        """Make a move, hear of it on every socket, and say whether the game goes on."""
        raise NotImplementedError

    async def read(self, socket: ClientConnection) -> bytes:
        while (message := await socket.recv(decode=False)).startswith(CHATTER):
            pass
        return message

    async def ping(self) -> None:
        if time.perf_counter() - max(self.heard_at, self.pinged_at) > PING_SECONDS:
            self.pinged_at = time.perf_counter()
            for socket in self.sockets:
                with suppress(ConnectionClosed):  # its game has just ended
                    await socket.send("ping")

    async def open(self, path: str) -> None:
        for socket in self.sockets:
            await socket.close()
        url = f"ws://{HOST}:{self.server.port}{path}"
        self.sockets = [
            await connect(url, proxy=None, ping_interval=None, max_queue=None) for _ in range(SEATS)
        ]

    async def hear(self, counted: bool = True) -> list[Any]:
        messages = [await self.read(socket) for socket in self.sockets]
        self.heard_at = time.perf_counter()
        self.sizes += map(len, messages if counted else [])
        return [orjson.loads(message) for message in messages]

    async def move(self) -> float:
        """When the last seat had it. A finished game gives way to a new one."""
        async with self.lock:
            goes_on, heard = await self.play(), self.heard_at
            if not goes_on:
                await self.deal()
            return heard


class Released(Table):
    """Moves go as requests, and each update is the whole table."""

    compact = False

    async def deal(self) -> None:
        self.path, self.tokens = await self.server.deal(self.game, SEATS)
        await self.open(f"/api{self.path}/live")
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            hello = {"token": token, "compact": self.compact, "company": self.compact}
            await socket.send(orjson.dumps(hello), text=True)
        self.revision = 1
        self.offers = [self.options(update) for update in await self.hear(counted=False)]

    def options(self, update: Any) -> list[Any]:
        return update["decision"]["options"] if update["decision"] else []

    async def send(self, seat: int, move: dict[str, Any]) -> list[Any]:
        sent = self.server.call(f"{self.path}/moves", move, self.tokens[seat])
        updates: list[Any] = (await asyncio.gather(sent, self.hear()))[1]
        return updates

    async def play(self) -> bool:
        [seat] = [seat for seat, options in enumerate(self.offers) if options]
        action = random.choice(self.offers[seat])["action"]
        updates = await self.send(
            seat, {"id": self.revision, "revision": self.revision, "action": action}
        )
        assert all(update["since"] == self.revision for update in updates)
        self.revision += 1
        self.offers = [self.options(update) for update in updates]
        return any(self.offers)


class Page(Released):
    """Moves go on the socket, and an update is what has changed."""

    compact = True

    def options(self, update: Any) -> list[Any]:
        return next((part for path, part in update["own"] if path[-1] == "options"), [])

    async def send(self, seat: int, move: dict[str, Any]) -> list[Any]:
        await self.sockets[seat].send(orjson.dumps(move), text=True)
        updates = await self.hear()
        assert updates[seat]["answer"] == {"id": move["id"], "status": 200}
        return updates


class StandIn(Table):
    """boardgame.io's own protocol, on Socket.IO."""

    async def deal(self) -> None:
        self.match = (await self.server.call("/create", {"numPlayers": SEATS}))["matchID"]
        joins = [{"playerID": str(seat), "playerName": "Guest"} for seat in range(SEATS)]
        self.tokens = [
            (await self.server.call(f"/{self.match}/join", join))["playerCredentials"]
            for join in joins
        ]
        await self.open("/socket.io/?EIO=4&transport=websocket")
        for seat, socket in enumerate(self.sockets):
            await socket.send("40/stand-in,")
            while not (await socket.recv(decode=False)).startswith(b"40/"):
                pass
            await self.emit(seat, "sync", self.match, str(seat), self.tokens[seat], SEATS)
        self.state = (await self.hear(counted=False))[0][2]["state"]

    async def emit(self, seat: int, *event: object) -> None:
        await self.sockets[seat].send(b"42/stand-in," + orjson.dumps(event), text=True)

    async def read(self, socket: ClientConnection) -> bytes:
        while True:
            message = (await socket.recv(decode=False)).partition(b",")[2]
            if message.startswith((b'["update"', b'["sync"')):
                return message

    async def ping(self) -> None:
        """Its server asks every 25 s. An answer counts whenever it comes."""
        if time.perf_counter() - self.pinged_at > 20:
            self.pinged_at = time.perf_counter()
            for socket in self.sockets:
                with suppress(ConnectionClosed):
                    await socket.send("3")

    async def play(self) -> bool:
        player = self.state["ctx"]["currentPlayer"]
        payload = {"type": "touch", "args": [random.randrange(42)], "playerID": player}
        move = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self.tokens[int(player)]}}
        await self.emit(int(player), "update", move, self.state["_stateID"], self.match, player)
        self.state = (await self.hear())[0][2]
        return "gameover" not in self.state["ctx"]
