"""For the load benchmark: once a line is read, a class opens its reviews and a teacher uploads a list.

A process of its own, or the time it takes to open a hundred connections would count as the players' delay.
"""

import asyncio
import base64
import sys
from itertools import combinations, islice

import aiohttp

from benchmarks.stalls import PUPILS, token
from tests.moves import Json
from twentyfour.hands.choice import MOST_HANDS


async def main(url: str, lesson: str) -> None:
    async def fetch(path: str, person: int, body: Json | None = None) -> None:
        method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {token(person)}"}
        async with session.request(method, url + path, json=body, headers=headers) as response:
            response.raise_for_status()
            await response.read()

    # As many hands as a list may have, in nearly as many bytes.
    hands = islice(combinations(range(1, 14), 4), MOST_HANDS)
    rows = "".join(f"{' '.join(map(str, hand))},{'a note ' * 120}\n" for hand in hands)
    upload = {"file": base64.b64encode(f"hand,note\n{rows}".encode()).decode()}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(
            fetch("/api/hands/read", 0, upload),
            *(fetch(f"/api/tables/{lesson}/games/1/review", person) for person in range(1 + PUPILS)),
        )
    print(f"{1 + PUPILS} reviews and a list of {len(rows) // 1000} KB")


if __name__ == "__main__" and sys.stdin.readline():
    asyncio.run(main(*sys.argv[1:]))
