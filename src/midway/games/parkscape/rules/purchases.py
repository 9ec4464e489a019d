"""Paying in cards, and parks that come into play or leave it."""

from __future__ import annotations

from typing import ClassVar, final

from midway.cards.runtime.lasting import Case, Watch, amended, bent, end, recount, use_up
from midway.cards.runtime.moments import Firing, give_up, happen, notice, unless_cancelled
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import ActionName, Question, Step
from midway.games.parkscape.rules.catalogue import (
    BOOSTED,
    BOUGHT,
    PARK,
    PARK_COST,
    RANSOM,
    SPENT_AS_COINS,
)
from midway.games.parkscape.rules.draws import REFILL_MARKET, receive_card
from midway.games.parkscape.rules.state import FIRST_CARD, THAT_PARK, Park, ScapeState, card_actions


@final
class Pay(Question[ScapeState]):
    """Card by card until the cost is covered: for a park, a card's toll, or else a Boost."""

    verb: ClassVar[str] = "pay"

    def __init__(self, card: int, cost: int, paid: int, payer: int = NOTHING) -> None:
        self.card = card
        self.cost = cost
        self.paid = paid
        self.payer = payer

    def seat(self, state: ScapeState) -> int:
        return state.active if self.payer == NOTHING else self.payer

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        return card_actions(state.hands[self.seat(state)])

    def purpose(self, state: ScapeState) -> int:
        if self.card == NOTHING:
            return BOOSTED
        return BOUGHT if state.catalogue.types[self.card] == PARK else NOTHING

    def purchase(self, state: ScapeState) -> str:
        return "a Boost" if self.card == NOTHING else state.cards[self.card].name

    def prompt(self, state: ScapeState) -> Message:
        template = "Spend a card for its coins, to pay for {purchase}: ${paid} of ${cost} so far."
        return Message(template, purchase=self.purchase(state), paid=self.paid, cost=self.cost)

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        card = action - FIRST_CARD
        name = state.cards[card].name
        coins = state.coins_of(self.seat(state), card, self.purpose(state))
        return ActionName(name, "{card} (${coins})", card=name, coins=coins)

    def answer(self, state: ScapeState, action: int) -> None:
        seat, purpose = self.seat(state), self.purpose(state)
        coins = spend(state, seat, action - FIRST_CARD, purpose)
        if self.paid + coins < self.cost:
            state.push(Pay(self.card, self.cost, self.paid + coins, self.payer))
        elif purpose == BOOSTED:
            state.actions_left += 1
            happen(state, BOOSTED, seat)
            if state.log:
                template = "{seat} Boosts for another action."
                state.log.tell("boost", template, seat=seat, actions_left=state.actions_left)
        elif purpose == BOUGHT:
            buy(state, seat, self.card)
        else:
            recount(state)


def spend(state: ScapeState, seat: int, card: int, purpose: int = NOTHING) -> int:
    """Returns its coins."""
    coins = state.coins_of(seat, card, purpose)
    state.reveal_from_hand(seat, card)
    state.discards += (card,)
    if state.log:
        name = state.cards[card].name
        state.log.tell("pay", "{seat} spends {card} (${coins}).", seat=seat, card=name, coins=coins)
    if state.affairs is not None:
        if seat == state.active:
            state.outlay += (card,)
        for ability in state.cards[card].abilities:
            watch, scope = ability.trigger, scope_of(card, seat)
            spent = Case(SPENT_AS_COINS, seat, NOTHING, card, purpose)
            if (
                isinstance(watch, Watch)
                and watch.moment == spent.kind
                and watch.sees(state, scope, spent)
            ):
                state.affairs.due += (Firing(ability.effects, scope),)
    return coins


def charge(state: ScapeState, pay: Pay) -> None:
    state.push(pay)
    state.last_outlay = len(state.outlay)
    if state.log:
        state.log.note("charge", purchase=pay.purchase(state), cost=pay.cost)


