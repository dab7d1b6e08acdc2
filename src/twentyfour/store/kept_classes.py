"""A teacher's classes as records in her file. Pupils' codes, and their own practice, stay behind."""

from collections.abc import Iterator
from datetime import date, datetime, time
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import MOST_HANDS, Cards, puzzle_to_deal
from twentyfour.learning.levels import rate
from twentyfour.learning.work import (
    Ending,
    Id,
    Milliseconds,
    Mistakes,
    Outcome,
    Place,
    Second,
    Slips,
    Stage,
    Work,
)
from twentyfour.people.profile import Look
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, kept_games, kept_work, lessons, player_games, results, work
from twentyfour.store.kept_games import Origin, require
from twentyfour.tables import names
from twentyfour.tables.roster import MOST_PLAYERS
from twentyfour.teaching.classes import LONGEST_TITLE, Plan, Task, Title, uid_for


class KeptHand(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A pupil's work on one hand of a task. Store 2 and file 1 have only the fields up to `slips`."""

    number: Place
    cards: Cards
    day: date
    ending: Ending | None = None
    hints: Stage = 0
    mistakes: Mistakes = 0
    slips: Slips = ()
    at: Second | None = None
    ms: Milliseconds = 0
    outcome: Outcome | None = None
    paper: bool = False

    def as_work(self, task: Task) -> Work:
        at = datetime.combine(self.day, time(12)).timestamp() if self.at is None else self.at
        # With a time, it says itself whether it is over.
        over = self.ending and self.at is None
        outcome = ("gave_up" if self.ending == "missed" else "right") if over else self.outcome
        mistakes = self.mistakes or int(self.ending == "helped" and not self.hints)
        dealt = task.work(self.number, self.cards, max(at, 0), self.day)
        done = replace(dealt, ms=self.ms, hints=self.hints, mistakes=mistakes, slips=self.slips)
        return replace(done, outcome=outcome, paper=self.paper and bool(outcome))


class _Kept(Struct, frozen=True, tag_field="is", kw_only=True):
    # None for a task whose class has been deleted, and for the work on it.
    class_key: Id | None = field(name="group")


class KeptClass(_Kept, frozen=True, tag="class"):
    name: Title
    zone: Title = ""


class KeptPupil(_Kept, frozen=True, tag="pupil"):
    key: Id
    name: Title
    face: Look
    twin: Annotated[int, Meta(ge=0, le=10_000)] = 0


class KeptLesson(_Kept, frozen=True, tag="lesson"):
    """Says which class and pupils a game of the same file belongs to."""

    origin: Origin
    pupils: Annotated[list[Id | None], Meta(max_length=MOST_PLAYERS)]
    # File 1 has no marks of lessons, so they are worked out from the game.
    marked: bool = False
    # One for each of the game's `teammates`.
    teammates: Annotated[list[Id | None], Meta(max_length=MOST_PLAYERS)] = []


class KeptTask(_Kept, frozen=True, tag="assignment"):
    """An assignment; or with no plan, the game of a lesson whose origin is `key`."""

    key: Annotated[str, Meta(pattern=r"\A([A-Za-z0-9_-]{1,40}|[A-Z0-9]{1,20}/[1-9][0-9]{0,8})\Z")]
    day: date
    plan: Plan | None
    uid: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,16}\Z")] = ""
    puzzle: Puzzle = STANDARD_PUZZLE

    def task(self) -> Task:
        uid = self.uid or uid_for(self.class_key or "", self.key)
        return Task(0, uid, self.key, self.day, self.plan.puzzle if self.plan else self.puzzle, self.plan)


class KeptWork(_Kept, frozen=True, tag="work"):
    """One pupil's hands in a task that stands earlier in the file."""

    task_key: Title = field(name="assignment")
    pupil: Id
    hands: Annotated[list[KeptHand], Meta(max_length=MOST_HANDS)]
    uid: Title = ""

    def task_uid(self) -> str:
        return self.uid or uid_for(self.class_key or "", self.task_key)


Kept = KeptClass | KeptPupil | KeptLesson | KeptTask | KeptWork


