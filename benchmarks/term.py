"""What a term with a class costs to open, download and erase: python -m benchmarks.term

The real server runs in a thread, on loopback. 30 pupils each have 30 hands a week, for 40 weeks and for 400.
"""

import asyncio
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import aiohttp

from benchmarks.stalls import Bench, token
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.hands.choice import every_hand
from twentyfour.learning.work import Ending
from twentyfour.server import collector
from twentyfour.store import classes, classwork, profiles, work
from twentyfour.store.database import Store
from twentyfour.store.kept_classes import KeptHand
from twentyfour.teaching.classes import Plan, Task

PUPILS, HANDS_A_TASK, WEEKS, RUNS = 30, 10, 40, 9
ENDINGS: list[Ending] = ["unaided", "unaided", "helped", "missed"]


def fill(store: Store, teacher: int, weeks: int) -> None:
    """Two lessons and an assignment a week."""
    random = Random(0)
    with store.writing() as db:
        owner = profiles.create(db, 0).id
        profiles.add_secret(db, owner, token(teacher))
        class_id = classes.create(db, owner, "class", "Class").id
        classes.enrol(db, class_id, [f"Pupil {number}" for number in range(PUPILS)], 0)
        pupils = classes.pupils(db, class_id)
        for number in range(3 * weeks):
            day = date(2027, 9, 6) + timedelta(weeks=number // 3, days=number % 3)
            hands, key = random.sample(every_hand(1, 10), HANDS_A_TASK), f"{weeks}-{number}"
            plan = None if number % 3 else Plan(count=len(hands), hands=tuple(hands))
            classwork.add(db, owner, class_id, Task(0, key, key, day, STANDARD_PUZZLE, plan))
            task = classwork.with_uid(db, owner, key)
            assert task
            for at, cards in enumerate(hands, 1):
                for pupil in pupils:
                    hand = KeptHand(number=at, cards=cards, day=day, ending=random.choice(ENDINGS))
                    work.save(db, pupil.profile, hand.as_work(task))


async def measure(bench: Bench, teacher: int, weeks: int) -> dict[str, float]:
    async def ask(path: str, method: str = "GET") -> float:
        url, began = f"{bench.server.url}/api/classes/class{path}", perf_counter()
        headers = {"Authorization": f"Bearer {token(teacher)}"}
        async with bench.session.request(method, url, headers=headers, raise_for_status=True) as reply:
            await reply.read()
        return perf_counter() - began

    print(f"{weeks} weeks, {weeks * 3 * HANDS_A_TASK * PUPILS:,} hands")
    first, *times = [await ask("/term") for _ in range(1 + RUNS)]
    print(f"  the term view opens in {first * 1000:.0f} ms, then in {median(times) * 1000:.0f} ms (median)")
    works = {
        "the term view": ask("/term"),
        "the assignments": ask("/assignments"),
        "the next hands": ask("/hands"),
        "the cards": ask("/cards"),
        "CSV": ask("/term.csv"),
        "the workbook": ask("/term.xlsx"),
        "deleting the class": ask("", "DELETE"),
    }
    cpu = {name: (await bench.measure(f"  {name}", work))[0] for name, work in works.items()}
    return {"opening the term view": median(times), **cpu}


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        for teacher, weeks in enumerate((WEEKS, 10 * WEEKS)):
            fill(store, teacher, weeks)
        store.close()
        collector.tame()
        print(f"{'':<52}{'longest turn':>15}{'CPU':>10}{'memory':>9}")
        async with aiohttp.ClientSession() as session:
            bench = Bench(session, Path(folder))
            async with bench.serving():
                small, large = await measure(bench, 0, WEEKS), await measure(bench, 1, 10 * WEEKS)
    print("Ten times the data costs:")
    for name in small:
        print(f"  {name:<30}{large[name] / small[name]:6.1f} times as much")


if __name__ == "__main__":
    asyncio.run(main())
