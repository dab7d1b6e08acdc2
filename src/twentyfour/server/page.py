"""Serving the page. Its files sit under a hash of them all, so they are cached for good and never stale."""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

from aiohttp import web

from twentyfour.locales import LANGUAGES, text
from twentyfour.server.addresses import public_origin
from twentyfour.server.requests import SETTINGS

PACKAGE = Path(__file__).parent.parent
# Not from `mimetypes`, which on Windows may call a script plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
SCREENS = (
    "",
    "warm-up",
    "rules",
    "practice",
    "daily",
    "course",
    "sprint",
    "friend",
    "solver",
    "progress",
    "players",
    "worksheet",
    "championship",
    "desk",
    "desk/{rest:.*}",
    "pupil",
    "pupil/{rest:.*}",
    "c/{code}",
    "c/{code}/certificates",
    "t/{code}",
    "t/{code}/{rest:.*}",
)

_TITLE = re.compile(rb"<title>.*?</title>")
# Indentation, and a comment that begins its line, where it cannot be within a string.
_UNSENT = re.compile(rb"^ *(?://[^\r\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Page:
    prefix: str
    index: bytes
    files: dict[str, bytes]


PAGE = web.AppKey("page", Page)


def read_page(base: str = "") -> Page:
    files = {
        path.relative_to(top).as_posix(): _as_sent(path)
        for top, folder in ((PACKAGE / "web", PACKAGE / "web"), (PACKAGE, PACKAGE / "locales"))
        for path in sorted(folder.rglob("*"))
        if path.suffix in TYPES
    }
    index = (PACKAGE / "web" / "index.html").read_bytes()
    digest = sha256(index)
    for name, content in files.items():
        digest.update(name.encode() + b"\0" + content)
    prefix = f"{base}/static/{digest.hexdigest()[:12]}"
    return Page(
        prefix, index.replace(b"__STATIC__", prefix.encode()).replace(b"__BASE__", base.encode()), files
    )


def _as_sent(path: Path) -> bytes:
    """A file without comments or indentation, which would swell the first load. Lines keep their numbers."""
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return _UNSENT.sub(lambda unsent: b"\n" * unsent[0].count(b"\n"), path.read_bytes())


async def screen(request: web.Request) -> web.Response:
    # A picture needs a whole address, and only the public one is of use to a messenger.
    origin = public_origin(request.app[SETTINGS])
    picture = f"{origin}{request.app[PAGE].prefix}/icon-512.png" if origin else ""
    preview = _preview(_language(request), picture, invitation="code" in request.match_info)
    index = _TITLE.sub(lambda _: preview.encode(), request.app[PAGE].index, 1)
    response = _send(request, index, "text/html", "no-cache")
    response.headers["Vary"] += ", Accept-Language"
    return response


def _preview(lang: str, picture: str, *, invitation: bool) -> str:
    """What a messenger shows of a link. It is the same for every code, and so gives nothing away."""
    name, about = (escape(text(lang, key)) for key in ("common.title", "hosting.preview_about"))
    title = escape(text(lang, "hosting.preview_invitation")) if invitation else name
    graph = {
        "type": "website",
        "site_name": name,
        "title": title,
        "description": about,
        "image": escape(picture),
    }
    named = {"description": about, "twitter:card": "summary"} | ({"robots": "noindex"} if invitation else {})
    return "".join(
        [
            f"<title>{title}</title>",
            *(f'<meta property="og:{key}" content="{content}">' for key, content in graph.items() if content),
            *(f'<meta name="{key}" content="{content}">' for key, content in named.items()),
        ]
    )


def _language(request: web.Request) -> str:
    wishes = (wish.strip()[:2].lower() for wish in request.headers.get("Accept-Language", "").split(","))
    return next((wish for wish in wishes if wish in LANGUAGES), request.app[SETTINGS].language)


for _path in SCREENS:
    routes.get(f"/{_path}")(screen)


@routes.get("/static/{hash}/{name:.+}")
async def static(request: web.Request) -> web.Response:
    page, name = request.app[PAGE], request.match_info["name"]
    if not request.path.startswith(f"{page.prefix}/") or name not in page.files:
        raise web.HTTPNotFound
    return _send(request, page.files[name], TYPES[Path(name).suffix], "public, max-age=31536000, immutable")


def _send(request: web.Request, body: bytes, content_type: str, caching: str) -> web.Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    charset = None if content_type == TYPES[".png"] else "utf-8"
    return web.Response(body=body, content_type=content_type, charset=charset, headers=headers)


@cache
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
