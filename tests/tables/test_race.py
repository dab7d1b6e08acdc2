import pytest

from twentyfour.tables.race import Race, counted


@pytest.mark.parametrize(
    ("reported", "expected"), [(1.9, 1.9), (1.75, 1.75), (1.0, 1.75), (0, 1.75), (2.0, 2.0), (9, 2.0)]
)
def test_a_slap_counts_as_reported_within_the_allowance(reported, expected):
    assert counted(reported, elapsed=2.0, allowance=0.25) == expected


def test_with_no_allowance_it_is_the_order_of_arrival():
    race = Race(1, allowance=0, opened=10)
    race.press(0, reported=5, now=11, sender=None)
    assert race.closes() == 11
    race.press(1, reported=0, now=11.5, sender=None)
    assert [press.seat for press in race.presses] == [0, 1]


def test_the_lowest_wins_and_a_tie_goes_to_the_first_arrival():
    race = Race(1, allowance=0.25, opened=10)
    for seat, reported, now in [(0, 1.125, 11.125), (1, 1.0, 11.1875), (2, 1.0, 11.25)]:
        race.press(seat, reported, now, None)
    assert [press.seat for press in race.presses] == [1, 2, 0]


def test_the_race_closes_once_no_later_slap_could_win():
    race = Race(1, allowance=0.25, opened=10)
    assert race.closes() is None
    race.press(0, reported=1.0, now=11.125, sender=None)
    assert race.closes() == 11.25
