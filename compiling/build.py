"""From Python to extension modules: on every core, and compiling no file of C twice."""

import hashlib
import os
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

from compiling import sources, units

OBJECTS = sources.ROOT / "build" / "objects"
KEPT_OBJECTS = 1000  # about five whole builds
# Only the compiled modules are judged, so the package's dependencies need not be installed yet.
MYPY = [
    "--config-file=",
    "--no-site-packages",
    "--follow-imports=silent",
    "--ignore-missing-imports",
]
# For GCC: -O1 with the cheap parts of -O2 runs as fast, and compiles in two thirds of the time.
QUICK = ["-O1", "-pipe", "-Wno-all", "-fno-plt", "-foptimize-sibling-calls", "-fstrict-aliasing"]
QUICK += ["-freorder-blocks-algorithm=stc", "-freorder-blocks-and-partition", "-freorder-functions"]
QUICK += ["-falign-functions", "-falign-loops", "-fpeephole2"]
QUICK += ["-fvisibility=hidden", "-finline-small-functions"]
FAILURES = (BaseError, CCompilerError)


def can_compile(flags: Sequence[str] = ()) -> bool:
    """Whether there is a C compiler that takes those flags, and Python's header files."""
    with TemporaryDirectory() as folder, suppress(*FAILURES):
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nvoid PyInit_probe(void) {}\n")
        probe = Extension("probe", [str(source)], extra_compile_args=list(flags))
        _run(build_ext, [probe], Path(folder), Path(folder))
        return True
    return False


def build(folder: Path) -> None:
    """Put the extension modules under `folder`, or raise one of FAILURES."""
    with TemporaryDirectory() as scratch:
        _run(ReusingBuild, _translate(Path(scratch)), folder, Path(scratch))
    keep_newest(OBJECTS, KEPT_OBJECTS)


def keep_newest(folder: Path, count: int) -> None:
    for old in sorted(folder.iterdir(), key=os.path.getmtime, reverse=True)[count:]:
        shutil.rmtree(old) if old.is_dir() else old.unlink()


def _translate(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    with chdir(sources.ROOT):  # the paths end up in tracebacks
        paths = [path.relative_to(sources.ROOT).as_posix() for path in sources.modules()]
        extensions: list[Any] = mypycify(
            [*MYPY, f"--cache-dir={os.devnull}", *paths],
            opt_level=sources.opt_level(),
            debug_level="0",
            group_name=sources.LIBRARY,
            multi_file=True,
            target_dir=str(scratch),
        )
    [main] = scratch.glob("midway/__native*.c")
    units.separate(main, sorted(scratch.glob("__native*.c")), sorted(main.parent.glob("*.h")))
    return extensions


def _run(kind: type[build_ext], extensions: list[Extension], folder: Path, scratch: Path) -> None:
    command = kind(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp, command.force = str(folder), str(scratch), True
    command.ensure_finalized()
    command.run()


class ReusingBuild(build_ext):
    """Each object is kept under the hash of its making, so a build that is cut short resumes."""

    def build_extensions(self) -> None:
        usual = self.compiler.compiler_type == "unix" and sources.opt_level() == "2"
        self._quick = QUICK if usual and can_compile(QUICK) else []
        OBJECTS.mkdir(parents=True, exist_ok=True)
        files = [(Path(source), each) for each in self.extensions for source in each.sources]
        files.sort(key=lambda file: -file[0].stat().st_size)  # so that the cores finish together
        self._object(*files[-1])  # a compiler may set itself up at its first use
        with ThreadPoolExecutor(os.cpu_count()) as cores:
            objects = list(cores.map(lambda file: self._object(*file), files))
            for (_, extension), made in zip(files, objects, strict=True):
                extension.sources = []
                extension.extra_objects.append(str(made))
            list(cores.map(self.build_extension, self.extensions))

    def _object(self, source: Path, extension: Extension) -> Path:
        from mypy.version import __version__ as headers

        flags = extension.extra_compile_args + self._quick
        if self._quick and ("___engine___" in source.name or "__native" not in source.name):
            flags += ["-O2"]  # the engine and mypyc's runtime are small, and run all the time
        how = (sys.version, headers, getattr(self.compiler, "compiler_so", None), flags)
        key = hashlib.sha256(repr(how).encode() + source.read_bytes()).hexdigest()
        kept = OBJECTS / f"{key[:32]}{self.compiler.obj_extension}"
        if not kept.exists():
            with TemporaryDirectory(dir=OBJECTS) as folder:
                [made] = self.compiler.compile(
                    [str(source)], folder, include_dirs=extension.include_dirs, extra_postargs=flags
                )
                Path(made).replace(kept)
        kept.touch()
        return kept
