"""Serving the page. Its files sit under a hash of them all, so they are cached for good and never stale."""

import gzip
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from twentyfour.rules.formats import FORMATS
from twentyfour.server.requests import reply

PACKAGE = Path(__file__).parent.parent
# Not from `mimetypes`, which on Windows may call a script plain text.
TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".svg": "image/svg+xml"}
SCREENS = (
    "",
    "rules",
    "practice",
    "daily",
    "solver",
    "progress",
    "worksheet",
    "t/{code}",
    "t/{code}/{rest:.*}",
)

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Page:
    prefix: str
    index: bytes
    files: dict[str, bytes]


PAGE = web.AppKey("page", Page)


def read_page() -> Page:
    files = {
        path.relative_to(base).as_posix(): path.read_bytes()
        for base, folder in ((PACKAGE / "web", PACKAGE / "web"), (PACKAGE, PACKAGE / "locales"))
        for path in sorted(folder.rglob("*"))
        if path.suffix in TYPES
    }
    index = (PACKAGE / "web" / "index.html").read_bytes()
    digest = sha256(index)
    for name, content in files.items():
        digest.update(name.encode() + b"\0" + content)
    prefix = f"/static/{digest.hexdigest()[:12]}"
    return Page(prefix, index.replace(b"__STATIC__", prefix.encode()), files)


async def screen(request: web.Request) -> web.Response:
    return _send(request, request.app[PAGE].index, "text/html", "no-cache")


for _path in SCREENS:
    routes.get(f"/{_path}")(screen)


@routes.get("/static/{hash}/{name:.+}")
async def static(request: web.Request) -> web.Response:
    page, name = request.app[PAGE], request.match_info["name"]
    if not request.path.startswith(f"{page.prefix}/") or name not in page.files:
        raise web.HTTPNotFound
    return _send(request, page.files[name], TYPES[Path(name).suffix], "public, max-age=31536000, immutable")


@routes.get("/api/about")
async def about(request: web.Request) -> web.Response:
    formats = [
        {"name": form.name, "kind": form.kind, "fewest": form.players[0], "most": form.players[-1]}
        for form in FORMATS.values()
    ]
    return reply({"static": request.app[PAGE].prefix, "formats": formats})


def _send(request: web.Request, body: bytes, content_type: str, caching: str) -> web.Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


@cache
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
