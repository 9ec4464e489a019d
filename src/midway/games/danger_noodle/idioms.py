"""How designers word Danger Noodle's cards, and what they may mean by it."""

import re
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path
from typing import Any

from midway.cards.language.builder import Builder, Refusal
from midway.cards.language.idioms import table
from midway.cards.phrases.control import Group, Until, UpTo
from midway.cards.phrases.deck import Sifting
from midway.cards.phrases.durations import Awaiting, Keep
from midway.cards.phrases.kinds import ThisCard
from midway.cards.phrases.laws import While, Worth
from midway.cards.phrases.players import Delegate, EachPlayer, NextPlayer, PreviousPlayer
from midway.cards.phrases.triggers import Cancel
from midway.cards.runtime.needs import COPIED, KEPT, LOOKED, THAT_PLAYER, THEY, THREAT
from midway.games.danger_noodle.phrases.conditions import PointsOn
from midway.games.danger_noodle.phrases.draws import (
    A_NOODLE,
    ChooseAnimal,
    DiscardDown,
    DrawCards,
    NoBite,
    ReturnDrawn,
)
from midway.games.danger_noodle.phrases.effects import AnimalEffect, Discard, Give, SwapHands
from midway.games.danger_noodle.phrases.selectors import (
    THIS_ANIMAL,
    AllYourAnimals,
    AtRandom,
    OpposingAnimals,
    ThatAnimal,
    YourAnimals,
    YourHighest,
    YourLowest,
)
from midway.games.danger_noodle.phrases.singled_out import (
    THAT_ANIMAL,
    ChooseOneAnimal,
    ChosenOne,
    YourLatest,
)

IDIOMS = table(Path(__file__).with_name("idioms.txt"))

MISSING = {r"take turns": "a contest in which players take turns"}


def passing_round(phrase: Any, held: Collection[str], said: str) -> str:
    if not isinstance(phrase, Delegate) or not isinstance(phrase.players, EachPlayer):
        return ""
    steps = phrase.effect.effects if isinstance(phrase.effect, Group) else (phrase.effect,)
    named = [getattr(step, "player", None) or getattr(step, "players", None) for step in steps]
    gives = any(isinstance(step, Give | SwapHands) for step in steps)
    if gives and any(isinstance(each, NextPlayer | PreviousPlayer) for each in named):
        return "the players do it one after another, so a card can travel round the table"
    return ""


def not_one_animal(phrase: Any, held: Collection[str], said: str) -> str:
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


def whose_points(phrase: Any, held: Collection[str], said: str) -> str:
    own = isinstance(phrase, Worth) and isinstance(phrase.things, ThisCard)
    unclear = own and {KEPT, THAT_PLAYER} <= {*held}
    return Refusal("it would count for you, and not for that player") if unclear else ""


def more_or_just(phrase: Any, held: Collection[str], said: str) -> str:
    """An animal's own number has a plus sign too."""
    fixed = isinstance(phrase, While) and getattr(phrase.law, "per", True) is None
    if fixed and THIS_ANIMAL in held and re.search(r"worth \+\d+ (?!more|instead|extra)", said):
        return 'it may be added to the printed number, or replace it. Write "more" or "instead"'
    return ""


def bitten_anyway(phrase: Any, held: Collection[str], said: str) -> str:
    waits = isinstance(phrase, Awaiting)
    steps = phrase.abilities[0].effects if waits else phrase
    if isinstance(steps, tuple) and (waits or THREAT in held) and "only" in said.split():
        loses = any(isinstance(step, Discard | DiscardDown) for step in steps)
        if loses and not any(isinstance(step, Cancel) for step in steps):
            return Refusal('the Noodle would still bite. Add "instead of your hand"')
    return ""


def from_the_deck(phrase: Any, held: Collection[str], said: str) -> str:
    pairs = pairwise(phrase) if isinstance(phrase, tuple) else ()
    picks = any(isinstance(first, DrawCards) and isinstance(then, Sifting) for first, then in pairs)
    if picks or (isinstance(phrase, DrawCards) and LOOKED in held and said.endswith("one")):
        return Refusal('a draw is from the top. To pick a card, write "Take one of them"')
    return ""


def all_at_once(phrase: Any, held: Collection[str], said: str) -> str:
    step = phrase.effect if isinstance(phrase, Until | UpTo) else None
    everything = isinstance(step, AnimalEffect) and not step.animals.picks()
    return Refusal("the first time would take them all") if everything else ""


def what_is_it(steps: Any, held: Collection[str], said: str) -> str:
    pairs = pairwise(steps) if isinstance(steps, tuple) and "it" in said.split() else ()
    if any(isinstance(one, AnimalEffect) and isinstance(two, ReturnDrawn) for one, two in pairs):
        return "" if "this" in said else '"it" is taken for this card, and not for the animal'
    return ""


def which_cards(phrase: Any, held: Collection[str], said: str) -> str:
    mixed = isinstance(phrase, DiscardDown) and LOOKED in held
    return "it is about your hand, and not the cards from the deck" if mixed else ""


def whose_animal(phrase: Any, held: Collection[str], said: str) -> str:
    mine = isinstance(phrase, YourAnimals) and said.startswith("any ")
    mine = mine or (isinstance(phrase, ChooseOneAnimal) and isinstance(phrase.animals, YourAnimals))
    vague = mine and not re.search(r"\b(you|your|yours|their|they)\b", said)
    return 'it is one of your own. Write "in play" for anyone\'s' if vague else ""


def one_opponent(phrase: Any, held: Collection[str], said: str) -> str:
    several = isinstance(phrase, OpposingAnimals) and phrase.number > 1
    if several and phrase.player is not None and phrase.player.picks():
        return "each may come from a different player"
    return ""


def which_card(phrase: Any, held: Collection[str], said: str) -> str:
    mixed = (
        isinstance(phrase, ReturnDrawn)
        and bool({COPIED, THAT_ANIMAL} & {*held})
        and "this" not in said
    )
    return "it is this card, and not the one that was copied or chosen" if mixed else ""


def kept_animal(phrase: Any, held: Collection[str], said: str) -> str:
    pointless = isinstance(phrase, Keep) and THIS_ANIMAL in held
    return (
        Refusal('to protect an animal, write "This card cannot be discarded"') if pointless else ""
    )


DOUBTS = [
    passing_round,
    not_one_animal,
    whose_points,
    more_or_just,
    bitten_anyway,
    from_the_deck,
    all_at_once,
    what_is_it,
    which_cards,
    whose_animal,
    one_opponent,
    which_card,
    kept_animal,
]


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
