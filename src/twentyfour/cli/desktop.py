"""What a double-click on the program does. There are no flags to give, so nothing may need one."""

import ctypes
import os
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

import click

from twentyfour import cli
from twentyfour.cli import console, serve
from twentyfour.locales import InputError, say
from twentyfour.server.settings import Settings, default_folder

# Always tried in this order: a browser keeps a player's progress by the port that it came from.
PORTS = (*range(serve.PORT, serve.PORT + 10), 24024, 0)
WAIT_SECONDS = 20
BROWSER_SECONDS = 120


def main() -> None:
    """Open the game or, given arguments, run the `twentyfour` command."""
    if libraries := getattr(sys, "_MEIPASS", None):
        _keep_to_ourselves(libraries)
    if sys.argv[1:]:
        cli.main()
    console.prepare()
    console.set_language(console.system_language())
    try:
        open_game(default_folder())
    except InputError as error:
        _show(say(console.language(), error.phrase))
        sys.exit(2)


def _keep_to_ourselves(libraries: str) -> None:
    """Keep PyInstaller's libraries from the browser, which may not start with them (its issue 3795)."""
    if sys.platform == "win32":
        # What is imported later still needs them, and this way is not inherited.
        os.add_dll_directory(libraries)
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def open_game(data: Path) -> None:
    """Serve the game until it is stopped, or show the one that is being served."""
    ports, deadline = list(PORTS), time.monotonic() + WAIT_SECONDS
    serve.prepare()
    while True:
        try:
            former = None if ports[0] == PORTS[0] else PORTS[0]
            settings = Settings(data=data, port=ports[0], former_port=former, language=console.language())
            serve.run(settings, farewell="serve.stop_program")
            return
        except InputError as error:
            if error.reason in ("port_in_use", "port_refused") and ports[1:]:
                del ports[0]
            elif error.reason != "in_use" or time.monotonic() > deadline:
                raise
            elif url := _running_at(data):
                serve.open_browser(url)
                return
            else:
                # The other one is still starting, or is just stopping.
                time.sleep(0.2)


def _running_at(data: Path) -> str | None:
    with suppress(OSError, ValueError, HTTPException):
        parts = urlsplit((data / serve.URL_FILE).read_text(encoding="utf-8"))
        port = parts.port or 0
        # Not urllib, which would go by way of a school's proxy.
        with closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
            connection.request("GET", "/healthz")
            if connection.getresponse().read(3) == b"ok":
                return f"http://127.0.0.1:{port}{parts.path}"
    return None


def _show(problem: str) -> None:
    """Tell the user of a problem. The window closes with the program, and on Linux there may be none."""
    console.complain(problem)
    if sys.stdin.isatty():
        click.pause(console.tr("serve.press_a_key"))
        return
    shown = Event()

    class Page(BaseHTTPRequestHandler):
        error_message_format = "<!doctype html><title>24</title><h1>%(explain)s</h1>"

        def do_GET(self) -> None:
            self.send_error(503, explain=problem)
            shown.set()

    # Not a file: a browser in a sandbox, as Ubuntu's Firefox is, can read neither /tmp nor the data folder.
    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        Thread(
            target=serve.open_browser, args=[f"http://127.0.0.1:{server.server_port}"], daemon=True
        ).start()
        shown.wait(BROWSER_SECONDS)
        server.shutdown()


if __name__ == "__main__":
    main()
