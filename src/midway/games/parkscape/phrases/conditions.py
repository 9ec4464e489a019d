"""What a card can count and ask. All of it is public."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.runtime.phrase import Amount, Condition, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.games.parkscape.phrases.selectors import ByVisitors, Matching, Parks, Quality
from midway.games.parkscape.rules.state import ScapeState
from midway.games.parkscape.rules.turn import TRIED_BY


def hand_size(state: ScapeState, scope: Scope, seat: int) -> int:
    """Without the card that is being played."""
    return len(state.hands[seat]) - (1 if scope.get(TRIED_BY) == seat else 0)


@final
class ParkCount(Amount[ScapeState]):
    pattern: ClassVar[str] = "{park} | of your {own:park}"
    meaning: ClassVar[str] = "How many such parks there are."
    example: ClassVar[str] = "Draw 1 card for each of your parks."

    def __init__(self, park: Parks | None = None, own: Parks | None = None) -> None:
        self.parks = Matching(park, own)

    def count(self, state: ScapeState, scope: Scope) -> int:
        return len(self.parks.select(state, scope))


@final
class YouOwn(Condition[ScapeState]):
    pattern: ClassVar[str] = "you (have | own) ({comparison} | a) {park}"
    meaning: ClassVar[str] = 'Counts your own parks. "A" is at least one.'
    example: ClassVar[str] = "If you own a park with room, draw 1 card."

    def __init__(self, park: Parks, comparison: Comparison | None = None) -> None:
        self.park = park
        self.comparison = comparison or MoreThan(0)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(len(self.park.find(state, scope, True)))


@final
class CardsInHand(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have {comparison} cards [in [your] hand]"
    meaning: ClassVar[str] = "Not counting the card being played."
    example: ClassVar[str] = "If you have at most 9 cards in hand, draw 2 cards."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(hand_size(state, scope, scope.seat))


@final
class VisitorsHad(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have {comparison} visitors"
    meaning: ClassVar[str] = "In all your parks together."
    example: ClassVar[str] = "If you have fewer than 5 Visitors, draw 2 cards."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(state.score(scope.seat))


@final
class Behind(Condition[ScapeState]):
    pattern: ClassVar[str] = "you are behind"
    meaning: ClassVar[str] = "Another player has more Visitors."
    example: ClassVar[str] = "If you are behind, draw 3 cards; otherwise draw 1 card."

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return max([state.score(seat) for seat in range(state.players)]) > state.score(scope.seat)


@final
class Ranked(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have the {sign:extreme} visitors"
    meaning: ClassVar[str] = "A tie counts."
    example: ClassVar[str] = "If you have the fewest Visitors, draw 2 cards."

    def __init__(self, sign: int) -> None:
        self.players = ByVisitors(sign)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return any(seat == scope.seat for seat in self.players.select(state, scope))


@final
class ParkIs(Condition[ScapeState]):
    pattern: ClassVar[str] = "{one} is ({quality:adjective} | a park {quality:qualifier})"
    meaning: ClassVar[str] = "That park fits the description."
    example: ClassVar[str] = "Choose a park. If that park is a park with room, draw 1 card."

    def __init__(self, one: Selector[ScapeState], quality: Quality) -> None:
        self.one = one
        self.quality = quality

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        slots = self.one.select(state, scope)
        return any(self.quality.fits(state, scope, state.parks[slot]) for slot in slots)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ParkCount,
    YouOwn,
    CardsInHand,
    VisitorsHad,
    Behind,
    Ranked,
    ParkIs,
)
