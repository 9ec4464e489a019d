"""Parkscape's rules of thumb: ratings of a move that need no looking ahead."""

from __future__ import annotations

from midway.cards.runtime.moments import is_use
from midway.games.parkscape.phrases.card_effects import PickDiscard
from midway.games.parkscape.phrases.park_effects import PickPark
from midway.games.parkscape.rules.catalogue import PARK, UPGRADE, VISITOR
from midway.games.parkscape.rules.plays import Place, homes, is_home
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState
from midway.games.parkscape.rules.turn import BOOST, END, Act


def rate_options(state: ScapeState) -> list[float]:
    """A rating of each legal action, or nothing if there is no rule for this question."""
    question = state.question
    if isinstance(question, Act):
        return [rate_act(state, action) for action in state.legal]
    if isinstance(question, Pay):
        owed = question.cost - question.paid
        return [rate_loss(state, action - FIRST_CARD, owed) for action in state.legal]
    if isinstance(question, PickDiscard):
        return [rate_loss(state, action - FIRST_CARD, 0) for action in state.legal]
    if isinstance(question, Place):
        return [rate_place(state, state.park_of(action)) for action in state.legal]
    if isinstance(question, PickPark):
        return [rate_target(state, state.park_of(action)) for action in state.legal]
    return []


def rate_act(state: ScapeState, action: int) -> float:
    if action == END:
        return 1.0
    if action == BOOST:
        return 2.0 if boost_pays(state) else 0.0
    if is_use(state, action):
        return 1.5
    card = action - FIRST_CARD
    kind = state.catalogue.types[card]
    if kind == VISITOR:
        return 10.0 + len(state.cards[card].effects) - 0.1 * state.catalogue.coins[card]
    if kind != PARK and kind != UPGRADE:
        return 6.7
    if state.thought_out():
        return 0.0
    state.ponder(len(state.hands[state.active]))
    amenities = state.catalogue.amenities[card]
    let_in = sum(
        not state.catalogue.amenities[each] & ~amenities and homeless(state, each)
        for each in state.hands[state.active]
    )
    if kind == UPGRADE:
        return 0.8 + 1.3 * let_in
    if state.final_round():
        return 2.0 * let_in
    free = sum(room(state, park) for park in state.parks if park.owner == state.active)
    short = min(6.0, 2 * turns_left(state)) - free
    return (
        2 * let_in
        + 0.3 * short
        + 0.5 * state.catalogue.capacities[card]
        - 0.2 * state.park_cost(card)
    )


def homeless(state: ScapeState, card: int) -> bool:
    visitor = state.catalogue.types[card] == VISITOR
    return visitor and not any(is_home(state, state.active, park, card) for park in state.parks)


def rate_loss(state: ScapeState, card: int, owed: int) -> float:
    """Part first with what pays most of the debt and is of least use."""
    use = 1.0 if state.catalogue.types[card] != VISITOR else 1.5 if homeless(state, card) else 4.0
    coins = state.catalogue.coins[card]
    return min(coins, owed) - 0.1 * coins - use


def rate_place(state: ScapeState, park: Park) -> float:
    """Visitors fill the plainest parks first, and Upgrades go where they add most."""
    if state.catalogue.types[state.playing] == VISITOR:
        return -appeal(park)
    adds = state.catalogue.amenities[state.playing] & ~park.amenities > 0
    return room(state, park) * (2.0 if adds else 1.0)


def rate_target(state: ScapeState, park: Park) -> float:
    return (state.capacity(park) - len(park.visitors)) * appeal(park)


def boost_pays(state: ScapeState) -> bool:
    """Whether a Visitor is left waiting, and the other cards can pay to let it in."""
    if state.actions_left:
        return False
    hand = state.hands[state.active]
    ready = [
        card
        for card in hand
        if state.catalogue.types[card] == VISITOR and homes(state, state.active, card)
    ]
    coins = [state.catalogue.coins[card] for card in ready]
    spare = state.coins(state.active) - sum(coins)
    if state.final_round() and len(ready) > 1:
        spare += sum(coins) - min(coins)
    # With only a Visitor or two in hand, the next turn's own actions will place them.
    pressed = turns_left(state) < 1.5 or len(ready) > 1 or len(hand) > 6
    return bool(ready) and spare >= state.boost_cost() and pressed


def turns_left(state: ScapeState) -> float:
    """For each player, after the present one."""
    a_round = state.catalogue.draws * state.players
    return 0.0 if state.final_round() else 1 + state.deck.size() / a_round


def room(state: ScapeState, park: Park) -> int:
    return 0 if park.blocked else max(0, state.capacity(park) - state.crowd(park))


def appeal(park: Park) -> float:
    """Roughly the share of its places that the deck's Visitors will be able to fill."""
    return min(1.0, 0.23 + 0.11 * count_bits(park.amenities))


def count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
