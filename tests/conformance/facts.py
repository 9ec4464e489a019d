"""What the conformance suite must be told about each game, independently of its views.

It is in `facts.py` in the game's folder of tests:

- `census(state)` lists every card, wherever it is.
- `INSIDERS` has, for each question whose answer is a secret, the seats that learn it.
- `exposes(event, seat, before)` says whether the rules have just shown that seat a secret, given a
  spectator's view from before the move.
- `is_shown_anyway(state, action)`, if there is one, picks out answers that are public after all.
"""

import re
from collections import Counter
from importlib import import_module

# The mechanics that games share. A card that is fixed on the deck is seen only by a later step.
INSIDERS = {
    "SettleTop": lambda state: [],
    **dict.fromkeys(["Sift", "PutBack", "PickSecretly"], lambda state: [state.seat]),
}
FACE_UP = "reveals|discards|removes|finds|shows"
LOOKING = "searches"


def facts_of(state):
    return import_module(f"tests.games.{state.game.name.replace('-', '_')}.facts")


def cards_are_conserved(state):
    kept = [entry.scope.card for entry in state.lasting if entry.held]
    removed = state.affairs.removed if state.affairs else ()
    found = Counter(card for card in (*facts_of(state).census(state), *kept, *removed) if card >= 0)
    return found == {kind: card.copies for kind, card in enumerate(state.cards)}


def is_hidden(state, seat):
    insiders = (INSIDERS | facts_of(state).INSIDERS).get(type(state.question).__name__)
    return insiders is not None and seat not in insiders(state)


def exposes(state, event, seat, before):
    actor, said = event.public.facts.get("seat"), event.public.template
    if event.kind == "handle":
        return bool(re.search(FACE_UP, said) or (actor == seat and re.search(LOOKING, said)))
    peeks = event.kind == "peek" and actor == seat
    return peeks or event.kind in ("chose", "vote") or facts_of(state).exposes(event, seat, before)


def is_shown_anyway(state, action):
    facts = facts_of(state)
    return hasattr(facts, "is_shown_anyway") and facts.is_shown_anyway(state, action)
