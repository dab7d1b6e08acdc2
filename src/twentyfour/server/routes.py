"""Serves the app's operations, and the routes that only a server has."""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from aiohttp import web

from twentyfour.app.api import OPERATIONS, call
from twentyfour.app.core.qr import qr_file
from twentyfour.app.games.championships import describe_championship
from twentyfour.app.games.tables import Invitation, describe_table
from twentyfour.rules.actions import Refusal
from twentyfour.server.requests import APP, caller_of, response_of


async def _operate(name: str, request: web.Request) -> web.Response:
    texts, body = {**request.query, **request.match_info}, await request.read()
    result = await call(request.app[APP], name, caller_of(request), texts, body)
    return response_of(result, OPERATIONS[name].status)


async def health(_request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _qr_code(describe: Callable[..., Awaitable[Invitation]], request: web.Request) -> web.Response:
    invitation = await describe(request.app[APP], caller_of(request), request.match_info["code"])
    links = {str(at): link for at, link in enumerate(invitation.links or [invitation.link])}
    if (link := links.get(request.query.get("link", "0"))) is None:
        raise Refusal("refusal.not_found")
    return web.Response(body=_qr_picture(link), content_type="image/svg+xml")


# A whole class asks for the same one, and it takes milliseconds to draw.
_qr_picture = lru_cache(maxsize=256)(qr_file)


routes = [
    *(web.route(one.method, one.path, partial(_operate, name)) for name, one in OPERATIONS.items()),
    web.get("/healthz", health),
    web.get("/api/tables/{code}/qr.svg", partial(_qr_code, describe_table)),
    web.get("/api/championships/{code}/qr.svg", partial(_qr_code, describe_championship)),
]
