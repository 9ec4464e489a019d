"""Any sentence that the grammar allows is either refused with a reason or plays to an end."""

import pytest

import midway
from midway.games import spec_of
from tests.conformance.facts import cards_are_conserved
from tests.kit import GAMES, pack_of, positions
from tests.writer import Writer


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GAMES)
def test_a_pack_of_random_sentences_plays_to_an_end(name, seed, tmp_path):
    rows = Writer(name, seed).pack()
    assert sum(bool(row.get("text")) for row in rows) >= 10
    pack = pack_of(name, rows)
    for players in (2, 3, 4):
        switches = [each for each in spec_of(name).options if each.default(players) is False]
        options = {each.name: (players + seed) % 3 == 0 for each in switches}
        match = midway.Match(spec_of(name).load(players, pack, options), seed)
        for number, state in enumerate(positions(match.state, seed)):
            assert cards_are_conserved(state)
            assert state.legal_actions() == sorted(set(state.legal_actions()))
            if number % 25 == 0:
                for bot in ("normal", "expert@0.02s"):
                    assert midway.bot(bot, 0).choose(state) in state.legal_actions()
        match.save(tmp_path / "game.json")
        assert midway.Match.open(tmp_path / "game.json").events(0) == match.events(0)
