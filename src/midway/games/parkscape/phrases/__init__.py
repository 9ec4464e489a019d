"""The words of Parkscape's cards."""

from typing import Any

from midway.cards import phrases as shared
from midway.cards.phrases import control, copying, holdings, numbers, players, turns, votes
from midway.cards.phrases.laws import Worth
from midway.cards.phrases.triggers import GameEnd, RoundEnd
from midway.cards.runtime.lasting import PLAYED
from midway.cards.runtime.moments import DISCARDING, MOVING, STEALING
from midway.cards.runtime.phrase import MOST, Phrase
from midway.cards.runtime.scope import NOTHING
from midway.games.parkscape.phrases import (
    answers,
    bids,
    card_effects,
    conditions,
    deeds,
    hands,
    laws,
    market,
    moves,
    naming,
    park_effects,
    passing,
    placed_effects,
    playing,
    prices,
    rules,
    selectors,
    table,
    traits,
    triggers,
)
from midway.games.parkscape.rules import catalogue
from midway.games.parkscape.rules.catalogue import ATTACK, DECKS, UPGRADE, UTILITY, VISITOR
from midway.games.parkscape.rules.state import THAT_PARK

PHRASES: tuple[type[Phrase], ...] = (
    *rules.PHRASES,
    *laws.PHRASES,
    *prices.PHRASES,
    *traits.PHRASES,
    *triggers.PHRASES,
    *card_effects.PHRASES,
    *hands.PHRASES,
    *playing.PHRASES,
    *park_effects.PHRASES,
    *placed_effects.PHRASES,
    *moves.PHRASES,
    *passing.PHRASES,
    *deeds.PHRASES,
    *market.PHRASES,
    *table.PHRASES,
    *answers.PHRASES,
    *bids.PHRASES,
    *naming.PHRASES,
    *selectors.PHRASES,
    *conditions.PHRASES,
    *shared.MECHANICS,
    *turns.STEPS,
    *votes.NAMING,
    copying.Discarded,
    holdings.AmountIs,
    Worth,
    RoundEnd,
    GameEnd,
)

WORDS: dict[str, dict[str, Any]] = shared.with_shared(
    {
        "placed": {"Visitor": VISITOR, "Upgrade": UPGRADE},
        "type": {"Visitors": VISITOR, "Utilities": UTILITY, "Upgrades": UPGRADE, "Attacks": ATTACK},
        "sign": {"more | extra": 1, "less | fewer": -1},
        "all": {"all [the]": MOST},
        "mark": {"+": 1, "-": -1},
        "extreme": {"most": 1, "fewest | least": -1},
        "deck": {deck if deck == "park" else deck.capitalize(): deck for deck in DECKS},
        "second": {"Park": True},
        "plays": {"play": PLAYED, "buy": catalogue.BOUGHT, "turn up": catalogue.EVENT_DRAWN},
        "harm": {
            "Blocked": catalogue.BLOCKING,
            "discarded": DISCARDING,
            "moved": MOVING,
            "stolen": STEALING,
            "cured": catalogue.CURING,
        },
        "step": {"draw step": catalogue.DRAW_STEP},
        "deed": {"buy parks": catalogue.BOUGHT, "Boost": catalogue.BOOSTED},
        "measure": {
            "Visitors": "visitors",
            "Upgrades": "upgrades",
            "amenities": "amenities",
            "capacity": "capacity",
            "free places": "places",
            "cost": "cost",
        },
        "plain": {"empty": "empty", "unblocked": "unblocked"},
        "having": {"has": True, "lacks": False},
        "including": {"with": True, "without": False},
        "housing": {"that houses": True, "that lacks": False},
        "bar": {
            "amenities": catalogue.BY_AMENITY,
            "capacity": catalogue.BY_ROOM,
            "Blocks": catalogue.BY_BLOCK,
        },
        "leeway": {"of the same cost": 0, "of no higher cost": -1},
        "likeness": {"kind": "kind", "type": "type", "value": "value"},
        "purpose": {
            "towards a park": catalogue.BOUGHT,
            "towards a Boost": catalogue.BOOSTED,
            "towards anything": NOTHING,
        },
        "spending": {"that you spent this turn": False, "from the last payment": True},
        "unplaced": {"keeps": True, "discards": False},
        "surplus": {"over capacity": False, "that do not fit": True},
        "rank": {"newest": "newest", "dearest": "dearest", "cheapest": "cheapest"},
        "other": {"other": True},
        "keeps": {"take": True, "discard": False},
        "filling": {"draw up to": 1, "discard down to": -1},
        "end": {"on top of the deck": True, "on the bottom of the deck": False},
    }
)

INCLUDES = {
    "count": ("number", "all"),
    "where": ("one", "place"),
    "parks": ("one", "pick", "place"),
    "sort": ("listing",),
    "resident": ("placed", "lodgers"),  # for idioms
    **shared.INCLUDES,
}

REASONS = {
    selectors.THIS_PARK: "only a Visitor, an Upgrade or a park has a park of its own",
    THAT_PARK: 'no park has been named yet, so start with "Choose a park"',
    card_effects.SPENT: "only a Utility, an Attack or an Event may recover cards",
    conditions.SHOWN: 'a hand is secret, so start with "Reveal your hand."',
    hands.PARTED: 'none has been picked yet, so start with "Discard a card from your hand"',
    traits.IN_HAND: "a park or an Event is not played from a hand",
    prices.EVERYBODYS: "only an Event belongs to every player",
    market.FOR_SALE: 'none has been named yet, so start with "Choose a park in the market"',
    naming.THAT_AMENITY: 'none has been named yet, so start with "Choose an amenity"',
    bids.OUTRIGHT: 'nothing has left a tie open, as "whoever alone chose the highest" does',
}

FILLERS = {
    "boon": "draw 1 card",
    "prize": "score 1 more",
    "price": "discard 1 card",
    "gift": "gives a card to",
    "law": "your parks cannot be Blocked",
    "habit": "cannot play Attacks",
    "subject": "your Visitors are worth",
    "holding": "Upgrade",
    "holdings": "Upgrades",
    "harmed": "discarded",
    "plays": "plays",
    "deck": "Utility",
    "a deck": "a Utility",
    "name": "Ranger Patrol",
    "secret": "chooses a card",
    "hold": "",
    "step": "draw step",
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
