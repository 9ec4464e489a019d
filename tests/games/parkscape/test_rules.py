import pytest

import midway
from midway.games.parkscape.rules.catalogue import EVENT
from tests.games.parkscape.kit import GAME, Scape, card, park
from tests.kit import built_in, game_of, play_out

FIVE = ["Arches", "Zion", "Congaree", "Sequoia", "Denali"]  # costing 2, 3, 1, 2 and 2
DRAW = ["deal Coin 1"] * 3


@pytest.mark.parametrize(
    ("players", "printed", "deck", "turns"),
    [
        (4, False, 84, [8, 8, 8, 8]),
        (3, False, 77, [10, 10, 9]),
        (2, False, 70, [13, 13]),
        (4, True, 84, [8, 8, 8, 8]),
        (3, True, 72, [9, 9, 9]),
        (2, True, 60, [11, 11]),
    ],
)
def test_cards_are_boxed_by_player_count_and_the_deck_is_the_clock(players, printed, deck, turns):
    rows = [{key: cell for key, cell in row.items() if key != "text"} for row in built_in(GAME)]
    match = midway.Match(game_of(GAME, rows, players, printed_turns=printed, first_player=0), 1)
    assert match.state.view(None)["deck"] == deck
    play_out(match.state)
    taken = [event["seat"] for event in match.events(None) if event["kind"] == "turn"]
    assert [taken.count(seat) for seat in range(players)] == turns
    assert taken == [turn % players for turn in range(len(taken))]


def test_five_parks_are_on_the_market_and_everyone_holds_five_cards_none_an_event():
    for seed in range(30):
        state = midway.load(GAME, 4).start(seed)
        hands = [state.view(seat)["players"][seat]["hand"] for seat in range(4)]
        assert [len(hand) for hand in hands] == [5] * 4
        assert not any(each["deck"] == "event" for hand in hands for each in hand)
        assert (len(state.view(None)["market"]), state.view(None)["event"]) == (5, None)
        assert [state.catalogue.types[c] for c in state.deck.bag].count(EVENT) == 10


def test_boxing_is_random_and_may_take_events():
    states = [midway.load(GAME).start(seed) for seed in range(9)]
    assert (
        len({[state.catalogue.types[c] for c in state.boxed].count(EVENT) for state in states}) > 1
    )


def test_the_first_player_is_random_unless_named():
    assert {midway.load(GAME, 3).start(seed).seat for seed in range(20)} == {0, 1, 2}
    assert midway.load(GAME, 3, options={"first_player": 2}).start(1).seat == 2


def test_a_hand_is_hidden_from_everyone_else():
    state = midway.load(GAME).start(1)
    assert [player["hand"] is None for player in state.view(1)["players"]] == [True, False]
    assert [(p["hand"], p["hand_size"]) for p in state.view(None)["players"]] == [(None, 5)] * 2


def test_a_turn_is_two_actions_and_then_a_draw_of_three():
    game = Scape(["Guest"] * 3, ["Guest"], parks=[[park("Zion")]])
    assert game.options == {"play Guest", "boost"}
    assert game.do("play Guest", "play Guest").options == {"end"}
    game.do("end", *DRAW)
    assert (game.scores, len(game.hand()), game.state.seat, game.actions) == ([2, 0], 4, 1, 2)


def test_with_nothing_legal_the_actions_are_forfeit_and_a_boost_is_never_forced():
    assert Scape(["Coin 3"]).options == {"end", "boost"}


def test_a_player_with_no_choice_is_still_asked_since_the_hand_is_secret():
    assert Scape(["Coin 1"]).asked == (0, {"end"})


def test_with_may_pass_a_turn_can_end_early():
    assert Scape(["Guest"], parks=[[park("Zion")]], may_pass=True).options == {"play Guest", "end"}


def test_overpaying_for_a_park_gives_no_change_and_the_market_refills_at_once():
    game = Scape(["Coin 3", "Coin 1"], market=FIVE).do("buy Arches", "pay Coin 3", "deal Acadia")
    assert (game.park("Arches")["visitors"], game.hand(), game.actions) == ([], ["Coin 1"], 1)
    assert [each["name"] for each in game.view["market"]] == [*FIVE[1:], "Acadia"]
    assert game.options == {"buy Congaree"}


