"""Playing all the games behind a report, and adding up the notes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from midway.cards.runtime.phrase import Card
from midway.engine.generator import derive
from midway.lab.balance.effects import Evidence, Focus
from midway.lab.balance.watching import Story, Watched
from midway.lab.simulate import Outcome, Series
from midway.lab.statistics import share_of

SKILLED = "normal"
RIVALS = ("random", "easy")
SKILL_EVERY = 8  # games
PILOT_GAMES = 8
REPLAYS = 3  # after an experiment, at most, on average. More would tell less than new games do
MOST_REDRAWS = 4


@dataclass
class Notes:
    """From some games in a row. The counters hold numbers of games, by card's name."""

    evidence: Evidence
    outcomes: list[Outcome] = field(default_factory=list)
    stories: list[Story] = field(default_factory=list)
    seen: Counter[str] = field(default_factory=Counter)
    chosen: Counter[str] = field(default_factory=Counter)
    triggered: Counter[str] = field(default_factory=Counter)
    skill: list[list[float]] = field(default_factory=list)  # a share of the win for each rival

    def merge(self, later: Notes) -> None:
        self.evidence.merge(later.evidence)
        self.outcomes += later.outcomes
        self.stories += later.stories
        self.seen += later.seen
        self.chosen += later.chosen
        self.triggered += later.triggered
        self.skill += later.skill


@dataclass(frozen=True)
class Survey:
    """For each number: the series' own game, an experiment, and now and then a test of skill."""

    series: Series
    experiments: bool = True
    skill: bool = True
    added: frozenset[str] = frozenset()  # the names of the cards that are new or changed
    focus: frozenset[str] = frozenset()  # and of those that alone are judged, if any
    redraws: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = self.series.game.start(0, "manual").cards
        return cards

    def concentrated(self, names: Collection[str]) -> Survey:
        """The more seldom those cards are got, the more often each lottery is drawn again."""
        if not names:
            return self
        kinds = self._kinds(names)
        pilot = replace(self.series, seed=derive(self.series.seed, -3))
        got = sum(
            sum(card in kinds for card in lottery.among) / len(lottery.among)
            for number in range(PILOT_GAMES)
            for lottery in Watched(pilot, number, experiment=True).lotteries
        )
        redraws = min(MOST_REDRAWS, int(REPLAYS * PILOT_GAMES / max(1, got)))
        return replace(self, focus=frozenset(names), redraws=redraws)

    def blank(self) -> Notes:
        return Notes(Evidence(len(self.cards)))

    def take(self, numbers: range) -> Notes:
        notes = self.blank()
        apart = replace(self.series, seed=derive(self.series.seed, -1))
        focus = Focus(self._kinds(self.focus), self.redraws)
        for number in numbers:
            self._record(Watched(self.series, number), notes)
            if self.experiments:
                experiment = Watched(apart, number, experiment=True, focus=focus)
                notes.evidence.add_game(experiment.lotteries, experiment.result.winners, focus)
            if self.skill and number % SKILL_EVERY == 0:
                notes.skill.append([self._duel(rival, number // SKILL_EVERY) for rival in RIVALS])
        return notes

    def _kinds(self, names: Collection[str]) -> set[int]:
        return {kind for name, kind in self.series.game.kinds.items() if name in names}

    def _record(self, game: Watched, notes: Notes) -> None:
        notes.evidence.add_game(game.lotteries, game.result.winners)
        notes.outcomes.append(game.outcome())
        notes.stories.append(game.story())
        chosen, triggered = (
            game.named_in(game.hooks.chosen),
            game.named_in(game.hooks.triggered),
        )
        notes.seen.update({game.state.cards[card].name for card in game.seen} | chosen)
        notes.chosen.update(chosen)
        notes.triggered.update(triggered)

    def _duel(self, rival: str, number: int) -> float:
        players = self.series.game.players
        series = Series(
            self.series.game, [SKILLED, *[rival] * (players - 1)], derive(self.series.seed, -2)
        )
        return share_of(number % players, series.play(number).winners)
