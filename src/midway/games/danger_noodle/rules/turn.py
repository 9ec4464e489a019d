"""A turn of Danger Noodle: draw, see what it does, and draw again or stop."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.scope import NOTHING, scope_of
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.sequences import holds
from midway.engine.state import ActionName, Question, Step, best_seats
from midway.games.danger_noodle.rules.state import (
    ANIMAL,
    MOST_DRAWS,
    NOODLE,
    NoodleState,
    Shield,
)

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
        state.ask(self, state.active, self.legal)

    def options(self, state: NoodleState) -> list[int]:
        return self.legal

    def prompt(self, state: NoodleState) -> Message:
        total, goal = state.totals[state.active], state.catalogue.goal
        if state.catalogue.banking:
            template = "Draw a card, to get to exactly {goal}. Your {safe} so far is safe."
            if self.may_stop:
                template = "You have {total} of exactly {goal}. Stop and bank it, or draw and risk "
                template += "going back to {safe}?"
            return Message(template, total=total, goal=goal, safe=total - state.stake())
        template = (
            "Draw a card, to get from {total} to exactly {goal}. A Noodle takes your animals."
        )
        if self.may_stop:
            template = "You have {total} of exactly {goal}. Draw again and risk a Noodle, or stop?"
        return Message(template, total=total, goal=goal)

    def action_name(self, state: NoodleState, action: int) -> ActionName:
        return ActionName("draw", "Draw") if action == DRAW else ActionName("stop", "Stop")

    def answer(self, state: NoodleState, action: int) -> None:
        if action == STOP:
            if state.log:
                total = state.totals[state.active]
                state.log.tell("stop", "{seat} stops on {total}.", seat=state.active, total=total)
            pass_turn(state)
            return
        if not state.deck.size():
            state.deck.shuffle_in(state.discards())
            state.discards().clear()
            if state.log:
                template = "The discards are shuffled into a new deck."
                state.log.tell("shuffle", template, deck=state.deck.size())
        state.push(AFTER_CARD)
        TURN_OVER_CARD.run(state)


@final
class TurnOverCard(Draw[NoodleState]):
    def deck(self, state: NoodleState) -> Deck:
        return state.deck

    def receive(self, state: NoodleState, card: int) -> None:
        seat = state.active
        state.draws += 1
        if state.peekers:
            state.peekers = state.peekers[1:]
        kind = state.catalogue.types[card]
        if kind == ANIMAL:
            keep_animal(state, seat, card)
        else:
            state.drawn = card
            state.tell_card("draw", "{seat} draws {card}.", seat, card)
        if kind == NOODLE:
            if state.shields[seat]:
                use_shield(state, seat)
                return
            suffer_noodle(state, seat)
        effects = state.cards[card].effects
        if effects:
            state.fire(effects, scope_of(card, seat))


def keep_animal(state: NoodleState, seat: int, card: int) -> None:
    value = state.catalogue.values[card]
    state.put(seat, card)
    state.turn_over = value < 0
    if state.log:
        state.log.tell(
            "draw",
            "{seat} draws {card} ({value:+}) and has {total}. The turn is over."
            if value < 0
            else "{seat} draws {card} ({value:+}) and has {total}.",
            seat=seat,
            card=state.cards[card].name,
            value=value,
            total=state.totals[seat],
        )
    # If a negative banked the turn's animals, never stopping would be as good as any plan.
    if value < 0 and state.catalogue.banking and state.totals[seat] - value < state.catalogue.goal:
        bust(state, "It chases off this turn's animals, and {seat} is back on {total}.")


def suffer_noodle(state: NoodleState, seat: int) -> None:
    if state.catalogue.banking:
        bust(state, "{seat} is bitten, loses this turn's animals and is back on {total}.")
        return
    if state.log:
        template = "{seat} is bitten: the whole hand goes, and the turn is over."
        state.log.tell("bitten", template, seat=seat, lost=state.totals[seat])
    state.discards().extend(state.piles[seat])
    state.piles[seat].clear()
    state.totals[seat] = 0
    state.turn_over = True


def bust(state: NoodleState, template: str) -> None:
    seat = state.active
    state.totals[seat] -= state.stake()
    state.discards().extend(state.at_risk())
    state.piles[seat] = state.piles[seat][: state.banked]
    state.turn_over = True
    if state.log:
        state.log.tell("bust", template, seat=seat, total=state.totals[seat])


def use_shield(state: NoodleState, seat: int) -> None:
    first = state.shields[seat][0]
    rest = state.shields[seat][1:]
    if first.charges > 1:
        rest = (Shield(first.card, first.held, first.charges - 1, first.instead), *rest)
    elif first.held:
        state.discard(first.card)
    state.shields[seat] = rest
    if state.log:
        template = "{card} saves {seat}. Shield charges left: {charges}."
        name = state.cards[first.card].name
        spent = first.held and first.charges == 1
        state.log.tell(
            "saved", template, seat=seat, card=name, charges=state.charges(seat), spent=spent
        )
    state.fire(first.instead, scope_of(first.card, seat))


@final
class AfterCard(Step[NoodleState]):
    """Once a card has fully resolved: has anyone won, and who draws next?"""

    def run(self, state: NoodleState) -> None:
        if state.drawn != NOTHING:
            state.discard(state.drawn)
            state.drawn = NOTHING
            if state.log:
                state.log.note("resolved")
        goal = state.catalogue.goal
        if state.catalogue.banking and state.totals[state.active] > goal and state.stake() > 0:
            bust(
                state, "{seat} is over the goal, loses this turn's animals and is back on {total}."
            )
        if holds(state.totals, goal):
            on_goal = [seat for seat in state.clockwise(state.active) if state.totals[seat] == goal]
            state.finish(scores(state), on_goal[:1], f"exactly {goal}")
        elif state.draws >= MOST_DRAWS:
            end_by_distance(state, f"closest to {goal} after 10,000 draws")
        elif not state.deck.size() and not state.discards():
            end_by_distance(state, f"closest to {goal} with no card left to draw")
        elif state.turn_over:
            pass_turn(state)
        else:
            NEXT_DRAW.run(state)


def pass_turn(state: NoodleState) -> None:
    state.active = (state.active + 1) % state.players
    state.turn_over = False
    state.turns += 1
    state.firings = 0
    if state.catalogue.banking:
        state.banked = len(state.piles[state.active])
    if state.log:
        state.log.note("turn", seat=state.active)
    FIRST_DRAW.run(state)


def scores(state: NoodleState) -> list[int]:
    return [-state.distance(seat) for seat in range(state.players)]


def end_by_distance(state: NoodleState, reason: str) -> None:
    state.finish(scores(state), best_seats(scores(state)), reason)


FIRST_DRAW: Final = DrawOrStop(False)
NEXT_DRAW: Final = DrawOrStop(True)
TURN_OVER_CARD: Final = TurnOverCard()
AFTER_CARD: Final = AfterCard()
