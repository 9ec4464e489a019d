"""Coconut Shy, the smallest of games: the model for docs/new-game.md.

Everyone holds one secret prize as a ticket. In each of four rounds you throw, and win the top
prize, or pass. The best score with its ticket wins.
"""

from pathlib import Path

from midway.cards.language.reader import AT_ONCE, Language
from midway.cards.packs.columns import number
from midway.cards.packs.pack import DeckLayout, Layout
from midway.cards.problems import refuse
from midway.games.common.spec import FIRST_PLAYER, GameSpec
from tests.games.coconut_shy.encoding import SLOTS, ShyEncoding
from tests.games.coconut_shy.game import CoconutShy, ShyEvaluation
from tests.games.coconut_shy.phrases import Gain, ScoreIs


def make(pack, players, options, rules):
    refuse(pack.count() <= players and "This pack has too few prizes for a ticket each.")
    return CoconutShy(pack.cards, players, options)


def draw(view, names, columns):
    scores = zip(names, view["players"], strict=True)
    return ", ".join(f"{name}: {player['score']}" for name, player in scores)


SPEC = GameSpec(
    name="coconut-shy",
    title="Coconut Shy",
    blurb="Four throws each.",
    rules=1,
    players=range(2, 4),
    options=[FIRST_PLAYER],
    layout=Layout(
        {"prize": DeckLayout({"value": number(-9, 9)}, [AT_ONCE])}, Language([Gain, ScoreIs], {})
    ),
    sheet=Path(__file__).with_name("cards.csv"),
    make=make,
    terminal=draw,
    evaluation=ShyEvaluation(),
    encoding=ShyEncoding,
    slots=SLOTS,
)
