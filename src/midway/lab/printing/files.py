"""Output that is several files: their names, and the folder or the zip that they go into."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from midway.support.errors import SetupError
from midway.support.files import write_atomically

LONGEST_SLUG = 40  # characters, so at most 160 of a name's 255 bytes


@dataclass(frozen=True)
class Files:
    """Each is made when its turn comes, so they are not all in memory at once."""

    named: Iterable[tuple[str, bytes]]
    summary: str
    warnings: list[str]

    def write(self, folder: Path) -> list[str]:
        """Gives the names. Whatever else the folder holds stays."""
        names = []
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name, data in self.named:
                write_atomically(folder / name, data)
                names.append(name)
        except FileExistsError:
            raise SetupError(f"{folder} is a file, and a folder is needed.") from None
        except OSError as error:
            raise SetupError(f"Cannot write to {folder}: {error.strerror}.") from None
        return names

    def zipped(self, most_bytes: int) -> bytes:
        with ZipFile(file := BytesIO(), "w") as archive:
            for name, data in self.named:
                archive.writestr(name, data, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
                if file.tell() > most_bytes:
                    raise SetupError(
                        f"These files come to more than the limit of {most_bytes // 10**6} MB. "
                        "Take one set at a time."
                    )
        return file.getvalue()


def slug(text: str) -> str:
    """Letters, digits and hyphens, which every file system takes, and none confuses.

    >>> slug('../Café "Noir"?')
    'café-noir'
    """
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text.casefold()).lower())
    return "-".join(words)[:LONGEST_SLUG].rstrip("-")


def distinct(names: Iterable[str]) -> list[str]:
    """
    >>> distinct(["a", "a", "a-2"])
    ['a', 'a-2', 'a-2-2']
    """
    taken: dict[str, None] = {}
    for name in names:
        found, number = name, 1
        while found in taken:
            number += 1
            found = f"{name}-{number}"
        taken[found] = None
    return list(taken)
