"""Make .venv-lowest: the lowest version that we claim of each library, and the newest of theirs."""

import re
import tomllib

from scripts.environment import ROOT, ensure

TOOLS = ["httpx", "hypothesis", "orjson", "playwright", "psutil", "pypdf", "pytest", "pytest-xdist"]

if __name__ == "__main__":
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = {
        name: each for name, each in project["optional-dependencies"].items() if name != "dev"
    }
    claimed = [*project["dependencies"], *(each for extra in extras.values() for each in extra)]
    floors = [re.sub(r"\[.*\]", "", re.sub("[>~]=", "==", each, count=1)) for each in claimed]
    pinned = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    floors += [line for line in pinned if line.split("==")[0] in [*TOOLS, "setuptools"]]
    constraints = ROOT / "build" / "lowest.txt"
    constraints.parent.mkdir(exist_ok=True)
    constraints.write_text("\n".join(floors) + "\n", encoding="utf-8")
    ensure(ROOT / ".venv-lowest", list(extras), TOOLS, constraints)
