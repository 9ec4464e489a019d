"""Asking for a seat whose every key is lost.

All the other people who are still playing must agree, and any of them or the holder can refuse.
One person's word does not give away secrets: then the holder has a day in which to notice.
"""

import time
from collections.abc import Container
from dataclasses import replace

from midway.bots import HUMAN
from midway.server import limits
from midway.server.protocol.views import Claim
from midway.server.refusal import Refused
from midway.server.table import journal, tokens
from midway.server.table.state import Table
from midway.server.table.tokens import Key

PATIENCE = limits.DAY


def ask(table: Table, seat: int, key: str, here: Container[str]) -> journal.Entry | None:
    """Opens the claim, or grants it once it is ripe. So its maker asks again until it is seated."""
    claim = table.claim
    if table.seat_of(key) is not None:
        return None
    table.check_ordinary()
    if key in table.refused:
        raise Refused(403, "Someone at the table has said no.")
    if table.rematch:
        raise Refused(409, "This table has a rematch. Ask for your seat there.")
    if claim and claim.key == key:
        ripe, holder = ripe_at(table), table.seats[claim.seat]
        silent = holder.key in here and claim.seat not in table.vouched
        if ripe is None or ripe > time.time() or silent:
            return None
        return table.reseated(claim.seat, replace(holder, key=key))
    if not (0 <= seat < len(table.seats) and table.seats[seat].key):
        raise Refused(422, "Nobody holds that seat.")
    # One that was abandoned must not stand in the way for ever.
    if claim and time.time() < claim.at + 2 * PATIENCE:
        raise Refused(
            409, "Someone is already asking for a seat. The table must answer that first."
        )
    if len(table.refused) >= limits.CLAIMS:
        raise Refused(429, f"This table has refused {limits.CLAIMS} such requests, the limit.")
    limits.check_room(table.version)
    return journal.Claimed(seat, key)


def withdraw(table: Table, key: str) -> journal.Vouched | None:
    claim = table.claim
    return journal.Vouched(claim.seat, False) if claim and claim.key == key else None


def answer(table: Table, key: Key, at: float, agrees: bool) -> journal.Vouched | None:
    seat = tokens.player(table, key)
    if table.claim is None or table.claim.at != at:
        raise Refused(409, "That request has been settled already.")
    return None if agrees and seat in table.vouched else journal.Vouched(seat, agrees)


def awaited(table: Table, claim: journal.Claimed) -> list[int]:
    return [
        seat
        for seat, sitter in enumerate(table.seats)
        if sitter.player == HUMAN and not sitter.free
        if seat != claim.seat and seat not in table.away and seat not in table.vouched
    ]


def ripe_at(table: Table) -> float | None:
    claim = table.claim
    if claim and claim.seat in table.vouched:
        return claim.at
    if claim is None or awaited(table, claim):
        return None
    enough = 2 if _has_secrets(table, claim.seat) else 1
    return claim.at if len(table.vouched) >= enough else claim.at + PATIENCE


def shown(table: Table) -> Claim | None:
    claim = table.claim
    if claim is None:
        return None
    return {
        "seat": claim.seat,
        "at": claim.at,
        "agreed": sorted(table.vouched),
        "awaited": awaited(table, claim),
        "ripe_at": ripe_at(table),
    }


def _has_secrets(table: Table, seat: int) -> bool:
    if table.history is None or table.over:
        return False
    return table.history.state.view(seat) != table.history.state.view(None)
