"""Describing each card by what it does: its deck, its columns and the phrases of its text."""

from __future__ import annotations

import json
from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from midway.cards.language.grammar import Node
from midway.cards.language.words import QUOTE, Word
from midway.cards.packs.pack import Pack
from midway.cards.runtime.phrase import Card, Phrase
from midway.engine.state import Game
from midway.games import spec_of
from midway.games.common.ai.encoding import Vocabulary
from midway.games.common.spec import GameSpec
from midway.match.record import stored_pack


def vocabulary_of(game: Game[Any]) -> Vocabulary:
    return _vocabulary(game.name, game.rules, json.dumps(game.sheet))


@lru_cache(maxsize=16)
def _vocabulary(name: str, rules: int, sheet: str) -> Vocabulary:
    spec = spec_of(name)
    described = []
    pack = stored_pack(name, rules, json.loads(sheet)).under(rules, spec.layout)
    for card in pack.cards:
        traits: dict[str, float] = defaultdict(float)
        for trait, value in (
            *_columns(card, spec.layout.decks[card.deck].columns),
            *_text(card, spec, pack),
        ):
            traits[trait] += value
        described.append(traits)
    # What the game defines comes first, so that it has the same places in any pack.
    names = [*(f"deck: {deck}" for deck in spec.layout.decks), *spec.slots.traits]
    names += sorted({trait for traits in described for trait in traits} - {*names})
    cards = [
        array("f", [number, *(traits.get(trait, 0) for trait in names)])
        for number, traits in enumerate(described, 1)
    ]
    return Vocabulary(names, cards, spec.slots)


def _columns(card: Card, columns: Any) -> Iterator[tuple[str, float]]:
    yield f"deck: {card.deck}", 1
    for column in columns:
        cell = card.traits[column]
        if isinstance(cell, int):
            yield column, cell
        else:
            labels = [cell] if isinstance(cell, str) else cell
            yield from ((f"{column}: {label}", 1) for label in labels if label)


def _text(card: Card, spec: GameSpec, pack: Pack) -> Iterator[tuple[str, float]]:
    for sentence in pack.text_of(card, spec.layout).sentences:
        yield from _phrases(sentence, spec)


def _phrases(node: Node, spec: GameSpec) -> Iterator[tuple[str, float]]:
    """A phrase counts as the number that is written in it, or else as 1."""
    words = [
        part for slot, part in node.parts if isinstance(part, Word) and not isinstance(slot, str)
    ]
    number = sum(word.value for word in words if isinstance(word.value, int)) or 1
    if node.form.phrase is not Phrase:
        yield spec.slots.phrase_id(node.form.phrase), number
    elif node.form.pattern in spec.layout.language.words.get(node.form.sort, ()):
        yield f"{node.form.sort}: {node.form.pattern}", 1
    yield from ((f"quote: {str(word.value).casefold()}", 1) for word in words if word.stem == QUOTE)
    for _, part in node.parts:
        if isinstance(part, Node):
            yield from _phrases(part, spec)
