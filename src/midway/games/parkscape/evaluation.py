"""A cheap sense of how to play Parkscape: Visitors now, and room and cards for more."""

from __future__ import annotations

from typing import Final

from midway.games.lookahead import rate_actions
from midway.games.parkscape.catalogue import VISITOR
from midway.games.parkscape.draws import DrawCard
from midway.games.parkscape.state import Park, ScapeState
from midway.games.parkscape.turn import BOOST, DRAWS, END, Act, Pay, homes

A_CARD: Final = 0.12
A_COIN: Final = 0.03
A_VISITOR_WITH_A_PLACE: Final = 0.45
A_FREE_PLACE: Final = 0.3


def advise(state: ScapeState) -> list[float]:
    if not isinstance(state.question, Act):
        return rate_actions(state, evaluate, settled, 3)
    ratings = rate_actions(state, evaluate, settled, 3)
    now = evaluate(state, state.active)
    for at, action in enumerate(state.legal):
        if action == END:
            ratings[at] = now
        elif action == BOOST:
            ratings[at] = now + (0.01 if boost_pays(state) else -100.0)
    return ratings


def boost_pays(state: ScapeState) -> bool:
    """Whether a Visitor is left waiting, and the other cards can pay to let it in."""
    if state.actions_left:
        return False
    hand = state.hands[state.active]
    ready = [card for card in hand if state.catalogue.types[card] == VISITOR and homes(state, card)]
    coins = [state.catalogue.coins[card] for card in ready]
    spare = state.coins(state.active) - sum(coins)
    if state.final_round() and len(ready) > 1:
        spare += sum(coins) - min(coins)
    # With only a Visitor or two in hand, the next turn's own actions will place them.
    pressed = turns_left(state) < 1.5 or len(ready) > 1 or len(hand) > 5
    return bool(ready) and spare >= state.boost_cost() and pressed


def settled(state: ScapeState) -> bool:
    return isinstance(state.question, Act)


def turns_left(state: ScapeState) -> float:
    """For each player, after the present one."""
    return 0.0 if state.final_round() else 1 + state.deck.size() / (DRAWS * state.players)


def evaluate(state: ScapeState, seat: int) -> float:
    turns = turns_left(state)
    worth = [standing(state, player, turns) for player in range(state.players)]
    mine = worth.pop(seat) + hand_worth(state, seat, turns)
    if seat == state.active:
        mine += 0.5 * state.actions_left * min(1.0, len(state.hands[seat]) / 3)
    if isinstance(state.question, DrawCard) and state.question.drawer == seat:
        mine += 0.3 * state.question.left
    if isinstance(state.question, Pay):
        mine -= 0.2 * (state.question.cost - state.question.paid)
    return mine - (max(worth) + sum(worth) / len(worth)) / 2


def standing(state: ScapeState, seat: int, turns: float) -> float:
    places = sum([room(state, park) * appeal(park) for park in state.parks_of(seat)])
    useful = min(places, 1.5 * turns + 0.5)
    # The first few free places are worth more than a surplus.
    return (
        state.score(seat)
        + A_FREE_PLACE * (useful + min(useful, 3.0))
        + A_CARD * min(1.0, turns) * len(state.hands[seat])
    )


def room(state: ScapeState, park: Park) -> int:
    return 0 if park.blocked else max(0, state.capacity(park) - len(park.visitors))


def appeal(park: Park) -> float:
    """Roughly the share of its places that the deck's Visitors will be able to fill."""
    return min(1.0, 0.4 + 0.15 * park.amenities.bit_count())


def hand_worth(state: ScapeState, seat: int, turns: float) -> float:
    catalogue = state.catalogue
    parks = state.parks_of(seat)
    free = [room(state, park) for park in parks]
    chances = 2 * turns + (state.actions_left + 1 if seat == state.active else 2)
    worth = A_COIN * state.coins(seat)
    for card in state.hands[seat]:
        if catalogue.types[card] != VISITOR or chances < 1:
            continue
        worth += 0.1 * min(1.0, turns)
        for at, park in enumerate(parks):
            if free[at] and state.welcomes(park, card):
                free[at] -= 1
                chances -= 1
                worth += A_VISITOR_WITH_A_PLACE
                break
    return worth
