"""Danger Noodle on paper."""

from midway.cards.runtime.phrase import Card
from midway.games.common.present.printing import Back, Face, Mat, Printing, Settings, Token

GREEN = "#24773f"
BLUE = "#1a66b8"
BACK = Back(picture="back", tint="#246b45")


def face(card: Card) -> Face:
    if card.deck == "noodle":
        return Face(
            "Noodle", "#b3202a", rule="Your whole hand goes, and your turn ends.", back=BACK
        )
    if card.deck == "special":
        return Face("Special", "#6a3fb0", back=BACK)
    value: int = card.traits["value"]
    if value < 0:
        minus = f"\N{MINUS SIGN}{-value}"
        return Face("Animal", "#b8480f", minus, rule="Drawing it ends your turn.", back=BACK)
    return Face("Animal", GREEN, f"+{value}" if value else "0", back=BACK)


def mats(settings: Settings) -> list[Mat]:
    note = (
        "Draw one card, then as many more as you dare. Hands lie face up. The first whose animals "
        "add up to exactly 30 wins. Keep a shield in front of you, with a charge on it for each "
        "Noodle that it will stop."
    )
    return [Mat("Exactly 30", note, "cover", GREEN)]


def tokens(settings: Settings) -> list[Token]:
    return [Token("Charge", "shield", 15, BLUE), Token("Charges", "shield", 5, BLUE, "5")]


PRINTING = Printing(face, {"Noodles?": "noodle", "animals?": "animal"}, mats, tokens)
