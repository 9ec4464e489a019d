"""Other ways to say what the phrases know, and the readings that a designer may not have meant.

An idiom is a pattern, and the plain wording that it stands for. Slots carry words across, so one
idiom serves every phrase of a sort. It only offers another way through a sentence: the parser takes
it if the words as typed make no sense, or raise a doubt.
"""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Builder, Refusal
from midway.cards.phrases.control import ThatMany
from midway.cards.phrases.copying import Copy
from midway.cards.phrases.deck import AllOfThem, LeaveThem, Reveal, Search, Sifting
from midway.cards.phrases.durations import InTurn, Keep, Lasts
from midway.cards.phrases.laws import TheirHabit
from midway.cards.phrases.together import RollOff, Together
from midway.cards.runtime.lasting import Standing
from midway.cards.runtime.needs import CHOSEN, LOOKED

SKIPPED = "(nothing)"


def table(path: Path) -> dict[str, str]:
    """By plain wording, one pattern of all the indented lines under it."""
    patterns: dict[str, list[str]] = {}
    under: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            under.append(line.strip())
        elif line and not line.startswith("#"):
            under = patterns.setdefault("" if line == SKIPPED else line, [])
    return {plain: " | ".join(lines) for plain, lines in patterns.items()}


SHARED = table(Path(__file__).with_name("idioms.txt"))


def one_of_many(phrase: Any, held: Collection[str], said: str) -> str:
    if isinstance(phrase, Standing) and hasattr(phrase, "things") and phrase.things.just_one():
        return Refusal('a rule cannot pick. Say "all", or choose one first')
    return ""


def wrong_turn(phrase: Any, held: Collection[str], said: str) -> str:
    theirs = isinstance(phrase, Lasts) and isinstance(phrase.rule, TheirHabit)
    if theirs and isinstance(phrase.span, InTurn) and not phrase.span.theirs:
        return "it holds during your own turn, and not during theirs"
    return ""


def how_many(phrase: Any, held: Collection[str], said: str) -> str:
    vague = isinstance(phrase, ThatMany) and CHOSEN in held and "that many" in said
    return "it counts what the step before moved, and not a bid" if vague else ""


def rest_of_one(steps: Any, held: Collection[str], said: str) -> str:
    if not isinstance(steps, tuple) or len(steps) < 3 or not isinstance(steps[0], Reveal):
        return ""
    only = steps[0].number == 1 and steps[0].seats is None and isinstance(steps[1], Sifting)
    rest = isinstance(steps[2], Sifting) and isinstance(steps[2].those, AllOfThem)
    return Refusal("only one card was revealed") if only and rest else ""


def against_whom(phrase: Any, held: Collection[str], said: str) -> str:
    vague = isinstance(phrase, RollOff | Together) and phrase.players.picks()
    return Refusal('choose the player first, and then write "that player"') if vague else ""


def keeps_which(phrase: Any, held: Collection[str], said: str) -> str:
    mixed = isinstance(phrase, Keep) and LOOKED in held
    return "it keeps this card, and not one from the deck" if mixed else ""


DOUBTS = [keeps_which, against_whom, one_of_many, wrong_turn, how_many, rest_of_one]


def implied(so_far: Builder) -> str:
    """A search is for something to take, unless the text says what else becomes of it."""
    phrases = so_far.phrases()
    settled = any(issubclass(each, Sifting | LeaveThem | Copy) for each in phrases)
    return "Take that card." if Search in phrases and not settled else ""
