"""Parkscape on paper."""

from midway.cards.runtime.phrase import Card
from midway.engine.events import plural
from midway.games.common.present.printing import Back, Face, Mat, Printing, Settings, Token, Trait
from midway.games.parkscape.rules.setup import HAND, cards_to_box

TINTS = {
    "park": "#1f4d3a",
    "visitor": "#8f5f0a",
    "upgrade": "#47702f",
    "utility": "#27627f",
    "attack": "#a84522",
    "event": "#4a3b63",
}
AMENITIES = [
    "Hiking",
    "Camping",
    "Boating",
    "Wildlife",
    "Climbing",
    "Stargazing",
    "History",
    "Scenic Drive",
]
ICONS = {amenity: amenity for amenity in AMENITIES} | {
    "Visitors?": "visitor",
    "Upgrades?": "upgrade",
    "Boosts?": "boost",
    "[Bb]lock(?:s|ed)?": "blocked",
    "actions?": "action",
}
PARK_BACK = Back("Park", "park", TINTS["park"])
ACTION_BACK = Back("Action", "cover", "#8a3a12")


def face(card: Card) -> Face:
    deck, tint = card.deck, TINTS[card.deck]
    places: int = card.traits.get("capacity", 0)
    listed: tuple[str, ...] = card.traits.get("amenities", ())
    traits = [Trait(name, name if name in AMENITIES else "amenity") for name in listed]
    if deck == "park":
        traits.insert(0, Trait(plural(places, "place"), "place"))
        return Face("Park", tint, f"Cost ${card.traits['cost']}", traits=traits, back=PARK_BACK)
    if deck == "event":
        return Face("Event: happens as it is drawn", tint, back=ACTION_BACK)
    if places:
        traits.insert(0, Trait(f"+{plural(places, 'place')}", "place"))
    kind = deck.capitalize()
    if deck == "visitor":
        kind += " who needs" if traits else " who fits any park"
    elif traits:
        kind += " that adds"
    signs = [trait.icon for trait in traits]
    return Face(kind, tint, f"${card.traits['value']}", signs, traits, back=ACTION_BACK)


def mats(settings: Settings) -> list[Mat]:
    boxed = ", ".join(
        f"{cards_to_box(players, dict(options))} with {players} players"
        for players, options in settings.items()
    )
    note = (
        f"Set up: box Action cards unseen ({boxed}). Deal {HAND} each, none of them an Event, and "
        "lay out five parks. A turn: take two actions, each buying a park or playing a card, then "
        "draw three cards. A Boost costs $3 and gives one more action."
    )
    return [Mat("The most Visitors wins", note, "cover", TINTS["park"])]


def tokens(settings: Settings) -> list[Token]:
    return [
        Token("Blocked", "blocked", 16, TINTS["attack"]),  # as many parks as a table can own
        Token("Action", "action", 4, TINTS["utility"]),
    ]


PRINTING = Printing(face, ICONS, mats, tokens)
