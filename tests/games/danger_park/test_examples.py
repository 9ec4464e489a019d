"""The rulebook's four worked examples, played with the built-in cards."""

from tests.games.danger_park.kit import BLUE, RED, Park, closed, ride


def test_hurly_bird_sickens_one_single_gains_one_vomit_and_loses_the_other_single():
    park = Park(
        ride("Hurly Bird", (0, 0), RED, "ss", "vomit vomit"),
        ride("X", (0, 1), BLUE),
    ).roll(2, 5)
    assert park.kinds_told("sick", "hazard", "walk") == ["sick", "hazard", "walk"]
    assert (park["Hurly Bird"], park["X"], park["incidents"]) == ("k vomit vomit vomit", "s", 0)


def test_the_owner_routes_evenly_past_a_block_and_through_a_closed_ride():
    #   X  |Hurly Bird > B
    #          v
    #        closed
    park = Park(
        ride("X", (0, 0), RED),
        ride("Hurly Bird", (0, 1), RED, "ss", "vomit", blocked="W"),
        ride("B", (0, 2), BLUE),
        closed("C", (1, 1)),
        card="Low-Budget Signage",
        active=BLUE,
    ).improve("pick column 1")
    assert (park["Hurly Bird"], park["X"], park["B"]) == ("vomit xW", "", "s")
    assert park["entrance"] == "s"
    park.roll(8).earn()
    assert park["money"] == [0, 1]
    assert park.asked == (BLUE, {"send 0,0", "send 0,1", "send 0,2"})
    park.do("send 0,2")
    assert (park["B"], park["entrance"], park["incidents"]) == ("ss", "", 0)


def test_prehistoric_hazard_pulls_a_patron_in_before_its_dice_are_counted():
    park = Park(
        ride("Prehistoric Hazard", (0, 0), RED, "ss", "mechanical"),
        ride("Bat Mountain", (0, 1), BLUE),
        ride("Whirlwind", (1, 0), BLUE, "s"),
    ).roll(4, 1, 1)
    assert park.done
    assert park["Prehistoric Hazard"] == "s mechanical mechanical"
    assert (park["Bat Mountain"], park["Whirlwind"]) == ("s", "s")
    assert park.earn()["money"] == [1, 0]


def test_the_example_turn():
    #   Teacups > closed   Maze   X
    #               v
    #           (Launcher)       Falls
    park = Park(
        ride("Oily Teacups", (0, 0), RED, "s", "oil oil"),
        closed("C", (0, 1), exits="W S"),
        ride("Dead-End Hedge Maze", (0, 2), RED, "s", "trash trash"),
        ride("X", (0, 3), BLUE),
        ride("Farewell Falls", (1, 3), BLUE, "ssk"),
        offer="Fool Launcher",
        card="Low-Budget Signage",
        first=BLUE,
    ).turn("build 1,1")
    assert park["Fool Launcher"] == "ss mechanical"

    park.do("pick row 1", "resolve 1,3", "send 0,0", "send 0,0")
    assert (park["Farewell Falls"], park["entrance"], park["Oily Teacups"]) == (
        "k",
        "ss",
        "sss oil oil",
    )

    park.do("run 0,2", 2)
    assert park["Dead-End Hedge Maze"] == "s trash trash trash"
    park.do("run 1,1", 2, 6, 6, "send 1,1")
    assert (park["Oily Teacups"], park["Fool Launcher"]) == ("ss oil oil oil", "s mechanical")
    assert park["money"] == [4, 0]

    park.do(*["deal Spare"] * 3, "send 0,0", "send 0,2").end_turn()
    assert park.summary() == {
        "Oily Teacups": "sss oil oil oil",
        "C": "closed",
        "Dead-End Hedge Maze": "ss trash trash trash",
        "X": "",
        "Farewell Falls": "k vomit",
        "Fool Launcher": "s mechanical",
        "entrance": "",
        "incidents": 0,
        "money": [4, 0],
    }
    assert (park.view["round"], park.view["first_player"]) == (2, RED)
