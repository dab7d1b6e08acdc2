"""The server's HTTP routes, and the links that name its tables."""

import re
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import quote, unquote, urlsplit

import aiohttp
import msgspec

from twentyfour.app.core.operations import Failure
from twentyfour.app.games.tables import About, Described, FormatFacts
from twentyfour.locales import InputError, Phrase
from twentyfour.terminal.reader import Reader

T = TypeVar("T")

TIMEOUT = aiohttp.ClientTimeout(total=10)


def read_link(link: str) -> tuple[str, str]:
    """The server's address, with any path, and the table's code. "http://" may be left out."""
    link = link.strip()
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        path = re.match(r"(.*)/t/([^/]+)", parts.path)
        if path and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}{path[1]}", unquote(path[2])
    except ValueError:
        pass
    raise InputError("terminal.bad_link", link=link[:60])


def remote_error(why: Phrase) -> InputError:
    """The error for a server's reason. A newer server may give one that has no text here."""
    if Reader("en").say(why) == why.key:
        return InputError("terminal.unknown_reason", key=why.key)
    return InputError(why.key, **why.params)


@dataclass(frozen=True)
class Api:
    session: aiohttp.ClientSession
    origin: str

    async def ask(self, path: str, answer: type[T], body: object = None, token: str = "") -> T:
        """GET or, with a body, POST. Raises InputError: the server's own, or that it cannot be reached."""
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
        try:
            async with self.session.request(
                method, self.origin + path, data=data, headers=headers, timeout=TIMEOUT
            ) as response:
                content = await response.read()
            if response.ok:
                return msgspec.json.decode(content, type=answer)
            why = msgspec.json.decode(content, type=Failure).why
        except msgspec.DecodeError:
            raise InputError("terminal.other_server", address=self.origin) from None
        except aiohttp.ClientSSLError:
            raise InputError("terminal.insecure", address=self.origin) from None
        except (aiohttp.ClientError, TimeoutError, ValueError):
            raise InputError("terminal.no_server", address=self.origin) from None
        raise remote_error(why)

    async def describe(self, code: str) -> Described:
        return await self.ask(f"/api/tables/{quote(code, safe='')}", Described)

    async def formats(self) -> list[FormatFacts]:
        return (await self.ask("/api/about", About)).formats
