"""Opening a table and seating it. Each function checks a request and returns the entry to store."""

import re
import secrets
from collections.abc import Collection, Mapping
from dataclasses import replace

from midway.bots import HUMAN, NAMES, check_seats, kind_of
from midway.bots.coach import rivals_of
from midway.engine.budget import GAME_STEPS, MOVE_STEPS, Meter
from midway.engine.events import Log, seat_names
from midway.engine.generator import seeded
from midway.games import spec_of
from midway.match.match import Match, log_of
from midway.match.record import Record, stored_pack
from midway.server import limits
from midway.server.protocol.lobby import Arrangement, NewTable
from midway.server.refusal import Refused
from midway.server.table import journal, names, tokens
from midway.server.table.journal import Sitter
from midway.server.table.state import Table
from midway.server.table.tokens import Key
from midway.support.errors import RecordError

UPLOADED_STEPS = GAME_STEPS + MOVE_STEPS + limits.UPLOADED_MOVES  # any game that is played here


def open_table(wanted: NewTable, host_token: str, guests: Collection[str] = ()) -> journal.Opened:
    check_seats(wanted.seats, guests)
    spec = spec_of(wanted.game)
    pack = spec.built_in if wanted.pack is None else stored_pack(spec.name, spec.rules, wanted.pack)
    if wanted.expansion:
        pack = spec.with_expansion(pack)
    return journal.Opened(
        game=spec.name,
        rules=spec.rules,
        pack=list(pack.rows),
        options=wanted.options or {},
        seats=with_bots_named([Sitter(player) for player in wanted.seats]),
        hosts=[tokens.key_of(host_token)],
        hints=wanted.hints,
        timer=wanted.timer,
        expansion=wanted.expansion,
        pictures=wanted.pictures,
    )


def upload(record: Record) -> list[journal.Entry]:
    """A table with no host and no tokens, at which a saved game can be watched."""
    if len(record.moves) > limits.UPLOADED_MOVES:
        raise Refused(413, f"A game to watch may have {limits.UPLOADED_MOVES:,} moves at most.")
    meter = Meter(UPLOADED_STEPS)
    try:
        state = record.replay(Log(0), meter)
    except RecordError:
        if not meter.spent():
            raise
    if meter.spent():
        raise Refused(413, f"A game to watch may take {GAME_STEPS:,} steps of rules at most.")
    game = state.game
    players = record.seats if len(record.seats) == game.players else [HUMAN] * game.players
    seats = [
        Sitter(bot if (bot := kind_of(player)) in NAMES else HUMAN, name)
        for player, name in zip(players, record.names or seat_names(game.players), strict=True)
    ]
    opened = journal.Opened(record.game, record.rules, list(game.sheet), game.options, seats, [])
    generator = record.generator if re.fullmatch(journal.GENERATOR, record.generator) else ""
    return [opened, journal.Dealt(log_of(state).moves, generator)]


def sit(table: Table, name: str, key: str) -> journal.Seated | None:
    if table.seat_of(key) is not None:
        return None
    table.check_ordinary()
    free = [seat for seat, sitter in enumerate(table.seats) if sitter.free]
    if not free or table.history:
        raise Refused(409, "Every seat at this table is taken.")
    limits.check_room(table.version)
    return table.reseated(free[0], Sitter(HUMAN, names.for_guest(name, free[0], table.seats), key))


def rename(table: Table, key: Key, name: str) -> journal.Seated | None:
    seat = tokens.player(table, key)
    limits.check_room(table.version)
    name = names.for_guest(name, seat, table.seats)
    return table.reseated(seat, replace(table.seats[seat], name=name))


def stand_up(table: Table, key: Key) -> journal.Seated | None:
    seat = tokens.player(table, key)
    _check_undealt(table)
    return table.reseated(seat, Sitter(HUMAN))


def without_names(seats: list[Sitter], keys: Collection[str]) -> list[Sitter]:
    return [replace(sitter, name="") if sitter.key in keys else sitter for sitter in seats]


def rekey(table: Table, keys: Mapping[str, str]) -> journal.Seated | None:
    seats = [replace(sitter, key=keys.get(sitter.key, sitter.key)) for sitter in table.seats]
    return None if seats == table.seats else journal.Seated(seats)


