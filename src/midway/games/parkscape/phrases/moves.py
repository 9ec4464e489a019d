"""Moving Visitors and Upgrades from park to park."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.runtime.lasting import recount
from midway.cards.runtime.moments import MOVING, STEALING, happen
from midway.cards.runtime.phrase import Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.placed_effects import Lodgers, PlacedEffect, to_hand
from midway.games.parkscape.phrases.selectors import THIS_PARK, APark, Parks
from midway.games.parkscape.rules.catalogue import ARRIVED, BY_ROOM, UPGRADE, VISITOR
from midway.games.parkscape.rules.plays import move_in
from midway.games.parkscape.rules.state import Park, ScapeState


class Moving(PlacedEffect):
    def __init__(
        self,
        number: int,
        placed: int | Lodgers,
        parks: Selector[ScapeState],
        to: Selector[ScapeState] | None,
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
        "move {number} (visitors | {placed:lodgers}) from {parks} to ({to:one} | {to:pick}) "
        "[, ignoring {bars:bar+and}]"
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
        placed: int | Lodgers = VISITOR,
    ) -> None:
        super().__init__(number, placed, parks, to)
        self.waived = sum({*bars})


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


@final
class SwapPlaced(PlacedEffect):
    pattern: ClassVar[str] = "swap a {placed} in {parks:pick} for one in {wanted:pick}"
    meaning: ClassVar[str] = "Each must suit the other's park, though it may be full."
    example: ClassVar[str] = "Swap a Visitor in one of your parks for one in an opponent's park."
    verb: ClassVar[str] = "swap"
    asks: ClassVar[str] = "Pick the park to give a card from, in exchange for one in another."
    which: ClassVar[str] = "Pick the card that leaves {other}'s {park}, in exchange for another."

    def __init__(
        self, placed: int, parks: Selector[ScapeState], wanted: Selector[ScapeState]
    ) -> None:
        super().__init__(1, placed, parks)
        self.wanted = wanted

    def harm_to_card(self) -> int:
        return MOVING

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = super().candidates(state, scope, park)
        return tuple([c for c in cards if Counterpart(self, park.slot, c).possible(state, scope)])

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        Counterpart(self, park.slot, card).run(state)


@final
class Counterpart(PlacedEffect):
    verb: ClassVar[str] = "for"
    asks: ClassVar[str] = "Pick the park to take a card from, in exchange for the one you gave."
    which: ClassVar[str] = (
        "Pick the card that leaves {other}'s {park}, in exchange for the one you gave."
    )

    def __init__(self, swap: SwapPlaced, source: int, given: int) -> None:
        super().__init__(1, swap.placed, swap.wanted)
        self.source = source
        self.given = given

    def harm_to_card(self) -> int:
        return MOVING | STEALING

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        source = state.parks[self.source]
        if park is source or not state.admits(park, self.given, BY_ROOM):
            return ()
        cards = super().candidates(state, scope, park)
        state.scan(4 * len(cards))
        return tuple([card for card in cards if state.admits(source, card, BY_ROOM)])

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        source = state.parks[self.source]
        if self.given in source.cards_of(self.placed):
            happen(state, ARRIVED, park.owner, park.slot, self.given)
            happen(state, ARRIVED, source.owner, source.slot, card)
            state.take_out(source, self.given)
            state.put_in(park, self.given)
            state.take_out(park, card)
            state.put_in(source, card)
            state.tally += 1
            tell_handling(state, "{seat} swaps a card for {card}.", card)


PHRASES: Final[tuple[type[Phrase], ...]] = (MoveVisitors, MoveUpgrades, MoveThis, SwapPlaced)
