"""What a card can do to parks."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.lasting import recount
from midway.cards.runtime.moments import DISCARDING, MEDDLING, MOVING, STEALING, aim, guarded
from midway.cards.runtime.phrase import CardQuestion, Cue, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.state import Step
from midway.games.parkscape.phrases.selectors import THIS_PARK, APark, Parks
from midway.games.parkscape.rules.catalogue import BLOCKING, UPGRADE, VISITOR
from midway.games.parkscape.rules.draws import REFILL_MARKET
from midway.games.parkscape.rules.plays import move_in
from midway.games.parkscape.rules.state import FIRST_CARD, THAT_PARK, Park, ScapeState, card_actions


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
        if state.aspects and guarded(state, scope, park.owner, park.slot, park.card, self.harm()):
            return False
        return self.reaches(state, scope, park)

    def targets(self, state: ScapeState, scope: Scope) -> list[int]:
        slots = self.parks.select(state, scope)
        return [slot for slot in slots if self.valid(state, scope, state.parks[slot])]

    def possible(self, state: ScapeState, scope: Scope) -> bool:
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
        return state.park_actions([state.parks[slot] for slot in self.slots])

    def prompt(self, state: ScapeState) -> Message:
        return self.effect.prompt(state)

    def answer(self, state: ScapeState, action: int) -> None:
        park, harm = state.park_of(action), self.effect.harm()
        if state.affairs is None:
            self.effect.hit(state, park)
        elif harm:
            aim(state, park.owner, park.slot, park.card, harm, HitPark(self.effect, park.slot))
        else:
            state.push(HitPark(self.effect, park.slot))


@final
class HitPark(Step[ScapeState]):
    def __init__(self, effect: ParkEffect, slot: int) -> None:
        self.effect = effect
        self.slot = slot

    def run(self, state: ScapeState) -> None:
        if self.effect.reaches(state, state.scope, state.parks[self.slot]):
            self.effect.hit(state, state.parks[self.slot])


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

    def hit(self, state: ScapeState, park: Park) -> None:
        park.blocked = False
        state.tally += 1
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
        cards = park.cards_of(self.placed)
        if not state.aspects:
            return cards
        harm = self.harm_to_card()
        return tuple(
            [c for c in cards if not guarded(state, scope, park.owner, park.slot, c, harm)]
        )

    def harm_to_card(self) -> int:
        return DISCARDING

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
        park, card = state.parks[self.slot], action - FIRST_CARD
        if state.affairs is None:
            self.effect.take(state, park, card)
        else:
            hit = TakePlaced(self.effect, self.slot, card)
            aim(state, park.owner, self.slot, card, self.effect.harm_to_card(), hit)


@final
class TakePlaced(Step[ScapeState]):
    def __init__(self, effect: PlacedEffect, slot: int, card: int) -> None:
        self.effect = effect
        self.slot = slot
        self.card = card

    def run(self, state: ScapeState) -> None:
        park = state.parks[self.slot]
        if self.card in park.cards_of(self.effect.placed):
            self.effect.take(state, park, self.card)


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
        state.evict(park, card)


@final
class SendBack(PlacedEffect):
    pattern: ClassVar[str] = "return {number:count} {placed} from {parks} to its owner's hand"
    meaning: ClassVar[str] = "You pick which. It can be played again."
    example: ClassVar[str] = "Return 1 Visitor from one of your parks to its owner's hand."
    verb: ClassVar[str] = "return"
    asks: ClassVar[str] = "Pick a park to take cards out of. They go back to its owner's hand."
    which: ClassVar[str] = "Pick the card that goes from {other}'s {park} back to their hand."

    def harm_to_card(self) -> int:
        return MOVING

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        send_back(state, park, card)


def send_back(state: ScapeState, park: Park, card: int) -> None:
    state.take_out(park, card)
    state.add_to_hand(park.owner, card)
    state.show_in_hand(park.owner, card)
    state.refresh()
    state.tally += 1
    if state.log:
        name = state.cards[card].name
        state.log.tell("handle", "{card} goes back to {seat}'s hand.", seat=park.owner, card=name)
        recount(state)


class Moving(PlacedEffect):
    def __init__(
        self, number: int, placed: int, parks: Selector[ScapeState], to: Selector[ScapeState] | None
    ) -> None:
        super().__init__(number, placed, parks)
        self.to: Selector[ScapeState] = to or APark(None, Parks())

    def harm_to_card(self) -> int:
        return MOVING | STEALING

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = super().candidates(state, scope, park)
        return tuple([c for c in cards if Rehome(self.to, park.slot, c).possible(state, scope)])

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        Rehome(self.to, park.slot, card).run(state)


@final
class MoveUpgrades(Moving):
    pattern: ClassVar[str] = "move {number} Upgrades from {parks} to ({to:one} | {to:pick})"
    meaning: ClassVar[str] = "You pick a park for each. Its text does not happen again."
    example: ClassVar[str] = "Move 1 Upgrade from an opponent's park to one of your parks."
    verb: ClassVar[str] = "move"
    which: ClassVar[str] = "Pick the Upgrade to move off {other}'s {park}, with all that it adds."
    asks: ClassVar[str] = "Pick the park to move an Upgrade off. It loses what that adds."

    def __init__(self, number: int, parks: Selector[ScapeState], to: Selector[ScapeState]) -> None:
        super().__init__(number, UPGRADE, parks, to)


@final
class MoveVisitors(Moving):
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
        super().__init__(number, VISITOR, parks, to)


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
        source, card = state.parks[self.source], self.visitor
        if state.catalogue.types[card] == UPGRADE:
            return (
                park is not source and card in source.upgrades and not state.shuts_out(park, card)
            )
        return park is not source and state.welcomes(park, card) and card in source.visitors

    def hit(self, state: ScapeState, park: Park) -> None:
        source = state.parks[self.source]
        state.take_out(source, self.visitor)
        move_in(state, park, self.visitor)
        state.tally += 1
        if state.catalogue.types[self.visitor] == UPGRADE:
            recount(state)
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
class MoveThis(Effect[ScapeState]):
    pattern: ClassVar[str] = (
        "move this card to ({to:pick} | {to:one}) | return this card to your hand"
    )
    meaning: ClassVar[str] = "A Visitor or an Upgrade. On another park it keeps its counters."
    example: ClassVar[str] = (
        "At the start of your turn, you may move this card to one of your parks."
    )
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def __init__(self, to: Selector[ScapeState] | None = None) -> None:
        self.to = to

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        if scope.this == NOTHING:
            return False
        park = state.parks[scope.this]
        if self.to is not None:
            return Rehome(self.to, scope.this, scope.card).possible(state, scope)
        return scope.card in park.visitors + park.upgrades

    def run(self, state: ScapeState) -> None:
        scope = state.scope
        if self.possible(state, scope) and self.to is not None:
            Rehome(self.to, scope.this, scope.card).run(state)
        elif self.possible(state, scope):
            send_back(state, state.parks[scope.this], scope.card)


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
    SendBack,
    MoveVisitors,
    MoveUpgrades,
    MoveThis,
    RefreshMarket,
    WhenBought,
)
