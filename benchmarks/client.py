"""A server of the benchmark's own on loopback, and a client too light to hold it back."""

from __future__ import annotations

import asyncio
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
IDLE_SECONDS = 30  # well short of when the server closes an idle connection


class Server:
    def __init__(self, database: str) -> None:
        self.database = database
        self.port = 0
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []
        self.start()

    def start(self) -> None:
        flags = ["--no-browser", "--port", str(self.port), "--database", self.database]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "midway", "serve", *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.process.stdout is not None
        [port] = re.findall(r":(\d+)/", self.process.stdout.readline())
        self.port = int(port)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()
        while self.idle:
            self.idle.pop()[1].close()

    def peak_megabytes(self) -> float:
        [peak] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return int(peak) * 1024 / 1e6

    async def connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self.idle:
            reader, writer, since = self.idle.pop()
            if time.monotonic() - since < IDLE_SECONDS:
                return reader, writer
            writer.close()
        return await asyncio.open_connection(HOST, self.port)

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        """Connections are kept open, as a browser keeps them. A refusal is an error."""
        data = b"" if body is None else json.dumps(body).encode()
        head = [f"{'GET' if body is None else 'POST'} /api{path} HTTP/1.1", f"Host: {HOST}"]
        head += ["Content-Type: application/json"]
        head += [f"Content-Length: {len(data)}", *[f"Authorization: Bearer {token}"] * bool(token)]
        reader, writer = await self.connection()
        try:
            writer.write("\r\n".join([*head, "", ""]).encode() + data)
            headers = await reader.readuntil(b"\r\n\r\n")
            [length] = re.findall(rb"content-length: (\d+)", headers)
            answer = json.loads(await reader.readexactly(int(length)))
        except BaseException:
            writer.close()
            raise
        self.idle.append((reader, writer, time.monotonic()))
        if not headers.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {answer}")
        return answer

    async def deal(self, game: str, players: int) -> tuple[str, list[str]]:
        """A new table of people: its path, and their tokens."""
        made = await self.call("/tables", {"game": game, "seats": ["human"] * players})
        path = f"/tables/{made['id']}"
        seats = [await self.call(f"{path}/seats", {"name": f"Guest {n}"}) for n in range(players)]
        await self.call(f"{path}/start", {}, made["host_token"])
        return path, [seat["token"] for seat in seats]
