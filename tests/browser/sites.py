"""The site for tests: as it is built, and with its worker's clock in the test's hands."""

import pickle
from base64 import b64decode
from functools import cache
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from scripts.site import build
from scripts.site.python import python_parts
from tests import clock
from tests.static_host import Host
from twentyfour.tables.codes import new_code

parts, page_files = cache(python_parts), cache(build.page_files)


def built(prefixes=None):
    """The site's files. Some of the page's may be given a first line."""
    changed = {path: f"{line}\n".encode() + page_files()[path] for path, line in (prefixes or {}).items()}
    return build.site(page_files() | changed, parts())


def call(page, name, params, token=None):
    """An operation, through the page's own transport."""
    ask = """async (given) =>
        (await import(new URL("lib/app.js", document.querySelector("[rel=icon]").href))).call(...given)"""
    return page.evaluate(ask, [name, params, token])


# Stands in for Pyodide's loader, to run HOLD once the game's modules are there.
LOADER = """import { loadPyodide as load } from "/real-loader.js";
const source = await (await fetch("/hold.py")).text();
export async function loadPyodide(options) {
    const python = (globalThis.python = await load(options));
    const pyimport = python.pyimport.bind(python);
    python.pyimport = (name) => {
        if (name.endsWith(".starting")) python.runPython(source);
        return pyimport(name);
    };
    return python;
}"""

HOLD = """
import base64, io, pickle, random, types
import msgspec
from twentyfour.app.live import hall as halls
from twentyfour.offline import starting
from twentyfour.tables.options import Options

def held(store, _clock):
    global hall
    hall = halls.Hall(store, ManualClock(), random.Random(1), **SETTINGS)
    new_code = halls.new_code
    for code, options in TABLES.items():
        halls.new_code = lambda: code
        hall.create(msgspec.convert(options, Options))
    halls.new_code = new_code
    return hall

starting.Hall = held

class Copier(pickle.Pickler):
    def persistent_id(self, thing):
        local = isinstance(thing, types.FunctionType) and "<" in thing.__qualname__
        return "left behind" if local else None

def copied(thing):
    Copier(file := io.BytesIO(), 5).dump(thing)
    return base64.b64encode(file.getvalue()).decode()
"""


class _Copy(pickle.Unpickler):
    def persistent_load(self, _name):
        return None


class RunningSite(Host):
    """Answers as RunningServer does, for one page. Tables and states come as copies."""

    def __init__(self, **settings):
        super().__init__()
        self.page, self._settings, self._tables = None, settings, {}
        files = build.site(page_files(), parts() | {"loader": ("js", LOADER.encode())})
        self.put("/", files | {"real-loader.js": parts()["loader"][1]})
        self._write_hold()
        # For `server.run(server.server.hall.delete(code))`.
        self.server = SimpleNamespace(hall=SimpleNamespace(delete="await hall.delete({!r})".format))

    def _write_hold(self):
        given = f"SETTINGS, TABLES = {self._settings!r}, {self._tables!r}"
        self.files["/hold.py"] = "\n".join([Path(clock.__file__).read_text("utf-8"), given, HOLD]).encode()

    def open_table(self, options):
        """Before there is a page, it is left for the worker to open as it starts."""
        if self.page:
            return call(self.page, "open_table", {"body": options})["code"]
        self._tables[code := new_code()] = options
        self._write_hold()
        return code

    def run(self, expression):
        if self._tables:
            # A reload finds them in the store.
            self._tables = {}
            self._write_hold()
        answer = self.page.workers[-1].evaluate(
            "(code) => python.runPythonAsync(code)", f"copied({expression})"
        )
        return _Copy(BytesIO(b64decode(answer))).load()

    def advance(self, seconds):
        self.run(f"await hall.clock.advance({seconds})")

    def skip(self):
        return self.run("await hall.clock.skip()")

    def table(self, code):
        return self.run(f"await hall.find({code!r})")

    def state(self, code):
        return self.run(f"(match := (await hall.find({code!r})).match) and match.state")
