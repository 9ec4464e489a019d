"""What a seat knows in Parkscape: the table, its own hand, and cards that it can still trace."""

from __future__ import annotations

from typing import Any

from midway.cards.runtime.scope import NOTHING
from midway.engine.deck import take_any
from midway.games.parkscape.rules.catalogue import EVENT
from midway.games.parkscape.rules.state import PARK_LIMITS, Memory, Park, ScapeState
from midway.games.parkscape.rules.turn import DRAWS, Pay


def view(state: ScapeState, seat: int | None) -> dict[str, Any]:
    paying = state.question if isinstance(state.question, Pay) else None
    return {
        "active": state.active,
        "deck": state.deck.size(),
        "boxed": len(state.boxed),
        "final_round": state.final_round(),
        "final_turns": state.final_turns if state.final_round() else None,
        "actions_left": state.actions_left,
        "boost_cost": state.boost_cost(),
        "park_limit": PARK_LIMITS[state.players],
        "event": state.face(state.events[-1] if state.events else NOTHING),
        "buried_events": state.faces(state.events[:-1]),
        "market": [
            {**state.cards[card].face(), "price": state.park_cost(card)} for card in state.market
        ],
        "park_deck": state.park_deck.size(),
        "under_parks": [state.cards[card].name for card in state.park_deck.bottom],
        "discards": state.faces(state.discards),
        "playing": state.face(state.playing),
        "paying": None
        if paying is None
        else {"for": paying.purchase(state), "cost": paying.cost, "paid": paying.paid},
        "players": [
            {
                "hand_size": len(state.hands[player]),
                "hand": state.faces(state.hands[player]) if player == seat else None,
                "known": state.faces(state.remembered(observer(state, seat), player)),
                "turns_left": turns_left(state, player),
                "score": state.score(player),
                "parks": [park_view(state, park) for park in state.parks_of(player)],
            }
            for player in range(state.players)
        ],
    }


def turns_left(state: ScapeState, seat: int) -> int:
    """With the one in progress, if every turn from now on draws as the next will and no more."""
    draws = max(1, DRAWS + state.rules().draws)
    turns = max(1, (state.deck.size() + draws - 1) // draws) + state.players
    if state.final_round():
        turns = state.final_turns
    return len(range((seat - state.active) % state.players, turns, state.players))


def park_view(state: ScapeState, park: Park) -> dict[str, Any]:
    return {
        **state.cards[park.card].face(),
        "slot": park.slot,
        "capacity": state.capacity(park),
        "amenities": state.catalogue.amenity_list(park.amenities),
        "blocked": park.blocked,
        "visitors": state.faces(park.visitors),
        "upgrades": state.faces(park.upgrades),
    }


def observer(state: ScapeState, seat: int | None) -> int:
    return state.players if seat is None else seat


def redeal(state: ScapeState, seat: int | None) -> None:
    me = observer(state, seat)
    # The active player goes first, since a payment in progress may need the best of the cards.
    others = [player for player in state.clockwise(state.active) if player != me]
    unseen = [*state.deck.bag, *state.boxed]
    for player in others:
        unseen += state.hands[player]
        for card in state.remembered(me, player):
            unseen.remove(card)
    unseen.sort()
    events = [card for card in unseen if state.catalogue.types[card] == EVENT]
    pool = [card for card in unseen if state.catalogue.types[card] != EVENT]
    for player in others:
        known = state.remembered(me, player)
        guessed = [take_any(pool, state.generator) for _ in state.hands[player][len(known) :]]
        if player == state.active and isinstance(state.question, Pay):
            owed = state.question.cost - state.question.paid
            make_solvent(state, guessed, pool, owed - worth(state, known))
        state.hands[player] = tuple(sorted(known + guessed))
    pool += events
    state.boxed = tuple([take_any(pool, state.generator) for _ in state.boxed])
    state.deck.bag = sorted(pool)
    state.memories = shared_memories(state, me)


def worth(state: ScapeState, cards: list[int]) -> int:
    return sum([state.catalogue.coins[card] for card in cards])


def make_solvent(state: ScapeState, hand: list[int], pool: list[int], owed: int) -> None:
    """Swap a hand's poorest cards for richer ones until it can pay."""
    coins = state.catalogue.coins
    while worth(state, hand) < owed:
        poorest = min([(coins[card], card) for card in hand])[1]
        richer = take_any([card for card in pool if coins[card] > coins[poorest]], state.generator)
        hand[hand.index(poorest)] = richer
        pool[pool.index(richer)] = poorest


def shared_memories(state: ScapeState, me: int) -> tuple[Memory, ...]:
    """Mine, and for everyone else only what a spectator remembers: the rest is their secret."""
    memories: list[Memory] = []
    for who in range(state.players + 1):
        for holder in range(state.players):
            if holder != who:
                cards = state.remembered(me if who == me else state.players, holder)
                memories += [(who, holder, card) for card in cards]
    return tuple(memories)