def every(db: Connection, teacher: int) -> Iterator[Kept]:
    taught, keys = classes.of_teacher(db, teacher), dict[int | None, str]()
    for one in taught:
        yield KeptClass(one.name, one.zone, class_key=one.key)
        for pupil in classes.pupils(db, one.id):
            keys[pupil.profile] = pupil.key
            yield KeptPupil(pupil.key, pupil.name, pupil.face, pupil.twin, class_key=one.key)  # type: ignore[arg-type]
    for one in taught:
        for code in reversed(lessons.of_class(db, one.id)):
            for game in results.games_of(db, code):
                played, result = player_games.find(db, teacher, code, game), results.load(db, code, game)
                if played and result:
                    seated = list(map(keys.get, result.head.profiles))
                    teammates = [keys.get(pupil.profile) for pupil in result.head.teammates]
                    yield KeptLesson(played.origin, seated, True, teammates, class_key=one.key)
    for class_id, class_key in [*((one.id, one.key) for one in taught), (None, None)]:
        for task in reversed(classwork.of_class(db, teacher, class_id)):
            yield KeptTask(task.key, task.day, task.plan, task.uid, task.puzzle, class_key=class_key)
            for profile in classwork.hands_done(db, task.id):
                hands = list(map(_kept_hand, work.of_task(db, profile, task.id)))
                if profile in keys:
                    yield KeptWork(task.key, keys[profile], hands, task.uid, class_key=class_key)


def _kept_hand(done: Work) -> KeptHand:
    shared = {name: value for name, value in asdict(done).items() if name in KeptHand.__struct_fields__}
    return KeptHand(number=done.place, **shared)


class Checker:
    """Checks a file's records of classes against those before them, so that adding them cannot fail."""

    def __init__(self) -> None:
        self.classes, self._pupils, self._tasks = set[str](), set[str](), dict[str, Task]()

    def checking(self, kept: Kept, seats_of: dict[str, int]) -> Sliced[Kept]:
        """The record, checked; or ValueError or LookupError. `seats_of` has each game's size, by origin."""
        if isinstance(kept, KeptClass) and kept.class_key:
            self.classes.add(kept.class_key)
        require(
            kept.class_key in self.classes or (not kept.class_key and isinstance(kept, KeptTask | KeptWork))
        )
        match kept:
            case KeptPupil():
                require(bool(names.shortened(kept.name)))
                self._pupils.add(kept.key)
            case KeptLesson():
                require(len(kept.pupils) == seats_of[kept.origin])
            case KeptTask(plan=plan):
                task = self._tasks[kept.task().uid] = kept.task()
                require(puzzle_to_deal(task.puzzle) == task.puzzle and bool(plan) != ("/" in kept.key))
                if plan:
                    require(
                        len(plan.hands) in (0, plan.count)
                        and (not plan.topic or plan.puzzle == STANDARD_PUZZLE)
                    )
                    require(all(len(cards) == plan.puzzle.cards for cards in plan.hands))
                    return replace(
                        kept, plan=replace(plan, title=names.clean_title(plan.title, LONGEST_TITLE))
                    )
            case KeptWork():
                task = self._tasks[kept.task_uid()]
                require(kept.pupil in self._pupils)
                for hand in kept.hands:
                    require(len(hand.cards) == task.puzzle.cards and hand.day.year in range(1970, 2500))
                    require(1 <= hand.number <= (task.plan.count if task.plan else hand.number))
                    # Ratings are remembered, so `add` will be quick.
                    rate(hand.as_work(task))
                    yield
        return kept


def add(db: Connection, teacher: int, kept: Kept) -> bool:
    """Adds a record, unless the teacher has it: False. `kept_games.add` adds a lesson with its game."""
    found = classes.find(db, teacher, kept.class_key or "")
    match kept:
        case KeptClass(class_key=str(key)) if not found:
            return bool(classes.create(db, teacher, key, kept.name, kept.zone))
        case KeptPupil() if found and not classes.pupil_with_key(db, teacher, kept.key):
            taken = [(one.name, one.twin) for one in classes.pupils(db, found.id)]
            classes.add_pupil(db, found.id, taken, kept.name, 0, key=kept.key, face=kept.face, twin=kept.twin)
            return True
        case KeptTask():
            code = None if kept.plan else kept_games.code_here(db, teacher, kept.key)
            return classwork.add(db, teacher, found.id if found else None, kept.task(), code)
        case KeptWork():
            task, pupil = (
                classwork.with_uid(db, teacher, kept.task_uid()),
                classes.pupil_with_key(db, teacher, kept.pupil),
            )
            return bool(
                task and pupil and sum(_add_hand(db, pupil.profile, task, hand) for hand in kept.hands)
            )
    return False


def _add_hand(db: Connection, profile: int, task: Task, hand: KeptHand) -> bool:
    """Adds a hand. What was done here stands, and one that left the term with its task comes back."""
    done = hand.as_work(task)
    known = work.find(db, profile, done.key)
    if len(done.cards) != task.puzzle.cards:
        return False
    if known and known.outcome is None and known.cards == done.cards:
        return kept_work.catch_up(db, profile, known, done)
    if known is None or (known.ending is None and done.ending):
        return work.save(db, profile, done)
    return known.task is None and work.return_to_term(db, profile, done.key, task.id)
