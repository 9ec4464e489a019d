"""Danger Park: build a shared theme park, and earn what you can before it is shut down."""

from pathlib import Path
from typing import Any

from midway.cards.language.reader import Language
from midway.cards.packs.columns import labels, number
from midway.cards.packs.pack import DeckLayout, Layout, Pack
from midway.cards.problems import refuse
from midway.cards.runtime.needs import AT_ONCE, IN_PLAY
from midway.games.common.spec import FIRST_PLAYER, GameSpec, Option, switch
from midway.games.danger_park import columns, idioms, phrases
from midway.games.danger_park.ai.compact import ParkCompact
from midway.games.danger_park.ai.encoding import ParkEncoding
from midway.games.danger_park.ai.evaluation import ParkEvaluation
from midway.games.danger_park.ai.features import ParkFeatures
from midway.games.danger_park.ai.shortcuts import shortcut
from midway.games.danger_park.ai.slots import SLOTS
from midway.games.danger_park.phrases.rules import A_STRATEGY
from midway.games.danger_park.phrases.targeting import OUTSIDE_FOR_EACH
from midway.games.danger_park.present.balance_hooks import BALANCE_HOOKS
from midway.games.danger_park.present.measures import measures, reason
from midway.games.danger_park.present.odds import odds
from midway.games.danger_park.present.printing import PRINTING
from midway.games.danger_park.present.terminal import draw
from midway.games.danger_park.rules.game import DangerPark
from midway.games.danger_park.rules.ride import THIS_RIDE
from midway.games.danger_park.rules.versions import LATEST, Version
from midway.games.danger_park.warnings import warnings

LAYOUT = Layout(
    decks={
        "ride": DeckLayout(
            {
                "hazard": columns.RIDE_HAZARD,
                "exits": columns.EXITS,
                "closed_exits": columns.CLOSED_EXITS,
                "tag": labels(),
            },
            [THIS_RIDE, *IN_PLAY, OUTSIDE_FOR_EACH],
        ),
        "improvement": DeckLayout({}, [AT_ONCE, OUTSIDE_FOR_EACH]),
        "strategy": DeckLayout({"value": number(0, 99)}, [A_STRATEGY]),
        "insurance": DeckLayout({"hazard": columns.INSURED, "value": number(0, 99)}),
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
        ["this ride"],
        picks={"pick": "that ride", "player": "that player"},
    ),
    quoted="tag",
)

OPTIONS = [
    FIRST_PLAYER,
    Option(
        "incident_limit",
        "The number of incidents that makes a round the last: by the book 9, or 13 for four.",
        lambda players: range(1, 1000),
        lambda players: 13 if players == 4 else 9,
    ),
    Option("die_sides", "Sides on each die.", lambda players: (6, 8), lambda players: 8),
    Option("group_income", "What a group pays.", lambda players: (3, 5), lambda players: 3),
    switch("cash_by_choice", "Let a player wait before cashing a strategy that is met.", since=2),
]


def make(pack: Pack, players: int, options: dict[str, Any], rules: int) -> DangerPark:
    rides, strategies = pack.count("ride"), pack.count("strategy")
    refuse(
        rides <= players
        and f"{players} players need at least {players + 1} rides, and this pack has {rides}.",
        0 < strategies < 2 * players
        and f"{players} players need {2 * players} strategies or none; this pack has {strategies}.",
    )
    return DangerPark(pack.cards, players, options, Version(rules))


SPEC = GameSpec(
    name="danger-park",
    title="Danger Park",
    blurb="Build one terrible theme park together, and be the richest when it is shut down.",
    rules=LATEST,
    players=range(2, 5),
    options=OPTIONS,
    layout=LAYOUT,
    sheet=Path(__file__).with_name("cards.csv"),
    make=make,
    terminal=draw,
    evaluation=ParkEvaluation(),
    features=ParkFeatures,
    compact=ParkCompact,
    encoding=ParkEncoding,
    slots=SLOTS,
    printing=PRINTING,
    measures=measures,
    reason=reason,
    balance_hooks=BALANCE_HOOKS,
    warnings=warnings,
    odds=odds,
    shortcut=shortcut,
)
