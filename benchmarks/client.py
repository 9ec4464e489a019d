"""A server of the benchmark's own on loopback, and a client too light to hold it back."""

from __future__ import annotations

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"


class Server:
    prefix = "/api"
    idle_seconds = 30  # well short of when it closes an idle connection

    def __init__(self, database: str) -> None:
        self.database = database
        self.port = 0
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []
        self.start()

    def command(self) -> list[str]:
        flags = ["--no-browser", "--port", str(self.port), "--database", self.database]
        return [sys.executable, "-m", "midway", "serve", *flags]

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command(),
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

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self.idle:
            reader, writer, since = self.idle.pop()
            if time.monotonic() - since < self.idle_seconds:
                return reader, writer
            writer.close()
        return await asyncio.open_connection(HOST, self.port)

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        """Connections are kept open, as a browser keeps them. A refusal is an error."""
        data = b"" if body is None else json.dumps(body).encode()
        head = [
            f"{'GET' if body is None else 'POST'} {self.prefix}{path} HTTP/1.1",
            f"Host: {HOST}",
        ]
        head += ["Content-Type: application/json"]
        head += [f"Content-Length: {len(data)}", *[f"Authorization: Bearer {token}"] * bool(token)]
        reader, writer = await self.connection()
        try:
            writer.write("\r\n".join([*head, "", ""]).encode() + data)
            headers = await reader.readuntil(b"\r\n\r\n")
            [length] = re.findall(rb"(?i)content-length: (\d+)", headers)
            answer = json.loads(await reader.readexactly(int(length)))
        except BaseException:
            writer.close()
            raise
        self.idle.append((reader, writer, time.monotonic()))
        if not headers.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {answer}")
        return answer

    async def deal(self, game: str, players: int, **terms: object) -> tuple[str, list[str]]:
        """A new table of people: its path, and their tokens."""
        made = await self.call("/tables", {"game": game, "seats": ["human"] * players, **terms})
        path = f"/tables/{made['id']}"
        seats = [await self.call(f"{path}/seats", {"name": f"Guest {n}"}) for n in range(players)]
        await self.call(f"{path}/start", {}, made["host_token"])
        return path, [seat["token"] for seat in seats]


class Peer(Server):
    """boardgame.io, from `npm install` in its folder."""

    prefix = "/games/stand-in"
    idle_seconds = 2

    def command(self) -> list[str]:
        return [
            "env",
            "NODE_ENV=production",
            "node",
            str(Path(__file__).parent / "peer/server.cjs"),
        ]
