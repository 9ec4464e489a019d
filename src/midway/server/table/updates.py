"""One version of a table as its sockets are sent it, in JSON. What they share is built once."""

from __future__ import annotations

from functools import lru_cache

from pydantic_core import to_json

from midway.cards.packs.pack import Pack
from midway.cards.runtime.view import Faces
from midway.engine.events import Event
from midway.server.protocol.views import Snapshot
from midway.server.table import views
from midway.server.table.patches import difference
from midway.server.table.state import Table


@lru_cache(maxsize=64)
def _ids(pack: Pack) -> Faces:
    return Faces(pack.cards, [{"$": kind} for kind in range(len(pack.cards))])


@lru_cache(maxsize=64)
def _cards(pack: Pack) -> bytes:
    return to_json(views.faces_of(pack).shared)


class Edition:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._whole: Snapshot | None = None
        self._compact: Snapshot | None = None
        # Only the last that was asked for, since nearly every socket asks for the same.
        self._edits: tuple[Snapshot | None, bytes] | None = None
        self._told: tuple[tuple[int, bool], list[tuple[Event, int, int]], list[bytes]] | None = None

    def whole(self, seat: int | None, since: int) -> bytes:
        """An `Update`: the snapshot, with the events of every revision after `since`."""
        table, faces = self.table, views.faces_of(self.table.pack)
        self._whole = self._whole or views.public(table, faces)
        seen = to_json(views.for_seat(self._whole, views.own(table, seat, faces)))
        since = self._known(since)
        return b'%b,"since":%d,"events":[%b]}' % (seen[:-1], since, self._events(seat, since))

    def compact(self) -> Snapshot:
        """A spectator's snapshot, with each card as its number."""
        self._compact = self._compact or views.public(self.table, _ids(self.table.pack))
        return self._compact

    def changes(self, seat: int | None, since: int, had: Snapshot | None, cards: bool) -> bytes:
        """`Changes`, for a socket that was last sent `had`, if anything."""
        table, edits = self.table, self._edits
        if edits is None or edits[0] is not had:
            edits = self._edits = had, to_json(difference(had, self.compact()))
        since = self._known(since)
        recent = len(table.history.recent) if table.history else 0
        notes = had is not None and table.revision - since <= recent
        return b'{"base":%d,"since":%d,"edits":%b,"own":%b,"events":[%b]%b%b}' % (
            had["version"] if had else 0,
            since,
            edits[1],
            to_json(views.own(table, seat, _ids(table.pack))),
            self._events(seat, since, notes),
            b"" if notes else b',"jump":true',
            b',"cards":' + _cards(table.pack) if cards else b"",
        )

    def _known(self, since: int) -> int:
        """A client that is ahead of the table, as after restoring a backup, is told all afresh."""
        return since if since <= self.table.revision else 0

    def _events(self, seat: int | None, since: int, notes: bool = False) -> bytes:
        history, names, told = self.table.history, self.table.names(), self._told
        if history is None:
            return b""
        if told is None or told[0] != (since, notes):
            chapters = history.chapters(since)
            if notes:
                pairs = zip(chapters, history.recent[-len(chapters) :], strict=False)
                events = [each for pair in pairs for each in views.with_notes(*pair)]
            else:
                events = views.numbered(chapters)
            public = [to_json(views.happening(*each, None, names)) for each in events]
            told = (since, notes), events, public
            self._told = told if len(chapters) <= len(history.recent) else None
        return b",".join(
            [
                to_json(views.happening(*each, seat, names)) if seat in each[0].insiders else text
                for each, text in zip(told[1], told[2], strict=True)
            ]
        )
