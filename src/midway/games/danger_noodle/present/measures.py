"""What a move in Danger Noodle changes, for a hint's reason."""

from midway.cards.runtime.scope import NOTHING
from midway.engine.events import Message
from midway.games.common.present.measures import Measure
from midway.games.danger_noodle.rules.cards import goal
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState
from midway.games.danger_noodle.rules.turn import DRAW, STOP, DrawOrStop


def measures(state: NoodleState, seat: int) -> list[Measure]:
    gaps = [abs(goal(state, each) - total) for each, total in enumerate(state.totals)]
    return [
        Measure(
            gaps[seat],
            -1,
            "point",
            "Takes you {amount} further from the goal.",
            "Brings you {amount} nearer the goal.",
        ),
        Measure(
            sum(gaps) - gaps[seat],
            0.8,
            "point",
            "Sets your rivals back by {amount}.",
            "Brings your rivals {amount} nearer.",
        ),
        Measure(state.charges(seat), 4, "Noodle", "Shields you from {amount}.", ""),
    ]


def reason(state: NoodleState, action: int) -> Message | None:
    if not isinstance(state.question, DrawOrStop) or action not in (DRAW, STOP):
        return None
    seat, catalogue = state.active, state.catalogue
    if action == STOP:
        if not state.totals[seat]:
            return Message("Leaves the next card to a rival.")
        if state.totals[seat] > goal(state, seat):
            return Message("Stays over the goal, and leaves the next card to a rival.")
        template = (
            "Makes {total} safe." if catalogue.banking else "Keeps {total} until your next draw."
        )
        return Message(template, total=state.totals[seat])
    if state.deck.top and (seen := state.deck.known_top(seat)[0]) != NOTHING:
        return Message("You have seen that {card} is next.", card=state.cards[seen].name)
    cards, gap = state.could_come(), goal(state, seat) - state.totals[seat]
    values = [catalogue.values[card] for card in cards if catalogue.types[card] == ANIMAL]
    wins = values.count(gap)
    bites = 0 if state.shields[seat] else sum(catalogue.types[card] == NOODLE for card in cards)
    if catalogue.banking:
        bites += sum(value != gap and state.would_bust(value, state.stake()) for value in values)
    template = "Of {cards} cards, {bites} would cost you your points."
    if wins:
        template = "Of {cards} cards, {wins} would win and {bites} would cost you your points."
    if not bites or not state.stake():
        safe = "You are shielded." if state.shields[seat] else "No Noodle is left in the deck."
        safe = safe if state.stake() else "You have nothing to lose."
        template = "Of {cards} cards, {wins} would win." if wins else safe
    elif gap < 0 and not wins:
        template = "You are over the goal, so a Noodle is a fresh start."
    return Message(template, cards=len(cards), wins=wins, bites=bites)
