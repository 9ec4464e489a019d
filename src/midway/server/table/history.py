"""The game on a table: its position, its story, and the steps that can be taken back."""

from __future__ import annotations

from typing import Any, NamedTuple, Self

from midway.engine.events import Event, Log, Message
from midway.engine.generator import restore, seeded
from midway.engine.playback import play_back
from midway.engine.state import Game, State

LONGEST_STORY = 40_000  # events, after which a move tells only its first few
FEW_EVENTS = 3
RECENT = 4  # revisions whose notes are kept, for a board to play


class Chapter(NamedTuple):
    """What one revision told. Chapters are linked, so that adding one copies nothing."""

    revision: int
    events: list[Event]
    told: int  # events up to its end
    earlier: Chapter | None


class Made(NamedTuple):
    """A seat's move with the chance outcomes that followed, and all that were made before."""

    moves: list[str]
    earlier: Made | None


class Retreat(NamedTuple):
    """What an undo goes back to."""

    state: State
    revision: int  # of the step that it takes back
    asked_at: float  # when the clock began that was running then
    earlier: Retreat | None  # by the same seat


class History:
    """Revision 1 is the deal, and each move or undo adds one.

    Chance is manual here: `draft` lets the generator answer, and `advance` replays what it said.
    The story only ever grows, so an undo is one more event.
    """

    def __init__(self, game: Game[Any]) -> None:
        log = Log()
        self.state: State = game.begin(seeded(0), True, log)
        self.state.log = None
        self.generator = ""
        self.revision = 0
        self.told = 0  # events
        self.retreat: Retreat | None = None
        self.recent: tuple[list[Event], ...] = ()  # the last revisions' events, with their notes
        self._chapter = Chapter(0, [], 0, None)
        self._made: Made | None = None
        self._prelude = log.changes  # of the revision that is being made
        self._drafted: tuple[State, Log] | None = None

    @property
    def moves(self) -> list[str]:
        steps, made = [], self._made
        while made:
            steps.append(made.moves)
            made = made.earlier
        return [move for moves in reversed(steps) for move in moves]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        self._drafted = None
        return twin

    def draft(self, action: int) -> tuple[list[str], str]:
        """The moves and the generator that `action` would lead to."""
        state, log = self._listened_to()
        state.manual, state.generator = False, restore(self.generator)
        state.apply(action)
        self._drafted = state, log  # which spares `advance` from playing it all again
        return log.moves, state.generator.dump()

    def advance(self, moves: list[str], generator: str, asked_at: float | None = None) -> None:
        """Only a person's step, which has an `asked_at`, can be undone, if it showed nothing."""
        if self._drafted and self._drafted[1].moves is moves:
            state, log = self._drafted
            state.manual, state.generator = (
                True,
                self.state.generator,
            )  # which manual chance never uses
        else:
            state, log = self._listened_to()
            play_back(state, moves)
        before, state.log, self._drafted = self.state, None, None
        self.state, self.generator, self._made = state, generator, Made(moves, self._made)
        self._close_chapter(log.changes)
        hidden = len(moves) == 1 and log.revealed_at is None and state.result is None
        if asked_at is not None and hidden:
            earlier = self.retreat if self.undoable(before.asked) else None
            self.retreat = Retreat(before, self.revision, asked_at, earlier)
        else:
            self.retreat = None

    def undoable(self, seat: int | None) -> bool:
        return self.retreat is not None and self.retreat.state.asked == seat

    def undo(self) -> None:
        """The step drew on no chance, so the generator is still as it was."""
        assert self.retreat and self._made
        self.state, undone, _, self.retreat = self.retreat
        self._made, self._drafted = self._made.earlier, None
        message = Message("{seat} takes a step back.", seat=self.state.asked, undone=undone)
        self._close_chapter([Event("undo", message)])

    def tell(self, kind: str, message: Message) -> None:
        """Add an event to the revision that is being made."""
        self._prelude = [*self._prelude, Event(kind, message)]

    def chapters(self, since: int) -> list[Chapter]:
        """Those after that revision, in order."""
        found, chapter = [], self._chapter
        while chapter.earlier and chapter.revision > since:
            found.append(chapter)
            chapter = chapter.earlier
        return found[::-1]

    def _listened_to(self) -> tuple[State, Log]:
        state = self.state.copy()
        state.log = log = Log(max(FEW_EVENTS, LONGEST_STORY - self.told))
        return state, log

    def _close_chapter(self, changes: list[Event]) -> None:
        changes, self._prelude = self._prelude + changes, []
        events = [event for event in changes if event.told]
        self.revision += 1
        self.told += len(events)
        self._chapter = Chapter(self.revision, events, self.told, self._chapter)
        self.recent = (*self.recent[1 - RECENT :], changes)
