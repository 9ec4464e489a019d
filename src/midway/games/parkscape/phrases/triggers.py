"""The moments of Parkscape's own that an ability can wait for."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.players import Players, Yourself
from midway.cards.runtime.lasting import Case, Watch
from midway.cards.runtime.needs import THAT_CARD, THAT_PLAYER
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.phrases.laws import is_among, is_kind
from midway.games.parkscape.phrases.prices import EVERYBODYS
from midway.games.parkscape.phrases.selectors import Matching, Parks
from midway.games.parkscape.rules import catalogue as moments
from midway.games.parkscape.rules.state import THAT_PARK, ScapeState


class AtPark(Watch[ScapeState]):
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK, THAT_PLAYER, THAT_CARD)

    def __init__(self, moment: int, where: Selector[ScapeState], kind: Kind | None) -> None:
        super().__init__(moment)
        self.where = where
        self.kind = kind

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return is_kind(self.kind, state, scope, case) and is_among(self.where, state, scope, case)


@final
class WhenArrives(AtPark):
    pattern: ClassVar[str] = "when a {card} comes to {where:parks}"
    meaning: ClassVar[str] = 'Played or moved there. The owner of "that park" is "that player".'
    example: ClassVar[str] = "When a Visitor comes to this park, draw 1 card."

    def __init__(self, card: Kind, where: Selector[ScapeState]) -> None:
        super().__init__(moments.ARRIVED, where, card)


@final
class WhenPlaces(AtPark):
    pattern: ClassVar[str] = "when {who} play a {card} in {where:parks}"
    meaning: ClassVar[str] = "Once it is there. Moving it there does not count."
    example: ClassVar[str] = "When you play a Visitor in this park, draw 1 card."

    def __init__(self, who: Players[Any], card: Kind, where: Selector[ScapeState]) -> None:
        super().__init__(moments.PLACED, where, card)
        self.who = who
        self.yours = isinstance(who, Yourself)

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return super().sees(state, scope, case) and self.who.includes(state, scope, case.seat)


@final
class WhenGains(Watch[ScapeState]):
    pattern: ClassVar[str] = "when {who} open a {park}"
    meaning = 'As for buying one, but it is then "that park".'
    example: ClassVar[str] = (
        "When you open a park, you may play a Visitor from your hand in that park."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK, THAT_PLAYER)

    def __init__(self, who: Players[Any], park: Parks) -> None:
        super().__init__(moments.BOUGHT)
        self.who = who
        self.yours = isinstance(who, Yourself)
        self.parks = Matching(park)

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return self.who.includes(state, scope, case.seat) and is_among(
            self.parks, state, scope, case
        )


@final
class WhenFilled(AtPark):
    pattern: ClassVar[str] = "when {where:parks} becomes full"
    meaning: ClassVar[str] = "As a Visitor takes its last place."
    example: ClassVar[str] = "When this park becomes full, draw 2 cards."

    def __init__(self, where: Selector[ScapeState]) -> None:
        super().__init__(moments.FILLED, where, None)


@final
class WhenBoosts(Watch[ScapeState]):
    pattern: ClassVar[str] = "when {who} Boosts"
    meaning: ClassVar[str] = "Once it is paid for."
    example: ClassVar[str] = "When an opponent Boosts, draw 1 card."
    gives: ClassVar[tuple[str, ...]] = (THAT_PLAYER,)

    def __init__(self, who: Players[Any]) -> None:
        super().__init__(moments.BOOSTED)
        self.who = who
        self.yours = isinstance(who, Yourself)

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return self.who.includes(state, scope, case.seat)


@final
class BeforeDrawing(Watch[ScapeState]):
    pattern: ClassVar[str] = "before your draw step"
    meaning: ClassVar[str] = "After your actions. The end of your turn comes after the draw."
    example: ClassVar[str] = "Before your draw step, look at the top 3 cards of the deck."

    def __init__(self) -> None:
        super().__init__(moments.BEFORE_DRAW)

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat


@final
class WhenSpent(Watch[ScapeState]):
    sort: ClassVar[str] = "reaction"
    pattern: ClassVar[str] = "when you spend this card [{purpose}]"
    meaning: ClassVar[str] = "For its coins. It happens once the payment is over."
    example: ClassVar[str] = "When you spend this card, draw 1 card."

    def __init__(self, purpose: int = NOTHING) -> None:
        super().__init__(moments.SPENT_AS_COINS)
        self.purpose = purpose

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return self.purpose in (NOTHING, case.detail)


@final
class WhenCovered(Watch[ScapeState]):
    pattern: ClassVar[str] = "when this card stops being active"
    meaning: ClassVar[str] = "An Event, as another is drawn or it is discarded."
    example: ClassVar[str] = "When this card stops being active, each player draws 1 card."
    needs: ClassVar[tuple[str, ...]] = (EVERYBODYS,)

    def __init__(self) -> None:
        super().__init__(moments.COVERED)

    def sees(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.card == scope.card


PHRASES: Final[tuple[type[Phrase], ...]] = (
    WhenArrives,
    WhenPlaces,
    WhenGains,
    WhenFilled,
    WhenBoosts,
    BeforeDrawing,
    WhenSpent,
    WhenCovered,
)
