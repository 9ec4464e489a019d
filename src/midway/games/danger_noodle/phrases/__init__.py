"""The words of Danger Noodle's cards."""

from midway.cards import skeleton
from midway.cards.phrase import Phrase
from midway.games.danger_noodle.phrases import conditions, effects, selectors

PHRASES: tuple[type[Phrase], ...] = (*effects.PHRASES, *selectors.PHRASES, *conditions.PHRASES)

WORDS = {
    "kind": {
        "animal [card]": selectors.EITHER,
        "positive (animal | card)": selectors.POSITIVE,
        "negative (animal | card)": selectors.NEGATIVE,
    }
}

INCLUDES = {"animals": ("own", "others")}

EXAMPLES: dict[type[Phrase], str] = {
    skeleton.If: "If your total is over 30, discard one of your animals; otherwise end your turn.",
    skeleton.Unless: "Unless you have a shield, end your turn.",
    skeleton.May: "You may discard one of your animals.",
    skeleton.ChooseOne: "Choose one: end your turn; or discard your highest animal.",
    skeleton.Delegate: "Each opponent discards their highest animal.",
    skeleton.AllOf: "If you have a shield and your total is over 10, end your turn.",
    skeleton.AnyOf: "If you have a shield or your total is over 10, end your turn.",
    skeleton.AtLeast: "If you have at least 2 animals, end your turn.",
    skeleton.MoreThan: "If you have more than 2 animals, end your turn.",
    skeleton.AtMost: "If you have no negative animals, end your turn.",
    skeleton.FewerThan: "If your total is under 10, end your turn.",
    skeleton.Exactly: "If you have exactly 2 animals, end your turn.",
    skeleton.EachPlayer: "Each player discards their lowest animal.",
    skeleton.EachOpponent: "Each opponent discards their lowest animal.",
    skeleton.AnOpponent: "Swap hands with an opponent.",
    skeleton.NextPlayer: "Swap hands with the player on your left.",
}
