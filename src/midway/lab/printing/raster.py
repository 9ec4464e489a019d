"""Cards as pixels, coloured to their edges."""

from io import BytesIO

import pypdfium2
from PIL.Image import Image

from midway.games.common.present.printing import Back
from midway.lab.printing.cards import BLEED, CARD, Front, draw_back
from midway.lab.printing.edition import Edition

DPI = 300


class Raster:
    """A PDF with a page for each front and each back, from which any can be rendered."""

    def __init__(self, edition: Edition, bleed: bool) -> None:
        self.backs = list(dict.fromkeys(front.face.back for front in edition.fronts))
        sides: list[Front | Back] = [*edition.fronts, *self.backs]
        self._pages = {side: number for number, side in enumerate(sides)}
        self._page = page = CARD.inset(-BLEED) if bleed else CARD
        canvas = edition.pen.canvas
        canvas.setPageSize((page.width, page.height))
        for side in sides:
            canvas.translate(-page.x, -page.y)
            if isinstance(side, Front):
                side.draw(bordered=False)
            else:
                draw_back(edition.art, side, edition.game, bordered=False)
            canvas.showPage()
        self._pdf = pypdfium2.PdfDocument(edition.finish())

    def image(self, side: Front | Back, width: int | None = None) -> Image:
        """At 300 dpi, unless it is to be `width` pixels wide."""
        width = width or round(self._page.width * DPI / 72)
        page = self._pdf[self._pages[side]]
        scale = (width - 0.01) / self._page.width  # PDFium's sizes are rounded up
        image: Image = page.render(scale).to_pil().convert("RGB")
        page.close()
        return image


def png(image: Image) -> bytes:
    image.save(file := BytesIO(), "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()
