"""The phrases that games share. Every game has the skeleton, and may take up the mechanics."""

from typing import Any

from midway.cards.phrases import (
    control,
    copying,
    deck,
    dice,
    durations,
    holdings,
    kinds,
    laws,
    numbers,
    players,
    together,
    triggers,
    turns,
    votes,
)
from midway.cards.runtime.lasting import GAME_END, ROUND_END, TURN_END, TURN_START
from midway.cards.runtime.moments import ANY_HARM

SKELETON = (*control.PHRASES, *numbers.PHRASES, *players.PHRASES)

# A game that has these supplies the sorts `deck`, `harm`, `holding`, `plays` and `secret`.
MECHANICS = (
    *triggers.PHRASES,
    *laws.PHRASES,
    *durations.PHRASES,
    *deck.PHRASES,
    *turns.PHRASES,
    *dice.PHRASES,
    *copying.PHRASES,
    *together.PHRASES,
    *votes.PHRASES,
    *kinds.PHRASES,
    *holdings.PHRASES,
    *control.LATER,
    *players.LATER,
)

WORDS: dict[str, dict[str, Any]] = {
    "edge": {"start": TURN_START, "end": TURN_END},
    "period": {"turn": TURN_END, "round": ROUND_END, "game": GAME_END},
    "harm": {"targeted": ANY_HARM},
    "seats": {"player": 0, "opponent": -1},
    "shift": {"more": 1, "less": -1},
    "order": {"more": 1, "fewer | less": -1},
    "utmost": {"most": 1, "fewest | least": -1},
    "height": {"highest": 1, "lowest": -1},
    "factor": {"double": 2, "triple": 3},
    "parity": {"odd": 1, "even": 0},
    "rounding": {"rounded up": True, "rounded down": False},
    "failed": {"do not | did not | cannot": True},
    "minus": {"minus": -1},
    "negated": {"not": True},
    "rivals": {"opponent's": True},
    "besides": {"other": True},
    "bound": {"over": 1, "under": -1},
    "naming": {"number": "value", "card type": "deck", "card": "name"},
    "untied": {"until there is no tie": 20},
    "later": {"next": 2},
    "side": {"left": 1, "right": -1},
    "single": {"one": True},
    "verdict": {"right": True, "wrong": False},
    "top": {"top": True},
    "whole": {"card": True},
}

INCLUDES = {"card": ("sort",), "faces": ("comparison",)}


def with_shared(words: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {sort: words.get(sort, {}) | WORDS.get(sort, {}) for sort in words | WORDS}
