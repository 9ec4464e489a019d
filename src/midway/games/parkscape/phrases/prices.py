"""What playing a card takes, what it may ignore, and what it is worth as money."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.laws import Adjustment, Change, Law
from midway.cards.phrases.players import Players
from midway.cards.runtime.lasting import ENTRY, TURN_END, USED, Case, Watch
from midway.cards.runtime.needs import STAYS, THIS_CARD
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.phrases.conditions import countable
from midway.games.parkscape.phrases.laws import AtParks, is_kind
from midway.games.parkscape.rules.catalogue import (
    COINS,
    EFFORT,
    FORBIDDEN,
    FREE,
    RANSOM,
    TOLL,
    WAIVED,
)
from midway.games.parkscape.rules.state import ScapeState

EVERYBODYS: Final = "an Event"


class OfCards(Law[ScapeState]):
    sort: ClassVar[str] = "habit"

    def __init__(self, aspect: int, card: Kind, number: int) -> None:
        super().__init__(aspect)
        self.kind = card
        self.number = number

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and is_kind(self.kind, state, scope, case)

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
        if case.seat != scope.seat or countable(state, scope, list(state.deeds), self.first):
            return False
        return bool(countable(state, scope, [case.card], self.first))


@final
class Quota(OfCards):
    pattern: ClassVar[str] = "play at most {number} {card} each turn"
    meaning: ClassVar[str] = "Or buy, if they are parks. It counts in your own turn."
    example: ClassVar[str] = (
        "Until your next turn, each opponent plays at most 1 Visitor each turn."
    )

    def __init__(self, number: int, card: Kind) -> None:
        super().__init__(FORBIDDEN, card, number)

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        if case.seat != state.active or not super().covers(state, scope, case):
            return False
        counts = bool(countable(state, scope, [case.card], self.kind))
        return counts and len(countable(state, scope, list(state.deeds), self.kind)) >= self.number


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
        fits = self.purpose in (NOTHING, case.detail) and is_kind(self.kind, state, scope, case)
        return fits and case.seat == scope.seat


@final
class Ransom(Law[ScapeState]):
    pattern: ClassVar[str] = "{players} can buy this card off for {number:price}"
    meaning: ClassVar[str] = "In their own turn, for no action. It is then discarded."
    example: ClassVar[str] = (
        "Choose an opponent's park, then keep this card. That park scores 2 less. The owner of "
        "that park can buy this card off for $4."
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
    Quota,
    Lenient,
    Mint,
    Ransom,
    AnyonesWill,
)
