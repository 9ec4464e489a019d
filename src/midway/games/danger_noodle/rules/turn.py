"""A turn of Danger Noodle: draw, see what it does, and draw again or stop."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import fix_top, show_top
from midway.cards.runtime.lasting import TURN_START, Case, bent, expire, holds_for, recount
from midway.cards.runtime.moments import (
    happen,
    is_use,
    notice,
    offer_uses,
    poll,
    unless_cancelled,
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
    skips_turn,
    takes_extra_turn,
)
from midway.engine.chance import Draw
from midway.engine.deck import EVERYONE, Deck
from midway.engine.events import Message
from midway.engine.state import ActionName, Question, Step, best_seats
from midway.games.danger_noodle.rules.cards import (
    goal,
    over_the_goal,
    resolved,
    somebody_wins,
    turn_up,
    turn_up_plainly,
)
from midway.games.danger_noodle.rules.state import (
    DRAWING,
    FACE_UP,
    FROM_BELOW,
    LEAST_DRAWN,
    MOST_DRAWN,
    MOST_DRAWS,
    STOPPED,
    NoodleState,
)

MOST_IDLE: Final = 100  # turns in a row in which cards let nobody draw
DRAW: Final = 0
STOP: Final = 1


@final
class DrawOrStop(Question[NoodleState]):
    verb: ClassVar[str] = ""

    def __init__(self, may_stop: bool) -> None:
        self.may_stop = may_stop
        self.legal = [DRAW, STOP] if may_stop else [DRAW]

    def run(self, state: NoodleState) -> None:
        # Even a forced first draw is asked: it is the player who turns the card over.
        state.ask(self, state.active, self.options(state))

    def options(self, state: NoodleState) -> list[int]:
        if not state.moments:
            return self.legal
        actions = self.legal.copy()
        offer_uses(state, state.active, actions)
        return actions

    def prompt(self, state: NoodleState) -> Message:
        total, aim = state.totals[state.active], goal(state, state.active)
        if state.catalogue.banking:
            template = "Draw a card, to get to exactly {goal}. Your {safe} so far is safe."
            if self.may_stop:
                template = "You have {total} of exactly {goal}. Stop and bank it, or draw and risk "
                template += "going back to {safe}?"
            return Message(template, total=total, goal=aim, safe=total - state.stake())
        template = (
            "Draw a card, to get from {total} to exactly {goal}. A Noodle takes your animals."
        )
        if self.may_stop:
            template = "You have {total} of exactly {goal}. Draw again and risk a Noodle, or stop?"
        return Message(template, total=total, goal=aim)

    def action_name(self, state: NoodleState, action: int) -> ActionName:
        if is_use(state, action):
            return use_name(state, action)
        return ActionName("draw", "Draw") if action == DRAW else ActionName("stop", "Stop")

    def answer(self, state: NoodleState, action: int) -> None:
        if action == STOP:
            if state.log:
                total = state.totals[state.active]
                state.log.tell("stop", "{seat} stops on {total}.", seat=state.active, total=total)
            if state.moments and state.awaits(STOPPED):
                state.turn_over = True
                state.push(AFTER_CARD)
                happen(state, STOPPED, state.active)
                state.respond()
            else:
                pass_turn(state)
            return
        state.push(AFTER_CARD)
        if action != DRAW:
            use(state, state.active, action)
            return
        if not state.deck.bag:
            restock(state)
        if state.affairs is None:
            TURN_OVER_CARD.run(state)
        else:
            notice(state, Case(DRAWING, state.active), True)
            unless_cancelled(state, next_card(state, state.active), Replaced())


def next_card(state: NoodleState, seat: int) -> Step[NoodleState]:
    return TurnOverLast(seat) if holds_for(state, FROM_BELOW, seat) else TurnOverCard(seat)


@final
class Replaced(Step[NoodleState]):
    """What a card has had a player do instead counts as a draw."""

    def run(self, state: NoodleState) -> None:
        state.draws += 1
        state.taken += 1
        state.owed -= 1


def restock(state: NoodleState) -> None:
    if not state.deck.size() and state.discards():
        state.deck.shuffle_in(state.discards())
        state.discards().clear()
        if state.log:
            template = "The discards are shuffled into a new deck."
            state.log.tell("shuffle", template, deck=state.deck.size())


@final
class TurnOverCard(Draw[NoodleState]):
    """For the active player, or for the one whom a card makes draw."""

    def __init__(self, told: int = NOTHING) -> None:
        self.told = told

    def drawer(self, state: NoodleState) -> int:
        return state.active if self.told == NOTHING else self.told

    def deck(self, state: NoodleState) -> Deck:
        return state.deck

    def receive(self, state: NoodleState, card: int) -> None:
        if state.affairs is None:
            state.draws += 1
            turn_up_plainly(state, state.active, card)
            return
        if self.drawer(state) == state.active:
            state.taken += 1
            state.owed -= 1
        turn_up(state, self.drawer(state), card)


@final
class TurnOverLast(Step[NoodleState]):
    def __init__(self, seat: int) -> None:
        self.draw = TurnOverCard(seat)

    def run(self, state: NoodleState) -> None:
        deck = state.deck
        if deck.bag and not deck.bottom:
            self.draw.put_to_chance(state)
        elif deck.size():
            if state.log:
                state.log.reveal()
            self.draw.receive(state, deck.lift_last())


@final
class ShowTop(Step[NoodleState]):
    def run(self, state: NoodleState) -> None:
        show_top(state, 1, EVERYONE)
        recount(state)


@final
class AfterCard(Step[NoodleState]):
    """Once a card has fully resolved: has anyone won, and who draws next?"""

    def run(self, state: NoodleState) -> None:
        if state.drawn != NOTHING:
            resolved(state)
        if state.catalogue.banking:
            over_the_goal(state)
        if somebody_wins(state, self):
            return
        if state.draws >= MOST_DRAWS:
            end_by_distance(state, "after 10,000 draws")
        elif not state.deck.bag and not state.deck.size() and not state.discards():
            end_by_distance(state, "with no card left to draw")
        elif state.affairs is not None:
            carry_on(state)
        elif state.turn_over:
            pass_turn(state)
        else:
            NEXT_DRAW.run(state)


def carry_on(state: NoodleState) -> None:
    seat = state.active
    if poll(state):
        state.push(AFTER_CARD)
        state.respond()
    elif state.bends(FACE_UP) and state.deck.size() and state.deck.seers[:1] != (EVERYONE,):
        state.plan([ShowTop(), AFTER_CARD])
        fix_top(state, 1)
    elif state.turn_over or state.taken >= bent(state, Case(MOST_DRAWN, seat), MOST_DRAWS):
        pass_turn(state)
    elif state.owed > 0 or state.taken < bent(state, Case(LEAST_DRAWN, seat), 1):
        FIRST_DRAW.run(state)
    else:
        NEXT_DRAW.run(state)


def pass_turn(state: NoodleState) -> None:
    if state.affairs is None:
        begin_turn(state, (state.active + 1) % state.players)
        FIRST_DRAW.run(state)
        return
    state.turn_over = True
    state.push(NextTurn(False))
    end_turn(state)


def begin_turn(state: NoodleState, seat: int) -> None:
    state.active = seat
    state.turn_over = False
    state.turns += 1
    state.firings = 0
    if state.catalogue.banking:
        state.banked = len(state.piles[seat])
    if state.log:
        state.log.note("turn", seat=seat)


@final
class NextTurn(Step[NoodleState]):
    def __init__(self, skipped: bool) -> None:
        self.skipped = skipped

    def run(self, state: NoodleState) -> None:
        state.idle = 0 if state.taken else state.idle + 1
        state.taken = state.owed = 0
        if somebody_wins(state, self):
            return
        if state.idle > MOST_IDLE:
            end_by_distance(state, "when cards let nobody draw")
        elif not self.skipped and takes_extra_turn(state):
            state.push(StartTurn(True))
        else:
            state.push(StartTurn(False))
            if completes_round(state):
                end_round(state)


@final
class StartTurn(Step[NoodleState]):
    def __init__(self, again: bool) -> None:
        self.again = again

    def run(self, state: NoodleState) -> None:
        begin_turn(state, state.active if self.again else following(state, state.active))
        if not self.again and skips_turn(state):
            state.push(NextTurn(True))
        else:
            expire(state, TURN_START)
            state.plan([Announce(TURN_START), AFTER_CARD])


def end_by_distance(state: NoodleState, when: str) -> None:
    scores = state.standing()
    state.finish(scores, best_seats(scores), f"closest to {state.catalogue.goal} {when}")


FIRST_DRAW: Final = DrawOrStop(False)
NEXT_DRAW: Final = DrawOrStop(True)
TURN_OVER_CARD: Final = TurnOverCard()
AFTER_CARD: Final = AfterCard()
