"""What a card can count and ask. All of it is public."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.holdings import Holding
from midway.cards.phrases.kinds import Kind, OfDeck
from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.runtime.phrase import Amount, Condition, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.games.parkscape.phrases.selectors import ByVisitors, Matching, Parks, Quality, measure
from midway.games.parkscape.rules.catalogue import PARK
from midway.games.parkscape.rules.plays import TRIED_BY
from midway.games.parkscape.rules.state import ScapeState

SHOWN: Final = "a hand that is shown"


def hand_size(state: ScapeState, scope: Scope, seat: int) -> int:
    """Without the card that is being played."""
    return len(state.hands[seat]) - (1 if scope.get(TRIED_BY) == seat else 0)


@final
class ParkCount(Amount[ScapeState]):
    pattern: ClassVar[str] = "{park} | of your {own:park}"
    meaning: ClassVar[str] = "How many such parks there are."
    example: ClassVar[str] = "Draw 1 card for each of your parks."

    def __init__(self, park: Parks | None = None, own: Parks | None = None) -> None:
        self.parks = Matching(park, own)

    def count(self, state: ScapeState, scope: Scope) -> int:
        return len(self.parks.select(state, scope))


@final
class YouOwn(Condition[ScapeState]):
    pattern: ClassVar[str] = "you (have | own) ({comparison} | a) {park}"
    meaning: ClassVar[str] = 'Counts your own parks. "A" is at least one.'
    example: ClassVar[str] = "If you own a park with room, draw 1 card."

    def __init__(self, park: Parks, comparison: Comparison | None = None) -> None:
        self.park = park
        self.comparison = comparison or MoreThan(0)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(len(self.park.find(state, scope, True)))


@final
class CardsInHand(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have {comparison} cards [in [your] hand]"
    meaning: ClassVar[str] = "Not counting the card being played."
    example: ClassVar[str] = "If you have at most 9 cards in hand, draw 2 cards."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(hand_size(state, scope, scope.seat))


@final
class VisitorsHad(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have {comparison} visitors"
    meaning: ClassVar[str] = "In all your parks together."
    example: ClassVar[str] = "If you have fewer than 5 Visitors, draw 2 cards."

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return self.comparison.fits(state.score(scope.seat))


@final
class Behind(Condition[ScapeState]):
    pattern: ClassVar[str] = "you are behind"
    meaning: ClassVar[str] = "Another player has more Visitors."
    example: ClassVar[str] = "If you are behind, draw 3 cards; otherwise draw 1 card."

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return max([state.score(seat) for seat in range(state.players)]) > state.score(scope.seat)


@final
class Ranked(Condition[ScapeState]):
    pattern: ClassVar[str] = "you have the {sign:extreme} visitors"
    meaning: ClassVar[str] = "A tie counts."
    example: ClassVar[str] = "If you have the fewest Visitors, draw 2 cards."

    def __init__(self, sign: int) -> None:
        self.players = ByVisitors(sign)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return any(seat == scope.seat for seat in self.players.select(state, scope))


@final
class ParkIs(Condition[ScapeState]):
    pattern: ClassVar[str] = "{one} is ({quality:adjective} | a park {quality:qualifier})"
    meaning: ClassVar[str] = "That park fits the description."
    example: ClassVar[str] = "Choose a park. If that park is a park with room, draw 1 card."

    def __init__(self, one: Selector[ScapeState], quality: Quality) -> None:
        self.one = one
        self.quality = quality

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        slots = self.one.select(state, scope)
        return any(self.quality.fits(state, scope, state.parks[slot]) for slot in slots)


@final
class Measures(Amount[ScapeState]):
    pattern: ClassVar[str] = "[{other}] ({what:measure} | {card}) in {where}"
    meaning: ClassVar[str] = (
        'Over those parks together. An amenity counts once, and "other" leaves this card out.'
    )
    example: ClassVar[str] = "Draw 1 card for each Upgrade in your parks."

    def __init__(
        self,
        where: Selector[ScapeState],
        what: str = "",
        card: Kind | None = None,
        other: bool = False,
    ) -> None:
        self.where = where
        self.what = what
        self.kind = card
        self.other = other

    def count(self, state: ScapeState, scope: Scope) -> int:
        parks = [state.parks[slot] for slot in self.where.select(state, scope)]
        if self.what == "amenities":
            mask = 0
            for park in parks:
                mask |= state.amenities(park)
            return len(state.catalogue.amenity_list(mask))
        if self.kind is None and self.what not in ("visitors", "upgrades"):
            return sum(measure(state, park, self.what) for park in parks)
        kind = self.kind or OfDeck((self.what[:-1],))
        cards = [card for park in parks for card in (*park.visitors, *park.upgrades)]
        state.scan(len(cards))
        found = [card for card in cards if kind.admits(state, scope, card)]
        return len(found) - (self.other and scope.card in found)


@final
class Belongings(Holding[ScapeState]):
    pattern: ClassVar[str] = "{park} | {what:measure} | {card:listing}"
    meaning: ClassVar[str] = "A player's parks, or what those hold together."
    example: ClassVar[str] = "The player with the fewest parks draws 2 cards."

    def __init__(self, park: Parks | None = None, what: str = "", card: Kind | None = None) -> None:
        own = Matching(None, park or Parks())
        self.amount: Amount[ScapeState] = (
            ParkCount(None, park) if park else Measures(own, what, card)
        )

    def count(self, state: ScapeState, scope: Scope) -> int:
        return self.amount.count(state, scope)


@final
class HandSize(Holding[ScapeState]):
    pattern: ClassVar[str] = "cards [in hand]"
    meaning: ClassVar[str] = "Not counting the card being played."
    example: ClassVar[str] = "The player with the most cards in hand discards 2 cards."

    def count(self, state: ScapeState, scope: Scope) -> int:
        return hand_size(state, scope, scope.seat)


@final
class InPiles(Amount[ScapeState]):
    pattern: ClassVar[str] = "{card} in the discards | Event drawn so far"
    meaning: ClassVar[str] = "How many lie there."
    example: ClassVar[str] = "Draw 1 card for each Attack in the discards."

    def __init__(self, card: Kind | None = None) -> None:
        self.kind = card

    def count(self, state: ScapeState, scope: Scope) -> int:
        if self.kind is None:
            return len(state.events)
        state.scan(len(state.discards))
        return sum(self.kind.admits(state, scope, card) for card in state.discards)


@final
class FinalRound(Condition[ScapeState]):
    pattern: ClassVar[str] = "it is [{negated}] the final round"
    meaning: ClassVar[str] = "Everyone is having their last turn."
    example: ClassVar[str] = "If it is the final round, gain 2 actions."

    def __init__(self, negated: bool = False) -> None:
        self.negated = negated

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return state.final_round() != self.negated


def closed_down(state: ScapeState, scope: Scope) -> bool:
    """The final round is played from the hand alone, but for a card that speaks of it."""
    return state.final_round() and FinalRound not in state.cards[scope.card].phrases


@final
class ParksAre(Condition[ScapeState]):
    pattern: ClassVar[str] = "({parks:place} | {parks:pick}) is {quality:adjective}"
    meaning = 'Of "a park", any one must be. Of "all", there must be at least one.'
    example: ClassVar[str] = "If all your parks are full, draw 3 cards."

    def __init__(self, parks: Selector[ScapeState], quality: Quality) -> None:
        self.parks = parks
        self.quality = quality

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        slots = self.parks.select(state, scope)
        fitting = sum(self.quality.fits(state, scope, state.parks[slot]) for slot in slots)
        return fitting > 0 and (fitting == len(slots) or self.parks.picks() > 0)


@final
class Variety(Amount[ScapeState]):
    pattern: ClassVar[str] = "{likeness} of {card} in {where}"
    meaning: ClassVar[str] = "How many different ones there are, over those parks together."
    example: ClassVar[str] = "Draw 1 card for each kind of Visitor in your parks."

    def __init__(self, likeness: str, card: Kind, where: Selector[ScapeState]) -> None:
        self.likeness = likeness
        self.kind = card
        self.where = where

    def count(self, state: ScapeState, scope: Scope) -> int:
        parks = [state.parks[slot] for slot in self.where.select(state, scope)]
        cards = [card for park in parks for card in (*park.visitors, *park.upgrades)]
        return variety(state, matching(state, scope, cards, self.kind), self.likeness)


def matching(state: ScapeState, scope: Scope, cards: list[int], kind: Kind | None) -> list[int]:
    state.scan(len(cards))
    return [card for card in cards if kind is None or kind.admits(state, scope, card)]


def variety(state: ScapeState, cards: list[int], likeness: str) -> int:
    if likeness == "kind":
        return len({*cards})
    sorts = state.catalogue.types if likeness == "type" else state.catalogue.coins
    return len({sorts[card] for card in cards})


@final
class OnShow(Amount[ScapeState]):
    pattern: ClassVar[str] = "[{likeness} of] {card} in your revealed hand"
    meaning: ClassVar[str] = "Among the cards that everyone has seen there."
    example: ClassVar[str] = (
        "Reveal your hand. Draw 1 card for each type of card in your revealed hand."
    )
    needs: ClassVar[tuple[str, ...]] = (SHOWN,)

    def __init__(self, card: Kind, likeness: str = "") -> None:
        self.kind = card
        self.likeness = likeness

    def count(self, state: ScapeState, scope: Scope) -> int:
        cards = matching(state, scope, state.remembered(state.players, scope.seat), self.kind)
        return variety(state, cards, self.likeness) if self.likeness else len(cards)


@final
class PlayedThisTurn(Amount[ScapeState]):
    pattern: ClassVar[str] = "{card} you have played this turn"
    meaning: ClassVar[str] = (
        "In your own turn, and with this card. Parks count only if you name them."
    )
    example: ClassVar[str] = "Draw 1 card for each Visitor you have played this turn."

    def __init__(self, card: Kind) -> None:
        self.kind = card

    def count(self, state: ScapeState, scope: Scope) -> int:
        return len(countable(state, scope, list(state.deeds), self.kind)) * (
            scope.seat == state.active
        )


def countable(state: ScapeState, scope: Scope, deeds: list[int], kind: Kind) -> list[int]:
    """A park is no "card" to play."""
    cards = matching(state, scope, deeds, kind)
    vague = isinstance(kind, OfDeck) and not kind.decks
    return [card for card in cards if not vague or state.catalogue.types[card] != PARK]


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ParkCount,
    YouOwn,
    CardsInHand,
    VisitorsHad,
    Behind,
    Ranked,
    ParkIs,
    Measures,
    Belongings,
    HandSize,
    InPiles,
    FinalRound,
    ParksAre,
    Variety,
    OnShow,
    PlayedThisTurn,
)
