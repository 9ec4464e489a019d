"""What a card can do to draws, to the turn, and between the hands and the deck."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.copying import Models
from midway.cards.phrases.deck import fix_top, tell_handling
from midway.cards.phrases.numbers import scaled
from midway.cards.phrases.together import Secret, chosen_by, publish, tell_pick
from midway.cards.runtime.lasting import affairs_of
from midway.cards.runtime.needs import CHOSEN, COPIED, THAT_CARD
from midway.cards.runtime.phrase import Amount, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.deck import EVERYONE
from midway.engine.sequences import distinct, holds
from midway.engine.state import Step
from midway.games.danger_noodle.phrases.effects import (
    AnimalEffect,
    Discard,
    PickAnimal,
    pass_around,
)
from midway.games.danger_noodle.phrases.selectors import Animals, YourAnimals
from midway.games.danger_noodle.rules.state import MOST_DRAWS, NoodleState
from midway.games.danger_noodle.rules.turn import TurnOverLast, next_card, restock

A_NOODLE: Final = "this noodle"

# Where a card can be put back.
ON_TOP: Final = 0
UNDER: Final = 1
SHUFFLED: Final = 2
OUT: Final = 3
BURIED: Final = 4  # and one more for each card that lies on it


@final
class DrawCards(Effect[NoodleState]):
    pattern: ClassVar[str] = "draw {number} [more] cards [for each {per:amount}]"
    meaning: ClassVar[str] = (
        "Now, and each does what it does. One that ends your turn ends these draws too."
    )
    example: ClassVar[str] = "Draw 2 cards."

    def __init__(self, number: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.per = per

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return state.deck.size() > 0 or bool(state.discards())

    def run(self, state: NoodleState) -> None:
        count = scaled(self.number, self.per, state, state.scope)
        state.push(ForcedDraw(state.scope.seat, count, state.turn_over))


@final
class ForcedDraw(Step[NoodleState]):
    def __init__(self, seat: int, left: int, over: bool) -> None:
        self.seat = seat
        self.left = left
        self.over = over  # whether the turn was, before the first of them

    def run(self, state: NoodleState) -> None:
        if self.left and state.turn_over == self.over and state.draws < MOST_DRAWS:
            state.push(ForcedDraw(self.seat, self.left - 1, self.over))
            restock(state)
            state.push(next_card(state, self.seat))


@final
class DrawLast(Effect[NoodleState]):
    pattern: ClassVar[str] = "draw the bottom card of the deck"
    meaning: ClassVar[str] = "Now, and it does what it does."
    example: ClassVar[str] = "Draw the bottom card of the deck."

    def run(self, state: NoodleState) -> None:
        if state.draws < MOST_DRAWS:
            restock(state)
            state.push(TurnOverLast(state.scope.seat))


@final
class MustDraw(Effect[NoodleState]):
    pattern: ClassVar[str] = (
        "[must] draw {number} more cards [for each {per:amount}] before you may stop"
    )
    meaning: ClassVar[str] = "In this turn, unless a card ends it first."
    example: ClassVar[str] = "You must draw 2 more cards before you may stop."

    def __init__(self, number: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.per = per

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return scope.seat == state.active

    def run(self, state: NoodleState) -> None:
        if self.possible(state, state.scope):
            state.owed = max(state.owed, scaled(self.number, self.per, state, state.scope))


@final
class CarryOn(Effect[NoodleState]):
    pattern: ClassVar[str] = "carry on with your turn"
    meaning: ClassVar[str] = "You may draw again, though the card just drawn would end your turn."
    example: ClassVar[str] = "Roll a die. If the result is 6, carry on with your turn."

    def waives(self) -> str:
        return "end"

    def run(self, state: NoodleState) -> None:
        if state.scope.seat == state.active:
            state.excused = len(state.waiting)  # the card being drawn may not have ended it yet
            state.turn_over = False
            tell_handling(state, "{seat}'s turn goes on.")


@final
class NoBite(Effect[NoodleState]):
    pattern: ClassVar[str] = "this Noodle does not bite"
    meaning: ClassVar[str] = (
        "A Noodle's text comes first, and then its bite. With this, it only ends the turn. It goes "
        "without saying where the text itself takes some of your animals."
    )
    example: ClassVar[str] = "Discard your highest animal. This Noodle does not bite."
    needs: ClassVar[tuple[str, ...]] = (A_NOODLE,)

    def waives(self) -> str:
        return "bite"

    def run(self, state: NoodleState) -> None:
        state.spared = True


@final
class DiscardDown(Effect[NoodleState]):
    pattern: ClassVar[str] = "discard (down to {number} | half your) animals [, {rounding}]"
    meaning: ClassVar[str] = "You pick which. Half is rounded down, unless it says so."
    example: ClassVar[str] = "Each player discards down to 5 animals."

    def __init__(self, number: int = NOTHING, rounding: bool = False) -> None:
        self.number = number
        self.up = rounding

    def excess(self, state: NoodleState, scope: Scope) -> int:
        held = len(state.piles[scope.seat])
        return (held + self.up) // 2 if self.number == NOTHING else held - self.number

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return self.excess(state, scope) > 0

    def run(self, state: NoodleState) -> None:
        if self.possible(state, state.scope):
            state.push(PickAnimal(Discard(YourAnimals()), self.excess(state, state.scope)))


def put_back(state: NoodleState, card: int, where: int) -> None:
    if where == ON_TOP:
        state.deck.put_on_top(card, EVERYONE)
    elif where >= BURIED:
        state.push(Slip(card, where - BURIED))
        fix_top(state, where - BURIED)
        return
    elif where == UNDER:
        state.deck.put_under(card)
    elif where == SHUFFLED:
        state.scan(state.deck.size() // 2)
        state.deck.shuffle_in([card])
        state.deck.shuffle()
    else:
        affairs_of(state).removed += (card,)
    state.refresh()
    templates = (
        "{seat} puts {card} on the deck.",
        "{seat} puts {card} under the deck.",
        "{seat} shuffles {card} into the deck.",
        "{seat} removes {card} from the game.",
    )
    tell_handling(state, templates[where], card)


@final
class Slip(Step[NoodleState]):
    def __init__(self, card: int, depth: int) -> None:
        self.card = card
        self.depth = depth

    def run(self, state: NoodleState) -> None:
        deck, depth = state.deck, self.depth
        deck.top = (*deck.top[:depth], self.card, *deck.top[depth:])
        deck.seers = (*deck.seers[:depth], EVERYONE, *deck.seers[depth:])
        deck.looked = 0
        state.refresh()
        tell_handling(
            state, f"{{seat}} puts {{card}} under the top {depth} of the deck.", self.card
        )


@final
class Return(AnimalEffect):
    pattern: ClassVar[str] = "put ({animals} | {animals:spent}) {where}"
    meaning: ClassVar[str] = "For all to see. Putting a card into the deck shuffles it."
    example: ClassVar[str] = "Put an opponent's animal on the bottom of the deck."
    verb: ClassVar[str] = "return"
    prompt: ClassVar[str] = "Pick an animal to put away. Its points come off its owner's total."

    def __init__(self, animals: Animals, where: int) -> None:
        super().__init__(animals)
        self.where = where

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.lift(card, pile)
        state.tally += 1
        put_back(state, card, self.where)


@final
class ReturnDrawn(Effect[NoodleState]):
    pattern: ClassVar[str] = "put the drawn card {where}"
    meaning: ClassVar[str] = (
        "The Noodle or Special being resolved goes there, and not to the discards."
    )
    example: ClassVar[str] = "End your turn, then put the drawn card into the deck."

    def __init__(self, where: int) -> None:
        self.where = where

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return state.drawn != NOTHING and state.drawn in (scope.card, scope.get(THAT_CARD))

    def run(self, state: NoodleState) -> None:
        card = state.drawn
        if self.possible(state, state.scope) and state.detain(card):
            put_back(state, card, self.where)


@final
class ReturnCopied(Effect[NoodleState]):
    pattern: ClassVar[str] = "put the copied card {where}"
    meaning: ClassVar[str] = "From the discards."
    example: ClassVar[str] = "Copy a Special in the discards. Put the copied card out of the game."
    needs: ClassVar[tuple[str, ...]] = (COPIED,)

    def __init__(self, where: int) -> None:
        self.where = where

    def run(self, state: NoodleState) -> None:
        state.scan(len(state.discards()))
        if holds(state.discards(), card := state.scope.get(COPIED)):
            state.lift(card, state.players)
            put_back(state, card, self.where)


@final
class ReturnSpent(Effect[NoodleState]):
    pattern: ClassVar[str] = "put (a | {all}) {deck} from the discards {where}"
    meaning: ClassVar[str] = "The latest Noodle there, or all the cards of a deck."
    example: ClassVar[str] = "Put a Noodle from the discards on top of the deck."

    def __init__(self, deck: str, where: int, all: bool = False) -> None:
        self.deck = deck
        self.where = where
        self.all = all

    def cards(self, state: NoodleState) -> list[int]:
        state.scan(len(state.discards()))
        cards = [card for card in state.discards() if state.cards[card].deck == self.deck]
        return cards if self.all else cards[-1:]

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return bool(self.cards(state))

    def run(self, state: NoodleState) -> None:
        for card in self.cards(state):
            state.lift(card, state.players)
            put_back(state, card, self.where)


@final
class PassHands(Effect[NoodleState]):
    pattern: ClassVar[str] = "all hands move to the {side}"
    meaning: ClassVar[str] = "All at once. With banking, only the animals at risk move."
    example: ClassVar[str] = "All hands move to the left."

    def __init__(self, side: int) -> None:
        self.side = side

    def run(self, state: NoodleState) -> None:
        moves: list[tuple[int, int]] = []
        for seat in state.clockwise(state.active)[
            : 1 if state.catalogue.banking else state.players
        ]:
            cards = state.at_risk() if state.catalogue.banking else state.piles[seat]
            target = (seat + self.side) % state.players
            moves += [(state.animal_action(seat, card), target) for card in cards]
        pass_around(state, moves)


@final
class ChooseAnimal(Secret[NoodleState]):
    pattern: ClassVar[str] = "choose {animals:own}"
    meaning: ClassVar[str] = "One each. They are shown together, and compared by their numbers."
    example: ClassVar[str] = (
        "Each player secretly chooses one of their animals. Pass the chosen cards to the left."
    )
    asks: ClassVar[str] = "Pick one of your animals in secret. All are shown at the same time."

    def __init__(self, animals: Animals) -> None:
        self.animals = animals

    def options(self, state: NoodleState, scope: Scope) -> list[int]:
        return distinct(self.animals.select(state, scope))

    def size(self, state: NoodleState, action: int) -> int:
        return state.catalogue.values[state.animal_of(action)[1]]

    def settle(self, state: NoodleState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                tell_pick(state, seat, state.cards[state.animal_of(pick)[1]].name)


@final
class PassChosen(Effect[NoodleState]):
    pattern: ClassVar[str] = "pass the chosen cards to the {side}"
    meaning: ClassVar[str] = "All at once, each to its owner's neighbour."
    example: ClassVar[str] = ChooseAnimal.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self, side: int) -> None:
        self.side = side

    def run(self, state: NoodleState) -> None:
        picks = [chosen_by(state.scope, seat) for seat in range(state.players)]
        pass_around(
            state,
            [
                (pick, (state.animal_of(pick)[0] + self.side) % state.players)
                for pick in sorted(set(picks))
                if pick != NOTHING and state.has(pick)
            ],
        )


@final
class AnimalModels(Models[NoodleState]):
    pattern: ClassVar[str] = "an animal in play"
    meaning: ClassVar[str] = "In any hand."
    example: ClassVar[str] = "Copy an animal in play."

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return [card for pile in state.piles[: state.players] for card in pile]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    DrawCards,
    DrawLast,
    MustDraw,
    CarryOn,
    NoBite,
    DiscardDown,
    Return,
    ReturnDrawn,
    ReturnCopied,
    ReturnSpent,
    PassHands,
    ChooseAnimal,
    PassChosen,
    AnimalModels,
)
