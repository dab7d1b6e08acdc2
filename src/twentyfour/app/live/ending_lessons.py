"""Ends the lessons that nobody has ended: when the next one starts, or after an hour with no teacher."""

from contextlib import suppress

from twentyfour.app.live.hall import Hall
from twentyfour.rules.actions import Refusal
from twentyfour.store import lessons, names
from twentyfour.store.lessons import OpenLesson
from twentyfour.tables.directed import Orders

UNATTENDED_SECONDS = 3600


def has_teacher(hall: Hall, code: str) -> bool:
    table = hall.tables.get(code)
    return bool(table and table.attendance.here(table.roster.host or 0))


def is_abandoned(hall: Hall, lesson: OpenLesson) -> bool:
    # The calendar may have been put back.
    return abs(hall.calendar() - lesson.attended) >= UNATTENDED_SECONDS and not has_teacher(hall, lesson.code)


async def end_lessons(hall: Hall) -> None:
    """End those that are over. A class has one at a time, and a teacher several only while at each."""
    with hall.store.reading() as db:
        going_on = lessons.going_on(db)
    teachers, classes = set[int](), set[int]()
    for lesson in going_on:
        attended = has_teacher(hall, lesson.code)
        if attended:
            lesson = lesson._replace(attended=hall.calendar())
        if (
            lesson.class_id in classes
            or is_abandoned(hall, lesson)
            or (lesson.teacher in teachers and not attended)
        ):
            await _end(hall, lesson)
        elif attended:
            with hall.store.writing() as db:
                lessons.note_attended(db, lesson.code, lesson.attended)
        teachers.update(filter(None, [lesson.teacher]))
        classes.update(filter(None, [lesson.class_id]))
        await hall.turns.wait()


async def _end(hall: Hall, lesson: OpenLesson) -> None:
    """End a lesson. Its game is stopped, and has the date at which its teacher was last there."""
    with suppress(Refusal):
        if table := await hall.find(lesson.code):
            hall.order(table, Orders(stopped=True, as_of=lesson.attended))
            hall.flush()
            if hall.tables.get(lesson.code) is not table:
                # The stop could not be stored, so it is tried again.
                return
    with hall.store.writing() as db:
        lessons.note_ended(db, lesson.code)
        has_deleted = lesson.class_id and names.has_deleted(db, lesson.code)
    if has_deleted:
        # Its log has a deleted pupil's answers, and its reports do not need it.
        await hall.delete(lesson.code)
