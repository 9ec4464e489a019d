"""What a card can do to the Visitors and Upgrades in parks."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.lasting import affairs_of, recount
from midway.cards.runtime.moments import DISCARDING, MOVING, STEALING, aim, guarded
from midway.cards.runtime.phrase import MOST, CardQuestion, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import Step
from midway.games.parkscape.phrases.park_effects import Detour, ParkEffect, land
from midway.games.parkscape.phrases.selectors import THIS_PARK, APark, Parks
from midway.games.parkscape.rules.catalogue import UPGRADE, VISITOR
from midway.games.parkscape.rules.plays import move_in
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState, card_actions


class PlacedEffect(ParkEffect):
    """An effect on some of the Visitors or Upgrades in each park."""

    verb: ClassVar[str] = ""
    which: ClassVar[str] = ""

    def __init__(
        self, number: int, placed: int, parks: Selector[ScapeState], other: bool = False
    ) -> None:
        super().__init__(parks)
        self.number = number
        self.placed = placed
        self.other = other

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = park.cards_of(self.placed)
        if self.other and park.slot == scope.this and scope.card in cards:
            cards = without(cards, scope.card)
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
        count = min(self.number, len(park.cards_of(self.placed)))
        if count:
            state.push(PickPlaced(self, park.slot, count))


@final
class PickPlaced(CardQuestion[ScapeState]):
    def __init__(self, effect: PlacedEffect, slot: int, left: int, sure: bool = False) -> None:
        self.effect = effect
        self.slot = slot
        self.left = left
        self.sure = sure  # it was redirected here

    def then(self, state: ScapeState) -> None:
        if self.left > 1:
            state.push(PickPlaced(self.effect, self.slot, self.left - 1, self.sure))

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
            self.then(state)
            self.effect.take(state, park, card)
        elif self.sure:
            land(state, park, card, self.effect.harm_to_card(), TakePlaced(self, card))
        else:
            self.threaten(state, card)

    def threaten(self, state: ScapeState, card: int) -> None:
        owner, harm = state.parks[self.slot].owner, self.effect.harm_to_card()
        aim(state, owner, self.slot, card, harm, TakePlaced(self, card), Spared(self, state.scope))


@final
class TakePlaced(Step[ScapeState]):
    def __init__(self, pick: PickPlaced, card: int) -> None:
        self.pick = pick
        self.card = card

    def run(self, state: ScapeState) -> None:
        effect, park = self.pick.effect, state.parks[self.pick.slot]
        self.pick.then(state)
        if self.card in park.cards_of(effect.placed):
            effect.take(state, park, self.card)


@final
class Spared(Detour):
    def __init__(self, pick: PickPlaced, scope: Scope) -> None:
        super().__init__(pick.effect, scope)
        self.pick = pick

    def go_on(self, state: ScapeState, slot: int) -> None:
        if slot != NOTHING:
            state.push(PickPlaced(self.pick.effect, slot, self.pick.left, True))
        elif state.scope.card not in affairs_of(state).voided:
            self.pick.then(state)


@final
class Evict(PlacedEffect):
    pattern: ClassVar[str] = (
        "(discard | remove) {number:count} [{other}] {placed} (from | on | in) {parks}"
    )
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
class Thin(PlacedEffect):
    pattern: ClassVar[str] = "discard the Visitors {strict:surplus} in {parks}"
    meaning: ClassVar[str] = (
        'You pick which, until the rest have room. Those that "do not fit" may lack an amenity too.'
    )
    example: ClassVar[str] = "Discard the Visitors over capacity in each park."
    verb: ClassVar[str] = "discard"
    asks: ClassVar[str] = "Pick a park that holds Visitors that it cannot keep, to discard them."
    which: ClassVar[str] = "Pick a Visitor that {other}'s {park} cannot keep. It is discarded."

    def __init__(self, strict: bool, parks: Selector[ScapeState]) -> None:
        super().__init__(MOST, VISITOR, parks)
        self.strict = strict

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = super().candidates(state, scope, park)
        unsuited = tuple([card for card in cards if self.strict and state.lacks(park, card)])
        return unsuited or (cards if state.crowd(park) > state.capacity(park) else ())

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        state.evict(park, card)


@final
class SendBack(PlacedEffect):
    pattern: ClassVar[str] = (
        "return {number:count} [{other}] {placed} from {parks} to its owner's hand"
    )
    meaning: ClassVar[str] = "You pick which. It can be played again."
    example: ClassVar[str] = "Return 1 Visitor from one of your parks to its owner's hand."
    verb: ClassVar[str] = "return"
    asks: ClassVar[str] = "Pick a park to take cards out of. They go back to its owner's hand."
    which: ClassVar[str] = "Pick the card that goes from {other}'s {park} back to their hand."

    def harm_to_card(self) -> int:
        return MOVING

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        to_hand(state, park, card, park.owner)


@final
class Abduct(PlacedEffect):
    pattern: ClassVar[str] = "take {number:count} [{other}] {placed} from {parks} into your hand"
    meaning: ClassVar[str] = "You pick which, whoever owns the park."
    example: ClassVar[str] = "Take 1 Visitor from an opponent's park into your hand."
    verb: ClassVar[str] = "take"
    asks: ClassVar[str] = "Pick a park to take cards out of. They go into your own hand."
    which: ClassVar[str] = "Pick the card that goes from {other}'s {park} into your hand."

    def harm_to_card(self) -> int:
        return MOVING | STEALING

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        to_hand(state, park, card, state.scope.seat)


def to_hand(state: ScapeState, park: Park, card: int, seat: int) -> None:
    state.take_out(park, card)
    state.add_to_hand(seat, card)
    state.show_in_hand(seat, card)
    state.refresh()
    state.tally += 1
    if state.log:
        template = "{card} goes back to {seat}'s hand."
        if seat != park.owner:
            template = "{card} goes to {seat}'s hand."
        state.log.tell("handle", template, seat=seat, card=state.cards[card].name)
        recount(state)


class Moving(PlacedEffect):
    def __init__(
        self, number: int, placed: int, parks: Selector[ScapeState], to: Selector[ScapeState] | None
    ) -> None:
        super().__init__(number, placed, parks)
        self.to: Selector[ScapeState] = to or APark(None, Parks())
        self.waived = 0

    def harm_to_card(self) -> int:
        return MOVING | STEALING

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = super().candidates(state, scope, park)
        return tuple([c for c in cards if self.rehoming(park, c).possible(state, scope)])

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        self.rehoming(park, card).run(state)

    def rehoming(self, park: Park, card: int) -> Rehome:
        return Rehome(self.to, park.slot, card, self.waived)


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
        "move {number} [{other}] visitors from {parks} to ({to:one} | {to:pick}) [, ignoring {bars:bar+and}]"
        " | steal {number} visitors from {parks}"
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
        self,
        number: int,
        parks: Selector[ScapeState],
        to: Selector[ScapeState] | None = None,
        bars: tuple[int, ...] = (),
        other: bool = False,
    ) -> None:
        super().__init__(number, VISITOR, parks, to)
        self.waived = sum({*bars})
        self.other = other


@final
class Rehome(ParkEffect):
    def __init__(
        self, parks: Selector[ScapeState], source: int, visitor: int, waived: int = 0
    ) -> None:
        super().__init__(parks)
        self.waived = waived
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
        welcome = park is not source and state.welcomes(park, card, self.waived)
        return welcome and card in source.visitors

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
            to_hand(state, state.parks[scope.this], scope.card, state.parks[scope.this].owner)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Evict,
    Thin,
    SendBack,
    Abduct,
    MoveVisitors,
    MoveUpgrades,
    MoveThis,
)
