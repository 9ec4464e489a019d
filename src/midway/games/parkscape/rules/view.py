"""What a seat knows in Parkscape: the table, its own hand, and cards that it can still trace."""

from __future__ import annotations

from typing import Any

from midway.cards.phrases.together import repick
from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.view import Faces, Secret, in_force, seen_top
from midway.engine.deck import take_any
from midway.games.parkscape.rules.catalogue import EVENT
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import Memory, Park, ScapeState
from midway.games.parkscape.rules.turn import enough_for_a_round


def public(state: ScapeState, faces: Faces) -> dict[str, Any]:
    paying = state.question if isinstance(state.question, Pay) else None
    return {
        "active": state.active,
        "deck": state.deck.size(),
        "boxed": len(state.boxed),
        "final_round": state.final_round(),
        "final_turns": state.final_turns if state.final_round() else None,
        "actions_left": state.actions_left,
        "boost_cost": state.boost_cost(),
        "park_limit": state.park_limit(),
        "event": faces.maybe(state.events[-1] if state.events else NOTHING),
        "buried_events": faces.many(state.events[:-1]),
        "market": [{**faces.one(card), "price": state.park_cost(card)} for card in state.market],
        "park_deck": state.park_deck.size(),
        "under_parks": state.known_names(state.park_deck.known_bottom(None)),
        "discards": faces.many(state.discards),
        "playing": faces.maybe(state.playing),
        "paying": None
        if paying is None
        else {"for": paying.purchase(state), "cost": paying.cost, "paid": paying.paid},
        "players": [
            {
                "hand_size": len(state.hands[player]),
                "hand": None,
                "known": faces.many(state.remembered(observer(state, None), player)),
                "turns_left": turns_left(state, player),
                "score": state.score(player),
                "parks": [park_view(state, park, faces) for park in state.parks_of(player)],
            }
            for player in range(state.players)
        ],
        **in_force(state, faces),
    }


def secrets(state: ScapeState, seat: int, faces: Faces) -> list[Secret]:
    seen: list[Secret] = [(["players", seat, "hand"], faces.many(state.hands[seat]))]
    for player in range(state.players):
        known = state.remembered(seat, player)
        if known != state.remembered(observer(state, None), player):
            seen.append((["players", player, "known"], faces.many(known)))
    if state.affairs is not None:
        seen.append(seen_top(state, seat, faces))
    return seen


def turns_left(state: ScapeState, seat: int) -> int:
    """With the one in progress, if every turn from now on draws as the next will and no more."""
    draws = state.draw_step()
    turns = max(1, (state.deck.size() + draws - 1) // draws) + state.players
    if state.catalogue.equal_turns:
        turns = state.players - (state.turns - 1) % state.players
        left = state.deck.size() - turns * draws - enough_for_a_round(state)
        rounds = max(0, left // (draws * state.players) + 1)
        turns += (rounds + 1) * state.players
    if state.final_round():
        turns = state.final_turns
    return len(range((seat - state.active) % state.players, turns, state.players))


def park_view(state: ScapeState, park: Park, faces: Faces) -> dict[str, Any]:
    return {
        **faces.one(park.card),
        "slot": park.slot,
        **state.fittings(park),
        "blocked": park.blocked,
        "visitors": faces.many(park.visitors),
        "upgrades": faces.many(park.upgrades),
    }


def observer(state: ScapeState, seat: int | None) -> int:
    return state.players if seat is None else seat


def redeal(state: ScapeState, seat: int | None) -> None:
    me = observer(state, seat)
    paying = state.question if isinstance(state.question, Pay) else None
    payer = state.active if paying is None else paying.seat(state)
    # The payer goes first, since a payment in progress may need the best of the cards.
    others = [player for player in state.clockwise(payer) if player != me]
    state.deck.forget(seat)
    copies = [0] * len(state.cards)
    for card in [*state.deck.bag, *state.boxed]:
        copies[card] += 1
    for player in others:
        for card in state.hands[player]:
            copies[card] += 1
        for card in state.remembered(me, player):
            copies[card] -= 1
    unseen = [card for card, count in enumerate(copies) for _ in range(count)]
    events = [card for card in unseen if state.catalogue.types[card] == EVENT]
    pool = [card for card in unseen if state.catalogue.types[card] != EVENT]
    for player in others:
        known = state.remembered(me, player)
        guessed = [take_any(pool, state.generator) for _ in state.hands[player][len(known) :]]
        if player == payer and paying is not None:
            purpose = paying.purpose(state)
            coins = [state.coins_of(payer, card, purpose) for card in range(len(state.cards))]
            owed = paying.cost - paying.paid - worth(coins, known)
            make_solvent(state, guessed, pool, owed, coins)
        state.hands[player] = tuple(sorted(known + guessed))
    pool += events
    state.boxed = tuple([take_any(pool, state.generator) for _ in state.boxed])
    state.deck.bag = sorted(pool)
    state.deck.replace(state.generator)
    state.memories = shared_memories(state, me)
    state.park_deck.forget(seat)
    state.park_deck.replace(state.generator)
    repick(state, seat)


def worth(coins: list[int], cards: list[int]) -> int:
    return sum([coins[card] for card in cards])


def make_solvent(
    state: ScapeState, hand: list[int], pool: list[int], owed: int, coins: list[int]
) -> None:
    """Swap a hand's poorest cards for richer ones until it can pay."""
    while hand and worth(coins, hand) < owed:
        poorest = min([(coins[card], card) for card in hand])[1]
        better = [card for card in pool if coins[card] > coins[poorest]]
        if not better:  # a rule has changed what cards are worth since the payment began
            return
        richer = take_any(better, state.generator)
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
