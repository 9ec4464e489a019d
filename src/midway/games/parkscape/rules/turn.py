"""A turn of Parkscape: two actions, any Boosts, and a draw."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import can_offer
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
from midway.engine.events import Message, plural
from midway.engine.sequences import include, without
from midway.engine.state import ActionName, Question, Step, best_seats
from midway.games.parkscape.rules.catalogue import PARK, UPGRADE, VISITOR
from midway.games.parkscape.rules.draws import REFILL_MARKET, draw_cards
from midway.games.parkscape.rules.state import (
    FIRST_CARD,
    PARK_LIMITS,
    Park,
    ScapeState,
    card_actions,
)

END: Final = 0
BOOST: Final = 1

# Set, to its player, while a card that is still in the hand is tried for whether it can be played.
TRIED_BY: Final = "tried by"
TRIED: Final = [{TRIED_BY: seat} for seat in range(max(PARK_LIMITS))]


@final
class StartTurn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        state.turns += 1
        state.firings = 0
        state.actions_left = max(1, state.catalogue.actions + state.rules().actions)
        if state.log:
            template = "{seat}'s final turn." if state.final_round() else "{seat}'s turn."
            state.log.tell("turn", template, seat=state.active, actions_left=state.actions_left)
        state.push(ACT)


def playable(state: ScapeState, card: int) -> bool:
    kind = state.catalogue.types[card]
    if state.rules().forbidden >> kind & 1:
        return False
    if kind in (VISITOR, UPGRADE):
        return any(is_home(state, park, card) for park in state.parks)
    scope = Scope(card, state.active, NOTHING, NOTHING, TRIED[state.active], None)
    effects = state.cards[card].effects
    return not effects or can_offer(effects, state, scope)


def is_home(state: ScapeState, park: Park, card: int) -> bool:
    """Whether the active player can put this Visitor or Upgrade there."""
    if park.owner != state.active:
        return False
    return state.catalogue.types[card] == UPGRADE or state.welcomes(park, card)


def homes(state: ScapeState, card: int) -> list[Park]:
    return [park for park in state.parks if is_home(state, park, card)]


@final
class Act(Question[ScapeState]):
    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        seat = state.active
        coins = state.coins(seat)
        actions: list[int] = []
        if state.actions_left:
            if sum(park.owner == seat for park in state.parks) < PARK_LIMITS[state.players]:
                for card in state.market:
                    if state.park_cost(card) <= coins:
                        include(actions, FIRST_CARD + card)
            state.scan(len(state.hands[seat]) * (2 + len(state.parks) // 2))
            for card in state.hands[seat]:
                if playable(state, card):
                    include(actions, FIRST_CARD + card)
        if not actions or state.game.options["may_pass"]:
            include(actions, END)
        if coins >= state.boost_cost():
            include(actions, BOOST)
        return actions

    def run(self, state: ScapeState) -> None:
        if state.hands[state.active]:
            super().run(state)
        else:  # everyone can see that there is nothing to do
            if state.log and state.actions_left:
                state.log.tell("empty", "{seat} has no cards.", seat=state.active)
            self.answer(state, END)

    def prompt(self, state: ScapeState) -> Message:
        # Everyone reads this, so it cannot say whether the hand would pay for a Boost.
        if not state.actions_left:
            return Message(
                "Your actions are used up. End your turn to draw {draws}.",
                draws=plural(state.draw_step(), "card"),
            )
        template = "Buy a park or play a card, to get the most Visitors. {left} left."
        return Message(template, left=plural(state.actions_left, "action"))

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        if action == END:
            return ActionName("end", "End your turn")
        if action == BOOST:
            return ActionName("boost", "Boost: ${cost} for another action", cost=state.boost_cost())
        card = action - FIRST_CARD
        name = state.cards[card].name
        if state.catalogue.types[card] == PARK:
            return ActionName(
                f"buy {name}", "Buy {card} (${cost})", card=name, cost=state.park_cost(card)
            )
        return ActionName(f"play {name}", "Play {card}", card=name)

    def notation(self, state: ScapeState, action: int) -> str:
        return self.action_name(state, action).word

    def answer(self, state: ScapeState, action: int) -> None:
        if action != BOOST:
            state.actions_left = 0 if action == END else state.actions_left - 1
            if state.log:
                state.log.note("act", actions_left=state.actions_left)
        if action == END:
            state.push(END_TURN)
            draw_cards(state, state.active, state.draw_step())
            return
        state.push(ACT)
        card = action - FIRST_CARD
        if action == BOOST:
            charge(state, Pay(NOTHING, state.boost_cost(), 0))
        elif state.catalogue.types[card] == PARK:
            charge(state, Pay(card, state.park_cost(card), 0))
        else:
            play(state, card)


@final
class Pay(Question[ScapeState]):
    """Card by card, for a park or else a Boost, until the cost is covered."""

    verb: ClassVar[str] = "pay"

    def __init__(self, park: int, cost: int, paid: int) -> None:
        self.park = park
        self.cost = cost
        self.paid = paid

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        return card_actions(state.hands[state.active])

    def purchase(self, state: ScapeState) -> str:
        return "a Boost" if self.park == NOTHING else state.cards[self.park].name

    def prompt(self, state: ScapeState) -> Message:
        template = "Spend a card for its coins, to pay for {purchase}: ${paid} of ${cost} so far."
        return Message(template, purchase=self.purchase(state), paid=self.paid, cost=self.cost)

    def answer(self, state: ScapeState, action: int) -> None:
        seat = state.active
        card = action - FIRST_CARD
        coins = state.catalogue.coins[card]
        state.reveal_from_hand(seat, card)
        state.discards += (card,)
        if state.log:
            name = state.cards[card].name
            state.log.tell(
                "pay", "{seat} spends {card} (${coins}).", seat=seat, card=name, coins=coins
            )
        if self.paid + coins < self.cost:
            state.push(Pay(self.park, self.cost, self.paid + coins))
        elif self.park == NOTHING:
            state.actions_left += 1
            if state.log:
                template = "{seat} Boosts for another action."
                state.log.tell("boost", template, seat=seat, actions_left=state.actions_left)
        else:
            buy(state, self.park)


def charge(state: ScapeState, pay: Pay) -> None:
    state.push(pay)
    if state.log:
        state.log.note("charge", purchase=pay.purchase(state), cost=pay.cost)


def buy(state: ScapeState, card: int) -> None:
    park = Park(len(state.parks), card, state.active, 0, 0)
    state.set_upgrades(park, ())
    state.parks.append(park)
    state.market = without(state.market, card)
    if state.log:
        facts = {**state.about(park), **state.fittings(park)}
        state.log.tell("buy", "{seat} buys {park}.", seat=state.active, **facts)
    arrive(state, card, park)
    state.push(REFILL_MARKET)


def arrive(state: ScapeState, card: int, park: Park) -> None:
    """Do what a park, Visitor or Upgrade says, now that it is in place."""
    if state.fire(state.cards[card].effects, scope_of(card, state.active, park.slot)):
        state.tell_card("text", "{card} takes effect for {seat}.", state.active, card)


def play(state: ScapeState, card: int) -> None:
    state.reveal_from_hand(state.active, card)
    state.playing = card
    if state.log:
        state.log.note("lay", seat=state.active, card=state.cards[card].name)
    if state.catalogue.types[card] in (VISITOR, UPGRADE):
        state.push(PLACE)
        return
    state.tell_card("play", "{seat} plays {card}.", state.active, card)
    state.push(DISCARD_PLAYED)
    state.fire(state.cards[card].effects, scope_of(card, state.active))


@final
class Place(Question[ScapeState]):
    verb: ClassVar[str] = "on"

    def options(self, state: ScapeState) -> list[int]:
        return state.park_actions(homes(state, state.playing))

    def prompt(self, state: ScapeState) -> Message:
        template = "Which of your parks gets the Upgrade {card}? Only that park gains by it."
        if state.catalogue.types[state.playing] == VISITOR:
            template = "Which of your parks welcomes {card}? It takes a place, and scores 1."
        return Message(template, card=state.cards[state.playing].name)

    def answer(self, state: ScapeState, action: int) -> None:
        park = state.park_of(action)
        card = state.playing
        state.playing = NOTHING
        visitor = state.catalogue.types[card] == VISITOR
        if visitor:
            park.visitors += (card,)
        else:
            state.set_upgrades(park, (*park.upgrades, card))
        if state.log:
            state.log.tell(
                "visit" if visitor else "upgrade",
                "{seat} welcomes {card} to {park}." if visitor else "{seat} adds {card} to {park}.",
                seat=state.active,
                card=state.cards[card].name,
                **state.about(park),
                **state.fittings(park),
            )
        arrive(state, card, park)


@final
class DiscardPlayed(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        state.discards += (state.playing,)
        state.playing = NOTHING
        if state.log:
            state.log.note("spent")


@final
class EndTurn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if state.final_round():
            state.final_turns -= 1
        elif state.catalogue.equal_turns:
            end_evenly(state)
        elif not state.deck.size():
            state.final_turns = state.players
            if state.log:
                state.log.tell("final_round", "The deck is empty: everyone has one more turn.")
        if state.log and state.final_round():
            state.log.note("countdown", final_turns=state.final_turns)
        if state.final_turns == 0:
            scores = [state.score(seat) for seat in range(state.players)]
            state.finish(scores, best_seats(scores), "most Visitors")
        else:
            state.active = (state.active + 1) % state.players
            state.push(START_TURN)


def enough_for_a_round(state: ScapeState) -> int:
    return 2 * max(state.draw_step(), state.players)


def end_evenly(state: ScapeState) -> None:
    """The final round comes after a whole one, once the deck is too short for another.

    Later seats may so go short in their last draw, which offsets their having the last word.
    """
    if state.turns % state.players or state.deck.size() >= enough_for_a_round(state):
        return
    state.boxed += tuple(state.deck.bag)
    state.deck.bag = []
    state.final_turns = state.players
    if state.log:
        template = "The deck is nearly empty: everyone has one more turn."
        state.log.tell("final_round", template, boxed=len(state.boxed))


START_TURN: Final = StartTurn()
ACT: Final = Act()
PLACE: Final = Place()
DISCARD_PLAYED: Final = DiscardPlayed()
END_TURN: Final = EndTurn()
