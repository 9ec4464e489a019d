"""Parkscape positions in a few lines.

Besides the built-in cards there are Coin 1, Coin 2 and Coin 3, which are Visitors that fit nowhere,
and Guest, who fits anywhere.
"""

from midway.games.parkscape.rules.state import Park
from midway.games.parkscape.rules.turn import START_TURN
from tests.kit import Scenario, built_in, game_of

GAME = "parkscape"
COINS = [
    {"deck": "visitor", "name": f"Coin {n}", "value": n, "amenities": "Unheard Of"}
    for n in (1, 2, 3)
]
GUEST = {"deck": "visitor", "name": "Guest", "value": 1}
_NAMES = ("Acadia", "Zion", "Sequoia", "Arches", "Congaree", "Denali", "Campground", "Birdwatcher")
BARE = [built_in(GAME, name) | {"text": ""} for name in _NAMES]
BARE.append(built_in(GAME, "Thru-Hiker") | {"copies": 40})


def park(name, visitors=0, blocked=False, upgrades=()):
    return name, visitors, blocked, upgrades


def card(deck, text, name="The Card", **more):
    return {"deck": deck, "name": name, "text": text, "value": 1, **more}


RAID = card("attack", "Discard 1 Visitor from a park.", "Raid")
GRANT = card("utility", "Draw 1 card.", "Grant")


def brief(park):
    """Such as "2/3 blocked+", with a plus for each Upgrade."""
    crowd = f"{len(park['visitors'])}/{park['capacity']}"
    return crowd + " blocked" * park["blocked"] + "+" * len(park["upgrades"])


def names(faces):
    return [face and face["name"] for face in faces]


class Scape(Scenario):
    """Seat 0's turn is beginning. `hands` and `parks` are by seat.

    A `bare` pack, which loads sooner, has only a few of the built-in cards.
    """

    def __init__(
        self, *hands, parks=(), market=(), event=None, deck=None, discards=(), cards=(),
        final=False, bare=False, **options,
    ):  # fmt: skip
        players = max(2, len(hands))
        rows = BARE if bare else built_in(GAME)
        super().__init__(game_of(GAME, [*rows, *COINS, GUEST, *cards], players, **options))
        state = self.state
        for seat, hand in enumerate(hands):
            state.hands[seat] = tuple(sorted(self.of(hand)))
        for seat, owned in enumerate(parks):
            for name, visitors, blocked, upgrades in owned:
                new = Park(len(state.parks), self.kinds[name], seat, 0, 0)
                state.set_upgrades(new, self.of(upgrades))
                guests = ["Guest"] * visitors if isinstance(visitors, int) else visitors
                new.visitors, new.blocked = self.of(guests), blocked
                state.parks.append(new)
        state.market = self.of(market)
        state.park_deck.bag = [self.kinds["Acadia"]] * 9 if market else []
        state.events = self.of([event] if event else [])
        state.discards = self.of(discards)
        state.deck.bag = sorted(self.of(["Coin 1"] * 30 if deck is None else deck))
        if final:
            state.deck.bag, state.final_turns = [], players
        state.refresh()
        self.run(START_TURN)

    def of(self, names):
        return tuple(self.kinds[name] for name in names)

    def play(self, script):
        """Moves, with commas between. "draw" deals a Coin 1, and "pass turn" ends and draws."""
        for move in filter(None, script.split(", ")):
            if move == "pass turn":
                self.do("end")
                while "deal Coin 1" in self.options:
                    self.do("deal Coin 1")
            else:
                self.do("deal Coin 1" if move == "draw" else move)
        return self

    def facts(self):
        view, own = self.view, self.state.view(0)
        parks = [each for player in view["players"] for each in player["parks"]]
        return {
            **{seat: self.hand(seat) for seat in range(self.state.players)},
            **{each["name"]: brief(each) for each in parks},
            "hands": [player["hand_size"] for player in view["players"]],
            "known": sorted(names(own["players"][1]["known"])),
            "scores": self.scores,
            "turn": view["active"],
            "actions": self.actions,
            "prices": [each["price"] for each in view["market"]],
            "boost": view["boost_cost"],
            "deck": view["deck"],
            "discards": self.state.names(self.state.discards),
            "top": names(own.get("top", [])),
            "public top": names(view.get("top", [])),
            "in force": [each["card"]["name"] for each in view.get("in_force", [])],
            "counters": sorted(each["counters"] for each in view.get("in_force", [])),
            "winners": self.state.result and self.state.result.winners,
        }

    def expect(self, script, expected):
        """Besides the `facts`, a move that one "may" make next, and one that one may "not"."""
        facts = self.play(script).facts()
        facts["may"] = expected.get("may") in self.options and expected["may"]
        facts["not"] = expected.get("not") not in self.options and expected.get("not")
        found = {key: facts[key] for key in expected}
        assert found == expected, f"{found} is not {expected}"
        assert "may" in expected or facts["winners"] or "end" in self.options
        return self

    def hand(self, seat=0):
        return sorted(each["name"] for each in self.state.view(seat)["players"][seat]["hand"])

    def park(self, name):
        parks = [each for player in self.view["players"] for each in player["parks"]]
        return next(each for each in parks if each["name"] == name)

    @property
    def options(self):
        return self.asked[1]

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]

    @property
    def actions(self):
        return self.view["actions_left"]

    @property
    def event(self):
        return self.view["event"] and self.view["event"]["name"]
