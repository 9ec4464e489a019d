"""What the conformance suite must be told about each game, independently of its views."""

from collections import Counter

from midway.engine.state import CHANCE


def _park_cards(state):
    cards = [*state.policies, *state.playing, *state.revealed, state.building]
    for deck in (state.ride_deck, state.improvements, state.strategy_deck):
        cards += [*deck.bag, *deck.bottom]
    cards += [ride.card.kind for ride in state.rides]
    return cards + [
        card for held in (*state.offer, *state.insurance, *state.dealt) for card in held
    ]


def _scape_cards(state):
    cards = [*state.deck.bag, *state.park_deck.bag, *state.park_deck.bottom, *state.boxed]
    cards += [*state.market, *state.discards, *state.events, state.playing]
    cards += [card for park in state.parks for card in (park.card, *park.upgrades, *park.visitors)]
    return cards + [card for hand in state.hands for card in hand]


def _noodle_cards(state):
    cards = [*state.deck.bag, *state.deck.top, state.drawn]
    cards += [shield.card for shields in state.shields for shield in shields if shield.held]
    return cards + [card for pile in state.piles for card in pile]


CENSUS = {"danger-park": _park_cards, "parkscape": _scape_cards, "danger-noodle": _noodle_cards}


def cards_are_conserved(state):
    found = Counter(card for card in CENSUS[state.game.name](state) if card >= 0)
    return found == {kind: card.copies for kind, card in enumerate(state.cards)}


# For each question whose answer is a secret: the seats that learn it.
INSIDERS = {
    "DealStrategy": lambda state: [state.question.holder],
    "KeepStrategy": lambda state: [state.question.holder],
    "BoxCard": lambda state: [],
    "DealCard": lambda state: [state.question.holder],
    "DrawCard": lambda state: [state.question.drawer],
    "Snatch": lambda state: [state.question.victim, state.scope.seat],
    "SettleTop": lambda state: [state.scope.seat],
}


def is_hidden(state, seat):
    insiders = INSIDERS.get(type(state.question).__name__)
    return insiders is not None and seat not in insiders(state)


def is_shown_anyway(state, action):
    """An Event is turned up by whoever draws it."""
    drawn = state.seat == CHANCE and type(state.question).__name__ == "DrawCard"
    return drawn and state.cards[action].deck == "event"


def exposes(event, seat, peeked):
    """Whether the rules have just shown this seat something that was a secret."""
    own = event.public.facts.get("seat") == seat
    return (
        event.kind == "strategy"
        or (own and event.kind in ("spy", "peek"))
        or (peeked and event.kind == "draw")
    )
