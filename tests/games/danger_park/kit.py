"""Danger Park positions in a few lines.

Patrons are letters: s single, k sick, g group. Hazards are words: "oil oil gas".
"""

from collections import Counter

from midway.cards.runtime.scope import NOTHING
from midway.games.danger_park.rules import pieces
from midway.games.danger_park.rules.building import stand
from midway.games.danger_park.rules.ride import Ride
from midway.games.danger_park.rules.roll import RollPhase
from midway.games.danger_park.rules.state import BUILD, EARN
from midway.games.danger_park.rules.turn import FULL_TURN, TURN, EndTurn, ImprovePhase
from tests.kit import Scenario, built_in, game_of

GAME = "danger-park"
RED, BLUE, GREEN, YELLOW = range(4)
LETTERS = {"g": pieces.GROUP, "s": pieces.SINGLE, "k": pieces.SICK}
HAZARDS = [name.lower() for name in pieces.HAZARDS]
COVERS = {row["hazard"]: row["name"] for row in built_in(GAME) if row["deck"] == "insurance"}


def ride(name, at, owner=RED, patrons="", hazards="", blocked="", **card):
    """A built-in ride if there is one of that name, else a plain Mechanical one with no exits."""
    row = built_in(GAME, name) or {"deck": "ride", "name": name, "hazard": "Mechanical"}
    return row | card, at, owner, patrons, hazards, blocked


def closed(name, at, **card):
    return ride(name, at, NOTHING, **card)


def crowd(letters):
    return sum(pieces.crowd_of(LETTERS[letter]) for letter in letters)


def letters(counts):
    return "g" * counts["group"] + "s" * counts["single"] + "k" * counts["sick"]


def improvement(text):
    return built_in(GAME, text) or {"deck": "improvement", "name": "The Card", "text": text}


class Park(Scenario):
    """`card` is an improvement's name or text. `offer` names a ride that comes with it."""

    def __init__(
        self, *rides, card="", offer=None, players=2, active=RED, first=RED, entrance="",
        money=(), insurance=None, strategies=None, deck=(), spare=9, **options,
    ):  # fmt: skip
        self.card = improvement(card)
        secrets = {seat: {"deck": "strategy", "name": f"Plan {seat}", "text": text, "value": 10}
                   for seat, text in (strategies or {}).items()}  # fmt: skip
        offered = [ride(offer, None)[0] if isinstance(offer, str) else offer] if offer else []
        rows = [
            *(row for row, *_ in rides), *offered, self.card, *secrets.values(), *deck,
            {"deck": "ride", "name": "Spare", "copies": 9},
            {"deck": "strategy", "name": "Hopeless", "value": 1, "copies": 8},
            *(built_in(GAME, name) for name in COVERS.values()),
        ]  # fmt: skip
        super().__init__(game_of(GAME, rows, players, **options))
        state = self.state
        state.active, state.first_player, state.round, state.phase = active, first, 1, BUILD
        state.entrance = crowd(entrance)
        state.money[: len(money)] = money
        state.ride_deck.bag = [self.kinds["Spare"]] * spare
        state.improvements.bag = sorted(
            self.kinds[r["name"]] for r in deck if r["deck"] == "improvement"
        )
        state.offer = tuple((self.kinds[r["name"]], self.kinds[self.card["name"]]) for r in offered)
        for seat, row in secrets.items():
            state.strategies[seat] = self.kinds[row["name"]]
        for seat, colours in (insurance or {}).items():
            state.insurance[seat] = tuple(self.kinds[COVERS[colour]] for colour in colours.split())
            state.policies = tuple(
                (Counter(state.policies) - Counter(state.insurance[seat])).elements()
            )
        for spec in rides:
            self.place(*spec)
        self.run()

    def place(self, row, at, owner, patrons, hazards, blocked):
        state = self.state
        placed = Ride(len(state.rides), state.catalogue.rides[self.kinds[row["name"]]], *at, owner)
        state.rides.append(placed)
        stand(state, placed, *at)
        placed.patrons = crowd(patrons)
        placed.blocked = sum(1 << pieces.SIDES.index(side) for side in blocked)
        for hazard in hazards.split():
            placed.change_hazard(HAZARDS.index(hazard), 1)
        if owner == NOTHING:
            placed.flip()
        state.survey()
        state.refresh()

    def improve(self, *moves):
        kind = self.kinds[self.card["name"]]
        self.state.playing = (kind,)
        return self.run(ImprovePhase(kind)).do(*moves)

    def roll(self, *moves):
        """Whole numbers among the moves are dice."""
        return self.run(RollPhase()).do(*moves)

    def turn(self, *moves):
        """The whole turn, stopping before the next one or the end of the round."""
        return self.run(*TURN[:-1]).do(*moves)

    def earn(self, *moves):
        """Earn and open the gates, with no refill."""
        self.state.ride_deck.bag = []
        return self.run(*TURN[2:-1]).do(*moves)

    def turn_ends(self, *moves):
        """What waits for the end of the turn, and what lasts until then."""
        return self.run(*FULL_TURN[-4:-1]).do(*moves)

    def end_turn(self, *moves):
        state = self.state
        order = state.clockwise(state.first_player)
        state.phase = EARN
        state.had_turn = sum(1 << seat for seat in order[: order.index(state.active) + 1])
        return self.run(EndTurn()).do(*moves)

    def end_round(self, *moves):
        self.state.active = (self.state.first_player - 1) % self.state.players
        return self.end_turn(*moves)

    def do(self, *moves):
        return super().do(*(f"roll {move}" if isinstance(move, int) else move for move in moves))

    def __getitem__(self, name):
        return self.summary()[name]

    def summary(self):
        """Each ride as "patrons hazards xBLOCKED" or "closed", and the rest of the position."""
        view = self.view
        summary = {"entrance": letters(view["entrance"]), "incidents": view["incidents"]}
        summary["money"] = [player["money"] for player in view["players"]]
        for each in view["rides"]:
            words = [letters(each["patrons"])]
            words += [hazard for hazard, count in each["hazards"].items() for _ in range(count)]
            words += ["x" + "".join(each["blocked"])] * bool(each["blocked"])
            summary[each["name"]] = " ".join(filter(None, words)) if each["open"] else "closed"
        return summary

    def where(self, name):
        return next((r["row"], r["col"]) for r in self.view["rides"] if r["name"] == name)

    def insured(self, seat):
        return [card["hazard"] for card in self.view["players"][seat]["insurance"]]
