"""What each phrase means. Add rows here, and never change one: designers' sheets rely on them."""

import pickle

import pytest

from midway.games import spec_of
from tests.games.parkscape import meanings
from tests.games.parkscape.kit import BARE, COINS, GAME, RAID, Scape, brief, card, park
from tests.kit import pack_of

DRAW = "deal Coin 1"


def position(hand=(), **others):
    return Scape(
        [*hand, "Coin 1", "Coin 2"], ["Coin 3", "Guest"], ["Coin 2"],
        parks=[
            [park("Zion", 1), park("Sequoia", blocked=True)],
            [park("Arches", 3, upgrades=["Campground"])],
            [park("Congaree", 2)],
        ],
        market=["Denali"], discards=["Thru-Hiker"], **others,
    )  # fmt: skip


def summary(game):
    view = game.view
    parks = [each for player in view["players"] for each in player["parks"]]
    return {
        **{each["name"]: brief(each) for each in parks},
        "hands": [player["hand_size"] for player in view["players"]],
        "actions": view["actions_left"],
        "prices": [each["price"] for each in view["market"]],
        "boost": view["boost_cost"],
        "known": len(game.state.view(0)["players"][1]["known"]),
    }


def changes(game, actions):
    before = summary(position()) | {"actions": actions}
    return {key: value for key, value in summary(game).items() if before[key] != value}


DREW = {"hands": [3, 2, 1]}

UTILITIES = [
    ("Draw 1 card for each of your parks.", [DRAW] * 2, {"hands": [4, 2, 1]}),
    ("Discard 1 card.", ["discard Coin 2"], {"hands": [1, 2, 1]}),
    ("Each opponent discards 1 card at random.", ["drop Guest", "drop Coin 2"], {"hands": [2, 1, 0]}),
    ("The leading opponent discards 5 cards.", ["discard Guest", "discard Coin 3"], {"hands": [2, 0, 1]}),
    ("Each player draws 1 card.", [DRAW] * 3, {"hands": [3, 3, 2]}),
    ("Steal 1 card from an opponent.", ["pick seat 2", "steal Coin 2"], {"hands": [3, 2, 0]}),
    ("Look at the hand of the player on your left.", [], {"known": 2}),
    ("Take 1 Visitor from the discards.", [], DREW),
    ("Gain 2 actions.", [], {"actions": 3}),
    ("Refresh the market.", ["deal Acadia"] * 5, {"prices": [3] * 5}),
    ("Block an opponent's park with room.", [], {"Congaree": "2/3 blocked"}),
    ('Block each park with "camping".', [], {"Arches": "3/3 blocked+"}),
    ('Block each park without "Hiking".', [], {"Congaree": "2/3 blocked"}),
    ("Block each park with exactly 1 Visitor.", [], {"Zion": "1/5 blocked"}),
    ("Unblock any park.", [], {"Sequoia": "0/4"}),
    ("Unblock all your parks.", [], {"Sequoia": "0/4"}),
    ("Discard 2 Visitors from a full park.", [], {"Arches": "1/3+"}),
    ("Discard 1 Upgrade from a park with an Upgrade.", [], {"Arches": "3/3"}),
    ("Move 1 Visitor from a full park to one of your parks.", [], {"Arches": "2/3+", "Zion": "2/5"}),
    ("Choose a full park. The owner of that park draws 1 card.", [DRAW], {"hands": [2, 3, 1]}),
    ("Choose a blocked park. If that park is blocked, draw 1 card.", [DRAW], DREW),
    ("If you are behind and you own at least 2 parks, draw 1 card.", [DRAW], DREW),
    ("If you have more than 2 cards in hand or you have fewer than 1 Visitor, draw 9 cards; otherwise draw 1 card.", [DRAW], DREW),
    ("Unless you have at most 1 card, draw 1 card.", [DRAW], DREW),
    ("You may discard 2 cards, then draw 1 card.", ["yes", "discard Coin 1", "discard Coin 2", DRAW], {"hands": [1, 2, 1]}),
    ("Choose one: draw 1 card; or gain 1 action.", ["choose 2"], {"actions": 2}),
    ("When you play this card, you get an additional action this turn.", [], {"actions": 2}),
    ("Draw a card for each park you own.", [DRAW] * 2, {"hands": [4, 2, 1]}),
    ("Draw another card if you have the fewest Visitors.", [DRAW], DREW),
    ("Draw a card unless you have the most Visitors.", [DRAW], DREW),
    ("Discard your hand and draw a card.", [DRAW], {"hands": [1, 2, 1]}),
    ("Remove a Block from target park.", [], {"Sequoia": "0/4"}),
    ("Return a Visitor from the discard pile to your hand.", [], DREW),
    ("Steal a Visitor from an opponent's full park.", [], {"Arches": "2/3+", "Zion": "2/5"}),
    ("Destroy an Upgrade on an opponent's park.", [], {"Arches": "3/3"}),
    ("Remove all Visitors from a full park.", [], {"Arches": "0/3+"}),
    ("Look at target opponent's hand.", ["pick seat 1"], {"known": 2}),
    ("Target player draws a card.", ["pick seat 0", DRAW], DREW),
    ("Choose an opponent. That player draws a card.", ["pick seat 2", DRAW], {"hands": [2, 2, 2]}),
    ("The player on your right draws a card.", [DRAW], {"hands": [2, 2, 2]}),
    ("The player with the most Visitors draws a card.", [DRAW], {"hands": [2, 3, 1]}),
    ("You may discard a card to draw 2 cards.", ["yes", "discard Coin 1", DRAW, DRAW], DREW),
]  # fmt: skip

