"""One version of a table as its sockets are sent it, in JSON. What they share is built once."""

from __future__ import annotations

from functools import lru_cache

from pydantic_core import to_json

from midway.cards.packs.pack import Pack
from midway.cards.runtime.view import Faces
from midway.engine.patches import difference
from midway.server.protocol.views import Snapshot
from midway.server.table import views
from midway.server.table.state import Table
from midway.support.breath import breathing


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
        self._changes: tuple[Snapshot | None, int, bytes, Story] | None = None
        self._story: Story | None = None

    def whole(self, seat: int | None, since: int) -> bytes:
        """An `Update`: the snapshot, with the events of every revision after `since`."""
        table, faces, story = self.table, views.faces_of(self.table.pack), self._story
        self._whole = self._whole or views.public(table, faces)
        if story is None or story.since != since:
            story = Story(table, since, notes=False)
            self._story = story if story.recent else None
        seen = to_json(views.for_seat(self._whole, views.own(table, seat, faces)))
        return b'%b,"since":%d,"events":[%b]}' % (seen[:-1], story.since, story.told_to(seat))

    def compact(self) -> Snapshot:
        """A spectator's snapshot, with each card as its number."""
        self._compact = self._compact or views.public(self.table, _ids(self.table.pack))
        return self._compact

    def changes(self, seat: int | None, since: int, had: Snapshot | None, cards: bool) -> bytes:
        """`Changes`, for a socket that was last sent `had`, if anything."""
        table, shared = self.table, self._changes
        if shared is None or shared[0] is not had or shared[1] != since:
            story = Story(table, since, notes=had is not None)
            start = b'{"base":%d,"since":%d,"edits":%b%b' % (
                had["version"] if had else 0,
                story.since,
                to_json(difference(had, self.compact())),
                b"" if had and story.recent else b',"jump":true',
            )
            shared = had, since, start, story
            self._changes = shared if story.recent else None
        return b'%b,"own":%b,"events":[%b]%b}' % (
            shared[2],
            to_json(views.own(table, seat, _ids(table.pack)) + views.guidance(table, seat)),
            shared[3].told_to(seat),
            b',"cards":' + _cards(table.pack) if cards else b"",
        )


class Story:
    """The events after a revision, with their `notes` if those are still kept."""

    def __init__(self, table: Table, since: int, notes: bool) -> None:
        # A client that is ahead of the table, as after restoring a backup, is told all afresh.
        self.since = since if since <= table.revision else 0
        chapters = table.history.chapters(self.since) if table.history else []
        changes = table.history.recent[-len(chapters) :] if table.history and chapters else ()
        self.recent = len(changes) == len(chapters)
        if notes and self.recent:
            pairs = zip(chapters, changes, strict=True)
            self._events = [each for pair in pairs for each in views.with_notes(*pair)]
        else:
            self._events = views.numbered(chapters)
        self._names = table.names()
        self._insiders = {seat for event, _, _ in self._events for seat in event.insiders}
        self._public = self._written(None)

    def told_to(self, seat: int | None) -> bytes:
        return self._written(seat) if seat in self._insiders else self._public

    def _written(self, seat: int | None) -> bytes:
        seen = [views.happening(*each, seat, self._names) for each in breathing(self._events)]
        return to_json(seen)[1:-1]
