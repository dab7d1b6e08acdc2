"""Make sure that the browser tests have a Chrome or Chromium, or fail saying so."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = (
    # Chromium without its windows, which the tests would open and close by the hundred.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def installed_browser() -> str | None:
    """None leaves it to Playwright's own."""
    return os.environ.get("TWENTYFOUR_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)


def main() -> int:
    if installed_browser():
        return 0
    # Ubuntu's package of this name only leads to a snap.
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text(encoding="utf-8").split():
        installer = Path(__file__).with_name("debian_install.sh")
        # Without the fonts, Chinese would be laid out as empty boxes.
        if subprocess.call(["sh", installer, NAMES[0], "fonts-dejavu-core", "fonts-noto-cjk"]) == 0:
            return 0
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    sys.exit(main())
