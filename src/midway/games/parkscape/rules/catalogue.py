"""What the rules need of a Parkscape pack, and of the options."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from midway.cards.phrases.durations import Keep
from midway.cards.runtime.lasting import OWN_ASPECTS, OWN_MOMENTS, Case
from midway.cards.runtime.moments import ANY_HARM, OWN_HARMS
from midway.cards.runtime.phrase import Card, Effects, Rule
from midway.cards.runtime.scope import Scope
from midway.engine.state import Step
from midway.support.native import mypyc_attr

DECKS: Final = ("park", "visitor", "utility", "upgrade", "attack", "event")
PARK: Final = 0
VISITOR: Final = 1
UTILITY: Final = 2
UPGRADE: Final = 3
ATTACK: Final = 4
EVENT: Final = 5

# By the book.
HAND: Final = 5
ACTIONS: Final = 2
DRAWS: Final = 3

# The rules that a card can bend. Sets of amenities are masks.
PARK_COST: Final = OWN_ASPECTS
BOOST_PRICE: Final = OWN_ASPECTS + 1
ACTION_COUNT: Final = OWN_ASPECTS + 2
DRAW_COUNT: Final = OWN_ASPECTS + 3
CAPACITY: Final = OWN_ASPECTS + 4
AMENITIES: Final = OWN_ASPECTS + 5
LACKING: Final = OWN_ASPECTS + 6  # what a Visitor needs and a park has not
SHUT: Final = OWN_ASPECTS + 7  # a park, to a card
FORBIDDEN: Final = OWN_ASPECTS + 8  # a card to play or buy, or with none a Boost
FREE: Final = OWN_ASPECTS + 9  # of an action
PARK_LIMIT: Final = OWN_ASPECTS + 10
PARK_SCORE: Final = OWN_ASPECTS + 11
WAIVED: Final = OWN_ASPECTS + 12  # what a Visitor may ignore as it is played
COINS: Final = OWN_ASPECTS + 13  # that a card is worth, towards a park, a Boost or neither
TOLL: Final = OWN_ASPECTS + 14  # in coins, to play a card
EFFORT: Final = OWN_ASPECTS + 15  # in actions, to play or buy one
OPEN_HAND: Final = OWN_ASPECTS + 16
RANSOM: Final = OWN_ASPECTS + 17  # for which a player can be rid of a card in force
SPARE_PARKS: Final = 2  # over the limit, at most

# The moments that an ability can wait for.
BOUGHT: Final = OWN_MOMENTS
ARRIVED: Final = OWN_MOMENTS + 1
EVENT_DRAWN: Final = OWN_MOMENTS + 2
BOOSTED: Final = OWN_MOMENTS + 3
SPENT_AS_COINS: Final = OWN_MOMENTS + 4
BEFORE_DRAW: Final = OWN_MOMENTS + 5
FILLED: Final = OWN_MOMENTS + 6
PLACED: Final = OWN_MOMENTS + 7  # played in a park, and not moved there
COVERED: Final = OWN_MOMENTS + 8  # the active Event, by a new one or by being discarded

# What can keep a Visitor out of a park, as a mask.
BY_AMENITY: Final = 1
BY_ROOM: Final = 2
BY_BLOCK: Final = 4

KEPT_ACTION: Final = "an action, perhaps out of turn"
BLOCKING: Final = OWN_HARMS
CURING: Final = ANY_HARM + 1  # so that a cure targets nobody
DRAW_STEP: Final = 0


class Trait(Rule):
    """What a card says of itself, which holds even while it is in a hand."""

    def __init__(self) -> None:
        self.places = 1  # that it takes in a park
        self.free = False  # it takes no action
        self.slim = False  # a full park takes it
        self.easy = False  # it needs no amenity
        self.modest = False  # any one of its amenities will do
        self.bold = False  # a Block does not stop it
        self.fee: Effects = ()  # done first, as it is played

    def allows(self, state: Any, scope: Scope) -> bool:
        """Whether it can be played or bought just now."""
        return True

    def hosted(self, state: Any, scope: Scope, slot: int, usual: bool) -> bool:
        """Whether its player may put it in that park, going by whose that is."""
        return usual

    def coins(self, purpose: int, usual: int) -> int:
        return usual

    def effort(self) -> int:
        """The actions that it takes, beyond one."""
        return 0

    def price(self, state: Any, scope: Scope, cost: int) -> int:
        return cost

    def accepts(self, state: Any, scope: Scope, slot: int) -> bool:
        return True


def is_held(card: Card) -> bool:
    """Whether its reactions are played from the hand."""
    return card.deck in ("utility", "attack") and Keep not in card.phrases


@final
@mypyc_attr(serializable=True)
class Catalogue:
    """Each list is by kind of card."""

    def __init__(
        self,
        cards: tuple[Card, ...],
        options: dict[str, Any],
        dealer: Callable[[Any, int, int], None],
        askers: Callable[[Any, Case], list[Step[Any]]],
        rules: int,
    ) -> None:
        self.dealer = dealer  # gives a seat a card that it has drawn
        self.askers = askers  # finds those who may answer from their hands
        self.first_rules = rules == 1  # docs/rules/parkscape.md says what differs
        self.hand: int = options.get("hand", HAND)
        self.actions: int = options.get("actions", ACTIONS)
        self.draws: int = options.get("draw", DRAWS)
        self.equal_turns: bool = options.get("equal_turns", False)
        self.may_pass = bool(options["may_pass"])
        self.cards = cards
        listed: list[tuple[str, ...]] = [card.traits.get("amenities", ()) for card in cards]
        self.amenity_names = sorted({name for names in listed for name in names})
        self.bits = {name: 1 << at for at, name in enumerate(self.amenity_names)}
        self.amenities = [self.mask(names) for names in listed]
        self.types = [DECKS.index(card.deck) for card in cards]
        self.first_event = len(cards) - self.types.count(EVENT)  # a pack lists them last
        self.coins: list[int] = [card.traits.get("value", 0) for card in cards]
        self.costs: list[int] = [card.traits.get("cost", 0) for card in cards]
        self.capacities: list[int] = [card.traits.get("capacity", 0) for card in cards]
        self.held = [is_held(card) for card in cards]
        self.places = [1] * len(cards)
        self.free = [False] * len(cards)
        self.slim = [False] * len(cards)
        self.bold = [False] * len(cards)
        self.modest = [False] * len(cards)
        self.needs = self.amenities.copy()
        self.traits = [[rule for rule in card.rules if isinstance(rule, Trait)] for card in cards]
        for kind, traits in enumerate(self.traits):
            for trait in traits:
                self.places[kind] += trait.places - 1
                self.free[kind] = self.free[kind] or trait.free
                self.slim[kind] = self.slim[kind] or trait.slim or not trait.places
                self.bold[kind] = self.bold[kind] or trait.bold
                self.modest[kind] = self.modest[kind] or trait.modest
                self.needs[kind] = 0 if trait.easy else self.needs[kind]

    def bit(self, name: str) -> int:
        """A name that only a card with no copies has is given a bit that no park has."""
        return self.bits.get(name, 0) or 1 << len(self.bits)

    def mask(self, names: tuple[str, ...]) -> int:
        mask = 0
        for name in names:
            mask |= self.bit(name)
        return mask

    def amenity_list(self, mask: int) -> list[str]:
        return [name for bit, name in enumerate(self.amenity_names) if mask >> bit & 1]
