"""Real slap races, in real time, through a delaying proxy on loopback: python -m benchmarks.fairness"""

import asyncio
import json
import secrets
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp

from twentyfour.server.running import serving
from twentyfour.server.settings import Settings

NEAR_MS, FAR_MS = 20, 200
TABLES = 25
# A name, then for the near and the far player: ms from seeing the cards to pressing, and what they report.
TRIALS: list[tuple[str, tuple[int, int | None], tuple[int, int | None]]] = [
    ("near is quicker by 30 ms", (500, None), (530, None)),
    ("far is quicker by 30 ms", (530, None), (500, None)),
    ("near reports 0 ms, and is slower by 200 ms", (700, 0), (500, None)),
    ("near reports 0 ms, and is slower by 260 ms", (760, 0), (500, None)),
]


async def delaying_proxy(port: int, round_trip_ms: int) -> asyncio.Server:
    async def pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while chunk := await reader.read(65536):
                loop.call_later(round_trip_ms / 2000, writer.write, chunk)
        loop.call_later(round_trip_ms / 1000, writer.close)

    async def link(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, to_server), pipe(from_server, writer))

    return await asyncio.start_server(link, "127.0.0.1", 0)


async def game_when(socket: aiohttp.ClientWebSocketResponse, phase: str) -> Any:
    while True:
        game = json.loads(await socket.receive_str(timeout=20)).get("game")
        if game and game["phase"] == phase:
            return game


async def slap(socket: aiohttp.ClientWebSocketResponse, after_ms: int, reported: int | None) -> int:
    """Returns the seat that this player is told has won."""
    game = await game_when(socket, "race")
    seen = time.monotonic()
    await asyncio.sleep(after_ms / 1000)
    ms = (time.monotonic() - seen) * 1000 if reported is None else reported
    await socket.send_json({"type": "slap", "id": "slap", "race": game["race"], "ms": ms})
    return int((await game_when(socket, "answer"))["answering"])


async def race(session: aiohttp.ClientSession, urls: list[str], trial: Any, delay: float) -> str:
    await asyncio.sleep(delay)
    code = (await (await session.post(f"{urls[0]}/api/tables", json={})).json())["code"]
    sockets = []
    for url in urls:
        sockets.append(await session.ws_connect(f"{url}/api/tables/{code}/ws"))
        await sockets[-1].send_json({"type": "hello", "v": 1, "token": secrets.token_urlsafe()})
        await sockets[-1].receive()
    await sockets[0].send_json({"type": "start", "id": "start"})
    told = set(
        await asyncio.gather(*(slap(socket, *plan) for socket, plan in zip(sockets, trial, strict=True)))
    )
    await asyncio.gather(*(socket.close() for socket in sockets))
    return ("near", "far")[told.pop()] if len(told) == 1 else "disputed"


async def measure(folder: Path, allowance: float) -> None:
    async with (
        serving(Settings(data=folder, allowance=allowance)) as server,
        await delaying_proxy(server.port, NEAR_MS) as near,
        await delaying_proxy(server.port, FAR_MS) as far,
        aiohttp.ClientSession() as session,
    ):
        urls = [f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}" for proxy in (near, far)]
        for name, *trial in TRIALS if allowance else TRIALS[:2]:
            won = Counter(
                await asyncio.gather(*(race(session, urls, trial, at / 20) for at in range(TABLES)))
            )
            print(f"  {name}: near won {won['near']}, far {won['far']}, disputed {won['disputed']}")
        await asyncio.sleep(FAR_MS / 500)


def main() -> None:
    print(f"Round trips: near {NEAR_MS} ms, far {FAR_MS} ms")
    for title, allowance in (("Allowance 250 ms", 0.25), ("Baseline, order of arrival", 0.0)):
        print(title)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder), allowance))


if __name__ == "__main__":
    main()
