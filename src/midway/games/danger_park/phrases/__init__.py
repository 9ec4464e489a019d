"""The words of Danger Park's cards."""

from typing import Any

from midway.cards import phrases as shared
from midway.cards.phrases import control, numbers, players, turns
from midway.cards.phrases.triggers import GameEnd
from midway.cards.runtime.lasting import PLAYED
from midway.cards.runtime.moments import MOVING, STEALING
from midway.cards.runtime.needs import AT_ONCE
from midway.cards.runtime.phrase import Phrase
from midway.games.danger_park.phrases import (
    borrowing,
    choices,
    conditions,
    counting,
    crowd_laws,
    dealings,
    dice,
    estate,
    hazard_effects,
    insurance,
    laws,
    layout,
    mixtures,
    park_effects,
    patron_effects,
    qualities,
    rolls,
    rules,
    secrets,
    selectors,
    strategies,
    targeting,
    triggers,
    watches,
)
from midway.games.danger_park.rules import ride, state
from midway.games.danger_park.rules.pieces import (
    ALL,
    COLOURS,
    DIRECTIONS,
    HAZARDS,
    MATCHING,
    PATRONS,
)
from midway.games.danger_park.rules.ride import THAT_RIDE, THIS_RIDE

PHRASES: tuple[type[Phrase], ...] = (
    *triggers.PHRASES,
    *watches.PHRASES,
    *rules.PHRASES,
    *laws.PHRASES,
    *crowd_laws.PHRASES,
    *dice.PHRASES,
    *rolls.PHRASES,
    *hazard_effects.PHRASES,
    *patron_effects.PHRASES,
    *mixtures.PHRASES,
    *park_effects.PHRASES,
    *estate.PHRASES,
    *choices.PHRASES,
    *insurance.PHRASES,
    *secrets.PHRASES,
    *strategies.PHRASES,
    *dealings.PHRASES,
    *borrowing.PHRASES,
    *targeting.PHRASES,
    *selectors.PHRASES,
    *qualities.PHRASES,
    *layout.PHRASES,
    *counting.PHRASES,
    *conditions.PHRASES,
    *shared.MECHANICS,
    *turns.STEPS,
    GameEnd,
)

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"

WORDS: dict[str, dict[str, Any]] = shared.with_shared(
    {
        "type": {name: 1 << hazard for hazard, name in enumerate(HAZARDS)}
        | COLOURS
        | {"matching": MATCHING},
        "kind": {name: kind for kind, name in enumerate(PATRONS)},
        "all": {"all [the]": ALL},
        "face": {
            "open": qualities.OPEN_ONES,
            "closed": qualities.CLOSED_ONES,
            "open or closed": qualities.OPEN_ONES | qualities.CLOSED_ONES,
        },
        "axis": {"row": qualities.ROW, "column": qualities.COLUMN},
        "extreme": {"most": 1, "fewest | least": -1},
        "wealth": {"richest": 1, "poorest": -1},
        "sign": {"more | extra": 1, "less": -1},
        "mishap": {word: word for word in ("incidents", "closures", "injuries")},
        "deck": {"improvement": "improvement"},
        "second": {"ride": True},
        "plays": {"play": PLAYED},
        "harm": {
            "closed": ride.CLOSING_DOWN,
            "injured": ride.INJURING,
            "given hazards": ride.FOULING,
            "blocked": ride.BLOCKING,
            "moved": MOVING,
            "stolen": STEALING,
        },
        "step": {
            "roll phase": state.ROLL,
            "earn phase": state.EARN,
            "improve phase": state.IMPROVE,
        },
        "outcome": {
            "succeeds": ride.SUCCESS,
            "is about to roll": ride.BEFORE_ROLL,
            "has rolled": ride.AFTER_ROLL,
        },
        "bearing": {"over": 0, "right of": 1, "under": 2, "left of": 3},
        "course": {"back": -1, "forward": 1},
        "purse": {"coins": state.MONEY, "insurance [cards]": state.INSURANCE},
        "fate": {"fail": ride.DOOMED, "succeed": ride.CHARMED},
        "heading": {name: side for side, name in enumerate(DIRECTIONS)},
        "extent": {"quarter": 1, "half": 2},
        "relation": {
            "more": (1,),
            "fewer": (-1,),
            "no more": (-1, 0),
            "no fewer": (0, 1),
        },
        "cargo": {"patrons": ride.LURING, "hazards": ride.CLEANING},
        "spin": {"clockwise": 1, "anticlockwise | counter-clockwise": -1},
        "rank": {"first": 1, "last": -1},
        "ordinal": {word: at + 1 for at, word in enumerate(ORDINALS.split())},
        "straight": {"line": True},
        "last": {"last": True},
        "back": {"back": True},
        "good": {"that succeeded": True},
    }
)

