"""How much the server takes on. docs/hosting.md lists these."""

from __future__ import annotations

import time
from dataclasses import dataclass

from midway.server.refusal import Refused

BODY = 64_000  # bytes, of a request or a socket's message
UPLOAD = 4_000_000  # of a request that may hold a pack or a saved game
NAME = 40
SITE = 300  # characters of this server's address in a link
UPLOADED_MOVES = 50_000
ENTRIES = 20_000  # at one table, after which it takes only the moves that finish its game
SOCKETS = 10_000
SOCKETS_A_TABLE = 200
SOCKETS_AN_ADDRESS = 500
RATE = 100  # requests a second from one address
BURST_SECONDS = 20
UPLOADS_AN_HOUR = 120  # new tables, packs and saved games from one address
WAITING_MOVES = 200  # for the bots' workers
WAITING_REVIEWS = 8
WAITING_DRAFTS = 32  # for the workshop's worker
LOADED_TABLES = 2_000
DAY = 86_400

THIS_MACHINE = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class Settings:
    """What the operator may choose."""

    tables: int  # that changed in the last day
    rate: int | None = None  # when it is given, it binds this machine too
    expire_days: int | None = None
    address: str | None = None  # of this server on the local network
    idle_seconds: float = 300  # until a table that nobody watches leaves memory


def check_room(entries: int) -> None:
    if entries >= ENTRIES:
        raise Refused(409, f"This table has changed {ENTRIES:,} times, and now takes only moves.")


class Allowance:
    """A token bucket for each address."""

    def __init__(self, per_second: float, burst: int, refusal: str, spared: tuple[str, ...]):
        self._cost = 1 / per_second
        self._window = burst * self._cost
        self._refusal = refusal
        self._spared = spared
        self._full_at: dict[str, float] = {}
        self._tidy_at = 0.0

    def spend(self, address: str) -> None:
        if address in self._spared:
            return
        now = time.monotonic()
        if now > self._tidy_at:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._tidy_at = now + 60
        debt = max(self._full_at.get(address, now) - now, 0) + self._cost
        if debt > self._window + self._cost / 1000:
            raise Throttled(self._refusal, debt - self._window)
        self._full_at[address] = now + debt


class Throttled(Refused):
    def __init__(self, reason: str, wait: float) -> None:
        super().__init__(429, reason)
        self.wait = wait


class Rates:
    def __init__(self, rate: int | None) -> None:
        self.spared = spared = THIS_MACHINE if rate is None else ()
        rate = rate or RATE
        reason = f"Too many requests: the limit is {rate:,} a second. Wait a moment."
        self.requests = Allowance(rate, rate * BURST_SECONDS, reason, spared)
        reason = f"Too many new tables and uploads: the limit is {UPLOADS_AN_HOUR} an hour."
        self.uploads = Allowance(UPLOADS_AN_HOUR / 3600, UPLOADS_AN_HOUR, reason, spared)