def test_a_payment_goes_card_by_card_until_it_covers_the_cost():
    game = Scape(["Coin 1", "Coin 1", "Coin 2", "Coin 3"], market=FIVE).do("buy Zion", "pay Coin 1")
    assert game.options == {"pay Coin 1", "pay Coin 2", "pay Coin 3"}
    assert game.view["paying"] == {"for": "Zion", "cost": 3, "paid": 1}
    assert game.do("pay Coin 2", "deal Acadia").hand() == ["Coin 1", "Coin 3"]


def test_any_card_can_be_spent_without_its_text_happening_and_the_discards_are_public():
    game = Scape(["Federal Grant", "Coin 1"], market=FIVE).do(
        "buy Arches", "pay Federal Grant", "deal Acadia"
    )
    assert (game.hand(), [each["name"] for each in game.view["discards"]]) == (
        ["Coin 1"],
        ["Federal Grant"],
    )


def test_a_new_park_can_be_used_at_once():
    game = Scape(["Guest", "Coin 1"], market=FIVE).do("buy Congaree", "pay Coin 1", "deal Acadia")
    assert game.do("play Guest").scores == [1, 0]


def test_the_market_shrinks_when_the_park_deck_is_empty():
    game = Scape(["Coin 1", "Coin 1"], market=FIVE)
    game.state.park_deck.bag = []
    assert len(game.do("buy Congaree", "pay Coin 1").view["market"]) == 4


def test_refreshed_parks_go_under_the_deck_before_the_market_refills():
    game = Scape(["Land Survey", "Coin 1"], market=FIVE)
    game.state.park_deck.bag = list(game.of(["Acadia"]))
    game.do("play Land Survey", "deal Acadia")
    assert [each["name"] for each in game.view["market"]] == ["Acadia", *FIVE[:4]]


@pytest.mark.parametrize(("players", "limit"), [(2, 6), (3, 5), (4, 4)])
def test_no_park_can_be_bought_at_the_limit_and_blocked_parks_count(players, limit):
    def can_buy(owned):
        hands = [["Coin 1"]] * players
        return (
            "buy Congaree"
            in Scape(*hands, parks=[[park("Zion", blocked=True)] * owned], market=FIVE).options
        )

    assert (can_buy(limit - 1), can_buy(limit)) == (True, False)


@pytest.mark.parametrize("spent", [["Coin 1", "Coin 2"], ["Coin 2", "Coin 2"]])
def test_a_boost_gives_one_action_for_three_coins_with_no_credit(spent):
    game = Scape([*spent, "Coin 2"]).do("boost", *(f"pay {name}" for name in spent))
    assert (game.actions, game.options) == (3, {"end"})


def test_boosts_can_be_repeated_after_the_second_action_and_their_actions_must_be_used():
    game = Scape(["Guest"] * 4 + ["Coin 3"] * 2, parks=[[park("Zion")]]).do(
        "play Guest", "play Guest"
    )
    assert game.options == {"end", "boost"}
    assert game.do("boost", "pay Coin 3").options == {"play Guest", "boost"}
    assert game.do("play Guest", "boost", "pay Coin 3", "play Guest").scores == [4, 0]


def test_there_is_no_boost_while_a_card_resolves_and_unused_actions_lapse():
    game = Scape(["Guest", "Coin 3"], ["Coin 1"], parks=[[park("Zion"), park("Arches")]]).do(
        "play Guest"
    )
    assert game.options == {"on park 1: Zion", "on park 2: Arches"}
    game.do("on park 1: Zion", "end", *DRAW, "end", *DRAW)
    assert (game.state.seat, game.actions) == (0, 2)


def test_a_visitor_needs_an_own_park_with_every_amenity_it_lists_and_uses_none_up():
    parks = [[park("Zion"), park("Sequoia"), park("Shenandoah")], [park("Yosemite")]]
    game = Scape(["Backpackers"] * 2, parks=parks).do("play Backpackers", "deal Coin 1")
    assert len(game.do("play Backpackers").park("Sequoia")["visitors"]) == 2


def test_a_full_park_takes_no_more():
    assert "play Guest" in Scape(["Guest"], parks=[[park("Arches", 2)]]).options
    assert "play Guest" not in Scape(["Guest"], parks=[[park("Arches", 3)]]).options


def test_an_upgrade_adds_amenities_to_an_own_park_and_no_capacity():
    game = Scape(["Campground", "Scout Troop"], parks=[[park("Zion")], [park("Arches")]])
    assert "play Scout Troop" not in game.options
    zion = game.do("play Campground").park("Zion")
    assert (zion["amenities"], zion["capacity"]) == (["Camping", "Climbing", "Hiking"], 5)
    assert game.do("play Scout Troop").scores == [1, 0]


