"""Putting a server together, starting it and stopping it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from twentyfour.app.core import limits
from twentyfour.app.core.context import App
from twentyfour.app.live.hall import Hall
from twentyfour.app.live.sweeping import keep_sweeping
from twentyfour.server import controls, page, routes, sockets
from twentyfour.server.guards import add_headers, guard
from twentyfour.server.listening import Listener
from twentyfour.server.requests import APP, RUNNING, SETTINGS, Running
from twentyfour.server.settings import Settings
from twentyfour.store.database import Store


@dataclass(frozen=True)
class Server:
    port: int
    app: web.Application

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.app[SETTINGS].base}"

    @property
    def hall(self) -> Hall:
        return self.app[APP].hall

    @property
    def connections(self) -> set[sockets.Outbox]:
        return self.app[sockets.OUTBOXES]

    @property
    def stop(self) -> asyncio.Event:
        """An event that is set when someone has asked the server to stop."""
        return self.app[RUNNING].stop


class _Connection(web.RequestHandler):
    """aiohttp's protocol, which also frees its transport: asyncio's keeps methods of its own, in a cycle."""

    def __init__(self, server: web.Server) -> None:
        # No access log: a table's code is its invitation.
        super().__init__(server, loop=asyncio.get_running_loop(), access_log=None)  # type: ignore[arg-type]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._made = transport

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        vars(self._made).update(_read_ready_cb=None, _write_ready=None)
        # On Windows the transport keeps its protocol, and a failed read keeps the frame that awaited it.
        del self._made
        if exc:
            exc.__traceback__ = exc.__context__ = None


def make_app(settings: Settings, store: Store) -> web.Application:
    hall = Hall(store, settings.clock, settings.random, settings.allowance, settings.keep_days)
    app = web.Application(middlewares=[guard], client_max_size=limits.BODY_BYTES)
    app[SETTINGS], app[sockets.OUTBOXES], app[RUNNING] = settings, set(), Running()
    app[page.PAGE] = page.read_page(settings.base)
    app[APP] = App(hall, app[page.PAGE].prefix, settings.key)
    for route in (*sockets.routes, *routes.routes, *controls.routes, *page.routes):
        assert isinstance(route, web.RouteDef)
        app.router.add_routes([web.route(route.method, settings.base + route.path, route.handler)])
    if settings.base:
        app.add_routes([web.get(settings.base, page.screen), web.get("/healthz", routes.health)])
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_connections)
    return app


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Server]:
    """Run a server within the block. Raises InputError if the store or the port cannot be had."""
    with closing(Store(settings.data)) as store:
        app = make_app(settings, store)
        runner = web.AppRunner(app, shutdown_timeout=1)
        await runner.setup()
        sweeper = asyncio.create_task(keep_sweeping(app[APP]))
        try:
            assert runner.server is not None
            connection = partial(_Connection, runner.server)
            async with aclosing(Listener(connection, settings.port, lan=settings.lan)) as listener:
                app[RUNNING].listener = listener
                yield Server(listener.port, app)
        finally:
            sweeper.cancel()
            await runner.cleanup()


async def _close_connections(app: web.Application) -> None:
    app[APP].hall.close()
    # The goodbyes go out before the connections are cut.
    await asyncio.sleep(0)
    for outbox in app[sockets.OUTBOXES]:
        outbox.transport.close()
