"""Danger Noodle: draw animals until they add up to exactly 30, and mind the snakes."""

from pathlib import Path
from typing import Any

from midway.cards.language.reader import AT_ONCE, Language
from midway.cards.packs.columns import number
from midway.cards.packs.pack import DeckLayout, Layout, Pack
from midway.cards.problems import PackError
from midway.games.common.spec import FIRST_PLAYER, GameSpec
from midway.games.danger_noodle import phrases
from midway.games.danger_noodle.ai.encoding import NoodleEncoding
from midway.games.danger_noodle.ai.evaluation import NoodleEvaluation
from midway.games.danger_noodle.ai.slots import SLOTS
from midway.games.danger_noodle.present.balance_hooks import BALANCE_HOOKS
from midway.games.danger_noodle.present.odds import odds
from midway.games.danger_noodle.present.printing import PRINTING
from midway.games.danger_noodle.present.terminal import draw
from midway.games.danger_noodle.rules.game import DangerNoodle

LAYOUT = Layout(
    decks={
        "animal": DeckLayout({"value": number(-99, 99)}, [AT_ONCE]),
        "noodle": DeckLayout({}, [AT_ONCE]),
        "special": DeckLayout({}, [AT_ONCE]),
    },
    language=Language(phrases.PHRASES, phrases.EXAMPLES, phrases.WORDS, phrases.INCLUDES),
)


def make(pack: Pack, players: int, options: dict[str, Any], rules: int) -> DangerNoodle:
    if not pack.count("animal"):
        raise PackError("This pack has no animal, so nobody could ever score.")
    return DangerNoodle(pack.cards, players, options)


SPEC = GameSpec(
    name="danger-noodle",
    title="Danger Noodle",
    blurb="Draw animals until they add up to exactly 30. A snake takes the lot.",
    rules=1,
    players=range(2, 9),
    options=[FIRST_PLAYER],
    layout=LAYOUT,
    sheet=Path(__file__).with_name("cards.csv"),
    make=make,
    terminal=draw,
    evaluation=NoodleEvaluation(),
    encoding=NoodleEncoding,
    slots=SLOTS,
    printing=PRINTING,
    balance_hooks=BALANCE_HOOKS,
    odds=odds,
)
