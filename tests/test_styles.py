"""Stylesheets stay loaded from one screen to the next, and must work in the oldest browsers.

Those in style/ are the vocabulary of every screen. Any other styles only what is inside its own root:
one screen's `[data-screen]`, or, for a part that screens share, a class named after the file.
"""

import re
import subprocess
from pathlib import Path

import pytest

from twentyfour.server.page import PACKAGE

WEB = PACKAGE / "web"
SHEETS = sorted(path for path in WEB.rglob("*.css") if path.parent.name != "style")
OLDEST_BROWSERS = Path(__file__).parents[1] / "scripts/oldest_browsers/check.js"


def selectors(css):
    """Each as its compounds and combinators. What is in brackets is dropped, but for `html:has(root)`."""
    css = re.sub(r"/\*.*?\*/|@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css, flags=re.DOTALL)
    css = re.sub(r"html:has\(([^\s,()]+)\)", r"html\1", css)
    while (flatter := re.sub(r"\([^()]*\)", "", css)) != css:
        css = flatter
    headings = [heading.strip() for heading in re.findall(r"([^{};]*)\{", css)]
    return [each.split() for heading in headings if heading[0] != "@" for each in heading.split(",")]


def leaks(name, css):
    """What in a stylesheet could reach beyond its root."""
    # The first selector says which kind of root the sheet has.
    screen = re.search(r'\[data-screen="\w+"\]', str(selectors(css)[:1]))
    root = re.escape(screen[0]) if screen else rf"\.{name}(?!\w)"
    # The room holds the lobby, the projector and the board, so it may style only its own children.
    onward = {">"} if screen and "room" in screen[0] else None

    def inside(selector):
        return any(
            re.search(root, compound) and following not in ("+", "~") and (not onward or following in onward)
            for compound, following in zip(selector, [*selector[1:], ">"], strict=True)
        )

    names = re.findall(r"@(?:keyframes|page|property|font-face|import)\b[^{;]*", css)
    stray = [" ".join(selector) for selector in selectors(css) if not inside(selector)]
    return stray + [each.strip() for each in names if not re.match(rf"@\w+ {name}\b", each)]


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_a_stylesheet_stays_inside_its_root(path):
    assert leaks(path.stem, path.read_text(encoding="utf-8")) == []


def test_the_vocabulary_is_there_on_every_screen():
    linked = re.findall(r"/style/([\w.]+)", (WEB / "index.html").read_text(encoding="utf-8"))
    assert sorted(linked) == sorted(path.name for path in (WEB / "style").iterdir())


def test_no_two_stylesheets_share_a_name():
    assert len({path.stem for path in SHEETS}) == len(SHEETS)


@pytest.mark.parametrize(
    ("css", "leak"),
    [
        ('[data-screen="home"] p, .way { top: 0 }', ".way"),
        ('[data-screen="home"] p {} @media (x) { [data-screen="rules"] p {} }', '[data-screen="rules"] p'),
        ('[data-screen="home"] + p {}', '[data-screen="home"] + p'),
        ('html:has([data-screen="home"]) p {} p:not([data-screen="home"]) {}', "p:not"),
        ('[data-screen="room"] > p {} [data-screen="room"] p {}', '[data-screen="room"] p'),
        (".part, .part-head > b, .wide .part, .party {}", ".party"),
        (":is(.part, p) {}", ":is"),
        ("@keyframes part-in { to { top: 0 } } @keyframes fade { to { top: 0 } }", "@keyframes fade"),
        ("@page { margin: 0 }", "@page"),
    ],
)
def test_a_leak_is_found(css, leak):
    assert leaks("part", css) == [leak]


TOO_NEW = {
    "a { b & { top: 0 } }": "nesting",
    "a { b { top: 0 } }": "nesting",
    "a { @media print { top: 0 } }": "nesting",
    "@media (width < 5em) { a { top: 0 } }": "a range in @media",
    "@media (hover) or (color) { a { top: 0 } }": "`or` in @media",
    "@media (scripting: none) { a { top: 0 } }": "@media (scripting)",
    "@starting-style { a { top: 0 } }": "@starting-style",
    "@container style(--a: 1) { a { top: 0 } }": "a style query",
    "@container (aspect-ratio > 1.5) { a { top: 0 } }": "a ratio as one number",
    "a:user-invalid { top: 0 }": ":user-invalid",
    "a:nth-child(1 of b) { top: 0 }": ":nth-child(of)",
    "a { field-sizing: content }": "field-sizing",
    "a { user-select: none }": "user-select",
    "a { justify-content: safe center }": "justify-content: safe",
    "a { grid-template-rows: subgrid }": "subgrid",
    "a { --a: color-mix(in srgb, red, blue) }": "color-mix()",
    "a { color: rgb(from red r g b) }": "rgb(from)",
    "a { top: 1lh }": "the unit lh",
    "await 1;": "top-level await",
    "/(?<=a)b/;": "lookbehind",
    "new RegExp(`(?<!a)b`);": "lookbehind",
    "/a/v;": "syntax after ES2022",
    "class A { static {} }": "a static block",
    "[].toSorted();": ".toSorted",
    "Object.groupBy([]);": "Object.groupBy",
    "AbortSignal.any([]);": "AbortSignal.any",
    "document.body.checkVisibility();": ".checkVisibility",
    "navigator.wakeLock.request();": "navigator.wakeLock",
    "new CompressionStream();": "CompressionStream",
    "requestIdleCallback(f);": "requestIdleCallback",
}
OLD_ENOUGH = [
    "a:has(b) { height: 1dvh; user-select: none; -webkit-user-select: none }",
    "@supports (field-sizing: content) { a { field-sizing: content } }",
    "@container (width < 5em) { a { top: 1cqw } }",
    "async () => [await 1].at(-1);",
    "navigator.vibrate?.(1);",
]


def test_what_the_oldest_browsers_lack_is_found_and_named(tmp_path):
    """`make check` runs the same program on the page."""
    samples = {
        f"{number}.{'js' if sample.endswith(';') or sample.startswith('class') else 'css'}": sample
        for number, sample in enumerate([*TOO_NEW, *OLD_ENOUGH])
    }
    for name, sample in samples.items():
        (tmp_path / name).write_text(sample, encoding="utf-8")
    run = subprocess.run(
        ["node", OLDEST_BROWSERS, "."], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    found = {}
    for line in run.stdout.splitlines():
        found.setdefault(samples[line.partition(":")[0]], line)
    assert (run.returncode, run.stderr, set(found)) == (1, "", set(TOO_NEW))
    assert [line for sample, line in found.items() if TOO_NEW[sample] not in line] == []
