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

# The folders on the path of a move, but for the files that only list things.
LISTS = ("__init__", "slots")
COMPILED = ["engine", "cards/runtime", "cards/phrases", "bots/built_in"]
COMPILED += ["games/*/rules", "games/*/phrases", "games/*/ai"]
# And the parser, where reading a sheet spends its time.
PARSER = ("words", "patterns", "grammar", "lattice")
# All that compiled code may import, and so take a type or a constant from.
LAYERS = ["support", "engine", "cards", "games", "bots"]


def modules() -> list[Path]:
    found = [path for folder in COMPILED for path in PACKAGE.glob(f"{folder}/*.py")]
    found += [PACKAGE / f"cards/language/{name}.py" for name in PARSER]
    return sorted(path for path in found if path.stem not in LISTS)


def opt_level() -> str:
    return os.environ.get("MYPYC_OPT_LEVEL", "2")


def current_build() -> Path:
    """The folder is named for all that the build depends on, so it cannot be out of date."""
    digest = hashlib.sha256(f"{SUFFIX} {opt_level()}".encode())
    for folder in [ROOT / "compiling", *(PACKAGE / layer for layer in LAYERS)]:
        for path in sorted([*folder.rglob("[!.]*.py"), *folder.glob("*.h")]):
            digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes())
    return BUILDS / digest.hexdigest()[:16]
