"""Tokens, and what each is good for. Only a token's hash, its key, is ever kept."""

import hashlib
import secrets

from midway.server.refusal import Refused
from midway.server.table.state import Table

Key = str | None  # of whoever asks, if they have shown any


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_key() -> str:
    """One to which there is no token."""
    return key_of(new_token())


def token_for(table: str, secret: str | None) -> str:
    """The same for the same secret of a client's, so that a lost reply can be asked for again."""
    return new_token() if secret is None else key_of(f"{table} {secret}")[:32]


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def viewer(table: Table, key: Key) -> int | None:
    """The key's seat. None is a spectator, which the host is too."""
    return None if key is None else _seat_or_host(table, key)


def player(table: Table, key: Key) -> int:
    seat = _seat_or_host(table, key)
    if seat is None:
        raise Refused(403, "The host's token has no seat.")
    return seat


def member(table: Table, key: Key) -> str:
    """The key of a player or the host."""
    _seat_or_host(table, key)
    return key or ""


def check_host(table: Table, key: Key) -> None:
    if member(table, key) not in table.hosts:
        raise Refused(403, "Only the host can do that.")


def _seat_or_host(table: Table, key: Key) -> int | None:
    if key is None:
        raise Refused(401, "This needs a token, sent as Authorization: Bearer.")
    seat = table.seat_of(key)
    if seat is None and key not in table.hosts:
        raise Refused(
            401, "That token is not for this table, or its seat has been freed or claimed."
        )
    return seat
