"""What a card can do to hands and turns."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.laws import By
from midway.cards.phrases.numbers import scaled
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.phrases.turns import promise
from midway.cards.runtime.moments import DISCARDING, STEALING
from midway.cards.runtime.phrase import Amount, CardQuestion, Cue, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import AnyCard
from midway.engine.events import Message, plural
from midway.engine.sequences import holds, without
from midway.games.parkscape.phrases.conditions import closed_down, hand_size
from midway.games.parkscape.phrases.laws import HaveActions
from midway.games.parkscape.rules.catalogue import KEPT_ACTION, UPGRADE, VISITOR
from midway.games.parkscape.rules.draws import draw_cards
from midway.games.parkscape.rules.state import FIRST_CARD, ScapeState, card_actions
from midway.games.parkscape.rules.turn import Act

# Held by the cards that can never come back. A plain pack relies on that for its turns to end.
SPENT: Final = "a card that is spent"


@final
class DrawCards(Effect[ScapeState]):
    pattern: ClassVar[str] = "draw {number} [[more | extra] cards] [(for each | per) {per:amount}]"
    meaning: ClassVar[str] = "As many as the deck holds. An Event among them happens at once."
    example: ClassVar[str] = "Draw 2 cards."
    synonyms: ClassVar[dict[str, str]] = {"draw a card": "draw another card"}

    def __init__(self, number: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.per = per

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return state.deck.size() > 0 and scaled(self.number, self.per, state, scope) > 0

    def run(self, state: ScapeState) -> None:
        draw_cards(state, state.scope.seat, scaled(self.number, self.per, state, state.scope))


@final
class DrawAtMost(Effect[ScapeState]):
    pattern: ClassVar[str] = "draw {number} cards for each {per:amount}, to at most {most:number}"
    meaning: ClassVar[str] = "No more cards than that."
    example: ClassVar[str] = "Draw 2 cards for each of your parks, to at most 3."

    def __init__(self, number: int, per: Amount[Any], most: int) -> None:
        self.draw = DrawCards(number, per)
        self.most = most

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return self.draw.possible(state, scope)

    def run(self, state: ScapeState) -> None:
        count = scaled(self.draw.number, self.draw.per, state, state.scope)
        draw_cards(state, state.scope.seat, min(count, self.most))


def discard(state: ScapeState, card: int, holder: int = NOTHING) -> None:
    seat = state.scope.seat if holder == NOTHING else holder
    state.reveal_from_hand(seat, card)
    state.discards += (card,)
    state.tally += 1
    if state.log:
        state.log.tell("discard", "{seat} discards {card}.", seat=seat, card=state.cards[card].name)


class Discarding(Effect[ScapeState]):
    def __init__(self, number: int) -> None:
        self.number = number

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return hand_size(state, scope, scope.seat) > 0

    def affordable(self, state: ScapeState, scope: Scope) -> bool:
        return hand_size(state, scope, scope.seat) >= self.number

    def loss(self) -> int:
        return DISCARDING

    def count(self, state: ScapeState) -> int:
        return min(self.number, len(state.hands[state.scope.seat]))


@final
class Discard(Discarding):
    pattern: ClassVar[str] = "discard {number} cards [from your hand | of your choice]"
    meaning: ClassVar[str] = (
        "You pick which. A card that starts with this is playable only if you hold that many more."
    )
    example: ClassVar[str] = "An opponent discards 2 cards."

    def run(self, state: ScapeState) -> None:
        for left in range(self.count(state)):
            state.push(PickDiscard(left + 1))


@final
class PickDiscard(CardQuestion[ScapeState]):
    verb: ClassVar[str] = "discard"

    def __init__(self, left: int) -> None:
        self.left = left

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        return card_actions(state.hands[state.scope.seat])

    def prompt(self, state: ScapeState) -> Message:
        return Message(
            "Pick a card to discard from your hand, with nothing in return: {count} to go.",
            count=plural(self.left, "card"),
        )

    def answer(self, state: ScapeState, action: int) -> None:
        discard(state, action - FIRST_CARD)


@final
class DiscardAtRandom(Discarding):
    pattern: ClassVar[str] = "discard {number} (random cards | cards at random)"
    meaning: ClassVar[str] = "Chance picks which."
    example: ClassVar[str] = "Each opponent discards 1 card at random."

    def run(self, state: ScapeState) -> None:
        for _ in range(self.count(state)):
            state.push(RandomDiscard())


@final
class RandomDiscard(AnyCard[ScapeState]):
    verb: ClassVar[str] = "drop"

    def among(self, state: ScapeState) -> list[int]:
        return list(state.hands[state.scope.seat])

    def answer(self, state: ScapeState, action: int) -> None:
        discard(state, action)


@final
class DiscardHand(Effect[ScapeState]):
    pattern: ClassVar[str] = "discard your [whole | entire] hand"
    meaning: ClassVar[str] = "Every card in it, even if that is none."
    example: ClassVar[str] = "Discard your hand, then draw 4 cards."

    def loss(self) -> int:
        return DISCARDING

    def run(self, state: ScapeState) -> None:
        if state.log:
            state.log.reveal()
        for card in sorted(state.hands[state.scope.seat]):
            discard(state, card)


@final
class Steal(PlayerEffect[ScapeState]):
    pattern: ClassVar[str] = "(steal | take) {number} [random] cards from {players}"
    meaning: ClassVar[str] = "At random. Only the two of you see which. Not in the final round."
    example: ClassVar[str] = "Steal 1 card from an opponent."
    synonyms: ClassVar[dict[str, str]] = {"card from": "card at random from"}

    def __init__(self, number: int, players: Players[Any]) -> None:
        super().__init__(players)
        self.number = number

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and hand_size(state, scope, seat) > 0 and not state.final_round()

    def harm(self) -> int:
        return STEALING

    def prompt(self, state: ScapeState) -> Message:
        template = "Pick the player whose hand you steal {count} from, at random."
        return Message(template, count=plural(self.number, "card"))

    def hit(self, state: ScapeState, seat: int) -> None:
        for _ in range(min(self.number, len(state.hands[seat]))):
            state.push(Snatch(seat))


@final
class Snatch(AnyCard[ScapeState]):
    verb: ClassVar[str] = "steal"

    def __init__(self, victim: int) -> None:
        self.victim = victim

    def among(self, state: ScapeState) -> list[int]:
        return list(state.hands[self.victim])

    def answer(self, state: ScapeState, action: int) -> None:
        thief, victim = state.scope.seat, self.victim
        state.hand_over(victim, thief, action)
        if state.log:
            template = "{seat} steals a card from {other}."
            event = state.log.tell("steal", template, seat=thief, other=victim)
            name = state.cards[action].name
            event.confide((thief, victim), "{seat} steals {card} from {other}.", card=name)


@final
class Spy(PlayerEffect[ScapeState]):
    pattern: ClassVar[str] = "look at the hands of {players}"
    meaning: ClassVar[str] = "Only you see it, and you remember the cards until they leave."
    example: ClassVar[str] = "Look at the hand of an opponent."
    synonyms: ClassVar[dict[str, str]] = {
        "look at": "peek at",
        "the hand of an opponent": "an opponent's hand",
        "the hand of each opponent": "each opponent's hand",
        "the hand of a player": "(a | any) player's hand",
    }

    def reaches(self, state: ScapeState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and hand_size(state, scope, seat) > 0

    def prompt(self, state: ScapeState) -> Message:
        return Message("Pick the player whose hand you look at. Nobody else will see it.")

    def hit(self, state: ScapeState, seat: int) -> None:
        spy = state.scope.seat
        state.show_hand(seat, [spy])
        if state.log:
            event = state.log.tell("spy", "{seat} looks at {other}'s hand.", seat=spy, other=seat)
            names = state.names(state.hands[seat])
            event.confide((spy,), "{seat} looks at {other}'s hand: {cards}.", cards=names)


@final
class Recover(Effect[ScapeState]):
    pattern: ClassVar[str] = (
        "(take | recover) {number} ({placed} | visitor or upgrade) from the discards | return "
        "{number} ({placed} | visitor or upgrade) from the discards to your hand"
    )
    meaning: ClassVar[str] = "Into your hand, for all to see. Not in the final round."
    example: ClassVar[str] = "Take 1 Visitor from the discards."
    needs: ClassVar[tuple[str, ...]] = (SPENT,)
    synonyms: ClassVar[dict[str, str]] = {
        "discards": "discard pile",
        "recover": "retrieve",
        "Visitor": "Visitor card",
        "Upgrade": "Upgrade card",
    }

    def __init__(self, number: int, placed: int | None = None) -> None:
        self.number = number
        self.types = [VISITOR, UPGRADE] if placed is None else [placed]

    def candidates(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        if closed_down(state, scope):
            return ()
        state.scan(len(state.discards) + len(state.memories) // 8)
        types = state.catalogue.types
        return tuple([card for card in state.discards if holds(self.types, types[card])])

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return bool(self.candidates(state, scope))

    def run(self, state: ScapeState) -> None:
        for _ in range(min(self.number, len(self.candidates(state, state.scope)))):
            state.push(PickRecovered(self))


@final
class PickRecovered(CardQuestion[ScapeState]):
    verb: ClassVar[str] = "take"

    def __init__(self, effect: Recover) -> None:
        self.effect = effect

    def options(self, state: ScapeState) -> list[int]:
        return card_actions(self.effect.candidates(state, state.scope))

    def prompt(self, state: ScapeState) -> Message:
        return Message("Pick a card to take from the discards into your hand.")

    def answer(self, state: ScapeState, action: int) -> None:
        seat = state.scope.seat
        card = action - FIRST_CARD
        state.discards = without(state.discards, card)
        state.add_to_hand(seat, card)
        state.show_in_hand(seat, card)
        state.tally += 1
        if state.log:
            template = "{seat} takes {card} from the discards."
            state.log.tell("recover", template, seat=seat, card=state.cards[card].name)


def can_wait(state: ScapeState) -> bool:
    return state.affairs is not None and not state.catalogue.first_rules


@final
class GainActions(Effect[ScapeState]):
    pattern: ClassVar[str] = "(gain | take) {number} [more | extra] actions [this turn]"
    meaning: ClassVar[str] = (
        "For this turn, if it is yours and you have not begun its draw; else for your next."
    )
    gives: ClassVar[tuple[str, ...]] = (KEPT_ACTION,)
    example: ClassVar[str] = "Gain 2 actions."
    synonyms: ClassVar[dict[str, str]] = {
        "gain": "get | receive",
        "an extra action": "another action",
    }

    def __init__(self, number: int) -> None:
        self.number = number

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return scope.seat == state.active or can_wait(state)

    def run(self, state: ScapeState) -> None:
        acting = any(isinstance(step, Act) for step in state.unfinished())
        if not acting or state.scope.seat != state.active:
            if can_wait(state):
                wording = f"Has {plural(self.number, 'more action')} next turn."
                promise(
                    state,
                    HaveActions(By(self.number, 1)),
                    1,
                    wording,
                    "{seat} will have more actions next turn.",
                )
        else:
            state.actions_left += self.number
            if state.log:
                count = plural(self.number, "action")
                state.log.tell(
                    "actions",
                    "{seat} gains {count}.",
                    seat=state.active,
                    count=count,
                    actions_left=state.actions_left,
                )


@final
class WhenPlayed(Cue):
    pattern: ClassVar[str] = "when (played | you play this [card | Visitor | Upgrade])"
    meaning: ClassVar[str] = "This may be left out: a card's steps happen as it is played."
    example: ClassVar[str] = "When you play this card, draw 1 card."


PHRASES: Final[tuple[type[Phrase], ...]] = (
    DrawCards,
    DrawAtMost,
    Discard,
    DiscardAtRandom,
    DiscardHand,
    Steal,
    Spy,
    Recover,
    GainActions,
    WhenPlayed,
)
