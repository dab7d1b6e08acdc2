"""The benchmark of operations covers them all, and what a page repeats does not grow with history.

Costs are counted in SQLite's own steps, which are the same on any machine.
"""

import asyncio

from tests.app.year import cases, school
from twentyfour.app.live.warming import warming_caches
from twentyfour.cli import COMMANDS
from twentyfour.hands.choice import HandChoice, rating_hands
from twentyfour.learning.course import TOPICS, choosing_hands
from twentyfour.slices import finish


async def visit(folder, weeks, scenes):
    size, steps = school.Size(weeks, classes=1, pupils=5), [0]
    await school.build(folder, size)
    with school.opened(folder) as app, app.store.reading() as db:
        db.execute("PRAGMA synchronous = OFF")
        db.set_progress_handler(lambda: steps.__setitem__(0, steps[0] + 1), 20)
        visitor = cases.Visitor(app, size, lambda: steps[0])
        for scene in scenes:
            await scene(visitor)
    return visitor


def test_every_operation_and_command_has_a_case(tmp_path):
    visitor = asyncio.run(visit(tmp_path, 2, [*cases.SCENES, cases.leaving]))
    assert not cases.without_case(visitor), "call it in tests/app/year/cases.py"
    assert set(cases.COMMANDS) == set(COMMANDS)


def test_what_a_page_repeats_or_opens_with_does_not_grow_with_history(tmp_path):
    # A strength is read from the latest 120 games, and a teacher has one a week.
    short, long = (asyncio.run(visit(tmp_path / str(weeks), weeks, cases.SCENES)) for weeks in (120, 240))
    costs = {case: (steps[0], long.costs[case][0]) for case, steps in short.costs.items()}
    grown = {case: (before, after) for case, (before, after) in costs.items() if after > 1.2 * before + 10}
    assert {name for name, _ in costs} > cases.FLAT
    assert not {case: steps for case, steps in grown.items() if case[0] in cases.FLAT}


def test_a_warmed_server_has_nothing_to_solve_for_a_lesson_or_a_choice_of_hands():
    finish(warming_caches())
    assert [
        *rating_hands(HandChoice()),
        *(pause for topic in TOPICS for pause in choosing_hands(topic)),
    ] == []
