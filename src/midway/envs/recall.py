"""All that each seat has seen happen, as text."""

from __future__ import annotations

from typing import Any, Self

from midway.engine.chance import Die
from midway.engine.events import Event, Log, Message, seat_names
from midway.engine.state import CHANCE, State


class Recall:
    """It never changes, so clones share it. Events become text only when someone reads them."""

    def __init__(self, texts: tuple[str, ...], fresh: tuple[Event, ...] = ()) -> None:
        self.texts = texts  # for each seat, and then a spectator
        self.fresh = fresh

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def after(self, state: State, action: int) -> Recall:
        """Apply the action, and remember it."""
        seat, question = state.asked, state.pending()
        state.log = log = Log()
        try:
            state.apply(action)
        finally:
            state.log = None
        # A card that chance picks is told by the events, to those who may know it.
        if seat == CHANCE and not isinstance(question, Die):
            return Recall(self.texts, (*self.fresh, *log.events))
        move = Event("move", Message("> {move}", move=log.moves[0]))
        if question.always_asked():  # its options were a secret, and its answer may be one too
            move = Event("move", Message("> ?"))
            move.confide((seat,), "> {move}", move=log.moves[0])
        return Recall(self.texts, (*self.fresh, move, *log.events))

    def text(self, seat: int | None) -> str:
        if self.fresh:
            names = seat_names(len(self.texts) - 1)
            self.texts = tuple(
                text + "".join(event.seen_by(who, names)["text"] + "\n" for event in self.fresh)
                for who, text in enumerate(self.texts)
            )
            self.fresh = ()
        return self.texts[-1 if seat is None else seat]

    def known_to(self, seat: int) -> Recall:
        """With the other seats' secrets forgotten, since a resampled world has new ones."""
        own, public = self.text(seat), self.text(None)
        return Recall(tuple(own if who == seat else public for who in range(len(self.texts))))
