"""What the conformance suite must be told about Coconut Shy."""

INSIDERS = {"DealTicket": lambda state: [state.question.holder]}


def census(state):
    return [*state.deck.bag, *state.won, *state.tickets]


def exposes(event, seat, before):
    return event.kind == "win"
