"""What helps a person to play: why a card cannot be played, or a park bought."""

from midway.games.parkscape.rules.catalogue import BOUGHT, FORBIDDEN, PARK, SHUT, UPGRADE, VISITOR
from midway.games.parkscape.rules.plays import allowed, effort, toll
from midway.games.parkscape.rules.state import FIRST_CARD, Park, ScapeState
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
    if state.forbids(state.active, card):
        return f"{_culprit(state, FORBIDDEN)} forbids it."
    if state.actions_left < effort(state, card):
        return f"It takes {effort(state, card)} actions."
    if not allowed(state, state.active, card):
        owed = toll(state, state.active, card)
        return f"It costs ${owed} to play." if owed else "Its own text does not allow it just now."
    if kind == PARK:
        if len(parks) >= state.park_limit():
            return f"You have {len(parks)} parks, which is the limit."
        cost, coins = state.park_cost(card), state.coins(state.active, BOUGHT)
        return f"It costs ${cost}, and your hand is worth ${coins}."
    if state.cards[card].abilities and not state.cards[card].effects and state.catalogue.held[card]:
        return "It is played out of turn: you will be asked."
    if kind not in (VISITOR, UPGRADE):
        return "Just now it could not do what it says."
    if not parks:
        return "You have no park yet."
    return " ".join(f"{state.cards[park.card].name} {_lack(state, park, card)}." for park in parks)


def _lack(state: ScapeState, park: Park, visitor: int) -> str:
    if missing := state.catalogue.types[visitor] == VISITOR and state.lacks(park, visitor):
        return "has no " + " or ".join(state.catalogue.amenity_list(missing))
    if state.shuts_out(park, visitor) and not park.blocked:
        return f"is shut by {_culprit(state, SHUT)}"
    return "is Blocked" if park.blocked else "is full"


def _culprit(state: ScapeState, aspect: int) -> str:
    bending = [each for each in state.lasting if any(rule.aspect == aspect for rule in each.rules)]
    return " or ".join(dict.fromkeys(state.names([each.scope.card for each in bending])))
