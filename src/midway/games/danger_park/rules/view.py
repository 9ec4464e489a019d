"""What a seat knows in Danger Park: everything but the others' strategies and marks."""

from __future__ import annotations

from typing import Any

from midway.cards.phrases.together import repick
from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.view import Faces, Secret, in_force, seen_top
from midway.engine.deck import take_any
from midway.engine.sequences import without
from midway.games.danger_park.rules.building import covered_rides, standing_rides
from midway.games.danger_park.rules.movement import on_their_way
from midway.games.danger_park.rules.notes import Mark
from midway.games.danger_park.rules.pieces import (
    ANY_HAZARD,
    HAZARDS,
    crowd_counts,
    side_names,
)
from midway.games.danger_park.rules.ride import CLOSING, Ride
from midway.games.danger_park.rules.roll import dice_facts, threshold
from midway.games.danger_park.rules.state import PHASES, SETUP, ParkState


def public(state: ParkState, faces: Faces) -> dict[str, Any]:
    return {
        "active": state.active,
        "round": state.round,
        "first_player": state.first_player,
        "phase": PHASES[state.phase] if state.result is None else "over",
        "last_round": state.phase != SETUP and state.last_round(),
        "incidents": state.incidents,
        "incident_limit": state.incident_limit(),
        "this_turn": {"closures": state.closures, "injuries": state.injuries},
        "die_sides": state.catalogue.die_sides,
        "entrance": crowd_counts(state.entrance),
        "walking": crowd_counts(on_their_way(state)),
        "ride_deck": state.ride_deck.size(),
        "improvement_deck": state.improvements.size(),
        "under_improvements": state.known_names(state.improvements.known_bottom(None)),
        "offer": [
            {"ride": faces.maybe(ride), "improvement": faces.maybe(improvement)}
            for ride, improvement in state.offer
        ],
        "building": faces.maybe(state.building),
        "playing": faces.many([card for card in state.playing if card != NOTHING]),
        "revealed": faces.many(state.revealed),
        "insurance": faces.many(state.policies),
        "rides": [ride_view(state, ride, faces) for ride in standing_rides(state)],
        "covered": covered_rides(state),
        "players": [player_view(state, player, faces) for player in range(state.players)],
        **in_force(state, faces),
    }


def ride_view(state: ParkState, ride: Ride, faces: Faces) -> dict[str, Any]:
    face_up = ride.status <= CLOSING
    return {
        **faces.one(ride.card.kind),
        "row": ride.row,
        "col": ride.col,
        "open": face_up,
        "closing": ride.status == CLOSING or ride.due_to_close(),
        "brink": face_up and state.must_close(ride, ride.hazards, 1),
        "owner": None if ride.owner == NOTHING else ride.owner,
        "hazards": {HAZARDS[each].lower(): ride.hazards[each] for each in ride.held(ANY_HAZARD)},
        "patrons": crowd_counts(ride.patrons),
        "exits": side_names(ride.card.exits if face_up else ride.card.closed_exits),
        "blocked": side_names(ride.blocked),
        "ran": ride.ran,
        "threshold": threshold(state, ride) if face_up else 0,
        "roll": dice_facts(ride) if ride.dice else None,
    }


def player_view(state: ParkState, player: int, faces: Faces) -> dict[str, Any]:
    cashed = bool(state.cashed >> player & 1)
    return {
        "money": state.money[player],
        "insurance": faces.many(state.insurance[player]),
        "strategy": faces.one(state.strategies[player]) if cashed else None,
        "cashed": cashed,
        "dealt": None,
    }


def secrets(state: ParkState, seat: int, faces: Faces) -> list[Secret]:
    seen: list[Secret] = [
        (["players", seat, "strategy"], faces.maybe(state.strategies[seat])),
        (["players", seat, "dealt"], faces.many(state.dealt[seat])),
    ]
    if state.may_cash(seat):
        seen.append((["players", seat, "ready"], True))
    if state.affairs is not None:
        seen.append(seen_top(state, seat, faces))
    return seen


def redeal(state: ParkState, seat: int | None) -> None:
    """Deal the other seats' strategies afresh, so that none would have cashed itself by now."""
    unseen: tuple[int, ...] = tuple(state.catalogue.strategies)
    others = [player for player in range(state.players) if player != seat]
    secretive = []
    for player in range(state.players):
        if player == seat:
            for card in state.dealt[player]:
                unseen = without(unseen, card)
        elif state.cashed >> player & 1:
            unseen = without(unseen, state.strategies[player])
        elif state.strategies[player] != NOTHING:
            secretive.append(player)
    pool = list(unseen)
    shuffled = [take_any(pool, state.generator) for _ in unseen]
    assign(state, secretive, shuffled)
    for player in others:
        hand = [] if state.strategies[player] == NOTHING else [state.strategies[player]]
        while len(hand) < len(state.dealt[player]):
            hand.append(shuffled.pop(state.generator.below(len(shuffled))))
        state.dealt[player] = tuple(hand)
    state.strategy_deck.bag = sorted(shuffled)
    if state.affairs is not None:
        for deck in (state.improvements, state.ride_deck):
            deck.forget(seat)
            deck.replace(state.generator)
        repick(state, seat)
        marked = state.notes.marked.copy()
        for number, mark in state.notes.marked.items():
            if mark.seat != seat:
                slot = mark.among[state.generator.below(len(mark.among))]
                marked[number] = Mark(mark.seat, slot, mark.among)
        state.amend().marked = marked


def assign(state: ParkState, players: list[int], pool: list[int]) -> bool:
    """Give each player an unmet strategy out of `pool`. The true deal shows that it can work."""
    if not players:
        return True
    by_choice = state.catalogue.offer_cashing is not None
    tried: set[int] = set()
    for at in range(len(pool)):
        card = pool.pop(at)
        if card not in tried and (by_choice or not state.meets(players[0], card)):
            state.strategies[players[0]] = card
            if assign(state, players[1:], pool):
                return True
        tried.add(card)
        pool.insert(at, card)
    return False
