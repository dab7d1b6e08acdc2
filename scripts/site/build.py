"""Write the site that needs no server, as plain files for any static host.

All but index.html, the manifests and the service worker are named by their content, so none is ever stale.
"""

import json
import re
import shutil
from argparse import ArgumentParser
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from pathlib import Path

from scripts.site.licences import licences
from scripts.site.python import HERE, PACKAGE, ROOT, python_parts
from twentyfour.locales import LANGUAGES, text
from twentyfour.server.page import read_page

WEB = PACKAGE / "web"
SERVICE_WORKER = WEB / "offline" / "worker" / "service.js"
FIRST_WORKER = "page-17ada189e33d/offline/worker/main.js"
FELT = "#0e4634"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none';"
    " base-uri 'none'; form-action 'self'"
)

Files = dict[str, bytes]


def page_files() -> Files:
    files = read_page().files
    del files[SERVICE_WORKER.relative_to(WEB).as_posix()]
    first = (HERE / "first-release.js").read_bytes().replace(b"__WORKER__", FIRST_WORKER.encode())
    return files | {"LICENSES.txt": licences().encode("utf-8-sig"), "first-release.js": first}


def name_for(files: Files) -> str:
    digest = sha256()
    for path, content in files.items():
        digest.update(path.encode() + b"\0" + content)
    return digest.hexdigest()[:12]


def index(page: str, facts: Mapping[str, str]) -> str:
    attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in facts.items())
    head = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="apple-mobile-web-app-title" content="24">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="{page}/icon-180.png">
    <link rel="stylesheet" href="{page}/offline/site.css">
    <link rel="modulepreload" href="{page}/main.js">
    <script type="module" src="{page}/first-release.js"></script>
    <script type="module" src="{page}/offline/site.js"></script>"""
    html = (WEB / "index.html").read_text(encoding="utf-8")
    for old, new in (
        ('data-base="__BASE__"', attributes),
        ('<script type="module" src="__STATIC__/main.js"></script>', head),
        ("__STATIC__", page),
    ):
        if old not in html:
            raise SystemExit(f"index.html no longer has {old}")
        html = html.replace(old, new)
    if unfilled := re.findall(r"__[A-Z]+__", html):
        raise SystemExit(f"index.html has blanks that the site does not fill: {unfilled}")
    return html


def manifest(page: str, lang: str) -> bytes:
    """With no `id`, each copy on a host is known by its own address, in any language."""
    icons = [
        {"src": f"{page}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    names = {
        "lang": lang,
        "name": text(lang, "common.title"),
        "short_name": "24",
        "description": text(lang, "home.tagline"),
    }
    looks = {"display": "standalone", "theme_color": FELT, "background_color": FELT, "icons": icons}
    return json.dumps({**names, "start_url": "./", "scope": "./", **looks}, indent=2).encode()


def site(page: Files, python: Mapping[str, tuple[str, bytes]], programs: Sequence[Path] = ()) -> Files:
    folder = f"page-{name_for(page)}"
    files, parts = {f"{folder}/{path}": content for path, content in page.items()}, {}
    for part, (ending, content) in python.items():
        path = f"python/{part}-{name_for({part: content})}.{ending}"
        files[path], parts[part] = content, {"path": path, "bytes": len(content)}
    facts = {"routes": "hash", "parts": json.dumps(parts), "programs": " ".join(one.name for one in programs)}
    release = name_for({"index": index(folder, facts).encode(), "worker": SERVICE_WORKER.read_bytes()})
    hashes = {
        path: f"sha256-{b64encode(sha256(content).digest()).decode()}" for path, content in files.items()
    }
    stand_in = [FIRST_WORKER, f"{folder}/first-release.js"]
    listed = json.dumps(json.dumps({"name": release, "files": hashes, "standIn": stand_in}))
    return files | {
        "index.html": index(folder, {**facts, "release": release}).encode(),
        "manifest.json": manifest(folder, "en"),
        # The page swaps in its language's. Few browsers read one manifest's `name_localized`.
        **{f"manifest-{lang}.json": manifest(folder, lang) for lang in LANGUAGES},
        FIRST_WORKER: page["first-release.js"],
        "service-worker.js": SERVICE_WORKER.read_bytes().replace(b'"__RELEASE__"', listed.encode()),
        **{f"programs/{program.name}": program.read_bytes() for program in programs},
    }


def main() -> None:
    parser = ArgumentParser(description="Write the site to dist/site.")
    parser.add_argument(
        "programs", nargs="*", type=Path, help="archives from `make app`, for the site to offer"
    )
    files, folder = site(page_files(), python_parts(), parser.parse_args().programs), ROOT / "dist" / "site"
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    print(folder)


if __name__ == "__main__":
    main()
