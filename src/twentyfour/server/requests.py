"""Turns an HTTP request into the app's caller, and the app's result into a response."""

import asyncio
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from aiohttp import web

from twentyfour.app.core.context import App, Caller, File
from twentyfour.server.addresses import network_of, shared_origins
from twentyfour.server.listening import LOOPBACK, Listener
from twentyfour.server.settings import Settings


@dataclass
class Running:
    """What changes while the server runs."""

    listener: Listener = field(init=False)
    stop: asyncio.Event = field(default_factory=asyncio.Event)


SETTINGS = web.AppKey("settings", Settings)
APP = web.AppKey("app", App)
RUNNING = web.AppKey("running", Running)


def caller_of(request: web.Request) -> Caller:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    listener = request.app[RUNNING].listener
    settings = replace(request.app[SETTINGS], lan=listener.lan)
    return Caller(
        token=token if scheme.lower() == "bearer" else "",
        address=_address(request),
        origin=f"http://{request.host}{settings.base}",
        shared_origins=shared_origins(settings, listener.port, request.host.partition(":")[0]),
        # Percent-encoded, since a header holds no other alphabet.
        key=unquote(request.headers.get("Twentyfour-Key", "")),
    )


def response_of(file: File, status: int = 200) -> web.Response:
    headers = {"Content-Type": file.media_type}
    if file.name:
        headers["Content-Disposition"] = f'attachment; filename="{file.name}"'
    return web.Response(body=file.content, status=status, headers=headers)


def _address(request: web.Request) -> str:
    """The caller's address. Behind a proxy on this machine, it is the one that the proxy saw."""
    if request.app[SETTINGS].public_url and request.remote == LOOPBACK:
        # The last is the proxy's own word. Any before it are the client's.
        seen = ",".join(request.headers.getall("X-Forwarded-For", ()))
        return network_of(seen.rpartition(",")[2].strip())
    return request.remote or ""
