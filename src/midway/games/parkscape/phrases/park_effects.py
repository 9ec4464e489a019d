"""What a card can do to parks."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.control import can_start
from midway.cards.runtime.lasting import HARMED, copy_at_stake
from midway.cards.runtime.moments import (
    MEDDLING,
    Harm,
    aim,
    attack,
    guarded,
)
from midway.cards.runtime.needs import THAT_PLAYER
from midway.cards.runtime.phrase import (
    CardQuestion,
    Cue,
    Effect,
    Effects,
    PerformIn,
    Phrase,
    Selector,
)
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.state import Step
from midway.games.parkscape.phrases.selectors import THIS_PARK, Matching
from midway.games.parkscape.rules.catalogue import BLOCKING, CURING
from midway.games.parkscape.rules.draws import REFILL_MARKET
from midway.games.parkscape.rules.state import THAT_PARK, Park, ScapeState


class ParkEffect(Effect[ScapeState]):
    asks: ClassVar[str] = ""

    def __init__(self, parks: Selector[ScapeState]) -> None:
        self.parks = parks

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return True

    def hit(self, state: ScapeState, park: Park) -> None:
        raise NotImplementedError

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.asks)

    def harm(self) -> int:
        """What it does to the park itself, for the cards that guard against it. 0 if nothing."""
        return 0

    def valid(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        if park.owner == NOTHING:
            return False
        if state.aspects and guarded(state, scope, park.owner, park.slot, park.card, self.harm()):
            return False
        return self.reaches(state, scope, park)

    def targets(self, state: ScapeState, scope: Scope) -> list[int]:
        slots = self.parks.select(state, scope)
        return [slot for slot in slots if self.valid(state, scope, state.parks[slot])]

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        if state.affairs is None and isinstance(self.parks, Matching):  # the first will do
            words, own = self.parks.parks, self.parks.own
            words.count_work(state)
            return any(
                words.fit(state, scope, park, own) and self.valid(state, scope, park)
                for park in state.parks
            )
        slots = self.parks.select(state, scope)
        return any(self.valid(state, scope, state.parks[slot]) for slot in slots)

    def run(self, state: ScapeState) -> None:
        slots = self.targets(state, state.scope)
        if self.parks.picks():
            state.push(PickPark(self, slots))
        else:
            state.plan([PickPark(self, [slot]) for slot in slots])


@final
class PickPark(CardQuestion[ScapeState]):
    def __init__(self, effect: ParkEffect, slots: list[int]) -> None:
        self.effect = effect
        self.slots = slots

    def options(self, state: ScapeState) -> list[int]:
        parks = [state.parks[slot] for slot in self.slots]
        return state.park_actions([park for park in parks if park.owner != NOTHING])

    def prompt(self, state: ScapeState) -> Message:
        return self.effect.prompt(state)

    def answer(self, state: ScapeState, action: int) -> None:
        park, harm = state.park_of(action), self.effect.harm()
        if state.affairs is None:
            self.effect.hit(state, park)
        elif harm:
            hit, detour = HitPark(self.effect, park.slot), Detour(self.effect, state.scope)
            aim(state, park.owner, park.slot, park.card, harm, hit, detour)
        else:
            state.push(HitPark(self.effect, park.slot))


@final
class HitPark(Step[ScapeState]):
    def __init__(self, effect: ParkEffect, slot: int) -> None:
        self.effect = effect
        self.slot = slot

    def run(self, state: ScapeState) -> None:
        park = state.parks[self.slot]
        if park.owner != NOTHING and self.effect.reaches(state, state.scope, park):
            self.effect.hit(state, park)


class Detour(Step[ScapeState]):
    """What follows a step that was cancelled: it goes ahead elsewhere, if it was redirected."""

    def __init__(self, effect: ParkEffect, scope: Scope) -> None:
        self.effect = effect
        self.scope = scope

    def run(self, state: ScapeState) -> None:
        slot, state.detour = state.detour, NOTHING
        self.go_on(state, slot)

    def go_on(self, state: ScapeState, slot: int) -> None:
        if slot != NOTHING:
            park = state.parks[slot]
            land(state, park, park.card, self.effect.harm(), HitPark(self.effect, slot))


def land(state: ScapeState, park: Park, card: int, harm: int, hit: Step[ScapeState]) -> None:
    """As `aim`, but past answering, or it could be redirected for ever."""
    case = attack(HARMED, state.scope, park.owner, park.slot, card, harm)
    case.entry = copy_at_stake(state, case)
    state.push(Harm(case, hit))


@final
class ChoosePark(ParkEffect):
    pattern: ClassVar[str] = "choose {parks:pick}"
    meaning: ClassVar[str] = 'Later steps can call it "that park".'
    example: ClassVar[str] = "Choose a park with a Visitor. Block that park."
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK,)
    prepares: ClassVar[bool] = True

    def prompt(self, state: ScapeState) -> Message:
        return state.quoting("Pick the park that the card goes on to act on.")

    def harm(self) -> int:
        return MEDDLING

    def run(self, state: ScapeState) -> None:
        state.push(PickPark(self, self.targets(state, state.scope)))
        state.scope = state.scope.bind(THAT_PARK, NOTHING)

    def hit(self, state: ScapeState, park: Park) -> None:
        state.scope = state.scope.bind(THAT_PARK, park.slot)


@final
class ChooseWithOwner(ParkEffect):
    pattern: ClassVar[str] = "choose {parks:pick} and its owner"
    meaning = 'Later steps can call them "that park" and "that player".'
    example: ClassVar[str] = (
        "Choose an opponent's park and its owner. Block that park. That player draws 1 card."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK, THAT_PLAYER)
    prepares: ClassVar[bool] = True

    def prompt(self, state: ScapeState) -> Message:
        return state.quoting("Pick the park that the card goes on to act on.")

    def harm(self) -> int:
        return MEDDLING

    def run(self, state: ScapeState) -> None:
        state.push(PickPark(self, self.targets(state, state.scope)))
        state.scope = state.scope.bind(THAT_PARK, NOTHING).bind(THAT_PLAYER, NOTHING)

    def hit(self, state: ScapeState, park: Park) -> None:
        state.scope = state.scope.bind(THAT_PARK, park.slot).bind(THAT_PLAYER, park.owner)


@final
class Block(ParkEffect):
    pattern: ClassVar[str] = "block {parks}"
    meaning: ClassVar[str] = "It gains no Visitors until it is unblocked. Those in it still score."
    example: ClassVar[str] = "Block an opponent's park with room."
    asks: ClassVar[str] = "Pick a park to Block. It will take no new Visitors until it is cured."

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return not park.blocked

    def harm(self) -> int:
        return BLOCKING

    def hit(self, state: ScapeState, park: Park) -> None:
        state.tally += 1
        park.blocked = True
        if state.log:
            state.log.tell("block", "{other}'s {park} is Blocked.", **state.about(park))


@final
class Unblock(ParkEffect):
    pattern: ClassVar[str] = "(unblock | cure) {parks}"
    meaning: ClassVar[str] = "It is turned upright."
    example: ClassVar[str] = "Unblock one of your parks."
    asks: ClassVar[str] = "Pick a Blocked park to reopen, so that it takes Visitors again."
    synonyms: ClassVar[dict[str, str]] = {
        "unblock": "reopen | remove (a | the | all) blocks (from | on)"
    }

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.blocked

    def harm(self) -> int:
        return CURING

    def hit(self, state: ScapeState, park: Park) -> None:
        park.blocked = False
        state.tally += 1
        if state.log:
            state.log.tell("unblock", "{other}'s {park} is open again.", **state.about(park))


@final
class ForEachPark(Effect[ScapeState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "for {parks:place} in turn, {body:steps}"
    meaning = 'The rest of the sentence happens once for each, as "that park".'
    example: ClassVar[str] = (
        "For each full park in turn, roll a die, then if the result is 6, block that park."
    )
    lends: ClassVar[tuple[str, ...]] = (THAT_PARK,)
    synonyms: ClassVar[dict[str, str]] = {
        "for each {park} in turn, roll a die then": "roll a die for each {park} then"
    }

    def __init__(self, parks: Selector[ScapeState], body: Effects) -> None:
        self.parks = parks
        self.body = body

    def scopes(self, state: ScapeState, scope: Scope) -> list[Scope]:
        state.spend(len(state.parks))
        return [scope.bind(THAT_PARK, slot) for slot in self.parks.select(state, scope)]

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return any(can_start(self.body, state, each) for each in self.scopes(state, scope))

    def run(self, state: ScapeState) -> None:
        state.plan([PerformIn(self.body, each) for each in self.scopes(state, state.scope)])


@final
class RefreshMarket(Effect[ScapeState]):
    pattern: ClassVar[str] = "refresh the market"
    meaning: ClassVar[str] = "Its parks go under the Park deck, and five more are dealt."
    example: ClassVar[str] = "Refresh the market."
    synonyms: ClassVar[dict[str, str]] = {
        "refresh the market": (
            "(refresh | replace) [all] [the] parks in the market | (replace | reset) the market"
        )
    }

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(state.market)

    def run(self, state: ScapeState) -> None:
        state.scan(len(state.park_deck.bottom))
        for card in state.market:
            state.park_deck.put_under(card)
        state.market = ()
        if state.log:
            state.log.tell("refresh", "The market is cleared.")
        state.push(REFILL_MARKET)


@final
class WhenBought(Cue):
    pattern: ClassVar[str] = "when (bought | you buy this [park])"
    meaning: ClassVar[str] = "This may be left out: a park's steps happen as it is bought."
    example: ClassVar[str] = "When you buy this park, draw 1 card."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ChoosePark,
    ChooseWithOwner,
    Block,
    Unblock,
    ForEachPark,
    RefreshMarket,
    WhenBought,
)
