"""The position in Parkscape."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.runtime.lasting import WORTH, Case, bent, in_force, reckon, recount, worth_of
from midway.cards.runtime.moments import happen
from midway.cards.runtime.phrase import CardState
from midway.cards.runtime.scope import NOTHING, Scope, scope_of
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.engine.sequences import include, sorted_with, without
from midway.engine.state import ActionName, Game, Step
from midway.games.parkscape.rules.catalogue import (
    AMENITIES,
    BOOST_PRICE,
    BY_AMENITY,
    BY_BLOCK,
    BY_ROOM,
    CAPACITY,
    COINS,
    COVERED,
    DRAW_COUNT,
    EVENT,
    FORBIDDEN,
    LACKING,
    PARK,
    PARK_COST,
    PARK_LIMIT,
    PARK_SCORE,
    SHUT,
    SPARE_PARKS,
    VISITOR,
    Catalogue,
)
from midway.support.native import mypyc_attr

MARKET: Final = 5
BOOST_COST: Final = 3
PARK_LIMITS: Final = {2: 6, 3: 5, 4: 4}

# The lowest actions are seats and alternatives. Kinds of card follow, and then players' parks.
FIRST_CARD: Final = 4

THAT_PARK: Final = "that park"
RESERVED: Final = "reserved"  # marks what stays in force only while that park is on the market
ADMISSION: Final = 1 << CAPACITY | 1 << LACKING | 1 << SHUT  # the aspects that bear on it

Memory = tuple[int, int, int]  # who remembers, whose hand, and which card is in it


@final
@mypyc_attr(serializable=True, acyclic=True)
class Park:
    """`slot` is its number in the order of buying.

    One that has left play has no owner, and keeps its slot only until the next park is bought.
    """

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
        # Only where there are `affairs`:
        self.waiting: tuple[int, ...] = ()  # cards whose text has played the one in `playing`
        self.bonus: tuple[int, ...] = ()  # scored by cards, by seat
        self.acts = 0  # this turn
        self.finished = 0  # a bit for each seat that has had its final turn
        self.deeds: tuple[int, ...] = ()  # the cards played and bought this turn, by its player
        self.outlay: tuple[int, ...] = ()  # and those spent
        self.last_outlay = 0  # where in that the latest payment begins
        self.detour = NOTHING  # the park that a cancelled step is to hit instead
        self.parcels: tuple[tuple[int, int], ...] = ()  # Visitors being passed, and to whom

    def copy_position(self, generator: Generator) -> ScapeState:
        twin = ScapeState(
            self.game, generator, self.catalogue, self.deck.copy(), self.park_deck.copy()
        )
        self.pass_on(twin)
        twin.waiting = self.waiting
        twin.bonus = self.bonus
        twin.acts = self.acts
        twin.finished = self.finished
        if self.affairs is not None:
            twin.deeds = self.deeds
            twin.outlay = self.outlay
            twin.last_outlay = self.last_outlay
            twin.detour = self.detour
            twin.parcels = self.parcels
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

    # The rules as the cards in force leave them

    def final_round(self) -> bool:
        return self.final_turns != NOTHING

    def park_cost(self, card: int) -> int:
        cost = self.catalogue.costs[card]
        if self.affairs is not None:
            for trait in self.catalogue.traits[card]:
                cost = trait.price(self, scope_of(card, self.active), cost)
        if self.bends(PARK_COST):
            cost = bent(self, Case(PARK_COST, self.active, NOTHING, card), cost)
        return max(1, cost)

    def for_the_turn(self, aspect: int, usual: int) -> int:
        return max(1, bent(self, Case(aspect, self.active), usual)) if self.bends(aspect) else usual

    def boost_cost(self) -> int:
        return self.for_the_turn(BOOST_PRICE, BOOST_COST)

    def draw_step(self) -> int:
        """The cards drawn at the end of a turn."""
        return self.for_the_turn(DRAW_COUNT, self.catalogue.draws)

    def park_limit(self, seat: int = NOTHING) -> int:
        """Cards raise it only for the player whose turn it is."""
        usual = PARK_LIMITS[self.players]
        if seat not in (NOTHING, self.active):
            return usual
        return min(usual + SPARE_PARKS, self.for_the_turn(PARK_LIMIT, usual))

    def forbids(self, seat: int, card: int) -> bool:
        return self.bends(FORBIDDEN) and bent(self, Case(FORBIDDEN, seat, NOTHING, card), 0) > 0

    def at_park(self, aspect: int, park: Park, card: int, usual: int) -> int:
        if not self.bends(aspect):
            return usual
        return bent(self, Case(aspect, park.owner, park.slot, card), usual)

    def amenities(self, park: Park) -> int:
        if not self.aspects & 1 << AMENITIES:
            return park.amenities
        return self.at_park(AMENITIES, park, park.card, park.amenities)

    def capacity(self, park: Park) -> int:
        if not self.aspects & 1 << CAPACITY:
            return max(0, park.capacity)
        return max(0, self.at_park(CAPACITY, park, park.card, park.capacity))

    def crowd(self, park: Park) -> int:
        """The places that are taken."""
        if self.affairs is None:
            return len(park.visitors)
        return sum(self.catalogue.places[card] for card in park.visitors)

    def has_room(self, park: Park) -> bool:
        return self.crowd(park) < self.capacity(park)

    def lacks(self, park: Park, visitor: int) -> int:
        missing = self.catalogue.needs[visitor] & ~self.amenities(park)
        if self.catalogue.modest[visitor] and missing != self.catalogue.needs[visitor]:
            return 0
        return self.at_park(LACKING, park, visitor, missing) if missing else 0

    def shuts_out(self, park: Park, card: int) -> bool:
        if self.affairs is None and not self.aspects & 1 << SHUT:
            return False
        for trait in self.catalogue.traits[card]:
            if not trait.accepts(self, scope_of(card, park.owner, park.slot), park.slot):
                return True
        return self.at_park(SHUT, park, card, 0) > 0

    def welcomes(self, park: Park, visitor: int, waived: int = 0) -> bool:
        if self.affairs is None and not waived:
            suits = not self.catalogue.needs[visitor] & ~park.amenities
            if park.blocked or not (suits or self.aspects & 1 << LACKING):
                return False
            if not self.aspects & ADMISSION:  # by the book
                return len(park.visitors) < park.capacity
        if park.blocked and not waived & BY_BLOCK and not self.catalogue.bold[visitor]:
            return False
        if not waived & BY_AMENITY and self.lacks(park, visitor):
            return False
        places = self.catalogue.places[visitor]
        fits = self.catalogue.slim[visitor] or self.crowd(park) + places <= self.capacity(park)
        return (fits or waived & BY_ROOM > 0) and not self.shuts_out(park, visitor)

    def admits(self, park: Park, card: int, waived: int = 0) -> bool:
        if self.catalogue.types[card] == VISITOR:
            return self.welcomes(park, card, waived)
        return not self.shuts_out(park, card)

    # Parks

    def parks_of(self, seat: int) -> list[Park]:
        return [park for park in self.parks if park.owner == seat]

    def free_slot(self) -> int:
        for park in self.parks if self.affairs is not None else []:
            if park.owner == NOTHING:
                return park.slot
        return len(self.parks)

    def visitors(self, seat: int) -> int:
        return sum(len(park.visitors) for park in self.parks if park.owner == seat)

    def score(self, seat: int) -> int:
        if self.affairs is None:
            return self.visitors(seat)
        scored = sum(self._score_of(park) for park in self.parks if park.owner == seat)
        return scored + (self.bonus[seat] if self.bonus else 0)

    def _score_of(self, park: Park) -> int:
        score = len(park.visitors)
        if self.bends(WORTH):
            others = [card for card in (park.card, *park.upgrades) if self.cards[card].lasts]
            cases = [Case(WORTH, park.owner, park.slot, card) for card in (*park.visitors, *others)]
            values = [1] * score + [0] * len(others)
            score = worth_of(self, in_force(self, WORTH), park.owner, cases, values)
        return self.at_park(PARK_SCORE, park, park.card, score)

    def take_out(self, park: Park, card: int) -> None:
        """A Visitor or an Upgrade. Call `refresh` once it has gone somewhere."""
        if self.catalogue.types[card] == VISITOR:
            park.visitors = without(park.visitors, card)
        else:
            self.set_upgrades(park, without(park.upgrades, card))

    def put_in(self, park: Park, card: int) -> None:
        if self.catalogue.types[card] == VISITOR:
            park.visitors += (card,)
        else:
            self.set_upgrades(park, (*park.upgrades, card))
        if self.affairs is not None:
            self.refresh()

    def evict(self, park: Park, card: int) -> None:
        self.take_out(park, card)
        self.discards += (card,)
        self.tally += 1
        if self.affairs is not None:
            self.refresh()
        if self.log:
            facts = {"card": self.cards[card].name, **self.about(park), **self.fittings(park)}
            self.log.tell("evict", "{other}'s {park} loses {card}.", **facts)

    def refresh(self) -> None:
        """Call this when a card has come onto the table, or left it."""
        reckon(self)

    def set_upgrades(self, park: Park, upgrades: tuple[int, ...]) -> None:
        self.scan(len(upgrades))
        park.upgrades = upgrades
        park.amenities = self.catalogue.amenities[park.card]
        park.capacity = self.catalogue.capacities[park.card]
        for card in upgrades:
            park.amenities |= self.catalogue.amenities[card]
            park.capacity += self.catalogue.capacities[card]

    # Hands

    def coins(self, seat: int, purpose: int = NOTHING) -> int:
        if self.affairs is None:
            return sum(self.catalogue.coins[card] for card in self.hands[seat])
        return sum(self.coins_of(seat, card, purpose) for card in self.hands[seat])

    def coins_of(self, seat: int, card: int, purpose: int = NOTHING) -> int:
        """`purpose` is BOUGHT or BOOSTED, if it goes towards a park or a Boost."""
        coins = self.catalogue.coins[card]
        if self.affairs is None:
            return coins
        for trait in self.catalogue.traits[card]:
            coins = trait.coins(purpose, coins)
        if self.bends(COINS):
            coins = bent(self, Case(COINS, seat, NOTHING, card, purpose), coins)
        return max(1, coins)

    def add_to_hand(self, seat: int, card: int) -> None:
        self.scan(len(self.hands[seat]))
        self.hands[seat] = sorted_with(self.hands[seat], card)

    def show_in_hand(self, seat: int, card: int) -> None:
        """Everyone has seen this card go into the hand."""
        onlookers = [who for who in range(self.players + 1) if who != seat]
        self.memories += tuple([(who, seat, card) for who in onlookers])

    def show_hand(self, seat: int, onlookers: list[int]) -> None:
        self.scan(len(self.hands[seat]) * len(onlookers) + len(self.memories))
        kept = [m for m in self.memories if m[0] not in onlookers or m[1] != seat]
        seen = [(who, seat, card) for who in onlookers if who != seat for card in self.hands[seat]]
        self.memories = tuple(kept + seen)
        if self.log:
            self.log.reveal()

    def slip_from_hand(self, seat: int, card: int, insider: int) -> None:
        """Take a card out unseen. Onlookers cannot tell which went, so they lose track of all."""
        self.scan(len(self.hands[seat]) + len(self.memories))
        self.hands[seat] = without(self.hands[seat], card)
        self.forget((insider, seat, card))
        self.memories = tuple([m for m in self.memories if m[1] != seat or m[0] == insider])

    def hand_over(self, giver: int, taker: int, card: int) -> None:
        self.slip_from_hand(giver, card, taker)
        self.add_to_hand(taker, card)
        self.memories += ((giver, taker, card),)
        self.tally += 1

    def reveal_from_hand(self, seat: int, card: int) -> None:
        """Take a card out of a hand for all to see."""
        self.scan(
            len(self.hands[seat]) + len(self.discards) // 8 + self.players * len(self.memories)
        )
        self.hands[seat] = without(self.hands[seat], card)
        if any(memory[2] == card for memory in self.memories):
            kept: list[Memory] = []
            told = 0  # a bit for each observer, who forgets one copy only
            for memory in self.memories:
                if memory[1] == seat and memory[2] == card and not told >> memory[0] & 1:
                    told |= 1 << memory[0]
                else:
                    kept.append(memory)
            self.memories = tuple(kept)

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
        amenities = self.catalogue.amenity_list(self.amenities(park))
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

    # What the shared mechanics ask of a game

    def in_play(self) -> list[Scope]:
        """The active Event's "you" is whoever has the turn."""
        found: list[Scope] = []
        if self.events and self.cards[self.events[-1]].lasts:
            found.append(scope_of(self.events[-1], self.active))
        for park in self.parks if self.affairs is not None else []:
            self.scan(1 + len(park.upgrades) + len(park.visitors))
            for card in (park.card, *park.upgrades, *park.visitors):
                if self.cards[card].lasts:
                    found.append(scope_of(card, park.owner, park.slot))
        return found

    def standing(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def main_deck(self) -> Deck:
        return self.deck

    def second_deck(self) -> Deck:
        return self.park_deck

    def spent_cards(self) -> list[int]:
        return list(self.discards)

    def that_thing(self) -> str:
        return THAT_PARK

    def thing_name(self, thing: int) -> str:
        return self.cards[self.parks[thing].card].name

    def deal(self, card: int, seat: int, shown: bool) -> None:
        if shown and self.catalogue.types[card] not in (PARK, EVENT):
            self.show_in_hand(seat, card)
        self.catalogue.dealer(self, seat, card)

    def throw_away(self, card: int) -> None:
        self.discards += (card,)

    def detain(self, card: int) -> bool:
        held = self.playing == card
        if held:
            self.playing = NOTHING
        return held

    def take_from_play(self, scope: Scope) -> None:
        if scope.this == NOTHING:
            self.discard_event()
        elif self.catalogue.types[scope.card] != PARK:
            self.evict(self.parks[scope.this], scope.card)

    def discard_event(self) -> None:
        card = self.events[-1]
        happen(self, COVERED, self.active, NOTHING, card)
        self.events = self.events[:-1]
        self.discards += (card,)
        self.refresh()
        if self.log:
            self.log.tell("handle", "{card} is over.", seat=self.active, card=self.cards[card].name)
            recount(self)

    def reactions(self, case: Case) -> list[Step[Any]]:
        return self.catalogue.askers(self, case)


def card_actions(cards: tuple[int, ...]) -> list[int]:
    actions: list[int] = []
    for card in cards:
        include(actions, FIRST_CARD + card)
    return actions
