"""What a card says of itself, which holds even while it is in a hand."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.control import can_offer
from midway.cards.phrases.laws import SCALES, SETS, Change
from midway.cards.runtime.needs import THIS_CARD
from midway.cards.runtime.phrase import Amount, Condition, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.sequences import without
from midway.games.parkscape.phrases.conditions import matching
from midway.games.parkscape.phrases.hands import FromHand
from midway.games.parkscape.phrases.selectors import THIS_PARK, Matching, Parks
from midway.games.parkscape.rules.catalogue import Trait
from midway.games.parkscape.rules.plays import TRIED_BY
from midway.games.parkscape.rules.state import ScapeState

IN_HAND: Final = "a card that is played"


@final
class TakesPlaces(Trait):
    pattern: ClassVar[str] = "this card takes (no | {number}) places"
    meaning: ClassVar[str] = "Of a park's capacity. With none, it fits a full park."
    example: ClassVar[str] = "This card takes 2 places."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self, number: int = 0) -> None:
        super().__init__()
        self.places = number


@final
class TakesNoAction(Trait):
    pattern: ClassVar[str] = "this card takes no action"
    meaning: ClassVar[str] = "To play or to buy, even when you have none left."
    example: ClassVar[str] = "This card takes no action."

    def __init__(self) -> None:
        super().__init__()
        self.free = True


@final
class FitsAnywhere(Trait):
    pattern: ClassVar[str] = "this card needs no amenities"
    meaning: ClassVar[str] = "Whatever its column says."
    example: ClassVar[str] = "This card needs no amenities."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self) -> None:
        super().__init__()
        self.easy = True


@final
class SqueezesIn(Trait):
    pattern: ClassVar[str] = "this card fits a full park"
    meaning: ClassVar[str] = "It takes a place all the same."
    example: ClassVar[str] = "This card fits a full park."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self) -> None:
        super().__init__()
        self.slim = True


@final
class IgnoresBlocks(Trait):
    pattern: ClassVar[str] = "this card ignores Blocks"
    meaning: ClassVar[str] = "It may be played in a Blocked park."
    example: ClassVar[str] = "This card ignores Blocks."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self) -> None:
        super().__init__()
        self.bold = True


@final
class Reminder(Trait):
    pattern: ClassVar[str] = "Visitors stay put"
    meaning: ClassVar[str] = (
        "They do anyway, when a park loses room or an amenity, or changes hands."
    )
    example: ClassVar[str] = "This park holds 1 less Visitor. Visitors stay put."


@final
class Modest(Trait):
    pattern: ClassVar[str] = "this card needs only one of its amenities"
    meaning: ClassVar[str] = "Any of those in its column."
    example: ClassVar[str] = "This card needs only one of its amenities."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self) -> None:
        super().__init__()
        self.modest = True


@final
class OwnCoins(Trait):
    pattern: ClassVar[str] = "this card pays {change} {purpose}"
    meaning: ClassVar[str] = "When it is spent on that."
    example: ClassVar[str] = "This card pays $5 towards a park."
    needs: ClassVar[tuple[str, ...]] = (IN_HAND,)
    money: ClassVar[bool] = True

    def __init__(self, change: Change, purpose: int) -> None:
        super().__init__()
        self.change = change
        self.purpose = purpose

    def coins(self, purpose: int, usual: int) -> int:
        if self.purpose not in (NOTHING, purpose):
            return usual
        number, rank = self.change.number, self.change.rank
        return number if rank == SETS else usual * number if rank == SCALES else usual + number


@final
class TakesActions(Trait):
    pattern: ClassVar[str] = "this card takes {number:many} actions"
    meaning: ClassVar[str] = "To play or to buy."
    example: ClassVar[str] = "This card takes 2 actions."

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def effort(self) -> int:
        return self.number - 1


@final
class OnlyIf(Trait):
    pattern: ClassVar[str] = "this card is playable only if {condition} | this card is not playable"
    meaning: ClassVar[str] = "Or for a park, for sale. It can always be spent."
    example: ClassVar[str] = "This card is playable only if it is the final round."
    hides: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self, condition: Condition[Any] | None = None) -> None:
        super().__init__()
        self.condition = condition

    def allows(self, state: Any, scope: Scope) -> bool:
        return self.condition is not None and self.condition.holds(state, scope)


@final
class Fee(Trait):
    pattern: ClassVar[str] = "to play this card, {effect}"
    meaning: ClassVar[str] = "That comes first, and must be possible in full."
    example: ClassVar[str] = "To play this card, discard 2 cards."
    needs: ClassVar[tuple[str, ...]] = (IN_HAND,)
    hides: ClassVar[tuple[str, ...]] = (THIS_PARK, THIS_CARD)

    def __init__(self, effect: Effect[Any]) -> None:
        super().__init__()
        self.fee = (effect,)

    def allows(self, state: Any, scope: Scope) -> bool:
        price = self.fee[0]
        if not isinstance(price, FromHand):
            return can_offer(self.fee, state, scope)
        hand = state.hands[scope.seat]  # which its own player can see
        if scope.get(TRIED_BY) == scope.seat:
            hand = without(hand, scope.card)
        cards = matching(state, scope, list(hand), price.kind)
        return sum(price.share(state, scope.seat, card) for card in cards) >= price.number


@final
class Roams(Trait):
    pattern: ClassVar[str] = "this card is played in {parks:pick}"
    meaning: ClassVar[str] = (
        "Whoever owns it. The card is then theirs, after doing what it says for you."
    )
    example: ClassVar[str] = "This card is played in an opponent's park."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK, IN_HAND)

    def __init__(self, parks: Selector[ScapeState]) -> None:
        super().__init__()
        self.parks = parks

    def hosted(self, state: Any, scope: Scope, slot: int, usual: bool) -> bool:
        return self.parks.includes(state, scope, slot)


@final
class OwnCost(Trait):
    pattern: ClassVar[str] = "this card costs {change} [for each {per:amount} | while {condition}]"
    meaning: ClassVar[str] = "For a park on the market, and never less than 1."
    example: ClassVar[str] = "This card costs $1 less for each park you own."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)
    money: ClassVar[bool] = True

    def __init__(
        self,
        change: Change,
        per: Amount[Any] | None = None,
        condition: Condition[Any] | None = None,
    ) -> None:
        super().__init__()
        self.condition = condition
        self.change = change
        self.per = per

    def price(self, state: Any, scope: Scope, cost: int) -> int:
        if self.condition is not None and not self.condition.holds(state, scope):
            return cost
        return self.change.of(cost, self.per, state, scope)


@final
class Choosy(Trait):
    pattern: ClassVar[str] = "this card fits only a {park}"
    meaning: ClassVar[str] = "As well as whatever else it needs."
    example: ClassVar[str] = "This card fits only a park with a Visitor."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self, park: Parks) -> None:
        super().__init__()
        self.parks = Matching(park)

    def accepts(self, state: Any, scope: Scope, slot: int) -> bool:
        return self.parks.includes(state, scope, slot)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    TakesPlaces,
    TakesNoAction,
    TakesActions,
    FitsAnywhere,
    Modest,
    SqueezesIn,
    IgnoresBlocks,
    Choosy,
    Roams,
    OnlyIf,
    Fee,
    OwnCost,
    OwnCoins,
    Reminder,
)
