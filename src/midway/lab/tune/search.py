"""The search: every trial plays the same seeds, and the winner is confirmed on fresh ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import optuna

from midway.cards.packs.pack import Pack, pack_from_rows
from midway.cards.packs.rewrite import write_changed
from midway.cards.problems import PackError
from midway.engine.generator import derive
from midway.games.common.spec import GameSpec
from midway.lab.balance.report import balance
from midway.lab.balance.survey import Survey
from midway.lab.runner import Runner
from midway.lab.simulate import Series
from midway.lab.tune.goal import AN_OPTION, Goal
from midway.lab.tune.journal import Journal, Search, Trial
from midway.lab.tune.targets import Reading, beyond_luck, readings, worst

CONFIRMING = 3  # times a trial's games
A_CHANGE = 0.1  # the loss from moving one number over its whole range, so that few change


class Variant(NamedTuple):
    pack: Pack
    options: Mapping[str, object]


@dataclass(frozen=True)
class Tuning:
    spec: GameSpec
    rules: int
    pack: Pack
    options: Mapping[str, object]
    bots: Sequence[str]
    goal: Goal
    games: int  # in a trial
    focus: frozenset[str] = frozenset()  # the only cards that the target for cards judges, if any

    def setting(self) -> list[object]:
        """All that a trial's loss depends on, but for the seed."""
        table = [self.spec.name, self.rules, self.pack.digest, self.options, self.bots]
        return [*table, asdict(self.goal), self.games, *sorted(self.focus)]

    def versions(self) -> Iterator[Tuning]:
        """This, and then the same under each earlier rules version that has its options."""
        players = len(self.bots)
        for rules in range(self.rules, 0, -1):
            later = [option for option in self.spec.options if option.since > rules]
            varied = {dial.column for dial in self.goal.dials if dial.card == AN_OPTION}
            usual = [self.options[option.name] == option.default(players) for option in later]
            if all(usual) and not varied & {option.name for option in later}:
                names = self.options.keys() - {option.name for option in later}
                options = {name: self.options[name] for name in names}
                yield replace(self, rules=rules, options=options)

    def variant(self, numbers: Sequence[int]) -> Variant:
        pack = pack_from_rows(self.goal.rows(self.pack, numbers), self.spec.layout)
        return Variant(pack, {**self.options, **self.goal.options(numbers)})

    def measure(self, variant: Variant, seed: int, games: int, runner: Runner) -> list[Reading]:
        game = self.spec.load(len(self.bots), *variant, self.rules)
        series = Series(game, self.bots, seed)
        survey = Survey(series, experiments=self.goal.cards is not None, skill=False)
        report = balance(survey.concentrated(self.focus), games, runner)
        if runner.stopped:
            raise KeyboardInterrupt  # part of a trial is no trial
        return readings(report, self.goal, self.focus)

    def search(self, journal: Journal, trials: int, runner: Runner) -> Variant:
        done = journal.search.trials
        runner.on_done(self.games * min(trials, len(done)))
        while len(done) < trials:
            numbers = (
                self._suggest(journal.search) if done else self.goal.start(self.pack, self.options)
            )
            if earlier := [trial for trial in done if trial.numbers == numbers]:
                runner.on_done(self.games)
            journal.add(earlier[0] if earlier else self._try(numbers, journal.search.seed, runner))
        scored = [(trial.loss, trial.numbers) for trial in done if trial.loss is not None]
        if not scored:
            raise PackError("None of the numbers tried makes a game. Allow more copies.")
        return self.variant(min(scored)[1])

    def confirm(self, tuned: Variant, seed: int, runner: Runner) -> dict[str, Any]:
        """The best of many trials has had luck on its side, so its own figures prove little."""
        fresh, games = derive(seed, -1, -1), CONFIRMING * self.games
        before = self.measure(Variant(self.pack, self.options), fresh, games, runner)
        same = not self.changes(tuned)
        after = before if same else self.measure(tuned, fresh, games, runner)
        return {
            name: [asdict(each) | {"verdict": each.verdict} for each in worst(found)]
            for name, found in (("before", before), ("after", after))
        }

    def changes(self, tuned: Variant) -> list[dict[str, str]]:
        options = [
            {"card": AN_OPTION, "column": name, "before": f"{before}", "after": f"{after}"}
            for name, after in tuned.options.items()
            if (before := self.options[name]) != after
        ]
        return options + [
            {"card": new["name"], "column": column, "before": old.get(column, ""), "after": cell}
            for old, new in zip(self.pack.rows, tuned.pack.rows, strict=True)
            for column, cell in new.items()
            if old.get(column) != cell
        ]

    def write(self, path: Path, tuned: Variant, sources: Sequence[Path] = ()) -> list[str]:
        """In the shape of its `sources`, with each card's changes as notes. Returns warnings."""
        notes: dict[str, list[str]] = {}
        for change in self.changes(tuned):
            notes.setdefault(change["card"], []).append(
                f"{change['column']} was {change['before']}"
            )
        joined = {card: "; ".join(each) for card, each in notes.items()}
        return write_changed(path, self.spec.layout, tuned.pack, sources, joined)

    def _try(self, numbers: list[int], seed: int, runner: Runner) -> Trial:
        try:
            found = self.measure(self.variant(numbers), seed, self.games, runner)
        except PackError:
            runner.on_done(self.games)
            return Trial(numbers=numbers, loss=None)
        if self.focus:  # other searches keep the loss by which their journals were written
            found = beyond_luck(found)
        moves = zip(
            numbers, self.goal.start(self.pack, self.options), self.goal.ranges, strict=True
        )
        moved = sum(abs(now - was) / max(1, high - low) for now, was, (low, high) in moves)
        return Trial(numbers=numbers, loss=sum(each.loss for each in found) + A_CHANGE * moved)

    def _suggest(self, search: Search) -> list[int]:
        """The study is made afresh from the journal, so a resumed search goes the same way."""
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        space: dict[str, Any] = {
            str(at): optuna.distributions.IntDistribution(*ends)
            for at, ends in enumerate(self.goal.ranges)
        }
        sampler = optuna.samplers.TPESampler(seed=derive(search.seed, len(search.trials)) % 2**32)
        study = optuna.create_study(sampler=sampler)
        for trial in search.trials:
            params = dict(zip(space, trial.numbers, strict=True))
            loss = float("inf") if trial.loss is None else trial.loss
            study.add_trial(
                optuna.trial.create_trial(params=params, distributions=space, value=loss)
            )
        tried = [trial.numbers for trial in search.trials]
        for _ in range(20):  # the same numbers on the same seeds would teach nothing
            asked = study.ask(space).params
            numbers = [asked[key] for key in space]
            if numbers not in tried:
                break
        return numbers
