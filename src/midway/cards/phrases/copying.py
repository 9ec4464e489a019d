"""Doing what another card says."""

from __future__ import annotations

from typing import ClassVar, Final, TypeVar, final

from midway.cards.phrases.kinds import Kind
from midway.cards.runtime.lasting import affairs_of
from midway.cards.runtime.moments import card_action, card_of, loose_name
from midway.cards.runtime.needs import COPIED, THAT_CARD, THIS_CARD
from midway.cards.runtime.phrase import CardQuestion, CardState, Effect, Phrase, Selector
from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)


@mypyc_attr(allow_interpreted_subclasses=True)
class Models(Selector[S]):
    """Kinds of card, of which the player picks one."""

    sort: ClassVar[str] = "models"


def can_copy(state: CardState, scope: Scope, kind: int) -> bool:
    """Not a card that copies, which could go round for ever, nor one that needs its own place."""
    card = state.cards[kind]
    if not card.effects or Copy in card.phrases:
        return False
    own = [need for each in card.phrases for need in each.needs if need.startswith("this ")]
    return scope.this != NOTHING or all(need == THIS_CARD for need in own)


def latest(state: CardState, scope: Scope, cards: list[int], kind: Kind) -> list[int]:
    state.scan(len(cards))
    fitting = [
        c for c in cards if kind.admits(state, scope, c) and Copy not in state.cards[c].phrases
    ]
    return fitting[-1:]


@final
class LastPlayed(Models[CardState]):
    pattern: ClassVar[str] = "the last {card} played"
    meaning: ClassVar[str] = "By anyone. Cards that copy are passed over."
    example: ClassVar[str] = "Copy the last <deck> played."

    def __init__(self, card: Kind) -> None:
        self.kind = card

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return latest(state, scope, list(affairs_of(state).played), self.kind)


@final
class Discarded(Models[CardState]):
    pattern: ClassVar[str] = "(a | the {top}) {card} in the discards"
    meaning: ClassVar[str] = "Any such card there, or the latest. It stays there."
    example: ClassVar[str] = "Copy the top <deck> in the discards."

    def __init__(self, card: Kind, top: bool = False) -> None:
        self.kind = card
        self.top = top

    def select(self, state: CardState, scope: Scope) -> list[int]:
        cards = state.spent_cards()
        if self.top:
            return latest(state, scope, cards, self.kind)
        state.scan(len(cards))
        return [card for card in cards if self.kind.admits(state, scope, card)]


@final
class ThatModel(Models[CardState]):
    pattern: ClassVar[str] = "that card"
    meaning: ClassVar[str] = "The one that was just played or revealed."
    example: ClassVar[str] = "Reveal the top card of the deck. Copy that card."
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD,)

    def select(self, state: CardState, scope: Scope) -> list[int]:
        return [] if scope.get(THAT_CARD) == NOTHING else [scope.get(THAT_CARD)]


@final
class Copy(Effect[CardState]):
    pattern: ClassVar[str] = "copy {models}"
    meaning: ClassVar[str] = "You do what that card does as it is played. Its rules stay its own."
    example: ClassVar[str] = "Copy the last <deck> played."
    gives: ClassVar[tuple[str, ...]] = (COPIED,)

    def __init__(self, models: Models[CardState]) -> None:
        self.models = models

    def actions(self, state: CardState, scope: Scope) -> list[int]:
        actions: list[int] = []
        for card in set(self.models.select(state, scope)):
            if can_copy(state, scope, card):
                include(actions, card_action(state, card))
        return actions

    def possible(self, state: CardState, scope: Scope) -> bool:
        return bool(self.actions(state, scope))

    def run(self, state: CardState) -> None:
        state.push(PickModel(self))


@final
class PickModel(CardQuestion[CardState]):
    verb: ClassVar[str] = "copy"

    def __init__(self, effect: Copy) -> None:
        self.effect = effect

    def options(self, state: CardState) -> list[int]:
        return self.effect.actions(state, state.scope)

    def prompt(self, state: CardState) -> Message:
        return Message("Pick the card to copy. You do what it says, and it stays where it is.")

    def action_name(self, state: CardState, action: int) -> ActionName:
        return loose_name(state, action)

    def answer(self, state: CardState, action: int) -> None:
        card, outer = card_of(state, action), state.scope
        state.scope = outer.bind(COPIED, card)
        state.tell_card("fire", "{seat} copies {card}.", outer.seat, card)
        scope = Scope(card, outer.seat, outer.this, NOTHING, NO_MARKS, outer)
        state.fire(state.cards[card].effects, scope)


PHRASES: Final[tuple[type[Phrase], ...]] = (Copy, LastPlayed, ThatModel)
