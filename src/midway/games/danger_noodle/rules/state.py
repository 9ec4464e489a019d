"""The position in Danger Noodle."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from midway.cards.runtime.lasting import (
    OWN_ASPECTS,
    OWN_MOMENTS,
    WORTH,
    Case,
    InForce,
    bent_by,
    in_force,
    reckon,
    recount,
    worth_of,
)
from midway.cards.runtime.moments import OWN_HARMS
from midway.cards.runtime.phrase import Card, CardState, Effects
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.engine.sequences import holds, remove
from midway.engine.state import ActionName, Game, Step
from midway.support.native import mypyc_attr

GOAL: Final = 30
MOST_DRAWS: Final = 10_000

# Actions below this are seats and alternatives. From here on each is a pile and a kind of card,
# where the piles are the hands and then the discards.
FIRST_ANIMAL: Final = 8

ANIMAL: Final = 0
NOODLE: Final = 1

# The rules that a card can bend.
LEAST_DRAWN: Final = OWN_ASPECTS
MOST_DRAWN: Final = OWN_ASPECTS + 1
TARGET: Final = OWN_ASPECTS + 2
ALSO_WINS: Final = OWN_ASPECTS + 3
HARMLESS: Final = OWN_ASPECTS + 4  # a negative animal, to the turn
FROM_BELOW: Final = OWN_ASPECTS + 5
FACE_UP: Final = OWN_ASPECTS + 6  # the top of the deck

STOPPED: Final = OWN_MOMENTS
WINNING: Final = OWN_MOMENTS + 1
DRAWING: Final = OWN_MOMENTS + 2

BITING: Final = OWN_HARMS


@final
@mypyc_attr(serializable=True)
class Catalogue:
    """What the rules need of the options, and of a pack by kind of card."""

    def __init__(
        self,
        cards: tuple[Card, ...],
        options: dict[str, Any],
        dealer: Callable[[NoodleState, int, int], None],
        rules: int,
    ) -> None:
        self.dealer = dealer  # turns a card up for a seat
        self.goal: int = options.get("goal", GOAL)
        self.banking: bool = options.get("banking", False)
        self.cards = cards
        self.types = [("animal", "noodle", "special").index(card.deck) for card in cards]
        self.values: list[int] = [card.traits.get("value", 0) for card in cards]
        self.animals = self.types.count(ANIMAL)  # a pack lists them first
        self.first_rules = rules == 1  # docs/rules/danger-noodle.md says what differs


@final
@mypyc_attr(serializable=True)
class Shield:
    """Protection from the next few Noodles, and what happens instead of each."""

    def __init__(self, card: int, held: bool, charges: int, instead: Effects) -> None:
        self.card = card
        self.held = held  # whether the card itself lies here, to be discarded with the last charge
        self.charges = charges
        self.instead = instead


@final
class NoodleState(CardState):
    def __init__(
        self,
        game: Game[Any],
        generator: Generator,
        catalogue: Catalogue,
        deck: Deck,
        piles: list[list[int]],
    ) -> None:
        super().__init__(game, generator, catalogue.cards)
        self.catalogue = catalogue
        self.deck = deck
        self.piles = piles  # the hands, and then the discards
        self.totals = [0] * game.players
        self.shields: list[tuple[Shield, ...]] = [()] * game.players
        self.drawn = NOTHING  # the Noodle or Special being resolved
        self.draws = 0
        self.turn_over = False
        self.banked = 0  # with banking, so many of the active player's first cards are safe
        # Only where there are `affairs`:
        self.waiting: tuple[int, ...] = ()  # cards whose text has drawn the one being resolved
        self.taken = 0  # draws this turn
        self.owed = 0  # draws before the player may stop
        self.idle = 0  # turns in a row without a draw
        self.excused = 0  # the depth, in `waiting`, of the card that is not to end the turn
        self.spared = False  # by the text of the Noodle being resolved
        self.lost: tuple[int, ...] = ()  # to the latest Noodle
        self.afterwards: tuple[Step[Any], ...] = ()  # once the card being drawn has resolved
        self.contested = False  # cards have had their say on the win that is at hand

    def copy_position(self, generator: Generator) -> NoodleState:
        piles = [pile.copy() for pile in self.piles]
        twin = NoodleState(self.game, generator, self.catalogue, self.deck.copy(), piles)
        self.pass_on(twin)
        twin.totals = self.totals.copy()
        twin.shields = self.shields.copy()
        twin.drawn = self.drawn
        twin.draws = self.draws
        twin.turn_over = self.turn_over
        twin.banked = self.banked
        twin.waiting = self.waiting
        twin.taken = self.taken
        twin.owed = self.owed
        twin.idle = self.idle
        twin.excused = self.excused
        twin.spared = self.spared
        twin.lost = self.lost
        twin.afterwards = self.afterwards
        twin.contested = self.contested
        return twin

    def discards(self) -> list[int]:
        return self.piles[self.players]

    def discard(self, card: int) -> None:
        self.put(self.players, card)

    def put(self, pile: int, card: int) -> None:
        self.piles[pile].append(card)
        if pile < self.players:
            self.totals[pile] += self.catalogue.values[card]
        if self.affairs is not None:
            self.refresh()

    def shift(self, card: int, source: int, target: int) -> None:
        self.lift(card, source)
        self.put(target, card)

    def lift(self, card: int, source: int) -> None:
        """The card must then be put somewhere."""
        if self.catalogue.banking and source == self.active:
            self._give_up(card)
        else:
            remove(self.piles[source], card)
        if source < self.players:
            self.totals[source] -= self.catalogue.values[card]

    def refresh(self) -> None:
        """Call this when a hand has changed other than by `put`."""
        if self.affairs is not None:
            reckon(self)
            self.between_steps()

    def between_steps(self) -> None:
        """What animals are worth can turn on anything."""
        if self.affairs is None:
            return
        before = self.totals
        self.totals = [self._printed(self.piles[seat]) for seat in range(self.players)]
        if self.bends(WORTH):
            rules = in_force(self, WORTH)
            self.totals = [self._bent_total(seat, rules) for seat in range(self.players)]
        if self.log and self.totals != before:
            recount(self)

    def _printed(self, cards: list[int]) -> int:
        self.scan(len(cards))
        return sum(self.catalogue.values[card] for card in cards)

    def _bent_total(self, seat: int, all_rules: InForce) -> int:
        """This runs after every step, so it asks only about cards that a rule could cover."""
        self.scan(len(all_rules))
        rules = [each for each in all_rules if not each[0].own or each[1].seat == seat]
        if not rules:
            return self.totals[seat]
        hand = self.piles[seat]
        if all(rule.own for rule, _ in rules):
            self.scan(len(hand) * len(rules))
            kinds = [scope.card for _, scope in rules]
            hand = [card for card in hand if holds(kinds, card)]
        cases = [Case(WORTH, seat, self.animal_action(seat, card), card) for card in hand]
        values = [self.catalogue.values[card] for card in hand]
        total = self.totals[seat] - self._printed(hand) + worth_of(self, rules, seat, cases, values)
        for entry in self.lasting:
            if entry.held and entry.scope.seat == seat:  # a kept card counts by its own text alone
                case = Case(WORTH, seat, NOTHING, entry.scope.card)
                case.entry = entry.number
                total += bent_by(self, rules, case, 0)
        return total

    def _give_up(self, card: int) -> None:
        """Of two that are alike, the one that is at risk goes."""
        hand = self.piles[self.active]
        self.scan(len(hand))
        at = len(hand) - 1 - hand[::-1].index(card)
        hand.pop(at)
        if at < self.banked:
            self.banked -= 1

    def at_risk(self) -> list[int]:
        """The active player's animals that a Noodle would take."""
        self.scan(len(self.piles[self.active]))
        return self.piles[self.active][self.banked :]

    def stake(self) -> int:
        return sum(self.catalogue.values[card] for card in self.at_risk())

    def would_bust(self, value: int, stake: int) -> bool:
        """With banking, whether drawing an animal of this value would lose the turn's."""
        gap = self.catalogue.goal - self.totals[self.active]
        return value > max(gap, -stake) or value < 0 < gap

    def could_come(self) -> list[int]:
        """The cards among which the next one is, for all that the whole table knows."""
        return [*self.deck.bag, *self.deck.top, *self.deck.bottom] or self.discards()

    def distance(self, seat: int) -> int:
        return abs(self.totals[seat] - self.catalogue.goal)

    def charges(self, seat: int) -> int:
        return sum(shield.charges for shield in self.shields[seat])

    def animal_action(self, pile: int, card: int) -> int:
        return FIRST_ANIMAL + pile * self.catalogue.animals + card

    def has(self, action: int) -> bool:
        """Whether the pile that it names still holds the card."""
        pile, card = self.animal_of(action)
        self.scan(len(self.piles[pile]))
        return holds(self.piles[pile], card)

    def animal_of(self, action: int) -> tuple[int, int]:
        """The pile and the card that an action names."""
        number = action - FIRST_ANIMAL
        return number // self.catalogue.animals, number % self.catalogue.animals

    def action_name(self, action: int) -> ActionName:
        pile, card = self.animal_of(action)
        name = self.cards[card].name
        value = self.catalogue.values[card]
        if pile == self.players:
            template = "{card} ({value:+}) from the discards"
            return ActionName(f"discards: {name}", template, card=name, value=value)
        template = "{other}'s {card} ({value:+})"
        return ActionName(f"seat {pile}: {name}", template, other=pile, card=name, value=value)

    # What the shared mechanics ask of a game

    def in_play(self) -> list[Scope]:
        self.scan(sum(len(pile) for pile in self.piles[: self.players]))
        return [
            scope_of(card, seat)
            for seat in range(self.players)
            for card in self.piles[seat]
            if self.cards[card].lasts
        ]

    def standing(self) -> list[int]:
        return [-self.distance(seat) for seat in range(self.players)]

    def main_deck(self) -> Deck:
        return self.deck

    def spent_cards(self) -> list[int]:
        return self.discards()

    def deal(self, card: int, seat: int, shown: bool) -> None:
        self.catalogue.dealer(self, seat, card)

    def throw_away(self, card: int) -> None:
        self.discard(card)

    def detain(self, card: int) -> bool:
        held = self.drawn == card
        if held:
            self.drawn = NOTHING
        return held

    def take_from_play(self, scope: Scope) -> None:
        self.move_animal(scope.card, scope.seat, self.players)

    def move_animal(self, card: int, source: int, target: int) -> None:
        self.shift(card, source, target)
        self.tally += 1
        if not self.log:
            return
        facts: dict[str, Any] = {
            "card": self.cards[card].name,
            "value": self.catalogue.values[card],
        }
        if target == self.players:
            template = "{seat} loses {card} ({value:+}) and has {total}."
            self.log.tell("lose", template, seat=source, total=self.totals[source], **facts)
        elif source == self.players:
            template = "{seat} takes {card} ({value:+}) from the discards and has {total}."
            self.log.tell("take", template, seat=target, total=self.totals[target], **facts)
        else:
            template = (
                "{card} ({value:+}) goes from {other} to {seat}. "
                "{seat} has {total} and {other} has {other_total}."
            )
            self.log.tell("pass", template, **facts, **self.both_totals(target, source))

    def both_totals(self, seat: int, other: int) -> dict[str, Any]:
        total, other_total = self.totals[seat], self.totals[other]
        return {"seat": seat, "other": other, "total": total, "other_total": other_total}
