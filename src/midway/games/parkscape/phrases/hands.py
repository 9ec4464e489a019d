"""Steps that turn on what a hand holds. Each is asked whatever that is, so asking shows nothing."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.control import DECLINED
from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.runtime.lasting import recount
from midway.cards.runtime.moments import (
    DISCARDING,
    PASS,
    STEALING,
    card_action,
    card_of,
    loose_name,
)
from midway.cards.runtime.needs import OFFERED
from midway.cards.runtime.phrase import Amount, CardQuestion, Effect, Perform, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import distinct
from midway.engine.state import ActionName, Step
from midway.games.parkscape.phrases.card_effects import Discard, Spy, discard
from midway.games.parkscape.phrases.conditions import SHOWN, hand_size, matching
from midway.games.parkscape.rules.draws import draw_cards
from midway.games.parkscape.rules.purchases import spend
from midway.games.parkscape.rules.state import FIRST_CARD, ScapeState, card_actions

PARTED: Final = "the discarded card"


class FromHand(Effect[ScapeState]):
    """Card by card, until `number` is made up."""

    asks: ClassVar[str] = ""

    def __init__(self, number: int = 1, card: Kind | None = None) -> None:
        self.number = number
        self.kind = card

    def holder(self, state: ScapeState) -> int:
        return state.scope.seat

    def suits(self, state: ScapeState, card: int) -> bool:
        return self.kind is None or self.kind.admits(state, state.scope, card)

    def take(self, state: ScapeState, card: int) -> None:
        raise NotImplementedError

    def share(self, state: ScapeState, seat: int, card: int) -> int:
        """How much of `number` it makes up."""
        return 1

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return hand_size(state, scope, scope.seat) > 0

    def run(self, state: ScapeState) -> None:
        state.push(PickFromHand(self, self.number))


@final
class PickFromHand(CardQuestion[ScapeState]):
    def __init__(self, effect: FromHand, left: int) -> None:
        self.effect = effect
        self.left = left

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        holder = self.effect.holder(state)
        hand = state.hands[holder]
        state.scan(4 * len(hand))
        cards = tuple([card for card in hand if self.effect.suits(state, card)])
        if holder != state.scope.seat:
            return distinct([card_action(state, card) for card in cards]) or [PASS]
        return card_actions(cards) or [PASS] * bool(hand)

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.effect.asks, left=self.left)

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        if action == PASS:
            return ActionName("nothing", "There is none")
        own = self.effect.holder(state) == state.scope.seat
        return state.action_name(action) if own else loose_name(state, action)

    def unanswerable(self, state: ScapeState) -> None:
        """It falls short, so whatever it was the price of does not happen."""
        state.tally = DECLINED
        rest = state.upcoming if state.upcoming is not None else state.agenda.pop()
        state.upcoming = None if self.pays_for(rest) and state.scope.get(OFFERED) == 1 else rest

    def pays_for(self, rest: Step[Any]) -> bool:
        if not isinstance(rest, Perform) or rest.at != 1:
            return False
        price = rest.effects[0]
        return price is self.effect or (isinstance(price, Give) and isinstance(self.effect, HandTo))

    def answer(self, state: ScapeState, action: int) -> None:
        if action == PASS:
            self.unanswerable(state)
            return
        own = self.effect.holder(state) == state.scope.seat
        card = action - FIRST_CARD if own else card_of(state, action)
        left = self.left - self.effect.share(state, state.scope.seat, card)
        if left > 0:
            state.push(PickFromHand(self.effect, left))
        self.effect.take(state, card)


@final
class PayCoins(FromHand):
    pattern: ClassVar[str] = "pay {number:price}"
    meaning: ClassVar[str] = (
        "In cards, for their coins. A hand that is worth less all goes, and buys nothing."
    )
    example: ClassVar[str] = "Each opponent pays $3."
    money: ClassVar[bool] = True
    asks: ClassVar[str] = "Spend a card for its coins, as the card demands: ${left} to go."

    def share(self, state: ScapeState, seat: int, card: int) -> int:
        return state.coins_of(seat, card)

    def take(self, state: ScapeState, card: int) -> None:
        spend(state, state.scope.seat, card)
        state.tally += 1
        recount(state)


@final
class DiscardKind(FromHand):
    pattern: ClassVar[str] = "discard {number} {card} from your hand"
    meaning: ClassVar[str] = "You pick which, or say that you have none."
    example: ClassVar[str] = "Each opponent discards a Visitor from their hand."
    asks: ClassVar[str] = "Pick a card of the kind that is asked for, to discard: {left} to go."
    gives: ClassVar[tuple[str, ...]] = (PARTED,)

    def loss(self) -> int:
        return DISCARDING

    def take(self, state: ScapeState, card: int) -> None:
        state.scope = state.scope.bind(PARTED, card)
        discard(state, card)


@final
class CoinsOn(Amount[ScapeState]):
    pattern: ClassVar[str] = "coin on the discarded card"
    meaning: ClassVar[str] = "The last that this card had you pick."
    example: ClassVar[str] = (
        "Discard a Visitor from your hand. Draw 1 card for each coin on the discarded card."
    )
    needs: ClassVar[tuple[str, ...]] = (PARTED,)

    def count(self, state: ScapeState, scope: Scope) -> int:
        return 0 if scope.get(PARTED) == NOTHING else state.catalogue.coins[scope.get(PARTED)]


@final
class PutBack(FromHand):
    pattern: ClassVar[str] = "put {number} cards from your hand {end}"
    meaning: ClassVar[str] = "Only you know what they are."
    example: ClassVar[str] = "Put a card from your hand on top of the deck."
    asks: ClassVar[str] = "Pick a card to put from your hand back into the deck: {left} to go."

    def __init__(self, number: int, end: bool) -> None:
        super().__init__(number)
        self.on_top = end

    def take(self, state: ScapeState, card: int) -> None:
        seat = state.scope.seat
        state.slip_from_hand(seat, card, seat)
        state.tally += 1
        if self.on_top:
            state.deck.put_on_top(card, 1 << seat)
        else:
            state.deck.put_under(card, 1 << seat)
        tell_handling(state, "{seat} puts {card} back into the deck.", card, False)


def tell_gift(state: ScapeState, giver: int, taker: int, card: int) -> None:
    if state.log:
        recount(state)
        event = state.log.tell("steal", "{seat} gets a card from {other}.", seat=taker, other=giver)
        event.confide(
            (giver, taker), "{seat} gets {card} from {other}.", card=state.cards[card].name
        )


@final
class HandTo(FromHand):
    asks: ClassVar[str] = "Pick a card to give away from your hand: {left} to go."

    def __init__(self, number: int, card: Kind, taker: int) -> None:
        super().__init__(number, card)
        self.taker = taker

    def take(self, state: ScapeState, card: int) -> None:
        state.hand_over(state.scope.seat, self.taker, card)
        tell_gift(state, state.scope.seat, self.taker, card)


class WithAnother(PlayerEffect[ScapeState]):
    asks: ClassVar[str] = ""

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and hand_size(state, scope, seat) > 0

    def prompt(self, state: ScapeState) -> Message:
        return Message(self.asks)


@final
class Give(WithAnother):
    pattern: ClassVar[str] = "give {number} {card} to {players}"
    meaning: ClassVar[str] = "From your hand. You pick which, and only the two of you see it."
    example: ClassVar[str] = "Give a card to an opponent."
    asks: ClassVar[str] = "Pick the player who gets cards from your hand. You choose which."

    def __init__(self, number: int, card: Kind, players: Players[Any]) -> None:
        super().__init__(players)
        self.number = number
        self.kind = card

    def harm(self) -> int:
        return 0

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and hand_size(state, scope, scope.seat) > 0

    def hit(self, state: ScapeState, seat: int) -> None:
        HandTo(self.number, self.kind, seat).run(state)


@final
class Plucking(FromHand):
    asks: ClassVar[str] = "Pick the card that this player loses from their hand: {left} to go."

    def __init__(self, card: Kind, victim: int, keeps: bool) -> None:
        super().__init__(1, card)
        self.victim = victim
        self.keeps = keeps

    def holder(self, state: ScapeState) -> int:
        return self.victim

    def take(self, state: ScapeState, card: int) -> None:
        if self.keeps:
            state.hand_over(self.victim, state.scope.seat, card)
            tell_gift(state, self.victim, state.scope.seat, card)
        else:
            discard(state, card, self.victim)


@final
class Pluck(WithAnother):
    pattern: ClassVar[str] = "{keeps} a {card} of your choice from the hand of {players}"
    meaning: ClassVar[str] = "You look at the hand first. None is taken in the final round."
    example: ClassVar[str] = "Take a card of your choice from the hand of an opponent."
    asks: ClassVar[str] = "Pick the player whose hand you look at, and choose a card from."

    def __init__(self, keeps: bool, card: Kind, players: Players[Any]) -> None:
        super().__init__(players)
        self.keeps = keeps
        self.kind = card

    def harm(self) -> int:
        return STEALING if self.keeps else DISCARDING

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return super().reaches(state, scope, seat) and not (self.keeps and state.final_round())

    def hit(self, state: ScapeState, seat: int) -> None:
        Spy(self.players).hit(state, seat)
        Plucking(self.kind, seat, self.keeps).run(state)


@final
class Confiscate(WithAnother):
    pattern: ClassVar[str] = "take all {card} from the hand of {players}"
    meaning: ClassVar[str] = "The hand is shown to everyone, to prove it. Not in the final round."
    example: ClassVar[str] = "Take all Attacks from the hand of an opponent."
    asks: ClassVar[str] = "Pick the player who shows their hand, and gives you all such cards."

    def __init__(self, card: Kind, players: Players[Any]) -> None:
        super().__init__(players)
        self.kind = card

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return super().reaches(state, scope, seat) and not state.final_round()

    def hit(self, state: ScapeState, seat: int) -> None:
        show_to_all(state, seat)
        for card in matching(state, state.scope, list(state.hands[seat]), self.kind):
            state.reveal_from_hand(seat, card)
            state.add_to_hand(state.scope.seat, card)
            state.show_in_hand(state.scope.seat, card)
            state.tally += 1
            tell_handling(state, "{seat} takes {card}.", card)


@final
class SwapHands(WithAnother):
    pattern: ClassVar[str] = "swap hands with {players:player}"
    meaning: ClassVar[str] = "Each of you knows the other's new hand."
    example: ClassVar[str] = "Swap hands with an opponent."
    asks: ClassVar[str] = "Pick the player to swap your whole hand with, unseen."

    def harm(self) -> int:
        return STEALING

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat

    def hit(self, state: ScapeState, seat: int) -> None:
        you = state.scope.seat
        state.hands[you], state.hands[seat] = state.hands[seat], state.hands[you]
        state.memories = tuple([m for m in state.memories if m[1] not in (you, seat)])
        state.show_hand(you, [seat])
        state.show_hand(seat, [you])
        tell_handling(state, "{seat} swaps hands with another player.")


@final
class ShowHand(Effect[ScapeState]):
    pattern: ClassVar[str] = "reveal your hand"
    meaning: ClassVar[str] = "Everyone remembers the cards until they leave."
    example: ClassVar[str] = "Each opponent reveals their hand."
    gives: ClassVar[tuple[str, ...]] = (SHOWN,)

    def run(self, state: ScapeState) -> None:
        show_to_all(state, state.scope.seat)


def show_to_all(state: ScapeState, seat: int) -> None:
    state.show_hand(seat, list(range(state.players + 1)))
    if state.log:
        names = ", ".join(state.names(state.hands[seat])) or "no cards"
        state.log.tell("handle", "{seat} shows {card}.", seat=seat, card=names)


@final
class DiscardAll(Effect[ScapeState]):
    pattern: ClassVar[str] = "discard all {card} from your hand"
    meaning: ClassVar[str] = "The rest of the hand is shown, to prove it."
    example: ClassVar[str] = "An opponent discards all Attacks from their hand."

    def __init__(self, card: Kind) -> None:
        self.kind = card

    def loss(self) -> int:
        return DISCARDING

    def run(self, state: ScapeState) -> None:
        ShowHand().run(state)
        for card in state.hands[state.scope.seat]:
            if self.kind.admits(state, state.scope, card):
                discard(state, card)


@final
class ToSize(Effect[ScapeState]):
    pattern: ClassVar[str] = "{sign:filling} {number} cards in hand"
    meaning: ClassVar[str] = "By the size of the hand as the step begins."
    example: ClassVar[str] = "Each player discards down to 4 cards in hand."

    def __init__(self, sign: int, number: int) -> None:
        self.sign = sign
        self.number = number

    def loss(self) -> int:
        return DISCARDING if self.sign < 0 else 0

    def gap(self, state: ScapeState, scope: Scope) -> int:
        return self.sign * (self.number - hand_size(state, scope, scope.seat))

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return self.gap(state, scope) > 0

    def run(self, state: ScapeState) -> None:
        gap = max(0, self.gap(state, state.scope))
        if self.sign > 0:
            draw_cards(state, state.scope.seat, gap)
        else:
            Discard(gap).run(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    PayCoins,
    DiscardKind,
    CoinsOn,
    DiscardAll,
    ToSize,
    PutBack,
    Give,
    Pluck,
    Confiscate,
    SwapHands,
    ShowHand,
)
