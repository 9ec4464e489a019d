"""The browser's imports point one way, as import-linter holds Python's."""

import posixpath
import re

from tests.server.kit import static_files

MAY_IMPORT = {"sdk": [], "net": ["sdk"], "ui": ["sdk", "net"], "games": ["sdk"]}
PAGES_MAY_IMPORT = ["sdk", "net", "ui"]


def room_of(address):
    return address.split("/")[2:4] if "/games/" in address else address.split("/")[2:3]


def test_a_page_imports_no_other_page_and_a_game_only_the_sdk():
    crossings = set()
    for address, path in static_files().items():
        if path.suffix == ".js" and address != "/static/main.js":
            for target in re.findall(r'(?:from |import\()"([^"]+)"', path.read_text("utf-8")):
                there = posixpath.normpath(posixpath.join(posixpath.dirname(address), target))
                if room_of(there) not in (room_of(address), ["protocol.js"]):
                    crossings.add((room_of(address)[0], room_of(there)[0]))
    assert ("games", "sdk") in crossings
    assert {(a, b) for a, b in crossings if b not in MAY_IMPORT.get(a, PAGES_MAY_IMPORT)} == set()
