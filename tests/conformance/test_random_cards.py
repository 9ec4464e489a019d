"""Any sentence that the grammar allows is either refused with a reason or plays to an end."""

import random
from contextlib import suppress

import pytest

import midway
from midway.cards.language.patterns import Slot
from midway.cards.language.words import sentences
from midway.games import spec_of
from tests.conformance.facts import cards_are_conserved
from tests.kit import GAMES, built_in, game_of, positions

QUOTES = {"danger-park": ["Water", "Dark"], "parkscape": ["Camping", "Hiking"], "danger-noodle": []}


class Writer:
    """Writes random sentences from a game's own grammar."""

    def __init__(self, name, seed):
        self.name = name
        self.dice = random.Random(seed)
        self.layout = spec_of(name).layout
        self.forms = {}
        for form, wording in self.layout.language.grammar.wordings:
            self.forms.setdefault(form.sort, {}).setdefault(form.pattern, []).append(wording)

    def write(self, sort, depth=0):
        if depth > 14:
            raise RecursionError
        if sort in ("number", "many"):
            return str(self.dice.choice([1, 1, 2, 3] if sort == "number" else [2, 3]))
        if sort == "quote":
            return f'"{self.dice.choice(QUOTES[self.name])}"'
        wordings = self.dice.choice(list(self.forms[sort].values()))
        wording = min(self.dice.choices(wordings, k=2), key=len)
        return " ".join(self.part(part, depth) for part in wording)

    def part(self, part, depth):
        if not isinstance(part, Slot):
            return part
        count = 1 if part.joiner is None else self.dice.choice([1, 1, 1, 2])
        return f" {part.joiner} ".join(self.write(part.sort, depth + 1) for _ in range(count))

    def text_for(self, deck):
        for _ in range(300):
            try:
                text = ". ".join(
                    self.write("sentence") for _ in range(self.dice.choice([1, 2, 2, 3]))
                )
            except RecursionError:
                continue
            gives = self.layout.decks[deck].gives
            if len(text) < 500 and self.layout.language.accepts(text, gives, QUOTES[self.name]):
                return text
        return ""

    def pack(self):
        rows = built_in(self.name)
        return [
            row | {"text": self.text_for(row["deck"])} if row.get("text") else row for row in rows
        ]


@pytest.mark.parametrize("name", GAMES)
def test_no_synonym_changes_a_sentence_that_the_grammar_reads_as_it_stands(name):
    writer = Writer(name, 0)
    for _ in range(2000):
        with suppress(RecursionError):
            [words] = sentences(writer.write("sentence"))
            assert writer.layout.language.grammar.plain(words) == words


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GAMES)
def test_a_pack_of_random_sentences_plays_to_an_end(name, seed, tmp_path):
    rows = Writer(name, seed).pack()
    assert sum(bool(row.get("text")) for row in rows) >= 10
    for players in (2, 3, 4):
        switches = [each for each in spec_of(name).options if each.default(players) is False]
        options = {each.name: (players + seed) % 3 == 0 for each in switches}
        match = midway.Match(game_of(name, rows, players, **options), seed)
        for number, state in enumerate(positions(match.state, seed)):
            assert cards_are_conserved(state)
            assert state.legal_actions() == sorted(set(state.legal_actions()))
            if number % 25 == 0:
                for bot in ("normal", "expert@0.02s"):
                    assert midway.bot(bot, 0).choose(state) in state.legal_actions()
        match.save(tmp_path / "game.json")
        assert midway.Match.open(tmp_path / "game.json").events(0) == match.events(0)