EVENTS = [
    ("Parks cost $1 more. Boosts cost $2 less.", {"prices": [3], "boost": 1}),
    ("Turns have 1 fewer action.", {"actions": 1}),
    ('Parks with "Camping" hold 2 more Visitors.', {"Sequoia": "0/6 blocked", "Arches": "3/5+"}),
    ("All parks cost 1 more coin. Boosting costs $2 less.", {"prices": [3], "boost": 1}),
    ("Players get an extra action each turn.", {"actions": 3}),
    ('Parks with "Camping" have -1 capacity.', {"Sequoia": "0/3 blocked", "Arches": "3/2+"}),
]

# With this Event, can a Thru-Hiker, or a Birdwatcher, be played at Zion?
BANS = [
    ("", True, False),
    ('Visitors do not need "Boating" or "Wildlife".', True, True),
    ('Parks with "Climbing" cannot gain Visitors.', False, False),
    ("Visitors cannot be played.", False, False),
    ("Attacks cannot be played.", True, False),
    ("No one can play Visitors.", False, False),
]

LONGER_DRAW = "Turns end with 1 more card drawn."
ARRIVAL = "Block this park."
PURCHASE = "When you buy this park, block this park."


@pytest.mark.parametrize(("text", "moves", "expected"), UTILITIES)
def test_a_utility_does_what_it_says(text, moves, expected):
    game = position(["The Card"], cards=[card("utility", text)]).do("play The Card", *moves)
    assert "boost" in game.options or "end" in game.options
    assert changes(game, actions=1) == expected


@pytest.mark.parametrize(("text", "expected"), EVENTS)
def test_an_event_changes_what_it_says(text, expected):
    assert changes(position(event="The Card", cards=[card("event", text)]), actions=2) == expected


@pytest.mark.parametrize(("text", "hiker", "birder"), BANS)
def test_an_event_allows_and_forbids_what_it_says(text, hiker, birder):
    game = position(["Thru-Hiker", "Birdwatcher"], event="The Card", cards=[card("event", text)])
    assert ("play Thru-Hiker" in game.options, "play Birdwatcher" in game.options) == (
        hiker,
        birder,
    )


def test_an_event_can_lengthen_the_draw():
    game = position(event="The Card", cards=[card("event", LONGER_DRAW)], may_pass=True)
    assert game.do("end", *[DRAW] * 4).state.seat == 1


def test_a_visitors_text_happens_where_it_is_placed():
    game = position(["The Card"], cards=[card("visitor", ARRIVAL)]).do("play The Card")
    assert changes(game, actions=1) == {"Zion": "2/5 blocked"}


def test_saying_when_a_park_is_bought_changes_nothing():
    layout = spec_of(GAME).layout
    said, plain = (layout.language.read(t, layout.decks["park"].gives) for t in (PURCHASE, ARRIVAL))
    assert (said.faults, said.abilities) == ([], ())
    assert pickle.dumps(said.effects) == pickle.dumps(plain.effects)


def test_a_card_that_starts_with_a_price_needs_that_many_other_cards():
    costly = [card("utility", "Discard 3 cards. Draw 5 cards.")]
    assert "play The Card" not in position(["The Card"], cards=costly).options
    assert "play The Card" in position(["The Card", "Guest"], cards=costly).options


def test_every_phrase_is_among_these():
    texts = [("utility", row[0]) for row in UTILITIES] + [("visitor", ARRIVAL), *meanings.TEXTS]
    texts += [("event", row[0]) for row in [*EVENTS, *BANS, [LONGER_DRAW]]]
    rows = [card(deck, text, f"Card {n}") for n, (deck, text) in enumerate(texts)]
    rows.append(card("park", PURCHASE, value="", cost=1, capacity=1))
    pack = pack_of(GAME, [*BARE, *COINS, RAID, *rows])
    used = {phrase for each in pack.cards for phrase in each.phrases}
    assert [p.__name__ for p in spec_of(GAME).layout.language.phrases if p not in used] == []
