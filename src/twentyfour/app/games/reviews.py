"""A finished game: its story and its review, the teacher's report as CSV, and its file."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Raw, Struct, json

from twentyfour.app.core.context import App, Caller, File
from twentyfour.app.core.operations import operation
from twentyfour.app.live.saving import reading_result
from twentyfour.hands.choice import HandChoice
from twentyfour.locales import LANGUAGES, Phrase
from twentyfour.locales.names import display_name
from twentyfour.people.odds_in_words import describe
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.slices import Sliced
from twentyfour.store import logs, player_games, results
from twentyfour.tables.briefing import what_decided
from twentyfour.tables.codes import read_code
from twentyfour.tables.record import VERSION, GameResult, Named, RecordOf, Teammate
from twentyfour.tables.roster import key_of
from twentyfour.teaching.csv_files import wants_semicolons
from twentyfour.teaching.review import Layout, Reader, Report, Review, reviewing
from twentyfour.teaching.spreadsheet import writing_csv
from twentyfour.teaching.story import Story, making_story


class Reviewed(Struct, frozen=True):
    review: Review
    report: Report | None
    # By seat, as they were played.
    players: list[Named]
    # The reader's seats.
    own: list[int]
    # Whether others played at the reader's screen, so that "you" would not say who.
    shared_screen: bool
    downloadable: bool
    # How many finished games the table has.
    games: int
    # Seconds since 1970.
    date: float
    stopped_by: Named | None
    # Of an even game. In a phrase, `player` is a seat.
    odds: list[Phrase]
    # For the teacher: the choices, with the set number, that draw these hands again.
    set_choice: HandChoice | None
    decided: Phrase | None
    # For the teacher: who was in the teams.
    teammates: list[Teammate]


class _Asked(NamedTuple):
    """A finished game, and what the person who asks for it was in that game."""

    code: str
    number: int
    games: int
    result: GameResult
    seats: list[int]
    teacher: bool
    # The log goes when its table does.
    logged: bool = True

    @property
    def reader(self) -> Reader:
        return Reader(self.seats, self.teacher, not self.result.head.ranking_hidden)

    @property
    def downloadable(self) -> bool:
        """Whether the reader may have the file, with every attempt and score and the undealt hands."""
        head = self.result.head
        secret = FORMATS[head.setup.rules.format].traits.private or head.chosen_hands or head.ranking_hidden
        return self.logged and (self.teacher or not secret)


@operation("GET", "/api/tables/{code}/games/{number}/review", public=True)
async def review(app: App, caller: Caller, code: str, number: str) -> Reviewed:
    game = await _find(app, caller, code, number)
    head = game.result.head
    async with app.reviewing:
        # Each hand is encoded as it is made: a long lesson is too much for one turn of the loop.
        packing = _reviewing(app, game, lambda layout: Raw(json.encode(layout)))
        seen, report = await app.hall.read(game.code, packing)
    with app.store.reading() as db:
        last = results.hand(db, game.code, game.number, hands := len(seen.layouts))
    return Reviewed(
        review=seen,
        report=report,
        players=head.players,
        own=game.seats,
        shared_screen=any(
            head.screens.count(at) > 1 for seat, at in enumerate(head.screens) if seat in game.seats
        ),
        downloadable=game.downloadable,
        games=game.games,
        date=head.date,
        stopped_by=head.stopped_by,
        odds=describe(head.setup.odds) if head.setup.odds else [],
        set_choice=head.set_choice if game.teacher else None,
        teammates=[one.told() for one in head.teammates if game.teacher],
        decided=what_decided(seen.standings, last.cards_held if last else (), hands, piles=seen.traits.piles),
    )


@operation("GET", "/api/tables/{code}/games/{number}/story")
async def game_story(app: App, caller: Caller, code: str, number: str) -> Story:
    game = await _find(app, caller, code, number)
    async with app.reviewing:
        return await app.hall.read(game.code, _making_story(app, game))


@operation("GET", "/api/tables/{code}/games/{number}/report.csv", public=True, long=True)
async def report_csv(
    app: App, caller: Caller, code: str, number: str, lang: str = "en", decimal: str = ""
) -> File:
    game = await _find(app, caller, code, number)
    if lang not in LANGUAGES:
        raise Refusal("refusal.bad_option", detail="lang")
    if not game.teacher:
        raise Refusal("refusal.teacher_only")
    async with app.reviewing:
        seen, report = await app.hall.read(game.code, _reviewing(app, game, lambda layout: layout))
        if report is None:
            raise Refusal("refusal.not_found")
        names = [player.shown(lang) for player in game.result.head.players]
        teammates = [
            (one.team, display_name(lang, one.name, twin=one.twin)) for one in game.result.head.teammates
        ]
        writing = writing_csv(
            seen, report, names, teammates, lang, semicolons=wants_semicolons(lang, decimal)
        )
        return File(await app.turns.finish(writing), "text/csv; charset=utf-8")


@operation("GET", "/api/tables/{code}/games/{number}", public=True, long=True)
async def game_file(app: App, caller: Caller, code: str, number: str) -> File:
    game = await _find(app, caller, code, number)
    if not game.downloadable:
        raise Refusal("refusal.teacher_only" if game.logged else "refusal.no_table")
    async with app.reviewing:
        return File(
            await app.hall.read(game.code, _writing_file(app, game)),
            "application/json",
            "twentyfour-game.json",
        )


async def _find(app: App, caller: Caller, code: str, number: str) -> _Asked:
    """The game that is asked for, by a player's token, which needs no table, or one that the table knows."""
    game = int(number) if number.isascii() and number.isdigit() and len(number) < 10 else 0
    if own := await app.hall.read(code, _finding_own(app, caller, read_code(code), game)):
        return own
    table = await app.table(caller, code)
    games = table.roster.game_number - table.playing
    asker = None if caller.signed_out else table.roster.member_for(caller.player.id, key_of(caller.token))
    # A class's games are among the games of everyone who may read them, but for a team's tablet.
    if not 1 <= game <= games or (table.roster.class_id and not (asker and asker.team)):
        raise Refusal("refusal.no_game")
    async with app.reviewing:
        result = await app.hall.read(table.code, reading_result(app.store, table.code, game))
    seats = [at for at, screen in enumerate(result.head.screens) if asker and screen == asker.id]
    return _Asked(table.code, game, games, result, seats, bool(asker and asker.id == result.head.host))


