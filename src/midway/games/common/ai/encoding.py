"""A seat's knowledge as a row of numbers, for learning agents."""

from __future__ import annotations

from array import array
from typing import Any, Final, Generic, TypeVar, final

from midway.cards.runtime.lasting import affairs_of
from midway.cards.runtime.needs import RESULT, THAT_PLAYER
from midway.cards.runtime.phrase import CardState, Perform
from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.layout import MANY, Layout, roomy
from midway.games.common.ai.slots import Slots
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=CardState)

ZERO: Final = array("f", [0.0])


@final
class Vocabulary:
    """The names behind the numbers that describe a pack's cards and a game's questions."""

    def __init__(self, traits: list[str], cards: list[array[float]], slots: Slots) -> None:
        self.traits = traits
        self.cards = cards  # for each kind: its number, counted from 1, and then its traits
        self.slots = slots
        self.least, self.most = [0], [len(cards)]
        for at, trait in enumerate(traits, 1):
            numbers = [int(card[at]) for card in cards]
            self.least.append(-roomy(-min(numbers)) if min(numbers) < 0 else 0)
            self.most.append(1 if trait.startswith("deck: ") else roomy(max(numbers)))


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding(Layout, Generic[S]):
    """A game declares its fields in `__init__`, and in `fill` adds what the seat may see."""

    def __init__(self, state: S, vocabulary: Vocabulary) -> None:
        super().__init__(state)
        self.vocabulary = vocabulary
        self.card = 1 + len(vocabulary.traits)  # the width of a card
        slots = vocabulary.slots
        self.questions = slots.question_slots
        self.phrases = {
            phrase: vocabulary.traits.index(slots.phrase_id(phrase))
            for phrase in [*slots.phrase_ids, *[each for c in state.cards for each in c.phrases]]
            if slots.phrase_id(phrase) in vocabulary.traits
        }
        self.seat = self.field(
            "seat", "The observer's seat, by which actions name it.", self.players, most=1
        )
        self.active = self.field("active", "Whose turn it is.", self.players, most=1)
        self.asked = self.field("asked", "Who must answer.", self.players, most=1)
        self.chosen = self.field(
            "chosen", 'Who "that player" is, in card text.', self.players, most=1
        )
        self.question = self.field("question", "What is being asked.", len(slots.questions), most=1)
        self.source = self.cards("source", "The card whose text is running.")
        self.steps_left = self.field("steps_left", "Steps of card text that are still to run.")
        self.asking = self.field(
            "asking", "The trait of the phrase that asks.", self.card - 1, most=1
        )
        self.later = self.force = self.counters = self.placed_on = self.numbers = 0
        if state.affairs is not None:
            kinds, players = self.kinds, self.players
            self.later = self.field(
                "later", "Which of the later questions.", len(slots.later), most=1
            )
            self.force = self.field("in_force", "Each player's cards in force.", kinds, players)
            self.counters = self.field("counters", "The counters on those.", kinds, players)
            self.placed_on = self.field(
                "order",
                "Each kind's first known place on the deck, from 1; and under it.",
                kinds,
                2,
                most=self.bulk,
            )
            self.numbers = self.field(
                "affairs",
                "A card's roll, the cards looked at, one's secret choice from 1.",
                3,
                most=[MANY, MANY, state.game.num_actions + 1],
            )

    def fill(self, state: S, seat: int, out: array[float]) -> None:
        raise NotImplementedError

    def cards(self, name: str, about: str, rows: int = 1) -> int:
        """A field with a card in each row."""
        return self.field(name, about, self.card, rows, self.vocabulary.most, self.vocabulary.least)

    def encode(self, state: S, seat: int) -> array[float]:
        out = ZERO * self.size
        out[self.seat + seat] = 1
        out[self.active + self.place(state.active, seat)] = 1
        if state.asked >= 0:
            question = state.pending()
            out[self.asked + self.place(state.asked, seat)] = 1
            out[self.question + self.questions[type(question)]] = 1
            phrase = type(self.effect_of(question))
            if phrase in self.phrases:
                out[self.asking + self.phrases[phrase]] = 1
        if state.scope.card != NOTHING:
            self.describe(out, self.source, state.scope.card)
            if state.scope.get(THAT_PLAYER) != NOTHING:
                out[self.chosen + self.place(state.scope.get(THAT_PLAYER), seat)] = 1
            steps = [step for step in state.unfinished() if isinstance(step, Perform)]
            out[self.steps_left] = sum(len(step.effects) - step.at for step in steps)
        if state.affairs is not None:
            self.fill_affairs(state, seat, out)
        self.fill(state, seat, out)
        return out

    def fill_affairs(self, state: S, seat: int, out: array[float]) -> None:
        later, deck = self.vocabulary.slots.later, state.handled_deck()
        if type(state.question) in later:
            out[self.later + later[type(state.question)]] = 1
        for entry in state.lasting:
            at = self.place(entry.scope.seat, seat) * self.kinds + entry.scope.card
            out[self.force + at] += 1
            out[self.counters + at] += entry.counters
        for row, cards in enumerate([deck.known_top(seat), deck.known_bottom(seat)]):
            for depth in range(len(cards), 0, -1):
                if cards[depth - 1] != NOTHING:
                    out[self.placed_on + row * self.kinds + cards[depth - 1]] = depth
        picks = affairs_of(state).picks
        out[self.numbers] = max(0, state.scope.get(RESULT))
        out[self.numbers + 1] = deck.looked
        out[self.numbers + 2] = picks[seat] + 1 if picks else 0

    def effect_of(self, question: Any) -> object:
        # Compiled, a `getattr` with a default builds an exception each time that it misses.
        return question.effect if hasattr(question, "effect") else None

    def describe(self, out: array[float], at: int, card: int) -> None:
        if card != NOTHING:
            out[at : at + self.card] = self.vocabulary.cards[card]

    def count(self, out: array[float], at: int, cards: list[int] | tuple[int, ...]) -> None:
        for card in cards:
            out[at + card] += 1

    def count_pile(self, out: array[float], at: int, cards: tuple[int, ...]) -> None:
        """The same for many cards: writing to an array is slow, so each kind is written once."""
        copies = [0] * self.kinds
        for card in cards:
            copies[card] += 1
        for kind, number in enumerate(copies):
            if number:
                out[at + kind] = number

    def flags(self, out: array[float], at: int, mask: int) -> None:
        while mask:
            if mask & 1:
                out[at] = 1
            mask >>= 1
            at += 1
