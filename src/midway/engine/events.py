"""What a game says: prompts, labels and the log of what happened."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, final

from midway.support.native import mypyc_attr

SEAT_FACTS: Final = ("seat", "other")
MOVE_EVENTS: Final = 5_000  # told or noted of one move


# Not `serializable`: mypyc 2.5 then skips an `__init__` that takes `**`. This pickles as well.
@mypyc_attr(allow_interpreted_subclasses=True)
class Message:
    """A sentence and the facts that fill it in.

    The facts `seat` and `other` are seats, shown by the names that the table gives them. Whatever
    a user wrote, such as a card's name, goes in the facts and never in the template. A template is
    a whole sentence, never joined from parts, so that it can be translated.
    """

    def __init__(self, template: str, **facts: Any) -> None:
        self.template = template
        self.facts = facts
        self.quote = ""  # a card's wording, which follows the sentence

    def text(self, names: Sequence[str]) -> str:
        sentence = self.sentence(names)
        return f"{sentence} \u201c{self.quote}\u201d" if self.quote else sentence

    def sentence(self, names: Sequence[str]) -> str:
        shown: dict[str, Any] = {}
        for key, fact in self.facts.items():
            if key in SEAT_FACTS:
                shown[key] = names[fact]
            elif isinstance(fact, list):
                shown[key] = ", ".join([str(item) for item in fact])
            else:
                shown[key] = fact
        # A name such as "Yoink!" ends a sentence by itself.
        return self.template.format_map(shown).replace("!.", "!").replace("?.", "?")


@final
@mypyc_attr(serializable=True)
class Event:
    """Something that happened: what everyone sees of it, and what only `insiders` see.

    A game declares each kind in its `facts.py`.
    """

    def __init__(self, kind: str, public: Message) -> None:
        self.kind = kind
        self.public = public
        self.private = public
        self.insiders: tuple[int, ...] = ()
        self.told = bool(public.template)

    def confide(self, insiders: tuple[int, ...], template: str, **secrets: Any) -> None:
        self.insiders = insiders
        self.private = Message(template, **self.public.facts, **secrets)

    def seen_by(self, seat: int | None, names: Sequence[str]) -> dict[str, Any]:
        message = self.private if seat is not None and seat in self.insiders else self.public
        seen: dict[str, Any] = {"kind": self.kind}
        if self.told:
            seen["text"] = message.text(names)
        if message.quote:
            seen["headline"] = message.sentence(names)
        for key, fact in message.facts.items():
            seen[key] = fact.copy() if isinstance(fact, (list, dict)) else fact
        return seen


@final
@mypyc_attr(serializable=True)
class Log:
    """Listens to a state. A state without one builds no events and no strings."""

    def __init__(self, most: int = 1 << 60) -> None:
        self.most = most  # events that it keeps, but for those that end the game
        self.room = min(most, MOVE_EVENTS)
        self.moves: list[str] = []
        self.events: list[Event] = []  # those that are told
        self.changes: list[Event] = []  # those, and the notes between them
        self.revealed_at: int | None = None  # how many events came before the first reveal

    def reveal(self) -> None:
        """A card was shown that chance had fixed earlier. No undo may cross this."""
        if self.revealed_at is None:
            self.revealed_at = len(self.events)

    def begin_move(self) -> None:
        self.room = min(self.most - len(self.changes), MOVE_EVENTS)

    def tell(self, kind: str, template: str, **facts: Any) -> Event:
        return self._keep(Event(kind, Message(template, **facts)))

    def note(self, kind: str, **facts: Any) -> None:
        """A change that a board must show, and that is not worth a line of the story."""
        self._keep(Event(kind, Message("", **facts)))

    def _keep(self, event: Event) -> Event:
        self.room -= 1
        if self.room >= -1:
            kept = event if self.room >= 0 else UNTOLD
            self.changes.append(kept)
            if kept.told:
                self.events.append(kept)
        return event


UNTOLD: Final = Event("untold", Message("More happens here than can be told."))


def seat_names(players: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(players)]


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
