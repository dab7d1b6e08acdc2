from io import BytesIO
from itertools import islice

import pytest

from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.hands.choice import every_hand
from twentyfour.hands.own_list import read_own_list
from twentyfour.locales import InputError, say


def read(text, encoding="utf-8", courts_ten=False):
    return read_own_list(BytesIO(text.encode(encoding)), courts_ten)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_as_a_spreadsheet_saves_it(encoding):
    own = read("Урок 3, 5-Б клас\r\n\r\n8;3;8;3\r\nТ;В;Д;К\r\n", encoding)
    assert (own.hands, own.left_out) == ([(8, 3, 8, 3), (1, 11, 12, 13)], [])


def test_bad_rows_are_named_by_line_and_the_rest_are_kept():
    own = read("1 2 3 4\n1 2 3\n\n1 2 3 14\n0 1 2 3\n4 3 2 1\n1 2 x 4\n5 5 5 1\n")
    assert own.hands == [(1, 2, 3, 4), (5, 5, 5, 1)]
    named = {row.line: say("en", row.why) for row in own.left_out}
    causes = {2: "not 3", 4: "14 is not", 5: "0 is not", 6: "line 1", 7: "“x”"}
    assert list(named) == list(causes)
    assert all(cause in named[line] for line, cause in causes.items())


def test_courts_that_count_ten_can_make_a_repeat():
    assert len(read("1 2 3 K\n1 2 3 10").hands) == 2
    assert len(read("1 2 3 K\n1 2 3 10", courts_ten=True).hands) == 1


def test_the_limits_are_named():
    lines = [" ".join(map(str, hand)) for hand in islice(every_hand(1, 10), 201)]
    assert len(read("\n".join(lines[:200])).hands) == 200
    with pytest.raises(InputError, match=r"at most 200 hands\. Line 201"):
        read("\n".join(lines))
    with pytest.raises(InputError, match="More than 200 lines"):
        read("1 2 3\n" * 201)


def test_titles_and_rows_that_are_left_out_keep_their_text():
    own = read_own_list("AA 6 6\n3388\n1 5 5 5; 5 5 5 1\n1 2\x1b 3 4\n", False)
    assert own.hands == [(3, 3, 8, 8), (1, 5, 5, 5)]
    assert [(title.line, title.text) for title in own.titles] == [(1, "AA 6 6")]
    assert [(row.line, row.text) for row in own.left_out] == [(3, "5 5 5 1"), (4, "1 2\ufffd 3 4")]


def test_the_puzzle_says_how_many_cards():
    own = read_own_list(BytesIO(b"338\n1 5 5 5"), False, Puzzle(cards=3))
    assert (own.hands, say("en", own.left_out[0].why)) == ([(3, 3, 8)], "a hand has 3 cards, not 4")


def test_a_hand_for_another_target_is_left_out():
    own = read("hand,target\n2 5 6 1,17\n3 3 8 8,24\n1 5 5 5,")
    assert own.hands == [(3, 3, 8, 8), (1, 5, 5, 5)]
    assert say("en", own.left_out[0].why) == "its target is 17, not 24"
