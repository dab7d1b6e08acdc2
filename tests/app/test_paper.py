"""An assignment on paper has the hands of the screen, and each of them counts once."""

import asyncio

import pytest

from tests.app.local import TEACHER, LocalApp
from tests.app.sheets import hands_printed
from twentyfour.arithmetic.solver import solve

HOME = {"class_key": "5b", "assignment": "home"}
DAY = 86_400


def set_homework(app, of="level", count=3):
    """Gives Ada's card and Bo's."""
    cards = app.open_class("5b", ["Ada", "<b>Bo"])
    body = {"key": "home", "title": "<i>", "due": "2027-09-05", "of": of, "hands": {"count": count}}
    app.do(TEACHER, "set_assignment", body, class_key="5b")
    return cards


def printed(app):
    return app.do(TEACHER, "print_assignment", **HOME)["html"]


def mark(app, card, missed):
    return app.refusal(TEACHER, "mark_paper", {"missed": {card["key"]: missed}}, **HOME)


def deal(app, token):
    return app.do(token, "assignment_hand", assignment="home")["deal"]


def answer(app, token, hand, name="assignment_attempt", **more):
    text = [*solve(hand["cards"]), "no solution"][0]
    body = {"id": hand["id"], "cards": hand["cards"], "move": "answer", "text": text, "ms": 9000} | more
    return app.do(token, name, body, assignment="home")


def row(app):
    return app.do(TEACHER, "show_assignment", **HOME)["pupils"][0]


def marks(app):
    return [(hand["ending"], hand["paper"]) for hand in row(app)["hands"]]


def in_term(app):
    whole = app.do(TEACHER, "show_term", class_key="5b")["whole"]
    return whole["hands"], whole["unaided"]


@pytest.mark.parametrize("of", ["level", "hands", "sums"])
def test_a_sheet_has_the_hands_of_the_screen_whenever_it_is_printed(app, of):
    token = app.sign_in(set_homework(app, of, 12)[0])
    answer(app, token, first := deal(app, token))
    seen = [first["cards"], deal(app, token)["cards"]]
    sheets = hands_printed(html := printed(app))
    assert (list(sheets), sheets["Ada"][:2]) == (["Ada", "<b>Bo"], seen)
    assert (sheets["Ada"] != sheets["<b>Bo"]) == (of == "level") == ("sheet-own" in html)
    assert html.count("Done on a screen") == 1 and "<i>" not in html and "<b>Bo" not in html
    for _ in range(8):
        answer(app, token, app.do(token, "practice_hand"), "practice_attempt")
    assert app.do(token, "show_progress")["level"] > 1
    assert printed(app) == html
    for cards in sheets["Ada"][1:]:
        hand = deal(app, token)
        assert hand["cards"] == cards
        answer(app, token, hand)
    assert (deal(app, token), in_term(app)) == (None, (12, 12))


def test_two_printings_at_once_agree(app):
    set_homework(app)

    async def both():
        return await asyncio.gather(*(app.calling(TEACHER, "print_assignment", **HOME) for _ in range(2)))

    one, other = app.run(both())
    assert one == other


def test_marks_count_once_and_can_be_corrected_or_taken_back(app):
    ada, _ = set_homework(app)
    printed(app)
    assert in_term(app) == (0, 0)
    for _ in range(2):
        mark(app, ada, [2])
    assert (marks(app), in_term(app)) == ([("unaided", True), ("missed", True), ("unaided", True)], (3, 2))
    app.wait(DAY)
    mark(app, ada, [])
    assert (in_term(app), row(app)["finished"]) == ((3, 3), "2027-09-05")
    mark(app, ada, None)
    assert (marks(app), in_term(app), row(app)["late"]) == ([(None, False)] * 3, (0, 0), True)
    # The teacher's day of marking does not make the pupil late.
    mark(app, ada, [])
    assert (row(app)["finished"], row(app)["late"]) == ("2027-09-06", False)


def test_whichever_of_screen_and_paper_comes_first_stands(app):
    ada, _ = set_homework(app)
    printed(app)
    answer(app, token := app.sign_in(ada), deal(app, token), move="give_up")
    left_open = deal(app, token)
    answer(app, token, left_open, text="99+99")
    mark(app, ada, [3])
    answer(app, token, left_open, move="give_up")
    assert (marks(app), in_term(app)) == ([("missed", False), ("helped", True), ("missed", True)], (3, 0))
    mark(app, ada, None)
    assert marks(app) == [("missed", False), (None, False), (None, False)]
    assert deal(app, token)["mistakes"] == 1


def test_marks_on_paper_have_no_times(app):
    ada, _ = set_homework(app)
    answer(app, token := app.sign_in(ada), app.do(token, "practice_hand"), "practice_attempt", ms=20_000)
    answer(app, token, deal(app, token), text="99+99")
    printed(app)
    progress, career = app.do(token, "show_progress")["overall"], app.do(token, "show_career")
    mark(app, ada, [])
    assert app.do(token, "show_progress")["overall"] == progress | {"hands": 4, "unaided": 3}
    assert app.do(token, "show_career") == career | {"hands": 4}


def test_bad_marks_change_nothing(app):
    ada, bo = set_homework(app)
    assert mark(app, ada, []) == "no_sheet"
    printed(app)
    for other, why in (
        ({bo["key"]: [4]}, "malformed"),
        ({bo["key"]: [0]}, "malformed"),
        ({"x": []}, "no_pupil"),
    ):
        assert app.refusal(TEACHER, "mark_paper", {"missed": {ada["key"]: []} | other}, **HOME) == why
    assert in_term(app) == (0, 0)


def test_sheets_and_marks_go_with_the_teachers_file_and_into_the_download(app, tmp_path_factory):
    ada, _ = set_homework(app)
    html = printed(app)
    mark(app, ada, [1])
    other = LocalApp(tmp_path_factory.mktemp("other"))
    try:
        other.open_file(TEACHER, app.save_file(TEACHER))
        assert (printed(other), marks(other)) == (html, marks(app))
        *_, headings, last = other.do(TEACHER, "term_csv", class_key="5b").decode().splitlines()
        assert (headings.split(",")[-1], last) == ('"Marked on paper"', '"2027-09-05","Ada","<i>",3,2,2,3')
    finally:
        other.close()


def test_one_sheet_is_printed_again_with_the_due_date_as_the_page_writes_it(app):
    ada, _ = set_homework(app)
    alone = app.do(TEACHER, "print_assignment", only=ada["key"], due="<5> Sept", **HOME)["html"]
    assert hands_printed(alone) == {"Ada": hands_printed(printed(app))["Ada"]}
    assert "Due &lt;5&gt; Sept" in alone
    assert app.refusal(TEACHER, "print_assignment", only="nobody", **HOME) == "no_pupil"