def test_upgrades_may_repeat_and_go_on_blocked_parks():
    game = Scape(["Campground"] * 2, parks=[[park("Sequoia", blocked=True)]])
    assert len(game.do("play Campground", "play Campground").park("Sequoia")["upgrades"]) == 2


def test_visitors_stay_when_an_amenity_or_capacity_is_lost():
    game = Scape(["Termites"], parks=[[], [park("Arches", 5, upgrades=["Overflow Parking"])]])
    assert (game.do("play Termites").park("Arches")["capacity"], game.scores) == (3, [0, 5])


def test_a_blocked_park_refuses_visitors_but_scores_until_a_cure_reopens_it():
    game = Scape(["Guest", "Ranger Patrol"], parks=[[park("Zion", 2, blocked=True)]])
    assert (game.options, game.scores) == ({"play Ranger Patrol"}, [2, 0])
    assert game.do("play Ranger Patrol", "play Guest").scores == [3, 0]


def test_an_attack_blocks_an_opponents_park_is_discarded_and_does_not_stack():
    game = Scape(["Rockslide"] * 2, parks=[[park("Zion")], [park("Arches")]]).do("play Rockslide")
    assert (game.park("Arches")["blocked"], game.park("Zion")["blocked"]) == (True, False)
    assert ([each["name"] for each in game.view["discards"]], game.options) == (
        ["Rockslide"],
        {"end"},
    )


def test_one_cure_clears_one_park():
    game = Scape(
        ["Ranger Patrol", "Coin 1"], parks=[[park("Zion", 0, True), park("Arches", 0, True)]]
    )
    game.do("play Ranger Patrol", "pick park 2: Arches")
    assert (game.park("Zion")["blocked"], game.park("Arches")["blocked"], game.actions) == (
        True,
        False,
        1,
    )


def test_a_block_also_stops_moved_visitors():
    parks = [[park("Zion", blocked=True)], [park("Arches", 1)]]
    assert "play Misleading Signpost" not in Scape(["Misleading Signpost"], parks=parks).options


def test_a_card_with_no_target_cannot_be_played_but_can_be_spent():
    game = Scape(["Ranger Patrol"], parks=[[], [park("Zion", blocked=True)]], market=FIVE)
    assert game.options == {"buy Congaree"}


def test_a_drawn_event_triggers_at_once_is_not_replaced_and_binds_everyone():
    game = Scape(["Coin 1"], ["Coin 1"], deck=["Free Entry Weekend", *["Coin 1"] * 9])
    game.do("end", "deal Free Entry Weekend", "deal Coin 1", "deal Coin 1")
    assert (game.event, len(game.hand()), game.state.seat, game.actions) == (
        "Free Entry Weekend",
        3,
        1,
        3,
    )


def test_of_events_drawn_together_the_drawer_picks_the_one_that_stays_active():
    game = Scape(["Coin 1"], ["Coin 1"], deck=["Superbloom", "Budget Freeze", "Guest", "Guest"])
    game.do("end", "deal Superbloom", "deal Budget Freeze", "deal Guest")
    assert game.asked == (0, {"keep Superbloom", "keep Budget Freeze"})
    game.do("keep Superbloom")
    assert (game.event, game.hand(), game.view["boost_cost"]) == (
        "Superbloom",
        ["Coin 1", "Guest"],
        3,
    )
    assert [each["name"] for each in game.view["buried_events"]] == ["Budget Freeze"]


def test_every_drawn_events_one_off_effect_happens_in_the_drawers_order():
    cards = [
        card("event", "Block your parks.", "Shut"),
        card("event", "Unblock your parks.", "Open"),
    ]

    def blocked_after(first):
        game = Scape(["Coin 1"], parks=[[park("Zion")]], deck=["Shut", "Open"], cards=cards)
        game.do("end", "deal Shut", "deal Open")
        assert game.options == {"trigger Shut", "trigger Open"}
        return game.do(first).park("Zion")["blocked"]

    assert (blocked_after("trigger Shut"), blocked_after("trigger Open")) == (False, True)


def test_a_new_event_buries_the_old_one_for_good():
    game = Scape(["Coin 1"], ["Coin 1"], event="Free Entry Weekend", deck=["Superbloom"])
    assert (game.do("end", "deal Superbloom").event, game.actions) == ("Superbloom", 2)


def test_an_event_that_another_event_turns_up_buries_it():
    game = Scape(["Coin 1"], ["Coin 1"], deck=["Viral Video", "Budget Freeze", *["Coin 1"] * 9])
    game.do("end", "deal Viral Video", *DRAW, "deal Budget Freeze")
    assert (game.event, game.state.seat) == ("Budget Freeze", 1)


