"""What a card can do to the market, the discards, the Events and the score."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.control import DECLINED, UpTo
from midway.cards.phrases.copying import Models
from midway.cards.phrases.deck import Reveal, TurnUp, kinds_among, tell_handling
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.numbers import scaled
from midway.cards.runtime.lasting import end, entry_of
from midway.cards.runtime.moments import PASS, card_of, loose_name
from midway.cards.runtime.needs import LOOKED
from midway.cards.runtime.phrase import MOST, Amount, CardQuestion, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import ActionName
from midway.games.parkscape.phrases.card_effects import SPENT
from midway.games.parkscape.phrases.conditions import closed_down, matching
from midway.games.parkscape.phrases.traits import IN_HAND
from midway.games.parkscape.rules.catalogue import ATTACK, EVENT, UTILITY
from midway.games.parkscape.rules.draws import put_on_top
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

    def suits(self, state: ScapeState, card: int) -> bool:
        """Only a step that `goes_by_hand` may look at secrets here."""
        return True

    def goes_by_hand(self) -> bool:
        return False

    def is_secret(self, state: ScapeState) -> bool:
        """Whether only its player can tell what the pile holds."""
        return False

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(kinds_among(state, self.pile(state, scope), self.kind))

    def run(self, state: ScapeState) -> None:
        state.push(PickLoose(self, self.number))


@final
class PickLoose(CardQuestion[ScapeState]):
    def __init__(self, effect: FromPile, left: int) -> None:
        self.effect = effect
        self.left = left

    def options(self, state: ScapeState) -> list[int]:
        kinds = kinds_among(state, self.effect.pile(state, state.scope), self.effect.kind)
        fitting = [each for each in kinds if self.effect.suits(state, card_of(state, each))]
        return fitting or [PASS] * (
            self.always_asked() and (bool(kinds) or self.effect.is_secret(state))
        )

    def always_asked(self) -> bool:
        return self.effect.goes_by_hand()

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.effect.asks)

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        return (
            ActionName("nothing", "There is none") if action == PASS else loose_name(state, action)
        )

    def answer(self, state: ScapeState, action: int) -> None:
        if action == PASS:
            state.tally = state.tally or DECLINED
        else:
            if self.left > 1:
                state.push(PickLoose(self.effect, self.left - 1))
            state.tally += 1
            self.effect.take(state, card_of(state, action))


@final
class Salvage(FromPile):
    pattern: ClassVar[str] = "take ({number} | the {top} [{number:many}]) {card} from the discards"
    meaning: ClassVar[str] = (
        "Into your hand, for all to see. Never an Event, nor in the final round."
    )
    example: ClassVar[str] = "Take 1 Attack from the discards."
    asks: ClassVar[str] = "Pick a card to take from the discards into your hand."

    def __init__(self, card: Kind, number: int = 1, top: bool = False) -> None:
        super().__init__(card, number)
        self.top = top

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        if closed_down(state, scope):
            return ()
        state.scan(len(state.discards))
        types = state.catalogue.types
        cards = [
            c for c in state.discards if types[c] != EVENT and self.kind.admits(state, scope, c)
        ]
        return tuple(cards[-1:] if self.top else cards)

    def take(self, state: ScapeState, card: int) -> None:
        retrieve(state, card)


def retrieve(state: ScapeState, card: int) -> None:
    state.discards = without(state.discards[::-1], card)[::-1]
    state.add_to_hand(state.scope.seat, card)
    state.show_in_hand(state.scope.seat, card)
    tell_handling(state, "{seat} takes {card} from the discards.", card)


@final
class Refund(FromPile):
    pattern: ClassVar[str] = "take back {number} {card} {latest:spending}"
    meaning: ClassVar[str] = (
        "The last payment is that of whoever has the turn. Not in the final round."
    )
    example: ClassVar[str] = "Take back 1 card that you spent this turn."
    asks: ClassVar[str] = "Pick one of the cards that were spent, to take into your hand."

    def __init__(self, number: int, card: Kind, latest: bool) -> None:
        super().__init__(card, number)
        self.latest = latest

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        if closed_down(state, scope) or not (self.latest or scope.seat == state.active):
            return ()
        spent = state.outlay[state.last_outlay if self.latest else 0 :]
        state.scan(len(spent) * len(state.discards))
        return tuple([card for card in spent if card in state.discards])

    def take(self, state: ScapeState, card: int) -> None:
        state.last_outlay -= card not in state.outlay[state.last_outlay :]
        state.outlay = without(state.outlay[::-1], card)[::-1]
        retrieve(state, card)


@final
class Boomerang(Effect[ScapeState]):
    pattern: ClassVar[str] = "take this card back"
    meaning: ClassVar[str] = "A Utility or an Attack, into your hand. Not in the final round."
    example: ClassVar[str] = "Roll a die. If the result is 6, take this card back."
    needs: ClassVar[tuple[str, ...]] = (SPENT, IN_HAND)

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return not closed_down(state, scope)

    def run(self, state: ScapeState) -> None:
        card, kept = state.scope.card, entry_of(state, state.scope)
        if not self.possible(state, state.scope) or state.catalogue.types[card] not in (
            UTILITY,
            ATTACK,
        ):
            return
        if state.detain(card):
            state.discards += (card,)
        elif kept is not None:
            end(state, kept)
        if card in state.discards:
            retrieve(state, card)


@final
class Revive(FromPile):
    pattern: ClassVar[str] = "make a buried {card} active"
    meaning = 'An Event from under the active one. To make it happen again, "copy" it.'
    example: ClassVar[str] = "Make a buried Event active, then copy the active Event."
    asks: ClassVar[str] = (
        "Pick the Event to put back on top. Its rule binds everyone until the next."
    )

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return state.events[:-1]

    def take(self, state: ScapeState, card: int) -> None:
        put_on_top(state, card)
        tell_handling(state, "{seat} makes {card} active again.", card)


@final
class Postpone(Effect[ScapeState]):
    pattern: ClassVar[str] = "shuffle the active Event into the deck"
    meaning: ClassVar[str] = "The one under it is active again."
    example: ClassVar[str] = "Shuffle the active Event into the deck."

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(state.events)

    def run(self, state: ScapeState) -> None:
        if state.events:
            card, state.events = state.events[-1], state.events[:-1]
            state.scan(state.deck.size())
            state.deck.shuffle_in([card])
            state.deck.shuffle()
            state.refresh()
            tell_handling(state, "{seat} shuffles {card} into the deck.", card)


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
        return [card for card in cards if self.kind.admits(state, scope, card)]


@final
class PushLuck(Effect[ScapeState]):
    pattern: ClassVar[str] = "reveal cards until you stop"
    meaning: ClassVar[str] = (
        "From the deck, and at least one. You are asked before each of the others."
    )
    example: ClassVar[str] = (
        "Reveal cards until you stop. If there are at most 6 coins among them, take the rest."
    )
    gives: ClassVar[tuple[str, ...]] = (LOOKED,)

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return state.deck.size() > 0

    def run(self, state: ScapeState) -> None:
        state.perform((Reveal(), UpTo(RevealNext())), state.scope)


@final
class RevealNext(Effect[ScapeState]):
    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return state.deck.looked < state.deck.size()

    def run(self, state: ScapeState) -> None:
        TurnUp(state.deck.looked + 1, None).go_on(state)


@final
class Revealed(Amount[ScapeState]):
    pattern: ClassVar[str] = "(coin | {card}) among them"
    meaning: ClassVar[str] = "Of the cards from the deck that everyone can see."
    example: ClassVar[str] = (
        "Reveal the top 3 cards of the deck. Score 1 more for each Visitor among them."
    )
    needs: ClassVar[tuple[str, ...]] = (LOOKED,)

    def __init__(self, card: Kind | None = None) -> None:
        self.kind = card

    def count(self, state: ScapeState, scope: Scope) -> int:
        deck = state.handled_deck()
        seen = [card for card in deck.known_top(None)[: deck.looked] if card != NOTHING]
        cards = matching(state, scope, seen, self.kind)
        return sum(state.cards[card].value for card in cards) if self.kind is None else len(cards)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Salvage,
    Refund,
    Boomerang,
    Revive,
    Postpone,
    PushLuck,
    Revealed,
    EndEvent,
    ShuffleIn,
    Score,
    LoseActions,
    PlacedModels,
)
