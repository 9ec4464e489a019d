"""Odds, previews and obstacles, each against what then really happens."""

import random
from collections import Counter

import pytest

import midway
from midway.games import spec_of
from midway.games.danger_park.rules.roll import Reroll, RollDie, RunRide
from midway.server.table import previews, views
from tests.kit import every_game, positions
from tests.server.kit import dealt, moved, update
from tests.server.packs import SHORT_PARKSCAPE


def chance_of_failing(state, dice=()):
    """By the engine's own dice, re-rolling whatever fails. `state` is in the middle of a roll."""
    ride = state.rides[state.rolling]
    if isinstance(state.question, Reroll):
        worst = min(dice)
        if worst > ride.threshold:
            return 0
        return chance_of_failing(state.preview(worst), sorted(dice)[1:])
    fail, succeed = 0, 0
    for face, likelihood in state.chance_outcomes():
        fail, succeed = (
            (fail + likelihood, succeed) if face <= ride.threshold else (fail, succeed + likelihood)
        )
    total = 0
    for face, likelihood in ((1, fail), (state.catalogue.die_sides, succeed)):
        after, thrown = state.preview(face), [*dice, face]
        rolling = isinstance(after.question, RollDie | Reroll) and after.rolling == state.rolling
        if likelihood:
            total += likelihood * (
                chance_of_failing(after, thrown) if rolling else min(thrown) <= ride.threshold
            )
    return total


@pytest.mark.parametrize("sides", [6, 8])
def test_a_rides_odds_are_those_of_its_dice(sides):
    checked = Counter()
    for seed in range(25):
        for state in positions(
            midway.load("danger-park", options={"die_sides": sides}).start(seed), seed
        ):
            for action in state.legal if isinstance(state.question, RunRide) else []:
                ride, after = state.ride_of(action), state.preview(action)
                text = state.cards[ride.card.kind].traits["text"]
                if (
                    isinstance(after.question, RollDie)
                    and after.rolling == ride.slot
                    and "Before" not in text
                ):
                    odds = {
                        message.facts["ride"]: message.facts["chance"]
                        for message in spec_of("danger-park").odds(state)
                    }
                    assert odds[ride.card.name] == pytest.approx(chance_of_failing(after))
                    checked["re-roll" in text] += 1
            if checked[True] > 3 and checked[False] > 50:
                return
    raise AssertionError("Too few rolls were met.")


def test_the_next_cards_odds_are_those_of_the_deck():
    wins = 0
    for seed in range(8):
        for state in positions(midway.load("danger-noodle").start(seed), seed):
            if state.notation(state.legal[0]) == "draw" and not state.deck.top:
                drawing, noodle, win = state.preview(0), 0, 0
                for card, likelihood in drawing.chance_outcomes():
                    deck, result = state.cards[card].deck, drawing.preview(card).result
                    noodle += likelihood * (deck == "noodle")
                    win += likelihood * (deck == "animal" and result is not None)
                told = [message.facts["chance"] for message in spec_of("danger-noodle").odds(state)]
                assert told == pytest.approx([noodle, win])
                wins += win > 0
    assert wins


@every_game
def test_a_preview_is_the_start_of_what_the_move_then_does(name):
    table, dice, foretold = dealt(name, 3, 3), random.Random(3), 0
    while not table.over and table.revision < 150:
        seat, state = table.asked, table.history.state
        preview = dice.choice(previews.of(table).previews)
        assert table.history.state is state
        table = moved(table, preview.action)
        happened = update(table, seat, table.revision - 1)["events"]
        if not any(event["kind"] == "strategy" for event in happened):
            assert [e["text"] for e in preview.events] == [
                e["text"] for e in happened[: len(preview.events)]
            ]
            assert preview.then in (
                [],
                (views.snapshot(table, seat)["decision"] or {}).get("options"),
            )
            foretold += len(preview.events)
    assert foretold > 3


def test_every_card_that_cannot_be_played_or_bought_says_why_to_its_player_alone():
    reasons = set()
    for seed in range(6):
        table, dice = dealt("parkscape", 2 + seed % 3, seed), random.Random(seed)
        while not table.over:
            seen = views.snapshot(table, table.asked)
            view, decision = seen["view"], seen["decision"]
            assert views.snapshot(table, None)["decision"]["obstacles"] == {}
            if decision["prompt"].startswith(("Buy a park", "Your actions")):
                cards = {
                    card["name"] for card in view["market"] + view["players"][table.asked]["hand"]
                }
                offered = {option["target"].get("card") for option in decision["options"]}
                assert decision["obstacles"].keys() == cards - offered
                reasons |= set(decision["obstacles"].values())
            table = moved(table, dice.choice(decision["options"])["action"])
    for words in (
        "no action left",
        "the limit",
        "no park yet",
        "has no ",
        "is Blocked",
        "is full",
        "could not",
    ):
        assert any(words in reason for reason in reasons), words


def test_the_turns_left_are_exact_unless_cards_draw_cards():
    table, told = dealt("parkscape", 3, pack=SHORT_PARKSCAPE), {}
    while not table.over:
        state = table.history.state
        told[state.turns] = (
            state.active,
            [player["turns_left"] for player in state.view(None)["players"]],
        )
        table = moved(table, state.notation(state.legal[-1]))
    for turn, (_, left) in told.items():
        later = [seat for each, (seat, _) in told.items() if each >= turn]
        assert left == [later.count(seat) for seat in range(3)]
