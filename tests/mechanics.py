"""For each game, cards that between them tell every later event and ask every later question."""

from functools import cache

from midway.games import spec_of
from tests.kit import built_in, pack_of

SHARED = [
    "Look at the top 3 cards of the deck, then put them back in any order.",
    "Look at the top 3 cards of the deck. Put one of them on the bottom of the deck.",
    "Look at the top 2 cards of the deck. Take one of them.",
    "Reveal the top 2 cards of the deck. Remove one of them from the game, then discard the rest.",
    "Search the deck for {a_card}, then take that card.",
    "Each player secretly votes for a player. The player with the most votes may {boon}.",
    "Guess {a_card} or a card worth 2, then reveal the top card of the deck. If you guessed right, "
    "{boon}.",
    "Shuffle the deck. Up to 2 times, {boon}.",
    "Roll a die. If the result is odd, take an extra turn; otherwise reverse the order of turns.",
    "An opponent skips their next turn. Until your next turn, you cannot be targeted by opponents.",
    "Keep this card. Put 2 counters on this card. Once per turn, you may remove a counter from "
    "this card to {boon}.",
    "Keep this card. Play this card when an opponent {plays} {a_card}. Cancel that card.",
]  # fmt: skip

WORDS = {
    "danger-park": {"a_card": "an improvement", "boon": "gain 1", "plays": "plays"},
    "parkscape": {"a_card": "a Utility", "boon": "draw 1 card", "plays": "plays"},
    "danger-noodle": {"a_card": "a Special", "boon": "draw a card", "plays": "draws"},
}

OWN = {
    "danger-park": [
        "Each player secretly bids coins. Whoever chose the highest gains 3.",
        "Copy an improvement on offer. You go first next round.",
        "Look at the top 2 cards of the ride deck. Put one of them on the bottom of the deck.",
        "Reopen a closed ride. Take over an opponent's ride.",
        "Keep this card. When one of your rides would be closed, cancel that.",
        "Your rides earn double until the end of your next turn. Add 1 Pests to up to 2 rides.",
        "Choose a hazard type. Remove all of that hazard from your rides.",
        "Refresh the offer. Take an insurance card. Move the incident marker forward 1 space.",
    ],
    "parkscape": [
        "Play this card when an opponent plays a Utility. Cancel that card.",
        "Play this card when you would be targeted. Cancel that card.",
        "Each player secretly passes a card to the left.",
        "Each player secretly chooses a card. Discard the chosen cards.",
        "Draw 1 card. Put a card from your hand on top of the deck.",
        "Draw 1 card. Put a card from your hand on the bottom of the deck.",
        "Give a card to an opponent. Each opponent discards a Visitor from their hand.",
        "Take a card of your choice from the hand of an opponent.",
        "Swap hands with an opponent.",
        "An opponent reveals their hand. Take 1 Utility from the discards.",
        "Copy a Utility in the discards.",
        "Look at the top 2 cards of the park deck. Put one of them on the bottom of the deck.",
        "Discard 1 park from the market. You may play a Visitor from your hand.",
        "Choose an amenity. Until your next turn, your parks have that amenity.",
        "Name a card type. Take all cards of the named kind from the hand of an opponent.",
        "Hold an auction. Whoever chose the highest pays their bid and discards a park.",
    ],
    "danger-noodle": [
        "Each player secretly chooses one of their animals. Pass the chosen cards to the left.",
        "Copy a Special in the discards.",
        "Choose an opponent. You split that player's animals into 2 piles.",
        "Name a number. Each player discards all their animals of the named kind.",
        "Deal all hands out again.",
        "Keep this card. Play this card when an opponent would win. That player draws a card.",
        "Put an opponent's animal on the bottom of the deck.",
        "Keep this card. When you draw a negative animal, discard that card.",
    ],
}  # fmt: skip

DECKS = {
    "danger-park": {"deck": "improvement"},
    "parkscape": {"deck": "utility", "value": 1, "copies": 2},
    "danger-noodle": {"deck": "special"},
}


def rows_of(name, texts, **columns):
    """The built-in pack, with these texts in place of its deck of that kind."""
    rows = [row for row in built_in(name) if row["deck"] != DECKS[name]["deck"]]
    return rows + [
        DECKS[name] | columns | {"name": f"Card {n}", "text": text.format(**WORDS[name])}
        for n, text in enumerate(texts)
    ]


@cache
def mechanics_pack(name):
    return pack_of(name, rows_of(name, [*SHARED, *OWN[name]]))


@cache
def with_mechanics(name, players):
    return spec_of(name).load(players, mechanics_pack(name))
