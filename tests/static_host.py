"""A static host on loopback that sends no header to speak of, for the site's benchmark and its tests."""

import gzip
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Event, Lock, Thread
from typing import Self

TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}
        # A file that is listed here is not sent until its event is set.
        self.held: dict[str, Event] = {}

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def put(self, folder: str, files: Mapping[str, bytes]) -> None:
        """Replace a folder, such as "/" or "/games/24/"."""
        others = {path: content for path, content in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + path: content for path, content in files.items()}

    def prepare(self, content: bytes) -> tuple[bytes, dict[str, str]]:
        """What is sent for a file, and any headers for it."""
        return content, {}

    def send(self, content: bytes, write: Callable[[bytes], object]) -> None:
        write(content)


class FarHost(Host):
    """A host that compresses, at the end of one link that all its connections share."""

    PACKET = 15_000
    # Sleeps overrun, and the link may make up this much.
    SLACK_SECONDS = 0.005

    def __init__(self, bits_a_second: float, round_trip: float) -> None:
        super().__init__()
        self._rate, self._round_trip = bits_a_second / 8, round_trip
        self._turn, self._free_at = Lock(), 0.0
        self.packed = cache(lambda content: gzip.compress(content, 6))

    def prepare(self, content: bytes) -> tuple[bytes, dict[str, str]]:
        time.sleep(self._round_trip)
        packed = self.packed(content)
        return (packed, {"Content-Encoding": "gzip"}) if len(packed) < len(content) else (content, {})

    def send(self, content: bytes, write: Callable[[bytes], object]) -> None:
        for start in range(0, len(content), self.PACKET):
            packet = content[start : start + self.PACKET]
            with self._turn:
                begins = max(self._free_at, time.monotonic() - self.SLACK_SECONDS)
                self._free_at = arrives = begins + len(packet) / self._rate
            time.sleep(max(0, arrives - time.monotonic()))
            write(packet)


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        path += "index.html" if path.endswith("/") else ""
        if held := self.server.held.get(path):
            held.wait(60)
        content = self.server.files.get(path)
        body, headers = self.server.prepare(content or b"")
        with suppress(ConnectionError):
            self.send_response(404 if content is None else 200)
            self.send_header(
                "Content-Type", TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
            )
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.server.send(body, self.wfile.write)

    def log_message(self, *_: object) -> None:
        pass
