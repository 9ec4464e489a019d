"""Laying cards and pieces out on paper. Each sheet is two pages: its front and its back."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from midway.games.common.present.printing import Mat, Token
from midway.lab.printing.art import Art
from midway.lab.printing.cards import CARD, Front, draw_back
from midway.lab.printing.fonts import REGULAR
from midway.lab.printing.pen import SOFT, Area
from midway.lab.printing.pieces import ACROSS, SQUARE, TOKEN, draw_mat, draw_token, mat_rows

PAPERS = {"a4": A4, "letter": LETTER}
CARDS = 9
SQUARES = ACROSS * 14


class Sheets:
    def __init__(self, art: Art, title: str, paper: str) -> None:
        self.art, self.pen, self.canvas = art, art.pen, art.pen.canvas
        self.title = title
        self.page = Area(0, 0, *PAPERS[paper])
        # Centred, so that a mirrored back lands behind its front.
        width, height = 3 * CARD.width, 3 * CARD.height
        x, y = self.page.middle
        self.grid = Area(x - width / 2, y - height / 2, width, height)
        self.canvas.setPageSize(PAPERS[paper])
        self.canvas.setTitle(f"{title}: print and play")
        self.canvas.setCreator("Midway")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self.count = 0

    def add_cards(self, fronts: Sequence[Front]) -> None:
        for start in range(0, len(fronts), CARDS):
            placed = [
                (front, self._cell(at, CARD))
                for at, front in enumerate(fronts[start : start + CARDS])
            ]
            for front, place in placed:
                self.pen.stamp(front, place, front.draw)
            self._cut_marks([place for _, place in placed])
            self._end_page("cards")
            for front, place in placed:
                mirrored = place._replace(x=self.page.width - place.right)
                back = front.face.back
                self.pen.stamp(back, mirrored, partial(draw_back, self.art, back, self.title))
            self._end_sheet("backs")

    def add_pieces(self, mats: Sequence[Mat], tokens: Sequence[Token]) -> None:
        cut: list[Area] = []
        at = 0
        pieces: list[Mat | Token] = [*mats]
        pieces += [token for token in tokens for _ in range(token.copies)]
        for piece in pieces:
            rows = mat_rows(piece) if isinstance(piece, Mat) else 0
            squares = rows * ACROSS or 1
            if at + squares > SQUARES:
                self._end_pieces(cut)
                cut, at = [], 0
            place = self._cell(at, TOKEN)
            if isinstance(piece, Mat):
                place = Area(place.x, place.top - rows * SQUARE, self.grid.width, rows * SQUARE)
                draw_mat(self.art, piece, place)
            else:
                self.pen.stamp(piece, place, partial(draw_token, self.art, piece))
            cut.append(place)
            at += squares
        if cut:
            self._end_pieces(cut)

    def _cell(self, at: int, size: Area) -> Area:
        row, column = divmod(at, round(self.grid.width / size.width))
        x, y = self.grid.x + column * size.width, self.grid.top - (row + 1) * size.height
        return size._replace(x=x, y=y)

    def _cut_marks(self, places: Sequence[Area]) -> None:
        """A cross at each corner, which outlasts the first cut. It is longer in the margin."""
        corners = sorted(
            {
                (round(x, 3), round(y, 3))
                for place in places
                for x in (place.x, place.right)
                for y in (place.y, place.top)
            }
        )
        grid = self.grid

        def length(at: float, edge: float) -> float:
            return 4 * mm if abs(at - edge) < 1 else 1 * mm

        lines = [(x - length(x, grid.x), y, x + length(x, grid.right), y) for x, y in corners]
        lines += [(x, y - length(y, grid.y), x, y + length(y, grid.top)) for x, y in corners]
        self.canvas.setStrokeColor(SOFT)
        self.canvas.setLineWidth(0.3)
        self.canvas.lines(lines)

    def _end_pieces(self, cut: Sequence[Area]) -> None:
        self._cut_marks(cut)
        self._end_page("pieces")
        self._end_sheet("blank behind the pieces")

    def _end_sheet(self, what: str) -> None:
        self._end_page(what)
        self.count += 1

    def _end_page(self, what: str) -> None:
        canvas = self.canvas
        footer = (
            f"{self.title} · page {canvas.getPageNumber()} · {what} · "
            "print at 100% (actual size), on both sides, flipped on the long edge"
        )
        canvas.setFont(REGULAR, 6.5)
        canvas.setFillColor(SOFT)
        if self.grid.y > self.grid.x:
            canvas.drawCentredString(self.page.width / 2, 7.5 * mm, footer)
        else:  # Letter has room only at the side
            canvas.rotate(90)
            canvas.drawCentredString(self.page.height / 2, -7.8 * mm, footer)
        canvas.showPage()
