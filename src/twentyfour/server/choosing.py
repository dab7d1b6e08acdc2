"""Routes for a teacher's hands and worksheets. They may take most of a second, so they work in a thread."""

import asyncio
from io import BytesIO
from random import SystemRandom

from aiohttp import web

from twentyfour.locales import LANGUAGES
from twentyfour.practice.choice import HandChoice, count_hands
from twentyfour.practice.messages import Upload
from twentyfour.practice.own_list import read_own_list
from twentyfour.practice.worksheet import as_html, make_worksheet
from twentyfour.server.requests import query_choice, read_body, reply

routes = web.RouteTableDef()


@routes.post("/api/hands/count")
async def hands_count(request: web.Request) -> web.Response:
    return reply({"count": await asyncio.to_thread(count_hands, await read_body(request, HandChoice))})


@routes.post("/api/hands/read")
async def hands_read(request: web.Request) -> web.Response:
    upload = await read_body(request, Upload)
    return reply(await asyncio.to_thread(read_own_list, BytesIO(upload.file), upload.courts_ten))


@routes.post("/api/worksheet")
async def worksheet(request: web.Request) -> web.Response:
    choice = await read_body(request, HandChoice)
    lang = query_choice(request, "lang", LANGUAGES)
    sheet = await asyncio.to_thread(make_worksheet, choice, SystemRandom())
    return reply({"seed": sheet.choice.seed, "html": await asyncio.to_thread(as_html, sheet, lang)})
