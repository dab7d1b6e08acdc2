"""The review of a finished game, and the teacher's report as CSV."""

import asyncio

from aiohttp import web

from twentyfour.locales import LANGUAGES
from twentyfour.locales.names import display_name
from twentyfour.practice.review import Report, Review, review
from twentyfour.practice.spreadsheet import report_csv
from twentyfour.rules.actions import Refusal
from twentyfour.server.requests import finished_game, named_table, reply
from twentyfour.tables.saving import Finished

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/games/{number}/review")
async def show_review(request: web.Request) -> web.Response:
    table = await named_table(request)
    game = await finished_game(request, table)
    seen, report = await _review(game)
    return reply(
        {
            "review": seen,
            "report": report,
            "players": game.record.players,
            "own": game.seats,
            "downloadable": game.teacher or not game.private,
            "games": table.roster.game_number - table.playing,
        }
    )


@routes.get("/api/tables/{code}/games/{number}/report.csv")
async def download_report(request: web.Request) -> web.Response:
    game = await finished_game(request, await named_table(request))
    lang = request.query.get("lang", "en")
    if lang not in LANGUAGES:
        raise Refusal("refusal.bad_option", detail="lang")
    if not game.teacher:
        raise Refusal("refusal.teacher_only")
    seen, report = await _review(game)
    if report is None:
        raise Refusal("refusal.not_found")
    names = [display_name(lang, player.name, player.bot, player.twin) for player in game.record.players]
    semicolons = lang == "uk" or request.query.get("decimal") == "comma"
    file = report_csv(seen, report, names, lang, semicolons=semicolons)
    return web.Response(body=file, content_type="text/csv", charset="utf-8")


async def _review(game: Finished) -> tuple[Review, Report | None]:
    """In a thread: replaying a long lesson would hold up other tables' races."""
    setup, entries = game.record.setup, game.record.entries
    return await asyncio.to_thread(
        review, setup, entries, own=game.seats, teacher=game.teacher, ranking=not game.ranking_hidden
    )
