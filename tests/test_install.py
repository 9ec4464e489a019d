"""The installed package, not the checkout, serves and plays."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit import GAMES
from tests.server.kit import Server, Table, call

ROOT = Path(__file__).parent.parent


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how).stdout


def newest_python():
    """Of the finished releases on the PATH or under pyenv."""
    folders = [*map(Path, os.get_exec_path()), *Path.home().glob(".pyenv/versions/3.*/bin")]
    found = {sys.version_info[1]: sys.executable}
    for program in (each for folder in folders for each in folder.glob("python3.*")):
        if minor := re.fullmatch(r"python3\.(\d+)", program.name):
            check = "import ensurepip, sys; assert sys.version_info.releaselevel == 'final'"
            newer = int(minor[1]) > max(found)
            if newer and not subprocess.run([program, "-c", check], capture_output=True).returncode:
                found[int(minor[1])] = program
    return found[max(found)]


def package_from(source, copy, compiled_wheel):
    if source == "wheel" and compiled_wheel:
        return Path(compiled_wheel).resolve()
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if source == "git":
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            run(*git, *step, cwd=copy)
        return f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "build", "--no-isolation", f"--{source}", cwd=copy)
    [package] = (copy / "dist").iterdir()
    return package


@pytest.mark.parametrize(
    ("source", "build"), [("wheel", "compiled"), ("git", "interpreted"), ("sdist", "interpreted")]
)
def test_an_install_outside_the_checkout_serves_and_plays_with_no_node(
    source, build, tmp_path, monkeypatch, pytestconfig
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")  # a quicker build, if `make test` has made none
    if build == "interpreted":
        monkeypatch.setenv("CC", str(tmp_path / "no-such-compiler"))
    package = package_from(source, tmp_path / "copy", pytestconfig.getoption("--compiled"))
    python = newest_python() if source == "sdist" else sys.executable
    run(python, "-m", "venv", "--without-pip", tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)
    shutil.rmtree(tmp_path / "copy", ignore_errors=True)

    monkeypatch.setenv("PATH", str(programs))
    assert run("midway", "--version").endswith(f"({build})\n")
    run("midway", "cards", "export", "parkscape", "cards.xlsx", cwd=tmp_path)
    for line, extra in (("balance parkscape", "lab"), ("arena parkscape", "research")):
        refused = subprocess.run(["midway", *line.split()], capture_output=True, text=True)
        assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
        assert f"pip install '.[{extra}]'" in refused.stderr
    with Server(tmp_path, command=["midway"]) as server:
        web = ROOT / "src" / "midway" / "web"
        for file in (path for path in web.rglob("*.*") if path.suffix != ".ts"):
            assert call(f"{server.url}/static/{file.relative_to(web)}").content == file.read_bytes()
        for name in GAMES:
            assert Table(server, name, ["human", "easy"]).play()["result"]
