"""Danger Noodle positions in a few lines. A number stands for an animal of that value."""

from midway.games.danger_noodle.rules.turn import FIRST_DRAW
from tests.kit import Scenario, built_in, game_of

GAME = "danger-noodle"
NOODLE = "DANGER NOODLE!"
VALUES = [value for value in range(-10, 11) if value]


def name_of(card):
    return f"{card:+}" if isinstance(card, int) else card


class Noodle(Scenario):
    """Seat 0 is about to draw. `special` is the text of a card named "Special"."""

    def __init__(self, *hands, special="", discards=(), deck=None, active=0, **options):
        rows = [row | {"copies": 9} for row in built_in(GAME) if row["deck"] != "animal"]
        rows += [{"deck": "animal", "name": name_of(v), "value": v, "copies": 20} for v in VALUES]
        rows.append({"deck": "special", "name": "Special", "text": special})
        super().__init__(game_of(GAME, rows, len(hands), **options))
        for pile, cards in enumerate([*hands, discards]):
            for card in cards:
                self.state.put(pile, self.kinds[name_of(card)])
        if deck is not None:
            self.state.deck.bag = sorted(self.kinds[name_of(card)] for card in deck)
        self.state.active = active
        self.state.banked = len(hands[active]) if options.get("banking") else 0
        self.run(FIRST_DRAW)

    def draw(self, *cards):
        for card in cards:
            self.do("draw", f"deal {name_of(card)}")
        return self

    @property
    def hands(self):
        return [
            sorted(card["value"] for card in player["cards"]) for player in self.view["players"]
        ]

    @property
    def totals(self):
        return [player["total"] for player in self.view["players"]]

    @property
    def shields(self):
        return [player["shield"] for player in self.view["players"]]

    @property
    def discards(self):
        return [card["name"] for card in self.view["discards"]]

    @property
    def winners(self):
        return self.state.result and self.state.result.winners
