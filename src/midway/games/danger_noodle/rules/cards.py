"""What a card does as it is turned up, and who has won after it."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.runtime.lasting import NO_WIN, Case, bent, holds_for, recount
from midway.cards.runtime.moments import (
    DISCARDING,
    aim,
    guarded,
    happen,
    notice_play,
    unless_cancelled,
)
from midway.cards.runtime.scope import NOTHING, scope_of
from midway.engine.sequences import holds
from midway.engine.state import Step
from midway.games.danger_noodle.rules.state import (
    ALSO_WINS,
    ANIMAL,
    BITING,
    HARMLESS,
    NOODLE,
    TARGET,
    WINNING,
    NoodleState,
    Shield,
)


def turn_up_plainly(state: NoodleState, seat: int, card: int) -> None:
    """In a pack where nothing can answer a card, and no card draws another."""
    kind = state.catalogue.types[card]
    if kind == ANIMAL:
        keep_animal(state, seat, card)
        feel_animal(state, seat, card)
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


def turn_up(state: NoodleState, seat: int, card: int) -> None:
    """For any player, and perhaps in the middle of another card."""
    state.draws += 1
    if state.waiting or seat != state.active:
        recount(state)
    state.waiting += (state.drawn,)
    state.drawn = NOTHING
    if state.catalogue.types[card] == NOODLE:
        state.lost = ()
    state.push(PutAway(state.afterwards))
    state.afterwards = ()
    notice_play(state, card, seat)
    if state.catalogue.types[card] == ANIMAL:
        keep_animal(state, seat, card)
        unless_cancelled(state, TakeEffect(seat, card), Lose(seat, card))
    else:
        state.drawn = card
        state.tell_card("draw", "{seat} draws {card}.", seat, card)
        unless_cancelled(state, TakeEffect(seat, card))


@final
class TakeEffect(Step[NoodleState]):
    def __init__(self, seat: int, card: int) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: NoodleState) -> None:
        seat, card = self.seat, self.card
        kind = state.catalogue.types[card]
        if kind == NOODLE and state.shields[seat]:
            use_shield(state, seat)
            return
        if kind == ANIMAL:
            feel_animal(state, seat, card)
        elif kind == NOODLE and not state.catalogue.first_rules:
            state.push(Bite(seat, card))
        state.fire(state.cards[card].effects, scope_of(card, seat))
        if kind == NOODLE and state.catalogue.first_rules:
            state.push(Bite(seat, card))


@final
class Bite(Step[NoodleState]):
    def __init__(self, seat: int, card: int) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: NoodleState) -> None:
        seat, spared = self.seat, state.spared
        state.spared = False
        state.turn_over = state.turn_over or (seat == state.active and not excused(state))
        if spared or (state.catalogue.banking and seat != state.active):
            return
        state.lost = tuple(state.at_risk() if state.catalogue.banking else state.piles[seat])
        if not state.lasting and seat == state.active and not excused(state):
            suffer_noodle(state, seat)
            return
        state.enter(scope_of(self.card, seat))
        steps: list[Step[Any]] = [BiteAnimal(seat, card) for card in state.lost]
        state.plan(steps)


@final
class BiteAnimal(Step[NoodleState]):
    def __init__(self, seat: int, card: int) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: NoodleState) -> None:
        seat, card, harm = self.seat, self.card, BITING | DISCARDING
        animal = state.animal_action(seat, card)
        if not guarded(state, state.scope, seat, animal, card, harm):
            aim(state, seat, animal, card, harm, Lose(seat, card))


@final
class Lose(Step[NoodleState]):
    def __init__(self, seat: int, card: int) -> None:
        self.seat = seat
        self.card = card

    def run(self, state: NoodleState) -> None:
        if holds(state.piles[self.seat], self.card):
            state.move_animal(self.card, self.seat, state.players)


@final
class PutAway(Step[NoodleState]):
    def __init__(self, outer: tuple[Step[Any], ...]) -> None:
        self.outer = outer  # what waits for the card whose text drew this one

    def run(self, state: NoodleState) -> None:
        if state.afterwards:
            state.plan([*state.afterwards, self])
            state.afterwards = ()
            return
        state.afterwards = self.outer
        if state.drawn != NOTHING:
            resolved(state)
        if state.excused == len(state.waiting):
            state.excused = 0
        state.drawn = state.waiting[-1]
        state.waiting = state.waiting[:-1]
        if state.waiting:
            recount(state)
        over_the_goal(state)
        CHECK_WIN.run(state)


@final
class CheckWin(Step[NoodleState]):
    def run(self, state: NoodleState) -> None:
        somebody_wins(state, self)


CHECK_WIN: Final = CheckWin()


def excused(state: NoodleState) -> bool:
    """Whether a card has said that the turn goes on after the one being drawn."""
    return state.excused > 0 and state.excused == len(state.waiting)


def resolved(state: NoodleState) -> None:
    card = state.drawn
    state.drawn = NOTHING
    state.discard(card)
    if state.log:
        state.log.note("resolved")


def over_the_goal(state: NoodleState) -> None:
    catalogue = state.catalogue
    if (
        catalogue.banking
        and state.totals[state.active] > goal(state, state.active)
        and state.stake() > 0
    ):
        bust(state, "{seat} is over the goal, loses this turn's animals and is back on {total}.")


def goal(state: NoodleState, seat: int) -> int:
    usual = state.catalogue.goal
    return bent(state, Case(TARGET, seat), usual) if state.bends(TARGET) else usual


def somebody_wins(state: NoodleState, again: Step[Any]) -> bool:
    """Or would, but for cards that answer first. The step that asked is then run `again`."""
    if not state.aspects and not state.moments and not holds(state.totals, state.catalogue.goal):
        return False
    for seat in state.clockwise(state.active):
        total = state.totals[seat]
        also = Case(ALSO_WINS, seat, NOTHING, NOTHING, total)
        there = total == goal(state, seat) or bent(state, also, 0) > 0
        if there and not holds_for(state, NO_WIN, seat):
            if state.awaits(WINNING) and not state.contested:
                state.contested = True
                state.push(again)
                happen(state, WINNING, seat)
                state.respond()
                return True
            scores = state.standing()
            scores[seat] = 0
            state.finish(scores, [seat], f"exactly {total}")
            return True
    state.contested = state.contested and bool(state.waiting)
    return False


def keep_animal(state: NoodleState, seat: int, card: int) -> None:
    value = state.catalogue.values[card]
    state.put(seat, card)
    if state.log:
        state.log.tell(
            "draw",
            "{seat} draws {card} ({value:+}) and has {total}. The turn is over."
            if value < 0 and ends_turn(state, seat, card)
            else "{seat} draws {card} ({value:+}) and has {total}.",
            seat=seat,
            card=state.cards[card].name,
            value=value,
            total=state.totals[seat],
        )


def ends_turn(state: NoodleState, seat: int, card: int) -> bool:
    """For a negative animal."""
    if seat != state.active or not state.bends(HARMLESS):
        return seat == state.active
    return bent(state, Case(HARMLESS, seat, state.animal_action(seat, card), card), 0) == 0


def feel_animal(state: NoodleState, seat: int, card: int) -> None:
    value = state.catalogue.values[card]
    if value >= 0 or excused(state) or not ends_turn(state, seat, card):
        return
    state.turn_over = True
    # If a negative banked the turn's animals, never stopping would be as good as any plan.
    if state.catalogue.banking and state.totals[seat] - value < goal(state, seat):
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
    state.refresh()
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
