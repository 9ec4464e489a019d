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


def park(name, visitors=0, blocked=False, upgrades=()):
    return name, visitors, blocked, upgrades


def card(deck, text, name="The Card", **more):
    return {"deck": deck, "name": name, "text": text, "value": 1, **more}


class Scape(Scenario):
    """Seat 0's turn is beginning. `hands` and `parks` are by seat."""

    def __init__(
        self, *hands, parks=(), market=(), event=None, deck=None, discards=(), cards=(),
        final=False, **options,
    ):  # fmt: skip
        players = max(2, len(hands))
        super().__init__(
            game_of(GAME, [*built_in(GAME), *COINS, GUEST, *cards], players, **options)
        )
        state = self.state
        for seat, hand in enumerate(hands):
            state.hands[seat] = tuple(sorted(self.of(hand)))
        for seat, owned in enumerate(parks):
            for name, visitors, blocked, upgrades in owned:
                new = Park(len(state.parks), self.kinds[name], seat, 0, 0)
                state.set_upgrades(new, self.of(upgrades))
                new.visitors, new.blocked = self.of(["Guest"] * visitors), blocked
                state.parks.append(new)
        state.market = self.of(market)
        state.park_deck.bag = [self.kinds["Acadia"]] * 9 if market else []
        state.events = self.of([event] if event else [])
        state.discards = self.of(discards)
        state.deck.bag = sorted(self.of(["Coin 1"] * 30 if deck is None else deck))
        if final:
            state.deck.bag, state.final_turns = [], players
        self.run(START_TURN)

    def of(self, names):
        return tuple(self.kinds[name] for name in names)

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
