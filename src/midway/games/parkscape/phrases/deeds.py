"""Parks that change hands, leave play or share amenities."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.runtime.lasting import Case
from midway.cards.runtime.moments import DISCARDING, STEALING, aim
from midway.cards.runtime.phrase import MOST, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.state import Step
from midway.games.parkscape.phrases.laws import AtParks
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.placed_effects import Evict, PickPlaced, TakePlaced
from midway.games.parkscape.phrases.selectors import LOSER, ThatPark
from midway.games.parkscape.rules.catalogue import AMENITIES
from midway.games.parkscape.rules.purchases import vacate
from midway.games.parkscape.rules.state import Park, ScapeState


def is_fair(state: ScapeState, given: int, got: int, leeway: int) -> bool:
    """With a `leeway` of 0 the costs must be equal, and with -1 the new one may be lower."""
    more = state.catalogue.costs[got] - state.catalogue.costs[given]
    return leeway == MOST or more == 0 or (leeway < 0 and more < 0)


@final
class TakePark(ParkEffect):
    pattern: ClassVar[str] = "take over ({parks:pick} | {parks:one})"
    meaning: ClassVar[str] = "With all that is in it, and within your park limit."
    example: ClassVar[str] = "Take over an opponent's empty park."
    asks: ClassVar[str] = "Pick a park to take for your own, with all that is in it."

    def __init__(
        self, parks: Selector[ScapeState], offered: int = NOTHING, leeway: int = MOST
    ) -> None:
        super().__init__(parks)
        self.offered = offered  # in exchange
        self.leeway = leeway

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        room = len(state.parks_of(scope.seat)) < state.park_limit(scope.seat)
        if self.offered != NOTHING:
            own = state.parks[self.offered]
            room = own.owner == scope.seat and is_fair(state, own.card, park.card, self.leeway)
        return room and park.owner != scope.seat

    def hit(self, state: ScapeState, park: Park) -> None:
        if self.offered != NOTHING:
            state.parks[self.offered].owner = park.owner
        state.scope = state.scope.bind(f"{LOSER} {park.slot}", park.owner)
        park.owner = state.scope.seat
        state.refresh()
        swapped = self.offered != NOTHING
        template = "{seat} swaps a park for {card}." if swapped else "{seat} takes over {card}."
        tell_handling(state, template, park.card)


@final
class SwapParks(ParkEffect):
    pattern: ClassVar[str] = "swap {parks:pick} for {wanted:pick} [{leeway}]"
    meaning: ClassVar[str] = "Yours for another player's, each with all that is in it."
    example: ClassVar[str] = "Swap one of your parks for an opponent's empty park."
    asks: ClassVar[str] = "Pick the park of yours to give in exchange, with all that is in it."

    def __init__(
        self, parks: Selector[ScapeState], wanted: Selector[ScapeState], leeway: int = MOST
    ) -> None:
        super().__init__(parks)
        self.leeway = leeway
        self.wanted = wanted

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return TakePark(self.wanted, park.slot, self.leeway).possible(state, scope)

    def hit(self, state: ScapeState, park: Park) -> None:
        TakePark(self.wanted, park.slot, self.leeway).run(state)


@final
class Demolish(ParkEffect):
    pattern: ClassVar[str] = "discard ({parks:pick} | {parks:one})"
    meaning: ClassVar[str] = (
        "It goes under the Park deck, and all that is in it to the discards. A card that cannot be "
        "discarded goes to its owner's hand."
    )
    example: ClassVar[str] = "Discard an opponent's empty park."
    asks: ClassVar[str] = "Pick a park to discard. Its owner loses it, with all that is in it."

    def harm(self) -> int:
        return DISCARDING

    def hit(self, state: ScapeState, park: Park) -> None:
        state.scope = state.scope.bind(f"{LOSER} {park.slot}", park.owner)
        steps: list[Step[Any]] = [Clear(park.slot, c) for c in (*park.visitors, *park.upgrades)]
        state.plan([*steps, Clear(park.slot, NOTHING)])


@final
class Clear(Step[ScapeState]):
    """One card of a park that is being discarded, or at last the park."""

    def __init__(self, slot: int, card: int) -> None:
        self.slot = slot
        self.card = card

    def run(self, state: ScapeState) -> None:
        park = state.parks[self.slot]
        if self.card != NOTHING:
            evict = Evict(1, state.catalogue.types[self.card], ThatPark())
            if self.card in evict.candidates(state, state.scope, park):
                hit = TakePlaced(PickPlaced(evict, self.slot, 1), self.card)
                aim(state, park.owner, self.slot, self.card, DISCARDING, hit)
        elif park.owner != NOTHING:
            vacate(state, park)
            state.tally += 1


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


PHRASES: Final[tuple[type[Phrase], ...]] = (TakePark, SwapParks, Demolish, SharesAmenities)