def ransoms(state: ScapeState) -> dict[int, tuple[int, int]]:
    """By kind of card, an entry that the player of the turn can afford to end, and its price."""
    found: dict[int, tuple[int, int]] = {}
    for entry in state.lasting if state.bends(RANSOM) else ():
        price = bent(state, Case(RANSOM, state.active, NOTHING, NOTHING, entry.number), 0)
        lies = entry.held or (entry.on_table and state.catalogue.types[entry.scope.card] != PARK)
        if lies and 0 < price <= state.coins(state.active):
            found[entry.scope.card] = entry.number, price
    return found


@final
class BuyOff(Step[ScapeState]):
    def __init__(self, number: int) -> None:
        self.number = number

    def run(self, state: ScapeState) -> None:
        for entry in state.lasting:
            if entry.number == self.number:
                give_up(state, entry)


def pay_for_park(state: ScapeState, card: int, cost: int) -> None:
    charge(state, Pay(card, cost, 0))
    if state.affairs is not None:
        use_up(state, Case(PARK_COST, state.active, NOTHING, card), True)


def buy(state: ScapeState, seat: int, card: int) -> None:
    park = Park(state.free_slot(), card, seat, 0, 0)
    state.set_upgrades(park, ())
    if park.slot < len(state.parks):
        state.parks[park.slot] = park
        recount(state)
    else:
        state.parks.append(park)
    state.market = without(state.market, card)
    if state.affairs is not None:
        if seat == state.active:
            state.deeds += (card,)
        notice(state, Case(BOUGHT, seat, park.slot, card), True)
        state.refresh()
    if state.log:
        facts = {**state.about(park), **state.fittings(park)}
        state.log.tell("buy", "{seat} buys {park}.", seat=seat, **facts)
    if state.affairs is None:
        arrive(state, card, park, seat)
    else:
        unless_cancelled(state, Opening(park.slot, card, True), Opening(park.slot, card, False))
    state.push(REFILL_MARKET)


@final
class Opening(Step[ScapeState]):
    """A park that was just bought does what it says, unless the purchase was cancelled."""

    def __init__(self, slot: int, card: int, stands: bool) -> None:
        self.slot = slot
        self.card = card
        self.stands = stands

    def run(self, state: ScapeState) -> None:
        park = state.parks[self.slot]
        if park.owner == NOTHING or park.card != self.card:
            return
        if self.stands:
            arrive(state, self.card, park, park.owner)
        else:
            vacate(state, park)


def vacate(state: ScapeState, park: Park) -> None:
    """It goes under its deck, and whatever is still in it to its owner's hand."""
    owner = park.owner
    for card in (*park.visitors, *park.upgrades):
        state.add_to_hand(owner, card)
        state.show_in_hand(owner, card)
    park.visitors = ()
    state.set_upgrades(park, ())
    park.owner = NOTHING
    state.park_deck.put_under(park.card)
    state.refresh()
    for entry in state.lasting:  # the next park in this slot is none of their business
        old = entry.scope
        if entry.held and old.get(THAT_PARK) == park.slot:
            end(state, entry)
        elif park.slot in (old.this, old.get(THAT_PARK)):
            this = NOTHING if old.this == park.slot else old.this
            marks = {k: v for k, v in old.marks.items() if (k, v) != (THAT_PARK, park.slot)}
            amended(state, entry).scope = Scope(old.card, old.seat, this, NOTHING, marks, None)
    if state.log:
        name = state.cards[park.card].name
        state.log.tell("handle", "{seat} loses {card}.", seat=owner, card=name)
        recount(state)


def take_card(state: ScapeState, seat: int, card: int) -> None:
    """From a deck. A park is had for nothing, unless it would be one too many."""
    if state.catalogue.types[card] != PARK:
        receive_card(state, seat, card)
    elif len(state.parks_of(seat)) < state.park_limit(seat):
        state.market += (card,)
        buy(state, seat, card)
    else:
        state.park_deck.put_under(card)


def arrive(state: ScapeState, card: int, park: Park, seat: int) -> None:
    """Do what a park, Visitor or Upgrade says, now that it is in place."""
    if state.fire(state.cards[card].effects, scope_of(card, seat, park.slot)):
        state.tell_card("text", "{card} takes effect for {seat}.", seat, card)
