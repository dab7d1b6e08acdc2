"""The site's Python: Pyodide from npm, and the game with the packages that it imports."""

import gzip
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from hashlib import sha256
from json import dumps, loads
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PACKAGE = ROOT / "src" / "twentyfour"
PYODIDE = ROOT / "node_modules" / "pyodide"
WANTED = ("msgspec", "openpyxl", "et_xmlfile", "segno", "chardet")
NEEDS_A_COMPUTER = ("cli", "server", "terminal", "__main__.py")


def _about_pyodide() -> dict[str, str]:
    info: dict[str, str] = loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def _kept(kind: str, sources: Sequence[Path], make: Callable[[Path], None]) -> Path:
    """A folder in the virtual environment, which is made again only when its sources have changed."""
    digest = sha256()
    for path in (*sources, Path(__file__), PYODIDE / "package.json"):
        digest.update(bytes(path) + b"\0" + path.read_bytes())
    folder = Path(sys.prefix, "site", f"{kind}-{digest.hexdigest()[:12]}")
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as work:
            (made := Path(work, kind)).mkdir()
            make(made)
            # Tests that run side by side may both have made it.
            if not folder.exists():
                made.rename(folder)
        for old in set(folder.parent.glob(f"{kind}-*")) - {folder}:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def fetch_packages() -> Path:
    """Their builds for Pyodide, at the versions in constraints.txt."""
    info, pins = _about_pyodide(), ROOT / "constraints.txt"
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", *WANTED]
    command += [f"--constraint={pins}", "--only-binary=:all:", f"--python-version={info['python']}"]
    command += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]

    def fetch(folder: Path) -> None:
        subprocess.run([*command, f"--target={folder}"], check=True)

    return _kept("wheels", [pins], fetch)


def _is_shipped(path: Path) -> bool:
    top = path.relative_to(PACKAGE).parts[0]
    # A worksheet carries its styles with it.
    wanted = path.suffix == ".css" if top == "web" else top not in NEEDS_A_COMPUTER
    return wanted and path.is_file() and "__pycache__" not in path.parts


def python_parts() -> dict[str, tuple[str, bytes]]:
    """Each part's file ending and content. The endings are ones that every host serves as they are."""
    return {
        "loader": ("js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "runtime": ("js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        # With no packages listed, Pyodide can never go to another host for one.
        "lock": ("json", dumps({"info": _about_pyodide(), "packages": {}}).encode()),
        **{path.stem: ("bin", path.read_bytes()) for path in sorted(_packed().iterdir())},
    }


def _packed() -> Path:
    packages = fetch_packages()
    sources = {path.relative_to(PACKAGE.parent): path for path in filter(_is_shipped, PACKAGE.rglob("*"))}
    for name in WANTED:
        found = (path for path in (packages / name).rglob("*") if path.is_file() and path.suffix != ".pyi")
        sources |= {path.relative_to(packages): path for path in found}

    def pack(folder: Path) -> None:
        with TemporaryDirectory() as work:
            for name, path in sources.items():
                Path(work, "packages", name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, Path(work, "packages", name))
            subprocess.run(["node", HERE / "run.js", work], check=True)
            parts = {path.stem: path for path in Path(work).glob("*.zip")} | {
                "wasm": PYODIDE / "pyodide.asm.wasm"
            }
            for part, path in parts.items():
                (folder / f"{part}.gz").write_bytes(gzip.compress(path.read_bytes(), 7, mtime=0))

    return _kept("packed", [*sorted(sources.values()), HERE / "packing.py", HERE / "run.js"], pack)