def forget(table: Table, keys: Collection[str]) -> journal.Seated | None:
    """Before the deal their seats are freed, and after it left with no name and no way in."""
    seats = table.seats.copy()
    for seat, sitter in enumerate(seats):
        if sitter.key in keys:
            nobodys = replace(sitter, name="", key=tokens.new_key())
            seats[seat] = nobodys if table.history else Sitter(HUMAN)
    return None if seats == table.seats else journal.Seated(seats)


def arrange(
    table: Table, key: Key, wanted: Arrangement, guests: Collection[str] = ()
) -> journal.Seated:
    tokens.check_host(table, key)
    _check_undealt(table)
    if wanted.version != table.version:
        raise Refused(409, "The seats changed meanwhile. Look again.")
    limits.check_room(table.version)
    kept = [each for each in wanted.seats if isinstance(each, int)]
    if len(set(kept)) < len(kept) or not set(kept) <= set(range(len(table.seats))):
        raise Refused(422, f"Seats are 0 to {len(table.seats) - 1}, and each may be named once.")
    check_seats([each for each in wanted.seats if isinstance(each, str)], guests)
    return journal.Seated(
        with_bots_named(
            [table.seats[each] if isinstance(each, int) else Sitter(each) for each in wanted.seats]
        )
    )


def come_back(table: Table, seat: int) -> journal.Seated | None:
    """For someone who was away when the game before ended."""
    return table.reseated(seat, replace(table.seats[seat], away=False))


def deal(table: Table, key: Key) -> journal.Dealt:
    if tokens.member(table, key) not in table.dealers:
        raise Refused(403, "Only the host can do that.")
    _check_undealt(table)
    if any(sitter.free for sitter in table.seats):
        raise Refused(409, "A seat is still free.")
    state = Match(table.game, secrets.randbits(128)).state
    return journal.Dealt(log_of(state).moves, state.generator.dump())


def ask_rematch(table: Table, key: Key) -> journal.Rematched | None:
    asker = tokens.member(table, key)
    table.check_ordinary()
    if not table.over:
        raise Refused(409, "A rematch waits until the game is over.")
    return None if table.rematch else journal.Rematched(tokens.new_id(), asker)


def open_rematch(table: Table, asked: journal.Rematched) -> journal.Opened:
    """The same people keep their seats and their tokens, and nobody waits for one who has gone."""
    seats = [
        Sitter(HUMAN)
        if sitter.player == HUMAN and not sitter.name  # forgotten
        else replace(sitter, away=seat in table.away, wins=wins)
        for seat, (sitter, wins) in enumerate(zip(table.seats, table.wins, strict=True))
    ]
    dealer = [asked.host] if table.seat_of(asked.host) is not None else []
    return replace(
        table.opened,
        at=asked.at,
        rules=spec_of(table.opened.game).rules,  # a new game, so the latest
        seats=seats,
        hosts=table.hosts + dealer,
        timer=table.timer,
        played=table.opened.played + 1,
        retry=False,
    )


def play_on(table: Table, moves: list[str], name: str, key: str) -> list[journal.Entry]:
    """A new table at which those moves have been made, with new luck and bots for the others."""
    seat = replace(table.record(), moves=moves).replay(Log(0)).asked
    players = rivals_of(seat, [sitter.player for sitter in table.seats], len(table.seats))
    seats = [
        Sitter(player, sitter.name if player == sitter.player else "")
        for player, sitter in zip(players, table.seats, strict=True)
    ]
    seats[seat] = Sitter(HUMAN, names.for_guest(name, seat, seats), key)
    old = table.opened
    opened = journal.Opened(
        old.game,
        old.rules,
        old.pack,
        old.options,
        with_bots_named(seats),
        [key],
        hints=True,
        expansion=old.expansion,
        pictures=old.pictures,
        retry=True,
    )
    return [opened, journal.Dealt(moves, seeded(None).dump())]


def with_bots_named(seats: list[Sitter]) -> list[Sitter]:
    for seat, sitter in enumerate(seats):
        if sitter.player != HUMAN and not sitter.name:
            seats[seat] = replace(sitter, name=names.for_bot(seats))
    return seats


def _check_undealt(table: Table) -> None:
    if table.history:
        raise Refused(409, "The game has already started.")
