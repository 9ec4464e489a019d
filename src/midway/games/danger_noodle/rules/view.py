"""What a seat knows in Danger Noodle: everything but the cards that others have peeked at."""

from __future__ import annotations

from typing import Any

from midway.cards.phrases.together import repick
from midway.cards.runtime.view import Faces, Secret, in_force, seen_top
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
                "peeked": sum([peekers >> player & 1 for peekers in state.deck.seers]),
            }
            for player in range(state.players)
        ],
        **in_force(state, faces),
    }


def secrets(state: NoodleState, seat: int, faces: Faces) -> list[Secret]:
    return [seen_top(state, seat, faces)]


def redeal(state: NoodleState, seat: int | None) -> None:
    state.deck.forget(seat)
    state.deck.replace(state.generator)
    repick(state, seat)
