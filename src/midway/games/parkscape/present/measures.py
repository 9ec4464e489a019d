"""What a move in Parkscape changes, for a hint's reason."""

from midway.engine.events import Message
from midway.games.common.present.measures import Measure
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import FIRST_CARD, ScapeState


def measures(state: ScapeState, seat: int) -> list[Measure]:
    rivals = [other for other in range(state.players) if other != seat]
    own = state.parks_of(seat)

    def places(holder: int) -> int:
        parks = [park for park in state.parks_of(holder) if not park.blocked]
        return sum(max(0, state.capacity(park) - state.crowd(park)) for park in parks)

    visitors = [card for card in state.hands[seat] if state.catalogue.types[card] == VISITOR]
    welcome = sum(any(state.welcomes(park, card) for park in own) for card in visitors)
    amenities = sum(state.amenities(park).bit_count() for park in own)
    return [
        Measure(state.score(seat), 1, "point", "Scores {amount}.", "Loses {amount}."),
        Measure(
            sum(map(state.score, rivals)),
            -0.9,
            "point",
            "Gives your rivals {amount}.",
            "Costs your rivals {amount}.",
        ),
        Measure(
            welcome,
            0.4,
            "Visitor",
            "Lets you play {amount} that you could not.",
            "",
        ),
        Measure(places(seat), 0.2, "place", "Adds {amount} for Visitors.", ""),
        Measure(
            sum(map(places, rivals)),
            -0.2,
            "place",
            "Frees {amount} in rivals' parks.",
            "Shuts {amount} in rivals' parks.",
        ),
        Measure(
            amenities, 0.1, "amenity", "Your parks gain {amount}.", "Your parks lose {amount}."
        ),
        Measure(len(state.hands[seat]), 0.2, "card", "Your hand gains {amount}.", "Uses {amount}."),
        Measure(
            state.coins(seat),
            0.02,
            "$",
            "Your hand is worth {amount} more.",
            "Your hand is worth {amount} less.",
        ),
        Measure(
            sum(len(state.hands[other]) for other in rivals),
            -0.2,
            "card",
            "Your rivals gain {amount}.",
            "Your rivals lose {amount}.",
        ),
        Measure(
            state.actions_left if seat == state.active else 0,
            0.15,
            "action",
            "Gives you {amount}.",
            "",
        ),
    ]


def reason(state: ScapeState, action: int) -> Message | None:
    pay = state.question
    if not isinstance(pay, Pay):
        return None
    seat, card = state.asked, action - FIRST_CARD
    owed = pay.cost - pay.paid - state.coins_of(seat, card, pay.purpose(state))
    template = "Leaves ${coins} to pay." if owed > 0 else "Pays ${coins} too much."
    template = template if owed else "Pays exactly."
    if state.catalogue.types[card] == VISITOR:
        welcome = any(state.welcomes(park, card) for park in state.parks_of(seat))
        template += (
            " You could play this Visitor." if welcome else " None of your parks takes it yet."
        )
    return Message(template, coins=abs(owed))
