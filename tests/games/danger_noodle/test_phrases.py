"""What each phrase means. Add rows here, and never change one: designers' sheets rely on them."""

import pytest

from midway.games import spec_of
from tests.games.danger_noodle import meanings
from tests.games.danger_noodle.kit import GAME, NOODLE, Noodle, animal, card
from tests.kit import pack_of

YOU, LEFT, FAR = [-2, 3, 5], [-1, 4], [7, 8]
OVER = "turn over"
SHIELD = "Ignore the next 2 Noodles you draw."
PRICE = "Instead of the next Noodle you draw, discard your highest animal."
PEEK = "Look at the top 2 cards of the deck."

# The text, the moves, and the hands afterwards. A +9 lies in the discards.
MEANINGS = [
    ("Discard 2 of your positive animals.", [], [[-2], LEFT, FAR]),
    ("Discard one of your animals.", ["discard seat 0: +3"], [[-2, 5], LEFT, FAR]),
    ("Discard all your animals.", [], [[], LEFT, FAR]),
    ("Discard your hand.", [], [[], LEFT, FAR]),
    ("Discard your highest animal.", [], [[-2, 3], LEFT, FAR]),
    ("Discard your lowest positive animal.", [], [[-2, 5], LEFT, FAR]),
    ("Discard an opponent's negative animal.", [], [YOU, [4], FAR]),
    ("Steal an animal from an opponent.", ["take seat 2: +7"], [[-2, 3, 5, 7], LEFT, [8]]),
    ("Take an animal from the discards.", [], [[-2, 3, 5, 9], LEFT, FAR]),
    ("Give one of your negative animals to an opponent.", ["pick seat 2"], [[3, 5], LEFT, [-2, 7, 8]]),
    ("Trade your lowest animal for an animal from the discards.", [], [[3, 5, 9], LEFT, FAR]),
    ("Trade one of your animals for an opponent's animal.", ["offer seat 0: +5", "take seat 1: -1"], [[-2, -1, 3], [4, 5], FAR]),
    ("Swap hands with the player on your left.", [], [LEFT, YOU, FAR]),
    ("Swap hands with the opponent closest to the goal.", [], [FAR, LEFT, YOU]),
    ("Each player discards their highest animal.", [], [[-2, 3], [-1], [7]]),
    ("Each opponent discards all their negative animals.", [], [YOU, [4], FAR]),
    ("You may discard all your animals.", ["no"], [YOU, LEFT, FAR]),
    ("Choose one: discard all your animals; or end your turn.", ["choose 2"], OVER),
    ("If your total is at least 6 and you have exactly 3 animals, end your turn.", [], OVER),
    ("If your total is over 6 or you have a negative animal, end your turn.", [], OVER),
    ("If your total is under 6, end your turn; otherwise discard all your animals.", [], [[], LEFT, FAR]),
    ("If you have at most 1 positive animal, end your turn.", [], [YOU, LEFT, FAR]),
    ("Unless you have a shield, end your turn.", [], OVER),
    (f"{SHIELD} Unless you have a shield, end your turn.", ["draw", f"deal {NOODLE}"] * 2, [YOU, LEFT, FAR]),
    (PRICE, ["draw", f"deal {NOODLE}"], [[-2, 3], LEFT, FAR]),
    (PEEK, ["stack +1", "stack +2", "draw", "draw"], [[-2, 1, 2, 3, 5], LEFT, FAR]),
    ("Discard a negative card from your hand.", [], [[3, 5], LEFT, FAR]),
    ("Every other player discards one animal.", ["discard seat 1: +4", "discard seat 2: +7"], [YOU, [-1], [8]]),
    ("Kill another player's negative animal.", [], [YOU, [4], FAR]),
    ("Steal a negative animal.", [], [[-2, -1, 3, 5], [4], FAR]),
    ("Return an animal from the discard pile to your hand.", [], [[-2, 3, 5, 9], LEFT, FAR]),
    ("Swap your biggest animal with a card from the discard pile.", [], [[-2, 3, 9], LEFT, FAR]),
    ("Target player discards their highest animal.", ["pick seat 0"], [[-2, 3], LEFT, FAR]),
    ("Choose an opponent. That player discards their lowest animal. Steal an animal from that player.", ["pick seat 2"], [[-2, 3, 5, 8], LEFT, []]),
    ("Give your lowest animal to the player on your right.", [], [[3, 5], LEFT, [-2, 7, 8]]),
    ("The player with the most points discards their highest animal.", [], [YOU, LEFT, [7]]),
    ("Swap hands with the player with the lowest score.", [], [LEFT, YOU, FAR]),
    ("Each opponent gives you a negative animal.", [], [[-2, -1, 3, 5], [4], FAR]),
    ("Your turn ends immediately if you have more than 5 points.", [], OVER),
    ("Discard your hand unless your total is 6 or more.", [], [YOU, LEFT, FAR]),
    ("You may discard your highest animal to take an animal from the discards.", ["yes", "take discards: +9"], [[-2, 3, 9], LEFT, FAR]),
    ("When you draw this, you discard your hand.", [], [[], LEFT, FAR]),
    ("Protects you from the next Danger Noodle.", ["draw", f"deal {NOODLE}"], [YOU, LEFT, FAR]),
    (f"{PEEK} Shuffle the deck.", ["stack +1", "stack +2", "draw", "deal +4"], [[-2, 3, 4, 5], LEFT, FAR]),
    ("Shuffle the discard pile into the deck. Take an animal from the discards.", [], [YOU, LEFT, FAR]),
]  # fmt: skip


@pytest.mark.parametrize(("text", "moves", "expected"), MEANINGS)
def test_a_special_does_what_it_says(text, moves, expected):
    game = Noodle(YOU, LEFT, FAR, special=text, discards=[9]).draw("Special").do(*moves)
    if expected == OVER:
        assert (game.asked, game.hands) == ((1, {"draw"}), [YOU, LEFT, FAR])
    else:
        assert (game.asked, game.hands) == ((0, {"draw", "stop"}), expected)


def test_every_phrase_is_among_these():
    texts = [("special", row[0]) for row in [*MEANINGS, *meanings.SPECIALS, *meanings.DECK]]
    texts += [("noodle", row[0]) for row in meanings.SNAKES]
    rows = [card(deck, text, f"Card {n}") for n, (deck, text) in enumerate(texts)]
    rows += [animal(row[0], name=f"Pet {n}") for n, row in enumerate(meanings.PETS)]
    pack = pack_of(GAME, [*rows, card("special", "", "Blank"), animal("", name="Moth")])
    used = {phrase for each in pack.cards for phrase in each.phrases}
    assert [p.__name__ for p in spec_of(GAME).layout.language.phrases if p not in used] == []
