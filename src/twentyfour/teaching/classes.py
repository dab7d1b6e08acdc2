"""A class, its pupils, the work that it is set, and what a hand of a lesson counts as."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from hashlib import sha256
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Cards, Hand, Rank
from twentyfour.learning.course import TopicName
from twentyfour.learning.work import LONGEST_MS, MOST_MISTAKES, Work
from twentyfour.locales import text
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played
from twentyfour.teaching.review import is_mistake

MOST_CLASSES = 50
MOST_PUPILS = 100
MOST_ASSIGNMENTS = 1000
MOST_HANDS_SET = 50
LONGEST_TITLE = 60

Title = Annotated[str, Meta(max_length=200)]


class SchoolClass(NamedTuple):
    id: int
    # Names it to its teacher, here and in a file. It opens nothing.
    key: str
    name: str
    teacher: int
    # The teacher's time zone, as in "Europe/Kyiv". Until her browser has told it, the server's is used.
    zone: str = ""


class Pupil(NamedTuple):
    profile: int
    key: str
    name: str
    # Tells two pupils with one name apart.
    twin: int
    face: str
    code: str
    class_id: int


class Plan(Struct, frozen=True, kw_only=True):
    """What an assignment asks. It is stored, and is in players' files, so its fields stay."""

    title: Title = ""
    due: date | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_HANDS_SET)]
    # With none, each pupil is dealt hands at their own level, of cards up to `highest`.
    hands: Annotated[tuple[Cards, ...], Meta(max_length=MOST_HANDS_SET)] = ()
    highest: Rank = 10
    puzzle: Puzzle = STANDARD_PUZZLE
    # The topic of the course whose idea and hints go with it.
    topic: TopicName | None = field(default=None, name="lesson")


class Task(NamedTuple):
    """What a class was given: an assignment, which has a plan, or a game of a lesson."""

    id: int
    # Names it wherever its teacher's file is opened, also once its class has been deleted.
    uid: str
    key: str
    day: date
    puzzle: Puzzle
    plan: Plan | None

    def work(self, place: int, cards: Hand, at: float, day: date) -> Work:
        """One of its hands, as it is dealt to a pupil."""
        return Work(
            key=f"set-{self.uid}-{place}",
            context="assignment" if self.plan else "lesson",
            task=self.id,
            place=place,
            cards=cards,
            puzzle=self.puzzle,
            topic=self.plan.topic if self.plan else None,
            at=int(at),
            day=day,
        )


def title_of(task: Task | None, lang: str) -> str:
    if not (plan := task and task.plan):
        return text(lang, "classes.lesson")
    return plan.title or text(lang, f"course.title_{plan.topic}" if plan.topic else "classes.assignment")


def uid_for(class_key: str, key: str) -> str:
    """The uid of a task that is known only by these keys. It is the same in every store."""
    return sha256(f"{class_key}/{key}".encode()).hexdigest()[:16]


def day_in(zone: str, seconds: float) -> date:
    """The date in a time zone. In one that is not known here, it is the server's date."""
    # The site's Python has no time zones, and no classes that need them.
    with suppress(ImportError, LookupError, ValueError, OSError):
        from zoneinfo import ZoneInfo

        return datetime.fromtimestamp(seconds, ZoneInfo(zone)).date()
    return date.fromtimestamp(seconds)


def work_in_lesson(
    dealt: Work, played: Played, format_name: str, *, cut_short: bool
) -> Iterator[tuple[int, Work]]:
    """Each seat's work on a hand that has ended. Being beaten to it, or stopped in it, is no miss."""
    races = FORMATS[format_name].traits.races
    for seat, there in enumerate(played.took_part):
        tried = [attempt for attempt in played.attempts if attempt.seat == seat]
        right = next((attempt for attempt in tried if attempt.correct), None)
        slips = sum(map(is_mistake, tried[: tried.index(right)] if right else tried))
        work = replace(dealt, mistakes=min(slips, MOST_MISTAKES))
        if right:
            yield seat, replace(work, outcome="right", ms=min(right.ms, LONGEST_MS))
        elif cut_short:
            if any(attempt.reason in ("gave_up", "passed", "one_exists") for attempt in tried):
                yield seat, replace(work, outcome="gave_up")
        elif tried or (there and not races):
            yield seat, replace(work, outcome="gave_up")
