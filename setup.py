"""Compiles the engine, the games and the search with mypyc. Without a C compiler, nothing is."""

import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent))

from compiling import build as compiler
from compiling.sources import LIBRARY, SUFFIX

BINARY = ("psycopg[binary]", "pywebpush")


class ForThisPython(Distribution):
    def parse_config_files(self, *arguments: Any, **keywords: Any) -> None:
        super().parse_config_files(*arguments, **keywords)
        # There are no binaries for these, and a 32-bit Python reports its 64-bit machine.
        if sysconfig.get_config_var("Py_GIL_DISABLED") or sys.maxsize < 2**32:
            holders: list[Any] = [self, self.metadata]
            for holder in holders:
                wanted = holder.install_requires
                holder.install_requires = [each for each in wanted if not each.startswith(BINARY)]


class BuildAfresh(build):
    def run(self) -> None:
        # setuptools would ship whatever an earlier build left there, deleted modules too.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


class BuildWithMypyc(build_ext):
    """mypyc runs only here, so asking for the metadata or an sdist costs nothing."""

    def run(self) -> None:
        self.extensions = []
        # A compiled editable install would go on running the old code after an edit.
        if self.editable_mode:
            return
        try:
            if compiler.can_compile():
                compiler.build(Path(self.build_lib).resolve())
                return
            cause = "there is no C compiler or no Python.h"
        except compiler.FAILURES as error:
            cause = str(error)
        print(f"Midway will run interpreted, and so more slowly: {cause}", file=sys.stderr)
        for built in Path(self.build_lib).rglob(f"*{SUFFIX}"):  # half a build cannot be imported
            built.unlink()


# The one extension named here only marks the wheel as this platform's.
setup(
    ext_modules=[Extension(LIBRARY, [])],
    distclass=ForThisPython,
    cmdclass={"build": BuildAfresh, "build_ext": BuildWithMypyc},
)
