"""How designers word Danger Noodle's cards, and what they may mean by it."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Builder, Refusal
from midway.cards.language.idioms import table
from midway.cards.phrases.control import Group
from midway.cards.phrases.durations import Keep
from midway.cards.phrases.kinds import ThisCard
from midway.cards.phrases.laws import Worth
from midway.cards.phrases.players import Delegate, EachPlayer, NextPlayer, PreviousPlayer
from midway.cards.runtime.needs import LOOKED, THEY
from midway.games.danger_noodle.phrases.conditions import PointsOn
from midway.games.danger_noodle.phrases.draws import A_NOODLE, ChooseAnimal, DiscardDown, NoBite
from midway.games.danger_noodle.phrases.effects import Give, SwapHands
from midway.games.danger_noodle.phrases.selectors import (
    THIS_ANIMAL,
    AllYourAnimals,
    AtRandom,
    ThatAnimal,
    YourAnimals,
    YourHighest,
    YourLowest,
)
from midway.games.danger_noodle.phrases.singled_out import ChosenOne, YourLatest

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {
    r"draw\w* from the bottom": "drawing from the bottom of the deck",
}


def passing_round(phrase: Any, held: Collection[str]) -> str:
    if not isinstance(phrase, Delegate) or not isinstance(phrase.players, EachPlayer):
        return ""
    steps = phrase.effect.effects if isinstance(phrase.effect, Group) else (phrase.effect,)
    named = [getattr(step, "player", None) or getattr(step, "players", None) for step in steps]
    gives = any(isinstance(step, Give | SwapHands) for step in steps)
    if gives and any(isinstance(each, NextPlayer | PreviousPlayer) for each in named):
        return "the players do it one after another, so a card can travel round the table"
    return ""


def not_one_animal(phrase: Any, held: Collection[str]) -> str:
    if isinstance(phrase, ChooseAnimal) and (
        phrase.animals.picks() != 1 or phrase.animals.at_random()
    ):
        return Refusal("each chooses just one animal")
    if isinstance(phrase, PointsOn) and not getattr(phrase.animals, "sign", 0):
        ranked = isinstance(
            phrase.animals, YourHighest | YourLowest | ThatAnimal | ChosenOne | YourLatest
        )
        return "" if ranked else Refusal("say which animal, such as your highest")
    return ""


def worthless(phrase: Any, held: Collection[str]) -> str:
    own = isinstance(phrase, Worth) and isinstance(phrase.things, ThisCard)
    return Refusal("only animals count in a total") if own and THIS_ANIMAL not in held else ""


def which_cards(phrase: Any, held: Collection[str]) -> str:
    mixed = isinstance(phrase, DiscardDown) and LOOKED in held
    return "it is about your hand, and not the cards from the deck" if mixed else ""


def kept_animal(phrase: Any, held: Collection[str]) -> str:
    pointless = isinstance(phrase, Keep) and THIS_ANIMAL in held
    return (
        Refusal('to protect an animal, write "This card cannot be discarded"') if pointless else ""
    )


DOUBTS = [passing_round, not_one_animal, worthless, which_cards, kept_animal]


def implied(so_far: Builder) -> str:
    """A Noodle that says which of your animals go takes no others."""
    bites = A_NOODLE in so_far.at_once and NoBite not in so_far.phrases()
    cue = "" if so_far.in_ability is None else "when drawn, "
    return cue + NoBite.pattern if bites and _takes_your_own(so_far) else ""


def _takes_your_own(so_far: Builder) -> bool:
    yours = {YourAnimals, AllYourAnimals, YourHighest, YourLowest, AtRandom, DiscardDown}
    for sentence, _ in so_far.sentences:
        theirs = [
            inner
            for node in sentence.nodes()
            if THEY in node.form.phrase.lends and EachPlayer not in node.phrases()
            for inner in node.nodes()
        ]
        if any(node.form.phrase in yours and node not in theirs for node in sentence.nodes()):
            return True
    return False
