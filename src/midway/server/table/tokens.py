"""Tokens, and what each is good for. Only a token's hash, its key, is ever kept."""

import hashlib
import secrets

from midway.server.refusal import Refused
from midway.server.table.state import Table


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str | None) -> str:
    if token is None:
        raise Refused(401, "This needs a token, sent as Authorization: Bearer.")
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def viewer(table: Table, token: str | None) -> int | None:
    """The token's seat. None is a spectator, which the host is too."""
    return None if token is None else _seat_or_host(table, key_of(token))


def player(table: Table, token: str | None) -> int:
    seat = _seat_or_host(table, key_of(token))
    if seat is None:
        raise Refused(403, "The host's token has no seat.")
    return seat


def member(table: Table, token: str | None) -> str:
    """The key of a player or the host."""
    key = key_of(token)
    _seat_or_host(table, key)
    return key


def check_host(table: Table, token: str | None) -> None:
    if member(table, token) not in table.opened.hosts:
        raise Refused(403, "Only the host can do that.")


def _seat_or_host(table: Table, key: str) -> int | None:
    # Hashes may be compared in any time: how far one matches says nothing about a token.
    for seat, sitter in enumerate(table.seats):
        if sitter.key == key:
            return seat
    if key not in table.opened.hosts:
        raise Refused(401, "That token is not for this table, or the host has freed its seat.")
    return None
