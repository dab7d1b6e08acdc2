"""Opens a class's lessons, lists all that a teacher has given, and works a hand's answers for her."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.core.context import ALL, App, Caller, number_in
from twentyfour.app.core.identity import own_profile
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.games.tables import Opened, rate_ahead
from twentyfour.app.live.ending_lessons import end_lessons, has_teacher, is_abandoned
from twentyfour.app.live.saving import reading_result
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.app.school.classes import note_zone, own_class
from twentyfour.app.solo.hands import note_shown
from twentyfour.learning.marking import judged
from twentyfour.learning.messages import Position, Question, Submission
from twentyfour.learning.work import WHOLE_ANSWER
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import classes, lessons, logs, player_games, results, work
from twentyfour.store.database import Store, scrub_later
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables import teams
from twentyfour.tables.lobby import check_options
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head, Teammate
from twentyfour.tables.roster import Roster, key_of, key_of_profile
from twentyfour.teaching.showing import ShownAnswer, shown_answers

Short = Annotated[str, Meta(max_length=128)]


class GivenLesson(Struct, frozen=True):
    """A game of a lesson. `review` opens it, with the teacher's token."""

    code: str
    number: int
    date: float
    format: str
    pupils: int
    teams: int
    hands: int


class GivenLessons(Struct, frozen=True):
    # The code of the class's lesson that is going on.
    now: str | None
    # The latest first.
    lessons: list[GivenLesson]


class ClosedHand(Position, frozen=True):
    """A hand that is over. Its taps, or its text, are an answer that was given in front of the class."""

    text: str = ""
    # How many found each of the solver's answers.
    finders: Annotated[tuple[int, ...], Meta(max_length=100)] = ()


class OldTables(Struct, frozen=True, forbid_unknown_fields=True):
    # A browser's token for each table, by its code.
    tokens: Annotated[dict[Short, Short], Meta(max_length=500)]


@operation("POST", "/api/classes/{class_key}/lessons")
async def open_lesson(app: App, caller: Caller, class_key: str, body: Options, zone: str = "") -> Opened:
    """Opens a lesson, and ends the last. Only the class and its teams' tablets can come in."""
    found = own_class(app, caller, class_key)
    app.refuse_if_full()
    await app.let_open(caller)
    await rate_ahead(app, body)
    check_options(body)
    found = own_class(app, caller, class_key)
    roster = Roster(body, class_id=found.id, taught=True, ranking_hidden=not (body.teams or body.tablets))
    teacher = roster.add(caller.player.name, key=key_of_profile(found.teacher))
    teacher.profile, roster.host, roster.volunteer = found.teacher, teacher.id, teacher.id
    with app.store.writing() as db:
        if body.tablets:
            pupils = sorted(
                classes.pupils(db, found.id),
                key=lambda one: -work.level(db, one.profile, most=work.RECENT_IN_CLASS),
            )
            roster.teammates = tuple(
                Teammate(at, one.name, one.twin, 1, one.profile) for at, one in enumerate(pupils)
            )
            teams.split(roster, body.tablets)
        [code] = app.hall.add(db, [roster])
        note_zone(db, found.teacher, zone)
        lessons.add(db, found.id, code)
        lessons.note_open(db, code, found.teacher, app.hall.calendar())
    await end_lessons(app.hall)
    return Opened(code)


@operation("POST", "/api/lessons/answers")
async def show_answers(app: App, caller: Caller, body: ClosedHand) -> list[ShownAnswer]:
    # Like any other way to the answers, it is help with an assignment that has these cards.
    note_shown(app, caller, Question(body.cards, puzzle=body.puzzle, id="projector"), WHOLE_ANSWER)
    given = judged(
        Submission(body.cards, body.taps, body.puzzle, id="projector", move="answer", text=body.text)
    )
    return shown_answers(body.cards, body.puzzle, body.finders, given[1])


