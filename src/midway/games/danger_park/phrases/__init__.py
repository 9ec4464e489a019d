"""The words of Danger Park's cards."""

from typing import Any

from midway.cards.language.reader import ABILITIES, AT_ONCE
from midway.cards.phrases import control, numbers, players
from midway.cards.runtime.phrase import Phrase
from midway.games.danger_park.phrases import (
    conditions,
    counting,
    hazard_effects,
    park_effects,
    patron_effects,
    qualities,
    rules,
    selectors,
    targeting,
    triggers,
)
from midway.games.danger_park.rules.pieces import ALL, COLOURS, HAZARDS, MATCHING, PATRONS
from midway.games.danger_park.rules.ride import THIS_RIDE
from midway.games.danger_park.rules.state import THAT_RIDE

PHRASES: tuple[type[Phrase], ...] = (
    *triggers.PHRASES,
    *rules.PHRASES,
    *hazard_effects.PHRASES,
    *patron_effects.PHRASES,
    *park_effects.PHRASES,
    *targeting.PHRASES,
    *selectors.PHRASES,
    *qualities.PHRASES,
    *counting.PHRASES,
    *conditions.PHRASES,
)

WORDS: dict[str, dict[str, Any]] = {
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
}

INCLUDES = {
    "count": ("number", "all"),
    "pieces": ("hazards", "patrons"),
    "spot": ("one", "pick"),
    "rides": ("one", "pick", "place"),
    "goal": ("destination",),
}

REASONS = {
    THIS_RIDE: "only a ride's own text can say this",
    THAT_RIDE: 'no ride has been named yet, so start with "Choose a ride"',
    qualities.THAT_LINE: 'no line has been named yet, so start with "Choose a row or column"',
    patron_effects.THAT_PATRON: 'it needs a trigger such as "When a patron enters this ride:"',
    conditions.THE_DICE: 'it needs a trigger such as "On failure:"',
    targeting.OUTSIDE_FOR_EACH: 'one "for each" cannot stand inside another',
    rules.A_STRATEGY: "only a strategy is cashed in",
    ABILITIES: "only a ride has abilities that wait for a moment",
    AT_ONCE: (
        'only an improvement acts at once. A ride starts with a moment, such as "On failure:", '
        'and a strategy with "Cash in when"'
    ),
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
