"""Putting a server together, starting it and stopping it."""

import asyncio
import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from random import SystemRandom

from aiohttp import web

from twentyfour.locales import InputError
from twentyfour.server import choosing, learning, limits, page, reviews, sockets, tables
from twentyfour.server.guards import add_headers, guard
from twentyfour.server.requests import BRAKE, HALL, SETTINGS, STORE
from twentyfour.server.settings import Settings
from twentyfour.store.database import Store
from twentyfour.tables.hall import IDLE_SECONDS, Hall


@dataclass(frozen=True)
class Server:
    port: int
    app: web.Application

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def hall(self) -> Hall:
        return self.app[HALL]


def make_app(settings: Settings, store: Store) -> web.Application:
    clock = settings.clock or asyncio.get_running_loop()
    app = web.Application(middlewares=[guard], client_max_size=limits.BODY_BYTES)
    app[SETTINGS], app[STORE] = settings, store
    app[HALL] = Hall(store, clock, settings.random or SystemRandom(), settings.allowance, settings.keep_days)
    app[BRAKE], app[sockets.OUTBOXES], app[page.PAGE] = limits.GuessBrake(clock.time), set(), page.read_page()
    for module in (sockets, tables, reviews, learning, choosing, page):
        app.add_routes(module.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_send_everyone_home)
    return app


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Server]:
    """Raises InputError if the store or the port cannot be had."""
    with closing(Store(settings.data)) as store:
        app = make_app(settings, store)
        # No access log: a table's code is its invitation.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        sweeper = asyncio.create_task(_keep_sweeping(app))
        try:
            await _listen(runner, settings)
            yield Server(runner.addresses[0][1], app)
        finally:
            sweeper.cancel()
            await runner.cleanup()


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    try:
        await web.TCPSite(
            runner, "0.0.0.0" if settings.lan else "127.0.0.1", settings.port, backlog=1024
        ).start()
    except OSError as error:
        key = "serve.port_in_use" if error.errno == errno.EADDRINUSE else "serve.port_refused"
        raise InputError(key, port=settings.port, detail=error.strerror) from error


async def _keep_sweeping(app: web.Application) -> None:
    while True:
        app[HALL].sweep()
        app[BRAKE].sweep()
        await asyncio.sleep(IDLE_SECONDS)


async def _send_everyone_home(app: web.Application) -> None:
    app[HALL].close()
    # The goodbyes go out before the connections are cut.
    await asyncio.sleep(0)
    for outbox in app[sockets.OUTBOXES]:
        outbox.transport.close()
