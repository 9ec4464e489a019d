"""What a move in Danger Park changes, for a hint's reason."""

from midway.engine.events import Message
from midway.games.common.present.measures import Measure
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import SICK, count_in
from midway.games.danger_park.rules.ride import Ride
from midway.games.danger_park.rules.roll import KEEP, Reroll
from midway.games.danger_park.rules.setup import KeepStrategy
from midway.games.danger_park.rules.state import ParkState


def measures(state: ParkState, seat: int) -> list[Measure]:
    own = state.rides_of(seat)
    others = [ride for ride in state.open_rides() if ride.owner != seat]

    def exits(sources: list[Ride], targets: list[Ride]) -> int:
        onward = [state.neighbours(ride, ride.card.exits & ~ride.blocked) for ride in sources]
        return sum(near in targets for nears in onward for near in nears)

    return [
        Measure(state.money[seat], 0.5, "$", "Brings in {amount}.", "Costs you {amount}."),
        Measure(
            sum(state.money) - state.money[seat],
            -0.4,
            "$",
            "Pays your rivals {amount}.",
            "Costs your rivals {amount}.",
        ),
        Measure(
            sum(takings(state, ride) for ride in own),
            1,
            "$",
            "Your rides take {amount} more a turn.",
            "Your rides take {amount} less a turn.",
        ),
        Measure(
            sum(takings(state, ride) for ride in others),
            -0.8,
            "$",
            "Rivals' rides take {amount} more a turn.",
            "Rivals' rides take {amount} less a turn.",
        ),
        Measure(
            sum(ride.danger for ride in own),
            -1,
            "hazard",
            "Your rides gain {amount}.",
            "Your rides lose {amount}.",
        ),
        Measure(
            sum(ride.danger for ride in others),
            0.9,
            "hazard",
            "Rivals' rides gain {amount}.",
            "Rivals' rides lose {amount}.",
        ),
        Measure(len(others), -4, "ride", "Rivals gain {amount}.", "Rivals lose {amount}."),
        Measure(
            sum(count_in(ride.patrons, SICK) for ride in own),
            -1.5,
            "sick patron",
            "Your rides gain {amount}.",
            "Your rides lose {amount}.",
        ),
        Measure(
            sum(count_in(ride.patrons, SICK) for ride in others),
            1.5,
            "sick patron",
            "Rivals' rides gain {amount}.",
            "Rivals' rides lose {amount}.",
        ),
        Measure(
            exits(others, own),
            0.9,
            "exit",
            "Patrons will reach you by {amount} from rivals' rides.",
            "You lose {amount} from rivals' rides.",
        ),
        Measure(
            exits(own, own),
            0.8,
            "exit",
            "Joins your own rides by {amount}.",
            "You lose {amount} between your own rides.",
        ),
        Measure(
            exits(own, others),
            -0.7,
            "exit",
            "Opens {amount} to rivals' rides.",
            "Shuts {amount} to rivals' rides.",
        ),
        Measure(
            sum(ride.row == 0 for ride in own),
            0.6,
            "ride",
            "Gives you {amount} by the entrance.",
            "You lose {amount} by the entrance.",
        ),
        Measure(
            sum(state.catalogue.values[card] for card in state.insurance[seat]),
            0.2,
            "$",
            "Insures you for {amount}.",
            "Uses {amount} of insurance.",
        ),
    ]


def reason(state: ParkState, action: int) -> Message | None:
    if isinstance(state.question, KeepStrategy):
        coins = state.catalogue.values[action - state.catalogue.card_base]
        return Message("Pays ${coins} if you meet it.", coins=coins)
    if isinstance(state.question, Reroll):
        if action == KEEP:
            return Message("The dice stand.")
        failed = state.rides[state.rolling].fails(action)
        return Message(
            "That die has failed, and may pass." if failed else "That die has passed, and may fail."
        )
    return None
