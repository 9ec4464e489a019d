"""The XML inside an xlsx file, read as a stream and within a budget.

No library reads it, since each would lose something that is promised. `test_xlsx.py` shows these
of openpyxl 3.1, and will fail once they are mended:
- it silently leaves out a worksheet whose part is named in another case;
- it cannot open Excel's "Strict" workbooks, which the first release read;
- it gives a formula with no saved result as it gives one whose result is empty;
- it gives a picture in a cell as it gives a failed formula.
It also builds an object for every style, string and merged cell before it yields one, so a small
file can cost it gigabytes, and only Linux would cap a process's memory. Calamine gives errors as
empty cells, and has no number formats by which to tell a percentage.
"""

from __future__ import annotations

import io
import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote
from xml.parsers import expat

from midway.cards.problems import PackError
from midway.cards.sheets.grid import LARGEST_UNPACKED

MOST_MARKUP = 1_000_000  # tags and attributes; 2,000 full rows have a fifth of this
DEEPEST = 50
CHUNK = 2**18  # longer than the longest cell that Excel allows
TOO_LARGE = f"This file unpacks to more than {LARGEST_UNPACKED // 10**6} MB."


def damaged(how: str = "it is damaged") -> PackError:
    return PackError(
        f"This is not a readable .xlsx file: {how}. Open it in a spreadsheet and save it again."
    )


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    parent: str
    outer: dict[str, str]  # the parent's attributes
    text: str = ""


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._markup = 0
        self._parts = {_key(member.filename): member for member in self._zip.infolist()}
        if sum(member.file_size for member in self._zip.infolist()) > LARGEST_UNPACKED:
            raise PackError(TOO_LARGE)

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._parts

    def spend(self, markup: int) -> None:
        self._markup += markup
        if self._markup > MOST_MARKUP:
            raise PackError(
                "This workbook has too many cells or styles. Copy the cards to a new one."
            )

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the name of each part, or web page, that `part` refers to."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = {}
        for link in self.elements(listing) if listing in self else ():
            if link.tag == "Relationship":
                kind, to = posixpath.basename(link.attributes["Type"]), link.attributes["Target"]
                if kind != "hyperlink":
                    to = posixpath.normpath(posixpath.join(folder, to.replace("\\", "/")))
                found[link.attributes["Id"]] = kind, to
        return found

    def elements(self, part: str) -> Iterator[Element]:
        """Each element as it closes, so after those inside it."""
        unclosed = [Element("", {}, "", {})]
        closed: list[Element] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            if len(unclosed) > DEEPEST:
                raise damaged("its XML is nested too deep")
            outer = unclosed[-1]
            # Some writers give an attribute that has no value, such as s="".
            given = {key: value for key, value in attributes.items() if value or key == "Target"}
            unclosed.append(Element(tag.rpartition(":")[2], given, outer.tag, outer.attributes))

        def text(more: str) -> None:
            if unclosed[-1].tag in ("t", "v", "f"):
                unclosed[-1].text += more

        def doctype(*_: object) -> None:
            raise damaged("its XML may define entities")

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
                raise damaged("a cell or a tag is far too long")
            yield from closed
            closed.clear()

    def _read(self, part: str) -> bytes:
        if part not in self:
            raise damaged("a part of it is missing")
        member = self._parts[_key(part)]
        # zipfile can stop these two methods at the stated size, which may be a lie.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged("it is packed in an unusual way")
        self._bytes += member.file_size  # again if the part is named again
        if self._bytes > LARGEST_UNPACKED:
            raise PackError(TOO_LARGE)
        with self._zip.open(member) as file:
            data = file.read(member.file_size)
        self.spend(data.count(b"<") + data.count(b"="))
        return data


def _key(part: str) -> str:
    """The standard has a part's name the same in any case."""
    return unquote(part).replace("\\", "/").lstrip("/").casefold()
