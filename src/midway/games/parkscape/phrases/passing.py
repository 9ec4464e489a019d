"""What all players pass round or show at once: cards, hands and Visitors."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.players import for_another
from midway.cards.phrases.together import Secret, chosen_by, publish, tell_pick
from midway.cards.runtime.moments import MOVING
from midway.cards.runtime.needs import CHOSEN
from midway.cards.runtime.phrase import Effect, PerformIn, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.state import Step
from midway.games.parkscape.phrases.card_effects import discard
from midway.games.parkscape.phrases.hands import tell_gift
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.placed_effects import PlacedEffect, to_hand
from midway.games.parkscape.phrases.selectors import APark, Parks
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.plays import move_in
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState, card_actions


class HandSecret(Secret[ScapeState]):
    def options(self, state: ScapeState, scope: Scope) -> list[int]:
        return card_actions(state.hands[scope.seat])


@final
class PassCard(HandSecret):
    pattern: ClassVar[str] = "pass a card to the {side}"
    meaning: ClassVar[str] = "All at once. Only its giver and its taker see each."
    example: ClassVar[str] = "Each player secretly passes a card to the left."
    asks: ClassVar[str] = "Pick a card to pass to your neighbour. All pass at the same time."

    def __init__(self, side: int) -> None:
        self.side = side

    def settle(self, state: ScapeState, picks: tuple[int, ...]) -> None:
        moves = [(seat, pick - FIRST_CARD) for seat, pick in enumerate(picks) if pick != NOTHING]
        for seat, card in moves:
            state.slip_from_hand(seat, card, (seat + self.side) % state.players)
        for seat, card in moves:
            taker = (seat + self.side) % state.players
            state.add_to_hand(taker, card)
            state.memories += ((seat, taker, card),)
            tell_gift(state, seat, taker, card)


@final
class ShowCard(HandSecret):
    pattern: ClassVar[str] = "choose a card"
    meaning: ClassVar[str] = "From the hand. They are shown together, and compared by their coins."
    example: ClassVar[str] = "Each player secretly chooses a card. Discard the chosen cards."
    asks: ClassVar[str] = "Pick a card of your hand in secret. All are shown at the same time."

    def size(self, state: ScapeState, action: int) -> int:
        return state.catalogue.coins[action - FIRST_CARD]

    def settle(self, state: ScapeState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                state.reveal_from_hand(seat, pick - FIRST_CARD)
                state.add_to_hand(seat, pick - FIRST_CARD)
                state.show_in_hand(seat, pick - FIRST_CARD)
                tell_pick(state, seat, state.cards[pick - FIRST_CARD].name)


@final
class GatherChosen(Effect[ScapeState]):
    pattern: ClassVar[str] = "{keeps} the chosen cards"
    meaning: ClassVar[str] = "Those that everyone can tell are still in their hands."
    example: ClassVar[str] = ShowCard.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self, keeps: bool) -> None:
        self.keeps = keeps

    def run(self, state: ScapeState) -> None:
        for seat in range(state.players):
            card = chosen_by(state.scope, seat) - FIRST_CARD
            if card not in state.remembered(state.players, seat):
                continue
            if self.keeps:
                state.reveal_from_hand(seat, card)
                state.add_to_hand(state.scope.seat, card)
                state.show_in_hand(state.scope.seat, card)
                tell_handling(state, "{seat} takes {card}.", card)
            else:
                discard(state, card, seat)


@final
class PassHands(Effect[ScapeState]):
    pattern: ClassVar[str] = "all hands pass to the {side}"
    meaning: ClassVar[str] = "Each player knows the hand that they gave away."
    example: ClassVar[str] = "All hands pass to the left."

    def __init__(self, side: int) -> None:
        self.side = side

    def run(self, state: ScapeState) -> None:
        count = state.players
        state.hands = [state.hands[(seat - self.side) % count] for seat in range(count)]
        moved = [(who, (seat + self.side) % count, card) for who, seat, card in state.memories]
        state.memories = tuple([memory for memory in moved if memory[0] != memory[1]])
        for seat in range(count):
            state.show_hand((seat + self.side) % count, [seat])
        tell_handling(state, "{seat} has every hand passed on.")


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


PHRASES: Final[tuple[type[Phrase], ...]] = (
    PassCard,
    ShowCard,
    GatherChosen,
    PassHands,
    PassVisitors,
)
