"""A whole training run: play, learn from the latest games, save, and play again."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from threadpoolctl import threadpool_limits

from midway.bots import weights
from midway.bots.weights import Training, WeightsFile
from midway.cards.packs.pack import Pack
from midway.games.common.spec import GameSpec
from midway.lab.runner import Runner
from midway.lab.training.learner import Learner
from midway.lab.training.lessons import BATCHES, Batch, Teacher
from midway.support.breath import now
from midway.support.errors import SetupError

MEMORY = 1200  # batches at most,
RECENT = 0.4  # and the share of all that is recent enough to learn from
REVISIONS = 12  # steps for each new batch
TRACE = 0.8
RATE = 3e-3
REFINING_RATE = 1e-3  # from weights that already play well
SAVING = 10.0  # seconds between saves


class Course:
    """For every number of players at once. A file that is already there is resumed."""

    def __init__(
        self,
        spec: GameSpec,
        pack: Pack,
        options: Mapping[str, object],
        out: Path,
        seed: int,
        afresh: bool,
    ) -> None:
        self.games = [
            spec.load(count, pack, options) for count in spec.player_counts(pack, options)
        ]
        self.out = out
        game = self.games[0]
        features = weights.features_of(game)
        if features is None:
            raise SetupError(f"{game.name} does not say how a learned bot is to see it.")
        self.training = Training(pack=pack.digest, options=game.options, seed=seed, afresh=afresh)
        start = {} if afresh else weights.read(weights.shipped(game, features), game.name).weights
        if out.exists():
            file = weights.read(out, game.name)
            if (file.training.pack, file.training.options) != (pack.digest, game.options):
                raise SetupError(
                    f"{out} was trained on other cards or options. To keep it, name another file."
                )
            if afresh and not file.training.afresh:
                raise SetupError(
                    f"{out} began from master's weights. To start afresh, name another file."
                )
            self.training, start = file.training.model_copy(), file.weights
        self.learner = Learner(start, features, pack.cards, self.training.seed)
        self.memory: deque[Batch] = deque(maxlen=MEMORY)

    def run(self, seconds: float, runner: Runner, on_round: Callable[[float], None]) -> None:
        """Until it has had that long in all. `on_round` is told the loss."""
        training, saved = self.training, now()
        began = now() - training.seconds
        # The matrices are so small that threads only get in the workers' way.
        with threadpool_limits(1):
            while training.seconds < seconds and not runner.stopped:
                loss = self.round(training.seconds / seconds, runner)
                training.seconds = round(now() - began, 1)
                on_round(loss)
                if now() - saved > SAVING:
                    self.save()
                    saved = now()
        if training.games:
            self.save()

    def round(self, done: float, runner: Runner) -> float:
        training, learner = self.training, self.learner
        # A new network knows nothing, so it first watches the rules of thumb play.
        green = max(0.0, 1 - done / 0.12) if training.afresh else 0.0
        teacher = Teacher(
            self.games,
            learner.weights(),
            training.seed,
            training.lessons,
            hasty=round(100 * green),
            wild=round(6 * (1 - done)),
            trace=TRACE + (1 - TRACE) * green**2,
        )
        count = 2 * runner.workers()
        new: list[Batch] = []
        for lessons in runner.map(teacher.teach, count):
            training.games += sum(lesson.games for lesson in lessons)
            new += [batch for lesson in lessons for batch in lesson.batches]
        training.lessons += count
        self.memory += new
        if new and not teacher.weights:
            learner.scatter(new)
        rate = (RATE if training.afresh else REFINING_RATE) * (
            0.52 + 0.48 * math.cos(math.pi * done)
        )
        recent = min(len(self.memory), max(len(new), round(RECENT * BATCHES * training.lessons)))
        picks = learner.luck.integers(max(1, recent), size=REVISIONS * len(new))
        losses = [learner.learn(self.memory[-1 - at], rate) for at in picks]
        return sum(losses) / max(1, len(losses))

    def save(self) -> None:
        game, learned = self.games[0].name, self.learner.weights()
        try:
            weights.write(self.out, WeightsFile(game=game, training=self.training, weights=learned))
        except OSError as error:
            raise SetupError(f"Cannot write {self.out}: {error.strerror}.") from None
