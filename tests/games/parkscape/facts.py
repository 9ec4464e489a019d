"""What the conformance suite must be told about Parkscape."""

INSIDERS = {
    "BoxCard": lambda state: [],
    "DealCard": lambda state: [state.question.holder],
    "DrawCard": lambda state: [state.question.drawer],
    "Snatch": lambda state: [state.question.victim, state.scope.seat],
}


def census(state):
    cards = [*state.deck.bag, *state.park_deck.bag, *state.park_deck.bottom, *state.boxed]
    cards += [*state.market, *state.discards, *state.events, state.playing, *state.waiting]
    cards += [*state.deck.top, *state.deck.bottom]
    cards += [card for park in state.parks for card in (park.card, *park.upgrades, *park.visitors)]
    return cards + [card for hand in state.hands for card in hand]


def exposes(event, seat, before):
    return event.kind == "spy" and event.public.facts["seat"] == seat


def is_shown_anyway(state, action):
    """An Event is turned up by whoever draws it."""
    return type(state.question).__name__ == "DrawCard" and state.cards[action].deck == "event"
