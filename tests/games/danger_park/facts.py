"""What the conformance suite must be told about Danger Park."""

INSIDERS = {
    "DealStrategy": lambda state: [state.question.holder],
    "KeepStrategy": lambda state: [state.question.holder],
}


def census(state):
    cards = [*state.policies, *state.playing, *state.revealed, state.building]
    for deck in (state.ride_deck, state.improvements, state.strategy_deck):
        cards += [*deck.bag, *deck.top, *deck.bottom]
    cards += [ride.card.kind for ride in state.rides]
    return cards + [
        card for held in (*state.offer, *state.insurance, *state.dealt) for card in held
    ]


def exposes(event, seat, before):
    if event.kind == "deal":  # a ride, which a card may have looked at
        return "top" in before
    placed = bool(before.get("top"))
    buried = "" in before["under_improvements"]
    return event.kind == "strategy" or (event.kind in ("offer", "improve") and (placed or buried))
