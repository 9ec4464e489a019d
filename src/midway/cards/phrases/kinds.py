"""Kinds of card, and the things on the table that a rule or a trigger is about."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeVar, final

from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import ENTRY, WORTH, Case
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Card, CardState, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)


@mypyc_attr(allow_interpreted_subclasses=True)
class Kind(Phrase):
    """A description of cards by what is printed on them."""

    sort: ClassVar[str] = "sort"

    def fits(self, card: Card) -> bool:
        raise NotImplementedError

    def admits(self, state: CardState, scope: Scope, card: int) -> bool:
        """Ask this and not `fits`, since a kind may be one that a player has named."""
        return self.fits(state.cards[card])

    def spares_itself(self) -> bool:
        """Whether it says "other"."""
        return False


@final
class OfDeck(Kind):
    pattern: ClassVar[str] = "card | {decks:deck+or} [card]"
    meaning: ClassVar[str] = "Any card, or one of those decks."
    example: ClassVar[str] = "Copy the last <deck> played."

    def __init__(self, decks: tuple[str, ...] = ()) -> None:
        self.decks = decks

    def fits(self, card: Card) -> bool:
        return not self.decks or card.deck in self.decks


@final
class Named(Kind):
    pattern: ClassVar[str] = "{name} [card]"
    meaning: ClassVar[str] = "Any copy of the card with this name. The quotes may be left out."
    example: ClassVar[str] = 'Search the deck for a "<name>", then take that card.'

    def __init__(self, name: str) -> None:
        self.name = name

    def fits(self, card: Card) -> bool:
        return card.name == self.name


@final
class Valued(Kind):
    sort: ClassVar[str] = "card"
    pattern: ClassVar[str] = "{sort} worth {comparison:faces}"
    money: ClassVar[bool] = True
    meaning: ClassVar[str] = "By the number that is printed on it."
    example: ClassVar[str] = "Search the deck for a card worth at least 2, then take that card."

    def __init__(self, sort: Kind, comparison: Comparison) -> None:
        self.kind = sort
        self.comparison = comparison

    def fits(self, card: Card) -> bool:
        return card.numbered and self.kind.fits(card) and self.comparison.fits(card.value)


@mypyc_attr(allow_interpreted_subclasses=True)
class Things(Phrase, Generic[S]):
    sort: ClassVar[str] = "things"

    def covers(self, state: S, scope: Scope, case: Case) -> bool:
        raise NotImplementedError

    def just_one(self) -> bool:
        """As in "a park": any such for a trigger, and of no use to a rule."""
        return False


@final
class ThisCard(Things[CardState]):
    pattern: ClassVar[str] = "this card"
    meaning: ClassVar[str] = "The one that the text is on."
    example: ClassVar[str] = "This card cannot be <harmed>."
    needs: ClassVar[tuple[str, ...]] = (THIS_CARD,)

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        if case.entry != NOTHING:
            own = scope.get(ENTRY)
            if any(each.number == own and (each.on_table or each.held) for each in state.lasting):
                return case.entry == own
        here = scope.this == NOTHING or case.thing == scope.this
        return here and case.seat == scope.seat and case.card == scope.card


@final
class Cards(Things[CardState]):
    pattern: ClassVar[str] = (
        "[{one:single} of] {whose:owners} [{besides}] {card}"
        " | (all | {one:single}) [{whose:owners}] [{besides}] {card}"
    )
    meaning: ClassVar[str] = (
        'Such cards, whoever has them, or only yours or others\'. "Other" leaves this one out.'
    )
    example: ClassVar[str] = "Until your next turn, your cards cannot be <harmed>."

    def __init__(
        self, card: Kind, whose: Owners | None = None, one: bool = False, besides: bool = False
    ) -> None:
        self.but = ThisCard() if besides else None
        self.kind = card
        self.whose = whose
        self.one = one

    def just_one(self) -> bool:
        return self.one

    def covers(self, state: CardState, scope: Scope, case: Case) -> bool:
        if self.whose is not None and not self.whose.include(scope, case.seat):
            return False
        if self.but is not None and self.but.covers(state, scope, case):
            return False
        if case.kind == WORTH and not state.cards[case.card].numbered:
            return False
        if case.card == NOTHING:  # a whole hand, or cards that nobody has seen
            return isinstance(self.kind, OfDeck) and not self.kind.decks
        return self.kind.admits(state, scope, case.card)


@mypyc_attr(allow_interpreted_subclasses=True)
class Owners(Phrase):
    sort: ClassVar[str] = "owners"

    def include(self, scope: Scope, seat: int) -> bool:
        raise NotImplementedError


@final
class Your(Owners):
    pattern: ClassVar[str] = "your"
    meaning: ClassVar[str] = "Of the player who has the card."
    example: ClassVar[str] = "Until your next turn, your cards cannot be <harmed>."

    def include(self, scope: Scope, seat: int) -> bool:
        return seat == scope.seat


@final
class Others(Owners):
    pattern: ClassVar[str] = "[your] opponents'"
    meaning: ClassVar[str] = "Of any other player."
    example: ClassVar[str] = "Until your next turn, opponents' cards cannot be <harmed>."

    def include(self, scope: Scope, seat: int) -> bool:
        return seat != scope.seat


@final
class AllOfYours(Things[Any]):
    pattern: ClassVar[str] = "you"
    meaning: ClassVar[str] = "You, and all that you have."
    example: ClassVar[str] = "Until your next turn, you cannot be targeted by opponents."

    def covers(self, state: Any, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat


PHRASES: Final[tuple[type[Phrase], ...]] = (
    OfDeck,
    Named,
    Valued,
    ThisCard,
    Cards,
    Your,
    Others,
    AllOfYours,
)
