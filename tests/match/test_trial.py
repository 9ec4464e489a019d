"""Finding a position in which a card is about to be played."""

import pytest

from midway.cards.packs.pack import pack_from_rows
from midway.engine.events import Log
from midway.engine.generator import seeded
from midway.engine.playback import play_back
from midway.engine.state import CHANCE
from midway.games import REGISTRY, spec_of
from midway.match import trial
from midway.match.sandbox import answer
from midway.support.errors import SetupError

DECKS = [(game, deck) for game in REGISTRY for deck in spec_of(game).layout.decks]
TOLD = {
    "ride": "build",
    "improvement": "improve",
    "strategy": "keep",
    "insurance": "insure",
    "park": "buy",
    "visitor": "visit",
    "upgrade": "upgrade",
    "utility": "play",
    "attack": "play",
    "event": "event",
}


def tried(game, card, seat=0):
    """The opening position, and the kinds of the seat's events that name the card from there."""
    found = trial.opening(game, card, seat)
    state = game.begin(seeded(0), True, None)
    play_back(state, found.moves)
    before, state.log = state.copy(), Log()
    assert state.asked in (seat, CHANCE)
    answer(state, state.parse(found.action), lucky=True)
    while state.asked == seat and state.turns == before.turns:
        state.apply(state.legal[0])
    seen = [event.seen_by(seat, "ABCD") for event in state.log.events]
    return before, {e["kind"] for e in seen if e.get("seat") == seat and card in e.values()}


def with_rows(name, *rows):
    spec = spec_of(name)
    return pack_from_rows([*spec.built_in.rows, *rows], spec.layout)


@pytest.mark.parametrize(("name", "deck"), DECKS)
def test_a_card_of_every_deck_is_about_to_be_played_a_few_turns_in(name, deck):
    spec = spec_of(name)
    pack = spec.with_expansion(spec.built_in)
    card = next(card for card in pack.cards if card.deck == deck and not card.abilities[1:])
    before, kinds = tried(spec.load(2, pack), card.name)
    assert TOLD.get(deck, "draw") in kinds
    assert before.turns >= 4 or deck == "strategy"


def test_both_players_have_animals_whichever_seat_tries():
    spec = spec_of("danger-noodle")
    before, kinds = tried(spec.load(2, options={"first_player": 0}), "Yoink!", seat=1)
    assert "draw" in kinds
    assert all(before.piles[:2])


def test_a_visitor_gets_the_one_park_and_the_one_upgrade_that_suit_it():
    pack = with_rows(
        "parkscape",
        {"name": "Fussy", "deck": "visitor", "value": "1", "amenities": "Lava, Spa"},
        {"name": "Crater", "deck": "park", "cost": "5", "capacity": "2", "amenities": "Lava"},
        {"name": "Baths", "deck": "upgrade", "value": "1", "amenities": "Spa"},
    )
    assert "visit" in tried(spec_of("parkscape").load(2, pack), "Fussy")[1]


def test_a_dear_park_can_be_afforded():
    pack = with_rows("parkscape", {"name": "Dear", "deck": "park", "cost": "20", "capacity": "9"})
    assert "buy" in tried(spec_of("parkscape").load(2, pack), "Dear")[1]


def test_a_reaction_has_something_to_answer():
    spec = spec_of("parkscape")
    assert "fire" in tried(spec.load(2, spec.with_expansion(spec.built_in)), "Red Tape")[1]


def test_the_search_gives_up_within_its_budget_and_says_why(monkeypatch):
    monkeypatch.setattr(trial, "STEPS", 60_000)
    row = {"name": "Lost", "deck": "visitor", "value": "1", "amenities": "Lava"}
    with pytest.raises(SetupError, match=r"Lost could never be played.*Lava"):
        trial.opening(spec_of("parkscape").load(2, with_rows("parkscape", row)), "Lost")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("paper", "marked manual"), ("Gone", "0 copies"), ("Yoink", 'Did you mean "Yoink!"')],
)
def test_a_card_that_is_not_in_play_is_refused(name, reason):
    pack = with_rows(
        "danger-noodle",
        {"name": "Paper", "deck": "special", "text": "Sing.", "manual": "yes"},
        {"name": "Gone", "deck": "animal", "value": "1", "copies": "0"},
    )
    with pytest.raises(SetupError, match=reason):
        trial.card_to_try(pack, name)
