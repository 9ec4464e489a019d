"""What is compiled, and where a checkout keeps its build of today's source."""

import hashlib
import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "midway"
BUILDS = ROOT / "build" / "compiled"
LIBRARY = "midway.compiled"
SUFFIX = EXTENSION_SUFFIXES[0]

COMPILED = [
    "engine/*.py",
    "cards/phrase.py",
    "cards/scope.py",
    "cards/skeleton/*.py",
    "games/**/*.py",
    "bots/*.py",
]
# These are not on the path of a move, or say themselves why they stay as they are.
INTERPRETED = ["__init__", "box", "clock", "coach", "columns", "drawing", "errors", "files"]
INTERPRETED += ["aids", "guest", "guest_process", "native", "printing", "study", "text"]
# All that compiled code may import, and so take a type or a constant from.
LAYERS = ["engine", "cards", "games", "bots"]


def modules() -> list[Path]:
    found = [path for pattern in COMPILED for path in PACKAGE.glob(pattern)]
    return sorted(path for path in found if path.stem not in INTERPRETED)


def opt_level() -> str:
    return os.environ.get("MYPYC_OPT_LEVEL", "2")


def current_build() -> Path:
    """The folder is named for all that the build depends on, so it cannot be out of date."""
    digest = hashlib.sha256(f"{SUFFIX} {opt_level()}".encode())
    for folder in [ROOT / "compiling", *(PACKAGE / layer for layer in LAYERS)]:
        for path in sorted(folder.rglob("[!.]*.py")):
            digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes())
    return BUILDS / digest.hexdigest()[:16]
