"""Playing a card: whether it can be, what that takes, and where it goes."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import can_offer
from midway.cards.runtime.lasting import Case, bent, recount, use_up
from midway.cards.runtime.moments import happen, notice_play, unless_cancelled
from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope, scope_of
from midway.engine.events import Message
from midway.engine.sequences import holds
from midway.engine.state import Question, Step
from midway.games.parkscape.rules.catalogue import (
    ARRIVED,
    EFFORT,
    EVENT,
    FILLED,
    FREE,
    PARK,
    PLACED,
    TOLL,
    UPGRADE,
    VISITOR,
    WAIVED,
)
from midway.games.parkscape.rules.purchases import Pay, arrive
from midway.games.parkscape.rules.state import PARK_LIMITS, Park, ScapeState
from midway.support.native import mypyc_attr

# Set, to its player, while a card that is still in the hand is tried for whether it can be played.
TRIED_BY: Final = "tried by"
TRIED: Final = [{TRIED_BY: seat} for seat in range(max(PARK_LIMITS))]


@final
@mypyc_attr(serializable=True)
class Terms:
    """On which one card lets another be played: only in those slots, and ignoring `waived`."""

    def __init__(self, slots: list[int] | None = None, waived: int = 0, held: bool = True) -> None:
        self.slots = slots
        self.waived = waived
        self.held = held  # it comes from its player's hand


USUAL: Final = Terms()


def tried(seat: int, card: int, held: bool = True) -> Scope:
    return Scope(card, seat, NOTHING, NOTHING, TRIED[seat] if held else NO_MARKS, None)


def allowed(state: ScapeState, seat: int, card: int, held: bool = True) -> bool:
    """Whether nothing forbids it, and all that it costs besides an action and a price is there."""
    if state.forbids(seat, card):
        return False
    if state.affairs is None:
        return True
    scope = tried(seat, card, held and state.catalogue.types[card] != PARK)
    if not all(trait.allows(state, scope) for trait in state.catalogue.traits[card]):
        return False
    owed = toll(state, seat, card)
    return not owed or owed <= state.coins(seat) - held * state.coins_of(seat, card)


def toll(state: ScapeState, seat: int, card: int) -> int:
    tolled = state.bends(TOLL) and state.catalogue.types[card] != PARK
    return bent(state, Case(TOLL, seat, NOTHING, card), 0) if tolled else 0


def collect_fees(state: ScapeState, seat: int, card: int) -> None:
    """Next, before the card does anything."""
    for trait in state.catalogue.traits[card]:
        state.perform(trait.fee, scope_of(card, seat))
    if owed := toll(state, seat, card):
        use_up(state, Case(TOLL, seat, NOTHING, card), True)
        state.push(Pay(card, owed, 0, seat))
        recount(state)


def playable(state: ScapeState, seat: int, card: int, terms: Terms = USUAL) -> bool:
    kind = state.catalogue.types[card]
    plain = state.affairs is None
    if state.forbids(seat, card) if plain else not allowed(state, seat, card, terms.held):
        return False
    if kind == VISITOR and plain:
        return any(park.owner == seat and state.welcomes(park, card) for park in state.parks)
    if kind == UPGRADE and plain:
        return any(park.owner == seat and state.admits(park, card) for park in state.parks)
    if kind in (VISITOR, UPGRADE):
        return any(is_home(state, seat, park, card, terms) for park in state.parks)
    if terms.slots is not None or kind in (PARK, EVENT):
        return False
    effects = state.cards[card].effects
    if not effects:
        return not state.cards[card].abilities
    return can_offer(effects, state, tried(seat, card, terms.held))


def is_home(state: ScapeState, seat: int, park: Park, card: int, terms: Terms = USUAL) -> bool:
    """Whether this player can put this Visitor or Upgrade there."""
    if state.affairs is None:
        return park.owner == seat and state.admits(park, card)
    if not _hosts(state, seat, park, card):
        return False
    if terms.slots is not None and not holds(terms.slots, park.slot):
        return False
    if state.catalogue.types[card] == UPGRADE:
        return not state.shuts_out(park, card)
    waived = terms.waived
    if state.bends(WAIVED):
        waived = bent(state, Case(WAIVED, seat, park.slot, card), waived)
    return state.welcomes(park, card, waived)


def _hosts(state: ScapeState, seat: int, park: Park, card: int) -> bool:
    hosts = park.owner == seat
    for trait in state.catalogue.traits[card]:
        hosts = trait.hosted(state, scope_of(card, seat), park.slot, hosts)
    return hosts


def homes(state: ScapeState, seat: int, card: int, terms: Terms = USUAL) -> list[Park]:
    return [park for park in state.parks if is_home(state, seat, park, card, terms)]


def effort(state: ScapeState, card: int) -> int:
    """The actions that it takes to play or buy it, unless that is free."""
    if state.affairs is None:
        return 1
    actions = 1 + sum(trait.effort() for trait in state.catalogue.traits[card])
    if state.bends(EFFORT):
        actions = bent(state, Case(EFFORT, state.active, NOTHING, card), actions)
    return actions


def is_free(state: ScapeState, card: int, slot: int) -> bool:
    """Whether playing or buying it, on that park if it goes on one, takes no action."""
    if state.catalogue.free[card]:
        return True
    return state.bends(FREE) and bent(state, Case(FREE, state.active, slot, card), 0) > 0


def free_somewhere(state: ScapeState, card: int) -> bool:
    if state.catalogue.types[card] not in (VISITOR, UPGRADE):
        return is_free(state, card, NOTHING)
    return any(is_free(state, card, park.slot) for park in homes(state, state.active, card))


def take_action(state: ScapeState, card: int, slot: int) -> None:
    free = state.affairs is not None and (
        state.catalogue.free[card] or use_up(state, Case(FREE, state.active, slot, card))
    )
    spend_actions(state, 0 if free else min(effort(state, card), state.actions_left))
    if state.bends(EFFORT):
        use_up(state, Case(EFFORT, state.active, NOTHING, card), True)


def spend_actions(state: ScapeState, count: int) -> None:
    state.actions_left -= count
    if state.log:
        state.log.note("act", actions_left=state.actions_left)


def move_in(state: ScapeState, park: Park, card: int) -> None:
    """A card does not see itself arrive."""
    happen(state, ARRIVED, park.owner, park.slot, card)
    had_room = state.awaits(FILLED) and state.has_room(park)
    state.put_in(park, card)
    if had_room and not state.has_room(park):
        happen(state, FILLED, park.owner, park.slot, card)


def play(
    state: ScapeState, seat: int, card: int, owing: bool = False, terms: Terms = USUAL
) -> None:
    """If it is `owing`, its action is taken as it is placed."""
    if terms.held:
        state.reveal_from_hand(seat, card)
    placed = state.catalogue.types[card] in (VISITOR, UPGRADE)
    if state.affairs is not None:
        if state.waiting or not terms.held:
            recount(state)
        state.waiting += (state.playing,)
    state.playing = card
    if state.log:
        state.log.note("lay", seat=seat, card=state.cards[card].name)
    if not placed:
        state.tell_card("play", "{seat} plays {card}.", seat, card)
    if state.affairs is not None:
        state.push(DISCARD_PLAYED)
        notice_play(state, card, seat)
        step: Step[ScapeState] = Place(seat, owing, terms) if placed else TakeEffect(seat, card)
        unless_cancelled(state, step, Forfeit(card) if owing else None)
        collect_fees(state, seat, card)
    elif placed:
        state.push(PLACE)
    else:
        state.push(DISCARD_PLAYED)
        state.fire(state.cards[card].effects, scope_of(card, seat))


@final
class Forfeit(Step[ScapeState]):
    """A card that is cancelled on its way to a park takes its action all the same."""

    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, state: ScapeState) -> None:
        take_action(state, self.card, NOTHING)


@final
class TakeEffect(Step[ScapeState]):
    def __init__(self, seat: int, card: int) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: ScapeState) -> None:
        if self.seat == state.active:
            state.deeds += (self.card,)
        state.fire(state.cards[self.card].effects, scope_of(self.card, self.seat))


@final
class Place(Question[ScapeState]):
    verb: ClassVar[str] = "on"

    def __init__(self, player: int = NOTHING, owing: bool = False, terms: Terms = USUAL) -> None:
        self.player = player
        self.owing = owing
        self.terms = terms

    def seat(self, state: ScapeState) -> int:
        return state.active if self.player == NOTHING else self.player

    def options(self, state: ScapeState) -> list[int]:
        parks = homes(state, self.seat(state), state.playing, self.terms)
        if self.owing and state.actions_left < effort(state, state.playing):
            parks = [park for park in parks if is_free(state, state.playing, park.slot)]
        return state.park_actions(parks)

    def prompt(self, state: ScapeState) -> Message:
        template = "Which of your parks gets the Upgrade {card}? Only that park gains by it."
        if state.catalogue.types[state.playing] == VISITOR:
            template = "Which of your parks welcomes {card}? It takes a place, and scores 1."
        if any(state.park_of(action).owner != self.seat(state) for action in self.options(state)):
            template = "Pick the park that {card} goes to. It counts for that park's owner."
        return Message(template, card=state.cards[state.playing].name)

    def answer(self, state: ScapeState, action: int) -> None:
        park, seat = state.park_of(action), self.seat(state)
        card = state.playing
        state.playing = NOTHING
        visitor = state.catalogue.types[card] == VISITOR
        if self.owing:
            take_action(state, card, park.slot)
        if state.affairs is not None:
            if seat == state.active:
                state.deeds += (card,)
            use_up(state, Case(WAIVED, seat, park.slot, card), True)
            happen(state, PLACED, seat, park.slot, card)
        move_in(state, park, card)
        if state.log:
            state.log.tell(
                "visit" if visitor else "upgrade",
                "{seat} welcomes {card} to {park}." if visitor else "{seat} adds {card} to {park}.",
                seat=seat,
                card=state.cards[card].name,
                **state.about(park),
                **state.fittings(park),
            )
        arrive(state, card, park, seat)


@final
class DiscardPlayed(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if state.playing != NOTHING:
            state.discards += (state.playing,)
            if state.log:
                state.log.note("spent")
        state.playing = state.waiting[-1] if state.waiting else NOTHING
        state.waiting = state.waiting[:-1]


PLACE: Final = Place()
DISCARD_PLAYED: Final = DiscardPlayed()
