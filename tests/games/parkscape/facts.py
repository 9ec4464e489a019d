"""What the conformance suite must be told about Parkscape."""

INSIDERS = {
    "BoxCard": lambda state: [],
    "DealCard": lambda state: [state.question.holder],
    "DrawCard": lambda state: [state.question.drawer],
    "Snatch": lambda state: [state.question.victim, state.scope.seat],
    "PickFromHand": lambda state: [state.seat, state.question.effect.holder(state)],
}


def census(state):
    cards = [
        *state.deck.bag,
        *state.park_deck.bag,
        *state.park_deck.top,
        *state.park_deck.bottom,
        *state.boxed,
    ]
    cards += [*state.market, *state.discards, *state.events, state.playing, *state.waiting]
    cards += [*state.deck.top, *state.deck.bottom]
    parks = [park for park in state.parks if park.owner >= 0]
    cards += [card for park in parks for card in (park.card, *park.upgrades, *park.visitors)]
    return cards + [card for hand in state.hands for card in hand]


def exposes(event, seat, before):
    facts = event.public.facts
    if event.kind == "steal":
        return seat in (facts["seat"], facts["other"])
    if event.kind == "market":  # a park, which a card may have looked at
        return "top" in before
    if event.kind == "draw":
        return facts["seat"] == seat and bool(before.get("top"))
    turned_up = event.kind == "event" and bool(before.get("top"))
    return turned_up or (event.kind == "spy" and facts["seat"] == seat)


def is_shown_anyway(state, action):
    """An Event is turned up by whoever draws it, and most cards leave a hand face up."""
    asked = type(state.question).__name__
    if asked == "PickFromHand":
        unseen = type(state.question.effect).__name__ in ("PutBack", "HandTo", "Plucking")
        return not (unseen and action)
    return asked == "DrawCard" and state.cards[action].deck == "event"
