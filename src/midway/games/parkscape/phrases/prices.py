"""What playing a card takes, what it may ignore, and what it is worth as money."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.control import can_offer
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.laws import SCALES, SETS, Adjustment, Change, Law
from midway.cards.phrases.players import Players
from midway.cards.runtime.lasting import ENTRY, TURN_END, USED, Case, Watch
from midway.cards.runtime.needs import STAYS, THIS_CARD
from midway.cards.runtime.phrase import Condition, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.sequences import without
from midway.games.parkscape.phrases.conditions import countable, matching
from midway.games.parkscape.phrases.hands import FromHand
from midway.games.parkscape.phrases.laws import AtParks, is_kind
from midway.games.parkscape.phrases.selectors import THIS_PARK
from midway.games.parkscape.rules.catalogue import COINS, EFFORT, FREE, RANSOM, TOLL, WAIVED, Trait
from midway.games.parkscape.rules.plays import TRIED_BY
from midway.games.parkscape.rules.state import ScapeState

IN_HAND: Final = "a card that is played"
EVERYBODYS: Final = "an Event"


class OfCards(Law[ScapeState]):
    sort: ClassVar[str] = "habit"

    def __init__(self, aspect: int, card: Kind, number: int) -> None:
        super().__init__(aspect)
        self.kind = card
        self.number = number

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and is_kind(self.kind, state, case)

    def favour(self) -> int:
        return -1


@final
class Toll(OfCards):
    pattern: ClassVar[str] = "pay {number:price} for playing {card}"
    meaning: ClassVar[str] = "First, from the rest of the hand. Whoever cannot pay cannot play it."
    example: ClassVar[str] = "Until your next turn, each opponent pays $2 for playing Attacks."
    money: ClassVar[bool] = True

    def __init__(self, number: int, card: Kind) -> None:
        super().__init__(TOLL, card, number)

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value + self.number


@final
class Laborious(OfCards):
    pattern: ClassVar[str] = "use {number:many} actions for {card}"
    meaning: ClassVar[str] = "To play them, or to buy them if they are parks."
    example: ClassVar[str] = "Until your next turn, each opponent uses 2 actions for Attacks."

    def __init__(self, number: int, card: Kind) -> None:
        super().__init__(EFFORT, card, number)

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return max(value, self.number)


@final
class FirstIsFree(AtParks):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "use no action for the first {card} each turn"
    meaning: ClassVar[str] = "However that one comes to be played."
    example: ClassVar[str] = "Keep this card. You use no action for the first Visitor each turn."

    def __init__(self, card: Kind) -> None:
        super().__init__(FREE, None, card)
        self.first = card

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        if case.seat != scope.seat or countable(state, list(state.deeds), self.first):
            return False
        return bool(countable(state, [case.card], self.first))


@final
class Lenient(AtParks):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "ignore {bars:bar+and} for {card} [in {where}]"
    meaning: ClassVar[str] = "As they are played, and not when they are moved."
    example: ClassVar[str] = "This turn, you ignore Blocks for Visitors."

    def __init__(
        self, bars: tuple[int, ...], card: Kind, where: Selector[ScapeState] | None = None
    ) -> None:
        super().__init__(WAIVED, where, card)
        self.waived = sum({*bars})

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and super().covers(state, scope, case)

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value | self.waived


@final
class Mint(Adjustment[ScapeState]):
    sort: ClassVar[str] = "habit"
    pattern: ClassVar[str] = "get {change} coins from {card} [{purpose}]"
    meaning: ClassVar[str] = "As each is spent, and never less than 1."
    example: ClassVar[str] = "This turn, you get 1 more coin from cards."
    money: ClassVar[bool] = True

    def __init__(self, change: Change, card: Kind, purpose: int = NOTHING) -> None:
        super().__init__(COINS, change, None)
        self.kind = card
        self.purpose = purpose

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        fits = self.purpose in (NOTHING, case.detail) and is_kind(self.kind, state, case)
        return fits and case.seat == scope.seat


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
        cards = matching(state, list(hand), price.kind)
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
class Ransom(Law[ScapeState]):
    pattern: ClassVar[str] = "{players} can buy this card off for {number:price}"
    meaning: ClassVar[str] = "In their own turn, for no action. It is then discarded."
    example: ClassVar[str] = (
        "Choose an opponent's park, then keep this card. That park scores 2 less. The owner of that "
        "park can buy this card off for $4."
    )
    needs: ClassVar[tuple[str, ...]] = (STAYS, THIS_CARD)
    money: ClassVar[bool] = True

    def __init__(self, players: Players[Any], number: int) -> None:
        super().__init__(RANSOM)
        self.players = players
        self.number = number

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.detail == scope.get(ENTRY) and self.players.includes(state, scope, case.seat)

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return self.number

    def favour(self) -> int:
        return 0


@final
class AnyonesWill(Watch[ScapeState]):
    pattern: ClassVar[str] = "once in each player's turn"
    meaning = 'On an Event, whose "you" is whoever has the turn. It costs no action.'
    example: ClassVar[str] = "Once in each player's turn, you may pay $4 to discard this card."
    needs: ClassVar[tuple[str, ...]] = (EVERYBODYS,)

    def __init__(self) -> None:
        super().__init__(USED)
        self.period = TURN_END


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Toll,
    Laborious,
    FirstIsFree,
    Lenient,
    Mint,
    OwnCoins,
    TakesActions,
    OnlyIf,
    Fee,
    Roams,
    Ransom,
    AnyonesWill,
)
