"""A designer's own pictures: how they are named, and the one way in which they are decoded."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass

from midway.cards.problems import PackError

LARGEST_PICTURE = 16_000_000  # bytes
MOST_PIXELS = 52_000_000  # a phone's 50 megapixels
LONGEST_SIDE = 1500  # that is kept, which is more than a card with bleed has at 300 dpi
SHORTEST_SIDE = 400  # below which a picture prints at under about 180 dpi
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
FILE_NAME = re.compile(r".+\.(png|jpe?g|webp|gif)", re.IGNORECASE)


@dataclass(frozen=True)
class Picture:
    """Upright, in sRGB, and encoded afresh as WebP, with none of the file's own metadata."""

    data: bytes
    width: int
    height: int


def is_file_name(art: str) -> bool:
    """Rather than the name of one of the game's own pictures."""
    return FILE_NAME.fullmatch(art) is not None


def back_of(deck: str) -> str:
    """The name that a deck's back goes by. Beside a sheet it has a picture's ending too."""
    return f"back-{deck}"


def too_small(name: str, width: int, height: int) -> str:
    """A warning, or else nothing."""
    if min(width, height) >= SHORTEST_SIDE:
        return ""
    return (
        f'"{name}" is {width} by {height} pixels, so it will print blurred. '
        f"Use one of at least {SHORTEST_SIDE} each way."
    )


def prepared(data: bytes, name: str) -> Picture:
    """Raises PackError. For a stranger's file, call it in a worker."""
    from PIL import Image, ImageCms, ImageOps

    if len(data) > LARGEST_PICTURE:
        raise PackError(f"{name} is larger than the limit of {LARGEST_PICTURE // 10**6} MB.")
    too_many = PackError(f"{name} has more than the limit of {MOST_PIXELS // 10**6} megapixels.")
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            image = ImageOps.exif_transpose(opened)
        profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "CMYK") else None
        if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
            image = image.point(lambda grey: grey / 257)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if profile else image.convert(mode)
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        if profile:
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        image.save(encoded := io.BytesIO(), "WEBP", quality=92, icc_profile=b"")
    except PackError:
        raise
    except Image.DecompressionBombError:
        raise too_many from None
    except Exception:  # Pillow's decoders report damage in a dozen ways
        raise PackError(f"{name} is not a PNG, JPEG, WebP or GIF picture, or is damaged.") from None
    return Picture(encoded.getvalue(), image.width, image.height)
