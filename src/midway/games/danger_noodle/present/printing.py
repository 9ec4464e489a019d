"""Danger Noodle on paper."""

from pathlib import Path

from midway.cards.runtime.phrase import Card
from midway.games.common.present.look import Look
from midway.games.common.present.printing import Back, Face, Mat, Printing, Settings, Token

LOOK = Look(Path(__file__).parent.parent / "web")
TINTS = LOOK.tints
GREEN, BLUE = TINTS["animal"], TINTS["seat-1"]
BACK = Back(picture="back", tint=LOOK.brand)
NOODLE_RULES: dict[tuple[str, ...], str] = {  # by what the card's text waives
    (): "Your whole hand goes, and your turn ends.",
    ("bite",): "Your turn ends.",
    ("end",): "Your whole hand goes.",
    ("bite", "end"): "",
}


def face(card: Card) -> Face:
    if card.deck == "noodle":
        return Face("Noodle", TINTS["noodle"], rule=NOODLE_RULES[card.waives], back=BACK)
    if card.deck == "special":
        return Face("Special", TINTS["special"], back=BACK)
    value: int = card.traits["value"]
    if value < 0:
        rule = "" if "end" in card.waives else "Drawing it ends your turn."
        return Face("Animal", TINTS["negative"], f"\N{MINUS SIGN}{-value}", rule=rule, back=BACK)
    return Face("Animal", GREEN, f"+{value}" if value else "0", back=BACK)


def mats(settings: Settings) -> list[Mat]:
    note = " ".join([*LOOK.rules["The idea"], LOOK.rules["Your turn"][0], *LOOK.rules["Shields"]])
    return [Mat("Exactly 30", note, "cover", GREEN)]


def tokens(settings: Settings) -> list[Token]:
    return [Token("Charge", "shield", 15, BLUE), Token("Charges", "shield", 5, BLUE, "5")]


PRINTING = Printing(face, LOOK.icons, mats, tokens)
