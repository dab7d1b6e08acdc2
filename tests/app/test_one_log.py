"""The app counts the help on a hand wherever it was had, and the work stays the pupil's."""

import pytest

from tests.app.local import TEACHER
from twentyfour.arithmetic.solver import solve


@pytest.fixture
def card(app):
    [card] = app.open_class("5b", ["Ada"])
    for key, of in (("sums", "sums"), ("own", "level")):
        app.do(TEACHER, "set_assignment", {"key": key, "of": of, "hands": {"count": 16}}, class_key="5b")
    return card


def deal(app, token, where):
    if where == "course":
        return app.do(token, "course_hands", lesson="sums")[0]["deal"]
    if where == "practice":
        return app.do(token, "practice_hand")
    return app.do(token, "assignment_hand", assignment=where)["deal"]


def answer(app, token, hand, move="answer"):
    text = [*solve(hand["cards"]), "no solution"][0]
    return app.do(
        token, "practice_attempt", {"id": hand["id"], "cards": hand["cards"], "move": move, "text": text}
    )


@pytest.mark.parametrize("where", ["sums", "course", "practice"])
def test_a_hand_whose_answer_was_shown_is_not_solved_on_any_device(app, card, where):
    hand = deal(app, first := app.sign_in(card), where)
    app.do(first, "practice_hints", {"id": hand["id"], "cards": hand["cards"]})
    deal(app, first, "own")
    app.do(first, "practice_hand", puzzle="10,3,+-")
    app.do(first, "leave_profile")
    again = deal(app, second := app.sign_in(card), where)
    assert (again["id"], again["hints"]) == (hand["id"], 4)
    assert answer(app, second, again)["ending"] == "missed"


def test_what_a_second_tab_was_shown_counts_in_the_first(app, card):
    token = app.sign_in(card)
    first, second = (deal(app, token, "practice") for _ in range(2))
    app.do(token, "practice_hints", {"id": second["id"], "cards": second["cards"], "stage": 1})
    assert answer(app, token, first)["ending"] == "helped"
    first, second = (deal(app, token, "practice") for _ in range(2))
    answer(app, token, second, "give_up")
    assert answer(app, token, first)["ending"] == "missed"
    overall = app.do(token, "show_progress")["overall"]
    assert (overall["hands"], overall["unaided"]) == (2, 0)


def test_the_solver_is_help_with_an_assignment(app, card):
    hand = deal(app, token := app.sign_in(card), "sums")
    app.do(token, "practice_solution", {"cards": hand["cards"][::-1]})
    assert answer(app, token, hand)["ending"] == "missed"


def test_a_topics_hands_count_under_its_idea(app, card):
    token = app.sign_in(card)
    for _ in range(16):
        answer(app, token, deal(app, token, "sums"), "give_up")
    assert list(app.do(token, "show_progress")["kinds"]) == ["sums"]


def test_there_is_one_level(app, card):
    token = app.sign_in(card)
    for _ in range(16):
        answer(app, token, deal(app, token, "own"))
    assert app.do(token, "show_progress")["level"] == deal(app, token, "practice")["level"] == 5


def test_work_follows_a_pupil_and_outlives_her_class_and_its_assignments(app, card):
    def hands(class_key):
        return app.do(TEACHER, "show_term", class_key=class_key)["whole"]["hands"]

    token = app.sign_in(card)
    for where in ("sums", "own", "practice"):
        answer(app, token, deal(app, token, where))
    app.do(TEACHER, "delete_assignment", class_key="5b", assignment="own")
    assert hands("5b") == 1
    app.open_class("6b", [])
    app.do(TEACHER, "change_pupil", {"group": "6b"}, class_key="5b", pupil=card["key"])
    [row] = app.do(TEACHER, "show_assignment", class_key="5b", assignment="sums")["pupils"]
    assert (row["done"], row["moved_to"]) == (1, "6b")
    app.do(TEACHER, "delete_class", class_key="5b")
    assert (hands("6b"), app.do(token, "show_progress")["overall"]["hands"]) == (1, 3)
