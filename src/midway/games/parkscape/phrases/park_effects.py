"""What a card can do to parks."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.phrase import CardQuestion, Cue, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.games.parkscape.phrases.selectors import THAT_PARK, THIS_PARK, APark, Parks
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.draws import REFILL_MARKET
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState, card_actions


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

    def targets(self, state: ScapeState, scope: Scope) -> list[int]:
        slots = self.parks.select(state, scope)
        return [slot for slot in slots if self.reaches(state, scope, state.parks[slot])]

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        slots = self.parks.select(state, scope)
        return any(self.reaches(state, scope, state.parks[slot]) for slot in slots)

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
        return state.park_actions([state.parks[slot] for slot in self.slots])

    def prompt(self, state: ScapeState) -> Message:
        return self.effect.prompt(state)

    def answer(self, state: ScapeState, action: int) -> None:
        self.effect.hit(state, state.park_of(action))


@final
class ChoosePark(ParkEffect):
    pattern: ClassVar[str] = "choose {parks:pick}"
    meaning: ClassVar[str] = 'Later steps can call it "that park".'
    example: ClassVar[str] = "Choose a park with a Visitor. Block that park."
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK,)

    def prompt(self, state: ScapeState) -> Message:
        return state.quoting("Pick the park that the card goes on to act on.")

    def run(self, state: ScapeState) -> None:
        state.push(PickPark(self, self.targets(state, state.scope)))
        state.scope = state.scope.bind(THAT_PARK, NOTHING)

    def hit(self, state: ScapeState, park: Park) -> None:
        state.scope = state.scope.bind(THAT_PARK, park.slot)


@final
class Block(ParkEffect):
    pattern: ClassVar[str] = "block {parks}"
    meaning: ClassVar[str] = "It gains no Visitors until it is unblocked. Those in it still score."
    example: ClassVar[str] = "Block an opponent's park with room."
    asks: ClassVar[str] = "Pick a park to Block. It will take no new Visitors until it is cured."

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return not park.blocked

    def hit(self, state: ScapeState, park: Park) -> None:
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

    def hit(self, state: ScapeState, park: Park) -> None:
        park.blocked = False
        if state.log:
            state.log.tell("unblock", "{other}'s {park} is open again.", **state.about(park))


class PlacedEffect(ParkEffect):
    """An effect on some of the Visitors or Upgrades in each park."""

    verb: ClassVar[str] = ""
    which: ClassVar[str] = ""

    def __init__(self, number: int, placed: int, parks: Selector[ScapeState]) -> None:
        super().__init__(parks)
        self.number = number
        self.placed = placed

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        return park.cards_of(self.placed)

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        raise NotImplementedError

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return bool(self.candidates(state, scope, park))

    def hit(self, state: ScapeState, park: Park) -> None:
        for _ in range(min(self.number, len(park.cards_of(self.placed)))):
            state.push(PickPlaced(self, park.slot))


@final
class PickPlaced(CardQuestion[ScapeState]):
    def __init__(self, effect: PlacedEffect, slot: int) -> None:
        self.effect = effect
        self.slot = slot

    def options(self, state: ScapeState) -> list[int]:
        cards = self.effect.candidates(state, state.scope, state.parks[self.slot])
        state.scan(len(cards) + len(state.discards) // 8)
        return card_actions(cards)

    def notation(self, state: ScapeState, action: int) -> str:
        return f"{self.effect.verb} {state.action_name(action).word}"

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.effect.which, **state.about(state.parks[self.slot]))

    def answer(self, state: ScapeState, action: int) -> None:
        self.effect.take(state, state.parks[self.slot], action - FIRST_CARD)


@final
class Evict(PlacedEffect):
    pattern: ClassVar[str] = "(discard | remove) {number:count} {placed} (from | on | in) {parks}"
    meaning: ClassVar[str] = "You pick which. Visitors stay when an Upgrade that they needed goes."
    example: ClassVar[str] = "Discard 1 Visitor from an opponent's park."
    verb: ClassVar[str] = "discard"
    which: ClassVar[str] = "Pick the card that {other}'s {park} loses. It goes to the discards."
    synonyms: ClassVar[dict[str, str]] = {"remove": "destroy"}

    def prompt(self, state: ScapeState) -> Message:
        if self.placed == VISITOR:
            return Message("Pick a park to discard Visitors from. Each costs its owner a point.")
        return Message("Pick a park to discard Upgrades from. It loses what they add.")

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        if self.placed == VISITOR:
            park.visitors = without(park.visitors, card)
        else:
            state.set_upgrades(park, without(park.upgrades, card))
        state.discards += (card,)
        if state.log:
            name = state.cards[card].name
            state.log.tell(
                "evict",
                "{other}'s {park} loses {card}.",
                card=name,
                **state.about(park),
                **state.fittings(park),
            )


@final
class MoveVisitors(PlacedEffect):
    pattern: ClassVar[str] = (
        "move {number} visitors from {parks} to ({to:one} | {to:pick}) | steal {number} visitors "
        "from {parks}"
    )
    meaning: ClassVar[str] = (
        "You pick a park for each, where it must fit: one of yours, if it is stolen. Its text "
        "does not happen."
    )
    example: ClassVar[str] = "Move 1 Visitor from an opponent's park to one of your parks."
    verb: ClassVar[str] = "move"
    which: ClassVar[str] = (
        "Pick the Visitor to move out of {other}'s {park}. Its point goes with it."
    )
    asks: ClassVar[str] = "Pick the park to move a Visitor out of. Its point goes with it."
    synonyms: ClassVar[dict[str, str]] = {
        "to a park": "to another park",
        "to one of": "to another of",
    }

    def __init__(
        self, number: int, parks: Selector[ScapeState], to: Selector[ScapeState] | None = None
    ) -> None:
        super().__init__(number, VISITOR, parks)
        self.to: Selector[ScapeState] = to or APark(None, Parks())

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        return tuple(
            [c for c in park.visitors if Rehome(self.to, park.slot, c).possible(state, scope)]
        )

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        Rehome(self.to, park.slot, card).run(state)


@final
class Rehome(ParkEffect):
    def __init__(self, parks: Selector[ScapeState], source: int, visitor: int) -> None:
        super().__init__(parks)
        self.source = source
        self.visitor = visitor

    def prompt(self, state: ScapeState) -> Message:
        template = "Pick the park that {card} moves to. It will score for that park's owner."
        return Message(template, card=state.cards[self.visitor].name)

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.slot != self.source and state.welcomes(park, self.visitor)

    def hit(self, state: ScapeState, park: Park) -> None:
        source = state.parks[self.source]
        source.visitors = without(source.visitors, self.visitor)
        park.visitors += (self.visitor,)
        if state.log:
            state.log.tell(
                "move",
                "{card} moves from {seat}'s {origin} to {other}'s {park}.",
                card=state.cards[self.visitor].name,
                seat=source.owner,
                origin=state.cards[source.card].name,
                origin_slot=source.slot,
                **state.about(park),
            )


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
    Block,
    Unblock,
    Evict,
    MoveVisitors,
    RefreshMarket,
    WhenBought,
)
