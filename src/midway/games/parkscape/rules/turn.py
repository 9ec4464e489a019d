"""A turn of Parkscape: two actions, any Boosts, and a draw."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import can_offer
from midway.cards.runtime.lasting import (
    GAME_END,
    TURN_START,
    Case,
    Watch,
    affairs_of,
    bent,
    expire,
    recount,
    use_up,
)
from midway.cards.runtime.moments import (
    Firing,
    happen,
    is_use,
    notice_play,
    offer_uses,
    poll,
    unless_cancelled,
    use,
    use_name,
)
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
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
from midway.engine.sequences import include, without
from midway.engine.state import ActionName, Question, Step, best_seats
from midway.games.parkscape.rules.catalogue import (
    ACTION_COUNT,
    ARRIVED,
    BEFORE_DRAW,
    BOOST_PRICE,
    BOOSTED,
    BOUGHT,
    DRAW_COUNT,
    DRAW_STEP,
    FILLED,
    FREE,
    PARK,
    PARK_COST,
    SPENT_AS_COINS,
    UPGRADE,
    VISITOR,
)
from midway.games.parkscape.rules.draws import REFILL_MARKET, draw_cards, receive_card
from midway.games.parkscape.rules.state import (
    FIRST_CARD,
    PARK_LIMITS,
    Park,
    ScapeState,
    card_actions,
)

END: Final = 0
BOOST: Final = 1

# Cards can give actions back and refill the deck, so both a turn and a game have a longest length.
MOST_ACTS: Final = 200
SPARE_TURNS: Final = 100  # beyond one for each card

# Set, to its player, while a card that is still in the hand is tried for whether it can be played.
TRIED_BY: Final = "tried by"
TRIED: Final = [{TRIED_BY: seat} for seat in range(max(PARK_LIMITS))]


@final
class StartTurn(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        state.turns += 1
        state.firings = 0
        if state.affairs is not None:
            state.acts = 0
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


def playable(state: ScapeState, seat: int, card: int) -> bool:
    kind = state.catalogue.types[card]
    if state.forbids(seat, card):
        return False
    if kind in (VISITOR, UPGRADE):
        return any(is_home(state, seat, park, card) for park in state.parks)
    scope = Scope(card, seat, NOTHING, NOTHING, TRIED[seat], None)
    effects = state.cards[card].effects
    return can_offer(effects, state, scope) if effects else not state.cards[card].abilities


def is_home(state: ScapeState, seat: int, park: Park, card: int) -> bool:
    """Whether this player can put this Visitor or Upgrade there."""
    if park.owner != seat:
        return False
    if state.catalogue.types[card] == UPGRADE:
        return not state.shuts_out(park, card)
    return state.welcomes(park, card)


def homes(state: ScapeState, seat: int, card: int) -> list[Park]:
    return [park for park in state.parks if is_home(state, seat, park, card)]


def is_free(state: ScapeState, card: int, slot: int) -> bool:
    """Whether playing or buying it, on that park if it goes on one, takes no action."""
    if state.catalogue.free[card]:
        return True
    return state.bends(FREE) and bent(state, Case(FREE, state.active, slot, card), 0) > 0


def free_somewhere(state: ScapeState, card: int) -> bool:
    if state.catalogue.types[card] not in (VISITOR, UPGRADE):
        return is_free(state, card, NOTHING)
    return any(is_free(state, card, park.slot) for park in homes(state, state.active, card))


@final
class Act(Question[ScapeState]):
    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        seat = state.active
        coins = state.coins(seat)
        actions: list[int] = []
        if state.acts >= MOST_ACTS:
            return [END]
        if state.actions_left or state.affairs is not None:
            if sum(park.owner == seat for park in state.parks) < state.park_limit():
                for card in state.market:
                    if state.park_cost(card) <= coins and not state.forbids(seat, card):
                        self.offer(state, card, actions)
            state.scan(len(state.hands[seat]) * (2 + len(state.parks) // 2))
            for card in state.hands[seat]:
                if playable(state, seat, card):
                    self.offer(state, card, actions)
        if not actions or not state.actions_left or state.game.options["may_pass"]:
            include(actions, END)
        if coins >= state.boost_cost() and not state.forbids(seat, NOTHING):
            include(actions, BOOST)
        if state.moments:
            offer_uses(state, seat, actions)
        return actions

    def offer(self, state: ScapeState, card: int, actions: list[int]) -> None:
        if state.actions_left or free_somewhere(state, card):
            include(actions, FIRST_CARD + card)

    def run(self, state: ScapeState) -> None:
        if state.affairs is not None:
            if state.affairs.due or poll(state):
                state.push(self)
                state.respond()
                return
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
        elif is_use(state, action):
            use(state, state.active, action)
        elif state.catalogue.types[card] == PARK:
            take_action(state, card, NOTHING)
            charge(state, Pay(card, state.park_cost(card), 0))
            if state.affairs is not None:
                use_up(state, Case(PARK_COST, state.active, NOTHING, card), True)
        else:
            # Whether placing a card takes an action may turn on where it goes.
            later = state.bends(FREE) and state.catalogue.types[card] in (VISITOR, UPGRADE)
            if not later:
                take_action(state, card, NOTHING)
            play(state, state.active, card, later)


def take_action(state: ScapeState, card: int, slot: int) -> None:
    free = state.affairs is not None and (
        state.catalogue.free[card] or use_up(state, Case(FREE, state.active, slot, card))
    )
    spend_actions(state, 0 if free else min(1, state.actions_left))


def spend_actions(state: ScapeState, count: int) -> None:
    state.actions_left -= count
    if state.log:
        state.log.note("act", actions_left=state.actions_left)


@final
class DrawUp(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if not skips_step(state, DRAW_STEP, "{seat} draws no cards this turn."):
            draw_cards(state, state.active, state.draw_step())
            if state.affairs is not None:
                use_up(state, Case(DRAW_COUNT, state.active), True)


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
        coins = spend(state, seat, card)
        if self.paid + coins < self.cost:
            state.push(Pay(self.park, self.cost, self.paid + coins))
        elif self.park == NOTHING:
            state.actions_left += 1
            happen(state, BOOSTED, seat)
            if state.log:
                template = "{seat} Boosts for another action."
                state.log.tell("boost", template, seat=seat, actions_left=state.actions_left)
        else:
            buy(state, seat, self.park)


def spend(state: ScapeState, seat: int, card: int) -> int:
    """Returns its coins."""
    coins = state.catalogue.coins[card]
    state.reveal_from_hand(seat, card)
    state.discards += (card,)
    if state.log:
        name = state.cards[card].name
        state.log.tell("pay", "{seat} spends {card} (${coins}).", seat=seat, card=name, coins=coins)
    if state.affairs is not None:
        for ability in state.cards[card].abilities:
            if isinstance(ability.trigger, Watch) and ability.trigger.moment == SPENT_AS_COINS:
                state.affairs.due += (Firing(ability.effects, scope_of(card, seat)),)
    return coins


def charge(state: ScapeState, pay: Pay) -> None:
    state.push(pay)
    if state.log:
        state.log.note("charge", purchase=pay.purchase(state), cost=pay.cost)


def buy(state: ScapeState, seat: int, card: int) -> None:
    park = Park(len(state.parks), card, seat, 0, 0)
    state.set_upgrades(park, ())
    state.parks.append(park)
    state.market = without(state.market, card)
    if state.affairs is not None:
        happen(state, BOUGHT, seat, park.slot, card)
        state.refresh()
    if state.log:
        facts = {**state.about(park), **state.fittings(park)}
        state.log.tell("buy", "{seat} buys {park}.", seat=seat, **facts)
    arrive(state, card, park)
    state.push(REFILL_MARKET)


def take_card(state: ScapeState, seat: int, card: int) -> None:
    """From a deck. A park is had for nothing, unless it would be one too many."""
    if state.catalogue.types[card] != PARK:
        receive_card(state, seat, card)
    elif len(state.parks_of(seat)) < state.park_limit(seat):
        state.market += (card,)
        buy(state, seat, card)
    else:
        state.park_deck.put_under(card)


def arrive(state: ScapeState, card: int, park: Park) -> None:
    """Do what a park, Visitor or Upgrade says, now that it is in place."""
    if state.fire(state.cards[card].effects, scope_of(card, park.owner, park.slot)):
        state.tell_card("text", "{card} takes effect for {seat}.", park.owner, card)


def move_in(state: ScapeState, park: Park, card: int) -> None:
    """A card does not see itself arrive."""
    happen(state, ARRIVED, park.owner, park.slot, card)
    had_room = state.awaits(FILLED) and state.has_room(park)
    state.put_in(park, card)
    if had_room and not state.has_room(park):
        happen(state, FILLED, park.owner, park.slot, card)


def play(state: ScapeState, seat: int, card: int, owing: bool = False) -> None:
    """If it is `owing`, its action is taken as it is placed."""
    state.reveal_from_hand(seat, card)
    placed = state.catalogue.types[card] in (VISITOR, UPGRADE)
    if state.affairs is not None:
        if state.waiting:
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
        step: Step[ScapeState] = Place(seat, owing) if placed else TakeEffect(seat, card)
        unless_cancelled(state, step, Forfeit(card) if owing else None)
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
        state.fire(state.cards[self.card].effects, scope_of(self.card, self.seat))


@final
class Place(Question[ScapeState]):
    verb: ClassVar[str] = "on"

    def __init__(self, player: int = NOTHING, owing: bool = False) -> None:
        self.player = player
        self.owing = owing

    def seat(self, state: ScapeState) -> int:
        return state.active if self.player == NOTHING else self.player

    def options(self, state: ScapeState) -> list[int]:
        parks = homes(state, self.seat(state), state.playing)
        if self.owing and not state.actions_left:
            parks = [park for park in parks if is_free(state, state.playing, park.slot)]
        return state.park_actions(parks)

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
        if self.owing:
            take_action(state, card, park.slot)
        move_in(state, park, card)
        if state.log:
            state.log.tell(
                "visit" if visitor else "upgrade",
                "{seat} welcomes {card} to {park}." if visitor else "{seat} adds {card} to {park}.",
                seat=park.owner,
                card=state.cards[card].name,
                **state.about(park),
                **state.fittings(park),
            )
        arrive(state, card, park)


@final
class DiscardPlayed(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        if state.playing != NOTHING:
            state.discards += (state.playing,)
            if state.log:
                state.log.note("spent")
        state.playing = state.waiting[-1] if state.waiting else NOTHING
        state.waiting = state.waiting[:-1]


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
PLACE: Final = Place()
DISCARD_PLAYED: Final = DiscardPlayed()
END_TURN: Final = EndTurn()
