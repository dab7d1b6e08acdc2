"""Times the commands, and a server with waiting pupils, as processes. It needs a system with terminals."""

import asyncio
import os
import pty
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path
from select import select

import aiohttp
import psutil

from tests.app.year.cases import COMMANDS, LATEST
from tests.app.year.school import Size, token
from twentyfour.app.school.pupils import LOOK_SECONDS, LOOKS_HELD
from twentyfour.store.database import FILE_NAME

GAME = Path(__file__).parents[2] / "tests" / "store" / "released" / "game-2-duel.json"
# A pupil's page asks again so long after an answer, which the server may hold back.
PAUSE_SECONDS = 3
ROUND_SECONDS = PAUSE_SECONDS + LOOK_SECONDS * LOOKS_HELD
PATIENCE_SECONDS = 1200


def _cpu(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


@contextmanager
def _running(
    name: str, costs: dict[str, float], data: Path, link: str = ""
) -> Iterator[tuple[psutil.Process, str]]:
    """Notes the command's CPU time, and gives its process and the words that it was awaited by."""
    arguments, awaited = COMMANDS[name]
    line = [sys.executable, "-m", "twentyfour", "--lang", "en", name]
    line += [word.format(game=GAME, data=data, link=link) for word in arguments.split()]
    # Or a small store would be timed in the system's memory, and a large one on the disk.
    for store in (data / FILE_NAME, data.parent / "backup"):
        with suppress(FileNotFoundError), store.open("rb") as file:
            file_digest(file, "sha1")
    if not awaited:
        before = sum(os.times()[2:4])
        subprocess.run(line, check=True, capture_output=True)
        costs[name] = sum(os.times()[2:4]) - before
        yield psutil.Process(), ""
        return
    screen, terminal = pty.openpty()
    process, shown = psutil.Popen(line, stdin=terminal, stdout=terminal, stderr=terminal), ""
    os.close(terminal)
    try:
        while not (found := re.search(awaited, shown)):
            if not select([screen], [], [], PATIENCE_SECONDS if name == "serve" else 60)[0]:
                raise TimeoutError(f"{name} never showed {awaited}")
            shown += os.read(screen, 2**16).decode(errors="replace")
        costs[name] = _cpu(process)
        yield process, found[0]
    finally:
        process.kill()
        process.wait()
        os.close(screen)


async def measure(data: Path, size: Size) -> tuple[dict[str, float], float]:
    """Gives each command's CPU seconds, and the share of a core that all the pupils take by asking."""
    costs: dict[str, float] = {}
    for name in [name for name in COMMANDS if name not in ("serve", "join")]:
        with _running(name, costs, data=data):
            pass
    with _running("serve", costs, data=data) as (server, url):
        share = await _waiting(server, f"{url}/api/pupil", size)
        async with aiohttp.request("POST", f"{url}/api/tables", json={}, raise_for_status=True) as reply:
            link = f"{url}/t/{(await reply.json())['code']}"
        with _running("join", costs, data=data, link=link):
            return costs, share


async def _waiting(server: psutil.Process, url: str, size: Size) -> float:
    """Each pupil has a connection, and they ask evenly spread. The first time round is not counted."""
    tokens = [token("pupil", group, at) for group in range(size.classes) for at in range(size.pupils)]

    async def wait(at: int) -> None:
        await asyncio.sleep(at / len(tokens) * ROUND_SECONDS)
        headers, query = {"Authorization": f"Bearer {tokens[at]}"}, {"latest": LATEST}
        async with aiohttp.ClientSession(headers=headers, raise_for_status=True) as session:
            while True:
                async with session.get(url, params=query) as reply:
                    query["unlike"] = (await reply.json())["tag"]
                await asyncio.sleep(PAUSE_SECONDS)

    async with asyncio.TaskGroup() as group:
        pupils = [group.create_task(wait(at)) for at in range(len(tokens))]
        await asyncio.sleep(PAUSE_SECONDS + ROUND_SECONDS)
        before = _cpu(server)
        await asyncio.sleep(ROUND_SECONDS)
        for pupil in pupils:
            pupil.cancel()
        return (_cpu(server) - before) / ROUND_SECONDS
