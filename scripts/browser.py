"""Find the Chromium that the browser tests use. Run as a script, install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


def find(playwright: Playwright) -> str | None:
    paths = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, NAMES),
        playwright.chromium.executable_path,
    ]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-quic"])


def install() -> None:
    # As root on Debian, the system's package also brings the libraries that a browser needs.
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian\n" in release.read_text() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(
            ["apt-get", "install", "-yqq", "--no-install-recommends", "chromium"],
            check=True,
            env=quietly,
        )
    else:
        command = ["playwright", "install", "--with-deps", "--no-shell", "chromium"]
        subprocess.run([sys.executable, "-m", *command], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        install()
