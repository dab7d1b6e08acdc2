"""The baseline for the load benchmark: a bare aiohttp server that only sends what it is told to.

A message "SIZE SIZE …" makes it send one message of each size to everyone in the sender's room.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

ROOMS: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def connect(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    room = ROOMS[request.match_info["room"]]
    room.append(socket)
    with suppress(ConnectionError):
        async for frame in socket:
            for size in frame.data.split():
                text = "x" * int(size)
                for other in room:
                    await other.send_str(text)
    return socket


async def main() -> None:
    app = web.Application()
    app.router.add_get("/{room}", connect)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    # It stops by itself, should the benchmark die.
    await asyncio.sleep(600)


if __name__ == "__main__":
    asyncio.run(main())
