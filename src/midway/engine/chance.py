"""Chance is a seat: every draw and every die is a question put to it."""

from __future__ import annotations

from typing import ClassVar, TypeVar, final

from midway.engine.deck import Deck, take_any
from midway.engine.events import Message
from midway.engine.state import CHANCE, ActionName, Question, State
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance(Question[S]):
    """The state's generator answers at once, unless the state is in manual mode."""

    def sample(self, state: S) -> int:
        raise NotImplementedError

    def prompt(self, state: S) -> Message:
        return Message("Chance decides.")

    def run(self, state: S) -> None:
        self.put_to_chance(state)

    def put_to_chance(self, state: S) -> None:
        if state.manual:
            state.ask(self, CHANCE, self.options(state))
            return
        outcome = self.sample(state)
        if state.log:
            state.log.moves.append(self.notation(state, outcome))
        self.answer(state, outcome)


@mypyc_attr(allow_interpreted_subclasses=True)
class Die(Chance[S]):
    """An outcome is the face that came up."""

    verb: ClassVar[str] = "roll"

    def sides(self, state: S) -> int:
        raise NotImplementedError

    def options(self, state: S) -> list[int]:
        return list(range(1, self.sides(state) + 1))

    def sample(self, state: S) -> int:
        return 1 + state.generator.below(self.sides(state))

    def action_name(self, state: S, action: int) -> ActionName:
        return ActionName(str(action), "{face}", face=action)


@mypyc_attr(allow_interpreted_subclasses=True)
class AnyCard(Chance[S]):
    """One of some cards, at random. An outcome is the card's kind."""

    verb: ClassVar[str] = "deal"

    def among(self, state: S) -> list[int]:
        """The cards, sorted."""
        raise NotImplementedError

    def options(self, state: S) -> list[int]:
        return sorted(set(self.among(state)))

    def guess(self, state: S, text: str) -> int:
        return state.game.kinds.get(text.partition(" ")[2], -1)

    def weight(self, state: S, action: int) -> int:
        return self.among(state).count(action)

    def sample(self, state: S) -> int:
        cards = self.among(state)
        return cards[state.generator.below(len(cards))]

    def action_name(self, state: S, action: int) -> ActionName:
        return state.card_name(action)


@mypyc_attr(allow_interpreted_subclasses=True)
class Draw(AnyCard[S]):
    """The next card of a deck. It is no chance step when the card's place is known."""

    def deck(self, state: S) -> Deck:
        raise NotImplementedError

    def receive(self, state: S, card: int) -> None:
        raise NotImplementedError

    def among(self, state: S) -> list[int]:
        return self.deck(state).bag

    def answer(self, state: S, action: int) -> None:
        self.deck(state).take(action)
        self.receive(state, action)

    def run(self, state: S) -> None:
        deck = self.deck(state)
        if deck.top:
            card = deck.lift(0)
            if state.log:
                state.log.reveal()
            self.receive(state, card)
        elif deck.bag and (state.manual or state.log):
            self.put_to_chance(state)
        elif deck.bag:  # the same card, without having to look for it in the bag
            self.receive(state, take_any(deck.bag, state.generator))
        elif deck.bottom:
            if deck.buriers and state.log:
                state.log.reveal()
            self.receive(state, deck.lift_bottom())
        else:
            self.unanswerable(state)


@final
class FirstPlayer(Chance[State]):
    """Makes the first player active: the one that the options name, or else anyone."""

    verb: ClassVar[str] = "first"

    def options(self, state: State) -> list[int]:
        return list(range(state.players))

    def sample(self, state: State) -> int:
        return state.generator.below(state.players)

    def action_name(self, state: State, action: int) -> ActionName:
        return seat_name(action)

    def answer(self, state: State, action: int) -> None:
        state.active = action
        if state.log:
            state.log.tell("first", "{seat} goes first.", seat=action)

    def run(self, state: State) -> None:
        named = state.game.options["first_player"]
        if named is None:
            self.put_to_chance(state)
        else:
            self.answer(state, named)


def seat_name(seat: int) -> ActionName:
    return ActionName(f"seat {seat}", "{other}", other=seat)
