"""What years of play cost to move in, read, move out and erase: python -m benchmarks.profiles

The real server runs in a thread, on loopback. The second profile has ten times the records of the first.
"""

import asyncio
import base64
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

import aiohttp
from msgspec import json
from msgspec.structs import replace

from benchmarks.stalls import Bench, token
from tests.store.played import played_game
from twentyfour.hands.choice import every_hand
from twentyfour.server import collector
from twentyfour.store.player_file import MOST_NESTED, VERSION, Label

PIECE_BYTES = 120_000
DAYS = (100, 1000)


def file_of(days: int, random: Random) -> bytes:
    """A duel and the daily five, every day."""
    games, hands = [played_game("duel", random) for _ in range(20)], list(every_hand(1, 10))
    lines: list[object] = [Label("twentyfour player", VERSION, "Ann", "owl")]
    for number in range(1, days + 1):
        day, game = date(1970, 1, 1) + timedelta(20_000 + number), random.choice(games)
        at = (20_000 + number) * 86_400
        result = replace(game.result, head=replace(game.result.head, date=at))
        lines.append({"game": replace(game, origin=f"AAAAAA/{number}", result=result)})
        for level in range(1, 6):
            hand = [f"daily-{day}-{level}", at, random.choice(hands), "daily", "right", 20_000, 0, 0]
            lines.append({"practice": hand})
    return b"\n".join(map(json.encode, [*lines, {"end": True}]))


def densest_file() -> bytes:
    """One hand, with nearly as many slaps as a line may have."""
    game = played_game("duel", Random(0))
    game = replace(game, hands=[replace(game.hands[0], slaps=[(0, 1)] * (MOST_NESTED - 100))])
    return b"\n".join(map(json.encode, [Label("twentyfour player", VERSION), {"game": game}, {"end": True}]))


async def measure(bench: Bench, title: str, file: bytes) -> dict[str, float]:
    headers = {"Authorization": f"Bearer {token(len(file))}"}

    async def ask(path: str, body: object = None, method: str = "GET") -> bytes:
        url = f"{bench.server.url}/api/profile{path}"
        async with bench.session.request(
            method, url, json=body, headers=headers, raise_for_status=True
        ) as reply:
            return await reply.read()

    async def move_in() -> None:
        for start in range(0, len(file), PIECE_BYTES):
            end = start + PIECE_BYTES
            piece = {
                "content": base64.b64encode(file[start:end]).decode(),
                "start": start,
                "last": end >= len(file),
            }
            await ask("/file", piece, "POST")

    async def move_out() -> None:
        start = 0
        while piece := await ask(f"/file?start={start}"):
            start += len(piece)

    print(f"{title}: a file of {len(file) / 1e6:.1f} MB")
    works = {
        "moving in": move_in(),
        "Progress, the first time": ask("/career"),
        "Progress": ask("/career"),
        "the first screen's facts": ask(""),
        "moving out": move_out(),
        "erasing": ask("", method="DELETE"),
    }
    return {name: (await bench.measure(f"  {name}", work))[0] for name, work in works.items()}


async def main() -> None:
    collector.tame()
    print(f"{'':<52}{'longest turn':>15}{'CPU':>10}{'memory':>9}")
    with tempfile.TemporaryDirectory() as folder:
        async with aiohttp.ClientSession() as session:
            bench = Bench(session, Path(folder))
            async with bench.serving():
                small, large = [
                    await measure(bench, f"{days} days", file_of(days, Random(days))) for days in DAYS
                ]
                await measure(bench, "the densest hand", densest_file())
    print(
        "Ten times the records cost:", ", ".join(f"{name} {large[name] / small[name]:.1f}x" for name in small)
    )


if __name__ == "__main__":
    asyncio.run(main())
