"""Choices that a card goes by afterwards: an amenity, or a park for it to remember."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.laws import SCALES
from midway.cards.phrases.together import tell_pick
from midway.cards.runtime.lasting import Case, amended, entry_of, recount
from midway.cards.runtime.needs import KEPT, STAYS, THIS_CARD
from midway.cards.runtime.phrase import Card, CardQuestion, CardState, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName, Step
from midway.games.parkscape.phrases.laws import AtParks
from midway.games.parkscape.phrases.park_effects import ChoosePark
from midway.games.parkscape.phrases.selectors import Quality
from midway.games.parkscape.rules.catalogue import AMENITIES
from midway.games.parkscape.rules.state import THAT_PARK, Park, ScapeState

THAT_AMENITY: Final = "an amenity"


@final
class ChooseAmenity(Effect[ScapeState]):
    pattern: ClassVar[str] = "choose an amenity"
    meaning = 'Later steps can call it "that amenity".'
    example: ClassVar[str] = (
        "Choose an amenity. Until your next turn, your parks have that amenity."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_AMENITY,)
    prepares: ClassVar[bool] = True

    def run(self, state: ScapeState) -> None:
        state.push(PickAmenity())


@final
class PickAmenity(CardQuestion[ScapeState]):
    verb: ClassVar[str] = "name"

    def options(self, state: ScapeState) -> list[int]:
        return numbers_below(min(len(state.catalogue.amenity_names), state.game.num_actions))

    def prompt(self, state: ScapeState) -> Message:
        return state.quoting("Pick the amenity that the rest of the card is about.")

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        name = state.catalogue.amenity_names[action]
        return ActionName(name, "{wording}", wording=name)

    def answer(self, state: ScapeState, action: int) -> None:
        state.scope = state.scope.bind(THAT_AMENITY, action)
        tell_pick(state, state.scope.seat, state.catalogue.amenity_names[action])


def named_bit(scope: Scope) -> int:
    return 0 if scope.get(THAT_AMENITY) == NOTHING else 1 << scope.get(THAT_AMENITY)


@final
class WithNamed(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "{having:including} that amenity"
    meaning: ClassVar[str] = "The one that was chosen."
    example: ClassVar[str] = "Choose an amenity. Block each park with that amenity."
    needs: ClassVar[tuple[str, ...]] = (THAT_AMENITY,)

    def __init__(self, having: bool) -> None:
        self.having = having

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return (state.amenities(park) & named_bit(scope) > 0) == self.having


@final
class Needing(Kind):
    sort: ClassVar[str] = "card"
    pattern: ClassVar[str] = "{sort} that lists that amenity"
    meaning: ClassVar[str] = "It needs or offers the one that was chosen."
    example: ClassVar[str] = (
        "Choose an amenity. Search the deck for a Visitor that lists that amenity, "
        "then take that card."
    )
    needs: ClassVar[tuple[str, ...]] = (THAT_AMENITY,)

    def __init__(self, sort: Kind) -> None:
        self.kind = sort

    def fits(self, card: Card) -> bool:
        return self.kind.fits(card)

    def admits(self, state: CardState, scope: Scope, card: int) -> bool:
        assert isinstance(state, ScapeState)
        listed = state.catalogue.amenities[card] & named_bit(scope) > 0
        return listed and self.kind.admits(state, scope, card)


@final
class OffersNamed(AtParks):
    pattern: ClassVar[str] = "{where} {having} that amenity"
    meaning: ClassVar[str] = "Visitors already there stay when an amenity goes."
    example: ClassVar[str] = ChooseAmenity.example
    needs: ClassVar[tuple[str, ...]] = (STAYS, THAT_AMENITY)

    def __init__(self, where: Selector[ScapeState], having: bool) -> None:
        super().__init__(AMENITIES, where)
        self.rank = self.rank if having else SCALES
        self.having = having

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value | named_bit(scope) if self.having else value & ~named_bit(scope)


@final
class ChooseForGood(Effect[ScapeState]):
    pattern: ClassVar[str] = "choose {parks:pick} for this card"
    meaning: ClassVar[str] = (
        "Its rules and abilities go by the choice, until it moves or another is made."
    )
    example: ClassVar[str] = (
        "Choose one of your other parks for this card. This park has the amenities of that park."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)
    gives: ClassVar[tuple[str, ...]] = (KEPT, THAT_PARK)
    prepares: ClassVar[bool] = True

    def __init__(self, parks: Selector[ScapeState]) -> None:
        self.choice: Effect[ScapeState] = ChoosePark(parks)

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return self.choice.possible(state, scope)

    def run(self, state: ScapeState) -> None:
        state.push(Memorise(THAT_PARK))
        self.choice.run(state)


@final
class NameForGood(Effect[ScapeState]):
    pattern: ClassVar[str] = "choose an amenity for this card"
    meaning: ClassVar[str] = ChooseForGood.meaning
    example: ClassVar[str] = "Choose an amenity for this card. This park has that amenity."
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)
    gives: ClassVar[tuple[str, ...]] = (KEPT, THAT_AMENITY)
    prepares: ClassVar[bool] = True

    def run(self, state: ScapeState) -> None:
        state.plan([PickAmenity(), Memorise(THAT_AMENITY)])


@final
class Memorise(Step[ScapeState]):
    def __init__(self, word: str) -> None:
        self.word = word

    def run(self, state: ScapeState) -> None:
        entry = entry_of(state, state.scope)
        if entry is not None:
            amended(state, entry).scope = entry.scope.bind(self.word, state.scope.get(self.word))
            recount(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ChooseAmenity,
    WithNamed,
    Needing,
    OffersNamed,
    ChooseForGood,
    NameForGood,
)
