"""Builds a school's store. One week is played through the app, and SQL copies it to the weeks before."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from random import Random
from sqlite3 import Connection
from time import time
from typing import NamedTuple

from msgspec.structs import replace

from scripts.record_store import Seat, ask
from tests.clock import ManualClock
from tests.store.played import played_game
from twentyfour.app.core.clock import DAY
from twentyfour.app.core.context import App
from twentyfour.app.live.hall import Hall
from twentyfour.championship.simulation import simulate
from twentyfour.hands.choice import Hand
from twentyfour.learning.daily import released_levels
from twentyfour.learning.sprint import KeptRun, Lap, Run
from twentyfour.learning.work import Work
from twentyfour.store import championships, classes, classwork, kept_games, profiles, sprints, work
from twentyfour.store.database import Store
from twentyfour.store.kept_games import KeptGame
from twentyfour.tables.record import Named

WEEK = 7 * DAY
HANDS = list(released_levels())
CLASS = "class"
# More than any id in the week that is played.
STRIDE = 10**6


class Size(NamedTuple):
    weeks: int
    classes: int = 10
    pupils: int = 30


def token(who: str, *numbers: int) -> str:
    """A teacher's, by her class; a pupil's, by class and number; or the keen player's."""
    return f"{who} {numbers}".replace(" ", "").rjust(22, "_")


KEEN = token("keen")


@contextmanager
def opened(folder: Path) -> Iterator[App]:
    with closing(Store(folder)) as store:
        hall = Hall(store, ManualClock(), Random(0))
        try:
            yield App(hall)
        finally:
            hall.close()


async def build(folder: Path, size: Size) -> None:
    with opened(folder) as app, app.store.reading() as db:
        db.execute("PRAGMA synchronous = OFF")
        random = app.hall.random
        cup = simulate([30 + at for at in range(size.pupils)], random)
        for group in range(size.classes):
            await _teach(app, group, size.pupils)
            with app.store.writing():
                [taught] = classes.of_teacher(db, _player(db, token("teacher", group)))
                championships.create(db, code := f"CUP{group}", taught.teacher, cup, time())
                for at, one in enumerate(classes.pupils(db, taught.id)):
                    person = championships.Person(one.profile, one.name, one.twin, one.face)
                    championships.set_person(db, code, at, person)
                    _work_alone(db, one.profile, random, days=1)
        with app.store.writing():
            keen = profiles.create(db, 0, "Ann", "owl").id
            profiles.add_secret(db, keen, KEEN)
            _work_alone(db, keen, random, days=5)
            sprints.add(db, keen, KeptRun(int(time()), Run(1, (Lap(9000, True),) * 10)))
            for number in range(1, 6):
                kept_games.add(db, keen, _duel(number, random))
        _copy_week(db, size.weeks)


def _player(db: Connection, secret: str) -> int:
    found = profiles.find(db, secret)
    assert found
    return found.id


async def _teach(app: App, group: int, pupils: int) -> None:
    """Three assignments and a lesson, of ten hands each. A tenth of the class leaves an assignment undone."""
    teacher, random = token("teacher", group), app.hall.random
    names = [f"Pupil {at}" for at in range(pupils)]
    await ask(app, "open_class", teacher, {"key": CLASS, "name": "5-B", "pupils": names})
    for key in "abc":
        body = {"key": key, "hands": {"own": random.sample(HANDS, 10)}}
        await ask(app, "set_assignment", teacher, body, class_key=CLASS)
    with app.store.writing() as db:
        [taught] = classes.of_teacher(db, _player(db, teacher))
        for at, pupil in enumerate(classes.pupils(db, taught.id)):
            profiles.add_secret(db, pupil.profile, token("pupil", group, at))
            for task in classwork.of_class(db, taught.teacher, taught.id)[at % 10 == 0 :]:
                for place, cards in enumerate(task.plan.hands if task.plan else (), 1):
                    work.save(db, pupil.profile, _ended(task.work(place, cards, time(), task.day), random))
    await give_lesson(app, group, pupils)


