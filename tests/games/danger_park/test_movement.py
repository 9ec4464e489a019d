import pytest

from tests.games.danger_park.kit import BLUE, GREEN, RED, Park, closed, ride

EMPTY_A = 'All patrons exit each "A" ride.'


def crossroads(patrons, card=EMPTY_A, blocked="", exits="E S W", **others):
    """Red's A, with a ride to each side and below, on Blue's turn."""
    return Park(
        ride("A", (0, 1), RED, patrons, blocked=blocked, exits=exits, tag="A"),
        ride("West", (0, 0), BLUE),
        ride("East", (0, 2), BLUE),
        ride("South", (1, 1), BLUE),
        card=card,
        active=BLUE,
        **others,
    )


def test_the_owner_routes_exits_on_another_players_turn():
    assert crossroads("s").improve().asked == (RED, {"send 0,0", "send 0,2", "send 1,1"})


def test_patrons_use_only_printed_arrows_that_are_unblocked_and_lead_to_a_ride():
    park = crossroads("s", exits="N E W", blocked="W").improve()
    assert (park["East"], park["entrance"]) == ("s", "")


def test_with_no_usable_exit_patrons_go_to_the_entrance():
    assert crossroads("sk", exits="N E", blocked="E").improve()["entrance"] == "sk"


def test_a_block_does_not_stop_patrons_coming_in_and_no_matching_arrow_is_needed():
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E", tag="A"),
        ride("B", (0, 1), BLUE, exits="W", blocked="W"),
        card=EMPTY_A,
    )
    assert park.improve()["B"] == "s xW"


@pytest.mark.parametrize(("count", "left"), [(1, "ssk"), (2, "sk"), (3, "k")])
def test_groups_exit_first_then_singles_then_the_sick(count, left):
    assert (
        crossroads("gssk", f'{count} patrons exit each "A" ride.', exits="").improve()["A"] == left
    )


def test_an_even_share_fills_itself_and_the_owner_places_the_remainder():
    park = crossroads("ssss").improve("send 1,1")
    assert (park["West"], park["East"], park["South"]) == ("s", "s", "ss")


def test_no_exit_gets_a_second_patron_while_another_would_get_none():
    assert crossroads("ss").improve("send 0,0").asked == (RED, {"send 0,2", "send 1,1"})


def test_the_owner_picks_who_goes_where_and_a_group_is_one_figure():
    park = crossroads("ggkk", exits="E W").improve("send 0,0", "send 0,0")
    assert (park["West"], park["East"]) == ("gg", "kk")


def test_patrons_cross_a_closed_ride_by_its_arrows_routed_by_the_current_player():
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E", tag="A"),
        closed("C", (0, 1), exits="E S W"),
        ride("B", (0, 2)),
        ride("D", (1, 1)),
        card=EMPTY_A,
        active=BLUE,
    )
    assert park.improve().asked == (BLUE, {"send 0,0", "send 0,2", "send 1,1"})


def test_a_closed_ride_can_have_arrows_of_its_own():
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E", tag="A"),
        closed("C", (0, 1), exits="E", closed_exits="S"),
        ride("B", (0, 2)),
        ride("D", (1, 1)),
        card=EMPTY_A,
    )
    assert park.improve()["D"] == "s"


def test_at_round_end_the_owner_of_the_closing_ride_routes_across_closed_rides():
    park = Park(
        ride("A", (0, 0), BLUE, "k", "vomit vomit vomit", exits="E"),
        closed("C", (0, 1), exits="E S"),
        ride("B", (0, 2)),
        ride("D", (1, 1)),
        players=3,
    )
    assert park.end_round().asked == (BLUE, {"send 0,2", "send 1,1"})
    assert park.view["active"] == GREEN


def test_a_patron_never_crosses_a_closed_ride_twice_and_so_ends_at_the_entrance():
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E", tag="A"),
        closed("C", (0, 1), exits="E"),
        closed("D", (0, 2), exits="W"),
        card=EMPTY_A,
    ).improve()
    assert (park["A"], park["entrance"]) == ("", "s")


def test_those_who_take_one_exit_onto_a_closed_ride_are_a_new_batch_to_spread_evenly():
    park = Park(
        ride("A", (0, 0), RED, "ss", exits="E", tag="A"),
        closed("C", (0, 1), exits="E S"),
        ride("B", (0, 2)),
        ride("D", (1, 1)),
        card=EMPTY_A,
    ).improve()
    assert (park["B"], park["D"]) == ("s", "s")


def test_the_router_orders_the_batches_when_an_ability_awaits_one():
    def east_after(first):
        park = Park(
            ride("A", (0, 1), RED, "ss", exits="E W", tag="A"),
            ride(
                "W",
                (0, 0),
                BLUE,
                text='When a patron enters this ride: sicken 1 single on each "E" ride.',
            ),
            ride("E", (0, 2), BLUE, tag="E"),
            card=EMPTY_A,
            active=BLUE,
        )
        assert park.improve().asked == (RED, {"arrive 0,0", "arrive 0,2"})
        return park.do(first)["E"]

    assert (east_after("arrive 0,0"), east_after("arrive 0,2")) == ("s", "k")


def test_a_line_resolves_ride_by_ride_in_the_current_players_order_arrivals_included():
    def row():
        rides = ride("A", (0, 0), BLUE, "s", exits="E"), ride("B", (0, 1), BLUE)
        return Park(*rides, card="Low-Budget Signage").improve("pick row 0")

    assert row().asked == (RED, {"resolve 0,0", "resolve 0,1"})
    assert row().do("resolve 0,0")["entrance"] == "s"
    assert row().do("resolve 0,1")["B"] == "s"


