"""What a card can do."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.runtime.phrase import MOST, CardQuestion, Cue, Effect, Effects, PerformIn, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import AnyCard
from midway.engine.events import Message, plural
from midway.engine.sequences import distinct
from midway.engine.state import Step
from midway.games.danger_noodle.phrases.selectors import (
    EITHER,
    Animals,
    OpposingAnimals,
    Seat,
    YourAnimals,
)
from midway.games.danger_noodle.rules.state import NoodleState, Shield
from midway.support.native import mypyc_attr


class AnimalEffect(Effect[NoodleState]):
    """An effect on some animals, one at a time."""

    verb: ClassVar[str] = ""
    prompt: ClassVar[str] = ""

    def __init__(self, animals: Animals) -> None:
        self.animals = animals

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        raise NotImplementedError

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return bool(self.animals.select(state, scope))

    def run(self, state: NoodleState) -> None:
        state.push(PickAnimal(self, self.animals.picks() or len(state.piles[state.scope.seat])))


@final
@mypyc_attr(free_list_len=1)
class PickAnimal(CardQuestion[NoodleState]):
    def __init__(self, effect: AnimalEffect, left: int) -> None:
        self.effect = effect
        self.left = left

    def options(self, state: NoodleState) -> list[int]:
        state.scan(state.catalogue.animals)
        return distinct(self.effect.animals.select(state, state.scope))

    def matters(self, state: NoodleState) -> bool:
        if self.left == 1 or isinstance(self.effect, Trade):
            return True
        return len(self.effect.animals.select(state, state.scope)) > self.left

    def notation(self, state: NoodleState, action: int) -> str:
        return f"{self.effect.verb} {state.action_name(action).word}"

    def prompt(self, state: NoodleState) -> Message:
        return Message(self.effect.prompt)

    def answer(self, state: NoodleState, action: int) -> None:
        if self.left > 1:
            state.push(PickAnimal(self.effect, self.left - 1))
        pile, card = state.animal_of(action)
        self.effect.hit(state, pile, card)


def both_totals(state: NoodleState, seat: int, other: int) -> dict[str, Any]:
    total, other_total = state.totals[seat], state.totals[other]
    return {"seat": seat, "other": other, "total": total, "other_total": other_total}


def move_animal(state: NoodleState, card: int, source: int, target: int) -> None:
    state.shift(card, source, target)
    if not state.log:
        return
    facts: dict[str, Any] = {"card": state.cards[card].name, "value": state.catalogue.values[card]}
    if target == state.players:
        template = "{seat} loses {card} ({value:+}) and has {total}."
        state.log.tell("lose", template, seat=source, total=state.totals[source], **facts)
    elif source == state.players:
        template = "{seat} takes {card} ({value:+}) from the discards and has {total}."
        state.log.tell("take", template, seat=target, total=state.totals[target], **facts)
    else:
        template = (
            "{card} ({value:+}) goes from {other} to {seat}. "
            "{seat} has {total} and {other} has {other_total}."
        )
        state.log.tell("pass", template, **facts, **both_totals(state, target, source))


@final
class Discard(AnimalEffect):
    pattern: ClassVar[str] = "discard {animals} | destroy {animals:others}"
    meaning: ClassVar[str] = "The cards go to the discards."
    example: ClassVar[str] = "Discard an opponent's positive animal."
    verb: ClassVar[str] = "discard"
    prompt: ClassVar[str] = "Pick an animal to discard. Its points come off its owner's total."
    synonyms: ClassVar[dict[str, str]] = {"destroy": "kill | remove", "discard": "lose"}

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        move_animal(state, card, pile, state.players)


@final
class Take(AnimalEffect):
    pattern: ClassVar[str] = (
        "(take | steal) ({animals:others} | {animals:spent}) | steal {number} {kind} | return "
        "{animals:spent} to your hand"
    )
    meaning: ClassVar[str] = "The cards join your hand. A negative one does not end your turn."
    example: ClassVar[str] = "Steal an opponent's animal."
    verb: ClassVar[str] = "take"
    prompt: ClassVar[str] = "Pick an animal to take into your hand. Its points will count for you."
    synonyms: ClassVar[dict[str, str]] = {"take": "recover | retrieve"}

    def __init__(self, animals: Animals | None = None, number: int = 1, kind: int = EITHER) -> None:
        super().__init__(animals or OpposingAnimals(kind, number))

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        move_animal(state, card, pile, state.scope.seat)


@final
class Give(AnimalEffect):
    pattern: ClassVar[str] = "(give | pass) {animals:own} to {player}"
    meaning: ClassVar[str] = "The cards join that player's hand. You pick a player for each."
    example: ClassVar[str] = "Give one of your negative animals to an opponent."
    verb: ClassVar[str] = "give"
    prompt: ClassVar[str] = "Pick one of your animals to give away. Its points go with it."

    def __init__(self, animals: Animals, player: Players[NoodleState]) -> None:
        super().__init__(animals)
        self.player = player

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        others = any(seat != scope.seat for seat in self.player.select(state, scope))
        return others and bool(self.animals.select(state, scope))

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        HandOver(self.player, card).run(state)


@final
class HandOver(PlayerEffect[NoodleState]):
    def __init__(self, players: Players[NoodleState], card: int) -> None:
        super().__init__(players)
        self.card = card

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat

    def prompt(self, state: NoodleState) -> Message:
        return Message(
            "Pick the player who gets {card}, and {value:+} on their total.",
            card=state.cards[self.card].name,
            value=state.catalogue.values[self.card],
        )

    def hit(self, state: NoodleState, seat: int) -> None:
        move_animal(state, self.card, state.scope.seat, seat)


@final
class Tribute(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "{players} gives you {number} {kind}"
    meaning: ClassVar[str] = "They pick which."
    example: ClassVar[str] = "Each opponent gives you an animal."

    def __init__(self, players: Players[NoodleState], number: int, kind: int) -> None:
        super().__init__(players)
        self.animals = YourAnimals(kind, number)

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and bool(self.animals.select(state, scope.handed_to(seat)))

    def prompt(self, state: NoodleState) -> Message:
        return Message("Pick the player who must give you animals. They choose which.")

    def hit(self, state: NoodleState, seat: int) -> None:
        give = Give(self.animals, Seat(state.scope.seat))
        state.push(PerformIn((give,), state.scope.handed_to(seat)))


@final
class Trade(AnimalEffect):
    pattern: ClassVar[str] = (
        "(trade [in] | swap) {animals:own} for ({wanted:others} | {wanted:spent})"
    )
    meaning: ClassVar[str] = (
        "Cards change places one for one, as many as the smaller side names. Both must exist."
    )
    example: ClassVar[str] = "Trade one of your animals for an animal from the discards."
    verb: ClassVar[str] = "offer"
    prompt: ClassVar[str] = "Pick one of your animals to trade away, points and all."
    synonyms: ClassVar[dict[str, str]] = {
        "swap": "exchange | switch",
        "animals for": "animals with",
    }

    def __init__(self, animals: Animals, wanted: Animals) -> None:
        super().__init__(animals)
        self.wanted = wanted

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return bool(self.animals.select(state, scope)) and bool(self.wanted.select(state, scope))

    def run(self, state: NoodleState) -> None:
        if self.possible(state, state.scope):
            state.push(PickAnimal(self, min(self.animals.picks() or MOST, self.wanted.picks())))

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        state.push(PickAnimal(Exchange(self.wanted, card), 1))


@final
class Exchange(AnimalEffect):
    verb: ClassVar[str] = "take"
    prompt: ClassVar[str] = "Pick the animal to get in return. Its points will count for you."

    def __init__(self, animals: Animals, offered: int) -> None:
        super().__init__(animals)
        self.offered = offered

    def hit(self, state: NoodleState, pile: int, card: int) -> None:
        you = state.scope.seat
        state.shift(self.offered, you, pile)
        state.shift(card, pile, you)
        if not state.log:
            return
        # One event, since a total halfway through a trade never counts.
        if pile == state.players:
            template = (
                "{seat} trades {offered} ({offered_value:+}) for {card} ({value:+}) from the "
                "discards and has {total}."
            )
            facts: dict[str, Any] = {"seat": you, "total": state.totals[you]}
        else:
            template = (
                "{seat} trades {offered} ({offered_value:+}) for {card} ({value:+}) with {other}. "
                "{seat} has {total} and {other} has {other_total}."
            )
            facts = both_totals(state, you, pile)
        values = state.catalogue.values
        facts.update(offered=state.cards[self.offered].name, offered_value=values[self.offered])
        state.log.tell("trade", template, card=state.cards[card].name, value=values[card], **facts)


@final
class SwapHands(PlayerEffect[NoodleState]):
    pattern: ClassVar[str] = "(swap | trade) hands with {players:player}"
    meaning: ClassVar[str] = "All your animals for all of theirs. Shields stay where they are."
    example: ClassVar[str] = "Trade hands with an opponent."

    def reaches(self, state: NoodleState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat

    def prompt(self, state: NoodleState) -> Message:
        if state.catalogue.banking:
            return Message("Pick the player to swap with. Only animals at risk change hands.")
        return Message("Pick the player to swap all your animals with. You will get their total.")

    def hit(self, state: NoodleState, seat: int) -> None:
        you = state.scope.seat
        if state.catalogue.banking:  # or one card would undo a whole game's care
            for card in state.at_risk() if state.active in (you, seat) else []:
                move_animal(state, card, state.active, you + seat - state.active)
            return
        state.piles[you], state.piles[seat] = state.piles[seat], state.piles[you]
        state.totals[you], state.totals[seat] = state.totals[seat], state.totals[you]
        if state.log:
            template = (
                "{seat} swaps hands with {other}. {seat} has {total} and {other} has {other_total}."
            )
            state.log.tell("swap", template, **both_totals(state, you, seat))


@final
class Peek(Effect[NoodleState]):
    pattern: ClassVar[str] = (
        "(look | peek) at the (top | next) [{number}] cards [(of | in) the deck]"
    )
    meaning: ClassVar[str] = "Only you see them, and they stay in order. Discards are not shuffled."
    example: ClassVar[str] = "Look at the top 5 cards of the deck."

    def __init__(self, number: int = 1) -> None:
        self.number = number

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return state.deck.size() > 0

    def run(self, state: NoodleState) -> None:
        count = min(self.number, state.deck.size())
        if count:
            state.push(Look(count))
            for _ in range(count - len(state.deck.top)):
                state.push(SETTLE_TOP)


@final
class SettleTop(AnyCard[NoodleState]):
    """Chance fixes which card lies next under those already known."""

    verb: ClassVar[str] = "stack"

    def among(self, state: NoodleState) -> list[int]:
        return state.deck.bag

    def answer(self, state: NoodleState, action: int) -> None:
        state.deck.take(action)
        state.deck.top += (action,)
        state.peekers += (0,)


SETTLE_TOP: Final = SettleTop()


@final
class Look(Step[NoodleState]):
    def __init__(self, count: int) -> None:
        self.count = count

    def run(self, state: NoodleState) -> None:
        seat = state.scope.seat
        state.scan(len(state.peekers))
        seen = tuple(peekers | 1 << seat for peekers in state.peekers[: self.count])
        state.peekers = seen + state.peekers[self.count :]
        if state.log:
            state.log.reveal()
            names = [state.cards[card].name for card in state.deck.top[: self.count]]
            top = "card" if self.count == 1 else f"{self.count} cards"
            template = "{seat} looks at the top {top}."
            event = state.log.tell("peek", template, seat=seat, top=top, count=self.count)
            event.confide((seat,), "{seat} looks at the top {top}: {cards}.", cards=names)


@final
class Shuffle(Effect[NoodleState]):
    pattern: ClassVar[str] = "shuffle the deck"
    meaning: ClassVar[str] = "What anyone has peeked at is lost."
    example: ClassVar[str] = "Shuffle the deck."
    synonyms: ClassVar[dict[str, str]] = {"deck": "draw pile", "shuffle": "reshuffle"}

    def run(self, state: NoodleState) -> None:
        forget_order(state)
        if state.log:
            state.log.tell("mix", "The deck is shuffled.")


@final
class ShuffleIn(Effect[NoodleState]):
    pattern: ClassVar[str] = "shuffle the (discards | discard pile) [back] into the deck"
    meaning: ClassVar[str] = "The whole deck is shuffled. The card being resolved stays out."
    example: ClassVar[str] = "Shuffle the discards into the deck."

    def run(self, state: NoodleState) -> None:
        forget_order(state)
        state.deck.shuffle_in(state.discards())
        state.discards().clear()
        if state.log:
            template = "The discards are shuffled into the deck."
            state.log.tell("shuffle", template, deck=state.deck.size())


def forget_order(state: NoodleState) -> None:
    state.scan(state.deck.size() // 2)
    state.deck.shuffle_in(list(state.deck.top))
    state.deck.top = ()
    state.peekers = ()


@final
class Protect(Effect[NoodleState]):
    pattern: ClassVar[str] = (
        "(ignore | protects you from | you are safe from) the next [{number}] noodles [[that] you"
        " draw]"
    )
    meaning: ClassVar[str] = (
        "A shield: those Noodles do nothing, and your turn goes on. The card stays in front of you "
        "until its last charge is used."
    )
    example: ClassVar[str] = "Ignore the next 3 Noodles you draw."
    synonyms: ClassVar[dict[str, str]] = {
        "ignore": "block | cancel | negate",
        "noodle": "danger noodle",
        "safe from": "immune to | protected from",
    }

    def __init__(self, number: int = 1) -> None:
        self.number = number

    def run(self, state: NoodleState) -> None:
        shield(state, self.number, ())


@final
class Instead(Effect[NoodleState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = (
        "instead of the next [{number}] noodles [that] you draw, {instead:steps}"
    )
    meaning: ClassVar[str] = "A shield with a price: the rest of the sentence replaces each Noodle."
    example: ClassVar[str] = "Instead of the next Noodle you draw, discard your highest animal."

    def __init__(self, instead: Effects, number: int = 1) -> None:
        self.number = number
        self.instead = instead

    def run(self, state: NoodleState) -> None:
        shield(state, self.number, self.instead)


def shield(state: NoodleState, charges: int, instead: Effects) -> None:
    seat = state.scope.seat
    held = state.drawn == state.scope.card
    if held:
        state.drawn = NOTHING
    shields = state.shields[seat]
    state.scan(2 * len(shields))
    at = len(shields) if instead else len([each for each in shields if not each.instead])
    new = Shield(state.scope.card, held, charges, instead)
    state.shields[seat] = (*shields[:at], new, *shields[at:])
    if state.log:
        state.log.tell(
            "shield",
            "{seat} is safe from {noodles}.",
            seat=seat,
            noodles=plural(state.charges(seat), "Noodle"),
            charges=state.charges(seat),
            shields=state.names([each.card for each in state.shields[seat] if each.held]),
            held=held,
        )


@final
class EndTurn(Effect[NoodleState]):
    pattern: ClassVar[str] = "end your turn | your turn (ends | is over) | stop drawing"
    meaning: ClassVar[str] = "You draw no more once this card has resolved."
    example: ClassVar[str] = "End your turn."
    advice: ClassVar[dict[str, str]] = {
        "draw": "No card makes a player draw: a turn goes on until they stop.",
        "skip | reverse": "No card changes the order of turns, but one can end this turn.",
    }

    def possible(self, state: NoodleState, scope: Scope) -> bool:
        return scope.seat == state.active

    def run(self, state: NoodleState) -> None:
        if state.scope.seat == state.active and not state.turn_over:
            state.turn_over = True
            if state.log:
                state.log.tell("stop", "{seat}'s turn is over.", seat=state.active)


@final
class WhenDrawn(Cue):
    pattern: ClassVar[str] = "when (drawn | you draw this [animal | card])"
    meaning: ClassVar[str] = "This may be left out: all text happens as its card is drawn."
    example: ClassVar[str] = "When you draw this card, look at the top card of the deck."


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Discard,
    Take,
    Give,
    Tribute,
    Trade,
    SwapHands,
    Peek,
    Shuffle,
    ShuffleIn,
    Protect,
    Instead,
    EndTurn,
    WhenDrawn,
)
