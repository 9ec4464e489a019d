"""A view is what everyone can see, plus one seat's secrets."""

from __future__ import annotations

from typing import Any, TypeVar, final

from midway.cards.runtime.phrase import Card, CardState
from midway.cards.runtime.scope import NOTHING
from midway.engine.state import Game
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

Secret = tuple[list[str | int], Any]  # a path in the view, and what a seat sees there


@final
class Faces:
    """How a view shows cards: each as a fresh copy of its face, or as its entry in `shared`."""

    def __init__(self, cards: tuple[Card, ...], shared: list[dict[str, Any]] | None = None) -> None:
        self.cards = cards
        self.shared = shared

    def one(self, card: int) -> dict[str, Any]:
        return self.cards[card].face() if self.shared is None else self.shared[card]

    def maybe(self, card: int) -> dict[str, Any] | None:
        return None if card == NOTHING else self.one(card)

    def many(self, cards: list[int] | tuple[int, ...]) -> list[dict[str, Any]]:
        return [self.one(card) for card in cards]


@mypyc_attr(allow_interpreted_subclasses=True)
class CardGame(Game[S]):
    def public(self, state: S, faces: Faces) -> dict[str, Any]:
        """A spectator's view. The game's `facts.py` declares it."""
        raise NotImplementedError

    def secrets(self, state: S, seat: int, faces: Faces) -> list[Secret]:
        raise NotImplementedError

    def view(self, state: S, seat: int | None) -> dict[str, Any]:
        faces = Faces(state.cards)
        view = self.public(state, faces)
        return view if seat is None else with_secrets(view, self.secrets(state, seat, faces))


def with_secrets(public: dict[str, Any], secrets: list[Secret]) -> dict[str, Any]:
    """`public` stays as it is: only what lies on the paths is copied."""
    view = public.copy()
    for path, seen in secrets:
        part: Any = view
        for key in path[:-1]:
            part[key] = part[key].copy()
            part = part[key]
        part[path[-1]] = seen
    return view
