"""The words of Danger Noodle's cards."""

from midway.cards import phrases as shared
from midway.cards.phrases import control, copying, holdings, laws, numbers, players, triggers, votes
from midway.cards.runtime.lasting import PLAYED
from midway.cards.runtime.moments import DISCARDING, MOVING, STEALING
from midway.cards.runtime.phrase import Phrase
from midway.games.danger_noodle.phrases import (
    answers,
    conditions,
    draws,
    effects,
    rules,
    selectors,
    shares,
    singled_out,
)
from midway.games.danger_noodle.rules.state import BITING

PHRASES: tuple[type[Phrase], ...] = (
    *effects.PHRASES,
    *draws.PHRASES,
    *rules.PHRASES,
    *selectors.PHRASES,
    *singled_out.PHRASES,
    *answers.PHRASES,
    *shares.PHRASES,
    *conditions.PHRASES,
    *shared.MECHANICS,
    *votes.NAMING,
    copying.Discarded,
    holdings.AmountIs,
    laws.Worth,
    triggers.RoundEnd,
)

WORDS = shared.with_shared(
    {
        "kind": {
            "animal [card] | card": selectors.EITHER,
            "positive [animal | card]": selectors.POSITIVE,
            "negative [animal | card]": selectors.NEGATIVE,
        },
        "extreme": {"highest": 1, "lowest": -1},
        "sign": {"positive": 1, "negative": -1},
        "other": {"other": True},
        "all": {"all": True},
        "deck": {"animal": "animal", "Noodle": "noodle", "Special": "special"},
        "plays": {"draw": PLAYED},
        "harm": {"stolen": STEALING, "discarded": DISCARDING, "moved": MOVING, "bitten": BITING},
        "where": {
            "on top of the deck": draws.ON_TOP,
            "on the bottom of the deck": draws.UNDER,
            "into the deck": draws.SHUFFLED,
            "out of the game": draws.OUT,
            **{
                f"{nth} from the top of the deck": draws.BURIED + depth
                for depth, nth in enumerate(["second", "third", "fourth", "fifth"], 1)
            },
        },
        "series": {"of the same value": 0, "with consecutive values": 1},
        "side_of": {"you": 0, "that player": 1},
        "hand_of": {"your": 0, "that player's": 1},
    }
)

INCLUDES = {
    "animals": ("own", "others"),
    "own": ("either",),
    "breed": ("kind",),
    **shared.INCLUDES,
}

REASONS = {
    selectors.THIS_ANIMAL: "only an animal is ever in a hand",
    singled_out.THAT_ANIMAL: 'no animal has been named yet, so start with "Choose an animal"',
    draws.A_NOODLE: "only a Noodle bites",
}

FILLERS = {
    "boon": "draw a card",
    "price": "discard an animal",
    "gift": "gives an animal to",
    "law": "your animals cannot be stolen",
    "habit": "draw at most 2 cards each turn",
    "subject": "your negative animals are worth",
    "holding": "animal",
    "holdings": "animals",
    "harmed": "stolen",
    "plays": "draws",
    "deck": "Special",
    "a deck": "a Special",
    "name": "Formal Chicken",
    "secret": "chooses one of their animals",
    "hold": "Keep this card.",
}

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
