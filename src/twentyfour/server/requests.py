"""What every route needs: the server's parts, a request's body and table, and a reply."""

import asyncio
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import web

from twentyfour.locales import InputError
from twentyfour.practice.choice import count_hands
from twentyfour.rules.actions import Refusal
from twentyfour.server import limits
from twentyfour.server.settings import Settings
from twentyfour.store.database import Store
from twentyfour.tables.codes import read_code
from twentyfour.tables.hall import Hall
from twentyfour.tables.options import Options
from twentyfour.tables.saving import Finished
from twentyfour.tables.table import Table

SETTINGS = web.AppKey("settings", Settings)
STORE = web.AppKey("store", Store)
HALL = web.AppKey("hall", Hall)
BRAKE = web.AppKey("brake", limits.GuessBrake)

T = TypeVar("T")


def reply(body: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


async def read_body(request: web.Request, shape: type[T], complaint: str = "refusal.malformed") -> T:
    try:
        text = (await request.read()).decode("utf-8-sig")
        limits.check_nesting(text)
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        raise Refusal(complaint, detail=str(error)[:200]) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("refusal.malformed", detail=str(error)[:200]) from None


def query_choice(request: web.Request, name: str, allowed: tuple[str, ...]) -> str:
    """The first that is allowed is the default."""
    given = request.query.get(name, allowed[0])
    if given not in allowed:
        raise InputError("learn.bad_query", name=name, allowed=", ".join(allowed))
    return given


def bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else ""


async def named_table(request: web.Request) -> Table:
    """The table whose code is in the path."""
    brake, address = request.app[BRAKE], _address(request)
    await brake.wait_turn(address)
    table = await request.app[HALL].find(read_code(request.match_info["code"]))
    if table is None:
        brake.missed(address)
        raise Refusal("refusal.no_table")
    return table


async def finished_game(request: web.Request, table: Table) -> Finished:
    number = request.match_info["number"]
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise Refusal("refusal.no_game")
    return await request.app[HALL].finished(table, int(number), bearer(request))


async def solve_ahead(options: Options) -> None:
    """Drawing hands may solve all 1,820. The solver remembers, so a thread does that part first."""
    if options.hands:
        with suppress(InputError):
            await asyncio.to_thread(count_hands, options.hands)


def _address(request: web.Request) -> str:
    """Behind a proxy on this machine, the address that the proxy saw."""
    if request.app[SETTINGS].public_url and request.remote == "127.0.0.1":
        return request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return request.remote or ""
