"""Handling a game's main deck. Cards that are looked at stay on it until a step moves them."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.kinds import Kind
from midway.cards.runtime.lasting import affairs_of, recount
from midway.cards.runtime.moments import PASS, card_action, card_of, loose_name
from midway.cards.runtime.needs import LOOKED, THAT_CARD
from midway.cards.runtime.phrase import MOST, CardQuestion, CardState, Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import AnyCard
from midway.engine.deck import EVERYONE, Deck
from midway.engine.events import Message
from midway.engine.sequences import include
from midway.engine.state import ActionName, Step
from midway.support.native import mypyc_attr

PEEKED: Final = "peeked"  # then "that card" is not the one that a trigger named
FOUND: Final = "found"


def fix_top(state: CardState, count: int) -> None:
    """Next, chance gives that many of the top cards a place."""
    for _ in range(count - len(state.handled_deck().top)):
        state.push(SETTLE_TOP)


@final
class SettleTop(AnyCard[CardState]):
    """Which card lies next under those already known."""

    verb: ClassVar[str] = "stack"

    def among(self, state: CardState) -> list[int]:
        return state.handled_deck().bag

    def run(self, state: CardState) -> None:
        deck = state.handled_deck()
        if deck.bag:
            self.put_to_chance(state)
        elif deck.bottom:
            deck.seers += (deck.buriers[0] if deck.buriers else EVERYONE,)
            deck.top += (deck.lift_bottom(),)
            if state.affairs is not None:
                recount(state)

    def answer(self, state: CardState, action: int) -> None:
        deck = state.handled_deck()
        deck.take(action)
        deck.top += (action,)
        deck.seers += (0,)


SETTLE_TOP: Final = SettleTop()


def show_top(state: CardState, count: int, seers: int) -> None:
    deck = state.handled_deck()
    state.scan(len(deck.top))
    deck.seers = tuple([each | seers for each in deck.seers[:count]]) + deck.seers[count:]
    deck.looked = count
    if state.log:
        state.log.reveal()


@mypyc_attr(allow_interpreted_subclasses=True)
class DeckEffect(Effect[CardState]):
    gives: ClassVar[tuple[str, ...]] = (LOOKED,)

    def __init__(self, second: bool = False) -> None:
        self.second = second

    def deck(self, state: CardState) -> Deck:
        return state.second_deck() if self.second else state.main_deck()

    def handle(self, state: CardState) -> None:
        raise NotImplementedError

    def possible(self, state: CardState, scope: Scope) -> bool:
        return self.deck(state).size() > 0

    def run(self, state: CardState) -> None:
        if state.affairs is not None:
            state.affairs.other_deck = self.second
            state.scope = state.scope.bind(FOUND, 0)
        self.handle(state)


@final
class Peek(DeckEffect):
    pattern: ClassVar[str] = (
        "(look | peek) at the (top | next) [{number}] cards [(of | in) the [{second}] deck]"
    )
    meaning: ClassVar[str] = "Only you see them, and they stay in order. Discards are not shuffled."
    example: ClassVar[str] = "Look at the top 5 cards of the deck."

    def __init__(self, number: int = 1, second: bool = False) -> None:
        super().__init__(second)
        self.number = number

    def handle(self, state: CardState) -> None:
        count = min(self.number, state.handled_deck().size())
        state.scope = state.scope.bind(PEEKED, 1)
        if count:
            state.push(Look(count))
            fix_top(state, count)


@final
class Look(Step[CardState]):
    def __init__(self, count: int) -> None:
        self.count = count

    def run(self, state: CardState) -> None:
        seat = state.scope.seat
        show_top(state, self.count, 1 << seat)
        if state.log:
            names = state.names(state.handled_deck().top[: self.count])
            top = "card" if self.count == 1 else f"{self.count} cards"
            template = "{seat} looks at the top {top}."
            event = state.log.tell("peek", template, seat=seat, top=top, count=self.count)
            event.confide((seat,), "{seat} looks at the top {top}: {cards}.", cards=names)


@final
class Reveal(DeckEffect):
    pattern: ClassVar[str] = (
        "reveal the top [{number:many}] card of the [{second}] deck"
        " | reveal a card for each {seats}"
    )
    meaning: ClassVar[str] = 'Everyone sees them. The last is "that card".'
    example: ClassVar[str] = "Reveal the top 3 cards of the deck."
    gives: ClassVar[tuple[str, ...]] = (LOOKED, THAT_CARD)

    def __init__(self, number: int = 1, seats: int | None = None, second: bool = False) -> None:
        super().__init__(second)
        self.number = number
        self.seats = seats

    def handle(self, state: CardState) -> None:
        number = self.number if self.seats is None else state.players + self.seats
        TurnUp(number, None).begin(state)


@final
class RevealUntil(DeckEffect):
    pattern: ClassVar[str] = "reveal cards until you find a {card}"
    meaning: ClassVar[str] = 'That one is "that card". At most 99 are revealed.'
    example: ClassVar[str] = (
        "Reveal cards until you find <a deck>. Take that card, then shuffle the deck."
    )
    gives: ClassVar[tuple[str, ...]] = (LOOKED, THAT_CARD)

    def __init__(self, card: Kind) -> None:
        super().__init__()
        self.kind = card

    def handle(self, state: CardState) -> None:
        TurnUp(MOST, self.kind).begin(state)


@final
class TurnUp(Step[CardState]):
    """Card by card, until `most` are face up or one is `wanted`."""

    def __init__(self, most: int, wanted: Kind | None) -> None:
        self.most = most
        self.wanted = wanted

    def begin(self, state: CardState) -> None:
        state.handled_deck().looked = 0
        state.scope = state.scope.bind(THAT_CARD, NOTHING).bind(PEEKED, 0)
        self.go_on(state)

    def go_on(self, state: CardState) -> None:
        deck = state.handled_deck()
        if deck.looked < min(self.most, deck.size()):
            state.push(self)
            fix_top(state, deck.looked + 1)

    def run(self, state: CardState) -> None:
        deck = state.handled_deck()
        card = deck.top[deck.looked]
        show_top(state, deck.looked + 1, EVERYONE)
        tell_handling(state, "{seat} reveals {card}.", card)
        found = self.wanted is not None and self.wanted.admits(state, state.scope, card)
        if found or self.wanted is None:
            state.scope = state.scope.bind(THAT_CARD, card)
        if not found:
            self.go_on(state)


def tell_handling(state: CardState, template: str, card: int = NOTHING, seen: bool = True) -> None:
    """If it is not `seen`, only its player learns which card it was."""
    if not state.log:
        return
    seat, name = state.scope.seat, "" if card == NOTHING else state.cards[card].name
    if seen:
        state.log.tell("handle", template, seat=seat, card=name)
    else:
        event = state.log.tell("handle", template.replace("{card}", "a card"), seat=seat)
        event.confide((seat,), template, card=name)
    recount(state)


@final
class Search(DeckEffect):
    pattern: ClassVar[str] = "search the [{second}] deck for a {card}"
    meaning: ClassVar[str] = (
        'You may fail to find one. The rest are shuffled, and "that card" is shown and lies on top.'
    )
    example: ClassVar[str] = "Search the deck for <a deck>, then take that card."
    gives: ClassVar[tuple[str, ...]] = (LOOKED, THAT_CARD)

    def __init__(self, card: Kind, second: bool = False) -> None:
        super().__init__(second)
        self.kind = card

    def handle(self, state: CardState) -> None:
        state.scope = state.scope.bind(THAT_CARD, NOTHING).bind(PEEKED, 0)
        state.push(Find(self))
        fix_top(state, state.handled_deck().size())


def kinds_among(state: CardState, cards: tuple[int, ...], kind: Kind | None) -> list[int]:
    state.scan(len(cards))
    actions: list[int] = []
    for card in cards:
        if kind is None or kind.admits(state, state.scope, card):
            include(actions, card_action(state, card))
    return actions


@mypyc_attr(allow_interpreted_subclasses=True)
class DeckQuestion(CardQuestion[CardState]):
    def always_asked(self) -> bool:
        return True

    def action_name(self, state: CardState, action: int) -> ActionName:
        return ActionName("nothing", "None") if action == PASS else loose_name(state, action)


@final
class Find(DeckQuestion):
    verb: ClassVar[str] = "find"

    def __init__(self, effect: Search) -> None:
        self.effect = effect

    def run(self, state: CardState) -> None:
        show_top(state, state.handled_deck().size(), 1 << state.scope.seat)
        tell_handling(state, "{seat} searches the deck.")
        super().run(state)

    def options(self, state: CardState) -> list[int]:
        return [PASS, *kinds_among(state, state.handled_deck().top, self.effect.kind)]

    def prompt(self, state: CardState) -> Message:
        return state.quoting("Pick a card to bring out of the deck. The rest are shuffled.")

    def answer(self, state: CardState, action: int) -> None:
        deck = state.handled_deck()
        state.scan(4 * deck.size())
        deck.shuffle()
        if action == PASS:
            tell_handling(state, "{seat} finds nothing.")
            return
        card = card_of(state, action)
        deck.take(card)
        deck.put_on_top(card, EVERYONE)
        deck.looked = 1
        state.scope = state.scope.bind(THAT_CARD, card).bind(FOUND, 1)
        tell_handling(state, "{seat} finds {card}.", card)


@mypyc_attr(allow_interpreted_subclasses=True)
class Those(Phrase):
    """Some of the cards that are being looked at: `number` that you pick, or else all."""

    sort: ClassVar[str] = "those"
    needs: ClassVar[tuple[str, ...]] = (LOOKED,)

    def __init__(self, number: int = 0, card: Kind | None = None) -> None:
        self.number = number
        self.kind = card

    def depths(self, state: CardState, scope: Scope) -> list[int]:
        deck = state.handled_deck()
        state.scan(deck.looked)
        return [
            depth
            for depth in range(deck.looked)
            if self.kind is None or self.kind.admits(state, scope, deck.top[depth])
        ]


@final
class SomeOfThem(Those):
    pattern: ClassVar[str] = "{number} of them | {number} {card} among them"
    meaning: ClassVar[str] = "Of the cards looked at, you pick. You may fail to find a kind."
    example: ClassVar[str] = "Look at the top 3 cards of the deck. Take one of them."


@final
class AllOfThem(Those):
    pattern: ClassVar[str] = "the rest | each {card} among them"
    meaning: ClassVar[str] = "All the cards looked at that are still there, or all of a kind."
    example: ClassVar[str] = (
        "Look at the top 3 cards of the deck. Take one of them and discard the rest."
    )


@final
class ThatOne(Those):
    pattern: ClassVar[str] = "that card"
    meaning: ClassVar[str] = "The one that was found, or else the last that was looked at."
    example: ClassVar[str] = "Look at the top card of the deck. You may discard that card."

    def depths(self, state: CardState, scope: Scope) -> list[int]:
        deck = state.handled_deck()
        last = deck.looked - 1
        fits = last >= 0 and (scope.get(PEEKED) == 1 or scope.get(THAT_CARD) == deck.top[last])
        return [last] if fits else []


@mypyc_attr(allow_interpreted_subclasses=True)
class Sifting(Effect[CardState]):
    asks: ClassVar[str] = ""

    def __init__(self, those: Those) -> None:
        self.those = those

    def send(self, state: CardState, card: int, seers: int) -> None:
        raise NotImplementedError

    def possible(self, state: CardState, scope: Scope) -> bool:
        deck = state.handled_deck()
        if all(seers == EVERYONE for seers in deck.seers[: deck.looked]):
            return bool(self.those.depths(state, scope))
        return deck.looked > 0

    def run(self, state: CardState) -> None:
        state.push(Sift(self, self.those.number or MOST))


@final
class Sift(DeckQuestion):
    def __init__(self, effect: Sifting, left: int) -> None:
        self.effect = effect
        self.left = left

    def run(self, state: CardState) -> None:
        deck, those = state.handled_deck(), self.effect.those
        if not self.effect.possible(state, state.scope):
            return
        if those.number and (deck.looked > 1 or those.kind is not None):
            show_top(state, deck.looked, 1 << state.scope.seat)
            super().run(state)
        elif depths := those.depths(state, state.scope):
            self.move(state, depths[0], those.number > 0 or not isinstance(those, ThatOne))

    def options(self, state: CardState) -> list[int]:
        deck, kind = state.handled_deck(), self.effect.those.kind
        return [PASS] * (kind is not None) + kinds_among(state, deck.top[: deck.looked], kind)

    def prompt(self, state: CardState) -> Message:
        return Message(self.effect.asks)

    def answer(self, state: CardState, action: int) -> None:
        if action != PASS:
            deck = state.handled_deck()
            depth = deck.top.index(card_of(state, action))
            _lose_track(deck, state.scope.seat)
            self.move(state, depth, True)

    def move(self, state: CardState, depth: int, go_on: bool) -> None:
        deck = state.handled_deck()
        seers = deck.seers[depth]
        if go_on and self.left > 1:
            state.push(Sift(self.effect, self.left - 1))
        state.tally += 1
        if state.log:
            state.log.reveal()
        self.effect.send(state, deck.lift(depth), seers)


def _lose_track(deck: Deck, seat: int) -> None:
    """Whoever had peeked at these before cannot tell where each has gone."""
    handled = deck.seers[: deck.looked]
    if any(seers != EVERYONE for seers in handled):
        deck.seers = (1 << seat,) * deck.looked + deck.seers[deck.looked :]


@final
class TakeThose(Sifting):
    pattern: ClassVar[str] = "take {those}"
    meaning: ClassVar[str] = "As if you had drawn them."
    example: ClassVar[str] = "Reveal a card for each player. Each player takes one of them."
    asks: ClassVar[str] = "Pick one of these cards from the deck to take for yourself."

    def send(self, state: CardState, card: int, seers: int) -> None:
        tell_handling(state, "{seat} takes {card}.", card, seers == EVERYONE)
        state.deal(card, state.scope.seat, seers == EVERYONE)


@final
class DiscardThose(Sifting):
    pattern: ClassVar[str] = "discard {those}"
    meaning: ClassVar[str] = "Face up, to where played cards go. They do nothing."
    example: ClassVar[str] = "Reveal the top 3 cards of the deck, then discard the rest."
    asks: ClassVar[str] = "Pick one of these cards to discard, for all to see."

    def send(self, state: CardState, card: int, seers: int) -> None:
        if affairs_of(state).other_deck:
            state.second_deck().put_under(card)
        else:
            state.throw_away(card)
        tell_handling(state, "{seat} discards {card} from the deck.", card)


@final
class BuryThose(Sifting):
    pattern: ClassVar[str] = "put {those} on the bottom of the deck"
    meaning: ClassVar[str] = "Only those who have seen them know them there."
    example: ClassVar[str] = (
        "Look at the top 3 cards of the deck. Put one of them on the bottom of the deck."
    )
    asks: ClassVar[str] = "Pick one of these cards to put on the bottom of the deck."

    def send(self, state: CardState, card: int, seers: int) -> None:
        state.handled_deck().put_under(card, seers)
        tell_handling(state, "{seat} puts {card} under the deck.", card, seers == EVERYONE)


@final
class RemoveThose(Sifting):
    pattern: ClassVar[str] = "remove {those} from the game"
    meaning: ClassVar[str] = "Face up. They never come back."
    example: ClassVar[str] = "Search the deck for <a deck>, then remove that card from the game."
    asks: ClassVar[str] = "Pick one of these cards to remove from the game for good."

    def send(self, state: CardState, card: int, seers: int) -> None:
        affairs_of(state).removed += (card,)
        tell_handling(state, "{seat} removes {card} from the game.", card)


@final
class Reorder(Effect[CardState]):
    pattern: ClassVar[str] = "put them back in any order"
    meaning: ClassVar[str] = "On top. Only you know the new order."
    example: ClassVar[str] = "Look at the top 3 cards of the deck, then put them back in any order."
    needs: ClassVar[tuple[str, ...]] = (LOOKED,)

    def possible(self, state: CardState, scope: Scope) -> bool:
        return state.handled_deck().looked > 1

    def run(self, state: CardState) -> None:
        deck = state.handled_deck()
        if deck.looked > 1:
            show_top(state, deck.looked, 0)
            deck.seers = (1 << state.scope.seat,) * deck.looked + deck.seers[deck.looked :]
            tell_handling(state, "{seat} may put the cards back in any order.")
            steps: list[Step[Any]] = [PutBack(depth) for depth in range(deck.looked - 1)]
            state.plan(steps)


@final
class PutBack(DeckQuestion):
    verb: ClassVar[str] = "order"

    def __init__(self, depth: int) -> None:
        self.depth = depth

    def options(self, state: CardState) -> list[int]:
        deck = state.handled_deck()
        return kinds_among(state, deck.top[self.depth : deck.looked], None)

    def prompt(self, state: CardState) -> Message:
        template = "Pick the card to put back as number {place} from the top of the deck."
        return Message(template, place=self.depth + 1)

    def answer(self, state: CardState, action: int) -> None:
        deck, card = state.handled_deck(), card_of(state, action)
        rest = list(deck.top[self.depth :])
        rest.remove(card)
        deck.top = (*deck.top[: self.depth], card, *rest)
        recount(state)


@final
class LeaveThem(Effect[CardState]):
    pattern: ClassVar[str] = "leave them on top"
    meaning: ClassVar[str] = "In the same order. This may be left out."
    example: ClassVar[str] = "Look at the top 2 cards of the deck, then leave them on top."
    needs: ClassVar[tuple[str, ...]] = (LOOKED,)

    def run(self, state: CardState) -> None:
        pass


@final
class Shuffle(Effect[CardState]):
    pattern: ClassVar[str] = "shuffle the [{second}] deck"
    meaning: ClassVar[str] = "What anyone has peeked at is lost."
    example: ClassVar[str] = "Shuffle the deck."

    def __init__(self, second: bool = False) -> None:
        self.second = second

    def run(self, state: CardState) -> None:
        if state.scope.get(FOUND) == 1 and state.handled_deck().looked == 1:
            return  # the search has shuffled the rest, and what was found is still to be used
        looked = state.handled_deck().looked > 0  # then "the deck" is that one
        deck = state.handled_deck() if looked else state.main_deck()
        deck = state.second_deck() if self.second else deck
        state.scan(deck.size() // 2)
        deck.shuffle()
        if state.log:
            state.log.tell("mix", "The deck is shuffled.")
            if state.affairs is not None:
                recount(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Peek,
    Reveal,
    RevealUntil,
    Search,
    TakeThose,
    DiscardThose,
    BuryThose,
    RemoveThose,
    Reorder,
    LeaveThem,
    Shuffle,
    SomeOfThem,
    AllOfThem,
    ThatOne,
)
