"""One animal that a card picks out."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.kinds import Things
from midway.cards.phrases.laws import SETS, Law
from midway.cards.runtime.lasting import ENTRY, WORTH, Case
from midway.cards.runtime.moments import MEDDLING, STEALING
from midway.cards.runtime.needs import THAT_PLAYER, THIS_CARD
from midway.cards.runtime.phrase import Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_noodle.phrases.effects import AnimalEffect
from midway.games.danger_noodle.phrases.selectors import EITHER, LAST_ANIMAL, Animals, animals_in
from midway.games.danger_noodle.rules.state import NoodleState

THAT_ANIMAL: Final = "that animal"


@final
class ChooseOneAnimal(AnimalEffect):
    pattern: ClassVar[str] = "pick out {animals}"
    meaning: ClassVar[str] = (
        'Later steps can call it "the chosen animal", while it is in that hand.'
    )
    example: ClassVar[str] = (
        "Pick out an animal in play. The chosen animal is worth double for the rest of the game."
    )
    verb: ClassVar[str] = "choose"
    prompt: ClassVar[str] = "Pick the animal that the rest of this card is about."
    gives: ClassVar[tuple[str, ...]] = (THAT_ANIMAL, LAST_ANIMAL)
    prepares: ClassVar[bool] = True

    def harm(self) -> int:
        return MEDDLING

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.scope = state.scope.bind(THAT_ANIMAL, state.animal_action(pile, card))
        state.scope = state.scope.bind(LAST_ANIMAL, card)


@final
class Borrow(AnimalEffect):
    pattern: ClassVar[str] = "borrow {animals:others}"
    meaning: ClassVar[str] = 'You steal it. It is "the chosen animal", and its owner "that player".'
    example: ClassVar[str] = (
        "Borrow an animal from an opponent. At the end of your next turn, give the chosen animal "
        "to that player."
    )
    verb = "take"
    prompt = "Pick an animal to borrow. Its points count for you while you have it."
    gives: ClassVar[tuple[str, ...]] = (THAT_ANIMAL, THAT_PLAYER)
    prepares: ClassVar[bool] = True

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: NoodleState, scope: Scope, pile: int) -> bool:
        return pile != scope.seat

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        you = state.scope.seat
        state.move_animal(card, pile, you)
        state.scope = state.scope.bind(THAT_ANIMAL, state.animal_action(you, card))
        state.scope = state.scope.bind(THAT_PLAYER, pile)


@final
class Namesakes(Animals):
    sort: ClassVar[str] = "others"
    pattern: ClassVar[str] = "all animals like the chosen one"
    meaning: ClassVar[str] = "It, and every copy of it in a hand."
    example: ClassVar[str] = "Pick out an animal in play. Discard all animals like the chosen one."
    needs: ClassVar[tuple[str, ...]] = (THAT_ANIMAL,)

    def __init__(self) -> None:
        super().__init__(EITHER, 0)

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        if scope.get(THAT_ANIMAL) == NOTHING:
            return []
        card = state.animal_of(scope.get(THAT_ANIMAL))[1]
        held = [a for seat in range(state.players) for a in animals_in(state, scope, seat, EITHER)]
        return [animal for animal in held if state.animal_of(animal)[1] == card]


@final
class ChosenThing(Things[NoodleState]):
    pattern: ClassVar[str] = "the chosen animal"
    meaning: ClassVar[str] = "Of several alike in a hand, the first."
    example: ClassVar[str] = ChooseOneAnimal.example
    needs: ClassVar[tuple[str, ...]] = (THAT_ANIMAL,)

    def covers(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return case.thing == scope.get(THAT_ANIMAL) != NOTHING and case.first


@final
class ChosenOne(Animals):
    sort: ClassVar[str] = "either"
    pattern: ClassVar[str] = "the chosen animal"
    meaning: ClassVar[str] = "If it is still in that hand."
    example: ClassVar[str] = "Pick out one of your animals. Discard the chosen animal."
    needs: ClassVar[tuple[str, ...]] = (THAT_ANIMAL,)

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        animal = scope.get(THAT_ANIMAL)
        return [animal] if animal != NOTHING and state.has(animal) else []


@final
class YourLatest(Animals):
    sort: ClassVar[str] = "own"
    pattern: ClassVar[str] = "your latest {kind:breed}"
    meaning: ClassVar[str] = "The last to have joined your hand."
    example: ClassVar[str] = "Discard your latest animal."

    def select(self, state: NoodleState, scope: Scope) -> list[int]:
        return animals_in(state, scope, scope.seat, self.kind)[-1:]


@final
class EitherWorth(Law[NoodleState]):
    pattern: ClassVar[str] = (
        "this card is worth either [{sign:minus}] {number} or [{other_sign:minus}] {other:number}"
    )
    meaning: ClassVar[str] = "The second if that brings its holder to the goal, and else the first."
    example: ClassVar[str] = "This card is worth either 1 or 5."
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def __init__(self, number: int, other: int, sign: int = 1, other_sign: int = 1) -> None:
        super().__init__(WORTH)
        self.rank = SETS
        self.own = True
        self.first = sign * number
        self.second = other_sign * other

    def covers(self, state: NoodleState, scope: Scope, case: Case) -> bool:
        return case.entry == scope.get(ENTRY)

    def bend(self, state: NoodleState, scope: Scope, case: Case, value: int) -> int:
        # While rules are being worked out, the totals are the printed ones.
        wins = state.totals[case.seat] - value + self.second == state.catalogue.goal
        return self.second if wins else self.first


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ChooseOneAnimal,
    ChosenThing,
    ChosenOne,
    YourLatest,
    EitherWorth,
    Borrow,
    Namesakes,
)
