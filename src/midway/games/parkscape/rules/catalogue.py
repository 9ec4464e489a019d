"""What the rules need of a Parkscape pack, and of the options."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.phrase import Card, Rule
from midway.support.native import mypyc_attr

DECKS: Final = ("park", "visitor", "utility", "upgrade", "attack", "event")
PARK: Final = 0
VISITOR: Final = 1
UTILITY: Final = 2
UPGRADE: Final = 3
ATTACK: Final = 4
EVENT: Final = 5

AN_EVENT: Final = "an event"

# By the book.
HAND: Final = 5
ACTIONS: Final = 2
DRAWS: Final = 3


@final
@mypyc_attr(serializable=True)
class Modifiers:
    """How a card changes the rules while it is in play. Sets of amenities and decks are masks."""

    def __init__(self) -> None:
        self.park_cost = 0
        self.boost_cost = 0
        self.actions = 0
        self.draws = 0
        self.capacity: list[tuple[int, int]] = []  # for parks with these amenities, this change
        self.waived = 0
        self.shut = 0  # parks with any of these amenities take no Visitors
        self.forbidden = 0


class Modifier(Rule):
    needs: ClassVar[tuple[str, ...]] = (AN_EVENT,)

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        raise NotImplementedError


def amenity_bit(name: str, amenities: list[str]) -> int:
    """A name that only a card with no copies has is given a bit that no park has."""
    return 1 << next((at for at, each in enumerate(amenities) if each == name), len(amenities))


def amenity_mask(names: tuple[str, ...], amenities: list[str]) -> int:
    mask = 0
    for name in names:
        mask |= amenity_bit(name, amenities)
    return mask


@final
@mypyc_attr(serializable=True)
class Catalogue:
    """Each list is by kind of card."""

    def __init__(self, cards: tuple[Card, ...], options: dict[str, Any]) -> None:
        self.hand: int = options.get("hand", HAND)
        self.actions: int = options.get("actions", ACTIONS)
        self.draws: int = options.get("draw", DRAWS)
        self.equal_turns: bool = options.get("equal_turns", False)
        self.cards = cards
        listed: list[tuple[str, ...]] = [card.traits.get("amenities", ()) for card in cards]
        self.amenity_names = sorted({name for names in listed for name in names})
        self.amenities = [amenity_mask(names, self.amenity_names) for names in listed]
        self.types = [DECKS.index(card.deck) for card in cards]
        self.first_event = len(cards) - self.types.count(EVENT)  # a pack lists them last
        self.coins: list[int] = [card.traits.get("value", 0) for card in cards]
        self.costs: list[int] = [card.traits.get("cost", 0) for card in cards]
        self.capacities: list[int] = [card.traits.get("capacity", 0) for card in cards]
        self.modifiers = [self._modifiers(card) for card in cards]
        self.no_event = Modifiers()

    def _modifiers(self, card: Card) -> Modifiers:
        modifiers = Modifiers()
        for rule in card.rules:
            assert isinstance(rule, Modifier)
            rule.change(modifiers, self.amenity_names)
        return modifiers

    def amenity_list(self, mask: int) -> list[str]:
        return [name for bit, name in enumerate(self.amenity_names) if mask >> bit & 1]
