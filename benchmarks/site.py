"""The site's size, and its time from opening to a dealt hand, beside a bare Pyodide's start in the same run.

Usage: python -m benchmarks.site [ROUNDS]

Each opening is a first visit, in a new browser context, from a host on loopback. The two take turns at
going first. The bare Pyodide is npm's package as it comes, in a worker, until it has worked out 1 + 1.
"""

import gzip
import sys
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.host import Host
from scripts.get_browser import installed_browser
from scripts.site.build import page_files, site
from scripts.site.python import PYODIDE, python_parts

MOST_MB = 7.5
MOST_RATIO = 1.3
STOCK = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
BARE = {
    "index.html": b"""<body><script>new Worker("worker.js", { type: "module" }).onmessage =
        () => document.body.append(document.createElement("output"))</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# Each opening's address, and what is on the page when it is done.
OPENINGS = {
    "bare Pyodide": ("/bare/", "output"),
    "site, to a dealt hand": ("/site/#/practice", ".solo .place"),
}
WATCH = """window.done = new Promise((resolve) => new MutationObserver(() =>
    document.querySelector("%s") && resolve(performance.now())
).observe(document, { childList: true, subtree: true }))"""


def megabytes(files: dict[str, bytes]) -> float:
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in files.values()) / 1e6


def seconds_to(browser: Browser, url: str, selector: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH % selector)
        page.goto(url)
        page.wait_for_selector(selector, state="attached", timeout=120_000)
        return float(page.evaluate("done")) / 1000


def main() -> int:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 9
    files, bare = site(page_files(), python_parts()), {name: (PYODIDE / name).read_bytes() for name in STOCK}
    size = megabytes({path: content for path, content in files.items() if "/chardet-" not in path})
    later = megabytes({path: content for path, content in files.items() if "/extras-" in path})
    print(f"compressed: {size:.2f} MB (at most {MOST_MB}), of which {later:.2f} comes after the first hand")
    print(f"bare Pyodide: {megabytes(bare):.2f} MB")
    print(f"from a host that compresses nothing: {sum(map(len, files.values())) / 1e6:.2f} MB")

    times: dict[str, list[float]] = {name: [] for name in OPENINGS}
    with Host() as host, sync_playwright() as playwright:
        host.put("/site/", files)
        host.put("/bare/", bare | BARE)
        with playwright.chromium.launch(executable_path=installed_browser()) as browser:
            for turn in range(rounds):
                for name, (path, selector) in sorted(OPENINGS.items(), reverse=bool(turn % 2)):
                    times[name].append(seconds_to(browser, host.url + path, selector))
            # The router's first screen, which needs no Python.
            first = seconds_to(browser, f"{host.url}/site/", ".home")
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.2f} s, from {min(taken):.2f} to {max(taken):.2f}")
    print(f"site, to its first screen: {first:.2f} s, once")
    ratios = [ours / theirs for theirs, ours in zip(*times.values(), strict=True)]
    low, ratio, high = quantiles(ratios, method="inclusive")
    print(f"{rounds} ratios: median {ratio:.2f} (at most {MOST_RATIO}), quartiles {low:.2f} to {high:.2f}")
    return int(size > MOST_MB or ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
