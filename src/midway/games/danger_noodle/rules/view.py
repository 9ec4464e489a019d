"""What a seat knows in Danger Noodle: everything but the cards that others have peeked at."""

from __future__ import annotations

from typing import Any

from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.view import Faces, Secret
from midway.engine.deck import take_any
from midway.games.danger_noodle.rules.state import NoodleState


def public(state: NoodleState, faces: Faces) -> dict[str, Any]:
    return {
        "active": state.active,
        "deck": state.deck.size(),
        "top": [None] * len(state.deck.top),
        "discards": faces.many(state.discards()),
        "resolving": faces.maybe(state.drawn),
        "draws": state.draws,
        "goal": state.catalogue.goal,
        "banked": state.banked if state.catalogue.banking else None,
        "players": [
            {
                "total": state.totals[player],
                "cards": faces.many(state.piles[player]),
                "shield": state.charges(player),
                "shields": faces.many([s.card for s in state.shields[player] if s.held]),
                "peeked": sum([peekers >> player & 1 for peekers in state.peekers]),
            }
            for player in range(state.players)
        ],
    }


def secrets(state: NoodleState, seat: int, faces: Faces) -> list[Secret]:
    return [(["top"], [faces.maybe(card) for card in known_top(state, seat)])]


def known_top(state: NoodleState, seat: int | None) -> list[int]:
    """The cards whose place is fixed, as NOTHING where this seat has not seen them."""
    return [
        card if seat is not None and state.peekers[at] >> seat & 1 else NOTHING
        for at, card in enumerate(state.deck.top)
    ]


def redeal(state: NoodleState, seat: int | None) -> None:
    deck = state.deck
    known = known_top(state, seat)
    deck.shuffle_in([card for at, card in enumerate(deck.top) if known[at] == NOTHING])
    deck.top = tuple(
        [take_any(deck.bag, state.generator) if card == NOTHING else card for card in known]
    )
