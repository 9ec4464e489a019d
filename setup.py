"""Compiles the engine, the games and the search with mypyc. Without a C compiler, nothing is."""

import os
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/midway")
LIBRARY = "midway.compiled"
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
# Only the compiled modules are judged, so the package's dependencies need not be installed yet.
MYPY = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]


def sources() -> list[str]:
    found = [path for pattern in COMPILED for path in PACKAGE.glob(pattern)]
    return sorted(path.as_posix() for path in found if path.stem not in INTERPRETED)


class BuildWithMypyc(build_ext):
    """mypyc runs only here, so asking for the metadata or an sdist costs nothing."""

    def run(self) -> None:
        self.extensions = []
        # A compiled editable install would go on running the old code after an edit.
        if self.editable_mode:
            return
        try:
            with tempfile.TemporaryDirectory() as folder:
                probe = Path(folder, "probe.c")
                probe.write_text("#include <Python.h>\nvoid PyInit_probe(void) {}\n")
                self.make([Extension("probe", [str(probe)])], folder)
            self.make(self.translated(), self.build_lib)
        except (BaseError, CCompilerError) as error:
            print(f"Midway will run interpreted, and so more slowly: {error}", file=sys.stderr)
            # Half a build cannot be imported.
            for built in Path(self.build_lib).rglob("*" + EXTENSION_SUFFIXES[0]):
                built.unlink()

    def translated(self) -> list[Any]:
        from mypyc.build import mypycify

        return mypycify(
            [*MYPY, f"--cache-dir={self.build_temp}", *sources()],
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
            debug_level="0",
            group_name=LIBRARY,
        )

    def make(self, extensions: list[Any], folder: str) -> None:
        self.distribution.ext_modules = extensions
        plain = build_ext(self.distribution)
        plain.build_lib = folder
        plain.ensure_finalized()
        plain.run()


# The one extension named here only marks the wheel as this platform's.
setup(ext_modules=[Extension(LIBRARY, [])], cmdclass={"build_ext": BuildWithMypyc})
