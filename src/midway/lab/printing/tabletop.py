"""Card sheets and a saved object for Tabletop Simulator.

The fields are those of "Save File Format" and "Custom Deck" in its knowledge base.
"""

import hashlib
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from typing import Any

from PIL import Image

from midway.cards.packs.pack import Pack
from midway.engine.events import plural
from midway.games.common.present.printing import Back
from midway.games.common.spec import GameSpec
from midway.lab.printing.cards import Front
from midway.lab.printing.choice import Choice
from midway.lab.printing.edition import Edition
from midway.lab.printing.files import Files, slug
from midway.lab.printing.raster import Raster, png

MOST_CARDS = 10 * 7 - 1  # on a sheet. Its last place is for what others see of a card in a hand
MOST_PIXELS = 4096
SPACING = 3  # between piles, on the table
# The game looks in its cache before it asks a host, and a name that ends so can never be one.
NOWHERE = "http://midway.invalid/"

Json = dict[str, Any]


def tabletop_files(spec: GameSpec, pack: Pack, choice: Choice, place: str | None) -> Files:
    """`place` is the URL of the pictures' folder. With none, they are named for the cache."""
    edition = Edition(spec, pack, choice)
    tabletop = Tabletop(edition, place)
    named = tabletop.files(": ".join(filter(None, [spec.title, choice.of_set or choice.title])))
    return Files(named, plural(edition.count, "card"), edition.warnings())


class Tabletop:
    def __init__(self, edition: Edition, place: str | None) -> None:
        self._raster = Raster(edition, bleed=False)
        self._place = place
        self._game = edition.game
        self._piles: dict[str, list[Front]] = {}
        for front in edition.fronts:
            self._piles.setdefault(front.face.back.pile, []).append(front)
        self._pictures: dict[str, bytes] = {}  # that are yet to be handed over
        # So that an expansion's sheets are unlikely to have the numbers of its base game's.
        names = "".join(front.card.name for front in edition.fronts)
        self._number = 100 + zlib.crc32(names.encode()) % 9000

    def files(self, title: str) -> Iterator[tuple[str, bytes]]:
        """The saved object is the last."""
        objects = []
        for at, (pile, fronts) in enumerate(self._piles.items()):
            x = SPACING * (at - (len(self._piles) - 1) / 2)
            objects.append(_stacked(pile, self._cards(pile, fronts), x))
            yield from self._pictures.items()
            self._pictures.clear()
        saved = {"SaveName": title, "GameMode": "", "Date": "", "Table": "", "Sky": ""}
        yield (
            f"{slug(title)}.json",
            json.dumps(saved | {"ObjectStates": objects}, indent=1).encode(),
        )

    def _cards(self, pile: str, fronts: Sequence[Front]) -> list[Json]:
        cards = []
        each = ceil(len(fronts) / ceil(len(fronts) / MOST_CARDS))  # even sheets are the sharpest
        for start in range(0, len(fronts), each):
            self._number += 1
            shown = fronts[start : start + each]
            sheet = {str(self._number): self._sheet(pile, shown)}
            for at, front in enumerate(shown):
                card = _object("Card", front.card.name, front.card.traits["text"])
                card |= {"CardID": self._number * 100 + at, "CustomDeck": sheet}
                cards += [card] * front.card.copies
        return cards

    def _sheet(self, pile: str, fronts: Sequence[Front]) -> Json:
        places = len(fronts) + 1
        across = ceil(sqrt(places * 7 / 5))  # about square, and the game takes no less than 2 by 2
        down = max(2, ceil(places / across))
        backs = [front.face.back for front in fronts]
        unique = len(set(backs)) > 1
        face = self._grid(fronts, backs[0], across, down)
        back = self._grid(backs, backs[0], across, down) if unique else self._raster.image(backs[0])
        return {
            "FaceURL": self._address(f"{pile} faces", face),
            "BackURL": self._address(f"{pile} back", back),
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,
            "UniqueBack": unique,
        }

    def _grid(
        self, sides: Sequence[Front | Back], hidden: Back, across: int, down: int
    ) -> Image.Image:
        unit = min(150, MOST_PIXELS // (5 * across), MOST_PIXELS // (7 * down))
        width, height = 5 * unit, 7 * unit
        sheet = Image.new("RGB", (across * width, down * height))
        images = {side: self._raster.image(side, width) for side in {*sides, hidden}}
        for at, side in [*enumerate(sides), (across * down - 1, hidden)]:
            sheet.paste(images[side], (at % across * width, at // across * height))
        return sheet

    def _address(self, what: str, image: Image.Image) -> str:
        """The name follows the content, since the game keeps for good what it has once fetched."""
        data = png(image)
        name = f"{slug(f'{self._game} {what}')}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        address = f"{(self._place or NOWHERE).removesuffix('/')}/{name}"
        cached = re.sub("[^A-Za-z0-9]", "", address) + ".png"
        self._pictures[name if self._place else cached] = data
        return address


def _stacked(pile: str, cards: list[Json], x: float) -> Json:
    """One card cannot be a deck."""
    if len(cards) == 1:
        return cards[0] | {"Transform": _face_down(x)}
    return _object("DeckCustom", f"{pile} deck") | {
        "Transform": _face_down(x),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _object(kind: str, name: str, description: str = "") -> Json:
    return {
        "Name": kind,
        "Transform": _face_down(0),
        "Nickname": name,
        "Description": description,
        "ColorDiffuse": {"r": 0.713, "g": 0.713, "b": 0.713},  # as the game's own cards have
        "Grid": True,
        "Locked": False,
        "Hands": kind == "Card",
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
    }


def _face_down(x: float) -> dict[str, float]:
    parts = {"pos": (x, 1, 0), "rot": (0, 180, 180), "scale": (1, 1, 1)}
    return {
        f"{part}{axis}": float(value)
        for part, values in parts.items()
        for axis, value in zip("XYZ", values, strict=True)
    }
