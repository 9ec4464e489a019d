"""Make the pictures that a chat shows for a link, from the games' covers. Chats show no SVG."""

import base64

import vl_convert

from midway.games import REGISTRY, spec_of
from midway.server.http.routes.pages import POSTER
from midway.server.http.static import WEB

WIDTH, HEIGHT = 840, 440  # the shape that chats crop to


def poster(games: list[str]) -> bytes:
    """The middles of their covers, side by side."""
    width, images = WIDTH // len(games), ""
    for place, game in enumerate(games):
        cover = base64.b64encode((spec_of(game).web / "cover.svg").read_bytes()).decode()
        images += (
            f'<image x="{place * width}" width="{width}" height="{HEIGHT}" '
            f'preserveAspectRatio="xMidYMid slice" href="data:image/svg+xml;base64,{cover}"/>'
        )
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
    picture: bytes = vl_convert.svg_to_jpeg(f"<svg {frame}>{images}</svg>", quality=70)
    return picture


if __name__ == "__main__":
    (WEB / POSTER).write_bytes(poster(list(REGISTRY)))
    for name in REGISTRY:
        (spec_of(name).web / POSTER).write_bytes(poster([name]))
