"""A zip of one sheet with its pictures, and the other kinds of file that are zips inside."""

from __future__ import annotations

import io
import posixpath
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from midway.cards.problems import PackError
from midway.cards.sheets.grid import LARGEST_FILE, clean

ZIP = b"PK\x03\x04"
LARGEST_BUNDLE = 200_000_000  # packed or unpacked
MOST_MEMBERS = 2_500
SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm")
RESAVE = "Save it as .xlsx or .csv."
OLD = f"This is an old or locked Excel file, such as an .xls. {RESAVE}"
OPEN_DOCUMENT = f"This is an OpenDocument file, such as an .ods. {RESAVE}"
NUMBERS = "This is a Numbers file. In Numbers, choose File, Export To, and then Excel or CSV."
BINARY = f"This is a binary Excel workbook, an .xlsb. {RESAVE}"
NO_SHEET = "This is not a spreadsheet. A sheet is an .xlsx or a .csv file."
# By a member that gives each away.
OTHER_KINDS = {
    "content.xml": OPEN_DOCUMENT,
    "index/document.iwa": NUMBERS,
    "index.zip": NUMBERS,
    "xl/workbook.bin": BINARY,
    "word/document.xml": NO_SHEET,
    "ppt/presentation.xml": NO_SHEET,
}
OTHER_ENDINGS = {".ods": OPEN_DOCUMENT, ".numbers": NUMBERS, ".xls": OLD, ".xlsb": BINARY}
DAMAGED = "This is not a readable .xlsx or .zip file: it is damaged or cut short."


def name_key(name: str) -> str:
    """Alike for the ways in which a cell, a zip and a disk may spell one file's name."""
    return posixpath.normpath(clean(name).replace("\\", "/")).casefold()


class Bundle:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_BUNDLE:
            raise PackError(f"This zip unpacks to more than {LARGEST_BUNDLE // 10**6} MB.")
        self._archive = archive
        members = {
            name: member for member in archive.infolist() if not _is_litter(name := _name(member))
        }
        self.sheet = _only_sheet([*members])
        folder = self.sheet[: self.sheet.rfind("/") + 1]
        self._sheet = members.pop(self.sheet)
        self._beside = {
            name.removeprefix(folder): member
            for name, member in members.items()
            if name.startswith(folder)
        }

    @property
    def names(self) -> list[str]:
        """Of the other files, from the sheet's folder."""
        return [*self._beside]

    def read_sheet(self) -> bytes:
        return self._read(self._sheet, LARGEST_FILE + 1)

    def read(self, name: str, most: int) -> bytes:
        return self._read(self._beside[name], most)

    def _read(self, member: zipfile.ZipInfo, most: int) -> bytes:
        name = _shown(_name(member))
        # zipfile can stop only these two methods before they have filled the memory.
        usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if member.flag_bits & 1 or not usual:
            raise PackError(f"{name} has a password, or is packed in an unusual way. Zip it again.")
        try:
            with self._archive.open(member) as file:
                return file.read(min(most, member.file_size))
        except Exception:  # zipfile and zlib report damage in a dozen ways
            raise PackError(f"{name} is damaged in this zip. Zip it again.") from None


def bundle_of(data: bytes) -> Bundle | None:
    """None for a sheet by itself."""
    if not data.startswith(ZIP):
        return None
    if len(data) > LARGEST_BUNDLE:
        raise PackError(f"This zip is larger than the limit of {LARGEST_BUNDLE // 10**6} MB.")
    many = PackError(f"This zip holds more than the limit of {MOST_MEMBERS:,} files.")
    if len(data) > LARGEST_FILE and data.count(b"PK\x01\x02") > MOST_MEMBERS:
        raise many  # before each has cost an object
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:
        raise PackError(DAMAGED) from None
    names = {name_key(name) for name in archive.namelist()}
    if not any(name.endswith(SHEETS) for name in names) or "_rels/.rels" in names:
        for name in names & OTHER_KINDS.keys():
            raise PackError(OTHER_KINDS[name])
        if any(name.startswith(("_rels/", "xl/")) for name in names):
            return None
    if len(names) > MOST_MEMBERS:
        raise many
    return Bundle(archive)


def bundle_bytes(files: Mapping[str, bytes]) -> bytes:
    if len(files) > MOST_MEMBERS or sum(map(len, files.values())) > LARGEST_BUNDLE - 10**6:
        limit = f"{MOST_MEMBERS:,} files and {LARGEST_BUNDLE // 10**6} MB"
        raise PackError(f"These pictures are past a zip's limit of {limit}.")
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:  # they are all packed already
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8 without setting this flag
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")


def _is_litter(name: str) -> bool:
    """A folder, or what an operating system or an open spreadsheet leaves in one."""
    return any(not part or part.startswith((".", "~$", "__MACOSX")) for part in name.split("/"))


def _only_sheet(names: list[str]) -> str:
    sheets = [name for name in names if name.lower().endswith(SHEETS)]
    if len(sheets) > 1:
        listed = " and ".join(map(_shown, sheets[:2]))
        raise PackError(f"This zip holds {len(sheets)} sheets, such as {listed}. Keep one.")
    if not sheets:
        endings = {posixpath.splitext(part)[1] for name in names for part in name.split("/")}
        advice = [OTHER_ENDINGS[each] for each in sorted(endings & OTHER_ENDINGS.keys())]
        raise PackError(" ".join(["This zip holds no .xlsx or .csv sheet.", *advice[:1]]))
    return sheets[0]


def _shown(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name[-80:])
