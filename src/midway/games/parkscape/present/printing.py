"""Parkscape on paper."""

from pathlib import Path

from midway.cards.runtime.phrase import Card
from midway.engine.events import plural
from midway.games.common.present.look import Look
from midway.games.common.present.printing import Back, Face, Mat, Printing, Settings, Token, Trait
from midway.games.parkscape.rules.setup import cards_to_box

LOOK = Look(Path(__file__).parent.parent / "web")
TINTS = LOOK.tints
PARK_BACK = Back("Park", "park", TINTS["park"], pile="Park")
ACTION_BACK = Back("Action", "cover", "#8a3a12", pile="Action")


def face(card: Card) -> Face:
    deck, tint = card.deck, TINTS[card.deck]
    places: int = card.traits.get("capacity", 0)
    listed: tuple[str, ...] = card.traits.get("amenities", ())
    traits = [Trait(name, name if name in LOOK.icons else "amenity") for name in listed]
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
    rules = [*LOOK.rules["Setting up"], *LOOK.rules["Your turn"]]
    note = " ".join([f"Box Action cards unseen: {boxed}.", *rules])
    return [Mat("The most Visitors wins", note, "cover", TINTS["park"])]


def tokens(settings: Settings) -> list[Token]:
    return [
        Token("Blocked", "blocked", 16, TINTS["attack"]),  # as many parks as a table can own
        Token("Action", "action", 4, TINTS["utility"]),
    ]


PRINTING = Printing(face, LOOK.icons, mats, tokens)
