"""A teacher's classes as records in their profile's file. Pupils' codes stay behind."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.hands.choice import puzzle_to_deal
from twentyfour.learning.results import Id
from twentyfour.people.profile import Look
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, player_games, results
from twentyfour.tables import names
from twentyfour.tables.roster import MOST_PLAYERS
from twentyfour.teaching.classes import LONGEST_TITLE, MOST_HANDS_SET, Plan, SchoolClass, Title, Work, rate


class _Kept(Struct, frozen=True, tag_field="is"):
    # The key of its class.
    group: Id


class KeptClass(_Kept, frozen=True, tag="class"):
    name: Title


class KeptPupil(_Kept, frozen=True, tag="pupil"):
    key: Id
    name: Title
    face: Look


class KeptLesson(_Kept, frozen=True, tag="lesson"):
    """It says whose a game of the same file is. The pupils' marks are worked out from that again."""

    origin: Title
    pupils: Annotated[list[Id | None], Meta(max_length=MOST_PLAYERS)]


class KeptAssignment(_Kept, frozen=True, tag="assignment"):
    key: Id
    day: date
    plan: Plan


class KeptWork(_Kept, frozen=True, tag="work"):
    assignment: Id
    pupil: Id
    hands: Annotated[list[Work], Meta(max_length=MOST_HANDS_SET)]
    # For `checking`, which cannot look its assignment up.
    plan: Plan


Kept = KeptClass | KeptPupil | KeptLesson | KeptAssignment | KeptWork


def every(db: Connection, teacher: int) -> Iterator[Kept | None]:
    groups, keys = classes.of_teacher(db, teacher), dict[int | None, str]()
    for group in groups:
        yield KeptClass(group.key, group.name)
        for pupil in classes.pupils(db, group.id):
            keys[pupil.profile] = pupil.key
            yield KeptPupil(group.key, pupil.key, pupil.name, pupil.face)  # type: ignore[arg-type]
    for group in groups:
        for code in reversed(classes.lessons(db, group.id)):
            for game in range(1, player_games.last_game(db, teacher, code) + 1):
                filing, result = player_games.find(db, teacher, code, game), results.load(db, code, game)
                if filing and result:
                    yield KeptLesson(group.key, filing.origin, list(map(keys.get, result.head.profiles)))
            yield None
        for task in reversed(classwork.assignments(db, group.id)):
            yield KeptAssignment(group.key, task.key, task.day, task.plan)
            bare = Plan(count=task.plan.count, puzzle=task.plan.puzzle)
            for profile in classwork.hands_done(db, task.id).keys() & keys.keys():
                assert profile is not None
                yield KeptWork(
                    group.key, task.key, keys[profile], classwork.work_on(db, task.id, profile), bare
                )


def checking(kept: Kept) -> Sliced[Kept]:
    if isinstance(kept, KeptAssignment | KeptWork):
        plan = kept.plan
        work = kept.hands if isinstance(kept, KeptWork) else []
        if puzzle_to_deal(plan.puzzle) != plan.puzzle or len(plan.hands) not in (0, plan.count):
            raise ValueError("plan")
        if [one.number for one in work] != list(range(1, min(len(work), plan.count) + 1)):
            raise ValueError("number")
        for cards in (*plan.hands, *(one.cards for one in work)):
            if len(cards) != plan.puzzle.cards:
                raise ValueError("cards")
            # Ratings are remembered, so `add` will be quick.
            rate(cards, plan.puzzle)
            yield
        return replace(kept, plan=replace(plan, title=names.clean(plan.title, LONGEST_TITLE)))
    return kept


def add(db: Connection, teacher: int, kept: Kept) -> bool:
    group = classes.find(db, teacher, kept.group)
    if isinstance(kept, KeptClass):
        return group is None and bool(classes.create(db, teacher, kept.group, kept.name))
    if group is None:
        raise ValueError("class")
    match kept:
        case KeptPupil():
            if new := not classes.pupil_with_key(db, teacher, kept.key):
                classes.enrol(db, group.id, [kept.name], 0, key=kept.key, face=kept.face)
            return new
        case KeptLesson():
            return _add_lesson(db, group, kept)
        case KeptAssignment():
            return classwork.add_assignment(db, group.id, kept.key, kept.day, kept.plan)
        case KeptWork():
            return _add_work(db, group, kept)


def _add_lesson(db: Connection, group: SchoolClass, kept: KeptLesson) -> bool:
    filing = player_games.by_origin(db, group.teacher, kept.origin)
    result = filing and results.load(db, filing.code, filing.game)
    if not (filing and result) or len(kept.pupils) != len(result.head.players):
        raise ValueError("origin")
    # A game that was played here has its own origin, and a file has no say in it.
    if result.head.profiles or filing.origin == player_games.origin_of(filing.code, filing.game):
        return False
    pupils = [classes.pupil_with_key(db, group.teacher, key or "") for key in kept.pupils]
    head = replace(result.head, profiles=[pupil.profile if pupil else None for pupil in pupils])
    results.save(db, filing.code, filing.game, replace(result, head=head))
    for seat, pupil in enumerate(pupils):
        if pupil:
            player_games.add(db, pupil.profile, filing._replace(seats=[seat], teacher=False))
    classes.add_lesson(db, group.id, filing.code)
    return True


def _add_work(db: Connection, group: SchoolClass, kept: KeptWork) -> bool:
    task = classwork.assignment(db, group.id, kept.assignment)
    pupil = classes.pupil_with_key(db, group.teacher, kept.pupil)
    if not (task and pupil) or (task.plan.count, task.plan.puzzle) != (kept.plan.count, kept.plan.puzzle):
        raise ValueError("work")
    known = classwork.work_on(db, task.id, pupil.profile)
    new = [work for work in kept.hands if work.number > len(known) or (work.ending and work not in known)]
    return bool(
        sum(
            classwork.save_work(db, task.id, pupil.profile, one, rate(one.cards, task.plan.puzzle))
            for one in new
        )
    )
