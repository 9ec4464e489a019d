"""Shapes on a PDF canvas. Lengths are in points, from the bottom left."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor, Whiter
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

INK = HexColor("#2a2026")
SOFT = HexColor("#5f524c")
WHITE = HexColor("#ffffff")
SMALLEST_TYPE = 6.0  # that is easy to read

rl_config.useA85 = 0  # or it spells every picture out in ASCII, slowly


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> Area:
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def pale(colour: Color) -> Color:
    return Whiter(colour, 0.14)


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.subject = ""  # what is being drawn, as a warning would name it
        self.small_type: dict[str, float] = {}  # the least size of each subject that went too low
        self._forms: dict[Hashable, str] = {}

    def text(self, x: float, y: float, text: str, font: str, size: float) -> None:
        if size < self.small_type.get(self.subject, SMALLEST_TYPE):
            self.small_type[self.subject] = size
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, y, text)

    def fill(self, area: Area, colour: Color, radius: float = 0) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.roundRect(*area, radius, stroke=0, fill=1)

    def outline(self, area: Area, colour: Color, weight: float, radius: float = 0) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(*area, radius)

    @contextmanager
    def within(self, area: Area, radius: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.roundRect(*area, radius)
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    def stamp(self, key: Hashable, area: Area, draw: Callable[[], None], scale: float = 1) -> None:
        """Show a drawing the size of `area`, times `scale`. The file holds each key's only once."""
        canvas = self.canvas
        if key not in self._forms:
            self._forms[key] = name = f"form{len(self._forms)}"
            canvas.beginForm(name, 0, 0, area.width, area.height)
            draw()
            canvas.endForm(Resources=self._opacities())
        canvas.saveState()
        canvas.transform(scale, 0, 0, scale, area.x, area.y)
        canvas.doForm(self._forms[key])
        canvas.restoreState()

    def _opacities(self) -> PDFResourceDictionary | None:
        """ReportLab leaves these out of a form's resources, which would make the art opaque."""
        states = self.canvas._extgstate.getState()  # type: ignore[attr-defined]
        if not states:
            return None
        resources = PDFResourceDictionary(ExtGState=states)
        resources.basicFonts()
        return resources
