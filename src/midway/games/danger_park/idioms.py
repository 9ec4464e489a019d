"""How designers word Danger Park's cards, and what they may mean by it."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Refusal
from midway.cards.language.idioms import table
from midway.cards.phrases.control import ChooseOne
from midway.cards.phrases.dice import Pips
from midway.cards.phrases.durations import Keep, PassOn
from midway.cards.phrases.holdings import Seats
from midway.cards.runtime.lasting import OWN_MOMENTS, PLAYED
from midway.cards.runtime.needs import THREAT
from midway.games.danger_park.phrases.choices import STAKE, AddThatHazard
from midway.games.danger_park.phrases.conditions import PiecesOn, RideCount, ThereAre
from midway.games.danger_park.phrases.counting import HazardTypes
from midway.games.danger_park.phrases.dealings import PayPlayer
from midway.games.danger_park.phrases.hazard_effects import AddHazards, HeldHazards
from midway.games.danger_park.phrases.laws import AtRides
from midway.games.danger_park.phrases.layout import Formerly
from midway.games.danger_park.phrases.park_effects import Block, Gain, Pay
from midway.games.danger_park.phrases.patron_effects import AddPatrons, SomePatrons
from midway.games.danger_park.phrases.qualities import OPEN_ONES, OneRide, Opposing, OwnedBy, Yours
from midway.games.danger_park.phrases.selectors import EachRide
from midway.games.danger_park.phrases.targeting import ForEach
from midway.games.danger_park.phrases.triggers import A_CLOSURE
from midway.games.danger_park.rules.catalogue import Goal
from midway.games.danger_park.rules.pieces import ALL
from midway.games.danger_park.rules.ride import HAZARD_COMING, ROLLS_DONE, THIS_RIDE

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {
    r"counts? as adjacent": "rides that are adjacent at a distance",
    r"auction\w*": "open auctions",
}


def unpaid(steps: Any, held: Collection[str], said: str) -> str:
    first = steps[0] if isinstance(steps, tuple) and len(steps) > 1 else None
    if isinstance(first, PayPlayer) or (isinstance(first, Pay) and first.per is None):
        return 'the rest happens even if you cannot pay. Write "Pay $3 to ..."'
    return ""


def wrong_way(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Gain) and re.match("(pay|lose|spend) ", said):
        return Refusal("the money would come to you")
    return ""


def from_each(phrase: Any, held: Collection[str], said: str) -> str:
    counted = isinstance(phrase, HeldHazards | SomePatrons) and phrase.count != ALL
    rides = phrase.rides if counted or isinstance(phrase, AddHazards | AddPatrons) else None
    if isinstance(rides, EachRide) and rides.all_told:
        return 'it is that many for each ride. Write "each of your rides" to say so'
    return ""


def never_cashed(phrase: Any, held: Collection[str], said: str) -> str:
    watch = phrase.watch if isinstance(phrase, Goal) else None
    if watch is None:
        return ""
    unseen = PLAYED <= watch.moment < OWN_MOMENTS or watch.moment in (HAZARD_COMING, ROLLS_DONE)
    if unseen or watch.period is not None:
        return "a strategy waits only for a moment at a ride, or of a turn, a round or the game"
    return ""


def each_apart(phrase: Any, held: Collection[str], said: str) -> str:
    if not isinstance(phrase, PiecesOn) or isinstance(phrase.rides, OneRide):
        return ""
    if isinstance(phrase.pieces, HazardTypes):
        return 'a type counts again on each ride. Write "distinct hazards among" to count it once'
    return ""


def still_there(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Formerly) and A_CLOSURE in held:
        return Refusal('as a ride closes, all is still on it. Write "on that ride"')
    return ""


def kept_ride(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Keep | PassOn) and THIS_RIDE in held and "ride" in said:
        return Refusal('a ride is not kept or passed on. Write "hand this ride over to"')
    return ""


def which_sum(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Pips) and STAKE in held and "that " in said:
        return Refusal('write "for each pip" or "for each coin staked"')
    return ""


def for_everyone(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, AtRides) and isinstance(phrase.per, Seats) and "every " in said:
        return "it is multiplied by the number of players"
    return ""


def repeats_a_part(steps: Any, held: Collection[str], said: str) -> str:
    if not isinstance(steps, tuple) or not said.startswith("for each"):
        return ""
    first = steps[0]
    if isinstance(first, ChooseOne) or (len(steps) > 1 and not isinstance(first, ForEach)):
        return Refusal('only its first step would be repeated. Write "Do this for each ...:"')
    return ""


def blocks_a_line(phrase: Any, held: Collection[str], said: str) -> str:
    rides = phrase.rides if isinstance(phrase, Block) and phrase.count != ALL else None
    named = "ride" in said or "each" in said
    if isinstance(rides, EachRide) and not named:
        return Refusal('write "of a ride" or "of each ride"')
    return ""


def whose_rides(phrase: Any, held: Collection[str], said: str) -> str:
    counted = phrase.amount if isinstance(phrase, ThereAre) else None
    if not isinstance(counted, RideCount) or counted.rides.face != OPEN_ONES or counted.whose:
        return ""
    owned = any(isinstance(each, Yours | Opposing | OwnedBy) for each in counted.rides.qualities)
    vague = re.match("(cash in (when|if) you )?have ", said) and "park" not in said
    return "it counts everyone's rides" if vague and not owned else ""


def a_second_token(phrase: Any, held: Collection[str], said: str) -> str:
    same = isinstance(phrase, AddThatHazard) and re.match(r"\w+ (it|that hazard) ", said)
    if same and THREAT not in held:
        return Refusal('it has landed already. Write "move it", or "would be added"')
    return ""


DOUBTS = [
    whose_rides,
    a_second_token,
    unpaid,
    wrong_way,
    from_each,
    never_cashed,
    each_apart,
    still_there,
    kept_ride,
    which_sum,
    for_everyone,
    repeats_a_part,
    blocks_a_line,
]
