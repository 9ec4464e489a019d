"""How often one address may ask."""

import time

from midway.server.limits import (
    BURST_SECONDS,
    PICTURES_AN_HOUR,
    RATE,
    SAVES_A_MINUTE,
    THIS_MACHINE,
    UPLOADS_AN_HOUR,
)
from midway.server.refusal import Refused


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
        reason = f"Too many new players: the limit is {UPLOADS_AN_HOUR} an hour."
        self.players = Allowance(UPLOADS_AN_HOUR / 3600, UPLOADS_AN_HOUR, reason, spared)
        reason = f"Too many pictures: the limit is {PICTURES_AN_HOUR:,} an hour."
        self.pictures = Allowance(PICTURES_AN_HOUR / 3600, PICTURES_AN_HOUR, reason, spared)
        reason = f"Too many saves: the limit is {SAVES_A_MINUTE} a minute."
        self.saves = Allowance(SAVES_A_MINUTE / 60, SAVES_A_MINUTE, reason, spared)
