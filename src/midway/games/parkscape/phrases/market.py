"""What a card can do to the parks on the market."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.kinds import Kind
from midway.cards.phrases.laws import Adjustment, Change
from midway.cards.runtime.lasting import ALWAYS, Case, Standing, lay, recount
from midway.cards.runtime.moments import DISCARDING
from midway.cards.runtime.phrase import MOST, Effect, Phrase, Rule, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.sequences import without
from midway.engine.state import Step
from midway.games.parkscape.phrases.deeds import is_fair
from midway.games.parkscape.phrases.park_effects import ParkEffect
from midway.games.parkscape.phrases.table import FromPile
from midway.games.parkscape.rules.catalogue import BOUGHT, FORBIDDEN, PARK_COST
from midway.games.parkscape.rules.draws import REFILL_MARKET
from midway.games.parkscape.rules.plays import allowed
from midway.games.parkscape.rules.purchases import buy, pay_for_park
from midway.games.parkscape.rules.state import RESERVED, THAT_PARK, Park, ScapeState

FOR_SALE: Final = "for sale"  # marks the park that was chosen there


class Acquiring(FromPile):
    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        room = len(state.parks_of(scope.seat)) < state.park_limit(scope.seat)
        return open_to(state, scope.seat) if room else ()


def open_to(state: ScapeState, seat: int) -> tuple[int, ...]:
    return tuple([card for card in state.market if not state.forbids(seat, card)])


@final
class ClaimPark(Acquiring):
    pattern: ClassVar[str] = "take a {card} from the market"
    meaning: ClassVar[str] = "For nothing, within the park limit. It counts as bought."
    example: ClassVar[str] = "Take a park worth at most $3 from the market."
    asks: ClassVar[str] = "Pick a park to take from the market, without paying for it."

    def take(self, state: ScapeState, card: int) -> None:
        recount(state)
        buy(state, state.scope.seat, card)


@final
class BuyPark(Acquiring):
    pattern: ClassVar[str] = "buy a {card} [for {change}]"
    meaning = 'In your own turn, for no action and at least $1. It is then "that park".'
    example: ClassVar[str] = "Buy a park for $1 less."
    asks: ClassVar[str] = "Pick a park to buy now. It takes no action, but must be paid for."
    gives: ClassVar[tuple[str, ...]] = (THAT_PARK,)
    money: ClassVar[bool] = True

    def __init__(self, card: Kind, change: Change | None = None) -> None:
        super().__init__(card)
        self.change = change

    def price(self, state: ScapeState, card: int) -> int:
        cost = state.park_cost(card)
        return (
            cost if self.change is None else max(1, self.change.of(cost, None, state, state.scope))
        )

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return super().pile(state, scope) if scope.seat == state.active else ()

    def goes_by_hand(self) -> bool:
        return True

    def suits(self, state: ScapeState, card: int) -> bool:
        affordable = self.price(state, card) <= state.coins(state.active, BOUGHT)
        return affordable and allowed(state, state.active, card)

    def run(self, state: ScapeState) -> None:
        state.scope = state.scope.bind(THAT_PARK, NOTHING)
        super().run(state)

    def take(self, state: ScapeState, card: int) -> None:
        state.push(NamePark(state.free_slot()))
        pay_for_park(state, card, self.price(state, card))


@final
class NamePark(Step[ScapeState]):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def run(self, state: ScapeState) -> None:
        if self.slot < len(state.parks):
            state.scope = state.scope.bind(THAT_PARK, self.slot)


@final
class Cycle(FromPile):
    pattern: ClassVar[str] = "discard {number} {card} from the market"
    meaning: ClassVar[str] = "Each goes under the Park deck, and another is dealt."
    example: ClassVar[str] = "Discard 1 park from the market."
    asks: ClassVar[str] = "Pick a park to put under its deck. Another takes its place."

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return state.market

    def take(self, state: ScapeState, card: int) -> None:
        state.market = without(state.market, card)
        state.park_deck.put_under(card)
        tell_handling(state, "{seat} takes {card} off the market.", card)
        state.push(REFILL_MARKET)


@final
class Exchange(ParkEffect):
    pattern: ClassVar[str] = (
        "swap ({parks:pick} | {parks:one}) for a {card} from the market [{leeway}]"
    )
    meaning: ClassVar[str] = (
        "What was in the old park stays in the new one, which does not count as bought."
    )
    example: ClassVar[str] = "Swap one of your parks for a park from the market."
    asks: ClassVar[str] = "Pick the park that goes to the market, in exchange for one from there."

    def __init__(self, parks: Selector[ScapeState], card: Kind, leeway: int = MOST) -> None:
        super().__init__(parks)
        self.kind = card
        self.leeway = leeway

    def harm(self) -> int:
        return DISCARDING

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return Replace(self, park.slot).possible(state, scope)

    def hit(self, state: ScapeState, park: Park) -> None:
        Replace(self, park.slot).run(state)


@final
class Replace(FromPile):
    asks: ClassVar[str] = "Pick the park from the market that takes the place of the old one."

    def __init__(self, exchange: Exchange, slot: int) -> None:
        super().__init__(exchange.kind)
        self.leeway = exchange.leeway
        self.slot = slot

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        old, offers = state.parks[self.slot].card, open_to(state, scope.seat)
        return tuple([card for card in offers if is_fair(state, old, card, self.leeway)])

    def take(self, state: ScapeState, card: int) -> None:
        park = state.parks[self.slot]
        state.market = (*without(state.market, card), park.card)
        park.card, park.blocked = card, False
        state.set_upgrades(park, park.upgrades)
        state.refresh()
        tell_handling(state, "{seat} swaps a park for {card}.", card)
        state.push(REFILL_MARKET)


@final
class ChooseForSale(FromPile):
    pattern: ClassVar[str] = "choose a {card} in the market"
    meaning: ClassVar[str] = "A later step can reserve it."
    example: ClassVar[str] = "Choose a park in the market. Reserve it, for $1 less."
    asks: ClassVar[str] = "Pick the park on the market that the card goes on to act on."
    gives: ClassVar[tuple[str, ...]] = (FOR_SALE,)
    prepares: ClassVar[bool] = True

    def pile(self, state: ScapeState, scope: Scope) -> tuple[int, ...]:
        return open_to(state, scope.seat)

    def take(self, state: ScapeState, card: int) -> None:
        state.scope = state.scope.bind(FOR_SALE, card)


@final
class Reserve(Effect[ScapeState]):
    pattern: ClassVar[str] = "reserve it [, for {change}]"
    meaning: ClassVar[str] = "Only you may buy it, for as long as it is on the market."
    example: ClassVar[str] = ChooseForSale.example
    needs: ClassVar[tuple[str, ...]] = (FOR_SALE,)
    money: ClassVar[bool] = True

    def __init__(self, change: Change | None = None) -> None:
        self.rules: tuple[Rule, ...] = (
            (Reserved(),) if change is None else (Reserved(), Discount(change))
        )

    def run(self, state: ScapeState) -> None:
        card = state.scope.get(FOR_SALE)
        if card in state.market:
            entry = lay(state, self.rules, (), ALWAYS)
            entry.scope = entry.scope.bind(RESERVED, card)
            entry.wording = f"Reserves {state.cards[card].name}."
            entry.held = state.detain(state.scope.card)
            tell_handling(state, "{seat} reserves {card}.", card)


@final
class Reserved(Standing[ScapeState]):
    def __init__(self) -> None:
        super().__init__(FORBIDDEN)

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat != scope.seat and case.card == scope.get(RESERVED)


@final
class Discount(Adjustment[ScapeState]):
    def __init__(self, change: Change) -> None:
        super().__init__(PARK_COST, change, None, -1)

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat and case.card == scope.get(RESERVED)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ClaimPark,
    BuyPark,
    Cycle,
    Exchange,
    ChooseForSale,
    Reserve,
)
