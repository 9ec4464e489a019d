"""A view is what everyone can see, plus one seat's secrets."""

from __future__ import annotations

from typing import Any, Final, TypeVar, final

from midway.cards.runtime.lasting import (
    KEPT_CARD,
    ROUND_END,
    TURN_END,
    TURN_START,
    Affairs,
    Lasting,
    Watch,
)
from midway.cards.runtime.phrase import Card, CardState
from midway.cards.runtime.scope import NOTHING
from midway.engine.state import Game
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

LOW_ACTIONS: Final = 21  # may stand for a face of a die, or a bid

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
    def __init__(self, players: int, options: dict[str, Any]) -> None:
        super().__init__(players, options)
        self.affairs: Affairs | None = None  # as each state begins

    def widen(self, cards: tuple[Card, ...]) -> None:
        """Make room for a pack that is not a plain one: an action to name each kind of card."""
        moments = 0
        for card in cards:
            for ability in card.abilities if self.is_held(card) else ():
                watch = ability.trigger
                if isinstance(watch, Watch) and watch.is_played():
                    moments |= 1 << watch.moment
        first = max(self.num_actions, LOW_ACTIONS)
        self.affairs = Affairs(first, moments)
        self.num_actions = first + len(cards)

    def is_held(self, card: Card) -> bool:
        """Whether it can answer from a hand."""
        return False

    def is_plain(self, card: Card) -> bool:
        """Whether a card of the first phrases alone needs no `affairs`."""
        return not card.lasts

    def equip(self, state: S) -> S:
        if self.affairs is not None:
            state.affairs = self.affairs.copy()
            state.moments = self.affairs.reactions
        return state

    def public(self, state: S, faces: Faces) -> dict[str, Any]:
        """A spectator's view. The game's `facts.py` declares it."""
        raise NotImplementedError

    def secrets(self, state: S, seat: int, faces: Faces) -> list[Secret]:
        raise NotImplementedError

    def view(self, state: S, seat: int | None) -> dict[str, Any]:
        faces = Faces(state.cards)
        view = self.public(state, faces)
        return view if seat is None else with_secrets(view, self.secrets(state, seat, faces))


def in_force(state: CardState, faces: Faces) -> dict[str, Any]:
    """The keys that a view has only if its pack is not a plain one."""
    if state.affairs is None:
        return {}
    shown = [entry for entry in state.lasting if entry.counters or not entry.on_table]
    return {
        "in_force": [_entry_view(state, entry, faces) for entry in shown],
        "top": [faces.maybe(card) for card in state.main_deck().known_top(None)],
    }


def seen_top(state: CardState, seat: int, faces: Faces) -> Secret:
    return ["top"], [faces.maybe(card) for card in state.main_deck().known_top(seat)]


def _entry_view(state: CardState, entry: Lasting, faces: Faces) -> dict[str, Any]:
    scope = entry.scope
    thing = scope.this if entry.on_table else scope.get(state.that_thing())
    return {
        "card": faces.one(scope.card),
        "seat": scope.seat,
        "wording": "" if entry.wording == KEPT_CARD else entry.wording,
        "until": until_when(entry),
        "other": None if entry.whose == NOTHING else entry.whose,
        "counters": entry.counters,
        "kept": entry.held,
        "on": "" if thing == NOTHING else state.thing_name(thing),
    }


def until_when(entry: Lasting) -> str:
    turns = "turn" if entry.left == 1 else f"{entry.left} turns"
    if entry.span.ends == TURN_START:
        return "until {other}'s next turn" if entry.left == 1 else f"for {entry.left} rounds"
    if entry.span.ends == TURN_END and entry.whose != NOTHING:
        return f"{'in' if entry.span.only_then else 'through'} {{other}}'s next {turns}"
    if entry.span.ends == TURN_END:
        return "this turn"
    if entry.span.ends == ROUND_END:
        return "this round" if entry.left == 1 else "through the next round"
    return {0: "", 1: "once"}.get(entry.uses, f"{entry.uses} times")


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
