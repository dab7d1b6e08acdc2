"""Stylesheets stay loaded from one screen to the next, so they must not claim each other's names."""

import re
from collections import defaultdict

from twentyfour.server.page import PACKAGE


def bare_classes(css):
    """The classes that make a whole selector, outside any other rule."""
    found, within = set(), []
    for heading, sign in re.findall(r"([^{};]*)([{};])", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        if sign == "{":
            if all(outer.startswith("@") for outer in within):
                selectors = re.sub(r"\(.*?\)", "()", heading, flags=re.DOTALL).split(",")
                found |= {each.strip() for each in selectors if re.fullmatch(r"\s*\.[\w-]+\s*", each)}
            within.append(heading.strip())
        elif sign == "}":
            within.pop()
    return found


def test_bare_classes_are_told_from_the_rest():
    css = (
        "/* .no {} */ .a, .b .no, :is(.no, .no, .no) { top: 0; .no { top: 0 } } @media (x) { .c { top: 0 } }"
    )
    assert bare_classes(css) == {".a", ".c"}


def test_no_two_stylesheets_define_the_same_bare_class():
    sheets = defaultdict(list)
    for path in (PACKAGE / "web").rglob("*.css"):
        for name in bare_classes(path.read_text(encoding="utf-8")):
            sheets[name].append(f"{path.parent.name}/{path.name}")
    assert sheets[".card"] == ["style/cards.css"]
    assert {name: paths for name, paths in sheets.items() if len(paths) > 1} == {}
