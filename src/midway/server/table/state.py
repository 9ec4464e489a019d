"""One table, as its journal so far describes it. It knows no sockets and no database."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from midway.bots import HUMAN
from midway.cards.runtime.view import CardGame
from midway.engine.events import Message
from midway.engine.state import CHANCE
from midway.games import spec_of
from midway.match.record import Record, stored_game, stored_pack
from midway.server.refusal import Refused
from midway.server.table import journal, names
from midway.server.table.history import History
from midway.server.table.sandbox_history import DESIGNER, SandboxHistory
from midway.support.breath import breathe

UNDO = ""  # in place of a move's notation

LONG_TIMER = 3600  # from here on, missing a turn costs that turn only

Absence = Literal["left", "timeout", "late"]
# By seat and the client's id: the move or UNDO, and the revision that it made.
Done = dict[tuple[int, str], tuple[str, int]]


class Table:
    """Never changed once it is shared: `after` gives a new one. `version` counts its entries."""

    def __init__(self, opened: journal.Opened) -> None:
        self.pack = stored_pack(opened.game, opened.rules, opened.pack)
        self.opened = replace(opened, pack=list(self.pack.rows))  # one copy for all such tables
        self.spec = spec_of(opened.game)
        ours = self.spec.built_in
        if opened.expansion and self.spec.expansion:
            ours = self.spec.with_expansion(ours)
        self.own_pack = self.pack.rows != ours.rows
        self.seats = opened.seats
        self.game = self.game_for(len(self.seats))
        self.hosts = [key for key in opened.hosts if self.seat_of(key) is None]
        self.timer = opened.timer
        self.version = 1
        self.changed_at = opened.at
        self.history: History | None = None
        self.uploaded = not opened.hosts
        self.revision = 0
        self.over = False
        self.asked: int | None = None
        self.away = _absentees(self.seats)
        self.nudged_until: float | None = None  # for the seat that is asked
        self.rematch: journal.Rematched | None = None
        self.claim: journal.Claimed | None = None
        self.vouched: frozenset[int] = frozenset()  # the seats that agree to it
        self.refused: frozenset[str] = frozenset()  # the keys of earlier claims
        self.handovers: list[int] = []  # the seats of the claims that were granted
        self.asked_since = 0  # the revision at which the clock last began
        self.told_at_move: dict[int, int] = {}  # by seat, the events up to its person's last move
        # Every version shares the first, which gets a version's own once another is made from it.
        self._done_before: Done = {}
        self._done: Done = {}
        self._names: list[str] = []
        self.asked_at = self._timer_set_at = opened.at
        self._stood_in: tuple[int, int] | None = None

    def game_for(self, players: int) -> CardGame[Any]:
        opened = self.opened
        return stored_game(opened.game, opened.rules, opened.pack, players, opened.options)

    def seat_of(self, key: str) -> int | None:
        # Hashes may be compared in any time: how far one matches says nothing about a token.
        for seat, sitter in enumerate(self.seats):
            if sitter.key == key:
                return seat
        return None

    def reseated(self, seat: int, sitter: journal.Sitter) -> journal.Seated | None:
        seats = [sitter if at == seat else each for at, each in enumerate(self.seats)]
        return None if seats == self.seats else journal.Seated(seats)

    @property
    def dealers(self) -> list[str]:
        """The host, and whoever asked for this rematch, for as long as they sit here."""
        keys = self.opened.hosts
        return [key for key in keys if key in self.hosts or self.seat_of(key) is not None]

    @property
    def wins(self) -> list[int]:
        """By seat, in the series, with this game once it is over."""
        result = self.history.state.result if self.history else None
        winners = result.winners if result else ()
        return [sitter.wins + (seat in winners) for seat, sitter in enumerate(self.seats)]

    @property
    def deadline(self) -> float | None:
        """The clock runs for as long as one person is asked within one turn."""
        seat = self.asked
        if seat is None or self.seats[seat].player != HUMAN:
            return None
        return self.nudged_until if self.timer is None else self.asked_at + self.timer

    @property
    def undo_deadline(self) -> float | None:
        """An undo brings back the clock of the step that it takes back."""
        return None if self.timer is None else self._retreat_asked_at() + self.timer

    @property
    def due(self) -> float | None:
        """When a bot is to answer, in its own seat or in a person's.

        If everyone has timed out, each turn gets its full time, so that the game waits for them.
        """
        seat = self.asked
        if seat is None:
            return None
        away, deadline = self.away.get(seat), self.deadline
        if self.seats[seat].player != HUMAN or away in ("left", "late") or (away and self.attended):
            return self.changed_at
        return None if deadline is None else max(deadline, self.changed_at)

    @property
    def attended(self) -> bool:
        """Whether any person is still playing."""
        people = [at for at, sitter in enumerate(self.seats) if sitter.player == HUMAN]
        return any(seat not in self.away for seat in people)

    def check_ordinary(self) -> None:
        """For whatever would bring another person, or a stand-in, to a sandbox."""
        if self.opened.sandbox:
            raise Refused(409, "This table is a sandbox, where one designer plays against bots.")

    def done(self, seat: int, id: str) -> tuple[str, int] | None:
        done = self._done.get((seat, id)) or self._done_before.get((seat, id))
        return done if done and done[1] <= self.revision else None

    def names(self) -> list[str]:
        self._names = self._names or names.of_seats(self.seats)
        return self._names

    def record(self) -> Record:
        """The game so far, with every secret in it."""
        assert self.history is not None
        return Record(
            game=self.opened.game,
            rules=self.opened.rules,
            players=len(self.seats),
            options=self.game.options,
            pack=self.opened.pack,
            moves=self.history.moves,
            generator=self.history.generator,
            seats=[sitter.player for sitter in self.seats],
            names=self.names(),
        )

    def after(self, entries: Iterable[journal.Entry]) -> Table:
        table = object.__new__(Table)
        table.__dict__ = self.__dict__.copy()
        table.history = self.history.copy() if self.history else None
        self._done_before.update(self._done)
        table.away, table._done = self.away.copy(), {}
        for entry in entries:
            breathe()
            table._absorb(entry)
            table.version += 1
            table.changed_at = entry.at
            if history := table.history:
                table.revision = history.revision
                table.over = table.uploaded or history.state.result is not None
                picking = table.opened.sandbox and history.state.asked == CHANCE
                table.asked = None if table.over else DESIGNER if picking else history.state.asked
        return table

    def _absorb(self, entry: journal.Entry) -> None:
        match entry, self.history:
            case journal.Seated(), None:
                self._seat(entry.seats)
                self.away = _absentees(entry.seats)
                if len(self.seats) != self.game.players:
                    self.game = self.game_for(len(self.seats))
            case journal.Seated(), History() as history if len(entry.seats) == len(self.seats):
                if self.claim and entry.seats[self.claim.seat].key == self.claim.key:
                    handed = "{seat} asked for the seat from another device, and now has it."
                    history.tell("handover", Message(handed, seat=self.claim.seat))
                self._seat(entry.seats)
            case journal.Claimed(), _:
                self.claim, self.vouched = entry, frozenset()
            case journal.Vouched(agrees=True), _ if self.claim:
                self.vouched |= {entry.seat}
            case journal.Vouched(), _ if self.claim:
                self.refused |= {self.claim.key}
                self.claim = None
            case journal.Dealt(), None:
                self.history = (SandboxHistory if self.opened.sandbox else History)(self.game)
                self.history.advance(entry.moves, entry.generator)
                self.asked_at = entry.at
            case journal.Moved(), History() as history:
                self._move(entry, history)
            case journal.Undone(), History() as history:
                self.asked_at, self.nudged_until = self._retreat_asked_at(), None
                history.undo()
                self._done[entry.seat, entry.id] = UNDO, history.revision
            case journal.SteppedBack(), SandboxHistory() as history:
                history.step_back(entry.to_start)
                self._done[DESIGNER, entry.id] = UNDO, history.revision
            case journal.LuckSet(), SandboxHistory() as history:
                history.lucky = entry.lucky
            case journal.Absent(away=True, grace=0), History():
                self.away[entry.seat] = "left"
            case journal.Absent(away=True), History():
                self.nudged_until = entry.at + entry.grace
            case journal.Absent(), History():
                self._come_back(entry.seat, entry.at)
            case journal.TimerSet(), _:
                self.timer, self.nudged_until = entry.timer, None
                self.asked_at = self._timer_set_at = entry.at
            case journal.Rematched(), History():
                self.rematch, self.claim = entry, None
            case _:
                raise ValueError(f"An entry of the kind {entry.kind} is out of place.")

    def _seat(self, seats: list[journal.Sitter]) -> None:
        if self.claim and any(sitter.key == self.claim.key for sitter in seats):
            self.handovers = [*self.handovers, self.claim.seat]
        if [sitter.key for sitter in seats] != [sitter.key for sitter in self.seats]:
            self.claim = None
        self.seats, self._names = seats, []

    def _move(self, entry: journal.Moved, history: History) -> None:
        seat, stint = entry.seat, (history.state.asked, history.state.turns)
        if entry.id is not None:
            self._come_back(seat, entry.at)
            self._done[seat, entry.id] = entry.moves[0], history.revision + 1
        elif self.seats[seat].player == HUMAN and self._stood_in != stint:
            lapse = "" if seat in self.away else "Time is up. "
            history.tell("stand_in", Message(lapse + "A bot plays for {seat}.", seat=seat))
            self.away.setdefault(seat, "late" if (self.timer or 0) >= LONG_TIMER else "timeout")
            self._stood_in = stint
        history.advance(entry.moves, entry.generator, None if entry.id is None else self.asked_at)
        self.nudged_until = None
        if entry.id is not None:
            self.told_at_move = {**self.told_at_move, seat: history.told}
        if (history.state.asked, history.state.turns) != stint:
            self.asked_at, self.asked_since = entry.at, history.revision
        if self.away and (history.state.turns != stint[1] or history.state.result):
            self.away = {at: why for at, why in self.away.items() if why != "late"}

    def _retreat_asked_at(self) -> float:
        assert self.history and self.history.retreat
        return max(self.history.retreat.asked_at, self._timer_set_at)

    def _come_back(self, seat: int, at: float) -> None:
        if self.away.pop(seat, "left") != "left" and seat == self.asked:
            self.asked_at = at
        if seat == self.asked:
            self.nudged_until = None
        self._stood_in = None


def _absentees(seats: list[journal.Sitter]) -> dict[int, Absence]:
    return {seat: "timeout" for seat, sitter in enumerate(seats) if sitter.away}


def rebuild(entries: Iterable[journal.Entry]) -> Table:
    rest = iter(entries)
    opened = next(rest)
    if not isinstance(opened, journal.Opened):
        raise ValueError("A journal begins with the opening of its table.")
    return Table(opened).after(rest)
