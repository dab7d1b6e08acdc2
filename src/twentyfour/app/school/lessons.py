"""A class's lessons, the list of all that a teacher has given, and marking them for the term view."""

from contextlib import suppress
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile, profile_of
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.games.tables import Opened, rate_ahead
from twentyfour.app.live.saving import reading_result
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.app.school.classes import own_class
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, logs, player_games, results
from twentyfour.store.database import Store
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables.lobby import check_options
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head
from twentyfour.tables.roster import Roster, key_of, key_of_profile
from twentyfour.teaching.classes import Work, endings_in, rate

ROWS_AT_ONCE = 150

Short = Annotated[str, Meta(max_length=128)]


class GivenLesson(Struct, frozen=True):
    """`review` opens it, with the teacher's token."""

    code: str
    number: int
    date: float
    format: str
    pupils: int
    hands: int


class GivenLessons(Struct, frozen=True):
    # The code of the class's lesson that is going on.
    now: str | None
    # The latest first.
    lessons: list[GivenLesson]


class OldTables(Struct, frozen=True, forbid_unknown_fields=True):
    # A browser's token for each table, by its code.
    tokens: Annotated[dict[Short, Short], Meta(max_length=500)]


@operation("POST", "/api/classes/{class_key}/lessons")
async def open_lesson(app: App, caller: Caller, class_key: str, body: Options) -> Opened:
    """Only the teacher and the pupils can come in. The ranking starts hidden."""
    own_class(app, caller, class_key)
    await app.let_open(caller)
    await rate_ahead(app, body)
    check_options(body)
    found = own_class(app, caller, class_key)
    roster = Roster(body, class_id=found.id, taught=True, ranking_hidden=True)
    teacher = roster.add(profile_of(app, caller).name, key=key_of_profile(found.teacher))
    teacher.profile, roster.host, roster.volunteer = found.teacher, teacher.id, teacher.id
    with app.store.writing() as db:
        [code] = app.hall.add(db, [roster])
        classes.add_lesson(db, found.id, code)
    return Opened(code)


def lesson_now(app: App, group: int, *, waiting: bool = False) -> str | None:
    """The latest that has its teacher there or a game under way. `waiting`: or has yet to begin."""
    with app.store.reading() as db:
        for code in classes.lessons(db, group, 1 if waiting else 5):
            table = app.hall.tables.get(code)
            if table and (table.playing or table.attendance.here(table.roster.host or 0)):
                return code
            roster = logs.load_table(db, code) if waiting else None
            if roster and not results.load(db, code, roster.game_number):
                return code
    return None


@operation("GET", "/api/lessons")
async def list_lessons(app: App, caller: Caller, group: str = "") -> GivenLessons:
    """With no class, those that were given to none."""
    teacher = profile_of(app, caller).id
    found = own_class(app, caller, group).id if group else None
    await mark_lessons(app, teacher)
    lessons = await app.turns.finish(_listing(app.store, teacher, found))
    return GivenLessons(lesson_now(app, found, waiting=True) if found else None, lessons)


def _listing(store: Store, teacher: int, group: int | None) -> Sliced[list[GivenLesson]]:
    lessons = []
    with store.reading() as db:
        codes = set(classes.lessons(db, group)) if group else set()
        for filing in player_games.every(db, teacher):
            wanted = filing.code in codes if group else not classes.is_lesson(db, filing.code)
            result = results.load(db, filing.code, filing.game) if wanted and filing.teacher else None
            if result and (group or _was_lesson(result.head)):
                played, hands = (
                    result.head.setup.rules.format,
                    results.count_hands(db, filing.code, filing.game),
                )
                pupils = len(result.final.standings)
                lessons.append(GivenLesson(filing.code, filing.game, filing.date, played, pupils, hands))
            yield
    return lessons


def _was_lesson(head: Head) -> bool:
    traits = FORMATS[head.setup.rules.format].traits
    return not traits.piles and (traits.private or head.chosen_hands or head.host not in head.screens)


