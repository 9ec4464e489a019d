"""What the words of a card refer to while it resolves."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.needs import THEY
from midway.support.native import mypyc_attr

NOTHING: Final = -1


@final
@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Scope:
    """A card being resolved. Scopes never change: binding a word makes a new one.

    `seat` is the card's "you", `this` is the thing it sits on, and `marks` holds what has been
    picked so far, such as "that ride". `parent` leads back through the cards that caused this one,
    and `ability` tells them apart.
    """

    def __init__(
        self,
        card: int,
        seat: int,
        this: int,
        ability: int,
        marks: dict[str, int],
        parent: Scope | None,
    ) -> None:
        self.card = card
        self.seat = seat
        self.this = this
        self.ability = ability
        self.marks = marks
        self.parent = parent

    def get(self, word: str) -> int:
        return self.marks.get(word, NOTHING)

    def bind(self, word: str, value: int) -> Scope:
        marks = self.marks.copy()
        marks[word] = value
        return Scope(self.card, self.seat, self.this, self.ability, marks, self.parent)

    def handed_to(self, seat: int) -> Scope:
        return Scope(self.card, seat, self.this, self.ability, self.marks, self.parent)

    def author(self) -> int:
        """Whose card it is, even while another player acts for it."""
        return self.marks.get(THEY, self.seat)

    def within(self, ability: int) -> bool:
        """Whether what is happening now is a consequence of `ability`."""
        scope: Scope | None = self
        while scope is not None:
            if scope.ability == ability:
                return True
            scope = scope.parent
        return False


NO_MARKS: Final[dict[str, int]] = {}
IDLE: Final = Scope(NOTHING, NOTHING, NOTHING, NOTHING, NO_MARKS, None)


def scope_of(card: int, seat: int, this: int = NOTHING) -> Scope:
    return Scope(card, seat, this, NOTHING, NO_MARKS, None)
