"""twentyfour serve: runs the server, and opens the game in a browser."""

import asyncio
import logging
import re
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from twentyfour.cli.console import language, tr
from twentyfour.locales import InputError, say

if TYPE_CHECKING:
    from twentyfour.server.settings import Settings

PORT = 2424
# In the data folder while a server runs, so that a second double-click can find it.
URL_FILE = "server.url"
# It stays, so that the next start can tell whether the address has changed.
PORT_FILE = "server.port"
TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


@click.command(help="serve.help")
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, metavar="N", help="serve.port_option")
@click.option("--lan", is_flag=True, help="serve.lan_option")
@click.option("--data", type=click.Path(path_type=Path), metavar="DIR", help="serve.data_option")
@click.option("--no-browser", is_flag=True, help="serve.no_browser_option")
@click.option("--public-url", metavar="URL", help="serve.public_url_option")
@click.option("--key", envvar="TWENTYFOUR_KEY", metavar="KEY", help="serve.key_option")
@click.option(
    "--keep-days", type=click.IntRange(1, 36500), default=30, metavar="N", help="serve.keep_days_option"
)
@click.option(
    "--allowance", type=click.IntRange(0, 2000), default=250, metavar="MS", help="serve.allowance_option"
)
def command(
    port: int,
    lan: bool,
    data: Path | None,
    no_browser: bool,
    public_url: str | None,
    key: str | None,
    keep_days: int,
    allowance: int,
) -> None:
    from twentyfour.server.settings import Settings, default_folder

    settings = Settings(
        data=data or default_folder(),
        port=port,
        lan=lan,
        public_url=None if public_url is None else _public_url(public_url),
        key="" if key is None else _key(key),
        language=language(),
        allowance=allowance / 1000,
        keep_days=keep_days,
    )
    prepare()
    run(settings, browser=not no_browser)


def prepare() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_translate)
    logging.basicConfig(format="%(asctime)s %(message)s", handlers=[handler])
    allow_many_connections()


def run(settings: "Settings", *, browser: bool = True, farewell: str = "serve.stop") -> None:
    with suppress(OSError, ValueError):
        last = int((settings.data / PORT_FILE).read_bytes())
        settings = replace(
            settings, former_port=None if settings.public_url else settings.former_port or last
        )
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, browser, farewell))


async def _serve(settings: "Settings", browser: bool, farewell: str) -> None:
    from twentyfour.app.live.warming import warming_caches
    from twentyfour.server import collector, fullness
    from twentyfour.server.requests import APP
    from twentyfour.server.running import serving
    from twentyfour.store.database import make_private

    async with serving(settings) as server:
        # Windows has no such handlers; there Ctrl-C arrives as an exception.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, server.stop.set)
        note = settings.data / URL_FILE
        # A full disk is the store's to complain of.
        with suppress(OSError):
            note.write_text(server.url, encoding="utf-8")
            (settings.data / PORT_FILE).write_bytes(b"%d" % server.port)
        make_private(settings.data)
        print(tr("serve.running", url=server.url))
        if settings.former_port not in (None, server.port):
            print(tr("hosting.moved", port=str(server.port), former=str(settings.former_port)))
            print(tr("hosting.moved_back", former=str(settings.former_port)))
        print_invitation(settings, server.port)
        print(tr(farewell, path=settings.data), flush=True)
        if browser:
            threading.Thread(target=open_browser, args=[server.url], daemon=True).start()
        # These are about the whole process, so a server that shares one goes without them.
        collector.tame()
        chores = [
            asyncio.create_task(collector.keep_collecting(server.connections)),
            asyncio.create_task(fullness.keep_watching(server.app[APP])),
            asyncio.create_task(server.app[APP].turns.finish(warming_caches())),
        ]
        try:
            await server.stop.wait()
        finally:
            for chore in chores:
                chore.cancel()
            with suppress(OSError):
                note.unlink()


def print_invitation(settings: "Settings", port: int) -> None:
    from twentyfour.cli.qr import print_qr
    from twentyfour.server.addresses import shared_origins

    origins = shared_origins(settings, port)
    if not origins:
        print(tr("serve.no_network" if settings.lan else "serve.only_here"))
        return
    print(tr("serve.shared", url=origins[0]))
    print_qr(origins[0])
    if origins[1:]:
        print(tr("serve.other_addresses"), *origins[1:], sep="\n  ")


def open_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # A text browser would take over the terminal, and could not play.
        if type(browser) is not webbrowser.GenericBrowser or browser.name not in TEXT_BROWSERS:
            browser.open(url)


def _public_url(url: str) -> str:
    from yarl import URL

    with suppress(ValueError):
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        plain = not (parts.query or parts.fragment or "@" in parts.netloc or parts.port == 0)
        # Nothing in the path may need escaping, in a route or in the page.
        if parts.scheme in ("http", "https") and URL(url).raw_host and plain and _PATH.fullmatch(path):
            return f"{parts.scheme}://{parts.netloc.lower()}{path}"
    raise InputError("serve.bad_public_url", url=url)


def _key(key: str) -> str:
    from twentyfour.app.core.limits import KEY_LENGTHS

    if len(key.strip()) not in KEY_LENGTHS:
        raise InputError("serve.bad_key", shortest=KEY_LENGTHS[0], longest=KEY_LENGTHS[-1])
    return key.strip()


def _translate(record: logging.LogRecord) -> bool:
    if isinstance(record.msg, InputError):
        record.msg = say(language(), record.msg.phrase)
    return True


def allow_many_connections() -> None:
    """Raise the limit on open files. macOS allows 256 at first, which one school year would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            # macOS refuses more than 10,240 where it names no limit.
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 20_480)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
