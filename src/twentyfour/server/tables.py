"""The HTTP routes of tables, and the live value of a typed answer."""

import io
from functools import lru_cache
from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.referee import check
from twentyfour.rules.actions import Refusal
from twentyfour.server.addresses import shared_origin
from twentyfour.server.requests import (
    HALL,
    SETTINGS,
    finished_game,
    named_table,
    read_body,
    reply,
    solve_ahead,
)
from twentyfour.tables.options import Options

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(_request: web.Request) -> web.Response:
    return web.Response(text="ok")


@routes.post("/api/tables")
async def create(request: web.Request) -> web.Response:
    options = await read_body(request, Options, "refusal.bad_option")
    await solve_ahead(options)
    return reply({"code": request.app[HALL].create(options)}, 201)


@routes.get("/api/tables/{code}")
async def describe(request: web.Request) -> web.Response:
    table = await named_table(request)
    link, lan = _link(request, table.code)
    return reply(
        {
            "code": table.code,
            "link": link,
            "lan": lan,
            "format": table.match.setup.rules.format if table.match else table.roster.options.format,
            "players": len(table.roster.seats or table.roster.players()),
            "playing": table.playing,
            "locked": table.roster.locked,
        }
    )


@routes.get("/api/tables/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    link, _ = _link(request, (await named_table(request)).code)
    return web.Response(body=_qr_picture(link), content_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr_picture(link: str) -> bytes:
    """Remembered, because a whole class asks for the same one, and it takes milliseconds to draw."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", border=3, light="white", omitsize=True)
    return picture.getvalue()


@routes.get("/api/tables/{code}/games/{number}")
async def download(request: web.Request) -> web.Response:
    game = await finished_game(request, await named_table(request))
    if game.private and not game.teacher:
        raise Refusal("refusal.teacher_only")
    response = reply(game.record)
    response.headers["Content-Disposition"] = 'attachment; filename="twentyfour-game.json"'
    return response


class Typed(Struct, forbid_unknown_fields=True):
    cards: Annotated[list[Annotated[int, Meta(ge=1, le=13)]], Meta(min_length=4, max_length=4)]
    answer: str
    courts_ten: bool = False


@routes.post("/api/check")
async def check_answer(request: web.Request) -> web.Response:
    typed = await read_body(request, Typed)
    verdict = check(typed.cards, typed.answer, courts_ten=typed.courts_ten)
    return reply(
        {
            "correct": verdict.correct,
            "reason": verdict.reason,
            "why": verdict.why,
            "position": verdict.position,
            "value": None if verdict.value is None else str(verdict.value),
        }
    )


def _link(request: web.Request, code: str) -> tuple[str, bool]:
    """A table's link, and whether other devices can follow it."""
    port = request.get_extra_info("sockname", ("", 0))[1]
    origin = shared_origin(request.app[SETTINGS], port, request.host.partition(":")[0])
    return f"{origin or f'http://{request.host}'}/t/{code}", origin is not None
