"""Routes for practice, the daily five, the solver page and progress."""

import asyncio
import time
from datetime import date
from random import SystemRandom

from aiohttp import web
from msgspec.structs import replace

from twentyfour.arithmetic.hands import read_hand
from twentyfour.arithmetic.hints import hints
from twentyfour.locales import InputError
from twentyfour.practice.dealing import RECENT, daily_five, deal, next_deal
from twentyfour.practice.levels import learner_level
from twentyfour.practice.marking import mark, result_of, solution
from twentyfour.practice.messages import Attempt, Hints, Position
from twentyfour.practice.own_list import as_layout
from twentyfour.practice.progress import summary
from twentyfour.server.requests import STORE, bearer, query_choice, read_body, reply
from twentyfour.store import progress
from twentyfour.store.database import StoreError

SHORTEST_TOKEN = 22

routes = web.RouteTableDef()
_random = SystemRandom()


@routes.get("/api/practice/hand")
async def practice_hand(request: web.Request) -> web.Response:
    token = _token(request)
    try:
        with request.app[STORE].reading() as db:
            level = learner_level(progress.practice_endings(db, token))
            recent = progress.latest(db, token, RECENT)
    except StoreError:
        # Practice goes on. The ruling on this hand will say that it was not saved.
        level, recent = 1, []
    if "cards" in request.query:
        return reply(deal(as_layout(read_hand(request.query["cards"])), level))
    highest = 13 if query_choice(request, "courts", ("false", "true")) == "true" else 10
    return reply(next_deal(level, recent, highest, _random))


@routes.post("/api/practice/hints")
async def practice_hints(request: web.Request) -> web.Response:
    position = await read_body(request, Position)
    return reply(Hints(hints(position.cards, position.taps)))


@routes.post("/api/practice/attempts")
async def practice_attempt(request: web.Request) -> web.Response:
    attempt = await read_body(request, Attempt)
    token = _token(request)
    ruling = mark(attempt)
    if ruling.solution and token:
        try:
            with request.app[STORE].writing() as db:
                progress.add(db, token, result_of(attempt, int(time.time())))
        except StoreError:
            ruling = replace(ruling, unsaved=True)
    return reply(ruling)


@routes.post("/api/practice/solution")
async def practice_solution(request: web.Request) -> web.Response:
    return reply(solution((await read_body(request, Position)).cards))


@routes.get("/api/daily/{day}")
async def daily(request: web.Request) -> web.Response:
    try:
        day = date.fromisoformat(request.match_info["day"])
    except ValueError:
        raise InputError("learn.bad_date") from None
    return reply(daily_five(day))


@routes.get("/api/progress")
async def show_progress(request: web.Request) -> web.Response:
    with request.app[STORE].reading() as db:
        results = progress.latest(db, _token(request))
    return reply(await asyncio.to_thread(summary, results))


@routes.delete("/api/progress")
async def erase_progress(request: web.Request) -> web.Response:
    token = _token(request)
    if not token:
        raise InputError("learn.bad_token", shortest=SHORTEST_TOKEN)
    with request.app[STORE].writing() as db:
        progress.erase(db, token)
    return reply(summary([]))


def _token(request: web.Request) -> str:
    """Empty for someone who keeps no progress. A token short enough to guess is refused."""
    token = bearer(request)
    if token and (len(token) < SHORTEST_TOKEN or not token.isascii()):
        raise InputError("learn.bad_token", shortest=SHORTEST_TOKEN)
    return token
