"""When to stop, under the house rule `banking`."""

from __future__ import annotations

from typing import Final

from midway.cards.runtime.scope import NOTHING
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState

IN_REACH: Final = 6  # of the goal, where a higher total is no better
BEST_BANK: Final = 0.4  # what such a total is worth, where a win is 1


def banked_worth(goal: int, total: int) -> float:
    if total > goal:
        return max(0.0, 0.4 * BEST_BANK - 0.02 * (total - goal))
    return 1.0 if total == goal else BEST_BANK * min(1.0, total / max(1, goal - IN_REACH))


def standing(state: NoodleState, seat: int) -> float:
    return banked_worth(state.catalogue.goal, state.totals[seat])


def worth_drawing(state: NoodleState) -> bool:
    """Whether one more card is expected to beat stopping. What the deck holds is public."""
    catalogue, seat = state.catalogue, state.active
    goal, total = catalogue.goal, state.totals[seat]
    stake = state.stake()
    now, lost = banked_worth(goal, total), banked_worth(goal, total - stake)
    first = state.deck.known_top(seat)[0] if state.deck.seers else NOTHING
    cards = [first] if first != NOTHING else state.could_come()
    state.ponder(len(cards))
    gain = 0.0
    for card in cards:
        value = catalogue.values[card]
        if catalogue.types[card] == NOODLE and not state.shields[seat]:
            gain += lost - now
        elif catalogue.types[card] == ANIMAL:
            after = lost if state.would_bust(value, stake) else banked_worth(goal, total + value)
            gain += after - now
    return gain >= 0
