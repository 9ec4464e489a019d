"""Taking Visitors and Upgrades out of parks."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.kinds import Kind, OfDeck, Valued
from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.lasting import affairs_of, recount
from midway.cards.runtime.moments import DISCARDING, MOVING, STEALING, aim, guarded
from midway.cards.runtime.phrase import MOST, CardQuestion, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import Step
from midway.games.parkscape.phrases.conditions import matching
from midway.games.parkscape.phrases.park_effects import Detour, ParkEffect, land
from midway.games.parkscape.phrases.selectors import Listing
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState, card_actions


@final
class Lodgers(Phrase):
    sort: ClassVar[str] = "lodgers"
    pattern: ClassVar[str] = (
        "{other} {placed} | {amenity:quote} {placed} | {placed} worth {comparison:faces} | "
        "{rank} {placed}"
    )
    meaning = 'Only some of those in a park. "Other" leaves this card out, and all that tie count.'
    example = 'Discard 1 "Camping" Visitor from a park.'
    money: ClassVar[bool] = True

    def __init__(
        self,
        placed: int,
        other: bool = False,
        amenity: str = "",
        comparison: Comparison | None = None,
        rank: str = "",
    ) -> None:
        self.placed = placed
        self.other = other
        self.rank = rank
        self.kind: Kind | None = Listing(amenity) if amenity else None
        if comparison is not None:
            self.kind = Valued(OfDeck(), comparison)

    def among(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = park.cards_of(self.placed)
        if self.other and park.slot == scope.this and scope.card in cards:
            return without(cards, scope.card)
        if self.rank == "newest":
            return cards[-1:]
        if self.rank and cards:
            coins = [state.catalogue.coins[card] for card in cards]
            wanted = max(coins) if self.rank == "dearest" else min(coins)
            return tuple([card for at, card in enumerate(cards) if coins[at] == wanted])
        return tuple(matching(state, scope, list(cards), self.kind))


class PlacedEffect(ParkEffect):
    """An effect on some of the Visitors or Upgrades in each park."""

    verb: ClassVar[str] = ""
    which: ClassVar[str] = ""

    def __init__(self, number: int, placed: int | Lodgers, parks: Selector[ScapeState]) -> None:
        super().__init__(parks)
        self.number = number
        self.lodgers = placed if isinstance(placed, Lodgers) else None
        self.placed = placed.placed if isinstance(placed, Lodgers) else placed

    def candidates(self, state: ScapeState, scope: Scope, park: Park) -> tuple[int, ...]:
        cards = park.cards_of(self.placed)
        if self.lodgers is not None:
            cards = self.lodgers.among(state, scope, park)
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
        "(discard | remove) {number:count} ({placed} | {placed:lodgers}) (from | on | in) {parks}"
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
    meaning = 'You pick which, until the rest have room. To "fit" they need their amenities too.'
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
        "return {number:count} ({placed} | {placed:lodgers}) from {parks} to its owner's hand"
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
    pattern: ClassVar[str] = (
        "take {number:count} ({placed} | {placed:lodgers}) from {parks} into your hand"
    )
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


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Evict,
    Thin,
    SendBack,
    Abduct,
    Lodgers,
)
