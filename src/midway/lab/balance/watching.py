"""Playing one game and taking notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from midway.cards.runtime.phrase import CardState
from midway.engine.chance import AnyCard, Chance
from midway.engine.events import Event, Log
from midway.engine.generator import derive, seeded
from midway.engine.state import CHANCE, Result, best_seats
from midway.games import spec_of
from midway.lab.balance.effects import NO_FOCUS, Focus, Lottery
from midway.lab.simulate import Outcome, Series
from midway.lab.statistics import share_of


class Story(NamedTuple):
    """How one game went."""

    rounds: int
    spread: int  # from the best score to the worst
    lead_changes: int
    comeback: bool  # whether a winner was behind at half time
    idle: float  # the share of turns in which nothing was chosen
    wins: list[float]  # by turn order
    ending: str
    tie: bool  # whether the win was shared
    tie_break: bool  # whether a loser had a winner's score


class Watched:
    """A game played to its end. Unless it is an experiment, it is the one that `Series` plays.

    In an experiment, whenever a bot goes to take a card, chance picks which of those on offer.
    With a `focus`, the games that its redraws lead to are played out afterwards.
    """

    def __init__(
        self, series: Series, number: int, experiment: bool = False, focus: Focus = NO_FOCUS
    ) -> None:
        spec = spec_of(series.game.name)
        self.hooks, self.evaluation = spec.balance_hooks, spec.evaluation
        self.bots = series.seated(number)
        self.forcing = seeded(derive(series.seed, number, -1)) if experiment else None
        self.focus, self.redrawing = focus, seeded(derive(series.seed, number, -2))
        self.forks: list[tuple[Lottery, int, CardState]] = []
        self.lotteries: list[Lottery] = []
        self.seen: set[int] = set()
        self.leaders: list[list[int]] = []  # at the start of each turn
        self.decisions = 0
        self.log = Log()
        deal = seeded(derive(series.seed, number))
        self.state: CardState = series.game.begin(deal, True, None if experiment else self.log)
        self.noting = True
        self.result = self._play_out()
        self.noting, ended = False, self.state
        for lottery, card, fork in self.forks:
            self.state = fork
            lottery.replays.append((card, share_of(lottery.seat, self._play_out().winners)))
        self.state = ended

    def _play_out(self) -> Result:
        state = self.state
        while state.result is None:
            while len(self.leaders) < state.turns:
                self.leaders.append(best_seats(self.hooks.scores(state)))
            state.apply(self._deal() if state.asked == CHANCE else self._decide())
        return state.result

    def _deal(self) -> int:
        question = self.state.question
        assert isinstance(question, Chance)
        outcome = question.sample(self.state)
        if isinstance(question, AnyCard) and question.verb in self.hooks.dealing:
            self.seen.add(outcome)
            if (seat := self.hooks.receiver(self.state)) is not None:
                among = question.among(self.state)
                self._note(seat, among, among, outcome)
        return outcome

    def _decide(self) -> int:
        state = self.state
        self.decisions += 1
        offers = self.hooks.offers(state)
        offered = [card for cards in offers.values() for card in cards]
        self.seen.update(offered)
        if self.forcing is None or len(offers) < len(state.legal):
            action = self.bots[state.asked].choose(state)
            if self.forcing is None or action not in offers:
                return action
        action = list(offers)[self.forcing.below(len(offers))]
        ways = [way for way, cards in offers.items() for _ in cards]
        for card in offers[action]:
            self._note(state.asked, offered, ways, card)
        return action

    def _note(self, seat: int, among: Sequence[int], actions: Sequence[int], got: int) -> None:
        """Each of `among` is got by the action at its place."""
        if not self.noting:
            return
        cards = self.state.cards
        deck = cards[got].deck
        expected = self.evaluation.win_probability(self.state, seat)
        rivals = [at for at, card in enumerate(among) if cards[card].deck == deck]
        lottery = Lottery(seat, expected, [among[at] for at in rivals], got, [])
        self.lotteries.append(lottery)
        for _ in range(self.focus.redraws):
            at = rivals[self.redrawing.below(len(rivals))]
            if among[at] in self.focus.kinds:
                fork = self.state.copy()
                fork.apply(actions[at])
                self.forks.append((lottery, among[at], fork))

    def outcome(self) -> Outcome:
        return Outcome(self.result.scores, self.result.winners, self.decisions)

    def named_in(self, kinds: Mapping[str, str]) -> set[str]:
        """The names of the cards in such events."""
        return {e.private.facts[kinds[e.kind]] for e in self.log.events if e.kind in kinds}

    def story(self) -> Story:
        state, scores, winners = self.state, self.result.scores, self.result.winners
        first = next(e.public.facts["seat"] for e in self.log.events if e.kind == "first")
        leaders = [*self.leaders, winners]
        alone = [seats[0] for seats in leaders if len(seats) == 1]
        return Story(
            rounds=self.hooks.rounds(state),
            spread=max(scores) - min(scores),
            lead_changes=sum(before != after for before, after in pairwise(alone)),
            comeback=not set(winners) & set(leaders[len(self.leaders) // 2]),
            idle=self._idle(self.log.events) if self.hooks.may_idle else 0.0,
            wins=[share_of(seat, winners) for seat in state.clockwise(first)],
            ending=self.hooks.ending(state),
            tie=len(winners) > 1,
            tie_break=scores.count(scores[winners[0]]) > len(winners),
        )

    def _idle(self, events: list[Event]) -> float:
        kinds = [e.kind for e in events if e.kind == "turn" or e.kind in self.hooks.chosen]
        idle = sum(pair == ("turn", "turn") for pair in pairwise([*kinds, "turn"]))
        return idle / kinds.count("turn")
