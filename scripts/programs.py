"""Find the programs that the tests use.

Run as a script, install a Chromium if there is none, and with `--all` the others, which takes root.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell builds no window around a page, so it opens one several times as fast.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "microsoft-edge")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# By the program that each Debian package brings.
OTHER_BROWSERS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}


def find_chromium(playwright: Playwright) -> str | None:
    paths = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, NAMES),
        MAC_CHROME,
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


def install_from_debian(*packages: str) -> bool:
    release = Path("/etc/os-release")
    if not (release.exists() and "\nID=debian\n" in release.read_text() and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-yqq", "--no-install-recommends", *packages],
        check=True,
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
    )
    return True


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    # The system's package also brings the libraries that a browser needs.
    if not chromium and not install_from_debian(SHELL):
        command = ["playwright", "install", "--no-shell", "chromium"]
        subprocess.run([sys.executable, "-m", *command], check=True)
    if "--all" in sys.argv:
        missing = [package for name, package in OTHER_BROWSERS.items() if not shutil.which(name)]
        missing += [] if find_postgres() else ["postgresql"]
        if missing and not install_from_debian(*missing):
            sys.exit(f"These tests need what Debian packages as {', '.join(missing)}.")
