"""Playing with chance in a designer's hands, at a table and in the terminal alike."""

from __future__ import annotations

from typing import cast

from midway.cards.runtime.phrase import CardState
from midway.engine.chance import AnyCard, Chance, Die
from midway.engine.events import Message
from midway.engine.state import CHANCE, State
from midway.games import spec_of


def answer(state: State, action: int, lucky: bool) -> None:
    """Unless it is all left to luck, this stops wherever chance could go more than one way."""
    state.manual = not lucky
    state.apply(action)
    while state.asked == CHANCE and len(state.legal) == 1:
        state.apply(state.legal[0])
    state.manual = False


def luck(state: State) -> int:
    """An outcome of the pending draw or die, from the state's generator."""
    return cast("Chance[State]", state.pending()).sample(state)


def chance_prompt(state: State) -> Message:
    question = state.pending()
    if question.prompt(state).facts:  # it has words of its own
        return state.prompt()
    asked, source = _asking(state), state.prompt().facts.get("source")
    return Message("{source}: " + asked.template, source=source, **asked.facts) if source else asked


def _asking(state: State) -> Message:
    question = state.pending()
    if isinstance(question, Die):
        return Message("A die is rolled in {seat}'s turn. What does it show?", seat=state.active)
    if not isinstance(question, AnyCard):
        return Message("Chance decides in {seat}'s turn. Which is it?", seat=state.active)
    if (drawer := spec_of(state.game.name).balance_hooks.receiver(state)) is not None:
        return Message("{seat} draws a card. Which is it?", seat=drawer)
    decks = {cast("CardState", state).cards[kind].deck for kind in state.legal}
    if len(decks) == 1:
        return Message("Which {deck} card comes up?", deck=decks.pop())
    return Message("A card is taken at random. Which is it?")
