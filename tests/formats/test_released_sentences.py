"""What the release read, the first rules still read as the same phrases, and today's at all.

The fixture holds random sentences from the release's grammar and synonyms, with its parse of each.
"""

import json
import lzma
from pathlib import Path

from midway.cards.language.grammar import Node
from midway.cards.runtime.phrase import Phrase
from midway.games import spec_of
from tests.kit import every_game
from tests.writer import QUOTES

SENTENCES = Path(__file__).parent / "1" / "sentences.json.xz"


def parse_of(node, spec):
    inner = [
        each
        for _, part in node.slots()
        for each in (parse_of(part, spec) if isinstance(part, Node) else [part.value])
    ]
    if node.form.phrase is not Phrase:
        return [[spec.slots.phrase_id(node.form.phrase), *inner]]
    is_word = node.form.pattern in spec.layout.language.words.get(node.form.sort, ())
    return [[node.form.pattern]] if is_word else inner


def changed(name, pinned):
    spec = spec_of(name)
    for deck, text, parse in pinned:
        gives = spec.layout.decks[deck].gives
        first, latest = (
            spec.layout.language.read(text, gives, QUOTES[name], rules=n) for n in (1, 2)
        )
        now = [each for sentence in first.sentences for each in parse_of(sentence, spec)]
        if first.faults or latest.faults or now != parse:
            yield text, parse, now, first.faults + latest.faults


@every_game
def test_a_released_sentence_keeps_its_meaning(name):
    assert [*changed(name, json.loads(lzma.decompress(SENTENCES.read_bytes()))[name])] == []
