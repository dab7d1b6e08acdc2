"""The listening socket.

asyncio's own server will not do: on Windows it stops listening for good once a connection is reset
while it is being accepted (CPython issue 93821), and a phone that leaves the page does just that.
"""

import asyncio
import errno
import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from twentyfour.locales import InputError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
BACKLOG = 1024
AT_ONCE = 20
REST_SECONDS = 0.1
_EXHAUSTED = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class Listener:
    """Hands each connection to a new `protocol`. Raises InputError if the port cannot be had."""

    def __init__(self, protocol: Callable[[], asyncio.BaseProtocol], port: int, *, lan: bool) -> None:
        self._protocol, self._loop = protocol, asyncio.get_running_loop()
        self._arrivals: set[asyncio.Task[None]] = set()
        self._from_network: WeakSet[asyncio.Transport] = WeakSet()
        self._changing = asyncio.Lock()
        logging.getLogger("asyncio").addFilter(_worth_telling)
        self._listen(port, lan)

    async def open_to_network(self, lan: bool) -> None:
        """Change who can connect, on the same port. Only those who no longer can are dropped."""
        async with self._changing:
            if lan == self.lan:
                return
            # Cancelling an accept can lose a connection, so the loop is woken by one of our own.
            with socket.socket() as knock:
                knock.setblocking(False)
                self._last = True
                with suppress(OSError):
                    await self._loop.sock_connect(knock, (LOOPBACK, self.port))
                await self._accepting
            with suppress(OSError):
                for _ in range(BACKLOG):
                    self._welcome(self._socket.accept()[0])
            # Linux does not let one socket listen everywhere while another has the port on loopback.
            self._socket.close()
            try:
                self._listen(self.port, lan)
            except InputError:
                self._listen(self.port, self.lan)
                raise
            for transport in () if lan else list(self._from_network):
                transport.abort()

    async def aclose(self) -> None:
        """Take no more connections. Those already made are their protocols' to close."""
        async with self._changing:
            self._accepting.cancel()
            await asyncio.wait([self._accepting, *self._arrivals])
            self._socket.close()

    def _listen(self, port: int, lan: bool) -> None:
        try:
            if port and not lan:
                _try_everywhere(port)
            self._socket = socket.create_server((EVERYWHERE if lan else LOOPBACK, port), backlog=BACKLOG)
        except OSError as error:
            key = "serve.port_in_use" if error.errno == errno.EADDRINUSE else "serve.port_refused"
            raise InputError(key, port=port, detail=str(error.strerror).partition(" (while")[0]) from error
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        self.lan, self._last = lan, False
        # Whether another device has connected. Nothing else shows that no firewall is in the way.
        self.reached = False
        self._accepting = self._loop.create_task(self._accept())

    async def _accept(self) -> None:
        while not self._last:
            try:
                self._welcome((await self._loop.sock_accept(self._socket))[0])
            except OSError as error:
                # One connection's failure, or no room for it until another closes.
                await asyncio.sleep(REST_SECONDS if error.errno in _EXHAUSTED else 0)
            if len(self._arrivals) >= AT_ONCE:
                # While connections are waiting, accepting never yields by itself.
                await asyncio.sleep(0)

    def _welcome(self, connection: socket.socket) -> None:
        arrival = self._loop.create_task(self._connect(connection))
        self._arrivals.add(arrival)
        arrival.add_done_callback(self._arrivals.discard)

    async def _connect(self, connection: socket.socket) -> None:
        try:
            connection.setblocking(False)
            ours, theirs = connection.getsockname()[0], connection.getpeername()[0]
            transport, _ = await self._loop.connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()
            return
        if ours != LOOPBACK:
            self.reached |= self.lan and theirs != ours
            self._from_network.add(transport)
            if not self.lan:
                transport.abort()


def _try_everywhere(port: int) -> None:
    """Try the port on the network, for phones. Windows and macOS give it to loopback even if it is taken."""
    with socket.socket() as trial:
        # As `create_server` does. On Windows it would mean taking the port from that program.
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        # It does not listen, so no firewall asks.
        trial.bind((EVERYWHERE, port))


def _worth_telling(record: logging.LogRecord) -> bool:
    """Whether to log a record. On Windows, asyncio logs each connection reset as it opens or closes."""
    reset = record.exc_info and isinstance(record.exc_info[1], OSError)
    return not (reset and any(place in str(record.msg) for place in ("accept_coro", "_call_connection_lost")))
