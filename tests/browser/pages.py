"""What every screen is held to."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from scripts.get_browser import installed_browser

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
LAPTOP = {"width": 1280, "height": 720}
PROJECTOR = {"width": 1920, "height": 1080}

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The rules to try in each colour scheme.
schemes = {"dark": ["color-contrast", "link-in-text-block"], "light": WCAG_22_AA}

# Long enough for Python to start in the page on a busy machine.
PATIENCE_MS = 60_000
SCREENSHOTS = os.environ.get("TWENTYFOUR_SCREENSHOTS")
LAUNCH = {
    "executable_path": installed_browser(),
    "args": [
        # Any request to another host fails, and `watch` need hear only of those that do.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        # Fewer processes to pass messages between.
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
        # Optimising Pyodide costs more than the rest of its start, and a test ends too soon to gain by it.
        "--js-flags=--liftoff-only",
        # With no memory for pixels it lays pages out but does not colour them in, which no test looks at.
        *([] if SCREENSHOTS else ["--force-gpu-mem-available-mb=0"]),
    ],
}


def watch(page, origin, faults):
    """Note script errors, Content-Security-Policy violations and requests to other hosts."""

    def on_console(message):
        # Chromium logs each refused request, and a refusal is often what a test is about.
        refused = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not refused:
            faults.append(message.text)

    def on_request(request):
        if urlsplit(request.url).netloc not in ("", urlsplit(origin).netloc):
            faults.append(f"request to {request.url}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
    page.on("requestfailed", on_request)
    page.on("websocket", on_request)


@cache
def _axe_source():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page):
    """axe-core finds no WCAG 2.2 AA violation, in light or, along with the slow tests, in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    run = """async (only) => {
        const { violations } = await axe.run({ runOnly: only, resultTypes: ["violations"], preload: false });
        return violations.flatMap((rule) => rule.nodes.map((node) => `${node.html}: ${node.failureSummary}`));
    }"""
    for scheme, only in schemes.items():
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(run, only)
        assert violations == [], f"{scheme}: {violations}"


def small_targets(page):
    """The controls on show that are under 44 px either way. A link within a sentence is not one."""
    return page.evaluate("""() => [...document.querySelectorAll("button,a,select,input,textarea,summary")]
        .filter((el) => el.checkVisibility({ visibilityProperty: true }))
        .filter((el) => getComputedStyle(el).display !== "inline")
        .map((el) => el.closest("label") ?? el)
        .filter((el) => Math.min(el.offsetWidth, el.offsetHeight) < 44)
        .map((el) => el.outerHTML.slice(0, 160))""")


def overflow(page):
    """How far the page scrolls: across, and down."""
    across, down = page.evaluate("""() => {
        const root = document.documentElement;
        return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
    }""")
    return across, down
