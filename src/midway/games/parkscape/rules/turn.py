"""A turn of Parkscape: two actions, any Boosts, and a draw."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.lasting import (
    GAME_END,
    TURN_START,
    Case,
    affairs_of,
    expire,
    holds_for,
    recount,
    use_up,
)
from midway.cards.runtime.moments import (
    card_action,
    card_of,
    is_use,
    loose_name,
    offer_uses,
    poll,
    use,
    use_name,
)
from midway.cards.runtime.scope import NOTHING
from midway.cards.runtime.turns import (
    Announce,
    completes_round,
    end_round,
    end_turn,
    following,
    skips_step,
    skips_turn,
    takes_extra_turn,
)
from midway.engine.events import Message, plural
from midway.engine.sequences import include
from midway.engine.state import ActionName, Question, Step, best_seats
from midway.games.parkscape.rules.catalogue import (
    ACTION_COUNT,
    BEFORE_DRAW,
    BOOST_PRICE,
    BOOSTED,
    BOUGHT,
    DRAW_COUNT,
    DRAW_STEP,
    FREE,
    OPEN_HAND,
    PARK,
    UPGRADE,
    VISITOR,
)
from midway.games.parkscape.rules.draws import draw_cards
from midway.games.parkscape.rules.plays import (
    allowed,
    effort,
    free_somewhere,
    play,
    playable,
    spend_actions,
    take_action,
)
from midway.games.parkscape.rules.purchases import BuyOff, Pay, charge, pay_for_park, ransoms
from midway.games.parkscape.rules.state import (
    FIRST_CARD,
    ScapeState,
)

END: Final = 0
BOOST: Final = 1

# Cards can give actions back and refill the deck, so both a turn and a game have a longest length.
MOST_ACTS: Final = 200
SPARE_TURNS: Final = 100  # beyond one for each card


@final
class StartTurn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        state.turns += 1
        state.firings = 0
        if state.affairs is not None:
            state.acts = state.last_outlay = 0
            state.deeds = state.outlay = ()
            state.refresh()
            if not state.affairs.encore and skips_turn(state):
                recount(state)
                state.push(NextTurn(True))
                return
            expire(state, TURN_START)
        state.actions_left = state.for_the_turn(ACTION_COUNT, state.catalogue.actions)
        if state.log:
            template = "{seat}'s final turn." if state.final_round() else "{seat}'s turn."
            state.log.tell("turn", template, seat=state.active, actions_left=state.actions_left)
        state.push(ACT)
        if state.affairs is not None:
            use_up(state, Case(ACTION_COUNT, state.active), True)
            state.push(Announce(TURN_START))


@final
class Act(Question[ScapeState]):
    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        seat = state.active
        if state.acts >= MOST_ACTS:
            return [END]
        coins = state.coins(seat, BOUGHT)
        actions: list[int] = []
        ends = not state.actions_left or state.catalogue.may_pass
        if ends:  # the actions come in ascending order, where `include` is quickest
            actions.append(END)
        spare = coins if state.affairs is None else state.coins(seat, BOOSTED)
        if spare >= state.boost_cost() and not state.forbids(seat, NOTHING):
            actions.append(BOOST)
        before = len(actions)
        if state.actions_left or state.affairs is not None:
            if sum(park.owner == seat for park in state.parks) < state.park_limit():
                for card in state.market:
                    if state.park_cost(card) <= coins and allowed(state, seat, card):
                        self.offer(state, card, actions)
            state.scan(len(state.hands[seat]) * (2 + len(state.parks) // 2))
            last = NOTHING
            for card in state.hands[seat]:  # in order, so a second copy need not be tried
                if card != last and playable(state, seat, card):
                    self.offer(state, card, actions)
                last = card
        if len(actions) == before and not ends:
            include(actions, END)
        if state.affairs is not None:
            if state.moments:
                offer_uses(state, seat, actions)
            for card in ransoms(state):
                include(actions, card_action(state, card))
        return actions

    def offer(self, state: ScapeState, card: int, actions: list[int]) -> None:
        plain = state.affairs is None
        if plain or state.actions_left >= effort(state, card) or free_somewhere(state, card):
            include(actions, FIRST_CARD + card)

    def run(self, state: ScapeState) -> None:
        if state.affairs is not None:
            if state.affairs.due or poll(state):
                state.push(self)
                state.respond()
                return
            if state.bends(OPEN_HAND):
                show_open_hands(state)
            if state.aspects:  # prices, room and scores may have changed with anything
                recount(state)
        if state.hands[state.active] or (state.moments and len(self.options(state)) > 1):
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
        if is_use(state, action) and card_of(state, action) in ransoms(state):
            return loose_name(state, action, "buy off ", "Pay to be rid of {card}")
        if is_use(state, action):
            return use_name(state, action)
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
        card = action - FIRST_CARD
        if action == END:
            spend_actions(state, state.actions_left)
            state.push(END_TURN)
            if state.affairs is None:
                DRAW_UP.run(state)
            else:
                state.plan([Announce(BEFORE_DRAW), DRAW_UP])
            return
        state.push(ACT)
        state.acts += state.affairs is not None
        if action == BOOST:
            charge(state, Pay(NOTHING, state.boost_cost(), 0))
            if state.affairs is not None:
                use_up(state, Case(BOOST_PRICE, state.active), True)
        elif is_use(state, action) and card_of(state, action) in ransoms(state):
            number, price = ransoms(state)[card_of(state, action)]
            state.push(BuyOff(number))
            charge(state, Pay(card_of(state, action), price, 0))
        elif is_use(state, action):
            use(state, state.active, action)
        elif state.catalogue.types[card] == PARK:
            take_action(state, card, NOTHING)
            pay_for_park(state, card, state.park_cost(card))
        else:
            # Whether placing a card takes an action may turn on where it goes.
            later = state.bends(FREE) and state.catalogue.types[card] in (VISITOR, UPGRADE)
            if not later:
                take_action(state, card, NOTHING)
            play(state, state.active, card, later)


def show_open_hands(state: ScapeState) -> None:
    for seat in range(state.players):
        hidden = len(state.hands[seat]) - len(state.remembered(state.players, seat))
        if hidden and holds_for(state, OPEN_HAND, seat):
            state.show_hand(seat, list(range(state.players + 1)))


@final
class DrawUp(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if not skips_step(state, DRAW_STEP, "{seat} draws no cards this turn."):
            draw_cards(state, state.active, state.draw_step())
            if state.affairs is not None:
                use_up(state, Case(DRAW_COUNT, state.active), True)


@final
class EndTurn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if state.affairs is None:
            hand_on(state, state.turns)
        else:
            state.push(NextTurn(False))
            end_turn(state)


@final
class NextTurn(Step[ScapeState]):
    def __init__(self, skipped: bool) -> None:
        self.skipped = skipped

    def run(self, state: ScapeState) -> None:
        if state.aspects:
            recount(state)
        if not self.skipped and takes_extra_turn(state):
            state.push(START_TURN)
            return
        state.push(HandOn())
        if completes_round(state):
            end_round(state)


@final
class HandOn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        hand_on(state, affairs_of(state).laps)


def hand_on(state: ScapeState, turns: int) -> None:
    overdue = turns > state.game.bulk + SPARE_TURNS and not turns % state.players
    if state.final_round():
        state.final_turns -= 1
        state.finished |= 1 << state.active
    elif state.catalogue.equal_turns or overdue:
        if overdue or (not turns % state.players and state.deck.size() < enough_for_a_round(state)):
            end_evenly(state)
    elif not state.deck.size():
        state.final_turns = state.players
        if state.log:
            state.log.tell("final_round", "The deck is empty: everyone has one more turn.")
    if state.log and state.final_round():
        state.log.note("countdown", final_turns=state.final_turns)
    if state.final_turns == 0:
        state.push(COUNT_UP)
        if state.affairs is not None:
            state.push(Announce(GAME_END))
        return
    if state.affairs is None:
        state.active = (state.active + 1) % state.players
    else:
        state.active = following(state, state.active, state.finished)
    state.push(START_TURN)


@final
class CountUp(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        scores = state.standing()
        state.finish(scores, best_seats(scores), "most Visitors")


def enough_for_a_round(state: ScapeState) -> int:
    return 2 * max(state.draw_step(), state.players)


def end_evenly(state: ScapeState) -> None:
    """The final round comes after a whole one, once the deck is too short for another.

    Later seats may so go short in their last draw, which offsets their having the last word.
    """
    state.deck.shuffle()
    state.boxed += tuple(state.deck.bag)
    state.deck.bag = []
    state.final_turns = state.players
    if state.log:
        template = "The deck is nearly empty: everyone has one more turn."
        state.log.tell("final_round", template, boxed=len(state.boxed))


START_TURN: Final = StartTurn()
ACT: Final = Act()
DRAW_UP: Final = DrawUp()
COUNT_UP: Final = CountUp()
END_TURN: Final = EndTurn()