def _finding_own(app: App, caller: Caller, code: str, game: int) -> Sliced[_Asked | None]:
    with app.store.reading() as db:
        if not (played := player_games.find(db, caller.player.id, code, game)):
            return None
        games, logged = player_games.last_game(db, caller.player.id, code), logs.has_table(db, code)
    result = yield from reading_result(app.store, code, game)
    return _Asked(code, game, games, result, played.seats, played.teacher, logged)


def _reviewing(
    app: App, game: _Asked, pack: Callable[[Layout], object]
) -> Sliced[tuple[Review, Report | None]]:
    with app.store.reading() as db:
        hands = results.hands(db, game.code, game.number)
        cut_short = results.count_hands(db, game.code, game.number) if game.result.head.cut_short else 0
        setup, final = game.result.head.setup, game.result.final
        return (yield from reviewing(setup, final, hands, game.reader, pack, cut_short))


def _making_story(app: App, game: _Asked) -> Sliced[Story]:
    head = game.result.head
    people = {seat for seat, player in enumerate(head.players) if not (player.bot or seat in head.stood_in)}
    with app.store.reading() as db:
        hands = results.hands(db, game.code, game.number)
        return (yield from making_story(head.setup, game.result.final, hands, game.reader, people))


def _writing_file(app: App, game: _Asked) -> Sliced[bytes]:
    head, entries = game.result.head, []
    with app.store.reading() as db:
        for row in logs.rows(db, game.code, game.number):
            entries.append(Raw(row.entry))
            yield
    return json.encode(
        RecordOf("twentyfour game", VERSION, head.setup, head.players, entries, game.result.final.winners)
    )
