"""People who use a server that keeps being killed, and hold its store to all that they were told.

Each sends again what was not answered. `play` runs until the server dies. `check` then looks at what is new
since the last check, and `check_all` at everything.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any

import aiohttp

from tests.moves import Json
from twentyfour.app.api import OPERATIONS


class Broken(Exception):
    """The store is not as someone was told."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Broken(complaint)


@dataclass
class Line:
    """To the server of the moment."""

    session: aiohttp.ClientSession
    url: str
    acknowledged: Callable[[], None]

    async def call(self, name: str, token: str, body: Json | None = None, **texts: str) -> Json:
        method, path = OPERATIONS[name].method, OPERATIONS[name].path
        url, headers = self.url + path.format(**texts), {"Authorization": f"Bearer {token}"}
        async with self.session.request(method, url, json=body, headers=headers) as response:
            answer: Json = await response.json()
        require(response.ok, f"{name} was refused: {answer}")
        self.acknowledged()
        return answer


async def together(work: Iterable[Coroutine[Any, Any, None]]) -> None:
    """A lost connection ends nobody else, who may still have an answer to read."""

    async def is_finished(one: Coroutine[Any, Any, None]) -> bool:
        try:
            await one
        except (ConnectionError, aiohttp.ClientError):
            return False
        return True

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(is_finished(one)) for one in work]
    if not all(task.result() for task in tasks):
        raise ConnectionError
