"""Writing straight to a WebSocket's connection.

ASGI would wake a task for each socket at each move, and take the message through five layers. That
was a quarter of a move's cost. All else about the socket is still uvicorn's.
"""

import asyncio
import struct

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

TEXT = 0x81  # the first byte of a whole text message: RFC 6455, section 5.2


class WiredProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"]["midway.wire"] = {"transport": self.transport}
        await super().run_asgi()


class Wire:
    def __init__(self, scope: Scope) -> None:
        self._transport: asyncio.Transport = scope["extensions"]["midway.wire"]["transport"]

    def clogged(self) -> bool:
        return self._transport.get_write_buffer_size() > 0

    def send(self, text: bytes) -> None:
        size = len(text)
        if size < 126:
            header = struct.pack("!BB", TEXT, size)
        elif size < 65_536:
            header = struct.pack("!BBH", TEXT, 126, size)
        else:
            header = struct.pack("!BBQ", TEXT, 127, size)
        if not self._transport.is_closing():
            self._transport.write(header + text)
