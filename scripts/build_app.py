"""Build the program for people with no Python, for the system that this runs on, as one archive in dist/."""

import platform
import re
import shutil
import struct
import subprocess
import sys
import sysconfig
import tomllib
from http.client import HTTPConnection
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from packaging.requirements import Requirement

from twentyfour import __version__
from twentyfour.cli.desktop import PORTS
from twentyfour.locales import LANGUAGES, text
from twentyfour.server.network import firewall_commands

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "twentyfour"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# Imported by name when first needed, which PyInstaller cannot see.
LAZY = ("twentyfour", "textual.widgets", "rich._unicode_data")
# Our dependencies would use these if they were there, as they are beside the tests.
UNWANTED = (
    "numpy",
    "PIL",
    "lxml",
    "pandas",
    "tkinter",
    "setuptools",
    "pytest",
    "hypothesis",
    "mypy",
    "readline",
)
MACOS_STARTER = """#!/bin/sh
# macOS refuses each library of a download that is not signed, one by one (PyInstaller issue 9185).
# Whoever has allowed this file has allowed the game, so the mark is taken off the game's own folder.
program=$(dirname "$0")/program
/usr/bin/xattr -dr com.apple.quarantine "$program" 2>/dev/null
exec "$program/twentyfour" "$@"
"""


def build(work: Path) -> Path:
    """Build the program's folder. One file would unpack itself where the system cleans up while it runs."""
    PyInstaller.__main__.run(
        [
            str(PACKAGE / "cli" / "desktop.py"),
            *("--name=twentyfour", "--onedir", "--noupx", "--log-level=WARN"),
            *(f"--distpath={work}", f"--workpath={work / 'parts'}", f"--specpath={work}"),
            *([f"--icon={windows_icon(work)}"] if SYSTEM == "windows" else []),
            *(f"--add-data={PACKAGE / name}:twentyfour/{name}" for name in ("web", "locales")),
            "--collect-all=chardet",  # Its models, and modules that compiled ones import.
            *(f"--collect-submodules={name}" for name in LAZY),
            *(f"--exclude-module={name}" for name in UNWANTED),
        ]
    )
    return work / "twentyfour"


def lay_out(built: Path, folder: Path) -> Path:
    """Move the program to the folder that is shipped, and give what is double-clicked there."""
    if SYSTEM != "macos":
        return built.rename(folder) / ("twentyfour.exe" if SYSTEM == "windows" else "twentyfour")
    folder.mkdir()
    built.rename(folder / "program")
    starter = folder / "twentyfour.command"
    starter.write_text(MACOS_STARTER, encoding="utf-8")
    starter.chmod(0o755)
    return starter


def windows_icon(work: Path) -> Path:
    """An icon file may hold a PNG as it is, after a header that says its size and where it begins."""
    picture = (PACKAGE / "web" / "icon-192.png").read_bytes()
    work.mkdir(exist_ok=True)
    path = work / "icon.ico"
    path.write_bytes(struct.pack("<3H4B2H2I", 0, 1, 1, 192, 192, 0, 0, 1, 32, len(picture), 22) + picture)
    return path


def check(program: Path, data: Path) -> None:
    """What PyInstaller has missed shows only when the program runs."""
    subprocess.run([program, "solve", "3", "3", "8", "8"], check=True)
    command = [str(program), "serve", "--port=0", "--no-browser", f"--data={data}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            port = process.stdout and re.search(rb"127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert port, "the program did not start"
            server = HTTPConnection("127.0.0.1", int(port[1]), timeout=60)
            for request in ("GET /", "GET /api/practice/hand", "POST /api/tables", "POST /api/server/stop"):
                method, path = request.split()
                server.request(method, path, "{}" if method == "POST" else None)
                response = server.getresponse()
                assert response.read() and response.status < 300, request
            assert process.wait(60) == 0
        finally:
            process.terminate()


def read_me() -> str:
    keys = ("common.title", "serve.read_me", f"serve.read_me_{SYSTEM}")
    commands = "\n".join(
        firewall_commands(r"%CD%\twentyfour.exe", ",".join(str(port) for port in PORTS if port))
    )
    notes = ("\n\n".join(text(lang, key, commands=commands) for key in keys) for lang in LANGUAGES)
    return "\n\n\n".join(notes) + "\n"


def licences() -> str:
    """Ours, Python's, and those of all that the game depends on."""
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [path for place in places for path in place.glob("LICENSE*.txt")]
    found = {"Twenty-Four": [ROOT / "LICENSE"], "Python": python[:1]}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [Requirement(line) for line in project["dependencies"]]
    for requirement in wanted:
        package = metadata.distribution(requirement.name)
        if package.name not in found or requirement.extras:
            files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
            found[package.name] = [
                Path(file.locate()) for file in files if file.name.startswith(("LICEN", "COPYING", "NOTICE"))
            ]
            wanted += [
                needed
                for needed in map(Requirement, package.requires or ())
                if not needed.marker
                or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *requirement.extras))
            ]
    return "\n\n".join(
        f"===== {name} =====\n\n{path.read_text(encoding='utf-8')}" for name in found for path in found[name]
    )


def main() -> None:
    # On Windows, `platform` asks the environment, which may be bare.
    machine = sysconfig.get_platform().removeprefix("win-") if SYSTEM == "windows" else platform.machine()
    name = f"twentyfour-{__version__}-{SYSTEM}-{machine}"
    with TemporaryDirectory(ignore_cleanup_errors=True) as work:
        folder = Path(work, name)
        check(lay_out(build(Path(work, "build")), folder), Path(work, "data"))
        (folder / "README.txt").write_text(read_me(), encoding="utf-8-sig")
        (folder / "LICENSES.txt").write_text(licences(), encoding="utf-8-sig")
        # A zip would lose the folder's symbolic links, and not every unzip keeps a file executable.
        kind = "zip" if SYSTEM == "windows" else "gztar"
        print(shutil.make_archive(str(ROOT / "dist" / name), kind, work, name))


if __name__ == "__main__":
    main()
