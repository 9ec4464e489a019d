"""The position in Danger Noodle."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.runtime.phrase import Card, CardState, Effects
from midway.cards.runtime.scope import NOTHING
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.engine.sequences import remove
from midway.engine.state import ActionName, Game
from midway.support.native import mypyc_attr

GOAL: Final = 30
MOST_DRAWS: Final = 10_000

# Actions below this are seats and alternatives. From here on each is a pile and a kind of card,
# where the piles are the hands and then the discards.
FIRST_ANIMAL: Final = 8

ANIMAL: Final = 0
NOODLE: Final = 1


@final
@mypyc_attr(serializable=True)
class Catalogue:
    """What the rules need of the options, and of a pack by kind of card."""

    def __init__(self, cards: tuple[Card, ...], options: dict[str, Any]) -> None:
        self.goal: int = options.get("goal", GOAL)
        self.banking: bool = options.get("banking", False)
        self.cards = cards
        self.types = [("animal", "noodle", "special").index(card.deck) for card in cards]
        self.values: list[int] = [card.traits.get("value", 0) for card in cards]
        self.animals = self.types.count(ANIMAL)  # a pack lists them first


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
        self.peekers: tuple[int, ...] = ()  # for each known top card, a bit a seat that saw it
        self.piles = piles  # the hands, and then the discards
        self.totals = [0] * game.players
        self.shields: list[tuple[Shield, ...]] = [()] * game.players
        self.drawn = NOTHING  # the Noodle or Special being resolved
        self.draws = 0
        self.turn_over = False
        self.banked = 0  # with banking, so many of the active player's first cards are safe

    def copy_position(self, generator: Generator) -> NoodleState:
        piles = [pile.copy() for pile in self.piles]
        twin = NoodleState(self.game, generator, self.catalogue, self.deck.copy(), piles)
        twin.scope = self.scope
        twin.firings = self.firings
        twin.peekers = self.peekers
        twin.totals = self.totals.copy()
        twin.shields = self.shields.copy()
        twin.drawn = self.drawn
        twin.draws = self.draws
        twin.turn_over = self.turn_over
        twin.banked = self.banked
        return twin

    def discards(self) -> list[int]:
        return self.piles[self.players]

    def discard(self, card: int) -> None:
        self.put(self.players, card)

    def put(self, pile: int, card: int) -> None:
        self.piles[pile].append(card)
        if pile < self.players:
            self.totals[pile] += self.catalogue.values[card]

    def shift(self, card: int, source: int, target: int) -> None:
        if self.catalogue.banking and source == self.active:
            self._give_up(card)
        else:
            remove(self.piles[source], card)
        if source < self.players:
            self.totals[source] -= self.catalogue.values[card]
        self.put(target, card)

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
        return [*self.deck.bag, *self.deck.top] or self.discards()

    def distance(self, seat: int) -> int:
        return abs(self.totals[seat] - self.catalogue.goal)

    def charges(self, seat: int) -> int:
        return sum(shield.charges for shield in self.shields[seat])

    def animal_action(self, pile: int, card: int) -> int:
        return FIRST_ANIMAL + pile * self.catalogue.animals + card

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
