"""What a move in Danger Park changes, for a hint's reason."""

from midway.cards.runtime.scope import NOTHING
from midway.engine.events import Message
from midway.games.common.present.measures import Measure
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import CLOSES_AT, SICK, count_in
from midway.games.danger_park.rules.ride import Ride, too_dangerous
from midway.games.danger_park.rules.roll import KEEP, Reroll
from midway.games.danger_park.rules.setup import KeepStrategy
from midway.games.danger_park.rules.state import ParkState


def measures(state: ParkState, seat: int) -> list[Measure]:
    own = state.rides_of(seat)
    others = [ride for ride in state.open_rides() if ride.owner not in (seat, NOTHING)]

    def exits(sources: list[Ride], targets: list[Ride]) -> int:
        onward = [state.neighbours(ride, ride.card.exits & ~ride.blocked) for ride in sources]
        return sum(near in targets for nears in onward for near in nears)

    def on_the_brink(rides: list[Ride]) -> int:
        return sum(too_dangerous(ride.hazards, CLOSES_AT - 1, CLOSES_AT - 1) for ride in rides)

    policies = state.insurance[seat]
    covered = [state.catalogue.covers[card] for card in policies]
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
        Measure(len(own), 6, "ride", "", "You lose {amount}."),
        Measure(len(others), -6, "ride", "Rivals gain {amount}.", "Rivals lose {amount}."),
        Measure(on_the_brink(own), -2, "ride", "Leaves you {amount} close to closing.", ""),
        Measure(on_the_brink(others), 2, "ride", "Leaves rivals {amount} close to closing.", ""),
        Measure(state.incidents, -0.5, "incident", "Brings the end {amount} nearer.", ""),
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
            "Points {amount} of rivals' rides at yours.",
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
            sum(state.catalogue.values[card] for card in policies),
            0.2,
            "$",
            "Insures you for {amount}.",
            "Uses {amount} of insurance.",
        ),
        Measure(
            sum(ride.count(types) for types in covered for ride in own + others),
            0.3,
            "hazard",
            "Adds {amount} in the park to what you are insured for.",
            "",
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
