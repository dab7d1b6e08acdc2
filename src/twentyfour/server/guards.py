"""What stands around every route: who may ask, how errors are told, and the security headers."""

from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.server import limits
from twentyfour.server.addresses import is_our_name
from twentyfour.server.requests import SETTINGS, reply
from twentyfour.store.database import StoreError
from twentyfour.tables.hall import for_players, log

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
STATUSES = {
    "refusal.other_site": 403,
    "refusal.unknown_host": 403,
    "refusal.teacher_only": 403,
    "refusal.no_table": 404,
    "refusal.no_game": 404,
    "refusal.not_found": 404,
    "refusal.too_large": 413,
    "refusal.too_many_guesses": 429,
    "refusal.table_broken": 500,
    "refusal.too_many_tables": 503,
    "refusal.too_many_connections": 503,
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.path != "/healthz":
            _check_site(request)
        return await handler(request)
    except web.HTTPNotFound:
        return _refusal(Refusal("refusal.not_found"))
    except web.HTTPRequestEntityTooLarge:
        return _refusal(Refusal("refusal.too_large", kb=limits.BODY_BYTES // 1024))
    except StoreError as error:
        log.error(error)
        return _refusal(for_players(error), 503)
    except InputError as error:
        return _refusal(error)


def _refusal(error: InputError, status: int = 400) -> web.Response:
    body = {"reason": error.reason, "why": error.phrase, "message": str(error)}
    return reply(body, STATUSES.get(error.phrase.key, status))


def _check_site(request: web.Request) -> None:
    settings, origin = request.app[SETTINGS], request.headers.get("Origin")
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        host = ""
    if not is_our_name(settings, host):
        raise Refusal("refusal.unknown_host", host=ascii(host)[1:-1][:80])
    ours = (
        f"http://{request.host}",
        f"https://{request.host}",
        (settings.public_url or "").rstrip("/") or None,
    )
    # Following a link from another site is welcome. Anything else that its page asks for is not.
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    linked = request.headers.get("Sec-Fetch-Mode") == "navigate" and not request.path.startswith("/api/")
    if (origin is not None and origin not in ours) or (foreign and not linked):
        raise Refusal("refusal.other_site")


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
