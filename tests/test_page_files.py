"""The files of the page and of the site, as far as they can be judged with no browser."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from scripts.site.licences import IN_PYODIDE
from scripts.site.python import WANTED
from tests.browser.sites import built
from twentyfour.locales import LANGUAGES, text
from twentyfour.server.page import PACKAGE, read_page

SCRIPTS = {
    path.relative_to(PACKAGE / "web").as_posix(): re.sub(
        r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL
    )
    for path in (PACKAGE / "web").rglob("*.js")
    # The site's own transport, and what it knows of its files.
    if "offline" not in path.parts and path.name not in ("site.js", "no-server.js")
}


@pytest.mark.parametrize(
    ("pattern", "owners"),
    [
        (r"\bfetch\(", {"lib/server.js", "lib/texts.js"}),
        (r"\bWebSocket\b", {"lib/server.js"}),
        (r"/api/", {"lib/server.js", "lib/routes.js"}),
        (r'/server\.js"', {"lib/app.js"}),
        (r"\bhistory\.\w|\blocation\.(?!reload|origin)|\bhref: ", {"lib/navigation.js"}),
    ],
)
def test_each_way_out_has_one_owner(pattern, owners):
    assert {name for name, script in SCRIPTS.items() if re.search(pattern, script)} == owners


def test_a_script_is_served_with_nothing_changed_but_its_comments():
    pairs = {
        name: [sent.decode(), (PACKAGE / "web" / name).read_text(encoding="utf-8")]
        for name, sent in read_page().files.items()
        if name.endswith(".js")
    }
    compare = """
        const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
        const tokens = (source) => [...require("acorn").tokenizer(source, options)]
            .map(({ start, end, loc }) => `${loc.start.line} ${source.slice(start, end)}`).join();
        const pairs = Object.entries(JSON.parse(require("fs").readFileSync(0)));
        console.log(pairs.filter(([, [sent, own]]) => tokens(sent) === tokens(own)).length);"""
    same = subprocess.check_output(
        ["node", "-e", compare], input=json.dumps(pairs), text=True, cwd=Path(__file__).parents[1]
    )
    assert int(same) == len(pairs) > 100


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_manifest_has_what_a_home_screen_needs(lang):
    files = built()
    manifest = json.loads(files[f"manifest-{lang}.json"])
    assert (manifest["lang"], manifest["name"]) == (lang, text(lang, "common.title"))
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in manifest["icons"]:
        png = files[icon["src"]]
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_the_site_carries_the_licence_of_each_package_that_it_ships():
    notices = next(content for path, content in built().items() if path.endswith("/LICENSES.txt")).decode()
    parts = dict(re.findall(r"(?ms)^===== ([\w-]+?)(?:-\d\S*)?[, ][^\n]*?=====$(.*?)(?=^===== |\Z)", notices))
    assert "Mozilla Public License" in parts["Pyodide"]
    assert "SQLite: public domain" in parts["Without"]
    assert [name for name in ("Python", *WANTED, *IN_PYODIDE) if "warrant" not in parts[name].lower()] == []
