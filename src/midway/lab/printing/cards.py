"""The front and the back of one card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import inch, mm

from midway.cards.runtime.phrase import Card
from midway.games.common.present.printing import Back, Face
from midway.lab.printing.art import Art
from midway.lab.printing.fonts import BOLD, ITALIC
from midway.lab.printing.pen import INK, SMALLEST_TYPE, SOFT, WHITE, Area, Pen, pale
from midway.lab.printing.text import Block, Word, rules, smaller, words, write

CARD = Area(0, 0, 63.5 * mm, 88.9 * mm)
# The white border forgives a crooked cut, and a printer whose two sides do not quite meet.
FRAME = CARD.inset(2.6 * mm)
SAFE = CARD.inset(6.8 * mm)  # clear of the exits
BLEED = inch / 8  # that a print shop trims off. It gets no white border, which would show drift
RADIUS = 2.6 * mm
TYPE = 9.5  # the rules' size, where there is room
GAP = 1.4 * mm
CORNER = 9.5 * mm  # the height of the value and the signs
TALLEST_PICTURE = 54 * mm
WIDEST_PICTURE = 3 / 2  # a panorama is cropped, or it would be a sliver
GOLD = HexColor("#ffd447")


class Front:
    """From the top: the picture, the name, then the rest. The picture takes the room left over."""

    def __init__(self, art: Art, card: Card, face: Face, icons: Mapping[str, str]) -> None:
        self.art = art
        self.card = card
        self.face = face
        self.tint = HexColor(face.tint)
        names = [name for name in (card.traits["art"], card.deck) if art.shape(name)]
        self.picture = names[0] if names else ""
        self.name = Block.fitted(words(card.name, BOLD), 12.5, SAFE.width, 11.5 * mm)
        self.banner = self.name.height + 2 * GAP
        traits = [
            Word(trait.label, BOLD, trait.icon, gap=0.8)
            if art.has_icon(trait.icon)
            else Word(f"\N{BULLET} {trait.label}", BOLD, gap=0.8)
            for trait in face.traits
        ]
        parts = [
            (words(face.kind.upper(), BOLD), 6.5, self.tint),
            (traits, 9.0, INK),
            (rules(f"{face.rule} {card.traits['text']}".strip(), icons), TYPE, INK),
        ]
        flavor = words(card.traits["flavor"], ITALIC)
        room = FRAME.top - SAFE.y - self.banner
        for points, flavored, least in _concessions():
            shown = [*parts, (flavor if flavored else [], 7.5, SOFT)]
            floor = min(points, SMALLEST_TYPE)  # the lesser parts go under it only with the rules
            self.blocks = [
                (Block(content, max(size * points / TYPE, floor), SAFE.width), colour)
                for content, size, colour in shown
                if content
            ]
            spare = room - sum(block.height + GAP for block, _ in self.blocks)
            if spare >= (least if self.picture else CORNER + GAP):
                break
        self.lost_flavor = bool(flavor) and not flavored
        typed = [card.name, *(trait.label for trait in face.traits), card.traits["text"]]
        self.wording = " ".join([*typed, card.traits["flavor"] if flavored else ""])
        shape = min(art.shape(self.picture) or 0, WIDEST_PICTURE)
        tallest = min(1.15 * FRAME.width / shape, TALLEST_PICTURE) if shape else 2 * CORNER
        self.header = min(spare, tallest)
        self.slack = spare - self.header

    def draw(self, bordered: bool = True) -> None:
        """Without its white border, its picture and its colour go on through the bleed."""
        art, pen = self.art, self.art.pen
        pen.subject = f'"{self.card.name}"'
        header = Area(FRAME.x, FRAME.top - self.header, FRAME.width, self.header)
        banner = Area(FRAME.x, header.y - self.banner, FRAME.width, self.banner)
        with _inked(pen, self.tint, bordered) as inked:
            pen.fill(inked, pale(self.tint))
            if not bordered and art.is_scene(self.picture):
                header = Area(CARD.x, header.y, CARD.width, CARD.top - header.y)
            art.picture(self.picture, header, pale(self.tint), 0 if bordered else BLEED)
            pen.fill(inked._replace(height=banner.top - inked.y), self.tint)
            pen.fill(FRAME._replace(height=banner.y - FRAME.y), WHITE, 0 if bordered else RADIUS)
            self._signs(left=self._corner())
        self.name.draw(art, banner, WHITE)
        y = banner.y
        for at, (block, colour) in enumerate(self.blocks):
            # The kind stays under the name, and the others share the slack.
            y -= GAP + block.height + (self.slack / len(self.blocks) if at else 0)
            block.draw(art, Area(SAFE.x, y, SAFE.width, block.height), colour)
        _exits(pen, self.face.exits)

    def _corner(self) -> float:
        """Draws the value, and says where it ends."""
        if not self.face.corner:
            return FRAME.x
        value = Word(self.face.corner, BOLD)
        width = min(value.width * 17 + 4.5 * mm, FRAME.width / 2)
        tab = Area(FRAME.x, FRAME.top - CORNER, width, CORNER)
        behind = Area(tab.x - CARD.width, tab.y, width + CARD.width, CARD.height)
        self.art.pen.fill(behind, self.tint, RADIUS)
        write(self.art, [value], 17, tab.inset(0.9 * mm), WHITE)
        return tab.right

    def _signs(self, left: float) -> None:
        signs = [sign for sign in self.face.signs if self.art.has_icon(sign)]
        if not signs:
            return
        margin = 1.1 * mm
        step = min(CORNER - margin, (FRAME.right - left - 2 * margin) / len(signs))
        x, y = FRAME.right - step * len(signs) - margin, FRAME.top - step - margin
        self.art.pen.fill(Area(x, y, CARD.width, CARD.height), WHITE, min(RADIUS, step / 3))
        for at, sign in enumerate(signs):
            side = step - margin
            self.art.icon(sign, Area(x + margin + at * step, y + margin * 0.8, side, side))


def _concessions() -> Iterator[tuple[float, bool, float]]:
    """Ever tighter layouts: the rules' size, whether the flavor stays, and the least picture."""
    for flavored, least in ((True, 29 * mm), (False, 24 * mm)):
        for points in (TYPE, 0.93 * TYPE, 0.86 * TYPE):
            yield points, flavored, least
    while True:
        yield points, False, CORNER + GAP
        points = smaller(points)


