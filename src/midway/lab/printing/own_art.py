"""A designer's own pictures, cut to the places that they fill."""

from collections.abc import Iterable
from io import BytesIO

import numpy
from PIL import Image, ImageOps
from reportlab.lib.colors import Color
from reportlab.lib.units import inch
from reportlab.lib.utils import ImageReader

from midway.cards.packs.pictures import back_of, is_file_name, prepared, too_small
from midway.cards.problems import PackError
from midway.lab.printing.choice import Choice
from midway.lab.printing.pen import Area, Pen

DOT = inch / 400


class OwnArt:
    """Each is decoded when it is first asked for, so only those in use are warned of."""

    def __init__(self, pen: Pen, choice: Choice) -> None:
        self.warnings: list[str] = []
        self._pen = pen
        self._choice = choice
        self._files: dict[str, bytes | None] = {}

    def shape(self, name: str) -> float | None:
        """Its width over its height, if there is such a picture and it can be read."""
        image = self._opened(name)
        return image.width / image.height if image else None

    def alike(self, names: Iterable[str]) -> bool:
        return len({self._files[name] for name in names}) <= 1

    def draw(self, name: str, area: Area, behind: Color, bleed: float) -> None:
        """It covers the area, and is mirrored beyond it, so that trimming takes none of it."""
        whole = area.inset(-bleed)

        def draw() -> None:
            image = self._opened(name)
            assert image
            size = round(area.width / DOT), round(area.height / DOT)
            cut = ImageOps.fit(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
            flat = Image.new("RGB", size, behind.bitmap_rgb())
            flat.paste(cut, mask=cut)
            margin = (round(bleed / DOT),) * 2
            dots = numpy.pad(numpy.asarray(flat), (margin, margin, (0, 0)), "symmetric")
            Image.fromarray(dots).save(file := BytesIO(), "JPEG", quality=93, subsampling=0)
            file.seek(0)
            self._pen.canvas.drawImage(ImageReader(file), 0, 0, whole.width, whole.height)

        self._pen.stamp((name, area.width, area.height, behind.hexval(), bleed), whole, draw)

    def _opened(self, name: str) -> Image.Image | None:
        if name not in self._files:
            self._files[name] = self._read(name)
        data = self._files[name]
        return Image.open(BytesIO(data)) if data else None

    def _read(self, name: str) -> bytes | None:
        if not (is_file_name(name) or name.startswith(back_of(""))):
            return None
        try:
            data = self._choice.pictures.get(name)
            if data is not None and not self._choice.prepared:
                data = prepared(data, f'"{name}"').data
        except PackError as error:
            self.warnings.append(str(error))
            return None
        if data and (blurred := too_small(name, *Image.open(BytesIO(data)).size)):
            self.warnings.append(blurred)
        return data
