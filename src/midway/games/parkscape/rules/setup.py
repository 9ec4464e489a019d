"""Setting up Parkscape: boxing cards, the market and the first hands."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.engine.chance import AnyCard
from midway.engine.sequences import place_in
from midway.engine.state import Step
from midway.games.parkscape.rules.draws import REFILL_MARKET, tell_cards
from midway.games.parkscape.rules.state import ScapeState
from midway.games.parkscape.rules.turn import START_TURN

BOXED: Final = {2: 24, 3: 12, 4: 0}
MORE_FOR_PRINTED_TURNS: Final = {2: 10, 3: 5, 4: 0}


def cards_to_box(players: int, options: dict[str, Any]) -> int:
    boxed: int = options.get("boxed", BOXED[players])
    return boxed + (MORE_FOR_PRINTED_TURNS[players] if options["printed_turns"] else 0)


@final
class SetUp(Step[ScapeState]):
    def run(self, state: ScapeState) -> None:
        steps: list[Step[Any]] = [BoxCard()]
        steps *= cards_to_box(state.players, state.game.options)
        steps.append(REFILL_MARKET)
        for seat in state.clockwise(state.active):
            steps += [DealCard(seat)] * state.catalogue.hand
        steps.append(START_TURN)
        state.plan(steps)


@final
class BoxCard(AnyCard[ScapeState]):
    verb: ClassVar[str] = "box"

    def among(self, state: ScapeState) -> list[int]:
        return state.deck.bag

    def answer(self, state: ScapeState, action: int) -> None:
        state.deck.take(action)
        state.boxed += (action,)


@final
class DealCard(AnyCard[ScapeState]):
    """Dealing past the Events comes to the same as setting them aside and shuffling them back."""

    def __init__(self, holder: int) -> None:
        self.holder = holder

    def among(self, state: ScapeState) -> list[int]:
        return state.deck.bag[: place_in(state.deck.bag, state.catalogue.first_event)]

    def answer(self, state: ScapeState, action: int) -> None:
        state.deck.take(action)
        state.add_to_hand(self.holder, action)
        if len(state.hands[self.holder]) == state.catalogue.hand:
            public, private = "{seat} is dealt {count}.", "{seat} is dealt {cards}."
            tell_cards(state, self.holder, state.hands[self.holder], public, private)
