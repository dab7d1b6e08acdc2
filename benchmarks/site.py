"""The site's size, and how long it keeps people waiting, beside a bare Pyodide's start in the same run.

Usage: python -m benchmarks.site [ROUNDS]

The bare Pyodide is npm's package as it comes, in a worker, until it has worked out 1 + 1. The link carries
10 Mbit/s with a round trip of 20 ms, from a host that compresses. On it, a newcomer presses Play at once,
touches a card, and goes through the warm-up at two taps a second to a duel. They come back to answer a
practice hand.
"""

import gzip
import sys
from collections import defaultdict
from collections.abc import Sequence
from json import dumps
from statistics import median

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from scripts.get_browser import installed_browser
from scripts.site.build import page_files, site
from scripts.site.python import PYODIDE, python_parts
from tests.static_host import FarHost, Host

MOST_MB = 7.5
BITS_A_SECOND, ROUND_TRIP = 10e6, 0.02
PATIENCE_MS, TAP_MS = 180_000, 500
STOCK = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
BARE = {
    "index.html": b"""<body><script>new Worker("worker.js", { type: "module" }).onmessage =
        () => document.body.append(document.createElement("output"))</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# What is timed, what it is compared with, and the most that the ratio may be.
RATIOS = (
    ("first card, on the link", "bare Pyodide, on the link", 0.25),
    ("wait for the duel, on the link", "bare Pyodide, on the link", 0.25),
    ("first practice hand, on loopback", "bare Pyodide, on loopback", 1.3),
    ("return visit's first judged answer", "bare Pyodide, on loopback", None),
)
POINTED, NEXT = "button:has(> .warmup-finger)", ".warmup .station .primary"
LATER_HAND = (NEXT, ".slap", ".station-side > button", *[POINTED] * 7)
WARM_UP = (".home-duel > button", *[POINTED] * 7, *LATER_HAND, *LATER_HAND, NEXT, ".board[data-race]")
PLACES = [f".solo .place:nth-child({number}):enabled" for number in (1, 2, 3, 4)]
SUM = (*(control for place in PLACES for control in (".operator[value='+']", place)), ".solo-verdict")[1:]
# Presses each thing as soon as it is there. From the second on, it rests after each.
DRIVE = """window.times = (async ([selectors, pause]) => {
    const times = [];
    for (const selector of selectors) {
        if (times.length > 1 && times.length < selectors.length - 1)
            await new Promise((on) => setTimeout(on, pause));
        const found = document.querySelector(selector) ?? await new Promise((resolve) => {
            const watch = new MutationObserver(() => {
                const one = document.querySelector(selector);
                if (one) resolve(one), watch.disconnect();
            });
            watch.observe(document, { childList: true, subtree: true, attributes: true });
        });
        found.click();
        times.push(performance.now() / 1000);
    }
    window.finished = true;
    return times;
})(%s)"""


def megabytes(files: dict[str, bytes]) -> float:
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in files.values()) / 1e6


def visit(context: BrowserContext, url: str, presses: Sequence[str], pause_ms: int = 0) -> list[float]:
    """The seconds from opening a page to each press."""
    page = context.new_page()
    page.add_init_script(DRIVE % dumps([presses, pause_ms]))
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.finished", polling=250, timeout=PATIENCE_MS)
    return list(page.evaluate("() => window.times"))


def one_round(browser: Browser, near: str, far: str) -> dict[str, float]:
    def first_visit(url: str, selector: str) -> float:
        with browser.new_context() as context:
            return visit(context, url, [selector])[0]

    taken = {
        "bare Pyodide, on loopback": first_visit(f"{near}/bare/", "output"),
        "first practice hand, on loopback": first_visit(f"{near}/site/#/practice", ".solo .place"),
        "bare Pyodide, on the link": first_visit(f"{far}/bare/", "output"),
    }
    with browser.new_context() as context:
        home, card, *_, asked, duel = visit(context, f"{far}/site/", WARM_UP, TAP_MS)
        kept = "() => Object.keys(localStorage).some((name) => name.endsWith('site.kept'))"
        context.pages[0].wait_for_function(kept, polling=250, timeout=PATIENCE_MS)
        context.pages[0].close()
        *_, judged = visit(context, f"{far}/site/#/practice?hand=10,7,3,4", SUM)
    return taken | {
        "first screen, on the link": home,
        "first card, on the link": card,
        "wait for the duel, on the link": duel - asked,
        "return visit's first judged answer": judged,
    }


def main() -> int:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 5
    files, bare = site(page_files(), python_parts()), {name: (PYODIDE / name).read_bytes() for name in STOCK}
    size = megabytes({path: content for path, content in files.items() if "/chardet-" not in path})
    later = megabytes({path: content for path, content in files.items() if "/extras-" in path})
    print(f"compressed: {size:.2f} MB (at most {MOST_MB}), of which {later:.2f} comes after the first hand")
    print(f"bare Pyodide: {megabytes(bare):.2f} MB")
    print(f"from a host that compresses nothing: {sum(map(len, files.values())) / 1e6:.2f} MB")

    times: dict[str, list[float]] = defaultdict(list)
    with Host() as near, FarHost(BITS_A_SECOND, ROUND_TRIP) as far, sync_playwright() as playwright:
        for host in (near, far):
            host.put("/site/", files)
            host.put("/bare/", bare | BARE)
        for content in far.files.values():
            far.packed(content)
        with playwright.chromium.launch(executable_path=installed_browser()) as browser:
            for _ in range(rounds):
                for name, seconds in one_round(browser, near.url, far.url).items():
                    times[name].append(seconds)
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.2f} s, from {min(taken):.2f} to {max(taken):.2f}")
    missed = size > MOST_MB
    for name, base, most in RATIOS:
        ratios = [ours / theirs for ours, theirs in zip(times[name], times[base], strict=True)]
        spread, limit = f"from {min(ratios):.2f} to {max(ratios):.2f}", f" (at most {most})" if most else ""
        print(f"{name} / {base}: median {median(ratios):.2f}{limit}, {spread}")
        missed |= most is not None and median(ratios) > most
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
