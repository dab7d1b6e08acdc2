"""No client makes the others wait. Time here is a count of work done."""

import asyncio
from contextlib import closing
from itertools import count, pairwise

import pytest

from tests.tables.hall import Place
from twentyfour.app.core import turns
from twentyfour.app.core.clock import DAY
from twentyfour.app.live.hall import IDLE_SECONDS
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.store import logs
from twentyfour.store.database import Store


class Work:
    """Each piece takes a millisecond."""

    def __init__(self, monkeypatch):
        self.done = 0
        monkeypatch.setattr(turns, "perf_counter", lambda: self.done / 1000)

    def counted(self, function):
        def spy(*args):
            self.done += 1
            return function(*args)

        return spy

    async def most_in_a_turn(self, *jobs):
        running, seen = asyncio.gather(*jobs), [self.done]
        while not running.done():
            await asyncio.sleep(0)
            seen.append(self.done)
        self.results = running.result()
        return max(after - before for before, after in pairwise(seen))


@pytest.fixture
def work(monkeypatch):
    return Work(monkeypatch)


@pytest.fixture
def place(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield Place(store)


async def test_a_crowd_of_requests_and_long_jobs_is_spread_over_turns(work):
    shared = turns.Turns()

    async def request():
        await shared.wait()
        work.done += 1

    def job(result):
        for _ in range(100):
            work.done += 1
            yield
        return result

    jobs = [shared.finish(job(number)) for number in range(20)]
    assert await work.most_in_a_turn(*jobs, *(request() for _ in range(500))) <= 25
    assert (work.done, work.results[:20]) == (2500, list(range(20)))


async def test_a_move_does_not_queue_behind_a_burst_of_requests(work):
    shared = turns.Turns()

    async def request(*seconds):
        await shared.wait(*seconds)
        work.done += 1
        return work.done

    *_, move = await asyncio.gather(*(request() for _ in range(100)), request(turns.MOVES_SECONDS))
    assert move <= 5


async def test_each_of_a_crowd_tries_no_more_often_as_the_crowd_grows(work, monkeypatch):
    shared, tries = turns.Turns(), count()
    monkeypatch.setattr(turns, "perf_counter", lambda: (next(tries), work.done / 1000)[1])

    async def request():
        await shared.wait()
        work.done += 1

    await asyncio.gather(*(request() for _ in range(3000)))
    assert next(tries) < 3000 * turns.AWAKE


async def test_a_move_waits_for_one_slice_at_most(work):
    def job():
        for _ in range(100):
            work.done += 1
            yield

    running, seen = asyncio.create_task(turns.Turns().finish(job())), []
    while not running.done():
        seen.append(work.done)
        await asyncio.sleep(0)
    # It is read in one turn, played in the next and stored in a third. A slice is two or three pieces.
    assert max(after - before for before, after in zip(seen, seen[3:], strict=False)) in (2, 3)


async def test_all_of_a_long_job_is_counted_as_long_work(work):
    def job():
        for _ in range(6):
            yield
            work.done += 1

    await (shared := turns.Turns()).finish(job())
    assert shared.sliced_seconds == pytest.approx(0.006)


async def long_lesson(place):
    (ann,) = await place.open(1, format="hunt", untimed=True)
    ann.do("start")
    await place.clock.skip()
    for _ in range(90):
        ann.post("answer", text="1+1")
    ann.leave()


async def test_a_log_is_replayed_in_slices(place, work, monkeypatch):
    await long_lesson(place)
    monkeypatch.setattr(logs, "Row", work.counted(logs.Row))
    assert await work.most_in_a_turn(place.restart()) <= 7
    assert work.done > 90


async def test_a_review_reads_no_log(place):
    await long_lesson(place)
    place.visit(0).do("stop")
    with place.store.writing() as db:
        db.execute("DELETE FROM entries")
    assert len((await place.call("review", 0, number="1"))["review"]["layouts"][0]["attempts"]) == 90


async def test_an_old_table_is_gone_at_once_and_its_rows_follow_a_few_at_a_time(place, monkeypatch):
    await long_lesson(place)
    await place.clock.advance(IDLE_SECONDS)
    await sweep_tables(place.hall)
    left = []
    monkeypatch.setattr(logs, "ROWS_AT_ONCE", 10)
    monkeypatch.setattr(turns, "perf_counter", (tick * 0.004 for tick in count()).__next__)
    sweeping = asyncio.create_task(sweep_tables(place.hall, 31 * DAY))
    with place.store.reading() as db:
        while not sweeping.done():
            await asyncio.sleep(0)
            left += [
                (rows, logs.load_table(db, place.code))
                for (rows,) in db.execute("SELECT count(*) FROM entries")
            ]
        assert not logs.is_taken(db, place.code)
    assert max(before - after for (before, _), (after, _) in pairwise(left)) == 10
    assert all(roster is None for rows, roster in left if rows < left[0][0])
