"""twentyfour serve"""

import asyncio
import gc
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from twentyfour.cli.console import language, tr
from twentyfour.locales import InputError, say

if TYPE_CHECKING:
    from twentyfour.server.settings import Settings

TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


@click.command(help="serve.help")
@click.option("--port", type=click.IntRange(0, 65535), default=2424, metavar="N", help="serve.port_option")
@click.option("--lan", is_flag=True, help="serve.lan_option")
@click.option("--data", type=click.Path(path_type=Path), metavar="DIR", help="serve.data_option")
@click.option("--no-browser", is_flag=True, help="serve.no_browser_option")
@click.option("--public-url", metavar="URL", help="serve.public_url_option")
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
    keep_days: int,
    allowance: int,
) -> None:
    from twentyfour.server.settings import Settings, default_folder

    settings = Settings(
        data=data or default_folder(),
        port=port,
        lan=lan,
        public_url=None if public_url is None else _origin(public_url),
        allowance=allowance / 1000,
        keep_days=keep_days,
    )
    handler = logging.StreamHandler()
    handler.addFilter(_translate)
    logging.basicConfig(format="%(asctime)s %(message)s", handlers=[handler])
    allow_many_connections()
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, open_browser=not no_browser))


async def _serve(settings: "Settings", *, open_browser: bool) -> None:
    from twentyfour.server.running import serving

    stop = asyncio.Event()
    # Windows has no such handlers; there Ctrl-C arrives as an exception.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with serving(settings) as server:
        print(tr("serve.running", url=server.url))
        print_invitation(settings, server.port)
        print(tr("serve.stop", path=settings.data), flush=True)
        if open_browser:
            threading.Thread(target=_open_browser, args=[server.url], daemon=True).start()
        # A full collection stops every table, so leave the imports out of it, and make it rare.
        gc.freeze()
        gc.set_threshold(10_000, 10, 100)
        await stop.wait()


def print_invitation(settings: "Settings", port: int) -> None:
    import segno

    from twentyfour.server.addresses import shared_origin

    origin = shared_origin(settings, port)
    if origin is None:
        print(tr("serve.no_network" if settings.lan else "serve.only_here"))
        return
    print(tr("serve.shared", url=origin))
    # Half blocks make a smaller code, where the console has them.
    segno.make_qr(origin).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # A text browser would take over the terminal, and could not play.
        if type(browser) is not webbrowser.GenericBrowser or browser.name not in TEXT_BROWSERS:
            browser.open(url)


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and parts.path in ("", "/")
        ):
            return f"{parts.scheme}://{parts.netloc}"
    raise InputError("serve.bad_public_url", url=url)


def _translate(record: logging.LogRecord) -> bool:
    if isinstance(record.msg, InputError):
        record.msg = say(language(), record.msg.phrase)
    return True


def allow_many_connections() -> None:
    """macOS allows a process 256 open files at first, which one school year would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