@operation("DELETE", "/api/lessons/{code}")
async def delete_lesson(app: App, caller: Caller, code: str) -> Done:
    """Every game at that table. One with no class is only taken off the desk: it is its players' too."""
    teacher = profile_of(app, caller).id
    with app.store.writing() as db:
        if any(code in classes.lessons(db, group.id) for group in classes.of_teacher(db, teacher)):
            classes.disown_lesson(db, code)
        elif not classes.is_lesson(db, code) and (last := player_games.last_game(db, teacher, code)):
            for game in results.games_of(db, code):
                if game <= last:
                    player_games.drop(db, teacher, code, game)
        else:
            raise Refusal("refusal.no_game")
    await finish_erasing(app.hall)
    return Done()


@operation("POST", "/api/lessons")
async def claim_lessons(app: App, caller: Caller, body: OldTables) -> Done:
    """Files the lessons that a browser gave before there were profiles. It tells nothing of any table."""
    for code, token in body.tokens.items():
        await app.turns.wait()
        with suppress(Refusal):
            for game, head in await app.hall.read(code, _finding_taught(app.store, code, token)):
                teacher = own_profile(app, caller).id
                seats = [at for at, screen in enumerate(head.screens) if screen == head.host]
                with app.store.writing() as db:
                    player_games.add(
                        db,
                        teacher,
                        PlayerGame(code, game, head.date, seats, True, player_games.origin_of(code, game)),
                    )
                    # So that it is claimed once, and stays off the desk if it is deleted.
                    if logs.has_table(db, code):
                        logs.save_head(db, code, game, replace(head, host_profile=teacher))
                await app.turns.wait()
    return Done()


def _finding_taught(store: Store, code: str, token: str) -> Sliced[list[tuple[int, Head]]]:
    found = []
    with store.reading() as db:
        roster = logs.load_table(db, code)
        member = roster.person(key_of(token)) if roster else None
        for game in logs.games_of(db, code) if member else ():
            head = logs.load_head(db, code, game)
            if member and head.host == member.id and head.host_profile is None and _was_lesson(head):
                # That stores the result, if the game is over.
                yield from reading_result(store, code, game)
                if result := results.load(db, code, game):
                    found.append((game, result.head))
            yield
    return found


async def mark_lessons(app: App, teacher: int) -> None:
    """Bring the pupils' work up to date with the games that have ended. Doing it twice changes nothing."""
    with app.store.reading() as db:
        games = classwork.unmarked_games(db, teacher)
    for group, code, game in games:
        await app.turns.finish(_marking(app.store, group, code, game))


def _marking(store: Store, group: int, code: str, game: int) -> Sliced[None]:
    with store.reading() as db:
        if not (result := results.load(db, code, game)):
            return
        head, last = result.head, results.count_hands(db, code, game)
        day, puzzle = date.fromtimestamp(head.date), head.setup.puzzle
        pupils = {seat: at for seat, at in enumerate(head.profiles) if at and seat not in head.stood_in}
        rows = []
        for played in results.hands(db, code, game):
            cards, cut_short = (
                tuple(face.value for face in played.cards),
                result.final.stopped and played.number == last,
            )
            rating = rate(cards, puzzle)
            for seat, ending in endings_in(
                head.setup, played, len(head.profiles), cut_short=cut_short
            ).items():
                if seat in pupils:
                    rows.append(
                        (
                            pupils[seat],
                            Work(number=played.number, cards=cards, day=day, ending=ending),
                            rating,
                        )
                    )
            yield
    for first in range(0, len(rows) + 1, ROWS_AT_ONCE):
        with store.writing() as db:
            if (task := classwork.game_task(db, group, code, game, day, puzzle)) is None:
                return
            for row in rows[first : first + ROWS_AT_ONCE]:
                classwork.save_work(db, task, *row)
            if first + ROWS_AT_ONCE > len(rows):
                classwork.note_marked(db, task)
        yield
