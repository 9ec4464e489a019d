"""Make the pictures for chats and for home screens, neither of which shows SVG."""

import base64

import vl_convert

from midway.games import REGISTRY, spec_of
from midway.server.http.routes.pages import POSTER
from midway.server.http.static import WEB

WIDTH, HEIGHT = 840, 440  # the shape that chats crop to
ICONS = (192, 512)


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


def icon(side: int) -> bytes:
    """With the margin that a round mask needs."""
    tent = base64.b64encode((WEB / "icon.svg").read_bytes()).decode()
    picture: bytes = vl_convert.svg_to_png(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 5 5">'
        '<rect width="5" height="5" fill="#fff8e8"/>'
        f'<image x="1" y=".85" width="3" height="3" href="data:image/svg+xml;base64,{tent}"/></svg>'
    )
    return picture


if __name__ == "__main__":
    for side in ICONS:
        (WEB / f"icon-{side}.png").write_bytes(icon(side))
    (WEB / POSTER).write_bytes(poster(list(REGISTRY)))
    for name in REGISTRY:
        (spec_of(name).web / POSTER).write_bytes(poster([name]))
