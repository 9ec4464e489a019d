"""What helps a person to play: the odds of the next card."""

from midway.engine.events import Message
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState


def odds(state: NoodleState) -> list[Message]:
    """A card that someone has peeked at could, for all that the table knows, be any in the deck."""
    cards = state.could_come()
    types, values = state.catalogue.types, state.catalogue.values
    goal = state.catalogue.goal
    gap = goal - state.totals[state.active]
    counts = {
        "a Noodle": sum(types[card] == NOODLE for card in cards),
        f"an animal that makes exactly {goal}": sum(
            types[card] == ANIMAL and values[card] == gap for card in cards
        ),
    }
    if state.catalogue.banking:
        stake = state.stake()
        counts["an animal that loses this turn's"] = sum(
            types[card] == ANIMAL and state.would_bust(values[card], stake) for card in cards
        )
    template = "{count} in {cards}: the next card is {outcome}."
    return [
        Message(template, outcome=outcome, count=count, cards=len(cards), chance=count / len(cards))
        for outcome, count in counts.items()
        if cards
    ]
