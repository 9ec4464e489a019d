"""A position as text, and as a picture of that text for Gymnasium's video tools."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from midway.engine.events import seat_names
from midway.engine.state import CHANCE, State
from midway.games import spec_of

RENDER_MODES = ["ansi", "human", "rgb_array"]
COLUMNS = 100
FRAME = (640, 960)  # every frame of a video must be of one size


def picture(state: State, seat: int | None) -> str:
    names = seat_names(state.players)
    board = spec_of(state.game.name).terminal(state.view(seat), names, COLUMNS)
    if state.result is not None:
        return f"{board}\nGame over: {state.result.reason}."
    asked = "" if state.asked == CHANCE else f"{names[state.asked]}: "
    return f"{board}\n{asked}{state.prompt().text(names)}"


def frame(text: str) -> NDArray[np.uint8]:
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", FRAME, "white")
    latin = text.encode("latin-1", "replace").decode("latin-1")  # all that this font has
    font = ImageFont.load_default_imagefont()
    ImageDraw.Draw(image).multiline_text((8, 8), latin, "black", font, spacing=1)
    return np.array(image)


def rendered(state: State, seat: int | None, render_mode: str | None) -> Any:
    if render_mode is None:
        return None
    text = picture(state, seat)
    if render_mode == "human":
        print(text, end="\n\n")
        return None
    return text if render_mode == "ansi" else frame(text)
