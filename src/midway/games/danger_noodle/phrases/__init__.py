"""The words of Danger Noodle's cards."""

from midway.cards.phrases import control, numbers, players
from midway.cards.runtime.phrase import Phrase
from midway.games.danger_noodle.phrases import conditions, effects, selectors

PHRASES: tuple[type[Phrase], ...] = (*effects.PHRASES, *selectors.PHRASES, *conditions.PHRASES)

WORDS = {
    "kind": {
        "animal [card] | card": selectors.EITHER,
        "positive [animal | card]": selectors.POSITIVE,
        "negative [animal | card]": selectors.NEGATIVE,
    },
    "extreme": {"highest": 1, "lowest": -1},
}

INCLUDES = {"animals": ("own", "others")}

EXAMPLES: dict[type[Phrase], str] = {
    control.If: "If your total is over 30, discard one of your animals; otherwise end your turn.",
    control.Unless: "Unless you have a shield, end your turn.",
    control.Proviso: "Discard your highest animal if your total is over 30.",
    control.May: "You may discard one of your animals.",
    control.ChooseOne: "Choose one: end your turn; or discard your highest animal.",
    players.Delegate: "Each opponent discards their highest animal.",
    numbers.AllOf: "If you have a shield and your total is over 10, end your turn.",
    numbers.AnyOf: "If you have a shield or your total is over 10, end your turn.",
    numbers.AtLeast: "If you have at least 2 animals, end your turn.",
    numbers.MoreThan: "If you have more than 2 animals, end your turn.",
    numbers.AtMost: "If you have no negative animals, end your turn.",
    numbers.FewerThan: "If your total is under 10, end your turn.",
    numbers.Exactly: "If you have exactly 2 animals, end your turn.",
    players.EachPlayer: "Each player discards their lowest animal.",
    players.EachOpponent: "Each opponent discards their lowest animal.",
    players.AnOpponent: "Swap hands with an opponent.",
    players.AnyPlayer: "Any player discards an animal.",
    players.ChoosePlayer: "Choose an opponent. That player discards an animal.",
    players.ThatPlayer: "Choose an opponent. Steal an animal from that player.",
    players.PreviousPlayer: "Give an animal to the player on your right.",
    players.NextPlayer: "Swap hands with the player on your left.",
}