def test_a_line_is_any_with_an_open_ride_and_reaches_across_gaps():
    park = Park(
        ride("A", (0, 0)), closed("C", (1, 0)), closed("D", (1, 1)), closed("E", (1, 2)),
        ride("B", (0, 2)), card="Choose a row or column. Add 1 Oil to each ride in that line.",
    ).improve()  # fmt: skip
    assert park.asked == (RED, {"pick row 0", "pick column 0", "pick column 2"})
    assert (park.do("pick row 0")["A"], park["B"]) == ("oil", "oil")


@pytest.mark.parametrize(("there", "after"), [("ssss", "gs"), ("sss", "g"), ("sskk", "sssskk")])
def test_five_singles_become_a_group_at_once_and_the_sick_do_not_count(there, after):
    park = Park(
        ride("A", (0, 0), RED, "ss", exits="E", tag="A"),
        ride("B", (0, 1), RED, there),
        card=EMPTY_A,
    )
    assert park.improve()["B"] == after


def test_a_move_ignores_arrows_blocks_traps_and_exit_abilities():
    text = (
        "Patrons cannot exit. Exiting singles are injured. When a patron exits this ride: gain 1."
    )
    park = Park(
        ride("A", (0, 0), BLUE, "s", exits="E", blocked="E", text=text),
        ride("B", (0, 1)),
        card="Move 1 patron from a ride to a neighbouring ride.",
    ).improve()
    assert (park["B"], park["incidents"], park["money"]) == ("s", 0, [0, 0])


def test_the_current_player_steers_patrons_that_anothers_ride_moves():
    text = "When Oil is added to this ride: move 1 patron from this ride to a neighbouring ride."
    park = Park(
        ride("A", (0, 1), BLUE, "sk", text=text), ride("W", (0, 0)), ride("E", (0, 2)),
        card="Add 1 Oil to an opponent's ride.",
    ).improve()  # fmt: skip
    assert park.asked == (RED, {"pick single", "pick sick"})
    assert park.do("pick sick").asked == (RED, {"send 0,0", "send 0,2"})


def test_at_round_end_an_abilitys_owner_steers_the_patrons_that_it_moves():
    text = "At the end of the round: move 1 patron from this ride to a neighbouring ride."
    park = Park(ride("A", (0, 1), RED, "s", text=text), ride("W", (0, 0)), ride("E", (0, 2)))
    assert park.end_round().asked == (RED, {"send 0,0", "send 0,2"})


def test_patrons_moved_to_a_ride_all_go_to_the_same_one():
    park = crossroads("ss", "Move 2 patrons from a ride to a neighbouring ride.").improve(
        "send 0,2"
    )
    assert (park.done, park["East"]) == (True, "ss")


def test_a_patron_moved_onto_a_closed_ride_leaves_it_at_once():
    park = Park(
        ride("A", (0, 0), RED, "s"), closed("C", (0, 1), exits="E"), ride("B", (0, 2)),
        card="Move 1 patron from a ride to a neighbouring closed ride.",
    )  # fmt: skip
    assert park.improve()["B"] == "s"


def test_nothing_moves_beyond_the_edge_of_the_park():
    park = Park(ride("A", (0, 0), RED, "s", "oil"), card="Midnight Fly-Tipping")
    assert park.improve()["A"] == "s oil"


def test_fool_launcher_may_send_both_singles_to_one_ride_of_its_owners_choice():
    park = Park(
        ride("Fool Launcher", (0, 0), BLUE, "ssk", tag="A"), ride("E", (0, 1)), ride("S", (1, 0)),
        card=EMPTY_A,
    ).improve()  # fmt: skip
    assert park.asked == (BLUE, {"send 0,1", "send 1,0"})
    assert (park.do("send 1,0", "send 1,0")["S"], park["entrance"]) == ("ss", "k")


def test_with_no_neighbour_fool_launchers_singles_exit_as_usual():
    assert (
        Park(ride("Fool Launcher", (0, 0), RED, "s", tag="A"), card=EMPTY_A).improve()["entrance"]
        == "s"
    )


@pytest.mark.parametrize(("patrons", "left"), [("k", "k"), ("g", "g"), ("ss", "")])
def test_the_maze_traps_only_a_lone_patron(patrons, left):
    park = Park(ride("Dead-End Hedge Maze", (0, 0), RED, patrons, tag="A"), card=EMPTY_A)
    assert park.improve()["Dead-End Hedge Maze"] == left


def test_the_entrance_empties_evenly_into_open_top_row_rides_whoever_is_already_there():
    park = Park(
        ride("A", (0, 0), RED, "kk"), closed("C", (0, 1)), ride("B", (0, 2), BLUE),
        ride("Low", (1, 0)), entrance="sss",
    ).earn()  # fmt: skip
    assert park.asked == (RED, {"send 0,0", "send 0,2"})
    assert (park.do("send 0,0")["A"], park["B"], park["Low"]) == ("sskk", "s", "")
    assert park["money"] == [2, 0]


def test_coming_in_counts_as_entering_and_those_sent_back_wait_for_the_next_turn():
    text = "When a patron enters this ride: move that patron to the entrance, then gain 1."
    park = Park(ride("A", (0, 0), BLUE, text=text), entrance="s").earn()
    assert (park["entrance"], park["money"]) == ("s", [0, 1])


def test_with_no_open_top_row_ride_patrons_wait_without_merging_or_vomiting():
    park = Park(closed("C", (0, 0)), ride("A", (1, 0)), entrance="sssssk", offer="New")
    assert (park.earn().end_round()["entrance"], park["A"], park["money"]) == ("sssssk", "", [0, 0])
