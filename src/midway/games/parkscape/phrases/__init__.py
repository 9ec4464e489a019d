"""The words of Parkscape's cards."""

from typing import Any

from midway.cards.phrases import control, numbers, players
from midway.cards.runtime.phrase import MOST, Phrase
from midway.games.parkscape.phrases import card_effects, conditions, park_effects, rules, selectors
from midway.games.parkscape.rules.catalogue import AN_EVENT, ATTACK, UPGRADE, UTILITY, VISITOR

PHRASES: tuple[type[Phrase], ...] = (
    *rules.PHRASES,
    *card_effects.PHRASES,
    *park_effects.PHRASES,
    *selectors.PHRASES,
    *conditions.PHRASES,
)

WORDS: dict[str, dict[str, Any]] = {
    "placed": {"Visitor": VISITOR, "Upgrade": UPGRADE},
    "type": {"Visitors": VISITOR, "Utilities": UTILITY, "Upgrades": UPGRADE, "Attacks": ATTACK},
    "sign": {"more | extra": 1, "less | fewer": -1},
    "all": {"all [the]": MOST},
    "mark": {"+": 1, "-": -1},
    "extreme": {"most": 1, "fewest | least": -1},
}

INCLUDES = {"count": ("number", "all"), "parks": ("one", "pick")}

REASONS = {
    selectors.THIS_PARK: "only a Visitor, an Upgrade or a park has a park of its own",
    selectors.THAT_PARK: 'no park has been named yet, so start with "Choose a park"',
    card_effects.SPENT: "only a Utility, an Attack or an Event may recover cards",
    AN_EVENT: "only an Event changes the rules for everyone",
}

EXAMPLES: dict[type[Phrase], str] = {
    control.If: "If you own a blocked park, draw 1 card; otherwise draw 2 cards.",
    control.Unless: "Unless you are behind, draw 2 cards.",
    control.Proviso: "Draw 2 cards if you are behind.",
    control.May: "You may discard 1 card, then draw 2 cards.",
    control.ChooseOne: "Choose one: draw 2 cards; or refresh the market.",
    players.Delegate: "Each opponent blocks one of their parks.",
    numbers.AllOf: "If you own a park and you have at most 9 cards, draw 1 card.",
    numbers.AnyOf: "If you are behind or you have at most 9 cards, draw 1 card.",
    numbers.AtLeast: "Block each park with at least 1 Visitor.",
    numbers.MoreThan: "Block each park with any Upgrades.",
    numbers.AtMost: "Block each park with no Visitors.",
    numbers.FewerThan: "Block each park with fewer than 2 Visitors.",
    numbers.Exactly: "Block each park with exactly 1 Visitor.",
    players.EachPlayer: "Each player draws 1 card.",
    players.EachOpponent: "Each opponent discards 1 card.",
    players.AnOpponent: "An opponent discards 1 card.",
    players.AnyPlayer: "Any player draws 2 cards.",
    players.ChoosePlayer: "Choose an opponent. That player discards 1 card.",
    players.ThatPlayer: "Choose an opponent. Look at the hand of that player.",
    players.PreviousPlayer: "The player on your right discards 1 card.",
    players.NextPlayer: "Steal 1 card from the player on your left.",
}
