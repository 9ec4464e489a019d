"""The position in Parkscape."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.runtime.phrase import CardState
from midway.cards.runtime.scope import NOTHING
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.engine.sequences import include, sorted_with, without
from midway.engine.state import ActionName, Game
from midway.games.parkscape.rules.catalogue import PARK, VISITOR, Catalogue, Modifiers
from midway.support.native import mypyc_attr

MARKET: Final = 5
BOOST_COST: Final = 3
PARK_LIMITS: Final = {2: 6, 3: 5, 4: 4}

# The lowest actions are seats and alternatives. Kinds of card follow, and then players' parks.
FIRST_CARD: Final = 4

Memory = tuple[int, int, int]  # who remembers, whose hand, and which card is in it


@final
@mypyc_attr(serializable=True, acyclic=True)
class Park:
    """`slot` is its number in the order of buying."""

    def __init__(self, slot: int, card: int, owner: int, amenities: int, capacity: int) -> None:
        self.slot = slot
        self.card = card
        self.owner = owner
        self.amenities = amenities  # with its Upgrades
        self.capacity = capacity  # with its Upgrades
        self.upgrades: tuple[int, ...] = ()
        self.visitors: tuple[int, ...] = ()
        self.blocked = False

    def copy(self) -> Park:
        twin = Park(self.slot, self.card, self.owner, self.amenities, self.capacity)
        twin.upgrades = self.upgrades
        twin.visitors = self.visitors
        twin.blocked = self.blocked
        return twin

    def cards_of(self, placed: int) -> tuple[int, ...]:
        return self.visitors if placed == VISITOR else self.upgrades


@final
class ScapeState(CardState):
    def __init__(
        self, game: Game[Any], generator: Generator, catalogue: Catalogue, deck: Deck, parks: Deck
    ) -> None:
        super().__init__(game, generator, catalogue.cards)
        self.catalogue = catalogue
        self.deck = deck
        self.park_deck = parks
        self.boxed: tuple[int, ...] = ()
        self.market: tuple[int, ...] = ()
        self.hands: list[tuple[int, ...]] = [()] * game.players
        # A spectator remembers too, as the seat after the last.
        self.memories: tuple[Memory, ...] = ()
        self.parks: list[Park] = []
        self.discards: tuple[int, ...] = ()
        self.events: tuple[int, ...] = ()  # the last is active
        self.playing = NOTHING  # out of a hand, and not yet where it is going
        self.actions_left = 0
        self.final_turns = NOTHING  # still to be finished, once the final round has begun

    def copy_position(self, generator: Generator) -> ScapeState:
        twin = ScapeState(
            self.game, generator, self.catalogue, self.deck.copy(), self.park_deck.copy()
        )
        twin.scope = self.scope
        twin.firings = self.firings
        twin.boxed = self.boxed
        twin.market = self.market
        twin.hands = self.hands.copy()
        twin.memories = self.memories
        twin.parks = [park.copy() for park in self.parks]
        twin.discards = self.discards
        twin.events = self.events
        twin.playing = self.playing
        twin.actions_left = self.actions_left
        twin.final_turns = self.final_turns
        return twin

    # The rules as the active Event leaves them

    def rules(self) -> Modifiers:
        return self.catalogue.modifiers[self.events[-1]] if self.events else self.catalogue.no_event

    def final_round(self) -> bool:
        return self.final_turns != NOTHING

    def park_cost(self, card: int) -> int:
        return max(1, self.catalogue.costs[card] + self.rules().park_cost)

    def boost_cost(self) -> int:
        return max(1, BOOST_COST + self.rules().boost_cost)

    def draw_step(self) -> int:
        """The cards drawn at the end of a turn."""
        return max(1, self.catalogue.draws + self.rules().draws)

    def capacity(self, park: Park) -> int:
        capacity = park.capacity
        for amenities, change in self.rules().capacity:
            if park.amenities & amenities == amenities:
                capacity += change
        return max(0, capacity)

    def has_room(self, park: Park) -> bool:
        return len(park.visitors) < self.capacity(park)

    def welcomes(self, park: Park, visitor: int) -> bool:
        rules = self.rules()
        missing = self.catalogue.amenities[visitor] & ~(park.amenities | rules.waived)
        return not (missing or park.blocked or park.amenities & rules.shut) and self.has_room(park)

    # Parks

    def parks_of(self, seat: int) -> list[Park]:
        return [park for park in self.parks if park.owner == seat]

    def score(self, seat: int) -> int:
        return sum(len(park.visitors) for park in self.parks if park.owner == seat)

    def set_upgrades(self, park: Park, upgrades: tuple[int, ...]) -> None:
        self.scan(len(upgrades))
        park.upgrades = upgrades
        park.amenities = self.catalogue.amenities[park.card]
        park.capacity = self.catalogue.capacities[park.card]
        for card in upgrades:
            park.amenities |= self.catalogue.amenities[card]
            park.capacity += self.catalogue.capacities[card]

    # Hands

    def coins(self, seat: int) -> int:
        return sum(self.catalogue.coins[card] for card in self.hands[seat])

    def add_to_hand(self, seat: int, card: int) -> None:
        self.scan(len(self.hands[seat]))
        self.hands[seat] = sorted_with(self.hands[seat], card)

    def reveal_from_hand(self, seat: int, card: int) -> None:
        """Take a card out of a hand for all to see."""
        self.scan(
            len(self.hands[seat]) + len(self.discards) // 8 + self.players * len(self.memories)
        )
        self.hands[seat] = without(self.hands[seat], card)
        if any(memory[2] == card for memory in self.memories):
            for observer in range(self.players + 1):
                self.forget((observer, seat, card))

    def forget(self, memory: Memory) -> None:
        if memory in self.memories:
            at = self.memories.index(memory)
            self.memories = self.memories[:at] + self.memories[at + 1 :]

    def remembered(self, observer: int, holder: int) -> list[int]:
        return sorted(
            [card for who, hand, card in self.memories if who == observer and hand == holder]
        )

    # Actions

    def park_actions(self, parks: list[Park]) -> list[int]:
        return [FIRST_CARD + len(self.cards) + park.slot for park in parks]

    def park_of(self, action: int) -> Park:
        return self.parks[action - FIRST_CARD - len(self.cards)]

    def about(self, park: Park) -> dict[str, Any]:
        """The facts that name a park in a label or an event."""
        return {"park": self.cards[park.card].name, "other": park.owner, "slot": park.slot}

    def fittings(self, park: Park) -> dict[str, Any]:
        """The facts that an Upgrade changes."""
        amenities = self.catalogue.amenity_list(park.amenities)
        return {"capacity": self.capacity(park), "amenities": amenities}

    def action_name(self, action: int) -> ActionName:
        card = action - FIRST_CARD
        if card < len(self.cards):
            name = self.cards[card].name
            if self.catalogue.types[card] == PARK:
                return self.card_name(card)
            return ActionName(
                name, "{card} (${coins})", card=name, coins=self.catalogue.coins[card]
            )
        park = self.park_of(action)
        word = f"park {park.slot + 1}: {self.cards[park.card].name}"
        return ActionName(word, "{other}'s {park}", **self.about(park))


def card_actions(cards: tuple[int, ...]) -> list[int]:
    actions: list[int] = []
    for card in cards:
        include(actions, FIRST_CARD + card)
    return actions
