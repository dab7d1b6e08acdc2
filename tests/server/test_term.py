"""Three classes of 28 through five weeks, with a restart, and then moved to another store."""

import csv
import io
from collections import Counter
from datetime import date, datetime

import aiohttp
import openpyxl

from tests.server.conftest import Room
from tests.server.school import Calendar, User, leave, open_class, sign_in, store_bytes, teach
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.solver import solve

NAMES = [
    "=1+2",
    "Оленка",
    "张伟",
    "Ada",
    "Ada",
    "007",
    *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"),
]
SUMS, EIGHTS = [[4, 5, 5, 10], [6, 6, 6, 6]], [[1, 1, 3, 8], [1, 2, 4, 8]]
WEEKS = 5


def test_the_hands_are_of_two_kinds():
    assert [kind(hand) for hand in SUMS + EIGHTS] == ["sums"] * 2 + ["three_eights"] * 2


async def test_a_term(room, tmp_path_factory):
    calendar, teachers = Calendar(room), [await User(room).called(name) for name in ("Oak", "Elm")]
    teacher_of = {"a": teachers[0], "b": teachers[0], "c": teachers[1]}
    classes = {key: await open_class(teacher, key, NAMES) for key, teacher in teacher_of.items()}
    expected = {key: [Counter() for _ in NAMES] for key in classes}

    for week in range(WEEKS):
        for key, pupils in classes.items():

            def solves(pupil, cards, week=week, pupils=pupils, tally=expected[key]):
                """The first gets better, and the second worse. Most of the others never make 3 × 8."""
                at = pupils.index(pupil)
                hard = kind(cards) == "three_eights"
                right = {0: week >= 3, 1: week < 2, 2: not hard and week % 2}.get(at, not hard or at % 3 == 0)
                tally[at].update(hands=1, unaided=int(bool(right)))
                return right

            def answer(pupil, cards, solves=solves):
                return solve(cards)[0] if solves(pupil, cards) else None

            teacher = teacher_of[key]
            # The last pupil misses the first lesson.
            present = pupils if week else pupils[:-1]
            await leave(room, await teach(teacher, key, present, SUMS + EIGHTS, answer))
            if week == "abc".index(key) + 1:
                task = {
                    "key": "home",
                    "due": str(calendar.now.date()),
                    "hands": {"own": SUMS[:1] + EIGHTS[:1]},
                }
                await teacher.do("set_assignment", task, class_key=key)
                for pupil in pupils[:-1]:
                    await pupil.work_through(
                        "home", lambda cards, pupil=pupil, solves=solves: solves(pupil, cards)
                    )
        calendar.go_on(weeks=1)
        if week == 2:
            await room.restart(port=0)
            calendar.hang(room)

    # The tables are swept away, and the results stay.
    calendar.go_on(days=100)
    await room.restart(port=0)
    calendar.hang(room)
    await sweep_tables(room.hall, 100 * 86_400)
    for key, teacher in teacher_of.items():
        lessons = (await teacher.do("list_lessons", group=key))["lessons"]
        assert [date.fromtimestamp(one["date"]).day for one in lessons] == [4, 27, 20, 13, 6]
        assert await teacher.refused("describe_table", code=lessons[0]["code"]) == "no_table"
        report = await teacher.do("review", code=lessons[0]["code"], number="1")
        assert [player["name"] for player in report["players"]] == NAMES and report["report"]
        term = await teacher.do("show_term", class_key=key)
        assert term == await teacher.do("show_term", class_key=key)
        each = [one["headway"] for one in term["pupils"]]
        assert [Counter(hands=one["hands"], unaided=one["unaided"]) for one in each] == expected[key]
        assert [one["trend"] for one in each[:4]] == ["improving", "stuck", "stuck", "steady"]
        assert [kind["kind"] for kind in each[4]["kinds"] if kind["weak"]] == ["three_eights"]
        assert [kind["kind"] for kind in term["whole"]["kinds"] if kind["weak"]] == ["three_eights"]
        assert term["whole"]["weeks"][0] | {"unaided": 0} == {
            "monday": "2027-09-06",
            "hands": 27 * 4,
            "unaided": 0,
        }
        work = (await teacher.do("show_assignment", class_key=key, assignment="home"))["pupils"]
        assert [(one["done"], one["late"]) for one in work] == [(2, False)] * 27 + [(0, True)]

    oak = teachers[0]
    suggested = (await oak.do("suggest_hands", class_key="a"))["own"]
    assert len(suggested) == 10 and Counter(map(kind, suggested))["three_eights"] >= 5

    book = openpyxl.load_workbook(io.BytesIO((await oak.raw("term_workbook", class_key="a"))[1]))
    cells = [row[0] for row in book["Pupils"].iter_rows(min_row=2, max_row=7)]
    assert [cell.value for cell in cells] == ["=1+2", "Оленка", "张伟", "Ada", "Ada #2", "007"]
    assert {cell.data_type for cell in cells} == {"s"}
    assert [cell.value for cell in book["Dates"][2]] == [datetime(2027, 9, 6), "=1+2", "Lesson", 4, 0, 0, 0]
    text = (await oak.raw("term_csv", class_key="a", lang="uk"))[1].decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert [row[0] for row in rows[1:7]] == ["'=1+2", "Оленка", "张伟", "Ada", "Ada №2", "'007"]
    assert ["2027-09-06", "Оленка", "Урок", "4", "4", "4", "0"] in rows

    file = await oak.file()
    assert not any(pupil.card["code"].encode() in file for pupil in classes["a"])
    async with aiohttp.ClientSession() as session:
        elsewhere = Room(tmp_path_factory.mktemp("elsewhere"), session)
        await elsewhere.start()
        try:
            calendar.hang(elsewhere)
            moved = User(elsewhere)
            assert await moved.take_in(file) > 56 and await moved.take_in(file) == 0
            for operation in ("show_class", "show_term", "list_assignments"):
                assert await moved.do(operation, class_key="b") == await oak.do(operation, class_key="b")
            assert len((await moved.do("list_lessons", group="a"))["lessons"]) == WEEKS
            pupil = await sign_in(elsewhere, (await moved.do("pupil_cards", class_key="a"))["cards"][1])
            assert (await pupil.do("show_pupil_page"))["assignments"][0]["done"] == 2
            for key in "ab":
                await moved.do("delete_pupil", class_key=key, pupil=classes[key][1].key)
            assert "Оленка".encode() not in store_bytes(elsewhere)
        finally:
            await elsewhere.stop()
