"""What pupils do in a lesson is what its report says."""

import csv
import json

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


def end_after_one_hand(app):
    """Gives a lesson with no class, in which Sam gave no answer. Sam's connection comes with it."""
    options = {"format": "class", "untimed": True, "hands": {"own": HANDS}}
    teacher = Connection(app, app.do(TEACHER, "open_table", options)["code"], TEACHER)
    sam = Connection(app, teacher.code, token_of("sam"), name="Sam")
    for order in ("start", "move_on", "move_on", "stop"):
        teacher.do(order)
    return {"code": teacher.code, "number": "1"}, sam


def test_a_stopped_game_of_the_last_release_keeps_its_last_hand_among_the_troublesome(app):
    game, _ = end_after_one_hand(app)
    [(stored,)] = app.db.execute("SELECT result FROM results")
    result = json.loads(stored)
    del result["head"]["cut_short"]
    app.db.execute("UPDATE results SET result = ?", (json.dumps(result),))
    assert [one["number"] for one in app.do(TEACHER, "review", **game)["report"]["trouble"]] == [1]


def test_a_deleted_lesson_with_no_class_leaves_its_teacher_nothing_and_its_players_their_own(app):
    game, sam = end_after_one_hand(app)
    app.do(TEACHER, "delete_lesson", code=game["code"])
    assert [app.refusal(TEACHER, name, **game) for name in ("review", "report_csv")] == ["no_table"] * 2
    assert (app.do(TEACHER, "list_open")["tables"], sam.goodbye) == ([], "no_table")
    assert app.do(token_of("sam"), "review", **game)["report"] is None
    app.do(token_of("sam"), "delete_lesson", code=game["code"])
    assert not app.db.execute("SELECT 1 FROM results UNION SELECT 1 FROM hands").fetchall()


def test_a_player_cannot_delete_the_teachers_table(app):
    game, sam = end_after_one_hand(app)
    app.do(token_of("sam"), "delete_lesson", code=game["code"])
    assert sam.goodbye is None
    assert app.do(TEACHER, "review", **game)["downloadable"]


def test_a_lesson_whose_table_is_damaged_can_still_be_taken_off_the_desk(app):
    game, _ = end_after_one_hand(app)
    app.restart()
    app.db.execute("UPDATE tables SET roster = '{'")
    app.do(TEACHER, "delete_lesson", code=game["code"])
    assert app.do(TEACHER, "list_lessons")["lessons"] == []
