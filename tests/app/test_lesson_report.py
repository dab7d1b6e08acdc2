"""What pupils do in a lesson is what its report says."""

import csv

from tests.app.local import TEACHER, Connection, token_of

HANDS = [[2, 3, 6, 9], [3, 3, 8, 8], [1, 1, 1, 1]]


def test_the_csv_has_slips_silences_and_a_latecomer(app):
    code = app.do(TEACHER, "open_table", {"format": "class", "untimed": True, "hands": {"own": HANDS}})[
        "code"
    ]

    def seat(name, token):
        return Connection(app, code, token_of(token), name=name, token=token_of(token))

    def move_on(times):
        for _ in range(times):
            teacher.do("move_on")

    def call_no_solution(pupil):
        pupil.do("no_solution", race=pupil.game["race"])

    teacher = Connection(app, code, TEACHER)
    teacher.do("deal", on=True)
    olya, ming, formula, bo = map(seat, ("Оля", "王小明", "=1+1", "Bo"), "abcd")
    teacher.do("start")
    move_on(1)
    app.wait(4)
    olya.do("answer", text="(9+6-3)*2")
    ming.do("answer", text="2+3+6+9")
    ming.do("answer", text="9*3-6/2")
    formula.do("answer", text="-3+9+6+2")
    bo.close()
    bo = seat("Bo", "d")
    bo.do("answer", text="2*(6+9-3)")
    move_on(1)
    late = seat("Late", "e")
    move_on(1)
    olya.do("answer", text="8/3")
    ming.do("answer", text="8+8+3+3")
    call_no_solution(bo)
    late.do("answer", text="8/(3-8/3)")
    move_on(2)
    for pupil in (formula, bo, late):
        call_no_solution(pupil)
    move_on(2)

    file = app.do(TEACHER, "report_csv", code=code, number="1")
    rows = list(csv.reader(file.decode("utf-8-sig").splitlines()))
    assert rows.index([]) == 6
    for row in (
        ["Оля", "24", "1", "right", "wrong", "no answer"],
        ["王小明", "24", "1", "right after a mistake", "wrong", "no answer"],
        ["'=1+1", "24", "1", "wrong", "no answer", "right"],
        ["Bo", "48", "2", "right", "wrong", "right"],
        ["Late", "48", "2", "not there", "right", "right"],
        ["2", "3, 3, 8, 8", "1", "5", "3", "8÷(3−8÷3) = 24"],
        ["Оля", "1", "2, 3, 6, 9", "(9+6−3)×2 = 24", "4", "right"],
        ["王小明", "1", "2, 3, 6, 9", "2+3+6+9", "4", "that makes 20"],
    ):
        assert row in rows
    assert {"'−3+9+6+2", "8÷3"} <= {cell for row in rows for cell in row}
