"""How designers word Danger Park's cards, and what they may mean by it."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.idioms import table
from midway.cards.runtime.lasting import OWN_MOMENTS, PLAYED
from midway.games.danger_park.phrases.dealings import PayPlayer
from midway.games.danger_park.phrases.hazard_effects import AddHazards, HeldHazards
from midway.games.danger_park.phrases.park_effects import Pay
from midway.games.danger_park.phrases.patron_effects import AddPatrons, SomePatrons
from midway.games.danger_park.phrases.rules import CashIn
from midway.games.danger_park.phrases.selectors import EachRide
from midway.games.danger_park.rules.pieces import ALL

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {
    r"strategy cards?|current strategy": "changing strategies",
    r"rotate": "turning a ride round",
    r"loses? (all|its) abilit\w+": "a ride that loses its abilities",
}


def unpaid(steps: Any, held: Collection[str], said: str) -> str:
    first = steps[0] if isinstance(steps, tuple) and len(steps) > 1 else None
    if isinstance(first, PayPlayer) or (isinstance(first, Pay) and first.per is None):
        return 'the rest happens even if you cannot pay. Write "Pay $3 to ..."'
    return ""


def from_each(phrase: Any, held: Collection[str], said: str) -> str:
    counted = isinstance(phrase, HeldHazards | SomePatrons) and phrase.count != ALL
    rides = phrase.rides if counted or isinstance(phrase, AddHazards | AddPatrons) else None
    if isinstance(rides, EachRide) and rides.all_told:
        return 'it is that many for each ride. Write "each of your rides" to say so'
    return ""


def never_cashed(phrase: Any, held: Collection[str], said: str) -> str:
    watch = phrase.watch if isinstance(phrase, CashIn) else None
    if watch is not None and (PLAYED <= watch.moment < OWN_MOMENTS or watch.period is not None):
        return "a strategy waits only for a moment at a ride, or of a turn, a round or the game"
    return ""


DOUBTS = [unpaid, from_each, never_cashed]
