"""The XML inside an xlsx file, read as a stream and within a budget.

openpyxl builds an object for every style and string before it yields a cell, so a small file
could cost it minutes and gigabytes.
"""

from __future__ import annotations

import io
import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from midway.cards.problems import PackError
from midway.cards.sheets.grid import LARGEST_UNPACKED

MOST_MARKUP = 1_000_000  # tags and attributes; 2,000 full rows have a fifth of this
DEEPEST = 50
CHUNK = 2**18  # longer than the longest cell that Excel allows
TOO_LARGE = f"This file unpacks to more than {LARGEST_UNPACKED // 10**6} MB."


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    parent: str
    text: str = ""


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._markup = 0
        if sum(member.file_size for member in self._zip.infolist()) > LARGEST_UNPACKED:
            raise PackError(TOO_LARGE)

    def spend(self, markup: int) -> None:
        self._markup += markup
        if self._markup > MOST_MARKUP:
            raise PackError(
                "This workbook has too many cells or styles. Copy the cards to a new one."
            )

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the name of each part that `part` refers to."""
        folder, name = posixpath.split(part)
        return {
            link.attributes["Id"]: (
                posixpath.basename(link.attributes["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attributes["Target"])).lstrip("/"),
            )
            for link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.tag == "Relationship"
        }

    def elements(self, part: str) -> Iterator[Element]:
        """Each element as it closes, so after those inside it."""
        unclosed = [Element("", {}, "")]
        closed: list[Element] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            if len(unclosed) > DEEPEST:
                raise ValueError("its XML is nested too deep")
            unclosed.append(Element(tag.rpartition(":")[2], attributes, unclosed[-1].tag))

        def text(more: str) -> None:
            if unclosed[-1].tag in ("t", "v", "f"):
                unclosed[-1].text += more

        def doctype(*_: object) -> None:
            raise ValueError("its XML may define entities")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: closed.append(unclosed.pop())
        parser.CharacterDataHandler = text
        parser.StartDoctypeDeclHandler = doctype
        data = self._read(part)
        for at in range(0, len(data) + 1, CHUNK):
            last = at + CHUNK > len(data)
            parser.Parse(data[at : at + CHUNK], last)
            if not (closed or last):
                raise ValueError("a cell or a tag is far too long")
            yield from closed
            closed.clear()

    def _read(self, part: str) -> bytes:
        member = self._zip.getinfo(part)
        # zipfile can stop these two methods at the stated size, which may be a lie.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is packed in an unusual way")
        self._bytes += member.file_size  # again if the part is named again
        if self._bytes > LARGEST_UNPACKED:
            raise PackError(TOO_LARGE)
        with self._zip.open(member) as file:
            data = file.read(member.file_size)
        self.spend(data.count(b"<") + data.count(b"="))
        return data
