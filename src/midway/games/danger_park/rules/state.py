"""The position in Danger Park."""

from __future__ import annotations

from typing import Any, Final, final

from midway.cards.phrases.numbers import scaled
from midway.cards.runtime import moments
from midway.cards.runtime.lasting import ROUND_END, TURN_END, Case, bent, reckon
from midway.cards.runtime.needs import THEY
from midway.cards.runtime.phrase import FIRINGS_A_TURN, CardState, Effects
from midway.cards.runtime.scope import IDLE, NOTHING, Scope, scope_of
from midway.engine.deck import Deck
from midway.engine.generator import Generator
from midway.engine.state import ActionName, Game, Step
from midway.games.danger_park.rules.catalogue import Catalogue, Goal
from midway.games.danger_park.rules.grid import Grid
from midway.games.danger_park.rules.notes import NO_NOTES, Notes
from midway.games.danger_park.rules.pieces import ALL, CLOSES_AT
from midway.games.danger_park.rules.ride import (
    ALIKE,
    CLOSING,
    CLOSING_DOWN,
    DETAIL,
    EARNING,
    HARMLESS,
    INCIDENT_LIMIT,
    OPEN,
    SCENE,
    SILENCE,
    THAT_RIDE,
    TOTAL,
    VARIETY,
    Ride,
    Standing,
    Watch,
    too_dangerous,
)
from midway.games.danger_park.rules.silence import silence
from midway.support.native import mypyc_attr

PHASES: Final = ("setup", "build", "improve", "roll", "earn", "round_end")
SETUP: Final = 0
BUILD: Final = 1
IMPROVE: Final = 2
ROLL: Final = 3
EARN: Final = 4
END_OF_ROUND: Final = 5

# What has changed since the strategies were last checked. All of them look at THE_REST.
HAZARD_TOKENS: Final = 1
PATRON_FIGURES: Final = 2
MONEY: Final = 4
INCIDENTS: Final = 8
INSURANCE: Final = 16
THE_REST: Final = 32
ANY_STEP: Final = 64  # for what has no bit of its own, such as whose turn it is

SPARE_ROUNDS: Final = 20  # beyond one for each card, should cards keep anyone from building
ENTRANCE: Final = -2  # in place of a slot


@final
@mypyc_attr(serializable=True, acyclic=True)
class Firing:
    """An ability whose moment has come."""

    def __init__(self, effects: Effects, scope: Scope) -> None:
        self.effects = effects
        self.scope = scope


