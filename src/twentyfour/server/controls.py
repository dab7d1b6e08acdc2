"""What can be done from the server's own computer, and from no other: phones, backup and stopping."""

import asyncio

from aiohttp import web
from msgspec import Struct, json

from twentyfour.app.core.context import File
from twentyfour.rules.actions import Refusal
from twentyfour.server import network
from twentyfour.server.listening import LOOPBACK
from twentyfour.server.requests import APP, RUNNING, SETTINGS, response_of
from twentyfour.store.backup import backup_in_memory

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")

routes = web.RouteTableDef()


class Controls(Struct, omit_defaults=True):
    # Whether this caller may use them.
    own_computer: bool
    # Whether the server listens on the network.
    lan: bool
    # Whether another device has connected since it began to.
    reached: bool
    # On Windows, at its own computer: the administrator's commands that open the firewall.
    firewall: list[str]
    # The port by which browsers may know their players, if it is not this one.
    former_port: int | None = None


@routes.get("/api/server")
async def show(request: web.Request) -> web.Response:
    return _state(request)


@routes.put("/api/server/lan")
@routes.delete("/api/server/lan")
async def open_or_close(request: web.Request) -> web.Response:
    _check(request)
    # The first look at the adapters may be slow, and no other request is to wait for it.
    await asyncio.to_thread(network.names)
    await request.app[RUNNING].listener.open_to_network(request.method == "PUT")
    return _state(request)


@routes.post("/api/server/stop")
async def stop(request: web.Request) -> web.Response:
    _check(request)
    request.app[RUNNING].stop.set()
    return _state(request)


@routes.post("/api/server/backup")
async def backup(request: web.Request) -> web.Response:
    _check(request)
    content = await asyncio.to_thread(backup_in_memory, request.app[APP].store.path)
    return web.Response(body=content, content_type="application/vnd.sqlite3")


def _state(request: web.Request) -> web.Response:
    own, listener = _is_own_computer(request), request.app[RUNNING].listener
    program = own and network.windows_program()
    firewall = network.firewall_commands(program, str(listener.port)) if program else []
    former = request.app[SETTINGS].former_port
    controls = Controls(
        own, listener.lan, listener.reached, firewall, None if former == listener.port else former
    )
    return response_of(File(json.encode(controls), "application/json"))


def _check(request: web.Request) -> None:
    if not _is_own_computer(request):
        raise Refusal("hosting.not_own_computer")


def _is_own_computer(request: web.Request) -> bool:
    """Whether a request is from here. So is a proxy's, and anyone can point a .local name here."""
    port = request.app[RUNNING].listener.port
    host = request.host if ":" in request.host else f"{request.host}:80"
    return (
        request.remote == LOOPBACK
        and host in (f"{LOOPBACK}:{port}", f"localhost:{port}")
        and not request.app[SETTINGS].public_url
        # nginx speaks HTTP/1.0 and adds no header, unless it is told otherwise.
        and request.version >= (1, 1)
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )
