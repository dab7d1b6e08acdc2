"""The licences of all that the site ships, as one text."""

import sys
import sysconfig
from json import loads
from pathlib import Path

from scripts.site.python import HERE, PYODIDE, ROOT, fetch_packages

# What is built into Pyodide, whose own package has no notices. Look again when Pyodide is upgraded.
# Each has a file in licences/, which is the licence of the package named here, unchanged.
IN_PYODIDE = {
    **dict.fromkeys(
        ("Emscripten", "MiniLZ4", "musl", "mimalloc", "libcxx", "libcxxabi", "compiler-rt"),
        "conda-forge's emscripten 4.0.9",
    ),
    "zlib": "conda-forge's libzlib 1.3.2",
    "bzip2": "conda-forge's bzip2 1.0.8",
    "liblzma": "conda-forge's liblzma 5.8.3",
    "Zstandard": "conda-forge's zstd 1.5.7",
    "libffi": "conda-forge's libffi 3.7.0",
    "mpdecimal": "conda-forge's libmpdec 4.0.0",
    "Expat": "conda-forge's libexpat 2.8.5",
    "StackFrame": "npm's stackframe 1.3.4, and the same in error-stack-parser 2.1.4",
}
WITHOUT_TEXT = """These are built into Pyodide too, and we found no package with their own texts.
hiwire: MPL-2.0, which is given above for Pyodide.
HACL*: MIT.
SQLite: public domain.
"""


def licences() -> str:
    pyodide = loads((PYODIDE / "package.json").read_bytes())
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = {
        "Twenty-Four": [ROOT / "LICENSE"],
        # Pyodide's package names its licence but has no copy. axe-core's has the same one.
        f"Pyodide {pyodide['version']} ({pyodide['license']}), unchanged from {pyodide['homepage']}": [
            ROOT / "node_modules" / "axe-core" / "LICENSE"
        ],
        "Python, with part of its standard library as bytecode": [
            path for place in places for path in place.glob("LICENSE*.txt")
        ][:1],
    }
    for folder in sorted(fetch_packages().glob("*.dist-info")):
        kinds = ("LICEN", "COPYING", "NOTICE")
        found[folder.stem] = sorted(p for p in folder.rglob("*") if p.is_file() and p.name.startswith(kinds))
    for name, source in IN_PYODIDE.items():
        found[f"{name}, built into Pyodide (text from {source})"] = [HERE / "licences" / f"{name}.txt"]
    if missing := [name for name, paths in found.items() if not paths]:
        raise SystemExit(f"No licence was found for: {missing}")
    texts = {name: "\n\n".join(path.read_text(encoding="utf-8") for path in found[name]) for name in found}
    texts["Without a text"] = WITHOUT_TEXT
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items())
