"""The installed package, not the checkout, serves and plays."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.kit import GAMES
from tests.server.kit import Server, Table, call

ROOT = Path(__file__).parent.parent


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how).stdout


@pytest.mark.parametrize(("source", "build"), [("wheel", "interpreted"), ("git", "compiled")])
def test_an_install_outside_the_checkout_serves_and_plays_with_no_node(
    source, build, tmp_path, monkeypatch
):
    """A compiled wheel is what `make test` runs the other tests on."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")  # a quicker build
    if build == "interpreted":
        monkeypatch.setenv("CC", str(tmp_path / "no-such-compiler"))
    copy = tmp_path / "copy"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", cwd=copy)
        [package] = (copy / "dist").glob("*.whl")
    else:
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            run(*git, *step, cwd=copy)
        package = f"git+{copy.as_uri()}"
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)
    shutil.rmtree(copy)

    monkeypatch.setenv("PATH", str(programs))
    assert run("midway", "--version").endswith(f"({build})\n")
    run("midway", "cards", "export", "parkscape", "cards.xlsx", cwd=tmp_path)
    with Server(tmp_path, command=["midway"]) as server:
        web = ROOT / "src" / "midway" / "web"
        for file in (path for path in web.rglob("*.*") if path.suffix != ".ts"):
            assert call(f"{server.url}/static/{file.relative_to(web)}").content == file.read_bytes()
        for name in GAMES:
            assert Table(server, name, ["human", "easy"]).play()["result"]
