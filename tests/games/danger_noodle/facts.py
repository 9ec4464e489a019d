"""What the conformance suite must be told about Danger Noodle."""

INSIDERS = {}


def census(state):
    cards = [*state.deck.bag, *state.deck.top, *state.deck.bottom, state.drawn, *state.waiting]
    cards += [shield.card for shields in state.shields for shield in shields if shield.held]
    return cards + [card for pile in state.piles for card in pile]


def exposes(event, seat, before):
    return event.kind == "draw" and bool(before["top"])
