"""Compile the checkout, if its source has no build yet. `make compile` runs this."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from compiling.build import FAILURES, build, can_compile, keep_newest
from compiling.sources import BUILDS, current_build

KEPT_BUILDS = 10  # an earlier one may belong to a server that is still running


def main() -> None:
    if not current_build().exists() and not can_compile():
        print("There is no C compiler or no Python.h, so Midway stays interpreted.")
        return
    while not (wanted := current_build()).exists():
        print("Compiling the engine ...", flush=True)
        BUILDS.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=BUILDS) as folder:
            build(made := Path(folder, "made"))
            # Unless the source was edited meanwhile, or another build of it finished first.
            if current_build() == wanted and not wanted.exists():
                made.rename(wanted)
        keep_newest(BUILDS, KEPT_BUILDS)


if __name__ == "__main__":
    try:
        main()
    except FAILURES as error:
        sys.exit(f"Compiling failed: {error}")
