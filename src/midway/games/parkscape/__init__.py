"""Parkscape: buy national parks, and fill them with the Visitors that they suit."""

from pathlib import Path
from typing import Any

from midway.cards.language.reader import Language
from midway.cards.packs.columns import labels, number
from midway.cards.packs.pack import DeckLayout, Layout, Pack
from midway.cards.problems import refuse
from midway.cards.runtime.needs import AT_ONCE, IN_PLAY, REACTS
from midway.games.common.spec import FIRST_PLAYER, GameSpec, Option, amount, switch
from midway.games.parkscape import idioms, phrases
from midway.games.parkscape.ai.compact import ScapeCompact
from midway.games.parkscape.ai.encoding import ScapeEncoding
from midway.games.parkscape.ai.evaluation import ScapeEvaluation
from midway.games.parkscape.ai.features import ScapeFeatures
from midway.games.parkscape.ai.slots import SLOTS
from midway.games.parkscape.phrases.card_effects import SPENT
from midway.games.parkscape.phrases.prices import EVERYBODYS
from midway.games.parkscape.phrases.selectors import THIS_PARK
from midway.games.parkscape.phrases.traits import IN_HAND
from midway.games.parkscape.present.balance_hooks import BALANCE_HOOKS
from midway.games.parkscape.present.measures import measures, reason
from midway.games.parkscape.present.obstacles import obstacles
from midway.games.parkscape.present.printing import PRINTING
from midway.games.parkscape.present.terminal import draw
from midway.games.parkscape.rules.catalogue import ACTIONS, DRAWS, HAND
from midway.games.parkscape.rules.game import Parkscape
from midway.games.parkscape.rules.setup import BOXED, cards_to_box
from midway.games.parkscape.warnings import warnings

COINS = number(1, 99)

LAYOUT = Layout(
    decks={
        "park": DeckLayout(
            {"cost": number(1, 99), "capacity": number(0, 99), "amenities": labels()},
            [AT_ONCE, THIS_PARK, *IN_PLAY],
        ),
        "visitor": DeckLayout(
            {"value": COINS, "amenities": labels()}, [AT_ONCE, IN_HAND, THIS_PARK, *IN_PLAY]
        ),
        "utility": DeckLayout({"value": COINS}, [AT_ONCE, IN_HAND, SPENT, REACTS]),
        "upgrade": DeckLayout(
            {"value": COINS, "amenities": labels(), "capacity": number(0, 99, default=0)},
            [AT_ONCE, IN_HAND, THIS_PARK, *IN_PLAY],
        ),
        "attack": DeckLayout({"value": COINS}, [AT_ONCE, IN_HAND, SPENT, REACTS]),
        "event": DeckLayout(
            {"value": number(1, 99, default=1)}, [AT_ONCE, EVERYBODYS, SPENT, *IN_PLAY]
        ),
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
        ["this park"],
        picks={"pick": "that park", "player": "that player"},
    ),
    quoted="amenities",
)

OPTIONS = [
    FIRST_PLAYER,
    switch("printed_turns", "Box enough cards to give the turn counts that the rulebook prints."),
    switch("may_pass", "Let a player end the turn with actions unused."),
    switch(
        "equal_turns",
        "By the book, whoever starts wins 63% of games for two. This house rule gives everyone the "
        "same number of turns.",
        since=2,
    ),
    amount(
        "actions", "Actions a turn: 2 by the book. More make a freer game.", 1, 6, ACTIONS, since=2
    ),
    amount("hand", "Cards dealt: 5 by the book. More make a quicker start.", 1, 12, HAND, since=2),
    amount(
        "draw", "Cards drawn a turn: 3 by the book. More make a shorter game.", 1, 6, DRAWS, since=2
    ),
    Option(
        "boxed",
        "Cards left out: 24, 12 or none, by the number of players. More make a shorter game.",
        lambda players: range(1000),
        lambda players: BOXED[players],
        since=2,
    ),
]


def make(pack: Pack, players: int, options: dict[str, Any], rules: int) -> Parkscape:
    boxed, hand = cards_to_box(players, options), options.get("hand", HAND)
    needed = boxed + hand * players
    held = pack.count("visitor", "utility", "upgrade", "attack")
    refuse(
        not pack.count("park") and "This pack has no park.",
        not pack.count("visitor") and "This pack has no visitor, so nobody could ever score.",
        held < needed
        and f"{players} players need {needed} action cards that are not Events ({boxed} to box and "
        f"{hand} each to deal), and this pack has {held}.",
    )
    return Parkscape(pack.cards, players, options, rules)


SPEC = GameSpec(
    name="parkscape",
    title="Parkscape",
    blurb="Buy national parks and fill them with Visitors. Your cards are also your money.",
    rules=2,
    players=range(2, 5),
    options=OPTIONS,
    layout=LAYOUT,
    sheet=Path(__file__).with_name("cards.csv"),
    make=make,
    terminal=draw,
    evaluation=ScapeEvaluation(),
    features=ScapeFeatures,
    compact=ScapeCompact,
    encoding=ScapeEncoding,
    slots=SLOTS,
    printing=PRINTING,
    measures=measures,
    reason=reason,
    balance_hooks=BALANCE_HOOKS,
    warnings=warnings,
    obstacles=obstacles,
)
