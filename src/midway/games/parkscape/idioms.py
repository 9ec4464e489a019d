"""How designers word Parkscape's cards, and what they may mean by it."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Refusal
from midway.cards.language.idioms import table
from midway.cards.phrases.kinds import ThisCard
from midway.cards.phrases.laws import Worth
from midway.cards.phrases.players import Delegate, EachPlayer, NextPlayer, PreviousPlayer
from midway.games.parkscape.phrases.hands import Give, PayCoins
from midway.games.parkscape.phrases.laws import Cannot, Once, OwnParks
from midway.games.parkscape.phrases.selectors import THIS_PARK

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {
    r"(destroy|sell)s? (one of your |an? )(\w+ )?parks?": "parks that leave play",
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


def never_used_up(phrase: Any, held: Collection[str], said: str) -> str:
    endless = isinstance(phrase, Once) and isinstance(phrase.habit, Cannot | OwnParks)
    return Refusal("nothing would use this rule up. Say how long it lasts") if endless else ""


DOUBTS = [passing_round, unpaid, worthless, never_used_up]
