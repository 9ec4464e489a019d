"""What helps a person to play: why a card cannot be played, or a park bought."""

from midway.games.parkscape.rules.catalogue import PARK, UPGRADE, VISITOR
from midway.games.parkscape.rules.state import FIRST_CARD, PARK_LIMITS, Park, ScapeState
from midway.games.parkscape.rules.turn import Act


def obstacles(state: ScapeState) -> dict[str, str]:
    if not isinstance(state.question, Act):
        return {}
    return {
        state.cards[card].name: _obstacle(state, card)
        for card in (*state.market, *state.hands[state.active])
        if FIRST_CARD + card not in state.legal
    }


def _obstacle(state: ScapeState, card: int) -> str:
    kind, parks = state.catalogue.types[card], state.parks_of(state.active)
    if not state.actions_left:
        return "You have no action left."
    if kind == PARK:
        if len(parks) >= PARK_LIMITS[state.players]:
            return f"You have {len(parks)} parks, which is the limit."
        cost, coins = state.park_cost(card), state.coins(state.active)
        return f"It costs ${cost}, and your hand is worth ${coins}."
    if state.rules().forbidden >> kind & 1:
        return f"{state.cards[state.events[-1]].name} forbids it."
    if kind not in (VISITOR, UPGRADE):
        return "Just now it could not do what it says."
    if not parks:
        return "You have no park yet."
    return " ".join(f"{state.cards[park.card].name} {_lack(state, park, card)}." for park in parks)


def _lack(state: ScapeState, park: Park, visitor: int) -> str:
    rules = state.rules()
    if missing := state.catalogue.amenities[visitor] & ~(park.amenities | rules.waived):
        return "has no " + " or ".join(state.catalogue.amenity_list(missing))
    if park.blocked:
        return "is Blocked"
    if park.amenities & rules.shut:
        return f"is shut by {state.cards[state.events[-1]].name}"
    return "is full"
