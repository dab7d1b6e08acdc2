"""Runs under Pyodide. Sorts the modules by when the site needs them, and writes each lot as bytecode.

library.zip: the standard library that starting needs. game.zip: the rest that it needs.
chardet.zip: that package, which is large and seldom needed. extras.zip: whatever else may be imported.
Nothing more is shipped.
"""

import marshal
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
RARE = ("openpyxl", "et_xmlfile", "segno", "chardet")
# Imported from C or by a computed name, where reading the source cannot see it.
UNSEEN_AT_START = ("encodings.cp437", "encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1")
UNSEEN = ("_strptime", "_pylong", "decimal", "uuid", "importlib.readers")
# The standard library names these for its own command lines and tests, or for what a browser lacks.
NEVER = re.compile(
    r"(_pyrepl|_pydatetime|_pyio|argparse|ctypes|doctest|email|ftplib|getopt|http|multiprocessing|optparse|pdb"
    r"|pydoc|tarfile|unittest|webbrowser|xmlrpc|importlib\.metadata|pyodide\.(console|http))\b"
)
IMPORT = re.compile(r"^[ \t]*(?:from ([\w.]+) )?import (\([^)]*\)|.+)", re.MULTILINE)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
    STANDARD = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
OTHERS = {
    path.relative_to(PACKAGES).as_posix(): path.read_bytes() for path in PACKAGES.rglob("*") if path.is_file()
}
FILES = STANDARD | OTHERS
PATHS = {module_of(path): path for path in FILES if path.endswith(".py")}


def loaded_by(names: Iterable[str]) -> set[str]:
    for name in names:
        import_module(name)
    # By their specs too, since a module may go by another name.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {*sys.modules, *(spec.name for spec in specs if spec)} & PATHS.keys()


def named_in(module: str) -> set[str]:
    """Every module that its source imports, also inside a function, and the package that holds it."""
    package = PATHS[module].rpartition("/")[0].replace("/", ".")
    names = {package, module.rpartition(".")[0]}
    for source, listed in IMPORT.findall(FILES[PATHS[module]].decode(errors="replace")):
        words = re.findall(r"[\w.]+", listed.partition("#")[0])
        with suppress(ImportError):
            base = source and resolve_name(source, package)
            names |= {base, *(f"{base}.{word}" if base else word for word in words)}
    return names & PATHS.keys()


def reachable(modules: set[str]) -> set[str]:
    waiting, found = list(modules), set(modules)
    for module in waiting:
        ours = module.startswith("twentyfour")
        more = {name for name in named_in(module) - found if ours or not NEVER.match(name)}
        found |= more
        waiting += more
    return found


@cache
def bytecode(module: str) -> tuple[str, bytes]:
    path = PATHS[module]
    # Pyodide and openpyxl read their own docstrings.
    bare = path in STANDARD and "pyodide" not in path
    code = compile(FILES[path], path, "exec", dont_inherit=True, optimize=2 if bare else 0)
    return f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(name: str, files: dict[str, bytes]) -> None:
    """Not compressed: the build packs the whole, which comes out smaller."""
    with ZipFile(WORK / name, "w") as out:
        for path in sorted(files):
            out.writestr(ZipInfo(path), files[path])


def main() -> None:
    sys.path.append(str(PACKAGES))
    sys.dont_write_bytecode = True
    first = loaded_by(["twentyfour.offline.extras", "twentyfour.offline.starting", *UNSEEN_AT_START])
    if early := [name for name in RARE if name in first]:
        raise ImportError(f"Import these where they are used, or every start pays for them: {early}")
    ours = {name for name in PATHS if name.startswith("twentyfour")}
    codecs = {name for name in PATHS if name.startswith("encodings.")}
    extras = reachable(loaded_by([*RARE, *UNSEEN]) | ours | codecs) - first - ours

    # A folder with a rare package's name would be imported in its place, as an empty package.
    data = {path: OTHERS[path] for path in OTHERS if not path.endswith(".py") and not path.startswith(RARE)}
    chardet = {name for name in extras if name.startswith("chardet")}
    models = {path: OTHERS[path] for path in OTHERS if path.startswith("chardet/") and path.endswith(".bin")}
    for part, modules, files in (("extras", extras - chardet, {}), ("chardet", chardet, models)):
        data[f"twentyfour/offline/{part}.txt"] = "\n".join(sorted(modules)).encode()
        write(f"{part}.zip", dict(map(bytecode, sorted(modules))) | files)
    standard = {name for name in first if PATHS[name] in STANDARD}
    write("library.zip", dict(map(bytecode, sorted(standard))))
    write("game.zip", dict(map(bytecode, sorted((first | ours) - standard))) | data)


main()
