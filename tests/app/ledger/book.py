"""The ledger: what each person did, and what the docs say follows from it. It knows nothing of the store."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, datetime
from zoneinfo import ZoneInfo

from tests.app.local import ZONE
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.learning.levels import hand_level

WHOLE_ANSWER = 4


def teachers_day(seconds):
    return datetime.fromtimestamp(seconds, ZoneInfo(ZONE)).date()


@dataclass
class Go:
    """One person's go at one hand."""

    context: str
    # Where to go back to it: the settings of practice, a date, a topic, or the key of a task.
    where: str | None
    cards: tuple
    puzzle: Puzzle = STANDARD_PUZZLE
    topic: str | None = None
    hints: int = 0
    wrong: list = field(default_factory=list)
    mistakes: int = 0
    over: str | None = None
    # When it came to count.
    at: float | None = None
    paper: bool = False

    @property
    def ending(self):
        if self.over == "gave_up" or self.hints == WHOLE_ANSWER:
            return "missed"
        return self.over and ("helped" if self.hints or self.mistakes else "unaided")

    def note(self, now, *, hints=0, wrong=None, over=None):
        """The first ending is the one kept, and a wrong answer counts once."""
        if not self.over:
            self.hints, self.over = max(self.hints, hints), over
            if wrong is not None and wrong not in self.wrong:
                self.wrong, self.mistakes = [*self.wrong, wrong], self.mistakes + 1
            self.at = self.at or (self.ending and now)


