"""Visitors that are passed round the table, by way of the hands."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.players import for_another
from midway.cards.runtime.moments import MOVING
from midway.cards.runtime.phrase import Effect, PerformIn, Phrase
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.state import Step
from midway.games.parkscape.phrases.card_effects import discard
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.placed_effects import PlacedEffect, to_hand
from midway.games.parkscape.phrases.selectors import APark, Parks
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.plays import move_in
from midway.games.parkscape.rules.state import Park, ScapeState


@final
class PassVisitors(Effect[ScapeState]):
    pattern: ClassVar[str] = (
        "each player passes a Visitor to the {side}, who {keeps:unplaced} it if it does not fit"
    )
    meaning: ClassVar[str] = (
        "From their parks. All are picked first, and then each goes to a park that suits it."
    )
    example: ClassVar[str] = (
        "Each player passes a Visitor to the left, who discards it if it does not fit."
    )

    def __init__(self, side: int, keeps: bool) -> None:
        self.side = side
        self.keeps = keeps

    def run(self, state: ScapeState) -> None:
        steps: list[Step[Any]] = [
            PerformIn((Parcel(self.side),), for_another(state.scope, seat))
            for seat in state.clockwise(state.scope.seat)
        ]
        state.plan([*steps, Unpack(self.keeps)])


@final
class Parcel(PlacedEffect):
    verb: ClassVar[str] = "pass"
    asks: ClassVar[str] = "Pick the park of yours that a Visitor leaves, to go to your neighbour."
    which: ClassVar[str] = "Pick the Visitor that leaves {other}'s {park}, to go to your neighbour."

    def __init__(self, side: int) -> None:
        super().__init__(1, VISITOR, APark(None, Parks()))
        self.side = side

    def harm_to_card(self) -> int:
        return MOVING

    def take(self, state: ScapeState, park: Park, card: int) -> None:
        taker = (park.owner + self.side) % state.players
        to_hand(state, park, card, taker)
        state.parcels += ((taker, card),)


@final
class Unpack(Step[ScapeState]):
    def __init__(self, keeps: bool) -> None:
        self.keeps = keeps

    def run(self, state: ScapeState) -> None:
        parcels, state.parcels = state.parcels, ()
        state.plan(
            [
                PerformIn((Lodge(card, self.keeps),), for_another(state.scope, seat))
                for seat, card in parcels
            ]
        )


@final
class Lodge(ParkEffect):
    def __init__(self, card: int, keeps: bool) -> None:
        super().__init__(APark(None, Parks()))
        self.card = card
        self.keeps = keeps

    def prompt(self, state: ScapeState) -> Message:
        template = "Pick the park of yours that {card} moves to. It will score for you."
        return Message(template, card=state.cards[self.card].name)

    def in_hand(self, state: ScapeState) -> bool:
        return self.card in state.remembered(state.players, state.scope.seat)

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return self.in_hand(state) and state.welcomes(park, self.card)

    def run(self, state: ScapeState) -> None:
        if self.possible(state, state.scope):
            super().run(state)
        elif not self.keeps and self.in_hand(state):
            discard(state, self.card)

    def hit(self, state: ScapeState, park: Park) -> None:
        state.reveal_from_hand(park.owner, self.card)
        move_in(state, park, self.card)
        tell_handling(state, "{seat} takes in {card}.", self.card)


PHRASES: Final[tuple[type[Phrase], ...]] = (PassVisitors,)
