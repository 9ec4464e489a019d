"""Describing each card by what it does: its deck, its columns and the phrases of its text."""

from __future__ import annotations

import json
from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from midway.cards.language.grammar import Node
from midway.cards.language.reader import Language
from midway.cards.language.words import QUOTE, Word, sentences
from midway.cards.runtime.phrase import Card, Phrase
from midway.engine.chance import Chance
from midway.engine.state import Game, Question
from midway.games import REGISTRY, spec_of
from midway.games.common.ai.encoding import Vocabulary
from midway.match.record import stored_pack

SHARED = ("midway.cards.", "midway.engine.")


def vocabulary_of(game: Game[Any]) -> Vocabulary:
    return _vocabulary(game.name, json.dumps(game.sheet))


@lru_cache(maxsize=16)
def _vocabulary(name: str, sheet: str) -> Vocabulary:
    spec = spec_of(name)
    language = spec.layout.language
    described = []
    for card in stored_pack(name, spec.rules, json.loads(sheet)).cards:
        traits: dict[str, float] = defaultdict(float)
        for trait, value in (
            *_columns(card, spec.layout.decks[card.deck].columns),
            *_text(card, language),
        ):
            traits[trait] += value
        described.append(traits)
    # What the game defines comes first, so that it has the same places in any pack.
    names = [f"deck: {deck}" for deck in spec.layout.decks]
    names += [phrase.__name__ for phrase in language.phrases]
    names += [f"{sort}: {word}" for sort, words in language.words.items() for word in words]
    names += sorted({trait for traits in described for trait in traits} - {*names})
    cards = [
        array("f", [number, *(traits.get(trait, 0) for trait in names)])
        for number, traits in enumerate(described, 1)
    ]
    return Vocabulary(names, cards, sorted(_questions(Question, (f"{REGISTRY[name]}.", *SHARED))))


def _columns(card: Card, columns: Any) -> Iterator[tuple[str, float]]:
    yield f"deck: {card.deck}", 1
    for column in columns:
        cell = card.traits[column]
        if isinstance(cell, int):
            yield column, cell
        else:
            labels = [cell] if isinstance(cell, str) else cell
            yield from ((f"{column}: {label}", 1) for label in labels if label)


def _text(card: Card, language: Language) -> Iterator[tuple[str, float]]:
    for words in sentences(card.traits["text"]):
        yield from _phrases(language.grammar.parse(words), language)


def _phrases(node: Node, language: Language) -> Iterator[tuple[str, float]]:
    """A phrase counts as the number that is written in it, or else as 1."""
    words = [
        part for slot, part in node.parts if isinstance(part, Word) and not isinstance(slot, str)
    ]
    number = sum(word.value for word in words if isinstance(word.value, int)) or 1
    if node.form.phrase is not Phrase:
        yield node.form.phrase.__name__, number
    elif node.form.pattern in language.words.get(node.form.sort, ()):
        yield f"{node.form.sort}: {node.form.pattern}", 1
    yield from ((f"quote: {str(word.value).casefold()}", 1) for word in words if word.stem == QUOTE)
    for _, part in node.parts:
        if isinstance(part, Node):
            yield from _phrases(part, language)


def _questions(base: type[Any], packages: tuple[str, ...]) -> set[str]:
    """The names of the questions that a game can put to a player."""
    found = set()
    for kind in base.__subclasses__():
        if kind is not Chance and f"{kind.__module__}.".startswith(packages):
            found |= _questions(kind, packages) or {kind.__name__}
    return found
