"""What a seat knows in Danger Park, as numbers."""

from __future__ import annotations

from array import array
from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.encoding import Encoding, Vocabulary
from midway.games.common.ai.layout import roomy
from midway.games.danger_park.phrases.hazard_effects import LandToss, LiftHazard, SteerHazard
from midway.games.danger_park.phrases.park_effects import PickExit, PickNewSite
from midway.games.danger_park.phrases.patron_effects import PickPatrons, SendTogether
from midway.games.danger_park.phrases.qualities import AXIS, THAT_LINE, position
from midway.games.danger_park.phrases.targeting import InOrder, PickRides
from midway.games.danger_park.rules.closure import CashInsurance
from midway.games.danger_park.rules.hazards import Place
from midway.games.danger_park.rules.movement import Arrivals, Share, on_their_way
from midway.games.danger_park.rules.pieces import HAZARDS, count_in, members
from midway.games.danger_park.rules.ride import CLOSING, COVERED, THAT_RIDE, Ride
from midway.games.danger_park.rules.roll import MOST_DICE, Reroll, threshold
from midway.games.danger_park.rules.state import PHASES, ParkState
from midway.games.danger_park.rules.turn import PAIRS

FACES: Final = 8
RICHEST: Final = 4096
# The marks that a ride can have in `roles`.
THIS: Final = 0
THAT: Final = 1
IN_LINE: Final = 2
SUBJECT: Final = 3
WAITING: Final = 4
ROLES: Final = 5