def test_the_drawer_picks_among_several_events_whatever_one_of_them_turns_up():
    for other in ("Budget Freeze", "Wildfire Smoke"):
        deck = ["Viral Video", other, "Superbloom", *["Coin 1"] * 9]
        game = Scape(["Coin 1"], ["Coin 1"], deck=deck)
        game.do("end", "deal Viral Video", f"deal {other}", DRAW[0], "deal Superbloom", DRAW[0])
        assert game.do(f"keep {other}").event == other


def test_an_event_drawn_mid_turn_triggers_at_once_and_leaves_the_actions_as_they_were():
    game = Scape(["Federal Grant"], deck=["Free Entry Weekend", *["Coin 1"] * 9])
    game.do("play Federal Grant", "deal Free Entry Weekend", *DRAW[:2])
    assert (game.event, game.hand(), game.actions) == ("Free Entry Weekend", ["Coin 1"] * 2, 1)


def test_an_event_does_not_change_the_draw_that_it_came_in():
    game = Scape(["Coin 1"], ["Coin 1"], deck=["Off-Season", *["Coin 1"] * 9])
    assert game.do("end", "deal Off-Season", *DRAW[:2]).state.seat == 1
    assert game.do("end", *DRAW[:2]).state.seat == 0


def test_the_last_cards_start_a_final_round_in_which_the_drawer_goes_last():
    game = Scape(["Coin 1"], ["Coin 1"], ["Coin 1"], deck=["Guest"], parks=[[park("Zion")]])
    game.do("end", "deal Guest")
    for seat in (1, 2):
        assert (game.state.seat, game.view["final_round"], game.actions) == (seat, True, 2)
        game.do("end")
    result = game.do("play Guest", "end").state.result
    assert (result.scores, result.winners) == ([1, 0, 0], [0])


def test_an_effect_that_empties_the_deck_lets_the_turn_finish_first():
    game = Scape(["Federal Grant"], ["Coin 1"], deck=["Guest"], parks=[[park("Zion")]])
    assert not game.do("play Federal Grant", "deal Guest").view["final_round"]
    assert (game.do("play Guest").state.seat, game.view["final_round"]) == (1, True)


def test_in_the_final_round_no_card_enters_a_hand_but_boosts_buying_and_the_event_remain():
    hand = ["Federal Grant", "Picnic Bandit", "Lost and Found"]
    game = Scape(
        hand, ["Guest"], discards=["Guest"], market=["Zion"], event="Budget Freeze", final=True
    )
    assert game.options == {"buy Zion", "boost"}
    assert game.view["market"][0]["price"] == 4


def test_a_tie_is_shared():
    game = Scape(
        ["Coin 1"], parks=[[park("Zion", 2)], [park("Arches", 1), park("Denali", 1)]], final=True
    )
    assert game.do("end").state.result.winners == [0, 1]


def test_costs_and_the_turns_draw_never_fall_below_one():
    text = "Parks cost 9 less. Boosts cost 9 less. Turns end with 9 fewer cards drawn."
    game = Scape(
        ["Coin 1"],
        ["Coin 1"],
        event="E",
        cards=[card("event", text, "E")],
        market=["Zion"],
        may_pass=True,
    )
    assert (game.view["market"][0]["price"], game.view["boost_cost"]) == (1, 1)
    assert game.do("end", "deal Coin 1").state.seat == 1


def test_only_visitors_and_upgrades_can_be_recovered():
    text = "Take 1 Visitor or Upgrade from the discards."
    game = Scape(
        ["The Card"], cards=[card("utility", text)], discards=["Guest", "Campground", "Rockslide"]
    )
    assert game.do("play The Card").options == {"take Guest", "take Campground"}


def test_the_pack_has_104_action_cards_and_at_least_30_parks():
    rows = built_in(GAME)

    def different(*decks):
        return len({row.get("text") for row in rows if row["deck"] in decks})

    actions = [row for row in rows if row["deck"] != "park"]
    parks = [row for row in rows if row["deck"] == "park"]
    assert sum(int(row["copies"]) for row in actions) == 104
    assert {row["deck"] for row in actions} == {"visitor", "utility", "upgrade", "attack", "event"}
    assert (different("event") >= 8, different("utility", "attack") >= 12, len(parks) >= 30) == (
        True,
    ) * 3
    assert {row["value"] for row in actions} == {row["cost"] for row in parks} == {"1", "2", "3"}