@final
class ParkState(CardState):
    def __init__(
        self, game: Game[Any], generator: Generator, catalogue: Catalogue, decks: list[Deck]
    ) -> None:
        super().__init__(game, generator, catalogue.cards)
        self.catalogue = catalogue
        self.ride_deck = decks[0]
        self.improvements = decks[1]
        self.strategy_deck = decks[2]
        self.offer: tuple[tuple[int, int], ...] = ()  # ride and improvement
        self.building = NOTHING  # the ride taken and not yet placed
        self.playing: tuple[int, ...] = ()  # improvements taken and not yet put back
        self.revealed: tuple[int, ...] = ()
        self.policies: tuple[int, ...] = ()  # the insurance on offer

        self.rides: list[Ride] = []
        self.face_up: list[Ride] = []  # those not yet flipped: most loops need no others
        self.lookouts = 0  # a bit for each moment that one of them awaits at other rides
        self.grid = NO_RIDES
        self.entrance = 0  # a crowd

        self.money = [0] * game.players
        self.insurance: list[tuple[int, ...]] = [()] * game.players
        self.dealt: list[tuple[int, ...]] = [()] * game.players
        self.strategies = [NOTHING] * game.players
        self.cashed = 0  # a bit a seat
        # Where cashing is by choice:
        self.met = [0] * game.players  # a bit for each kind of strategy that a seat has met
        self.to_ask = 0  # a bit a seat

        self.first_player = 0
        self.round = 0
        self.phase = SETUP
        self.incidents = 0
        self.closures = 0  # this turn
        self.injuries = 0  # this turn
        self.rolling = NOTHING  # closures wait for this ride's roll,
        self.closing = NOTHING  # and for this ride's closure
        self.reserved = 0  # a bit a slot: rides that close only after some waiting abilities
        self.in_hand = False  # hazards are lifted, so the park is not as it will be
        self.triggered: list[Firing] = []
        self.changed = 0
        self.had_turn = 0  # a bit a seat, this round
        self.next_first = NOTHING  # a seat that a card has promised the next round's first turn
        self.reprieved = 0  # a bit a slot: rides whose closure was cancelled
        self.rerun = 0  # a bit a slot: rides that a card has had rolled again this turn
        self.notes = NO_NOTES

    def copy_position(self, generator: Generator) -> ParkState:
        decks = [self.ride_deck.copy(), self.improvements.copy(), self.strategy_deck.copy()]
        twin = ParkState(self.game, generator, self.catalogue, decks)
        self.pass_on(twin)
        twin.had_turn = self.had_turn
        twin.reprieved = self.reprieved
        twin.next_first = self.next_first
        twin.rerun = self.rerun
        twin.notes = self.notes
        twin.offer = self.offer
        twin.building = self.building
        twin.playing = self.playing
        twin.revealed = self.revealed
        twin.policies = self.policies
        twin.rides = [ride.copy() for ride in self.rides]
        twin.face_up = [twin.rides[ride.slot] for ride in self.face_up]
        twin.lookouts = self.lookouts
        twin.grid = self.grid
        twin.entrance = self.entrance
        twin.money = self.money.copy()
        twin.insurance = self.insurance.copy()
        twin.dealt = self.dealt.copy()
        twin.strategies = self.strategies.copy()
        twin.cashed = self.cashed
        twin.met = self.met.copy()
        twin.to_ask = self.to_ask
        twin.first_player = self.first_player
        twin.round = self.round
        twin.phase = self.phase
        twin.incidents = self.incidents
        twin.closures = self.closures
        twin.injuries = self.injuries
        twin.rolling = self.rolling
        twin.closing = self.closing
        twin.reserved = self.reserved
        twin.in_hand = self.in_hand
        twin.triggered = self.triggered.copy()
        twin.changed = self.changed
        return twin

    def amend(self) -> Notes:
        """Its own copy of the notes, for the caller to change at once."""
        self.notes = self.notes.copy()
        return self.notes

    # The park

    def survey(self) -> None:
        """Call this when a ride is added or flipped."""
        self.face_up = [ride for ride in self.rides if ride.status <= CLOSING]
        self.lookouts = 0
        for ride in self.face_up:
            self.lookouts |= ride.card.elsewhere

    def refresh(self) -> None:
        """Call this when a ride opens, is flipped or changes hands."""
        if self.affairs is not None:
            reckon(self)

    def at(self, row: int, col: int) -> Ride | None:
        slot = self.grid.slot_at(row, col)
        return None if slot == NOTHING else self.rides[slot]

    def beside(self, ride: Ride, side: int) -> Ride | None:
        cell = self.grid.beside(self.grid.cell(ride.row, ride.col), side)
        slot = NOTHING if cell < 0 else self.grid.slots[cell]
        return None if slot == NOTHING else self.rides[slot]

    def neighbours(self, ride: Ride, sides: int = 0b1111) -> list[Ride]:
        found: list[Ride] = []
        for side in range(4):
            if sides >> side & 1:
                neighbour = self.beside(ride, side)
                if neighbour is not None:
                    found.append(neighbour)
        return found

    def open_rides(self) -> list[Ride]:
        return [ride for ride in self.face_up if ride.status == OPEN]

    def rides_of(self, seat: int) -> list[Ride]:
        return [ride for ride in self.face_up if ride.status == OPEN and ride.owner == seat]

    def last_round(self) -> bool:
        out_of_rides = not self.offer and not self.ride_deck.size()
        overdue = self.round > self.game.bulk + SPARE_ROUNDS
        return self.incidents >= self.incident_limit() or out_of_rides or overdue

    def incident_limit(self) -> int:
        usual = self.catalogue.incident_limit
        return bent(self, Case(INCIDENT_LIMIT, self.active), usual) if self.aspects else usual

    # The players

    def turn_order(self) -> list[int]:
        """The order for things that happen at once."""
        return self.clockwise(self.first_player if self.phase == END_OF_ROUND else self.active)

    def director(self) -> int:
        """Who steers patrons that a card moves, or that cross a closed ride."""
        told = self.scope.get(THEY) != NOTHING
        return self.scope.seat if told or self.phase == END_OF_ROUND else self.active

    def add_money(self, seat: int, change: int) -> int:
        """Returns the change that was made, since nobody can pay more than they have."""
        change = max(change, -self.money[seat])
        self.money[seat] += change
        self.changed |= MONEY
        return change

    # Standing rules

    def applies(self, rule: Standing, ride: Ride, aspect: int) -> bool:
        if rule.aspect != aspect or self.notes.silenced >> ride.slot & 1:
            return False
        return rule.condition is None or rule.condition.holds(self, scope_at(ride))

    def bent_for(self, ride: Ride, aspect: int) -> int:
        """The mask of pieces for which this ride bends a rule."""
        pieces = 0
        if ride.card.aspects >> aspect & 1:
            for rule in ride.card.rules:
                if self.applies(rule, ride, aspect):
                    pieces |= ride.types(rule.pieces)
        return ride.types(self.bent_at(ride, aspect, pieces)) if self.aspects else pieces

    def bent_by(self, ride: Ride, aspect: int, total: int = 0) -> int:
        if ride.card.aspects >> aspect & 1:
            for rule in ride.card.rules:
                if self.applies(rule, ride, aspect):
                    size = scaled(abs(rule.number), rule.per, self, scope_at(ride))
                    total += size if rule.number > 0 else -size
        return self.bent_at(ride, aspect, total) if self.aspects else total

    def bent_at(self, ride: Ride, aspect: int, value: int, detail: int = NOTHING) -> int:
        """By the rules that are not the ride's own to carry."""
        if not self.bends(aspect):
            return value
        return bent(self, Case(aspect, ride.owner, ride.slot, ride.card.kind, detail), value)

    def must_close(self, ride: Ride, hazards: list[int], margin: int = 0) -> bool:
        """With these hazards and `margin` more, as the rules in force have it."""
        if self.bends(HARMLESS):
            harmless = ride.types(self.bent_at(ride, HARMLESS, 0))
            hazards = [0 if harmless >> at & 1 else count for at, count in enumerate(hazards)]
        total = self.bent_at(ride, TOTAL, ALL)
        if total < ALL:
            return sum(hazards) + margin >= total
        alike = max(1, self.bent_at(ride, ALIKE, CLOSES_AT))
        variety = max(1, self.bent_at(ride, VARIETY, CLOSES_AT))
        return too_dangerous(hazards, alike - margin, variety - margin)

    def stays_open(self, ride: Ride) -> bool:
        return moments.guarded(self, IDLE, ride.owner, ride.slot, ride.card.kind, CLOSING_DOWN)

    # Moments

    def notice(self, moment: int, slot: int, detail: int = NOTHING) -> None:
        """Queue the abilities that wait for this moment, and cash the strategies that do."""
        if self.awaits(moment):
            seat = self.active if slot == NOTHING else self.rides[slot].owner
            moments.notice(self, Case(moment, seat, slot, NOTHING, detail))
        if self.lookouts >> moment & 1:
            self.scan(len(self.face_up))
            for ride in self.face_up:
                if ride.waits_for(moment, slot):
                    self._queue(ride, moment, slot, detail)
        elif slot != NOTHING and self.rides[slot].waits_for(moment, slot):
            self._queue(self.rides[slot], moment, slot, detail)
        if self.catalogue.goal_moments >> moment & 1:
            self._reward(Case(moment, self.active, slot, NOTHING, detail))

    def may_notice(self, moment: int, ride: Ride) -> bool:
        awaited = self.moments | self.lookouts | ride.card.moments | self.catalogue.goal_moments
        return awaited >> moment & 1 == 1

    def announce(self, case: Case) -> None:
        """A moment that no ride waits for by itself."""
        moments.notice(self, case)
        if self.catalogue.goal_moments >> case.kind & 1:
            self._reward(case)

    def awaited(self, moment: int, slot: int) -> bool:
        """Whether any ability is watching for this moment at this ride, or may be."""
        if self.awaits(moment):
            return True
        for ride in self.face_up:
            if ride.status == OPEN and ride.waits_for(moment, slot):
                for watch, _ in ride.card.abilities:
                    if watch.moment == moment and self._covers(watch, scope_at(ride), slot):
                        return True
        return False

    def _queue(self, ride: Ride, moment: int, slot: int, detail: int) -> None:
        silenced = self.notes.silenced >> ride.slot & 1
        if ride.owner == NOTHING or silenced or self.firings > FIRINGS_A_TURN:
            return
        self.spend(len(ride.card.abilities))
        for nth, (watch, effects) in enumerate(ride.card.abilities):
            ability = ride.slot << 8 | nth
            seen = watch.moment == moment and self.sees(watch, scope_at(ride), slot, detail)
            if seen and not self.scope.within(ability):
                marks = {THAT_RIDE: slot, SCENE: slot, DETAIL: detail}
                scope = Scope(ride.card.kind, ride.owner, ride.slot, ability, marks, self.scope)
                self.triggered.append(Firing(effects, scope))

    def sees(self, watch: Watch, scope: Scope, slot: int, detail: int) -> bool:
        if watch.moment == EARNING and scope.seat != self.active:
            return False
        scene = None if slot == NOTHING else self.rides[slot]
        return watch.accepts(detail, scene) and self._covers(watch, scope, slot)

    def _covers(self, watch: Watch, scope: Scope, slot: int) -> bool:
        return watch.where is None or watch.where.includes(self, scope, slot)

    # Strategies

    def between_steps(self) -> None:
        self.steps += len(self.rides) >> 3  # as many a step loops over them
        if self.affairs is not None:
            self.changed |= ANY_STEP
            if self.notes.silenced or self.bends(SILENCE):
                silenced = silence(self, self.face_up)
                self.amend().silenced = silenced
        while self.changed:
            changed = self.changed
            self.changed = 0
            if self.catalogue.offer_cashing is None:
                self._cash_those_met(changed)
            else:
                self._note_those_met(changed)
        if self.to_ask and self.catalogue.offer_cashing is not None:
            self.push(self.catalogue.offer_cashing)

    def _cash_those_met(self, changed: int) -> None:
        stirred_by = self.catalogue.stirred_by
        for seat in self.turn_order():
            own = self.strategies[seat]
            stirred = (
                own != NOTHING and changed & stirred_by[own] != 0 and not self.cashed >> seat & 1
            )
            if stirred and self.meets(seat, own):
                self.cash(seat)

    def _note_those_met(self, changed: int) -> None:
        for seat in self.turn_order():
            for strategy in self._awaited_by(seat):
                if changed & self.catalogue.stirred_by[strategy] and self.meets(seat, strategy):
                    self._fulfil(seat, strategy)

    def meets(self, seat: int, strategy: int) -> bool:
        """Whether this strategy would be cashed now, were it this seat's."""
        if self.phase == SETUP or self.in_hand:
            return False
        for goal in self.catalogue.goals[strategy]:
            if goal.watch is None and self._met(goal, self.catalogue.scopes[strategy][seat]):
                return True
        return False

    def hopes(self, seat: int) -> bool:
        """Whether this seat has a strategy to cash."""
        uncashed = not self.cashed >> seat & 1
        return uncashed and self.phase != SETUP and self.strategies[seat] != NOTHING

    def may_cash(self, seat: int) -> bool:
        """By choice. This is the seat's secret."""
        return self.hopes(seat) and self.met[seat] >> self.strategies[seat] & 1 == 1

    def _awaited_by(self, seat: int) -> list[int]:
        """The strategies to watch for it: its own, or by choice any that it might hold."""
        if not self.hopes(seat):
            return NO_KINDS
        if self.catalogue.offer_cashing is None:
            return self.catalogue.alone[self.strategies[seat]]
        self.scan(4 * len(self.catalogue.strategy_kinds))
        return [kind for kind in self.catalogue.strategy_kinds if not self.met[seat] >> kind & 1]

    def _fulfil(self, seat: int, strategy: int) -> None:
        if self.catalogue.offer_cashing is None:
            self.cash(seat)
        else:
            self.met[seat] |= 1 << strategy
            self.to_ask |= 1 << seat

    def _reward(self, case: Case) -> None:
        for strategy, goal in self.catalogue.repeated:  # whoever may hold it, so it is no secret
            for seat in range(self.players):
                if self._happens(seat, strategy, goal, case):
                    self.amend().count(goal, seat, self.period(goal))
        for seat in range(self.players):
            for strategy in self._awaited_by(seat):
                if self._comes_true(seat, strategy, case):
                    self._fulfil(seat, strategy)

    def _comes_true(self, seat: int, strategy: int, case: Case) -> bool:
        for goal in self.catalogue.goals[strategy]:
            if self._happens(seat, strategy, goal, case) and (
                goal.times == 1 or self.notes.times(goal, seat, self.period(goal)) >= goal.times
            ):
                return True
        return False

    def _happens(self, seat: int, strategy: int, goal: Goal, case: Case) -> bool:
        watch = goal.watch
        if watch is None or watch.moment != case.kind:
            return False
        if not watch.sees(self, self.catalogue.scopes[strategy][seat], case):
            return False
        marks = moments.marks_of(self, watch, case)
        return self._met(goal, Scope(strategy, seat, NOTHING, NOTHING, marks, None))

    def period(self, goal: Goal) -> int:
        """A number for the present one. The end of a round is a turn of its own."""
        if goal.period == TURN_END:
            return 2 * self.turns + int(self.phase == END_OF_ROUND)
        return self.round if goal.period == ROUND_END else 0

    def _met(self, goal: Goal, scope: Scope) -> bool:
        return goal.condition is None or goal.condition.holds(self, scope)

    def cash(self, seat: int) -> None:
        strategy = self.strategies[seat]
        self.cashed |= 1 << seat
        coins = self.add_money(seat, self.catalogue.values[strategy])
        if self.log:
            self.log.reveal()
            template = "{seat} reveals the strategy {card} and cashes it for ${coins}."
            name = self.cards[strategy].name
            self.log.tell("strategy", template, seat=seat, card=name, coins=coins)

    # Actions

    def ride_actions(self, rides: list[Ride]) -> list[int]:
        return [self.catalogue.first_slot + ride.slot for ride in rides]

    def ride_of(self, action: int) -> Ride:
        return self.rides[action - self.catalogue.first_slot]

    def action_name(self, action: int) -> ActionName:
        if action < self.catalogue.first_slot:
            return self.card_name(action - self.catalogue.card_base)
        ride = self.ride_of(action)
        return ActionName(f"{ride.row},{ride.col}", "{ride}", **about(ride))

    # What the shared mechanics ask of a game

    def in_play(self) -> list[Scope]:
        return [
            scope_at(ride) for ride in self.face_up if ride.card.shared and ride.owner != NOTHING
        ]

    def reactions(self, case: Case) -> list[Step[Any]]:
        """A strategy is all that a player holds, and it answers by itself."""
        self._reward(case)
        return []

    def standing(self) -> list[int]:
        return self.money.copy()

    def main_deck(self) -> Deck:
        return self.improvements

    def second_deck(self) -> Deck:
        return self.ride_deck

    def usual_die(self) -> int:
        return self.catalogue.die_sides

    def that_thing(self) -> str:
        return THAT_RIDE

    def thing_name(self, thing: int) -> str:
        return self.rides[thing].card.name

    def deal(self, card: int, seat: int, shown: bool) -> None:
        assert self.catalogue.dealer is not None
        self.catalogue.dealer(self, seat, card)

    def throw_away(self, card: int) -> None:
        self.improvements.put_under(card)

    def detain(self, card: int) -> bool:
        held = bool(self.playing) and self.playing[-1] == card
        if held:
            self.playing = (*self.playing[:-1], NOTHING)
        return held

    def take_from_play(self, scope: Scope) -> None:
        self.rides[scope.this].condemned = True


NO_RIDES: Final = Grid([])
NO_KINDS: Final[list[int]] = []


def scope_at(ride: Ride) -> Scope:
    return scope_of(ride.card.kind, ride.owner, ride.slot)


def about(ride: Ride) -> dict[str, Any]:
    """The facts that name a ride in a label or an event."""
    return {"ride": ride.card.name, "row": ride.row, "col": ride.col}
