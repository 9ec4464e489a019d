"""What a card can do to the market, the discards, the Events and the score."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.copying import Models
from midway.cards.phrases.deck import kinds_among, tell_handling
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.lasting import recount
from midway.cards.runtime.moments import card_of, loose_name
from midway.cards.runtime.phrase import MOST, Amount, CardQuestion, Effect, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import ActionName
from midway.games.parkscape.rules.catalogue import EVENT
from midway.games.parkscape.rules.draws import REFILL_MARKET
from midway.games.parkscape.rules.purchases import buy
from midway.games.parkscape.rules.state import ScapeState


class FromPile(Effect[ScapeState]):
    asks: ClassVar[str] = ""

    def __init__(self, card: Kind, number: int = 1) -> None:
        self.kind = card
        self.number = number

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        raise NotImplementedError

    def take(self, state: ScapeState, card: int) -> None:
        raise NotImplementedError

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(kinds_among(state, self.pile(state, scope), self.kind))

    def run(self, state: ScapeState) -> None:
        state.plan([PickLoose(self) for _ in range(self.number)])


@final
class PickLoose(CardQuestion[ScapeState]):
    def __init__(self, effect: FromPile) -> None:
        self.effect = effect

    def options(self, state: ScapeState) -> list[int]:
        return kinds_among(state, self.effect.pile(state, state.scope), self.effect.kind)

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.effect.asks)

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        return loose_name(state, action)

    def answer(self, state: ScapeState, action: int) -> None:
        state.tally += 1
        self.effect.take(state, card_of(state, action))


@final
class Salvage(FromPile):
    pattern: ClassVar[str] = "take ({number} | the {top}) {card} from the discards"
    meaning: ClassVar[str] = (
        "Into your hand, for all to see. Never an Event, nor in the final round."
    )
    example: ClassVar[str] = "Take 1 Attack from the discards."
    asks: ClassVar[str] = "Pick a card to take from the discards into your hand."

    def __init__(self, card: Kind, number: int = 1, top: bool = False) -> None:
        super().__init__(card, number)
        self.top = top

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        if state.final_round():
            return ()
        state.scan(len(state.discards))
        types = state.catalogue.types
        cards = [c for c in state.discards if types[c] != EVENT and self.kind.fits(state.cards[c])]
        return tuple(cards[-1:] if self.top else cards)

    def take(self, state: ScapeState, card: int) -> None:
        state.discards = without(state.discards[::-1], card)[::-1]
        state.add_to_hand(state.scope.seat, card)
        state.show_in_hand(state.scope.seat, card)
        tell_handling(state, "{seat} takes {card} from the discards.", card)


@final
class ClaimPark(FromPile):
    pattern: ClassVar[str] = "take a {card} from the market"
    meaning: ClassVar[str] = "For nothing, within the park limit. It counts as bought."
    example: ClassVar[str] = "Take a park worth at most $3 from the market."
    asks: ClassVar[str] = "Pick a park to take from the market, without paying for it."

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        limit = state.park_limit(scope.seat)
        return state.market if len(state.parks_of(scope.seat)) < limit else ()

    def take(self, state: ScapeState, card: int) -> None:
        recount(state)
        buy(state, state.scope.seat, card)


@final
class Cycle(FromPile):
    pattern: ClassVar[str] = "discard {number} {card} from the market"
    meaning: ClassVar[str] = "Each goes under the Park deck, and another is dealt."
    example: ClassVar[str] = "Discard 1 park from the market."
    asks: ClassVar[str] = "Pick a park to put under its deck. Another takes its place."

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return state.market

    def take(self, state: ScapeState, card: int) -> None:
        state.market = without(state.market, card)
        state.park_deck.put_under(card)
        tell_handling(state, "{seat} takes {card} off the market.", card)
        state.push(REFILL_MARKET)


@final
class EndEvent(Effect[ScapeState]):
    pattern: ClassVar[str] = "discard the active Event"
    meaning: ClassVar[str] = "The one under it is active again, and does not happen again."
    example: ClassVar[str] = "Discard the active Event."

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(state.events)

    def run(self, state: ScapeState) -> None:
        if state.events:
            state.discard_event()


@final
class ShuffleIn(Effect[ScapeState]):
    pattern: ClassVar[str] = "shuffle the discards into the deck"
    meaning: ClassVar[str] = "It makes the game longer, but cannot call off a final round."
    example: ClassVar[str] = "Shuffle the discards into the deck."

    def run(self, state: ScapeState) -> None:
        state.scan(state.deck.size() + len(state.discards))
        state.deck.shuffle_in(list(state.discards))
        state.deck.shuffle()
        state.discards = ()
        tell_handling(state, "{seat} shuffles the discards into the deck.")


@final
class Score(Effect[ScapeState]):
    pattern: ClassVar[str] = "score {number} {sign:shift} [for each {per:amount}]"
    meaning: ClassVar[str] = "As so many Visitors, for good. They are in no park."
    example: ClassVar[str] = "At the end of the game, score 1 more for each of your full parks."

    def __init__(self, number: int, sign: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.sign = sign
        self.per = per

    def run(self, state: ScapeState) -> None:
        seat, bonus = state.scope.seat, list(state.bonus) or [0] * state.players
        points = self.sign * scaled(self.number, self.per, state, state.scope)
        bonus[seat] += points
        state.bonus = tuple(bonus)
        if points:
            tell_handling(state, f"{{seat}} scores {points:+}.")


@final
class LoseActions(Effect[ScapeState]):
    pattern: ClassVar[str] = "lose ({number} | all your) actions"
    meaning: ClassVar[str] = "Of this turn, if it is yours."
    example: ClassVar[str] = "Draw 4 cards, then lose all your actions."

    def __init__(self, number: int = MOST) -> None:
        self.number = number

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return scope.seat == state.active

    def affordable(self, state: ScapeState, scope: Scope) -> bool:
        return self.number == MOST or state.actions_left >= self.number

    def run(self, state: ScapeState) -> None:
        if self.possible(state, state.scope) and state.actions_left:
            state.actions_left = max(0, state.actions_left - self.number)
            tell_handling(state, f"{{seat}}'s actions left: {state.actions_left}.")


@final
class PlacedModels(Models[ScapeState]):
    pattern: ClassVar[str] = "a {card} in {where} | the active Event"
    meaning: ClassVar[str] = "Any such Visitor or Upgrade."
    example: ClassVar[str] = "Copy a Visitor in your parks."

    def __init__(self, card: Kind | None = None, where: Selector[ScapeState] | None = None) -> None:
        self.kind = card
        self.where = where

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        if self.kind is None or self.where is None:
            return list(state.events[-1:])
        parks = [state.parks[slot] for slot in self.where.select(state, scope)]
        cards = [card for park in parks for card in (*park.visitors, *park.upgrades)]
        return [card for card in cards if self.kind.fits(state.cards[card])]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Salvage,
    ClaimPark,
    Cycle,
    EndEvent,
    ShuffleIn,
    Score,
    LoseActions,
    PlacedModels,
)