@dataclass
class Person:
    key: str
    # Every name that they have had. The last is today's.
    names: list
    # None for a player at home.
    class_key: str | None = None
    # By the id that it was dealt with; in a task, by its key and the hand's number.
    goes: dict = field(default_factory=dict)

    def counted(self):
        return sorted((go for go in self.goes.values() if go.ending), key=lambda go: go.at)

    def open_in(self, context, where):
        return [
            at for at, go in self.goes.items() if (go.context, go.where, go.over) == (context, where, None)
        ]

    def in_task(self, key):
        return [self.goes[at] for at in sorted(at for at in self.goes if at[0] == key)]

    def level(self, puzzle=None):
        """The ladder of docs/learning.md. In class an easy hand cannot lift it, nor a hard one lower it."""
        goes = [go for go in self.counted() if go.context in ("practice", "assignment", "lesson")]
        puzzle = puzzle or (goes[-1].puzzle if goes else STANDARD_PUZZLE)
        rung = in_a_row = 0
        for go in (go for go in goes if go.puzzle == puzzle):
            harder = (hand_level(go.cards, puzzle) or 3) - (1 + rung // 4)
            if go.context == "practice" or (harder <= 0 if go.ending == "missed" else harder >= 0):
                in_a_row = in_a_row + 1 if go.ending == "unaided" else 0
                step = {"unaided": 2 if in_a_row >= 3 else 1, "helped": 0, "missed": -3}[go.ending]
                rung = min(max(rung + step, 0), 19)
        return 1 + rung // 4

    def fives(self):
        """How many of each date's five have been played."""
        return Counter(go.where for go in self.counted() if go.context == "daily")

    def streak(self, today):
        whole = {date.fromisoformat(day).toordinal() for day, hands in self.fives().items() if hands == 5}
        on_path = Counter(date.fromtimestamp(go.at) for go in self.counted() if go.context == "course")
        whole |= {day.toordinal() for day, hands in on_path.items() if hands >= 5}

        def run_to(day):
            return run_to(day - 1) + 1 if day in whole else 0

        current = run_to(today.toordinal()) or run_to(today.toordinal() - 1)
        return {"current": current, "longest": max(map(run_to, whole), default=0), "days": len(whole)}

    def take_in(self, at, saved):
        """A go from a file. What is over here stands, and no help is forgotten."""
        here = self.goes.get(at)
        if here is None or (not here.ending and saved.ending and here.cards != saved.cards):
            self.goes[at] = deepcopy(saved)
        elif not here.over and here.cards == saved.cards:
            here.hints, here.mistakes = max(here.hints, saved.hints), max(here.mistakes, saved.mistakes)
            here.wrong = list(dict.fromkeys(here.wrong + saved.wrong))
            here.paper = saved.paper and not here.ending
            here.over, here.at = saved.over, here.at or saved.at
        elif not self.class_key and saved.over and saved.at != here.at:
            # The same hand, played on two servers.
            self.goes[f"{at} {saved.at}"] = deepcopy(saved)
            self.goes[f"{at} {saved.at}"].context = "chosen"


@dataclass
class Assignment:
    # None once its class has been deleted.
    class_key: str | None
    title: str
    due: date | None
    count: int
    # The hands, if the teacher listed them; or "level", or a topic.
    of: object


@dataclass
class Row:
    """A pupil's row in a lesson's report."""

    pupil: str
    name: str
    # By the hand's number. She was absent from any other.
    marks: dict = field(default_factory=dict)
    left: bool = False
    deleted: bool = False


@dataclass
class Lesson:
    class_key: str | None
    # A lesson from a file has none while it was still going on when the file was saved.
    rows: list | None = field(default_factory=list)
    over: bool = False
    dealt: int = 0
    # The number of the hand that its end left no time for.
    cut_short: int = 0
    ended_at: float = 0
    title: str = "Lesson"


@dataclass
class Book:
    """What one server should hold."""

    people: dict = field(default_factory=dict)
    classes: list = field(default_factory=list)
    tasks: dict = field(default_factory=dict)

    def pupils(self, class_key=None):
        return [one for one in self.people.values() if one.class_key and class_key in (None, one.class_key)]

    def of_class(self, kind, class_key):
        return {
            key: one for key, one in self.tasks.items() if type(one) is kind and one.class_key == class_key
        }

    def in_term(self, pupil):
        """Never private practice, nor a task that has been deleted."""
        return [go for go in pupil.counted() if go.where in self.tasks]

    def delete_task(self, key):
        del self.tasks[key]
        for pupil in self.pupils():
            pupil.goes = {at: go for at, go in pupil.goes.items() if go.where != key or go.ending}

    def delete_pupil(self, pupil):
        del self.people[pupil.key]
        for task in self.tasks.values():
            for row in getattr(task, "rows", None) or ():
                if row.pupil == pupil.key:
                    row.deleted, row.marks = True, {}

    def delete_class(self, key):
        """Its reports go. A pupil who has moved keeps the work."""
        self.classes.remove(key)
        for pupil in self.pupils(key):
            self.delete_pupil(pupil)
        for task in (task for task in self.tasks.values() if task.class_key == key):
            task.class_key = None
            if isinstance(task, Lesson):
                task.rows = None

    def teachers_file(self):
        saved = deepcopy(Book({one.key: one for one in self.pupils()}, self.classes, self.tasks))
        for pupil in saved.pupils():
            pupil.goes = {at: go for at, go in pupil.goes.items() if go.where in saved.tasks}
        for task in saved.tasks.values():
            if isinstance(task, Lesson) and not task.over:
                task.rows, task.over = None, True
        return saved

    def open_teachers_file(self, saved):
        """Opening only adds, and nothing twice."""
        self.classes += [key for key in saved.classes if key not in self.classes]
        for pupil in saved.pupils():
            here = self.people.setdefault(pupil.key, Person(pupil.key, [*pupil.names], pupil.class_key))
            # The name here stands. The file's is hers too, and is erased when she is.
            here.names[:0] = pupil.names
            for at, go in pupil.goes.items():
                here.take_in(at, go)
        for key, task in deepcopy(saved.tasks).items():
            here = self.tasks.setdefault(key, task)
            here.class_key = here.class_key or task.class_key
            if isinstance(task, Lesson) and task.rows is not None:
                if here.rows is None:
                    self.tasks[key] = task
                # A report is taken whole, so not from a file that lacks a pupil who is in it here.
                elif all(
                    own.deleted >= other.deleted for own, other in zip(here.rows, task.rows, strict=True)
                ):
                    here.rows = task.rows