def lesson_now(app: App, class_id: int, *, waiting: bool = False) -> str | None:
    """The class's lesson, if its teacher is there or its game is under way. `waiting`: or is yet to begin."""
    with app.store.reading() as db:
        for lesson in lessons.going_on(db, class_id)[:1]:
            table = app.hall.tables.get(lesson.code)
            if is_abandoned(app.hall, lesson):
                return None
            if has_teacher(app.hall, lesson.code) or (table and table.playing):
                return lesson.code
            roster = logs.load_table(db, lesson.code) if waiting else None
            if roster and not results.load(db, lesson.code, roster.game_number):
                return lesson.code
    return None


@operation("GET", "/api/lessons")
async def list_lessons(app: App, caller: Caller, group: str = "", latest: str = ALL) -> GivenLessons:
    """The games of the latest so many tables. With no class, those that were given to none."""
    found, most = own_class(app, caller, group).id if group else None, number_in("latest", latest)
    given, codes = list[GivenLesson](), set[str]()
    with app.store.reading() as db:
        for game in player_games.lessons_given(db, caller.player.id, found):
            if len(codes) == most and game.code not in codes:
                break
            if result := results.load(db, game.code, game.game):
                codes.add(game.code)
                played, hands = result.head.setup.rules.format, results.count_hands(db, game.code, game.game)
                in_teams = sum(bool(one.team) for one in result.head.players)
                pupils = len(result.head.teammates if in_teams else result.final.standings)
                given.append(GivenLesson(game.code, game.game, game.date, played, pupils, in_teams, hands))
            await app.turns.wait()
    return GivenLessons(lesson_now(app, found, waiting=True) if found else None, given)


@operation("DELETE", "/api/lessons/{code}", long=True)
async def delete_lesson(app: App, caller: Caller, code: str) -> Done:
    """Deletes a table and its games. With no class, those who played keep the games in their own records."""
    teacher = caller.player.id
    with app.store.writing() as db:
        if any(code in lessons.of_class(db, one.id) for one in classes.of_teacher(db, teacher)):
            lessons.mark_deleted(db, code)
        elif not lessons.is_of_class(db, code) and (last := player_games.last_game(db, teacher, code)):
            for game in results.games_of(db, code):
                if game <= last:
                    player_games.drop(db, teacher, code, game)
            scrub_later(db)
        else:
            raise Refusal("refusal.no_game")
    if _is_host(app.store, code, teacher):
        app.hall.flush()
        await app.hall.delete(code)
    await finish_erasing(app.hall)
    return Done()


def _is_host(store: Store, code: str, player: int) -> bool:
    # A table whose rows are damaged is no reason to keep its lesson.
    with suppress(ValueError), store.reading() as db:
        roster = logs.load_table(db, code)
        return bool(roster and (member := roster.member_for(player)) and member.id == roster.host)
    return False


@operation("POST", "/api/lessons")
async def claim_lessons(app: App, caller: Caller, body: OldTables) -> Done:
    """Gives a player the lessons of store 1, which knew a teacher only by a token for each table.

    It tells nothing of any table.
    """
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
                    player_games.sum_up(db, code, game)
                    # So that it is claimed once, and stays off the desk if it is deleted.
                    if logs.has_table(db, code):
                        logs.save_head(db, code, game, replace(head, host_profile=teacher))
                await app.turns.wait()
    return Done()


def _finding_taught(store: Store, code: str, token: str) -> Sliced[list[tuple[int, Head]]]:
    found = []
    with store.reading() as db:
        roster = logs.load_table(db, code)
        member = roster.member_for(None, key_of(token)) if roster else None
        for game in logs.games_of(db, code) if member else ():
            head = logs.load_head(db, code, game)
            if member and head.host == member.id and head.host_profile is None and head.was_taught():
                # That stores the result, if the game is over.
                yield from reading_result(store, code, game)
                if result := results.load(db, code, game):
                    found.append((game, result.head))
            yield
    return found
