import json
import sqlite3
from base64 import b64encode
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

import pytest

from tests.running import RunningServer
from twentyfour.store.database import FILE_NAME

HAND = [3, 3, 8, 8]
TAPS = [[2, "/", 0], [1, "-", 0], [3, "/", 0]]


@pytest.fixture(scope="module")
def server():
    with RunningServer() as running:
        yield running


@pytest.fixture
def ask(server):
    """Ask as a new learner. Returns the reply's JSON, which must come with the given status."""
    own_token = uuid4().hex

    def ask(path, body=None, *, status=200, token=own_token, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(server.url + path, data, {"Authorization": f"Bearer {token}"}, method=method)
        try:
            response = urlopen(request)
        except HTTPError as error:
            response = error
        with response:
            assert response.status == status
            return json.load(response)

    return ask


def attempt(ask, move="answer", cards=HAND, **rest):
    return ask("/api/practice/attempts", {"id": uuid4().hex, "cards": cards, "move": move, **rest})


def played(ask, **options):
    return ask("/api/progress", **options)["overall"]["hands"]


@pytest.mark.parametrize("answer", [{"taps": TAPS}, {"text": "8:(3−8:3)=24"}])
def test_a_right_answer_ends_the_hand_and_sent_twice_counts_once(ask, answer):
    ruling = attempt(ask, id="same", ms=9000, **answer)
    assert attempt(ask, id="same", ms=1, **answer) == ruling
    assert (ruling["right"], ruling["found"], ruling["solution"]["kind"]) == (True, 0, "fractions")
    assert ruling["solution"]["answers"][0]["steps"][0] == ["8", "/", "3", "8/3"]
    assert ask("/api/progress")["overall"] == {"hands": 1, "unaided": 1, "seconds": 9.0}


def test_a_hand_given_up_stays_so_whatever_is_sent_for_it_later(ask):
    shown = attempt(ask, "give_up", id="same")
    assert attempt(ask, id="same", taps=TAPS) == attempt(ask, id="same", text="3+3+8+8") == shown
    assert (shown["right"], shown["ending"], played(ask)) == (False, "missed", 1)


def test_the_answer_found_is_marked_among_the_others(ask):
    ruling = attempt(ask, cards=[2, 3, 6, 9], text="(6-2)*(9-3)")
    assert ruling["solution"]["answers"][ruling["found"]]["text"] in ("(9-3)*(6-2)", "(6-2)*(9-3)")


@pytest.mark.parametrize(
    ("move", "mistake"),
    [
        ({"text": "3+3+8+8"}, True),
        ({"text": "3*8"}, True),
        ({"move": "no_solution"}, True),
        ({"text": "3+"}, False),
    ],
)
def test_a_wrong_attempt_gives_nothing_away_and_is_not_stored(ask, move, mistake):
    ruling = attempt(ask, **move)
    assert (ruling["right"], ruling["mistake"], ruling["solution"]) == (False, mistake, None)
    assert played(ask) == 0


def test_no_solution_can_be_right_and_giving_up_is_not(ask):
    assert attempt(ask, "no_solution", [1, 1, 1, 1])["right"]
    assert not attempt(ask, "give_up", [1, 1, 1, 1])["right"]
    assert ask("/api/progress")["kinds"] == {"none": {"hands": 2, "unaided": 1, "seconds": 0.0}}


def test_hints_follow_the_steps(ask):
    def hints(taps):
        reply = ask("/api/practice/hints", {"cards": HAND, "taps": taps})
        return [key.removeprefix("solver.hint_") for key, _ in reply["stages"]]

    assert hints([]) == ["exists", "aim_divide_by", "first", "answer"]
    assert hints(TAPS[:1]) == ["on_track", "aim_divide_by", "next", "answer"]
    assert hints([[0, "+", 1]]) == ["dead_end"]


def test_the_level_is_the_learners_own_until_it_is_erased(ask):
    for _ in range(3):
        attempt(ask, taps=TAPS)
    attempt(ask, "give_up", source="daily")
    assert ask("/api/practice/hand")["level"] == ask("/api/progress")["level"] == 2
    assert ask("/api/practice/hand", token="")["level"] == 1
    ask("/api/progress", method="DELETE", token=uuid4().hex)
    assert played(ask) == 4
    ask("/api/progress", method="DELETE")
    assert (played(ask), ask("/api/practice/hand")["level"]) == (0, 1)


def test_without_a_token_nothing_is_kept(ask):
    ask("/api/practice/attempts", {"id": "a", "cards": HAND, "move": "give_up"}, token="")
    assert played(ask, token="") == 0


def test_practice_goes_on_while_the_store_is_locked_but_erasing_says_that_it_failed(ask, server):
    with closing(sqlite3.connect(server.settings.data / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        ruling = attempt(ask, taps=TAPS)
        assert (ruling["right"], ruling["unsaved"]) == (True, True)
        assert len(ask("/api/practice/hand")["cards"]) == 4
        ask("/api/progress", method="DELETE", status=503)
    assert not attempt(ask, taps=TAPS)["unsaved"]


def test_a_list_goes_in_as_bytes_and_comes_out_on_a_sheet(ask):
    own = ask("/api/hands/read", {"file": b64encode("Т;В;Д;К\n1;2;3".encode("utf-16")).decode()})
    assert own == {
        "hands": [[1, 11, 12, 13]],
        "left_out": [{"line": 2, "why": ["worksheet.not_four", {"given": 3}], "text": "1;2;3"}],
        "titles": [],
    }
    sheet = ask("/api/worksheet?lang=uk", {"own": own["hands"], "seed": 4})
    assert sheet["seed"] is None
    assert "<b>Т В Д К</b>" in sheet["html"]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/practice/hand?cards=3,3,8", None, "four cards, not 3"),
        ("/api/practice/hand?cards=3,3,8,14", None, "14"),
        ("/api/practice/hand?courts=yes", None, "courts"),
        ("/api/practice/hints", {"cards": [0, 1, 2, 3]}, "cards[0]"),
        ("/api/practice/hints", {"cards": HAND, "taps": [[0, "+", 0]]}, "step"),
        ("/api/practice/hints", {"cards": HAND, "taps": [[0, "-", 1], [2, "/", 1]]}, "zero"),
        (
            "/api/practice/attempts",
            {"id": "a", "cards": HAND, "move": "answer", "taps": TAPS[:2]},
            "all the cards",
        ),
        ("/api/practice/attempts", {"id": "a", "cards": HAND, "move": "give_up", "ms": 2**70}, "ms"),
        ("/api/practice/attempts", {"id": "a" * 41, "cards": HAND, "move": "give_up"}, "id"),
        ("/api/daily/2027-02-30", None, "year-month-day"),
        ("/api/hands/count", {"lowest": 5, "highest": 4}, "above"),
        ("/api/hands/read", {"file": "!"}, "base64"),
        ("/api/worksheet", {"highest": 3}, "Only 6 hands"),
        ("/api/worksheet?lang=../en", {}, "lang"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, path, body, cause):
    assert cause in ask(path, body, status=400)["message"]


def test_a_token_that_could_be_guessed_is_refused(ask):
    assert "22" in ask("/api/progress", token="1234", status=400)["message"]
