"""The browser's pictures and icons, drawn as vectors, and the designer's beside them."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, parse, tostring

from reportlab.graphics import renderPDF
from reportlab.lib.colors import Color
from svglib.svglib import svg2rlg

from midway.lab.printing.own_art import OwnArt
from midway.lab.printing.pen import WHITE, Area, Pen

WEB = Path(__file__).parents[2] / "web"
SVG = "http://www.w3.org/2000/svg"


class Art:
    def __init__(self, pen: Pen, web: Path, own: OwnArt) -> None:
        self.pen = pen
        self.own = own
        # By id, each drawing and the parts that its file defines.
        self._drawings: dict[str, tuple[Element, dict[str, Element]]] = {}
        for file in [WEB / "sdk" / "icons.svg", *sorted(web.glob("*.svg"))]:
            root = parse(file).getroot()
            for node in root.iter():  # svglib finds no <defs> in a namespace with a prefix
                node.tag = node.tag.removeprefix(f"{{{SVG}}}")
            parts = {part.attrib["id"]: part for part in root.iterfind(".//*[@id]")}
            for symbol in root.iter("symbol"):
                self._drawings[symbol.attrib["id"]] = symbol, parts
            if file.stem == "cover":
                root.set("preserveAspectRatio", "xMidYMid slice")
                self._drawings["picture-cover"] = root, parts

    def has_icon(self, name: str) -> bool:
        return _id("icon", name) in self._drawings

    def shape(self, picture: str) -> float | None:
        """Its width over its height, if there is such a picture."""
        if _id("picture", picture) not in self._drawings:
            return self.own.shape(picture)
        width, height = _size(self._drawings[_id("picture", picture)][0])
        return width / height

    def icon(self, name: str, area: Area, colour: str = "#2a2026") -> None:
        """`colour` is for the parts that have none of their own."""
        self._draw(_id("icon", name), area, colour)

    def picture(self, name: str, area: Area, behind: Color = WHITE, bleed: float = 0) -> None:
        """A scene covers the area and its bleed, and is cropped to them. A figure fits inside."""
        drawing, whole = _id("picture", name), area.inset(-bleed)
        with self.pen.within(whole):
            if drawing in self._drawings:
                self._draw(drawing, whole if self.is_scene(name) else area, "#000")
            elif self.own.shape(name):
                self.own.draw(name, area, behind, bleed)

    def is_scene(self, picture: str) -> bool:
        """Rather than a figure, which must not be cropped."""
        drawing = self._drawings.get(_id("picture", picture))
        return drawing is None or _covers(drawing[0])

    def _draw(self, name: str, area: Area, colour: str) -> None:
        if name not in self._drawings:
            return
        symbol, parts = self._drawings[name]
        width, height = _size(symbol)
        fit = max if _covers(symbol) else min
        scale = fit(area.width / width, area.height / height)

        def draw() -> None:
            drawing = svg2rlg(BytesIO(_alone(symbol, parts, colour)))
            assert drawing is not None
            self.pen.canvas.scale(width / drawing.width, height / drawing.height)
            renderPDF.draw(drawing, self.pen.canvas, 0, 0)

        x, y = area.middle
        place = Area(x - width * scale / 2, y - height * scale / 2, width, height)
        self.pen.stamp((name, colour), place, draw, scale)


def _id(sort: str, name: str) -> str:
    return f"{sort}-{name.lower().replace(' ', '-')}"


def _covers(symbol: Element) -> bool:
    return "slice" in symbol.get("preserveAspectRatio", "")


def _size(symbol: Element) -> tuple[float, float]:
    _, _, width, height = map(float, symbol.attrib["viewBox"].split())
    return width, height


def _alone(symbol: Element, parts: dict[str, Element], colour: str) -> bytes:
    """An SVG file with only this symbol and the parts that it uses."""
    width, height = _size(symbol)
    root = Element("svg", xmlns=SVG, width=str(width), height=str(height))
    root.set("viewBox", symbol.attrib["viewBox"])
    used = Element("defs")
    used.extend(parts[name] for name in dict.fromkeys(_uses(symbol, parts)))
    body = Element("g", {"fill": colour, "color": colour, **symbol.attrib})
    body.extend(child for child in symbol if child.tag != "defs")
    root.extend([used, body])
    return bytes(tostring(root))


def _uses(element: Element, parts: dict[str, Element]) -> Iterator[str]:
    for use in element.iter("use"):
        name = use.attrib["href"].removeprefix("#")
        yield name
        yield from _uses(parts[name], parts)
