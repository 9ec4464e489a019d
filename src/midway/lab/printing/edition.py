"""The chosen cards, laid out, with what their designer should know about the result."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from midway.cards.packs.pack import Pack
from midway.cards.packs.pictures import back_of, is_file_name
from midway.games.common.present.printing import Face
from midway.games.common.spec import GameSpec
from midway.lab.printing.art import Art
from midway.lab.printing.cards import Front
from midway.lab.printing.choice import Choice
from midway.lab.printing.fonts import REGULAR, load_fonts, missing
from midway.lab.printing.own_art import OwnArt
from midway.lab.printing.pen import SMALLEST_TYPE, Pen

MOST_LISTED = 5


class Edition:
    """Whatever the output, it is first drawn on this one PDF canvas."""

    def __init__(self, spec: GameSpec, pack: Pack, choice: Choice) -> None:
        cards = choice.cards(pack)
        load_fonts()
        self.game = spec.title
        self._file = BytesIO()
        self.pen = Pen(Canvas(self._file, initialFontName=REGULAR))  # type: ignore[arg-type]
        self.art = Art(self.pen, spec.web, OwnArt(self.pen, choice))
        self._remarks: list[str] = []
        faces = {card: spec.printing.face(card) for card in pack.printed.cards}
        piles = {card.deck: face.back.pile for card, face in faces.items()}
        backs = self._own_backs(piles, {piles[card.deck] for card in cards})
        self.fronts = [
            Front(self.art, card, _backed(faces[card], backs.get(card.deck)), spec.printing.icons)
            for card in cards
        ]
        self.count = sum(card.copies for card in cards)

    def finish(self) -> bytes:
        self.pen.canvas.save()
        return self._file.getvalue()

    def warnings(self) -> list[str]:
        """Once everything is drawn."""
        warnings = [*self.art.own.warnings, *self._remarks]
        for front in self.fronts:
            name, art = front.card.name, front.card.traits["art"]
            if is_file_name(art) and front.picture != art:
                warnings.append(
                    f'"{name}": "{art}" is missing or cannot be read, '
                    "so the deck's picture is printed."
                )
            if absent := [f"{char} (U+{ord(char):04X})" for char in missing(front.wording)]:
                warnings.append(f'"{name}": the font has no {_some(absent)}, so "?" is printed.')
        for subject, size in self.pen.small_type.items():
            points = f"{int(size * 10) / 10:g} pt"
            warnings.append(
                f"{subject}: some text is printed at {points}, "
                f"and under {SMALLEST_TYPE:g} pt is hard to read."
            )
        if cramped := [f'"{front.card.name}"' for front in self.fronts if front.lost_flavor]:
            warnings.append(f"There was no room for the flavor of {_some(cramped)}.")
        return warnings

    def _own_backs(self, piles: dict[str, str], printed: set[str]) -> dict[str, str]:
        """By deck. One with none takes that of a deck that it is shuffled with, to look alike."""
        backs: dict[str, str] = {}
        for pile in sorted(printed):
            decks = [deck for deck in piles if piles[deck] == pile]
            own = [back_of(deck) for deck in decks if self.art.own.shape(back_of(deck))]
            if own:
                backs |= {deck: back_of(deck) if back_of(deck) in own else own[0] for deck in decks}
            if not self.art.own.alike(own):
                self._remarks.append(
                    f"{' and '.join(own)} differ, but those decks are shuffled together, "
                    "so players can tell their cards apart from behind."
                )
        return backs


def _backed(face: Face, own: str | None) -> Face:
    return replace(face, back=replace(face.back, picture=own)) if own else face


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more
