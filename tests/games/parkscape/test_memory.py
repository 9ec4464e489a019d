"""A seat remembers the cards that it saw and can still trace, and nothing else."""

from tests.games.parkscape.kit import Scape, card, park

SPY = [card("utility", "Look at the hand of the next player.")]


def known(game, seat, holder):
    return [each["name"] for each in game.state.view(seat)["players"][holder]["known"]]


def guesses(game, seat, holder):
    worlds = [game.state.resample(seat, seed) for seed in range(20)]
    return [[each["name"] for each in w.view(holder)["players"][holder]["hand"]] for w in worlds]


def test_a_stolen_card_is_known_to_the_thief_and_the_victim_alone():
    game = Scape(["Picnic Bandit"], ["Guest", "Coin 2"], [])
    game.do("play Picnic Bandit", "steal Guest")
    assert ["Guest" in game.story(seat) for seat in (0, 1, 2, None)] == [True, True, False, False]
    assert (known(game, 1, 0), known(game, 2, 0)) == (["Guest"], [])
    assert all(hand == ["Guest"] for hand in guesses(game, 1, 0))
    assert any(hand != ["Guest"] for hand in guesses(game, 2, 0))


def test_a_spied_hand_is_remembered_until_each_card_is_seen_to_leave():
    game = Scape(["The Card"], ["Guest", "Coin 2"], parks=[[], [park("Zion")]], cards=SPY)
    game.do("play The Card", *["deal Coin 1"] * 3)
    assert (known(game, 0, 1), known(game, None, 1)) == (["Coin 2", "Guest"], [])
    game.do("play Guest", "end", *["deal Coin 1"] * 3)
    assert known(game, 0, 1) == ["Coin 2"]
    assert all("Coin 2" in hand for hand in guesses(game, 0, 1))


def test_a_recovered_card_is_known_to_all_until_a_theft_loses_its_trace():
    game = Scape(["Lost and Found"], ["Picnic Bandit"], [], discards=["Guest"])
    game.do("play Lost and Found", "end", *["deal Coin 1"] * 3)
    assert known(game, 2, 0) == known(game, None, 0) == ["Guest"]
    game.do("play Picnic Bandit", "steal Coin 1")
    assert (known(game, 1, 0), known(game, 2, 0)) == (["Guest"], [])


def test_a_redealt_hand_can_always_finish_its_payment():
    game = Scape(["Coin 3"], [], market=["Zion"]).do("buy Zion")
    assert all(hand == ["Coin 3"] for hand in guesses(game, 1, 0))


def test_boxed_cards_are_redealt_and_events_never_land_in_a_hand():
    game = Scape(["Coin 1"], ["Guest"], deck=["Superbloom"] * 9)
    game.state.boxed = game.of(["Coin 3"])
    assert {hand[0] for hand in guesses(game, 0, 1)} == {"Guest", "Coin 3"}
