"""Make a virtual environment that runs this checkout. As a script, make .venv-dev.

It needs only the standard library, and does nothing when the environment is up to date.
"""

import fcntl
import hashlib
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINNED = ROOT / "constraints.txt"
# What `make run` installs behind the server. Each has a folder that is either whole or absent.
LATER = ("compiler", "lab")


def pip_install(python: Path, constraints: Path = PINNED) -> list[str | Path]:
    # Python compiles the few files that it imports sooner than pip compiles them all.
    quick = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    return [python, "-m", "pip", "install", *quick, "-c", constraints]


def ensure(
    folder: Path, extras: Sequence[str] = (), tools: Sequence[str] = (), constraints: Path = PINNED
) -> Path:
    """Returns the environment's Python."""
    python, stamp = folder / "bin" / "python", folder / "stamp"
    place = f"{sys.version} {ROOT} "
    inputs = [ROOT / "pyproject.toml", constraints, Path(__file__)]
    wanted = place + hashlib.sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # against a second terminal
        had = stamp.read_text(encoding="utf-8") if stamp.exists() and python.exists() else ""
        if had != wanted:
            print(f"Installing Midway's libraries into {folder.name} ...", flush=True)
            # With no stamp, an install was cut short, and pip would take its remains for whole.
            stamp.unlink(missing_ok=True)
            if not had.startswith(place):
                venv.create(folder, clear=True, symlinks=True, with_pip=True)
            _install(folder, pip_install(python, constraints), extras, tools)
            stamp.write_text(wanted, encoding="utf-8")
    return python


def _install(
    folder: Path, pip: list[str | Path], extras: Sequence[str], tools: Sequence[str]
) -> None:
    shutil.rmtree(folder / "later", ignore_errors=True)
    # An isolated build would fetch mypy, which an editable install does not use.
    project = f".[{','.join(extras)}]" if extras else "."
    for arguments in (["setuptools"], ["--no-build-isolation", "-e", project, *tools]):
        if subprocess.run([*pip, *arguments], cwd=ROOT, check=False).returncode:
            sys.exit("pip failed, as it says above. Run this again when that is mended.")
    # Python skips a plain line whose folder is not there yet, and a running server would miss it.
    lines = [f"import sys; sys.path.append({str(folder / 'later' / name)!a})" for name in LATER]
    lines += [
        f"import sys; sys.path.append({str(ROOT)!a}); import compiling.overlay; sys.path.pop()"
    ]
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    (packages / "midway-checkout.pth").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    ensure(ROOT / ".venv-dev", ["dev"])
