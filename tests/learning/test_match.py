"""A match's hands, scoring and link."""

import pytest

from tests.learning.test_sprint import LINK as SPRINT_LINK
from tests.learning.test_sprint import forged
from twentyfour.learning.challenge import read_challenge, read_turn, write_turn
from twentyfour.learning.daily import released_levels
from twentyfour.learning.match import LEVELS, MOST_POINTS, SEEDS, Race, Turn, match_hands, reply, taker
from twentyfour.locales import InputError

TURN = Turn(7, (41, 0, 120, 300, 95), (3, 1), Race(6, (10, 20, 30, 0, 0), (50, 50, 50, 50, 0)))
LINK = "3lAeVKQB4zQEsX5IDAZMGlQoUHgAAlTIyMjIAe6e4b2b2"


def test_a_released_link_keeps_its_meaning_and_its_hands():
    assert (read_turn(LINK), write_turn(TURN)) == (TURN, LINK)
    assert match_hands(7) == [(1, 1, 3, 6), (1, 3, 6, 8), (3, 6, 7, 7), (4, 8, 8, 9), (1, 3, 5, 7)]


def test_a_five_has_five_different_hands_of_rising_level():
    for hands in map(match_hands, range(200)):
        assert (len(set(hands)), tuple(map(released_levels().get, hands))) == (5, LEVELS)


def test_the_quicker_right_answer_takes_the_hand():
    pairs = [(5, 6), (6, 5), (5, 5), (9, 0), (0, 9), (0, 0)]
    assert [taker(*pair) for pair in pairs] == ["you", "friend", "nobody", "you", "friend", "nobody"]


def test_the_longest_link_is_short_and_can_still_be_answered():
    slow = (864_000,) * 5
    turn = Turn(SEEDS - 1, slow, (MOST_POINTS, MOST_POINTS), Race(SEEDS - 1, slow, slow))
    assert len(write_turn(turn)) <= 155
    assert read_turn(write_turn(reply(turn, (1,) * 5, 1, slow))).score == turn.score


def test_a_cut_or_altered_link_or_a_sprints_is_refused():
    cut = [LINK[:at] for at in range(len(LINK))]
    altered = [f"{LINK[:at]}{'b' if LINK[at] == 'a' else 'a'}{LINK[at + 1 :]}" for at in range(len(LINK))]
    impossible = [[-1], [7, [1]], [7, [-1] * 5], [7, [1] * 5, [0, -1]], [7, [1] * 5, [0, 0], [1, [], []]]]
    for text in [*cut, *altered, *(forged(one, version="3") for one in impossible), SPRINT_LINK]:
        with pytest.raises(InputError, match="damaged"):
            read_turn(text)
    with pytest.raises(InputError, match="damaged"):
        read_challenge(LINK)
    with pytest.raises(InputError, match="newer version"):
        read_turn(forged([7], version="4"))
