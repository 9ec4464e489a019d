"""The installed package, not the checkout, serves and plays."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from midway.games import spec_of
from tests.checkout import ROOT, clone
from tests.kit import GAMES
from tests.server.kit import Server, Table, call, static_files

pytestmark = pytest.mark.installs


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


def package_from(source, copy):
    clone(copy)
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
    source, build, tmp_path, monkeypatch
):
    if build == "interpreted":
        monkeypatch.setenv("CC", str(tmp_path / "no-such-compiler"))
    package = package_from(source, tmp_path / "copy")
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
        for address, file in static_files().items():
            assert call(server.url + address).content == file.read_bytes()
        for name in GAMES:
            expansion = bool(spec_of(name).expansion)
            assert Table(server, name, ["human", "easy"], expansion=expansion).play()["result"]


def requirements(tmp_path, pretence=""):
    clone(tmp_path)
    script = f"import sys, sysconfig, setuptools.build_meta as backend; {pretence}\n"
    run(
        sys.executable, "-c", script + "backend.prepare_metadata_for_build_wheel('.')", cwd=tmp_path
    )
    return [
        Requirement(line) for line in Distribution.at(next(tmp_path.glob("*.dist-info"))).requires
    ]


def test_psycopgs_binary_is_asked_for_only_where_it_has_a_wheel(tmp_path):
    [binary] = [each for each in requirements(tmp_path) if "binary" in each.extras]
    wheels = ["linux x86_64", "linux aarch64", "darwin arm64", "darwin x86_64", "win32 AMD64"]
    for place in [*wheels, "win32 ARM64", "win32 x86", "linux armv7l", "freebsd14 amd64"]:
        machine = dict(zip(["sys_platform", "platform_machine"], place.split(), strict=True))
        assert binary.marker.evaluate(machine) == (place in wheels), place


@pytest.mark.parametrize(
    "pretence", ["sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1", "sys.maxsize = 2**31 - 1"]
)
def test_a_python_that_no_marker_can_tell_gets_plain_psycopg(tmp_path, pretence):
    found = requirements(tmp_path, pretence)
    assert [each.extras for each in found if each.name == "psycopg"] == [set()]
