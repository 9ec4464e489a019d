"""Find the Chromium and the PostgreSQL that the tests use. Run as a script, install them too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell builds no window around a page, so it opens one several times as fast.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome")


def find_chromium(playwright: Playwright) -> str | None:
    paths = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, NAMES),
        playwright.chromium.executable_path,
    ]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=["--disable-quic"]
    )


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`."""
    on_path = shutil.which("initdb")
    found = [
        *Path("/usr/lib/postgresql").glob("*/bin/initdb"),
        *([Path(on_path)] if on_path else []),
    ]
    return found[-1].resolve().parent if found else None


def install_from_debian(package: str) -> bool:
    release = Path("/etc/os-release")
    if not (release.exists() and "\nID=debian\n" in release.read_text() and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-yqq", "--no-install-recommends", package],
        check=True,
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
    )
    return True


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    # The system's package also brings the libraries that a browser needs.
    if not chromium and not install_from_debian(SHELL):
        command = ["playwright", "install", "--with-deps", "--no-shell", "chromium"]
        subprocess.run([sys.executable, "-m", *command], check=True)
    if not find_postgres() and not install_from_debian("postgresql"):
        sys.exit(
            "The tests need PostgreSQL: install the package postgresql, or put initdb on PATH."
        )
