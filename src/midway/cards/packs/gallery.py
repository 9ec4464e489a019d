"""The pictures that lie beside sheets, in a folder or in a zip."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath

from midway.cards.packs.pack import Layout
from midway.cards.packs.pictures import LARGEST_PICTURE, Picture, back_of, is_file_name, prepared
from midway.cards.problems import PackError
from midway.cards.sheets.bundle import Bundle, bundle_of, name_key
from midway.cards.sheets.header import rows_of
from midway.cards.sheets.sheet import parse_sheet, read_file

ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
AT_ONCE = 4  # pictures being decoded, each of which may take 200 MB


@dataclass(frozen=True)
class File:
    name: str  # from the sheet's folder
    read: Callable[[], bytes]  # no more than just past the limit. It may raise PackError


Finder = Callable[[str], File | None]


class Gallery(Mapping[str, bytes]):
    """By an `art` cell or by `back_of` a deck. Each is read only when it is asked for."""

    def __init__(self, files: Mapping[str, File]) -> None:
        self.files = files

    def __getitem__(self, name: str) -> bytes:
        return self.files[name].read()

    def __contains__(self, name: object) -> bool:
        return name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def prepared(self) -> dict[str, Picture | str]:
        """Each picture, or what is wrong with it. For a stranger's files, call it in a worker."""

        def one(file: File) -> Picture | str:
            try:
                return prepared(file.read(), file.name)
            except PackError as error:
                return str(error)

        with ThreadPoolExecutor(min(AT_ONCE, os.cpu_count() or 1)) as threads:
            return dict(zip(self.files, threads.map(one, self.files.values()), strict=True))


def gallery_of(sheets: Sequence[Path], layout: Layout) -> Gallery:
    """A name is looked for beside each sheet that has it, and the last to have the file wins."""
    files: dict[str, File] = {}
    for path in filter(Path.is_file, sheets):  # "expansion" is no file, and has no pictures
        data = read_file(path)
        rows = rows_of(parse_sheet(data, path.name), layout.columns, [])
        bundle = bundle_of(data)
        find = in_bundle(bundle) if bundle else partial(_in_folder, path.parent)
        files |= found((row.cells.get("art", "") for row in rows), layout, find)
    return Gallery(files)


def found(arts: Iterable[str], layout: Layout, find: Finder) -> dict[str, File]:
    wanted = {art: [art] for art in arts if is_file_name(art) and is_beside(art)}
    wanted |= {back_of(deck): [back_of(deck) + end for end in ENDINGS] for deck in layout.decks}
    return {
        key: file
        for key, names in wanted.items()
        if (file := next(filter(None, map(find, names)), None))
    }


def is_beside(name: str) -> bool:
    """In the sheet's folder or one inside it. A stranger's sheet must reach no other file."""
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts and name.isprintable()


def plain_name(name: str) -> str:
    """As a zip has it."""
    return posixpath.normpath(name.replace("\\", "/"))


def in_bundle(bundle: Bundle) -> Finder:
    spelt = {name_key(name): name for name in bundle.names} | {name: name for name in bundle.names}

    def find(wanted: str) -> File | None:
        name = spelt.get(wanted) or spelt.get(name_key(wanted))
        return File(name, partial(bundle.read, name, LARGEST_PICTURE + 1)) if name else None

    return find


def _in_folder(folder: Path, name: str) -> File | None:
    """In any case, so that a sheet made on Windows or a Mac works anywhere."""
    path = folder
    with suppress(OSError):
        for part in plain_name(name).split("/"):
            alike = (each for each in path.iterdir() if name_key(each.name) == name_key(part))
            path = path / part if (path / part).exists() else min(alike, default=path / part)
        if path.is_file():
            return File(plain_name(name), partial(_read, path))
    return None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_PICTURE + 1)
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from None
