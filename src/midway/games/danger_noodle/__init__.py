"""Danger Noodle: draw animals until they add up to exactly 30, and mind the snakes."""

from pathlib import Path
from typing import Any

from midway.cards.language.reader import Language
from midway.cards.packs.columns import number
from midway.cards.packs.pack import DeckLayout, Layout, Pack
from midway.cards.problems import PackError
from midway.cards.runtime.needs import AT_ONCE, IN_PLAY
from midway.games.common.spec import FIRST_PLAYER, GameSpec, amount, switch
from midway.games.danger_noodle import idioms, phrases
from midway.games.danger_noodle.ai.compact import NoodleCompact
from midway.games.danger_noodle.ai.encoding import NoodleEncoding
from midway.games.danger_noodle.ai.evaluation import NoodleEvaluation
from midway.games.danger_noodle.ai.features import NoodleFeatures
from midway.games.danger_noodle.ai.slots import SLOTS
from midway.games.danger_noodle.phrases.draws import A_NOODLE
from midway.games.danger_noodle.phrases.selectors import THIS_ANIMAL
from midway.games.danger_noodle.present.balance_hooks import BALANCE_HOOKS
from midway.games.danger_noodle.present.measures import measures, reason
from midway.games.danger_noodle.present.odds import odds
from midway.games.danger_noodle.present.printing import PRINTING
from midway.games.danger_noodle.present.terminal import draw
from midway.games.danger_noodle.rules.game import DangerNoodle
from midway.games.danger_noodle.rules.state import GOAL
from midway.games.danger_noodle.warnings import warnings

LAYOUT = Layout(
    decks={
        "animal": DeckLayout({"value": number(-99, 99)}, [AT_ONCE, THIS_ANIMAL, *IN_PLAY]),
        "noodle": DeckLayout({}, [AT_ONCE, A_NOODLE]),
        "special": DeckLayout({}, [AT_ONCE]),
    },
    language=Language(
        phrases.PHRASES,
        phrases.EXAMPLES,
        phrases.WORDS,
        phrases.INCLUDES,
        phrases.REASONS,
        phrases.FILLERS,
        idioms.IDIOMS,
        idioms.DOUBTS,
        idioms.MISSING,
        (),
        idioms.implied,
        {"player": "that player"},
    ),
)

OPTIONS = [
    FIRST_PLAYER,
    switch(
        "banking",
        "By the book, stopping gains you nothing. With this house rule it keeps your animals safe, "
        "so there is luck to push.",
        since=2,
    ),
    amount(
        "goal",
        "The total that wins: 30 by the book. Less makes a shorter game.",
        5,
        99,
        GOAL,
        since=2,
    ),
]


def make(pack: Pack, players: int, options: dict[str, Any], rules: int) -> DangerNoodle:
    if not pack.count("animal"):
        raise PackError("This pack has no animal, so nobody could ever score.")
    return DangerNoodle(pack.cards, players, options, rules)


SPEC = GameSpec(
    name="danger-noodle",
    title="Danger Noodle",
    blurb="Draw animals until they add up to exactly 30. A snake takes the lot.",
    rules=2,
    players=range(2, 9),
    options=OPTIONS,
    layout=LAYOUT,
    sheet=Path(__file__).with_name("cards.csv"),
    make=make,
    terminal=draw,
    evaluation=NoodleEvaluation(),
    features=NoodleFeatures,
    compact=NoodleCompact,
    encoding=NoodleEncoding,
    slots=SLOTS,
    printing=PRINTING,
    measures=measures,
    reason=reason,
    balance_hooks=BALANCE_HOOKS,
    warnings=warnings,
    odds=odds,
)
