"""A lesson counts whether or not anyone ends it; and a class's titles, names and dates are the teacher's."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.app.local import TEACHER, ZONE, Connection

HANDS = [[1, 2, 3, 4], [3, 3, 8, 8], [5, 6, 6, 7]]


class Lesson:
    """Ada, Bo and Cy are working on its first hand."""

    def __init__(self, app, **options):
        self.app, self.cards = app, app.open_class("5b", ["Ada", "Bo", "Cy"])
        self.tokens = list(map(app.sign_in, self.cards))
        self.teacher = app.open_lesson("5b", HANDS, **options)
        self.pupils = [Connection(app, self.teacher.code, token) for token in self.tokens]
        self.teacher.do("start")
        self.teacher.do("move_on")

    def review(self):
        return self.app.do(TEACHER, "review", code=self.teacher.code, number="1")

    def term(self):
        """Each pupil's hands, and how many were right first time."""
        rows = self.app.do(TEACHER, "show_term", class_key="5b")["pupils"]
        return [(row["headway"]["hands"], row["headway"]["unaided"]) for row in rows]

    def offered(self):
        return self.app.do(self.tokens[0], "show_pupil_page")["lesson"]


@pytest.fixture
def lesson(app):
    return Lesson(app)


def test_each_hand_counts_as_it_ends_under_that_days_date(app, lesson):
    for _ in range(2):
        lesson.pupils[0].answer_rightly()
        lesson.teacher.do("move_on")
        lesson.teacher.do("move_on")
        app.wait(3 * 3600)
    weeks = app.do(TEACHER, "show_term", class_key="5b")["pupils"][0]["headway"]["weeks"]
    assert [(week["monday"], week["unaided"]) for week in weeks] == [("2027-08-30", 1), ("2027-09-06", 1)]


def test_a_lesson_ends_after_an_hour_with_no_teacher(app, lesson):
    lesson.pupils[0].answer_rightly()
    lesson.teacher.close()
    app.wait(3599)
    assert lesson.offered() == lesson.teacher.code
    app.wait(1)
    assert (lesson.offered(), lesson.pupils[0].game["phase"]) == (None, "over")
    assert lesson.term() == [(1, 1), (0, 0), (0, 0)]
    assert [one["code"] for one in app.do(TEACHER, "list_lessons", group="5b")["lessons"]] == [
        lesson.teacher.code
    ]


def test_the_next_lesson_ends_the_last_and_its_pupils_are_led_to_it(app, lesson):
    following = app.open_lesson("5b", HANDS)
    assert (lesson.pupils[0].game["phase"], lesson.offered()) == ("over", following.code)


def test_a_hand_cut_short_is_not_the_hardest_and_is_nobodys_miss(lesson):
    for pupil in lesson.pupils[:2]:
        pupil.answer_rightly()
    lesson.teacher.do("move_on")
    lesson.teacher.do("move_on")
    lesson.pupils[0].do("answer", text="3+3+8+8")
    lesson.teacher.do("stop")
    assert [one["number"] for one in lesson.review()["report"]["trouble"]] == [1]
    assert lesson.term() == [(1, 1), (1, 1), (1, 0)]


def test_a_last_hand_that_everyone_finished_is_not_cut_short(lesson):
    for pupil in lesson.pupils:
        pupil.do("give_up")
    lesson.teacher.do("stop")
    assert [one["number"] for one in lesson.review()["report"]["trouble"]] == [1]


@pytest.mark.parametrize("clock_runs_on", [False, True])
def test_a_computer_that_sleeps_pauses_the_game(app, clock_runs_on):
    """On some systems the tables' clock runs through a sleep, and its alarms are the first to wake."""
    lesson = Lesson(app, untimed=False)
    app.hall.wall_clock = lambda: app.now
    app.soon(app.hall.note_awake)
    app.wait(1)
    app.soon(app.hall.note_awake)
    assert not lesson.teacher.update["table"]["paused"]
    app.now += 1800
    if clock_runs_on:
        app.clock.now += 1800
        app.wait(0)
    else:
        app.soon(app.hall.note_awake)
    assert (lesson.teacher.update["table"]["paused"], lesson.term()) == (True, [(0, 0)] * 3)
    lesson.teacher.do("pause", on=False)
    lesson.pupils[0].answer_rightly()
    lesson.teacher.do("stop")
    assert lesson.review()["review"]["layouts"][0]["attempts"][0]["ms"] == 1000


def test_a_lesson_goes_on_without_two_deleted_pupils_whom_its_report_tells_apart(app, lesson):
    for card in lesson.cards[:2]:
        app.do(TEACHER, "delete_pupil", class_key="5b", pupil=card["key"])
    lesson.pupils[2].answer_rightly()
    lesson.teacher.do("stop")
    rows = app.do(TEACHER, "report_csv", code=lesson.teacher.code, number="1").decode().splitlines()[1:4]
    assert len({row.split(",")[0] for row in rows}) == 3
    assert [one["deleted"] for one in lesson.review()["players"]] == [True, True, False]
    assert lesson.term() == [(1, 1)]


def test_titles_keep_their_numbers(app):
    app.do(TEACHER, "open_class", {"key": "a", "name": "Group #2"})
    app.do(TEACHER, "set_assignment", {"key": "h", "title": "Homework #1"}, class_key="a")
    app.open_file(other := TEACHER[::-1], app.save_file(TEACHER))
    for token in (TEACHER, other):
        assert app.do(token, "list_classes")[0]["name"] == "Group #2"
        assert app.do(token, "list_assignments", class_key="a")[0]["plan"]["title"] == "Homework #1"


def test_pupils_who_are_added_twice_are_added_once(app):
    app.open_class("5b", ["Ada"])
    for _ in range(2):
        pupils = app.do(TEACHER, "add_pupils", {"pupils": ["Ada", "Bo", "Bo"]}, class_key="5b")["pupils"]
        assert [(one["name"], one["twin"]) for one in pupils] == [("Ada", 1), ("Bo", 1), ("Bo", 2)]


@pytest.mark.parametrize("zone", [ZONE, "America/Los_Angeles"])
def test_a_due_date_goes_by_the_teachers_time_zone(app, zone):
    pupils = map(app.sign_in, app.open_class("5b", ["Ada", "Bo"]))
    body = {"key": "h", "due": "2027-09-10", "hands": {"own": HANDS[:1]}}
    app.do(TEACHER, "set_assignment", body, class_key="5b", zone=zone)
    app.now = datetime(2027, 9, 10, 23, 59, tzinfo=ZoneInfo(zone)).timestamp()
    for token, overdue in zip(pupils, (False, True), strict=True):
        hand = app.do(token, "assignment_hand", assignment="h")
        assert hand["assignment"]["overdue"] == overdue
        app.do(
            token,
            "assignment_attempt",
            {"id": hand["id"], "cards": HANDS[0], "move": "give_up"},
            assignment="h",
        )
        app.wait(120)
    rows = app.do(TEACHER, "show_assignment", class_key="5b", assignment="h")["pupils"]
    assert [(row["finished"], row["late"]) for row in rows] == [("2027-09-10", False), ("2027-09-11", True)]
