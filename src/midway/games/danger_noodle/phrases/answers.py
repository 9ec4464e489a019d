"""What a card can do about another that is being drawn, and the moments of a turn."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.players import PlayerEffect, Players, Yourself
from midway.cards.runtime.lasting import Case, Watch, affairs_of
from midway.cards.runtime.needs import DOER, THAT_CARD, THAT_PLAYER, THREAT
from midway.cards.runtime.phrase import Effect, Effects, PerformIn, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import holds, remove
from midway.engine.state import Step
from midway.games.danger_noodle.phrases.draws import put_back
from midway.games.danger_noodle.phrases.selectors import Animals, animals_in
from midway.games.danger_noodle.rules.cards import Bite, use_shield
from midway.games.danger_noodle.rules.state import (
    ANIMAL,
    DRAWING,
    MOST_DRAWS,
    NOODLE,
    STOPPED,
    WINNING,
    NoodleState,
)


@final
class Suffer(Effect[NoodleState]):
    pattern: ClassVar[str] = "suffer that Noodle"
    meaning: ClassVar[str] = "Its bite, but not its text. A shield saves them as usual."
    example: ClassVar[str] = (
        "Keep this card. When you draw a Noodle, cancel that and an opponent suffers that Noodle."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD, THREAT)

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        card = scope.get(THAT_CARD)
        return card != NOTHING and state.catalogue.types[card] == NOODLE

    def run(self, state: NoodleState) -> None:
        if self.possible(state, state.scope):
            bite(state, state.scope.get(THAT_CARD))


def bite(state: NoodleState, card: int) -> None:
    if state.shields[state.scope.seat]:
        use_shield(state, state.scope.seat)
    else:
        state.push(Bite(state.scope.seat, card))


@final
class GetBitten(Effect[NoodleState]):
    pattern: ClassVar[str] = "get bitten"
    meaning: ClassVar[str] = "As by a Noodle. A shield saves you as usual."
    example: ClassVar[str] = "Roll a die. If the result is 1, get bitten."

    def run(self, state: NoodleState) -> None:
        bite(state, state.scope.card)


def snatch(state: NoodleState) -> int:
    """The card being drawn does nothing, and the caller must put it somewhere. Or else NOTHING."""
    card, drawer = state.scope.get(THAT_CARD), state.scope.get(DOER)
    if not is_being_drawn(state, state.scope):
        return NOTHING
    affairs_of(state).cancelled = True
    if not state.detain(card):
        state.lift(card, drawer)
    return card


def is_being_drawn(state: NoodleState, scope: Scope) -> bool:
    card, drawer = scope.get(THAT_CARD), scope.get(DOER)
    if scope.get(THREAT) != 1 or NOTHING in (card, drawer):
        return False
    animal = state.catalogue.types[card] == ANIMAL
    return holds(state.piles[drawer], card) if animal else state.drawn == card


@final
class Undraw(Effect[NoodleState]):
    pattern: ClassVar[str] = "put that card {where} unplayed"
    meaning: ClassVar[str] = "The card that is being drawn goes there, and does nothing."
    example: ClassVar[str] = (
        "Keep this card. Play this card when you draw a card to put that card into the deck "
        "unplayed."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD, THREAT)

    def __init__(self, where: int) -> None:
        self.where = where

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return is_being_drawn(state, scope)

    def run(self, state: NoodleState) -> None:
        if (card := snatch(state)) != NOTHING:
            put_back(state, card, self.where)


@final
class Divert(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "divert that card to {players:player}"
    meaning: ClassVar[str] = "The card that is being drawn is theirs, as if they had drawn it."
    example: ClassVar[str] = "The next time you draw a card, divert that card to an opponent."
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD, THREAT)

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.get(DOER) and state.draws < MOST_DRAWS

    def harm(self) -> int:
        return 0

    def prompt(self, state: NoodleState) -> Message:
        return state.quoting("Pick the player who gets the card that has just been drawn.")

    def hit(self, state: NoodleState, seat: int) -> None:
        if (card := snatch(state)) != NOTHING:
            state.deal(card, seat, True)


@final
class Afterwards(Effect[NoodleState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "once that card has resolved, {body:steps}"
    meaning: ClassVar[str] = "The rest of the sentence waits for the card that is being drawn."
    example: ClassVar[str] = (
        "Keep this card. When an opponent draws a Noodle, once that card has resolved, take an "
        "animal that was just lost."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_CARD, THREAT)

    def __init__(self, body: Effects) -> None:
        self.body = body

    def run(self, state: NoodleState) -> None:
        step: Step[Any] = PerformIn(self.body, state.scope.bind(THREAT, 0))
        if state.waiting:
            state.afterwards += (step,)
        else:
            state.push(step)


@final
class JustLost(Animals):
    sort: ClassVar[str] = "spent"
    pattern: ClassVar[str] = "({number} | all) {kind:breed} that was just lost"
    meaning: ClassVar[str] = "To the latest Noodle's bite, and still in the discards."
    example: ClassVar[str] = Afterwards.example

    def __init__(self, kind: Kind, number: int = 0) -> None:
        super().__init__(kind, number)

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        spent, found = animals_in(state, scope, state.players, self.kind), []
        for card in state.lost:
            state.scan(len(spent))
            if holds(spent, animal := state.animal_action(state.players, card)):
                remove(spent, animal)
                found.append(animal)
        return found


class Deed(Watch[NoodleState]):
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, moment: int, who: Players[Any]) -> None:
        super().__init__(moment)
        self.who = who
        self.yours = isinstance(who, Yourself)

    def sees(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return self.who.includes(state, scope, case.seat)


@final
class WhenStops(Deed):
    pattern: ClassVar[str] = "when {who} choose to stop"
    meaning: ClassVar[str] = "Not when a card ends the turn."
    example: ClassVar[str] = "Keep this card. When you choose to stop, discard your lowest animal."

    def __init__(self, who: Players[Any]) -> None:
        super().__init__(STOPPED, who)


@final
class WhenDrawing(Deed):
    pattern: ClassVar[str] = "when {who} would draw"
    meaning: ClassVar[str] = "By choice, and before the card is seen. It can be cancelled."
    example: ClassVar[str] = (
        "This turn, when you would draw, cancel that, then look at the top 2 cards of the deck, "
        "then take one of them."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER, THREAT)

    def __init__(self, who: Players[Any]) -> None:
        super().__init__(DRAWING, who)


@final
class WhenWinning(Deed):
    pattern: ClassVar[str] = "when {who} would win"
    meaning: ClassVar[str] = "By their total. They still win if it is the same afterwards."
    example: ClassVar[str] = (
        "Keep this card. Play this card when an opponent would win. That player draws a card."
    )

    def __init__(self, who: Players[Any]) -> None:
        super().__init__(WINNING, who)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Suffer,
    GetBitten,
    Undraw,
    Divert,
    Afterwards,
    JustLost,
    WhenStops,
    WhenDrawing,
    WhenWinning,
)