INCLUDES = {
    "count": ("number", "all"),
    "pieces": ("hazards", "patrons"),
    "spot": ("one", "pick"),
    "rides": ("one", "pick", "place"),
    "goal": ("destination",),
    "where": ("one", "place"),
    **shared.INCLUDES,
}

REASONS = {
    THIS_RIDE: 'only a ride\'s own text can say this. Name the ride, as in "on a ride"',
    THAT_RIDE: 'no ride has been named yet, so start with "Choose a ride"',
    qualities.THAT_LINE: 'no line has been named yet, so start with "Choose a row or column"',
    patron_effects.THAT_PATRON: 'it needs a trigger such as "When a patron enters this ride:"',
    conditions.THE_DICE: 'it needs a trigger such as "On failure:"',
    dice.UNJUDGED: 'it needs the trigger "When this ride has thrown its dice:"',
    choices.THAT_HAZARD: 'no hazard has been named yet, so start with "Choose a hazard type"',
    choices.THAT_DIRECTION: 'no direction has been named yet, so start with "Choose a direction"',
    choices.STAKE: 'nothing has been bet yet, so start with "Bet any amount"',
    watches.TAKINGS: 'it needs a trigger such as "When this ride pays its owner:"',
    secrets.MARKED: 'no ride has been marked yet, so start with "Secretly mark a ride"',
    strategies.DRAWN: 'none has been drawn yet, so start with "Draw 2 strategies"',
    targeting.OUTSIDE_FOR_EACH: 'one "for each" cannot stand inside another',
    rules.A_STRATEGY: "only a strategy is cashed in",
    AT_ONCE: (
        'only an improvement acts at once. A ride starts with a moment, such as "On failure:", '
        'and a strategy with "Cash in when"'
    ),
}

FILLERS = {
    "boon": "gain 2",
    "prize": "gain 5",
    "price": "pay 1",
    "gift": "pays 1 to",
    "law": "your rides earn 1 more",
    "habit": "skip the earn phase",
    "subject": "your rides earn",
    "holding": "patron",
    "holdings": "patrons",
    "harmed": "targeted",
    "plays": "plays",
    "deck": "improvement",
    "a deck": "an improvement",
    "name": "Ticket to Terror",
    "secret": "bids coins",
    "hold": "Keep this card.",
    "step": "roll phase",
}

EXAMPLES: dict[type[Phrase], str] = {
    control.If: "If you own a grey ride, gain 1; otherwise gain 3.",
    control.Unless: "Unless you own a grey ride, gain 3.",
    control.Proviso: "Gain 3 if you own a grey ride.",
    control.May: "You may pay 2, then close a ride.",
    control.ChooseOne: "Choose one: gain 2; or add 1 Oil to a ride.",
    players.Delegate: "Each opponent adds 1 Trash to one of their rides.",
    numbers.AllOf: "Cash in when you have at least 20 coins and you own a grey ride.",
    numbers.AnyOf: "If you own a grey ride or you hold no insurance, gain 2.",
    numbers.AtLeast: "Cash in when there are at least 6 patrons on your rides.",
    numbers.MoreThan: "Close each ride with more than 2 patrons.",
    numbers.AtMost: "Close each ride with no patrons.",
    numbers.FewerThan: "Add 1 single to each ride with fewer than 3 patrons.",
    numbers.Exactly: "Add 1 single to each ride with exactly 2 patrons.",
    players.EachPlayer: "Each player gains 2.",
    players.EachOpponent: "Each opponent pays 2.",
    players.AnOpponent: "Take 2 from an opponent.",
    players.AnyPlayer: "Any player loses 2.",
    players.ChoosePlayer: "Choose an opponent. That player pays 2.",
    players.ThatPlayer: "Choose an opponent. Take 2 from that player.",
    players.PreviousPlayer: "Take 2 from the player on your right.",
    players.NextPlayer: "Take 2 from the next player.",
}
