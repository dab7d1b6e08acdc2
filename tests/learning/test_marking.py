import pytest

from tests.learning.work import result
from twentyfour.learning.marking import mark, solution
from twentyfour.learning.messages import Submission

HAND = (1, 2, 3, 4)


def sent(move="answer", cards=HAND, **rest):
    return Submission(id="a", cards=cards, move=move, **rest)


def ruled(submission):
    return mark(result(submission.cards, outcome=None), submission)[1]


@pytest.mark.parametrize(
    ("submission", "right", "ending"),
    [
        (sent(text="1*2*3*4"), True, "unaided"),
        (sent(text="1*2*3*4", hints=3), True, "helped"),
        (sent(text="1*2*3*4", mistakes=1), True, "helped"),
        (sent(text="1*2*3*4", hints=4), True, "missed"),
        (sent("give_up"), False, "missed"),
        (sent("no_solution", (1, 1, 1, 1)), True, "unaided"),
        (sent(cards=(1, 1, 1, 1), text="no solution"), True, "unaided"),
    ],
)
def test_a_ruling_that_ends_a_hand_says_how_and_its_stored_result_says_the_same(submission, right, ending):
    work, ruling = mark(result(submission.cards, outcome=None), submission)
    _, later = mark(work, sent("give_up", submission.cards))
    assert (ruling.right, ruling.ending) == (later.right, later.ending) == (right, ending)
    assert ruling.solution == later.solution is not None


def test_a_wrong_answer_is_the_same_mistake_tapped_or_typed():
    tapped = ruled(sent(taps=((0, "+", 1), (1, "+", 2), (2, "+", 3))))
    assert tapped == ruled(sent(text="1+2+3+4"))
    assert (tapped.mistake, tapped.ending, tapped.solution) == (True, None, None)


def test_a_wrong_call_is_the_same_mistake_pressed_or_typed():
    assert ruled(sent(text="no solution")) == ruled(sent("no_solution"))
    assert ruled(sent("no_solution")).mistake


def test_a_stored_give_up_is_never_right():
    assert not mark(result(outcome="gave_up"), sent(text="1*2*3*4"))[1].right


def test_a_wrong_answer_sent_twice_is_one_mistake_and_a_client_cannot_take_help_back():
    work = result(outcome=None, hints=2)
    for text in ("1+2+3+4", "1+2+3+4", "1+2+3*4", "1*2*3*4"):
        work, ruling = mark(work, sent(text=text))
    assert (ruling.ending, ruling.hints, ruling.mistakes) == ("helped", 2, 2)


def test_a_topics_hand_is_explained_and_counted_by_its_idea():
    cards = (5, 6, 6, 7)
    assert "*" in solution(cards).answers[0].text
    taught = solution(cards, topic="sums")
    assert taught.kind == "sums" and {step.op for step in taught.answers[0].steps} == {"+"}
    assert len(taught.answers) == len(solution(cards).answers)
    assert mark(result(cards, outcome=None, topic="sums"), sent(cards=cards, text="7+6+6+5"))[1].found == 0
