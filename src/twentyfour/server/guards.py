"""What stands around every route: who may ask, how errors are told, and the security headers."""

from html import escape
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json

from twentyfour.app.core import limits
from twentyfour.app.core.context import File
from twentyfour.app.core.operations import failure
from twentyfour.locales import LANGUAGES, InputError, Phrase, say, text
from twentyfour.rules.actions import Refusal
from twentyfour.server.addresses import LONGEST_NAME, is_our_name, public_origin
from twentyfour.server.page import PAGE
from twentyfour.server.requests import SETTINGS, response_of
from twentyfour.server.routes import health

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    asked = request.match_info.handler
    if (unrouted := request.match_info.http_exception) is not None:
        # aiohttp has made a route for it, which is a cycle. Raising its error would make another.
        vars(request.match_info.route).pop("_handler", None)
    try:
        if asked is not health:
            _check_site(request)
        if isinstance(unrouted, web.HTTPMethodNotAllowed):
            return web.Response(body=unrouted.body, status=unrouted.status, headers=unrouted.headers)
        if unrouted is not None:
            raise Refusal("refusal.not_found")
        return await handler(request)
    except web.HTTPNotFound:
        return _refusal(request, Refusal("refusal.not_found"))
    except web.HTTPRequestEntityTooLarge:
        return _refusal(request, Refusal("refusal.too_large", kb=limits.BODY_BYTES // 1024))
    except web.RequestPayloadError:
        # Or aiohttp would read on, and log the same error as a fault of ours.
        request.content.feed_eof()
        response = _refusal(request, Refusal("refusal.bad_encoding"))
        response.force_close()
        return response
    except ConnectionError:
        # Whoever asked has gone, which is no fault to log.
        return web.Response(status=400)
    except InputError as error:
        return _refusal(request, error)


def _refusal(request: web.Request, error: InputError) -> web.Response:
    status, failed = failure(error)
    if request.headers.get("Accept", "").startswith("text/html"):
        return web.Response(text=_for_a_person(request, failed.why), status=status, content_type="text/html")
    return response_of(File(json.encode(failed), "application/json"), status)


def _for_a_person(request: web.Request, why: Phrase) -> str:
    """An error as a page, in every language: the one that was chosen is known only to the page."""
    home = f'<a href="{request.app[SETTINGS].base}/">'
    told = "".join(
        f'<p lang="{lang}">{escape(say(lang, why))} {home}{escape(text(lang, "common.title"))}</a></p>'
        for lang in LANGUAGES
    )
    return (
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>24</title><link rel="stylesheet" href="{request.app[PAGE].prefix}/style/base.css">'
        f'<main class="page narrow stack"><h1>24</h1>{told}</main></html>'
    )


def _check_site(request: web.Request) -> None:
    settings, origin = request.app[SETTINGS], request.headers.get("Origin")
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        host = ""
    if len(request.host) > LONGEST_NAME + len(":65535") or not is_our_name(settings, host):
        raise Refusal("refusal.unknown_host", host=ascii(host)[1:-1][:80])
    ours = (f"http://{request.host}", f"https://{request.host}", public_origin(settings))
    # Following a link from another site is welcome. Anything else that its page asks for is not.
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    linked = request.headers.get("Sec-Fetch-Mode") == "navigate" and not request.path.startswith(
        f"{settings.base}/api/"
    )
    if (origin is not None and origin not in ours) or (foreign and not linked):
        raise Refusal("refusal.other_site")


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    # A policy acts only on a document, and over a hundred small files its bytes would add up.
    if response.content_type not in ("text/javascript", "text/css", "application/json"):
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["Referrer-Policy"] = "same-origin"
    response.headers.popall("Server", None)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
