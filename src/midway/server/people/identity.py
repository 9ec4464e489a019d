"""Knowing a player: their seats at a table, their other devices, and forgetting them.

A page that lacks a seat's token sends `held:KEY` in its place. That counts only beside the cookie
of a player who holds the key, so a device that is signed out is left with nothing.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

from midway.server import limits
from midway.server.hosting.registry import Registry
from midway.server.people import listing
from midway.server.protocol.players import Standing
from midway.server.refusal import Refused
from midway.server.storage.players import Player, Players
from midway.server.table import journal, lobby, moves
from midway.server.table.state import Table
from midway.server.table.summary import Summary
from midway.server.table.tokens import Key, key_of, new_key

HELD = "held:"
DEAD_LINK = "That link has been revoked, or was cut short. Get a new one from your other device."


async def key_for(players: Players, token: str | None, device: str | None) -> Key:
    if token is None or not token.startswith(HELD):
        return None if token is None else key_of(token)
    key = token.removeprefix(HELD)
    if not (key.isascii() and key.isalnum() and await players.holds(device, key)):
        raise Refused(401, "This device has been signed out.")
    return key


def standing(
    table: Table, held: Collection[str], tokens: list[str], seen: dict[str, int]
) -> Standing:
    shown = {key: HELD + key for key in held} | {key_of(token): token for token in tokens}
    seats = {seat: sitter.key for seat, sitter in enumerate(table.seats) if sitter.key in shown}
    return Standing(
        seats=[shown[key] for key in seats.values()],
        host=next((shown[key] for key in table.hosts if key in shown), None),
        dealer=next((shown[key] for key in table.dealers if key in shown), None),
        seen={
            seat: max(seen.get(key, 0), table.told_at_move.get(seat, 0))
            for seat, key in seats.items()
        },
    )


async def new_link(players: Players, player: Player, cookie: str) -> str:
    """The same one from the same device, until it is revoked, though only its hash is kept."""
    link = key_of(f"{cookie} {player.salt}")[:32]
    if not await players.at(key_of(link), link=True):
        await _check_room(players, player)
        await players.add_device(player, key_of(link), link=True)
    return link


async def join(players: Players, owner: Player, device: str) -> None:
    """Whatever this device had comes along, so that nothing is lost."""
    before = await players.at(device)
    if before is None or before.id != owner.id:
        await _check_room(players, owner)
        if before:
            await players.merge(before, owner)
        else:
            await players.add_device(owner, device, link=False)


async def hosting_of(players: Players, table: Table, seat: int) -> set[str]:
    """The host's keys, if the host is who has that seat, and not just its device."""
    sitter, seated = table.seats[seat], [each.key for each in table.seats]
    for holder in await players.holders(sitter.key):
        if holder.name == sitter.name or len(await players.held(holder, seated)) == 1:
            return await players.held(holder, table.hosts)
    return set()


async def revoke(
    tables: Registry, players: Players, player: Player, device: str, kept: list[str]
) -> None:
    """A seat that was taken on another device gets a new key, since that device has its token."""
    await players.revoke(player, but=device)
    keys = await players.held(player)
    found, _ = await listing.summaries(tables, players, player, keys, most=None)
    lost = keys - {*map(key_of, kept)} - await _friends(players, player, found)
    for id, (summary, _) in found.items():
        new = {sitter.key: new_key() for sitter in summary.seats if sitter.key in lost}
        if new and not summary.rematch:
            await players.visit(player, id, new.values())
            await tables.change(id, partial(lobby.rekey, keys=new))


async def forget(tables: Registry, players: Players, player: Player) -> None:
    """The player goes last, so that this can be asked for again if it is cut short."""
    held = await players.held(player)
    found, _ = await listing.summaries(tables, players, player, held, most=None)
    spared = await _friends(players, player, found)
    keys = held - spared
    for id, (summary, _) in found.items():
        for key in keys & summary.keys():
            with suppress(Refused):  # it is the host's, or no game is being played
                await tables.change(id, partial(moves.set_away, key=key, away=True))
        await tables.change(id, partial(lobby.forget, keys=keys))
        others = [sitter.key for sitter in summary.seats if sitter.key and sitter.key not in keys]
        if others and (hosting := keys & {*summary.hosts}):
            for heir in await players.holders(others[0]):
                await players.visit(heir, id, hosting)
    for visit in await players.visits(player):
        await tables.store.redact(visit.table, '"seats"', partial(_without_names, keys))
    await players.forget(player, spared)
    for id in found:
        await tables.company.spoken(id)


async def _friends(
    players: Players, player: Player, tables: dict[str, tuple[Summary, bool]]
) -> set[str]:
    """The keys of friends who began on this player's device, and now have one of their own."""
    seats = [sitter for summary, _ in tables.values() for sitter in summary.seats]
    return await players.shared(player) & {each.key for each in seats if each.name != player.name}


def _without_names(keys: Collection[str], text: str) -> str:
    with suppress(ValueError):  # a damaged one
        entry = journal.read_entry(text)
        if isinstance(entry, journal.Opened | journal.Seated):
            return journal.write_entry(replace(entry, seats=lobby.without_names(entry.seats, keys)))
    return text


async def _check_room(players: Players, player: Player) -> None:
    if len(await players.devices(player)) >= limits.DEVICES:
        raise Refused(
            429, f"A player may have {limits.DEVICES} devices and links. Revoke them first."
        )
