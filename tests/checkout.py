"""A copy of this checkout, as a newcomer would have it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = ["pyproject.toml", "setup.py", "MANIFEST.in", "constraints.txt", "Makefile"]
FILES += ["README.md", "LICENSE", ".gitignore"]


def clone(folder):
    """It has the objects that were compiled here, so that a build of it is quick."""
    litter = shutil.ignore_patterns("*.egg-info", "__pycache__", "tmp*")
    for name in ("src", "compiling", "scripts", "build/objects"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, folder / name, ignore=litter)
    for name in FILES:
        shutil.copy(ROOT / name, folder)
    return folder
