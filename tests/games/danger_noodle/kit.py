"""Danger Noodle positions in a few lines. A number stands for an animal of that value."""

from midway.games.danger_noodle.rules.turn import FIRST_DRAW
from tests.kit import Scenario, built_in, game_of

GAME = "danger-noodle"
NOODLE = "DANGER NOODLE!"
VALUES = [value for value in range(-10, 11) if value]


def name_of(card):
    return f"{card:+}" if isinstance(card, int) else card


def animal(text, value=2, name="Pet"):
    return {"deck": "animal", "name": name, "value": value, "text": text, "copies": 9}


def card(deck, text, name):
    return {"deck": deck, "name": name, "text": text, "copies": 9}


class Noodle(Scenario):
    """Seat 0 is about to draw. `special` is the text of a card named "Special".

    `cards` take the place of the built-in Specials.
    """

    def __init__(self, *hands, special="", cards=None, discards=(), deck=None, active=0, **options):
        rows = [row | {"copies": 9} for row in built_in(GAME) if row["deck"] != "animal"]
        if cards is not None:
            rows = [card("noodle", "", NOODLE), card("special", "", "Blank"), *cards]
        rows += [{"deck": "animal", "name": name_of(v), "value": v, "copies": 20} for v in VALUES]
        rows.append(card("special", special, "Special") | {"copies": 1 if cards is None else 9})
        super().__init__(game_of(GAME, rows, len(hands), **options))
        for pile, held in enumerate([*hands, discards]):
            for each in held:
                self.state.put(pile, self.kinds[name_of(each)])
        if deck is not None:
            self.state.deck.bag = sorted(self.kinds[name_of(each)] for each in deck)
        self.state.active = active
        self.state.banked = len(hands[active]) if options.get("banking") else 0
        self.run(FIRST_DRAW)

    def draw(self, *cards):
        for each in cards:
            self.do("draw", f"deal {name_of(each)}")
        return self

    def play(self, script):
        """Moves, with commas between. A card's name draws it, and "idle" is an empty turn."""
        for move in filter(None, script.split(", ")):
            if move == "idle":
                self.draw("Blank").do("stop")
            elif move in self.kinds:
                self.draw(move)
            else:
                self.do(move)
        return self

    def facts(self):
        return {
            **dict(enumerate(self.hands)),
            "totals": self.totals,
            "turn": self.view["active"],
            "asked": self.asked,
            "winners": self.winners,
            "shields": self.shields,
            "discards": self.discards,
            "deck": self.view["deck"],
            "top": [each and each["name"] for each in self.state.view(0)["top"]],
            "public top": [each and each["name"] for each in self.view["top"]],
            "in force": [each["card"]["name"] for each in self.view.get("in_force", [])],
            "counters": sorted(each["counters"] for each in self.view.get("in_force", [])),
        }

    def expect(self, script, expected):
        """Hands, by seat, must not change unless they are among the `expected` facts."""
        expected = dict(enumerate(self.hands)) | expected
        facts = self.play(script).facts()
        found = {key: facts[key] for key in expected}
        assert found == expected, f"{found} is not {expected}"
        assert "asked" in expected or self.winners or "draw" in self.asked[1]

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
