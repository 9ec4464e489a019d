"""Tokens and mats. They are all cut from one grid of squares, with straight cuts."""

from math import ceil

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm

from midway.games.common.present.printing import Mat, Token
from midway.lab.printing.art import Art
from midway.lab.printing.fonts import BOLD
from midway.lab.printing.pen import SOFT, WHITE, Area, pale
from midway.lab.printing.text import Block, Word, words, write

SQUARE = 19.05 * mm  # so that 10 by 14 of them cover what nine cards do
ACROSS = 10
TOKEN = Area(0, 0, SQUARE, SQUARE)
BORDER = 0.9 * mm
RADIUS = 2 * mm


def draw_token(art: Art, token: Token) -> None:
    """A shape and a word, so that none is known by its colour alone."""
    pen, tint = art.pen, HexColor(token.tint)
    pen.subject = f'The token "{token.label}"'
    face = TOKEN.inset(BORDER)
    strip = Area(face.x, face.y, face.width, 4.2 * mm)
    with pen.within(face, RADIUS):
        pen.fill(strip, tint)
    pen.outline(face, tint, 1, RADIUS)
    write(art, [Word(token.label, BOLD)], 7, strip.inset(0.5 * mm), WHITE)
    room = Area(face.x, strip.top, face.width, face.top - strip.top).inset(1 * mm)
    if token.figure:
        figure = Word(token.figure, BOLD, token.icon)
        write(art, [figure], 0.9 * room.width / figure.width, room)
    else:
        art.icon(token.icon, room, token.tint)


def mat_rows(mat: Mat) -> int:
    return 1 + ceil(len(mat.spaces) / ACROSS) if mat.spaces else 3


def draw_mat(art: Art, mat: Mat, area: Area) -> None:
    pen, tint = art.pen, HexColor(mat.tint)
    pen.subject = f'The mat "{mat.title}"'
    face = area.inset(BORDER)
    picture = face._replace(width=face.width / 2 if art.shape(mat.picture) else 0)
    with pen.within(face, RADIUS):
        pen.fill(face, pale(tint))
        if picture.width:
            art.picture(mat.picture, picture)
    pen.outline(face, tint, 1, RADIUS)
    if mat.spaces:
        title = Area(face.x, area.top - SQUARE, 3 * SQUARE, SQUARE).inset(3 * mm)
        note = title._replace(x=title.right, width=face.right - title.right - 3 * mm)
    else:
        rest = Area(picture.right, face.y, face.right - picture.right, face.height).inset(5 * mm)
        title = rest._replace(y=rest.top - 13 * mm, height=13 * mm)
        note = rest._replace(height=rest.height - title.height)
    write(art, [Word(mat.title.upper(), BOLD)], 22, title, tint)
    Block.fitted(words(mat.note), 10.5, note.width, note.height).draw(art, note, centred=False)
    for at, (number, caption) in enumerate(mat.spaces):
        row, column = divmod(at, ACROSS)
        square = Area(area.x + column * SQUARE, area.top - (row + 2) * SQUARE, SQUARE, SQUARE)
        space = square.inset(2 * BORDER)
        pen.fill(space, tint if caption else WHITE, RADIUS)
        above = space._replace(y=space.y + 4 * mm, height=space.height - 4 * mm)
        write(
            art,
            words(str(number), BOLD),
            17,
            above if caption else space,
            WHITE if caption else SOFT,
        )
        write(art, words(caption, BOLD), 6, space._replace(height=6.2 * mm).inset(1), WHITE)