@contextmanager
def _inked(pen: Pen, tint: Color, bordered: bool) -> Iterator[Area]:
    """Around the drawing of whatever reaches the card's frame, or else the edge of its bleed."""
    if bordered:
        with pen.within(FRAME, RADIUS):
            yield FRAME
        pen.outline(FRAME, tint, 1.6, RADIUS)
    else:
        yield CARD.inset(-BLEED)


def draw_back(art: Art, back: Back, game: str, bordered: bool = True) -> None:
    pen, tint = art.pen, HexColor(back.tint)
    pen.subject = f'The back "{back.pile}"'
    shape = art.shape(back.picture)
    whole, bleed = (FRAME, 0.0) if bordered else (CARD, BLEED)
    plate = Area(SAFE.x, SAFE.y, SAFE.width, 10 * mm)
    with _inked(pen, tint, bordered) as inked:
        if art.own.shape(back.picture):
            art.picture(back.picture, whole, pale(tint), bleed)
            if back.note:  # a rule, which no picture replaces
                pen.fill(plate, WHITE, RADIUS)
                note = [*words(f"{back.title}.", BOLD), *words(back.note)]
                write(art, note, TYPE, plate.inset(GAP / 2))
        elif shape and shape < 1:  # drawn to be a whole back
            art.picture(back.picture, whole, bleed=bleed)
            pen.fill(plate, WHITE, RADIUS)
            write(art, words(game.upper(), BOLD), 13, plate.inset(GAP), tint)
        else:
            _poster(art, back, game, tint, inked)
    _exits(pen, back.exits)


def _poster(art: Art, back: Back, game: str, tint: Color, inked: Area) -> None:
    """Mostly pale, since a deck's worth of solid backs would empty a cartridge."""
    pen = art.pen
    pen.fill(inked, pale(tint))
    window = Area(inked.x, CARD.height / 2 - 19 * mm, inked.width, 38 * mm)
    art.picture(back.picture, window)
    pen.outline(window, tint, 1.6)
    above = Area(SAFE.x, window.top, SAFE.width, SAFE.top - window.top)
    below = Area(SAFE.x, SAFE.y, SAFE.width, window.y - SAFE.y)
    if art.shape(back.picture) is None:
        write(art, words((back.title or game).upper(), BOLD), 20, SAFE, tint)
        return
    write(art, words((back.title or game).upper(), BOLD), 19, above, tint)
    if back.note:
        write(art, words(back.note), 9.5, below)
    elif back.title:
        write(art, words(game.upper(), BOLD), 10, below, tint)


def _exits(pen: Pen, exits: Sequence[str]) -> None:
    """An arrow in the middle of each edge, where it meets its neighbour's."""
    canvas = pen.canvas
    for side in exits:
        turns = "NWSE".index(side)
        edge = (CARD.width if turns % 2 else CARD.height) / 2
        canvas.saveState()
        canvas.translate(*CARD.middle)
        canvas.rotate(90 * turns)
        arrow = canvas.beginPath()
        arrow.moveTo(0, edge - 1.1 * mm)
        arrow.lineTo(5 * mm, edge - 5.9 * mm)
        arrow.lineTo(-5 * mm, edge - 5.9 * mm)
        arrow.close()
        canvas.setLineJoin(1)
        canvas.setFillColor(GOLD)
        for colour, weight in ((WHITE, 3.2), (INK, 1.3)):
            canvas.setStrokeColor(colour)
            canvas.setLineWidth(weight)
            canvas.drawPath(arrow, fill=1)
        canvas.restoreState()