@final
class ParkEncoding(Encoding[ParkState]):
    def __init__(self, state: ParkState, vocabulary: Vocabulary) -> None:
        super().__init__(state, vocabulary)
        players, kinds = self.players, self.kinds
        slots = state.catalogue.first_side - state.catalogue.first_slot
        self.phase = self.field("phase", f"The phase: {', '.join(PHASES)}.", len(PHASES), most=1)
        self.clock = self.field(
            "clock",
            "Round, incidents, their limit, closures and injuries this turn, rides in the deck.",
            6,
            most=max(256, 2 * roomy(state.catalogue.incident_limit)),
        )
        self.options = self.field("options", "Sides on a die, and what a group pays.", 2, most=16)
        self.first = self.field("first_player", "Who began the round.", players, most=1)
        self.money = self.field("money", "Each player's money.", players, most=RICHEST)
        self.held = self.field(
            "held",
            "Each player's insurance, and strategies known to be theirs, by kind.",
            kinds,
            players,
            most=self.copies,
        )
        self.cashed = self.field("cashed", "Who has cashed a strategy.", players, most=1)
        self.strategy = self.cards(
            "strategy", "One's own strategy, and the two that were dealt.", 3
        )
        self.offer = self.cards(
            "offer", "The pairs on offer: a ride, then its improvement.", 2 * PAIRS
        )
        self.taken = self.cards(
            "taken", "The ride being built, and the improvement being played.", 2
        )
        self.on_show = self.field(
            "on_show",
            "The insurance on offer and the revealed improvements, by kind.",
            kinds,
            most=self.copies,
        )
        self.under = self.field(
            "under",
            "Each improvement's place under its deck, from 1, by kind.",
            kinds,
            most=self.bulk,
        )
        self.crowds = self.field(
            "crowds",
            "Groups, singles and sick patrons: at the entrance, on their way, and in the question.",
            3,
            3,
            most=256,
        )
        self.tokens = self.field(
            "tokens", f"The hazards in the question: {', '.join(HAZARDS)}.", len(HAZARDS), most=32
        )
        self.dice = self.field(
            "dice", "The dice of the ride being run, by face.", FACES, most=MOST_DICE
        )
        self.left = self.field("left", "Re-rolls or exits that are still to be picked.", most=16)
        self.rides = self.cards("rides", "By slot, each ride's card.", slots)
        self.status = self.field(
            "status", "Whether it is open, closing, closed or built over.", 4, slots, most=1
        )
        self.sites = self.field(
            "sites",
            "Its row and column, what its dice must beat, if it has run, if it is due to close.",
            5,
            slots,
            most=[slots, slots, 64, 1, 1],
            least=[0, -slots, 0, 0, 0],
        )
        self.owners = self.field("owners", "Its owner.", players, slots, most=1)
        self.hazards = self.field("hazards", "Its hazards, by type.", len(HAZARDS), slots, most=32)
        self.patrons = self.field(
            "patrons",
            "Its groups, singles and sick patrons, and then those bound for it.",
            6,
            slots,
            most=128,
        )
        self.exits = self.field(
            "exits", "Its exits as it lies (N, E, S, W), and then its blocks.", 8, slots, most=1
        )
        self.roles = self.field(
            "roles",
            'Whether it is "this ride", "that ride", in "that line", asked about, or queued.',
            ROLES,
            slots,
            most=1,
        )

    def fill(self, state: ParkState, seat: int, out: array[float]) -> None:
        catalogue = state.catalogue
        out[self.phase + state.phase] = 1
        clock = [state.round, state.incidents, state.incident_limit(), state.closures]
        for at, number in enumerate([*clock, state.injuries, state.ride_deck.size()]):
            out[self.clock + at] = number
        out[self.options] = catalogue.die_sides
        out[self.options + 1] = catalogue.group_income
        out[self.first + self.place(state.first_player, seat)] = 1
        for row, player in enumerate(state.clockwise(seat)):
            out[self.money + row] = state.money[player]
            self.count(out, self.held + row * self.kinds, state.insurance[player])
            cashed = state.cashed >> player & 1
            out[self.cashed + row] = cashed
            if (cashed or player == seat) and state.strategies[player] != NOTHING:
                out[self.held + row * self.kinds + state.strategies[player]] = 1
        for row, card in enumerate([state.strategies[seat], *state.dealt[seat][-2:]]):
            self.describe(out, self.strategy + row * self.card, card)
        for row, (offered, improvement) in enumerate(state.offer):
            self.describe(out, self.offer + 2 * row * self.card, offered)
            self.describe(out, self.offer + (2 * row + 1) * self.card, improvement)
        self.describe(out, self.taken, state.building)
        self.describe(out, self.taken + self.card, state.playing[-1] if state.playing else NOTHING)
        self.count(out, self.on_show, state.policies + state.revealed)
        under = state.improvements.known_bottom(seat)
        for depth in range(len(under), 0, -1):
            if under[depth - 1] != NOTHING:
                out[self.under + under[depth - 1]] = depth
        self.crowd(out, self.crowds, state.entrance)
        self.crowd(out, self.crowds + 3, on_their_way(state))
        if state.rolling != NOTHING:
            self.count(out, self.dice - 1, state.rides[state.rolling].dice)
        for ride in state.rides:
            self.fill_ride(state, seat, ride, out)
        self.mark(out, THIS, [state.scope.this])
        self.mark(out, THAT, [state.scope.get(THAT_RIDE)])
        self.mark(out, SUBJECT, self.fill_question(state, out))
        for step in state.unfinished():
            if isinstance(step, InOrder):
                self.mark(out, WAITING, step.slots)

    def fill_ride(self, state: ParkState, seat: int, ride: Ride, out: array[float]) -> None:
        slot, face_up = ride.slot, ride.status <= CLOSING
        out[self.status + 4 * slot + ride.status] = 1
        if not face_up:
            out[self.rides + slot * self.card] = ride.card.kind + 1
        if ride.status == COVERED:
            return
        out[self.sites + 5 * slot] = ride.row
        out[self.sites + 5 * slot + 1] = ride.col
        exits = ride.card.exits if face_up else ride.card.closed_exits
        self.flags(out, self.exits + 8 * slot, exits | ride.blocked << 4)
        axis = state.scope.get(AXIS)
        if axis != NOTHING and position(ride, axis) == state.scope.get(THAT_LINE):
            self.mark(out, IN_LINE, [slot])
        if not face_up:
            return
        self.describe(out, self.rides + slot * self.card, ride.card.kind)
        out[self.sites + 5 * slot + 2] = threshold(state, ride)
        self.flags(out, self.sites + 5 * slot + 3, int(ride.ran) + 2 * int(ride.due_to_close()))
        if ride.owner != NOTHING:
            out[self.owners + slot * self.players + self.place(ride.owner, seat)] = 1
        for hazard, count in enumerate(ride.hazards):
            if count:
                out[self.hazards + 8 * slot + hazard] = count
        self.crowd(out, self.patrons + 6 * slot, ride.patrons)

    def fill_question(self, state: ParkState, out: array[float]) -> list[int]:
        """Returns the slots of the rides that it is about."""
        question = state.question
        if isinstance(question, Share):
            self.crowd(out, self.crowds + 6, question.crowd)
            self.bound(out, question.slots, question.sent)
            return question.journey.been
        if isinstance(question, Arrivals):
            self.bound(out, question.slots, question.batches)
            return question.journey.been
        if isinstance(question, SendTogether):
            self.crowd(out, self.crowds + 6, question.crowd)
            return [question.slot]
        if isinstance(question, PickPatrons):
            self.crowd(out, self.crowds + 6, question.among)
            return [question.slot]
        if isinstance(question, Place):
            for token in question.tokens:
                self.count(out, self.tokens, members(token))
            return [question.slot]
        if isinstance(question, SteerHazard):
            out[self.tokens + question.hazard] = 1
            return [question.slot]
        if isinstance(question, LandToss):
            self.count(out, self.tokens, members(question.token))
            return [question.slot]
        if isinstance(question, PickExit):
            out[self.left] = question.left
            return [question.slot]
        if isinstance(question, PickNewSite):
            return [question.slot]
        if isinstance(question, LiftHazard):
            return question.sources[:1]
        if isinstance(question, PickRides):
            return question.picked
        if isinstance(question, CashInsurance):
            out[self.tokens + question.cause] = 1
        elif isinstance(question, Reroll):
            out[self.left] = question.left
        return [state.rolling]

    def crowd(self, out: array[float], at: int, crowd: int) -> None:
        for kind in range(3):
            if count_in(crowd, kind):
                out[at + kind] = count_in(crowd, kind)

    def bound(self, out: array[float], slots: list[int], crowds: list[int]) -> None:
        for at, slot in enumerate(slots):
            self.crowd(out, self.patrons + 6 * slot + 3, crowds[at])

    def mark(self, out: array[float], role: int, slots: list[int]) -> None:
        for slot in slots:
            if slot >= 0:
                out[self.roles + ROLES * slot + role] = 1
