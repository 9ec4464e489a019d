"""Lays a checkout's build over its source. `.venv` and `.venv-dev` import this as Python starts.

Only a build of exactly this source is used, so an edit always takes effect, at worst interpreted.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec

# The build's folder, or "source". Child processes inherit it, since pickles differ by build.
CHOICE = "MIDWAY_BUILD"


class Overlay:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not (name.startswith("midway.") and path):
            return None
        from importlib.util import spec_from_file_location
        from pathlib import Path

        from compiling.sources import PACKAGE, SUFFIX, current_build

        if not Path(path[0]).resolve().is_relative_to(PACKAGE):
            return None
        if CHOICE not in os.environ:
            build = current_build()
            os.environ[CHOICE] = str(build) if build.exists() else "source"
        file = Path(os.environ[CHOICE], name.replace(".", "/") + SUFFIX)
        return spec_from_file_location(name, file) if file.exists() else None


sys.meta_path.insert(0, Overlay())
