"""Drawing Action cards, the Events among them, and refilling the market."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.lasting import ENTRY, Case, end, entry_of
from midway.cards.runtime.moments import happen, notice, unless_cancelled
from midway.cards.runtime.scope import NOTHING, scope_of
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message, plural
from midway.engine.sequences import without
from midway.engine.state import ActionName, Question, Step
from midway.games.parkscape.rules.catalogue import COVERED, EVENT, EVENT_DRAWN
from midway.games.parkscape.rules.state import (
    FIRST_CARD,
    MARKET,
    RESERVED,
    ScapeState,
    card_actions,
)


def draw_cards(state: ScapeState, seat: int, count: int) -> None:
    count = min(count, state.deck.size())
    state.tally += count
    if count:
        state.push(DrawCard(seat, count, len(state.events), ()))


def receive_card(state: ScapeState, seat: int, card: int) -> None:
    DrawCard(seat, 1, len(state.events), ()).receive(state, card)


@final
class DrawCard(Draw[ScapeState]):
    """One card of several. Events wait on their pile, from `mark` up, until all are drawn."""

    def __init__(self, drawer: int, left: int, mark: int, told: tuple[int, ...]) -> None:
        self.drawer = drawer
        self.left = left
        self.mark = mark
        self.told = told  # the cards so far, kept only for the log

    def deck(self, state: ScapeState) -> Deck:
        return state.deck

    def receive(self, state: ScapeState, card: int) -> None:
        told = self.told
        if state.catalogue.types[card] == EVENT:
            if state.events and len(state.events) == self.mark:
                happen(state, COVERED, state.active, NOTHING, state.events[-1])
            state.events += (card,)
            state.refresh()
        else:
            state.add_to_hand(self.drawer, card)
            if state.log:
                told += (card,)
        if self.left > 1:
            state.push(DrawCard(self.drawer, self.left - 1, self.mark, told))
            return
        tell_cards(state, self.drawer, told, "{seat} draws {count}.", "{seat} draws {cards}.")
        if len(state.events) > self.mark:
            note_events(state)
            drawn = state.events[self.mark :]
            state.plan([TriggerEvent(self.drawer, drawn), KeepEvent(self.drawer, drawn)])


def tell_cards(
    state: ScapeState, seat: int, cards: tuple[int, ...], public: str, private: str
) -> None:
    if state.log and cards:
        count = plural(len(cards), "card")
        event = state.log.tell("draw", public, seat=seat, count=count, drawn=len(cards))
        event.confide((seat,), private, cards=state.names(cards))


def note_events(state: ScapeState) -> None:
    """The pile of Events has changed, and with it all that the active one bears on."""
    if state.log:
        state.log.note(
            "events",
            pile=state.names(state.events),
            deck=state.deck.size(),
            boost_cost=state.boost_cost(),
            prices=[state.park_cost(card) for card in state.market],
            capacities=[state.capacity(park) for park in state.parks],
        )


def put_on_top(state: ScapeState, event: int) -> None:
    if event not in state.events or state.events[-1] == event:
        return
    state.scan(len(state.events))
    newest_first = without(state.events[::-1], event)
    state.events = (*newest_first[::-1], event)
    state.refresh()
    note_events(state)


class EventQuestion(Question[ScapeState]):
    def __init__(self, drawer: int, events: tuple[int, ...]) -> None:
        self.drawer = drawer
        self.events = events

    def seat(self, state: ScapeState) -> int:
        return self.drawer

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        return state.card_name(action - FIRST_CARD)


@final
class TriggerEvent(EventQuestion):
    verb: ClassVar[str] = "trigger"

    def options(self, state: ScapeState) -> list[int]:
        return card_actions(self.events)

    def matters(self, state: ScapeState) -> bool:
        return len({event for event in self.events if state.cards[event].effects}) > 1

    def prompt(self, state: ScapeState) -> Message:
        return Message(
            "You drew several Events, and each happens at once. Pick the one to happen first."
        )

    def answer(self, state: ScapeState, action: int) -> None:
        event = action - FIRST_CARD
        if len(self.events) > 1:
            state.push(TriggerEvent(self.drawer, without(self.events, event)))
        put_on_top(state, event)
        state.tell_card("event", "{seat} draws the Event {card}.", self.drawer, event)
        if state.affairs is None:
            state.fire(state.cards[event].effects, scope_of(event, self.drawer))
        else:
            notice(state, Case(EVENT_DRAWN, self.drawer, NOTHING, event), True)
            unless_cancelled(state, Happen(self.drawer, event), CallOff(event))


@final
class Happen(Step[ScapeState]):
    def __init__(self, drawer: int, event: int) -> None:
        self.drawer = drawer
        self.event = event

    def run(self, state: ScapeState) -> None:
        scope = scope_of(self.event, self.drawer)
        lying = entry_of(state, scope.handed_to(state.active))  # whoever drew it
        if lying is not None:
            scope = scope.bind(ENTRY, lying.number)
        state.fire(state.cards[self.event].effects, scope)


@final
class CallOff(Step[ScapeState]):
    def __init__(self, event: int) -> None:
        self.event = event

    def run(self, state: ScapeState) -> None:
        put_on_top(state, self.event)
        if self.event in state.events:
            state.discard_event()


@final
class KeepEvent(EventQuestion):
    verb: ClassVar[str] = "keep"

    def options(self, state: ScapeState) -> list[int]:
        # A lone Event is on top already, unless its own draw has turned up a later one.
        left = tuple([event for event in self.events if event in state.events])
        return card_actions(left) if len(self.events) > 1 else []

    def prompt(self, state: ScapeState) -> Message:
        return Message("Pick the Event that stays active. Its rule binds everyone until the next.")

    def answer(self, state: ScapeState, action: int) -> None:
        put_on_top(state, action - FIRST_CARD)
        if state.log and len(self.events) > 1:
            name = state.cards[action - FIRST_CARD].name
            state.log.tell("active", "{seat} leaves {card} active.", seat=self.drawer, card=name)


@final
class RefillMarket(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        for entry in state.lasting:
            park = entry.scope.get(RESERVED)
            if park != NOTHING and park not in state.market:
                end(state, entry)
        for _ in range(min(MARKET - len(state.market), state.park_deck.size())):
            state.push(OFFER_PARK)


@final
class OfferPark(Draw[ScapeState]):
    def deck(self, state: ScapeState) -> Deck:
        return state.park_deck

    def receive(self, state: ScapeState, card: int) -> None:
        state.market += (card,)
        if state.log:
            state.log.tell(
                "market",
                "{card} comes on the market.",
                card=state.cards[card].name,
                price=state.park_cost(card),
                under=len(state.park_deck.bottom),
            )


REFILL_MARKET: Final = RefillMarket()
OFFER_PARK: Final = OfferPark()
