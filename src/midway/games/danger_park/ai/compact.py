"""What a seat knows in Danger Park, in few numbers."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.compact import LARGEST, Compact, Row
from midway.games.common.ai.slots import Slots
from midway.games.danger_park.rules.movement import Share
from midway.games.danger_park.rules.pieces import count_in
from midway.games.danger_park.rules.ride import CLOSED, COVERED, Ride
from midway.games.danger_park.rules.roll import MOST_DICE, threshold
from midway.games.danger_park.rules.state import ParkState
from midway.games.danger_park.rules.turn import PAIRS

FACES: Final = 8
HAZARD_BOUNDS: Final = [8, 8, 8, 16]


@final
class ParkCompact(Compact[ParkState]):
    def __init__(self, state: ParkState, slots: Slots) -> None:
        super().__init__(state, slots)
        players, kinds = self.players, self.kinds
        rides = state.catalogue.first_side - state.catalogue.first_slot
        self.left = self.field("left", "Incidents until the last round.", most=LARGEST)
        self.first = self.field("first_player", "Who began the round.", players, most=1)
        self.money = self.field(
            "money", "Each player's money: tens, and the rest.", 2, players, [LARGEST, 9]
        )
        self.held = self.field(
            "held",
            "One's own insurance and strategies, and the cards being played.",
            kinds,
            most=self.copies,
        )
        self.offer = self.field("offer", "Each pair on offer, by kind.", kinds, PAIRS, 1)
        self.crowds = self.field(
            "crowds", "Groups, singles and sick patrons: at the entrance, and to be sent.", 3, 2, 64
        )
        self.dice = self.field(
            "dice", "The dice of the ride being run, by face.", FACES, most=MOST_DICE
        )
        self.owners = self.field("owners", "By slot, each ride's owner.", players, rides, 1)
        reach = min(LARGEST, rides)
        self.sites = self.field(
            "sites",
            "Its row and column, if it is closed, and if it has run.",
            4,
            rides,
            [reach, reach, 1, 1],
            [0, -reach, 0, 0],
        )
        self.exits = self.field("exits", "Its open exits: N, E, S, W.", 4, rides, 1)
        self.hazards = self.field(
            "hazards",
            "Its hazards of its own type, most of any type, types, and what its dice must beat.",
            len(HAZARD_BOUNDS),
            rides,
            HAZARD_BOUNDS,
        )
        self.patrons = self.field("patrons", "Its groups, singles and sick patrons.", 3, rides, 32)

    def fill(self, state: ParkState, seat: int, row: Row) -> None:
        row.put(self.left, max(0, state.incident_limit() - state.incidents))
        row.flag(self.first + self.place(state.first_player, seat))
        for place, player in enumerate(state.clockwise(seat)):
            row.put(self.money + 2 * place, state.money[player] // 10)
            row.put(self.money + 2 * place + 1, state.money[player] % 10)
        row.cards(self.held, state.insurance[seat])
        row.cards(self.held, state.dealt[seat])
        row.card(self.held, state.strategies[seat] if state.hopes(seat) else NOTHING)
        row.card(self.held, state.building)
        row.cards(self.held, state.playing)
        for pair, (card, improvement) in enumerate(state.offer):
            row.card(self.offer + pair * self.kinds, card)
            row.card(self.offer + pair * self.kinds, improvement)
        put_crowd(row, self.crowds, state.entrance)
        if isinstance(state.question, Share):
            put_crowd(row, self.crowds + 3, state.question.crowd)
        if state.rolling != NOTHING:
            row.cards(self.dice - 1, state.rides[state.rolling].dice)
        for ride in state.rides:
            if ride.status != COVERED:
                self.fill_ride(state, seat, ride, row)

    def fill_ride(self, state: ParkState, seat: int, ride: Ride, row: Row) -> None:
        slot, closed = ride.slot, ride.status == CLOSED
        row.put(self.sites + 4 * slot, ride.row)
        row.put(self.sites + 4 * slot + 1, ride.col)
        row.flag(self.sites + 4 * slot + 2, closed)
        exits = ride.card.closed_exits if closed else ride.card.exits & ~ride.blocked
        row.flags(self.exits + 4 * slot, exits)
        if closed:
            return
        row.flag(self.sites + 4 * slot + 3, ride.ran)
        if ride.owner != NOTHING:
            row.flag(self.owners + slot * self.players + self.place(ride.owner, seat))
        worst = types = 0
        for count in ride.hazards:
            worst = max(worst, count)
            types += 1 if count else 0
        at = self.hazards + len(HAZARD_BOUNDS) * slot
        row.put(at, 0 if ride.card.hazard == NOTHING else ride.hazards[ride.card.hazard])
        row.put(at + 1, worst)
        row.put(at + 2, types)
        row.put(at + 3, threshold(state, ride))
        put_crowd(row, self.patrons + 3 * slot, ride.patrons)


def put_crowd(row: Row, at: int, crowd: int) -> None:
    for kind in range(3 if crowd else 0):
        row.put(at + kind, count_in(crowd, kind))
