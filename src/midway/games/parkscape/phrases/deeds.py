"""Parks that change hands or share amenities, and what a card asks of its own price and place."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.laws import Change
from midway.cards.runtime.lasting import Case
from midway.cards.runtime.moments import STEALING
from midway.cards.runtime.phrase import Amount, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.phrases.laws import AtParks
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.selectors import THIS_PARK, Matching, Parks
from midway.games.parkscape.rules.catalogue import AMENITIES, Trait
from midway.games.parkscape.rules.state import Park, ScapeState


@final
class TakePark(ParkEffect):
    pattern: ClassVar[str] = "take over {parks:pick}"
    meaning: ClassVar[str] = "With all that is in it, and within your park limit."
    example: ClassVar[str] = "Take over an opponent's empty park."
    asks: ClassVar[str] = "Pick a park to take for your own, with all that is in it."

    def __init__(self, parks: Selector[ScapeState], offered: int = NOTHING) -> None:
        super().__init__(parks)
        self.offered = offered  # in exchange

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        room = len(state.parks_of(scope.seat)) < state.park_limit(scope.seat)
        if self.offered != NOTHING:
            room = state.parks[self.offered].owner == scope.seat
        return room and park.owner != scope.seat

    def hit(self, state: ScapeState, park: Park) -> None:
        if self.offered != NOTHING:
            state.parks[self.offered].owner = park.owner
        park.owner = state.scope.seat
        state.refresh()
        swapped = self.offered != NOTHING
        template = "{seat} swaps a park for {card}." if swapped else "{seat} takes over {card}."
        tell_handling(state, template, park.card)


@final
class SwapParks(ParkEffect):
    pattern: ClassVar[str] = "swap {parks:pick} for {wanted:pick}"
    meaning: ClassVar[str] = "Yours for another player's, each with all that is in it."
    example: ClassVar[str] = "Swap one of your parks for an opponent's empty park."
    asks: ClassVar[str] = "Pick the park of yours to give in exchange, with all that is in it."

    def __init__(self, parks: Selector[ScapeState], wanted: Selector[ScapeState]) -> None:
        super().__init__(parks)
        self.wanted = wanted

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return TakePark(self.wanted, park.slot).possible(state, scope)

    def hit(self, state: ScapeState, park: Park) -> None:
        TakePark(self.wanted, park.slot).run(state)


@final
class SharesAmenities(AtParks):
    pattern: ClassVar[str] = "{where} has the amenities of {source:where}"
    meaning: ClassVar[str] = "Those that are printed on them and their Upgrades."
    example: ClassVar[str] = "This park has the amenities of your other parks."

    def __init__(self, where: Selector[ScapeState], source: Selector[ScapeState]) -> None:
        super().__init__(AMENITIES, where)
        self.source = source

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        for slot in self.source.select(state, scope):
            value |= state.parks[slot].amenities
        return value


@final
class OwnCost(Trait):
    pattern: ClassVar[str] = "this card costs {change} [for each {per:amount}]"
    meaning: ClassVar[str] = "For a park on the market, and never less than 1."
    example: ClassVar[str] = "This card costs $1 less for each park you own."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)
    money: ClassVar[bool] = True

    def __init__(self, change: Change, per: Amount[Any] | None = None) -> None:
        super().__init__()
        self.change = change
        self.per = per

    def price(self, state: Any, scope: Scope, cost: int) -> int:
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


PHRASES: Final[tuple[type[Phrase], ...]] = (TakePark, SwapParks, SharesAmenities, OwnCost, Choosy)
