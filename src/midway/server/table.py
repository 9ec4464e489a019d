"""One table: who sits at it, who may move, and what each may see. It knows no sockets."""

from __future__ import annotations

import hashlib
import secrets
from bisect import bisect_left
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from midway.bots import HUMAN, check_seats
from midway.engine.errors import MidwayError
from midway.engine.state import State
from midway.games import box_of
from midway.match.match import Match, log_of, record_of, resume
from midway.match.record import Record
from midway.server import protocol
from midway.server.store import RevisionRow, SeatRow, Store, TableRow


class Refused(MidwayError):
    """A request that the table turns down, with the HTTP status that fits."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_table(store: Store, wanted: protocol.NewTable) -> protocol.TableMade:
    check_seats(wanted.seats)
    the_box = box_of(wanted.game)
    game = the_box.load(len(wanted.seats), None, wanted.options)
    made = protocol.TableMade(id=secrets.token_hex(8), host_token=secrets.token_urlsafe(24))
    pack, host = list(game.sheet), _hashed(made.host_token)
    store.add(TableRow(made.id, game.name, the_box.rules, game.options, pack, wanted.seats, host))
    return made


class Table:
    """Revision 0 is the lobby, 1 is the deal, and each move adds one.

    If the store refuses a move, the position here is ahead of it: load the table afresh.
    """

    def __init__(
        self, store: Store, row: TableRow, seats: list[SeatRow], revisions: list[RevisionRow]
    ) -> None:
        self._store = store
        self._row = row
        self._seats = {seat.seat: seat for seat in seats}
        self._revisions = revisions
        self.state: State | None = resume(self._record()) if revisions else None

    @property
    def revision(self) -> int:
        return len(self._revisions)

    def take_seat(self, name: str) -> protocol.SeatTaken:
        free = [number for number, seat in enumerate(self._seating()) if not seat.taken]
        if not free:
            raise Refused(409, "Every seat at this table is taken.")
        token = secrets.token_urlsafe(24)
        row = SeatRow(self._row.id, free[0], name, _hashed(token))
        self._store.add(row)
        self._seats[row.seat] = row
        return protocol.SeatTaken(seat=row.seat, token=token)

    def start(self, token: str | None) -> None:
        if self._known(token) is not None:
            raise Refused(403, "Only the host can start the game.")
        if self.state is not None:
            raise Refused(409, "The game has already started.")
        if not all(seat.taken for seat in self._seating()):
            raise Refused(409, "A seat is still free.")
        self.state = Match(self._record().load_game(), secrets.randbits(128)).state
        self._commit(self.state, 0, None, None)

    def move(self, token: str | None, move: protocol.Move) -> int:
        """Returns the revision that the move made, whether now or when it was first sent."""
        seat = self._known(token)
        if seat is None:
            raise Refused(403, "The host's token has no seat.")
        for done in self._revisions:
            if (done.seat, done.move_id) == (seat, str(move.id)):
                if done.moves[0].casefold().split() != move.action.casefold().split():
                    raise Refused(409, "That id was already used for another move.")
                return done.number
        if self.state is None or self.state.result is not None:
            raise Refused(409, "The game is over." if self.state else "The game has not started.")
        if move.revision != self.revision:
            raise Refused(409, f"The game has moved on: it is at revision {self.revision}.")
        if seat != self.state.seat:
            raise Refused(403, "It is not your decision.")
        self.apply(self.state.parse(move.action), str(move.id))
        return self.revision

    def apply(self, action: int, move_id: str | None = None) -> None:
        assert self.state is not None
        seat, before = self.state.seat, len(log_of(self.state).moves)
        self.state.apply(action)
        self._commit(self.state, before, seat, move_id)

    def bot_to_move(self) -> str | None:
        if self.state is None or self.state.seat is None:
            return None
        player = self._row.players[self.state.seat]
        return None if player == HUMAN else player

    def seat_of(self, token: str | None) -> int | None:
        """None for a spectator, which the host is too."""
        return None if token is None else self._known(token)

    def snapshot(self, seat: int | None) -> protocol.Snapshot:
        state = self.state
        return protocol.Snapshot(
            game=self._row.game,
            title=box_of(self._row.game).title,
            options=self._row.options,
            seats=self._seating(),
            seat=seat,
            revision=self.revision,
            view=state.view(seat) if state else None,
            decision=self._decision(state, seat) if state and not state.result else None,
            result=protocol.Outcome(**asdict(state.result)) if state and state.result else None,
        )

    def update(self, seat: int | None, since: int) -> protocol.Update:
        """The snapshot, with the events of every revision after `since`."""
        ends = list(accumulate(len(revision.moves) for revision in self._revisions))
        names = self._names()
        events = [
            protocol.Happening(number=number, revision=revision, **event.seen_by(seat, names))
            for number, event in enumerate(log_of(self.state).events if self.state else [])
            if (revision := bisect_left(ends, event.move) + 1) > since
        ]
        return protocol.Update(**dict(self.snapshot(seat)), events=events)

    def saved_game(self) -> dict[str, Any]:
        if self.state is None or self.state.result is None:
            raise Refused(409, "The record holds every secret, so it waits until the game is over.")
        return record_of(self.state, self._row.players).as_json()

    def _known(self, token: str | None) -> int | None:
        """The token's seat, or None for the host's."""
        if token is None:
            raise Refused(401, "This needs a token, sent as Authorization: Bearer.")
        hashed = _hashed(token)
        for row in self._seats.values():
            if secrets.compare_digest(row.token_hash, hashed):
                return row.seat
        if secrets.compare_digest(self._row.host_hash, hashed):
            return None
        raise Refused(401, "That token is not for this table.")

    def _commit(self, state: State, before: int, seat: int | None, move_id: str | None) -> None:
        moves, generator = log_of(state).moves[before:], state.generator.dump()
        row = RevisionRow(self._row.id, self.revision + 1, seat, move_id, moves, generator)
        self._store.add(row)
        self._revisions.append(row)

    def _record(self) -> Record:
        row = self._row
        moves = [move for revision in self._revisions for move in revision.moves]
        generator = self._revisions[-1].generator if self._revisions else ""
        return Record(
            row.game, row.rules, len(row.players), row.options, row.pack, moves, generator
        )

    def _seating(self) -> list[protocol.Seat]:
        return [
            protocol.Seat(name=name, player=player, taken=player != HUMAN or seat in self._seats)
            for seat, (name, player) in enumerate(
                zip(self._names(), self._row.players, strict=True)
            )
        ]

    def _names(self) -> list[str]:
        players = self._row.players
        names = []
        for seat, player in enumerate(players):
            if player == HUMAN:
                names.append(self._seats[seat].name if seat in self._seats else f"Seat {seat + 1}")
            else:
                nth = f" {chr(ord('A') + players[:seat].count(player))}" * (
                    players.count(player) > 1
                )
                names.append(f"{player.capitalize()} bot{nth}")
        return names

    def _decision(self, state: State, seat: int | None) -> protocol.Decision:
        names = self._names()
        prompt = state.prompt()
        options = []
        for action in state.legal_actions() if seat == state.seat else []:
            label = state.label(action)
            notation = state.notation(action)
            options.append(
                protocol.Choice(action=notation, label=label.text(names), target=label.facts)
            )
        return protocol.Decision(
            seat=state.asked, prompt=prompt.text(names), about=prompt.facts, options=options
        )
