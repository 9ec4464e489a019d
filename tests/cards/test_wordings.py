"""Cards as designers word them, and Midway's own wording of what they will do."""

import re

import pytest

from midway.games import spec_of
from tests.kit import GAMES, built_in
from tests.writer import Writer

NAMES = ["Water", "Camping", "Hiking"]
PARK, SCAPE, NOODLE = "danger-park", "parkscape", "danger-noodle"


def read(game, deck, text, **options):
    layout = spec_of(game).layout
    return layout.language.read(text, layout.decks[deck].gives, NAMES, **options)


SAME = [
    (NOODLE, "special", "Discard one Negative Value Card.", "Discard 1 negative animal."),
    (NOODLE, "special", "Steal an Animal Card from an opponent of your choice.", "Steal an animal from an opponent."),
    (NOODLE, "special", "Each player passes one Animal Card to the player on their right.", "Each player secretly chooses one of their animals, then pass the chosen cards to the right."),
    (NOODLE, "special", "Reveal the top 4 cards of the deck. Keep one animal and discard the rest.", "Reveal the top 4 cards of the deck. Take 1 animal among them, then discard the rest."),
    (NOODLE, "special", "Look at the top card of the deck. You may keep it.", "Look at the top card of the deck. You may take that card."),
    (NOODLE, "special", "Everyone votes for a player. Whoever gets the most votes loses their turn.", "Each player secretly votes for a player. The player with the most votes skips their next turn."),
    (NOODLE, "animal", "When a Noodle takes your hand, keep this animal.", "This card cannot be bitten."),
    (NOODLE, "animal", "Worth 2 more if you have another negative animal.", "This card is worth 2 more while you have at least 1 other negative animal."),
    (SCAPE, "utility", "For each park you own, draw 1 card.", "Once for each park you own, draw a card."),
    (SCAPE, "utility", "Draw 1 card for each of your parks with Camping.", 'Draw 1 card for each of your parks with "Camping".'),
    (SCAPE, "utility", "Play when an opponent plays an Attack against you. Cancel that Attack.", "Play this card when you would be targeted by Attacks. Cancel that card."),
    (SCAPE, "event", "While this Event is active, parks cost $1 less.", "Parks cost $1 less."),
    (PARK, "improvement", "Pay $3, then close a ride.", "Pay $3 to close a ride."),
    (PARK, "improvement", "Close each water ride.", 'Close each "Water" ride.'),
    (PARK, "improvement", "Choose one: gain $2, or close a ride.", "Choose one: gain $2; or close a ride."),
    (PARK, "improvement", "Reveal a card for each player. Each player picks one and plays it.", "Reveal a card for each player. Each player takes one of them."),
    (PARK, "improvement", "Roll a die for each ride you own. On a 6, add 1 Oil to it.", "For each ride you own, roll a die, then if the result is 6, add 1 Oil to that ride."),
    (PARK, "strategy", "Have at least 6 patrons on your rides.", "Cash in when there are at least 6 patrons on your rides."),
    (PARK, "strategy", "Own at least 3 rides.", "Cash in when you own at least 3 rides."),
]  # fmt: skip


@pytest.mark.parametrize(("game", "deck", "typed", "plain"), SAME)
def test_a_designers_wording_reads_as_the_phrasebooks(game, deck, typed, plain):
    ours, theirs = read(game, deck, plain), read(game, deck, typed)
    assert (ours.faults, theirs.faults, theirs.warnings) == ([], [], [])
    assert theirs.read_back == ours.read_back


@pytest.mark.parametrize(
    ("game", "deck", "text", "warning"),
    [
        (SCAPE, "utility", "Draw $2.", "not money"),
        (SCAPE, "utility", "Yee-haw! Draw a card.", "taken for flavour"),
        (NOODLE, "special", "Each player swaps hands with the player on their left.", "one after another"),
    ],
)  # fmt: skip
def test_a_text_that_may_not_mean_what_it_does_loads_with_a_warning(game, deck, text, warning):
    found = read(game, deck, text)
    assert (found.faults, [warning in each.message for each in found.warnings]) == ([], [True])


def test_a_rule_for_the_next_time_that_nothing_would_use_up_is_refused():
    [fault] = read(SCAPE, "utility", "The next time only, you cannot play Attacks.").faults
    assert "how long" in fault.message


@pytest.mark.parametrize("name", GAMES)
def test_the_read_back_of_any_text_parses_back_to_the_same_thing(name):
    writer = Writer(name, 18)
    language, decks = writer.layout.language, writer.layout.decks
    texts = [(deck, writer.text_for(deck)) for deck in decks for _ in range(90 // len(decks))]
    texts += [(row["deck"], row["text"]) for row in built_in(name) if row.get("text")]
    assert sum(bool(text) for _, text in texts) > 80
    changed, as_typed = [], []
    for deck, text in texts:
        names = {*re.findall('"(.*?)"', text)} - writer.cards
        first = language.read(text, decks[deck].gives, names, writer.cards)
        again = language.read(first.read_back, decks[deck].gives, names, writer.cards)
        if again.faults or again.meaning() != first.meaning():
            changed.append((text, first.read_back, again.read_back))
        as_typed += [text] * (first.read_back == text and text[:1].islower())
    assert changed == []
    assert len(as_typed) <= 4, as_typed


@pytest.mark.parametrize("name", GAMES)
def test_the_built_in_cards_mean_the_same_under_both_rules_versions(name):
    layout = spec_of(name).layout
    for row in built_in(name):
        text, gives = row.get("text") or "", layout.decks[row["deck"]].gives
        names = re.findall('"(.*?)"', text)
        old, new = (layout.language.read(text, gives, names, rules=rules) for rules in (1, 2))
        assert (old.faults, old.read_back) == ([], new.read_back)


def test_a_name_that_the_pack_lacks_is_refused_without_trying_other_wordings(monkeypatch):
    monkeypatch.setattr("midway.cards.language.reader.Language._mended", None)
    faults = read(
        PARK, "improvement", 'Close each "Watter" ride. Gain $2 for each "Wet" ride.'
    ).faults
    assert [fault.guess for fault in faults] == ["Water", None]
