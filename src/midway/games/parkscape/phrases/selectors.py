"""Which parks, and which players. A selection of parks holds their slots."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.holdings import Holding, held_by
from midway.cards.phrases.kinds import Kind, Named
from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.phrases.players import BestOpponent, BestPlayer, Players
from midway.cards.runtime.phrase import Card, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.rules.state import THAT_PARK, Park, ScapeState

THIS_PARK: Final = "this park"
LOSER: Final = "loser of"


class Quality(Phrase):
    sort: ClassVar[str] = "adjective"

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        raise NotImplementedError

    def narrow(self, state: ScapeState, slots: list[int]) -> list[int]:
        """Among those that fit every word."""
        return slots


@final
class Parks(Phrase):
    sort: ClassVar[str] = "park"
    pattern: ClassVar[str] = "[{before:adjective+}] park [{after:qualifier+}]"
    meaning: ClassVar[str] = "The players' parks that fit every word. The market's never count."
    example: ClassVar[str] = "Block each park."

    def __init__(self, before: tuple[Quality, ...] = (), after: tuple[Quality, ...] = ()) -> None:
        self.qualities = before + after

    def find(self, state: ScapeState, scope: Scope, own: bool) -> list[int]:
        self.count_work(state)
        slots = [park.slot for park in state.parks if self.fit(state, scope, park, own)]
        for quality in self.qualities if state.affairs is not None else ():
            slots = quality.narrow(state, slots)
        return slots

    def count_work(self, state: ScapeState) -> None:
        state.scan(8 + len(state.parks) * (1 + len(self.qualities)))

    def fit(self, state: ScapeState, scope: Scope, park: Park, own: bool) -> bool:
        if park.owner != scope.seat if own else park.owner == NOTHING:
            return False
        return all(quality.fits(state, scope, park) for quality in self.qualities)


@final
class Opposing(Quality):
    pattern: ClassVar[str] = "opponent's | rival"
    meaning: ClassVar[str] = "Owned by another player."
    example: ClassVar[str] = "Block an opponent's park."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.owner != scope.seat


@final
class Blocked(Quality):
    pattern: ClassVar[str] = "blocked"
    meaning: ClassVar[str] = "Turned sideways."
    example: ClassVar[str] = "Discard 1 Visitor from a blocked park."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.blocked


@final
class Full(Quality):
    pattern: ClassVar[str] = "full"
    meaning: ClassVar[str] = "With no room for another Visitor."
    example: ClassVar[str] = "Discard 1 Visitor from each full park."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return not state.has_room(park)


@final
class Yours(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "you own"
    meaning: ClassVar[str] = "Bought by you."
    example: ClassVar[str] = "Draw 1 card for each park you own."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.owner == scope.seat


@final
class WithRoom(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with room"
    meaning: ClassVar[str] = "Holding fewer Visitors than its capacity."
    example: ClassVar[str] = "Block each park with room."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return state.has_room(park)


@final
class WithAmenity(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with {amenity:quote} | without {lacking:quote}"
    meaning: ClassVar[str] = "Having that amenity, its Upgrades included, or lacking it."
    example: ClassVar[str] = 'Block each park with "Camping".'

    def __init__(self, amenity: str = "", lacking: str = "") -> None:
        self.having = bool(amenity)
        self.amenity = amenity or lacking

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        mask = state.catalogue.bit(self.amenity)
        return bool(state.amenities(park) & mask) == self.having


@final
class WithCards(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with [{comparison} | a] {placed}"
    meaning: ClassVar[str] = "Holding that many Visitors or Upgrades, or at least one."
    example: ClassVar[str] = "Block each park with a Visitor."

    def __init__(self, placed: int, comparison: Comparison | None = None) -> None:
        self.placed = placed
        self.comparison = comparison or MoreThan(0)

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return self.comparison.fits(len(park.cards_of(self.placed)))


@final
class Described(Quality):
    pattern: ClassVar[str] = "{amenity:quote} | {plain}"
    meaning: ClassVar[str] = "With that amenity, with no Visitor, or not Blocked."
    example: ClassVar[str] = "Block an empty park."

    def __init__(self, amenity: str = "", plain: str = "") -> None:
        self.amenity = WithAmenity(amenity)
        self.plain = plain

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        if self.plain:
            return not (park.visitors if self.plain == "empty" else park.blocked)
        return self.amenity.fits(state, scope, park)


@final
class Other(Quality):
    pattern: ClassVar[str] = "other"
    meaning: ClassVar[str] = 'Not "that park", if one was chosen, and else not this one.'
    example: ClassVar[str] = "Unblock one of your other parks."

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.slot != scope.marks.get(THAT_PARK, scope.this)


@final
class OwnedBy(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "owned by {players}"
    meaning: ClassVar[str] = "By any of those players."
    example: ClassVar[str] = "Block a park owned by the player on your left."

    def __init__(self, players: Players[Any]) -> None:
        self.players = players

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return self.players.includes(state, scope, park.owner)


def measure(state: ScapeState, park: Park, what: str) -> int:
    if what == "amenities":
        return len(state.catalogue.amenity_list(state.amenities(park)))
    if what == "capacity":
        return state.capacity(park)
    if what == "places":
        return max(0, state.capacity(park) - state.crowd(park))
    if what == "cost":
        return state.catalogue.costs[park.card]
    return len(park.visitors if what == "visitors" else park.upgrades)


@final
class Extreme(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with the {sign:extreme} {what:measure}"
    meaning: ClassVar[str] = "Among those that fit the other words. All that tie count."
    example: ClassVar[str] = "Block a park with the most Visitors."

    def __init__(self, sign: int, what: str) -> None:
        self.sign = sign
        self.what = what

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return True

    def narrow(self, state: ScapeState, slots: list[int]) -> list[int]:
        counts = [self.sign * measure(state, state.parks[slot], self.what) for slot in slots]
        return [slot for at, slot in enumerate(slots) if counts[at] == max(counts)]


@final
class Measured(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with {comparison} {what:measure}"
    meaning: ClassVar[str] = "By its amenities, capacity, free places or cost."
    example: ClassVar[str] = "Block a park with at least 2 amenities."

    def __init__(self, comparison: Comparison, what: str) -> None:
        self.comparison = comparison
        self.what = what

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return self.comparison.fits(measure(state, park, self.what))


@final
class WithEither(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with {first:quote} or {others:quote+or}"
    meaning: ClassVar[str] = "Having at least one of those amenities."
    example: ClassVar[str] = 'Block a park with "Camping" or "Hiking".'

    def __init__(self, first: str, others: tuple[str, ...]) -> None:
        self.amenities = [WithAmenity(name) for name in (first, *others)]

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return any(amenity.fits(state, scope, park) for amenity in self.amenities)


@final
class Housing(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "{having:housing} a {card:listing} | {having:housing} a {name}"
    meaning: ClassVar[str] = "With such a Visitor or Upgrade in it, or with none."
    example = 'Block each park that houses a "Hiking" Visitor.'

    def __init__(self, having: bool, card: Kind | None = None, name: str = "") -> None:
        self.having = having
        self.kind: Kind = card or Named(name)

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        cards = (*park.visitors, *park.upgrades)
        state.scan(len(cards))
        return any(self.kind.admits(state, scope, card) for card in cards) == self.having


@final
class Listing(Kind):
    sort: ClassVar[str] = "listing"
    pattern: ClassVar[str] = "{amenity:quote} ({deck} [card] | card)"
    meaning: ClassVar[str] = "A card that needs or offers that amenity."
    example: ClassVar[str] = 'Take a "Hiking" Visitor from the discards.'

    def __init__(self, amenity: str, deck: str = "") -> None:
        self.amenity = amenity
        self.deck = deck

    def fits(self, card: Card) -> bool:
        return self.deck in ("", card.deck) and self.amenity in card.traits.get("amenities", ())


@final
class ThisPark(Selector[ScapeState]):
    sort: ClassVar[str] = "one"
    pattern: ClassVar[str] = "this park"
    meaning: ClassVar[str] = (
        "The park that this Visitor or Upgrade went to, or the park just bought."
    )
    example: ClassVar[str] = "Block this park."
    needs: ClassVar[tuple[str, ...]] = (THIS_PARK,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return [] if scope.this == NOTHING else [scope.this]


@final
class ThatPark(Selector[ScapeState]):
    sort: ClassVar[str] = "one"
    pattern: ClassVar[str] = "that park"
    meaning: ClassVar[str] = 'The park of the latest "choose".'
    example: ClassVar[str] = "Choose a park. Block that park."
    needs: ClassVar[tuple[str, ...]] = (THAT_PARK,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return [] if scope.get(THAT_PARK) == NOTHING else [scope.get(THAT_PARK)]


class Matching(Selector[ScapeState]):
    def __init__(self, park: Parks | None = None, own: Parks | None = None) -> None:
        self.parks = park or own or Parks()
        self.own = own is not None

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return self.parks.find(state, scope, self.own)


@final
class EachPark(Matching):
    sort: ClassVar[str] = "place"
    pattern: ClassVar[str] = "(each | all [the]) {park} | [(each | all) of | all] your {own:park}"
    meaning: ClassVar[str] = "All such parks."
    example: ClassVar[str] = "Unblock all your parks."


@final
class APark(Matching):
    sort: ClassVar[str] = "pick"
    pattern: ClassVar[str] = "(a | any) {park} | one of your {own:park}"
    meaning: ClassVar[str] = "One such park. You pick among those that the effect can change."
    example: ClassVar[str] = "Block one of your parks."

    def picks(self) -> int:
        return 1


@final
class Owner(Players[ScapeState]):
    sort: ClassVar[str] = "player"
    pattern: ClassVar[str] = "the owner of that park"
    meaning: ClassVar[str] = "The player who bought it."
    example: ClassVar[str] = "Choose an opponent's park. The owner of that park draws 1 card."
    needs: ClassVar[tuple[str, ...]] = (THAT_PARK,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return owners(state, scope, ThatPark())


def owners(state: ScapeState, scope: Scope, parks: Selector[ScapeState]) -> list[int]:
    """Of a park that this card has taken or discarded, it is whoever lost it."""
    slots = parks.select(state, scope)
    seats = [scope.marks.get(f"{LOSER} {slot}", state.parks[slot].owner) for slot in slots]
    return [seat for seat in state.clockwise(scope.seat) if seat in seats]


@final
class EachOwner(Players[ScapeState]):
    pattern: ClassVar[str] = "each owner of a {park} | the owner of {one}"
    meaning: ClassVar[str] = "Once each, however many such parks they have."
    example: ClassVar[str] = "Each owner of a full park draws 1 card."

    def __init__(self, park: Parks | None = None, one: Selector[ScapeState] | None = None) -> None:
        self.parks: Selector[ScapeState] = one or Matching(park)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return owners(state, scope, self.parks)


@final
class Leader(BestOpponent[ScapeState]):
    pattern: ClassVar[str] = "the (leading opponent | opponent with the most visitors)"
    meaning: ClassVar[str] = "The other player with the most Visitors. You break a tie."
    example: ClassVar[str] = "The leading opponent discards 2 cards."

    def measure(self, state: ScapeState, seat: int) -> int:
        return state.score(seat)


@final
class ByVisitors(BestPlayer[ScapeState]):
    pattern: ClassVar[str] = "the player with the {sign:extreme} visitors"
    meaning: ClassVar[str] = "That may be you. You break a tie."
    example: ClassVar[str] = "The player with the fewest Visitors draws 2 cards."

    def __init__(self, sign: int) -> None:
        self.sign = sign

    def measure(self, state: ScapeState, seat: int) -> int:
        return self.sign * state.score(seat)


@final
class Ranking(Players[ScapeState]):
    pattern: ClassVar[str] = "each player with the {sign:utmost} {holding}"
    meaning: ClassVar[str] = "All who tie."
    example: ClassVar[str] = "Each player with the fewest parks draws 1 card."

    def __init__(self, sign: int, holding: Holding[Any]) -> None:
        self.sign = sign
        self.holding = holding

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        seats = state.clockwise(scope.seat)
        counts = [self.sign * held_by(self.holding, state, scope, seat) for seat in seats]
        return [seat for at, seat in enumerate(seats) if counts[at] == max(counts)]


@final
class Ahead(Players[ScapeState]):
    pattern: ClassVar[str] = "each opponent with {sign:order} {holding} than You"
    meaning: ClassVar[str] = "A tie is not enough."
    example: ClassVar[str] = "Each opponent with more Visitors than you discards 1 card."

    def __init__(self, sign: int, holding: Holding[Any]) -> None:
        self.sign = sign
        self.holding = holding

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        seats = state.clockwise(scope.seat)
        counts = [self.sign * held_by(self.holding, state, scope, seat) for seat in seats]
        return [seat for at, seat in enumerate(seats) if counts[at] > counts[0]]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ThisPark,
    ThatPark,
    EachPark,
    APark,
    Parks,
    Opposing,
    Blocked,
    Full,
    Yours,
    WithRoom,
    WithAmenity,
    WithCards,
    Described,
    Other,
    OwnedBy,
    Extreme,
    Measured,
    WithEither,
    Listing,
    Housing,
    Owner,
    EachOwner,
    Ranking,
    Ahead,
    Leader,
    ByVisitors,
)
