import json

import pytest

import midway
from midway.envs.vocabulary import vocabulary_of
from midway.games import spec_of
from midway.server.protocol.workshop import DraftCard
from midway.server.workers import drafts
from tests.kit import built_in, game_of, pack_of

GAME = "danger-noodle"
MIME = {"deck": "special", "name": "Mime", "copies": "2", "text": "Quack like a duck."}


@pytest.mark.parametrize("typed", ["yes", "Y", "TRUE", "x", "1", "Yes.", "\u2714\ufe0f", "Manual"])
def test_a_manual_card_keeps_its_row_and_is_left_out_of_play(typed):
    pack = pack_of(GAME, [*built_in(GAME), MIME | {"manual": typed}])
    assert pack.rows[-1] == MIME | {"manual": "yes"}
    assert pack.digest == spec_of(GAME).built_in.digest
    assert [card.name for card in pack.manual] == ["Mime"]


@pytest.mark.parametrize("typed", ["", "no", "N", "FALSE", "0", "-"])
def test_saying_no_leaves_no_trace(typed):
    pack, plain = (
        pack_of(GAME, [row | {"manual": typed} for row in built_in(GAME)]),
        spec_of(GAME).built_in,
    )
    assert pack.rows == plain.rows
    assert not any("manual" in each for each in (*pack.rows, pack.cards[0].face()))
    with pytest.raises(midway.PackError, match="column text"):
        pack_of(GAME, [MIME | {"manual": typed}])


def test_its_other_cells_are_still_checked():
    with pytest.raises(midway.PackError, match='column manual: "maybe" is not yes or no'):
        pack_of(GAME, [MIME | {"manual": "maybe"}])
    with pytest.raises(midway.PackError, match="column copies"):
        pack_of(GAME, [MIME | {"manual": "yes", "copies": "lots"}])


def test_a_game_with_one_is_saved_and_observed_as_without(tmp_path):
    game = game_of(GAME, [*built_in(GAME), MIME | {"manual": "yes"}])
    midway.Match(game, 1).save(tmp_path / "game.json")
    assert midway.Match.open(tmp_path / "game.json").state.game.sheet == game.sheet
    assert vocabulary_of(game).cards == vocabulary_of(midway.load(GAME)).cards


def test_the_workshop_does_not_read_it_or_count_on_it():
    hen = {"deck": "animal", "name": "Hen", "value": "5", "text": "Cluck.", "manual": "yes"}
    assert drafts.check_card(GAME, DraftCard(card=hen)).problems == []
    messages = [flaw.message for flaw in drafts.check(GAME, [hen, MIME]).problems]
    assert len(messages) == 2 and "no animal" in messages[1]


def test_check_counts_them_apart(run, tmp_path):
    (tmp_path / "a.csv").write_text(
        "deck,name,copies,value,text,Manual\nanimal,Hen,9,5\nspecial,Mime,2,,Quack.,x"
    )
    report = json.loads(run(f"cards check {GAME} a.csv --json").stdout)
    assert (report["cards"], report["manual"]) == (9, 2)
