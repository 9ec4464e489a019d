"""What a card can do with exits, whole rides, money and improvements."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import scaled
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.runtime.moments import MOVING, STEALING
from midway.cards.runtime.phrase import Amount, CardQuestion, Effect, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.sequences import without
from midway.engine.state import ActionName
from midway.games.danger_park.phrases.qualities import OneRide
from midway.games.danger_park.phrases.targeting import RideEffect
from midway.games.danger_park.rules.building import (
    SiteQuestion,
    covered_rides,
    may_move,
    new_sites,
    site_of,
    stand,
)
from midway.games.danger_park.rules.pieces import DIRECTIONS, SIDES, members, side_names
from midway.games.danger_park.rules.ride import BLOCKING, CLOSING_DOWN, OPEN, THIS_RIDE, Ride
from midway.games.danger_park.rules.state import THE_REST, ParkState, about
from midway.games.danger_park.rules.turn import play_improvement


class BlockEffect(RideEffect):
    verb: ClassVar[str] = ""
    which: ClassVar[str] = ""
    done: ClassVar[str] = ""

    def __init__(self, count: int, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.count = count

    def sides(self, ride: Ride) -> int:
        raise NotImplementedError

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.sides(ride) > 0

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(PickExit(self, ride.slot, self.count))


@final
class PickExit(CardQuestion[ParkState]):
    def __init__(self, effect: BlockEffect, slot: int, left: int) -> None:
        self.effect = effect
        self.slot = slot
        self.left = left

    def options(self, state: ParkState) -> list[int]:
        sides = members(self.effect.sides(state.rides[self.slot]))
        return [state.catalogue.side_action(self.slot, side) for side in sides]

    def matters(self, state: ParkState) -> bool:
        return len(self.options(state)) > self.left

    def prompt(self, state: ParkState) -> Message:
        return Message(self.effect.which, **about(state.rides[self.slot]))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        side = state.catalogue.side_of(action)[1]
        facts = about(state.rides[self.slot])
        return ActionName(
            SIDES[side],
            "The {direction} exit",
            direction=DIRECTIONS[side],
            side=SIDES[side],
            **facts,
        )

    def notation(self, state: ParkState, action: int) -> str:
        return f"{self.effect.verb} {self.action_name(state, action).word}"

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.rides[self.slot]
        side = state.catalogue.side_of(action)[1]
        ride.blocked ^= 1 << side
        state.tally += 1
        state.changed |= THE_REST
        if state.log:
            state.log.tell(
                self.effect.verb,
                self.effect.done,
                side=SIDES[side],
                direction=DIRECTIONS[side],
                blocked=side_names(ride.blocked),
                **about(ride),
            )
        if self.left > 1:
            state.push(PickExit(self.effect, self.slot, self.left - 1))


@final
class Block(BlockEffect):
    pattern: ClassVar[str] = "block {count} exits (of | on) {rides}"
    meaning: ClassVar[str] = "You pick which. A block stops patrons going out, never coming in."
    example: ClassVar[str] = "Block 1 exit of a ride."
    verb: ClassVar[str] = "block"
    which: ClassVar[str] = "Pick the exit of {ride} to block. Patrons will not leave that way."
    asks: ClassVar[str] = "Pick a ride to block exits of. Its patrons will not leave by those."
    done: ClassVar[str] = "{ride}'s {direction} exit is blocked."

    def sides(self, ride: Ride) -> int:
        return ride.card.exits & ~ride.blocked

    def harm(self) -> int:
        return BLOCKING


@final
class Unblock(BlockEffect):
    pattern: ClassVar[str] = "unblock {count} exits (of | on) {rides}"
    meaning: ClassVar[str] = "You pick which."
    example: ClassVar[str] = "Unblock all exits of your rides."
    verb: ClassVar[str] = "unblock"
    which: ClassVar[str] = "Pick the exit of {ride} to unblock. Patrons can then leave by it."
    asks: ClassVar[str] = "Pick a ride to unblock exits of. Its patrons can then leave by those."
    done: ClassVar[str] = "{ride}'s {direction} exit is unblocked."

    def sides(self, ride: Ride) -> int:
        return ride.blocked


class WholeRideEffect(RideEffect):
    def targetable(self, ride: Ride) -> bool:
        return ride.status == OPEN


@final
class Close(WholeRideEffect):
    pattern: ClassVar[str] = "close {rides}"
    meaning: ClassVar[str] = "An incident like any closure, but no insurance pays for it."
    example: ClassVar[str] = "Close an empty ride."
    asks: ClassVar[str] = "Pick a ride to close. Its owner loses it, and it counts as an incident."
    synonyms: ClassVar[dict[str, str]] = {"close": "shut down"}

    def hit(self, state: ParkState, ride: Ride) -> None:
        ride.condemned = True
        state.tally += 1

    def harm(self) -> int:
        return CLOSING_DOWN


@final
class Relocate(WholeRideEffect):
    pattern: ClassVar[str] = "relocate {rides:spot}"
    meaning: ClassVar[str] = (
        "It moves, with all on it, to a place where it could be built. The park must stay in one "
        "piece."
    )
    example: ClassVar[str] = "Relocate a ride."
    asks: ClassVar[str] = "Pick a ride to move to a new site, with its patrons and hazards."

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return may_move(state, ride)

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(PickNewSite(ride.slot))

    def harm(self) -> int:
        return MOVING


@final
class PickNewSite(SiteQuestion):
    verb: ClassVar[str] = "relocate"

    def __init__(self, slot: int) -> None:
        self.slot = slot

    def seat(self, state: ParkState) -> int:
        return state.scope.seat

    def options(self, state: ParkState) -> list[int]:
        return new_sites(state, state.rides[self.slot])

    def prompt(self, state: ParkState) -> Message:
        template = "Pick the new site of {ride}. Patrons come and go along the arrows."
        return Message(template, **about(state.rides[self.slot]))

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.rides[self.slot]
        origin = [ride.row, ride.col]
        row, col = site_of(state, action)
        stand(state, ride, row, col)
        if state.log:
            template = "{ride} is moved to a new site."
            state.log.tell(
                "relocate",
                template,
                origin_cell=origin,
                covered=covered_rides(state),
                **about(ride),
            )


@final
class Swap(WholeRideEffect):
    pattern: ClassVar[str] = "swap {one} with {rides:spot}"
    meaning: ClassVar[str] = "Two open rides change places, each with all that is on it."
    example: ClassVar[str] = "Choose a ride. Swap that ride with another ride."
    asks: ClassVar[str] = (
        "Pick a ride to change places with {things}. Each keeps all that is on it."
    )

    def __init__(self, one: OneRide, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.one = one

    def things(self, state: ParkState) -> str:
        return state.rides[self.one.slot(state.scope)].card.name

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        first = self.one.select(state, scope)
        return bool(first) and first[0] != ride.slot and self.targetable(state.rides[first[0]])

    def hit(self, state: ParkState, ride: Ride) -> None:
        first = state.rides[self.one.slot(state.scope)]
        row, col = first.row, first.col
        stand(state, first, ride.row, ride.col)
        stand(state, ride, row, col)
        if state.log:
            template = "{partner} and {ride} change places."
            state.log.tell(
                "swap",
                template,
                partner=first.card.name,
                partner_cell=[first.row, first.col],
                **about(ride),
            )

    def harm(self) -> int:
        return MOVING


@final
class PickedRide(OneRide):
    def __init__(self, picked: int) -> None:
        self.picked = picked

    def slot(self, scope: Scope) -> int:
        return self.picked


@final
class SwapTwo(WholeRideEffect):
    pattern: ClassVar[str] = "swap {rides:pick} (and | for) {partner:pick}"
    meaning: ClassVar[str] = 'You pick both. "Swap 2 rides" is any two.'
    example: ClassVar[str] = "Swap one of your rides for an opponent's ride."
    synonyms: ClassVar[dict[str, str]] = {
        "swap a ride and a ride": "swap [the positions of] [any] 2 rides"
    }
    asks: ClassVar[str] = (
        "Pick the first of two rides to change places. Each keeps all that is on it."
    )

    def __init__(self, rides: Selector[ParkState], partner: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.partner = partner

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return Swap(PickedRide(ride.slot), self.partner).possible(state, scope)

    def hit(self, state: ParkState, ride: Ride) -> None:
        Swap(PickedRide(ride.slot), self.partner).run(state)

    def harm(self) -> int:
        return MOVING


def change_money(state: ParkState, seat: int, change: int) -> int:
    made = state.add_money(seat, change)
    state.tally += max(0, -made)
    if made and state.log:
        kind, template = "gain", "{seat} gains ${coins} and has ${money}."
        if made < 0:
            kind, template = "pay", "{seat} pays ${coins} and has ${money}."
        state.log.tell(kind, template, seat=seat, coins=abs(made), money=state.money[seat])
    return made


@final
class Gain(Effect[ParkState]):
    pattern: ClassVar[str] = "(gain | earn | get) {number} [coins] [for each {per:amount}]"
    meaning: ClassVar[str] = "From the supply."
    example: ClassVar[str] = "Gain $3."
    money: ClassVar[bool] = True
    synonyms: ClassVar[dict[str, str]] = {"gain": "collect | receive", "coins": "dollars | money"}

    def __init__(self, number: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.per = per

    def run(self, state: ParkState) -> None:
        change_money(state, state.scope.seat, scaled(self.number, self.per, state, state.scope))


@final
class Pay(Effect[ParkState]):
    pattern: ClassVar[str] = "(pay | lose) {number} [coins] [for each {per:amount}]"
    meaning: ClassVar[str] = (
        'To the supply, as much as you have. After "you may" or as an alternative, it is offered '
        "only if you can pay it all."
    )
    example: ClassVar[str] = "Each opponent pays 1 for each hazard on their rides."
    money: ClassVar[bool] = True
    synonyms: ClassVar[dict[str, str]] = {"pay": "spend"}

    def __init__(self, number: int, per: Amount[Any] | None = None) -> None:
        self.number = number
        self.per = per

    def affordable(self, state: ParkState, scope: Scope) -> bool:
        return state.money[scope.seat] >= scaled(self.number, self.per, state, scope)

    def run(self, state: ParkState) -> None:
        change_money(state, state.scope.seat, -scaled(self.number, self.per, state, state.scope))


@final
class TakeMoney(PlayerEffect[ParkState]):
    pattern: ClassVar[str] = (
        "(take | steal) {number} [coins] from {players} | {players} (pays | gives) you {number} "
        "[coins]"
    )
    meaning: ClassVar[str] = "As much of it as they have."
    example: ClassVar[str] = "Take 1 from each opponent."
    money: ClassVar[bool] = True

    def __init__(self, number: int, players: Players[Any]) -> None:
        super().__init__(players)
        self.number = number

    def reaches(self, state: ParkState, scope: Scope, seat: int) -> bool:
        return seat != scope.seat and state.money[seat] > 0

    def prompt(self, state: ParkState) -> Message:
        template = "Pick the player to take ${coins} from, or as much of it as they have."
        return Message(template, coins=self.number)

    def hit(self, state: ParkState, seat: int) -> None:
        change_money(state, state.scope.seat, -change_money(state, seat, -self.number))

    def harm(self) -> int:
        return STEALING


@final
class ExtraImprovement(Effect[ParkState]):
    pattern: ClassVar[str] = "reveal {number} improvements and play (one [of them] | it)"
    meaning: ClassVar[str] = "For rides only. The others go under the deck."
    example: ClassVar[str] = "When you build this ride: reveal 2 improvements and play one."
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def __init__(self, number: int) -> None:
        self.number = number

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return state.improvements.size() > 0

    def run(self, state: ParkState) -> None:
        state.push(PlayRevealed())
        for _ in range(min(self.number, state.improvements.size())):
            state.push(Reveal())


@final
class Reveal(Draw[ParkState]):
    def deck(self, state: ParkState) -> Deck:
        return state.improvements

    def receive(self, state: ParkState, card: int) -> None:
        state.revealed += (card,)
        if state.log:
            state.log.tell(
                "reveal",
                "Revealed: {card}.",
                card=state.cards[card].name,
                under=len(state.improvements.bottom),
            )


@final
class PlayRevealed(CardQuestion[ParkState]):
    verb: ClassVar[str] = "play"

    def options(self, state: ParkState) -> list[int]:
        return state.catalogue.card_actions(state.revealed)

    def prompt(self, state: ParkState) -> Message:
        return Message("Pick one of these improvements to play now. The rest go under the deck.")

    def answer(self, state: ParkState, action: int) -> None:
        card = action - state.catalogue.card_base
        extras = without(state.revealed, card)
        for extra in extras:
            state.improvements.put_under(extra)
        if state.log:
            state.log.note("pick", card=state.cards[card].name, extras=state.names(extras))
        state.revealed = ()
        state.playing += (card,)
        play_improvement(state, card, state.scope.seat)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Block,
    Unblock,
    Close,
    Relocate,
    Swap,
    SwapTwo,
    Gain,
    Pay,
    TakeMoney,
    ExtraImprovement,
)
