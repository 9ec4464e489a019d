"""How designers word Parkscape's cards, and what they may mean by it."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Refusal
from midway.cards.language.idioms import table
from midway.cards.phrases.control import May, Repeat
from midway.cards.phrases.dice import Counters
from midway.cards.phrases.durations import DiscardThis
from midway.cards.phrases.kinds import OfDeck, ThisCard
from midway.cards.phrases.laws import ADDS, SETS, Safe, Worth
from midway.cards.phrases.players import (
    AnyPlayer,
    Delegate,
    DelegateChoice,
    EachPlayer,
    NextPlayer,
    PreviousPlayer,
)
from midway.cards.phrases.triggers import WhenPlays
from midway.cards.runtime.lasting import PLAYED, SKIPPED_STEP
from midway.cards.runtime.needs import KEPT, THEY
from midway.cards.runtime.phrase import MOST
from midway.games.parkscape.phrases.hands import Give, PayCoins
from midway.games.parkscape.phrases.laws import Holds, Once, Truce
from midway.games.parkscape.phrases.placed_effects import PlacedEffect
from midway.games.parkscape.phrases.prices import EVERYBODYS
from midway.games.parkscape.phrases.selectors import THIS_PARK, EachPark, Extreme
from midway.games.parkscape.phrases.table import Score
from midway.games.parkscape.phrases.traits import Roams
from midway.games.parkscape.rules import catalogue as aspects

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {
    r"(combine|merge)s? (\w+ ){1,4}parks": "parks that are joined into one",
    r"(gain|earn|collect)s? \$\d+": "money, other than the coins on cards in a hand",
    r"hand (limit|size)": "a limit on hands",
}


def passing_round(phrase: Any, held: Collection[str], said: str) -> str:
    everyone = isinstance(phrase, Delegate) and isinstance(phrase.players, EachPlayer)
    gives = everyone and isinstance(phrase.effect, Give)
    if gives and isinstance(phrase.effect.players, NextPlayer | PreviousPlayer):
        return "the players do it one after another, so a card can travel round the table"
    return ""


def unpaid(steps: Any, held: Collection[str], said: str) -> str:
    if isinstance(steps, tuple) and len(steps) > 1 and isinstance(steps[0], PayCoins):
        return 'the rest happens even if you cannot pay. Write "Pay $3 to ..."'
    return ""


def worthless(phrase: Any, held: Collection[str], said: str) -> str:
    own = isinstance(phrase, Worth) and isinstance(phrase.things, ThisCard)
    return Refusal("only what lies in a park scores") if own and THIS_PARK not in held else ""


# The rules that something in a turn uses up.
USED_UP = (
    aspects.PARK_COST,
    aspects.BOOST_PRICE,
    aspects.ACTION_COUNT,
    aspects.DRAW_COUNT,
    aspects.FREE,
    aspects.WAIVED,
    aspects.TOLL,
    aspects.EFFORT,
    SKIPPED_STEP,
)


def never_used_up(phrase: Any, held: Collection[str], said: str) -> str:
    endless = isinstance(phrase, Once) and phrase.habit.aspect not in USED_UP
    return Refusal("nothing would use this rule up. Say how long it lasts") if endless else ""


def from_each(phrase: Any, held: Collection[str], said: str) -> str:
    spread = isinstance(phrase, PlacedEffect) and isinstance(phrase.parks, EachPark)
    if spread and phrase.number < MOST and not re.search(r"\b(each|every|all)\b", said):
        return "it takes that many from each of those parks"
    return ""


def never_played(phrase: Any, held: Collection[str], said: str) -> str:
    playing = isinstance(phrase, WhenPlays) and phrase.moment == PLAYED
    if playing and isinstance(phrase.kind, OfDeck) and {"park", "event"} & {*phrase.kind.decks}:
        return Refusal("parks are bought and Events are turned up")
    return ""


def not_placing(phrase: Any, held: Collection[str], said: str) -> str:
    culprits = phrase.harm.culprits if isinstance(phrase, Safe) else None
    kind = culprits and culprits.kind
    if isinstance(kind, OfDeck) and {"visitor", "upgrade"} & {*kind.decks} and "play" in said:
        return Refusal('it would guard against their text. Write "cannot gain"')
    return ""


def no_counter(phrase: Any, held: Collection[str], said: str) -> str:
    other = isinstance(phrase, Counters) and re.match(
        r"(upgrade|visitor|amenit\w+|block)s? (on|here)", said
    )
    return Refusal("that is no counter") if other else ""


def not_a_price(phrase: Any, held: Collection[str], said: str) -> str:
    """In "Discard this card to pay $3" the card is meant as money."""
    steps = phrase.body.effects if isinstance(phrase, May) else getattr(phrase, "effects", ())
    if len(steps) > 1 and isinstance(steps[0], DiscardThis):
        paying = steps[1].effect if isinstance(steps[1], Repeat) else steps[1]
        if isinstance(paying, PayCoins):
            return Refusal("it would cost you that much. Only cards in a hand are money")
    return ""


def scores_once(phrase: Any, held: Collection[str], said: str) -> str:
    own = isinstance(phrase, Score) and THIS_PARK in held and THEY not in held
    if own and said.startswith("scores"):
        return 'it scores once and for good. Write "This card is worth ..." for a rule'
    return ""


def once_only(phrase: Any, held: Collection[str], said: str) -> str:
    anyone = isinstance(phrase, DelegateChoice) and isinstance(phrase.players, AnyPlayer)
    if anyone and EVERYBODYS in held and said.startswith(("any player", "anyone")):
        return Refusal("one player would be asked now, and nobody ever again")
    if (
        isinstance(phrase, DelegateChoice)
        and KEPT in held
        and re.search(r" to \w+ (this|it)\b", said)
    ):
        return Refusal("they would be asked now, and never again")
    return ""


def whose_park(phrase: Any, held: Collection[str], said: str) -> str:
    named = r"opponent|player|rival|anyone|else"
    vague = isinstance(phrase, Roams) and not re.search(named, said)
    return Refusal('say whose park, or write "fits only" for your own') if vague else ""


def below_zero(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Holds) and phrase.rank == SETS and phrase.change.number < 0:
        return Refusal("no capacity is below 0")
    plain = isinstance(phrase, Worth) and phrase.rank == ADDS and phrase.per is None
    return (
        "it is that much less than usual"
        if plain and re.search(r"[-\N{MINUS SIGN}]\d", said)
        else ""
    )


def all_that_tie(phrase: Any, held: Collection[str], said: str) -> str:
    ranked = isinstance(phrase, EachPark) and any(
        isinstance(q, Extreme) for q in phrase.parks.qualities
    )
    if ranked and not re.search(r"\b(each|every|all|parks)\b", said):
        return "on a tie it means all of them"
    return ""


def whose_truce(phrase: Any, held: Collection[str], said: str) -> str:
    vague = isinstance(phrase, Truce) and (phrase.attackers.picks() or phrase.victims.picks())
    return Refusal('choose the player first, and then write "that player"') if vague else ""


DOUBTS = [
    passing_round,
    unpaid,
    worthless,
    never_used_up,
    from_each,
    never_played,
    not_placing,
    no_counter,
    not_a_price,
    scores_once,
    once_only,
    whose_park,
    below_zero,
    all_that_tie,
    whose_truce,
]
