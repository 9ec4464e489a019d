"""Letting sockets in, within their limits, and telling them why they end."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from midway.server import limits, telemetry
from midway.server.hosting.registry import Registry
from midway.server.http.explain import explain
from midway.server.http.follower import Follower
from midway.server.http.peers import address_of
from midway.server.http.rates import Rates
from midway.server.refusal import Refused
from midway.server.storage.store import StoreError
from midway.support.errors import MidwayError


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