async def give_lesson(app: App, group: int, pupils: int) -> str:
    """Plays a lesson of ten hands, and gives its code."""
    teacher, random = token("teacher", group), app.hall.random
    options = {"format": "class", "hands": {"own": random.sample(HANDS, 10)}}
    code: str = (await ask(app, "open_lesson", teacher, options, class_key=CLASS))["code"]
    dealer = await Seat(app).take(code, teacher)
    seats = [await Seat(app).take(code, token("pupil", group, at)) for at in range(pupils)]
    await dealer.send("start")
    clock = app.hall.clock
    assert isinstance(clock, ManualClock)
    while (phase := dealer.game["phase"]) != "over":
        for seat in random.sample(seats, pupils * 4 // 5) if phase == "work" else ():
            clock.now += 1
            if random.random() < 0.3:
                await seat.send("answer", text="+".join(str(face["value"]) for face in seat.game["cards"]))
            await seat.answer()
        await dealer.send("move_on")
    return code


def _work_alone(db: Connection, profile: int, random: Random, days: int) -> None:
    """On each day the daily five and five hands of practice. Who comes back also walks the path."""
    for back in range(days):
        at = int(time()) - back * DAY
        day = date.fromtimestamp(at)
        sets = [("daily", str(day)), ("practice", "24,4,+-*/ (10, 0)"), ("path", "pond")][: 2 + (back > 0)]
        for context, subject in sets:
            for place in range(5):
                cards: Hand = random.choice(HANDS)
                key = f"{context}-{day}-{place + 1}"
                hand = Work(key=key, context=context, subject=subject, cards=cards, at=at, day=day)  # type: ignore[arg-type]
                work.save(db, profile, _ended(replace(hand, place=place), random))


def _ended(hand: Work, random: Random) -> Work:
    slipped, gave_up = random.random() < 0.2, random.random() < 0.2
    hand = replace(hand, mistakes=int(slipped), slips=("+".join(map(str, hand.cards)),) * slipped)
    return replace(hand, ms=random.randrange(5000, 60_000), outcome="gave_up" if gave_up else "right")


def _duel(number: int, random: Random) -> KeptGame:
    game = played_game("duel", random)
    head = replace(game.result.head, players=[Named("Ann"), Named(bot="casual")], date=time() - number * DAY)
    return replace(game, origin=f"AAAAAA/{number}", teacher=True, result=replace(game.result, head=head))


def _copy_week(db: Connection, weeks: int) -> None:
    """`back` counts weeks. A table and its log last a month, so of a game only its result is copied."""
    code, day = "'W' || back || code", "day - 7 * back"
    at, dated = f"at - {WEEK} * back", f"date - {WEEK} * back"
    changes = {
        "tasks": {
            "id": f"id - {STRIDE} * back",
            "uid": "printf('%08x', back) || substr(uid, 9)",
            "key": "'W' || back || key",
            "day": day,
            "lesson": "'W' || back || lesson",
        },
        "work": {
            "id": f"id - {STRIDE} * back",
            "key": "iif(task, printf('set-%08x', back) || substr(key, 13), key || '-' || back)",
            "task": f"task - {STRIDE} * back",
            "subject": "iif(context = 'daily', date(subject, (-7 * back) || ' days'), subject)",
            "at": at,
            "day": day,
        },
        "results": {"code": code, "date": dated},
        "hands": {"code": code},
        "name_uses": {"code": code},
        "lessons": {"code": code},
        "player_games": {"code": code, "date": dated, "origin": "'W' || back || origin"},
        "sprints": {"seed": "seed + back", "run": "json_set(run, '$.seed', seed + back)", "at": at},
        "championships": {"code": code, "used": f"used - {WEEK} * back"},
        "entrants": {"code": code},
    }
    db.executescript("PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
    db.execute("CREATE TEMP TABLE weeks (back INTEGER)")
    db.executemany("INSERT INTO weeks VALUES (?)", [(back,) for back in reversed(range(1, weeks))])
    # Sorting an index once is much quicker than keeping it up.
    indexes = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql != ''").fetchall()
    db.executescript("".join(f"DROP INDEX {name};" for name, _ in indexes))
    for table, changed in changes.items():
        columns = [changed.get(name, name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
        # There is a championship every four weeks.
        which = "back % 4 = 0" if table in ("championships", "entrants") else "1"
        db.executescript(
            f"CREATE TEMP TABLE week AS SELECT * FROM {table};"
            f"INSERT INTO {table} SELECT {', '.join(columns)} FROM weeks CROSS JOIN week WHERE {which};"
            "DROP TABLE week"
        )
    db.executescript("".join(f"{sql};" for _, sql in indexes))
