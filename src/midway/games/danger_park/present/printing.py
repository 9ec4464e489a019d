"""Danger Park on paper."""

from pathlib import Path

from midway.cards.runtime.phrase import Card
from midway.games.common.present.look import Look
from midway.games.common.present.printing import (
    SLATE,
    Back,
    Face,
    Mat,
    Printing,
    Settings,
    Token,
    Trait,
)
from midway.games.danger_park.rules.pieces import COLOURS, HAZARDS, members

LOOK = Look(Path(__file__).parent.parent / "web")
TINTS = LOOK.tints
INKS = {"yellow": "#8f6a00", "green": "#2f7030", "red": "#b3302a", "blue": "#1a66b8"}
COLOUR_OF = {HAZARDS[bit]: colour for colour, mask in COLOURS.items() for bit in members(mask)}
LONGEST_TRACK = 29


def face(card: Card) -> Face:
    if card.deck == "ride":
        return _ride(card)
    kind, tint = card.deck.capitalize(), TINTS[card.deck]
    back = Back(kind, card.deck, tint, pile=kind)
    corner = f"${card.traits['value']}" if "value" in card.traits else ""
    if card.deck != "insurance":
        return Face(kind, tint, corner, back=back)
    insured = card.traits["hazard"]
    covered = [hazard for hazard in HAZARDS if insured in (hazard, COLOUR_OF[hazard])]
    rule = f"Pays when a ride closes from {' or '.join(covered)}."
    return Face(kind, tint, corner, covered, rule=rule, back=back)


def _ride(card: Card) -> Face:
    hazard, exits = card.traits["hazard"], card.traits["exits"]
    closed = card.traits["closed_exits"] or exits
    # No name here, since the top of the deck shows this side.
    back = Back("Closed", "closed", SLATE, "Patrons go to the entrance.", pile="Ride")
    if closed and closed != "none":
        back = Back("Closed", "closed", SLATE, "Patrons pass through.", closed, "Ride")
    colour = COLOUR_OF.get(hazard, "grey")
    traits = [Trait(hazard if hazard in HAZARDS else "No hazard", hazard)]
    traits += [Trait(tag) for tag in card.traits["tag"]]
    kind = f"{colour.capitalize()} ride"
    return Face(kind, TINTS["ride"], signs=[hazard], traits=traits, exits=exits, back=back)


def mats(settings: Settings) -> list[Mat]:
    sides = settings[min(settings)]["die_sides"]
    entrance = (
        "This sign goes above the top row. Patrons with no way out wait here until the end of a "
        f"turn. Rides roll a d{sides} for each patron, up to eight: a die must be higher than the "
        "ride's number of hazards."
    )
    return [Mat("Entrance", entrance, "cover", TINTS["ride"]), _incident_track(settings)]


def _incident_track(settings: Settings) -> Mat:
    limits: dict[int, list[str]] = {}
    for players, options in settings.items():
        limits.setdefault(options["incident_limit"], []).append(str(players))
    tables = {limit: f"{' or '.join(counts)} players" for limit, counts in limits.items()}
    listed = ", or ".join(f"{limit} with {table}" for limit, table in tables.items())
    if len(limits) == 1:
        listed, tables = str(max(limits)), {max(limits): "Last round"}
    note = f"Count closures and injuries. The round that reaches the limit is the last: {listed}."
    if max(limits) > LONGEST_TRACK:
        spaces = [(digit * unit, "") for unit in (1, 10, 100) for digit in range(10)]
        return Mat("Incidents", f"{note} Put a marker on each row.", spaces=spaces)
    numbers = range(max(limits) // 10 * 10 + 10)
    return Mat("Incidents", note, spaces=[(number, tables.get(number, "")) for number in numbers])


def tokens(settings: Settings) -> list[Token]:
    income = settings[min(settings)]["group_income"]
    gold = TINTS["insurance"]
    return [
        *(Token("Owner", f"seat-{seat}", 12, TINTS[f"seat-{seat}"]) for seat in range(4)),
        Token("First player", "die", 1),
        Token("Incidents", "incident", 3),
        Token("Blocked exit", "block", 18, TINTS["ride"]),
        *(
            Token(hazard, hazard, 25 if hazard == "Vomit" else 15, INKS[COLOUR_OF[hazard]])
            for hazard in HAZARDS
        ),
        Token("Single $1", "single", 50, TINTS["improvement"]),
        Token("Sick $1", "sick", 20, INKS["green"]),
        Token(f"Group ${income}", "group", 20, TINTS["strategy"]),
        *(
            Token("Money", "coin", copies, gold, str(worth))
            for worth, copies in {1: 20, 5: 12, 10: 16, 50: 12}.items()
        ),
    ]


PRINTING = Printing(face, LOOK.icons, mats, tokens)
