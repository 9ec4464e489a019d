"""A player's tables, and their record against each friend and each bot."""

import time
from collections import deque
from collections.abc import Set
from contextlib import suppress

from pydantic import ValidationError

from midway.bots import HUMAN
from midway.server.hosting.registry import Registry
from midway.server.protocol.players import Listed, ListedSeat, Listing, Rivalry
from midway.server.refusal import Refused
from midway.server.storage.players import Player, Players, Visit
from midway.server.storage.store import StoreError
from midway.server.table import names
from midway.server.table.summary import Summary, summary

MOST_LOADED = 30  # tables, for one request


async def listing(tables: Registry, players: Players, player: Player) -> Listing:
    keys = await players.held(player)
    found, partial = await summaries(tables, players, player, keys, MOST_LOADED)
    finished = [each for each, _ in found.values() if each.stage == "over" and not each.sandbox]
    holders = await players.first_holders([s.key for each in finished for s in each.seats if s.key])
    return Listing(
        tables=[
            _listed(id, each, keys)
            for id, (each, hidden) in found.items()
            if not hidden and (each.stage == "uploaded" or keys & {*each.keys(), *each.calls})
        ],
        rivals=_rivals(finished, player, keys, holders),
        partial=partial,
        now=time.time(),
    )


async def summaries(
    tables: Registry, players: Players, player: Player, keys: Set[str], most: int | None
) -> tuple[dict[str, tuple[Summary, bool]], bool]:
    """Each with whether it is hidden, and then whether any is left for a later request.

    Rematches in which they have a seat are found by following each series to its end.
    """
    visits = deque(await players.visits(player))
    known, found, loaded = {visit.table for visit in visits}, dict[str, tuple[Summary, bool]](), 0
    new: set[str] = set()
    while visits:
        id, hidden, stored = visits.popleft()
        if (brief := _read(stored)) is None:
            loaded += 1
            brief = None if most and loaded > most else await summary_of(tables, players, id)
        if brief is None or (id in new and not keys & brief.keys()):
            continue
        if id in new:
            await players.visit(player, id)
        found[id] = brief, hidden
        if brief.rematch and brief.rematch not in known and await tables.store.has(brief.rematch):
            new.add(brief.rematch)
            visits.append(Visit(brief.rematch, False, None))
    return found, bool(most and loaded > most)


async def summary_of(tables: Registry, players: Players, id: str) -> Summary | None:
    """None for a table that is gone or damaged."""
    try:
        table = await tables.table(id)
    except StoreError:
        raise
    except Refused:
        return None
    brief = summary(table)
    await players.keep_summary(id, table.version, brief.model_dump(mode="json"))
    return brief


def _read(stored: object) -> Summary | None:
    with suppress(ValidationError):
        return Summary.model_validate(stored)
    return None


def _listed(id: str, table: Summary, keys: Set[str]) -> Listed:
    return Listed(
        **table.model_dump(include={"game", "title", "stage", "asked", "since", "winners"}),
        id=id,
        seats=[ListedSeat(name=s.name, yours=s.key in keys, away=s.away) for s in table.seats],
        hosting=any(key in keys for key in table.hosts),
        call=next((call.words for key, call in reversed(table.calls.items()) if key in keys), ""),
    )


def _rivals(
    games: list[Summary], player: Player, keys: Set[str], holders: dict[str, str]
) -> list[Rivalry]:
    """A friend is known by who took their seat, or by name if that was on this player's device."""
    rivals: dict[str, Rivalry] = {}
    for game in games:
        held = [seat for seat, sitter in enumerate(game.seats) if sitter.key in keys]
        named = [seat for seat in held if game.seats[seat].name == player.name]
        own = next(iter(named or held), None)
        for seat, sitter in enumerate(game.seats):
            if own is None or seat == own or sitter.name == f"Seat {seat + 1}":  # forgotten
                continue
            bot, holder = sitter.player != HUMAN, holders.get(sitter.key, player.id)
            name = f"{sitter.player.capitalize()} bot" if bot else sitter.name
            who = holder if holder != player.id else f"{bot} {names.looks(name)}"
            rivalry = rivals.setdefault(who, Rivalry(name=name, bot=bot))
            ours, theirs = ((at in game.winners, game.scores[at]) for at in (own, seat))
            rivalry.ahead += ours > theirs
            rivalry.level += ours == theirs
            rivalry.behind += ours < theirs
    return sorted(rivals.values(), key=lambda each: (each.bot, -each.ahead - each.behind))
