from datetime import date

import pytest

from twentyfour.people.days import Streak, streak

DAYS = [date.fromisoformat(f"2027-{day}") for day in ("02-27", "02-28", "03-01")]


@pytest.mark.parametrize(
    ("today", "in_a_row"),
    [("03-01", 3), ("03-02", 3), ("03-03", 0), ("02-28", 3)],
    ids=["played today", "today is still to play", "a day was missed", "after a journey west"],
)
def test_days_in_a_row_end_only_when_a_whole_day_is_missed(today, in_a_row):
    assert streak(DAYS, date.fromisoformat(f"2027-{today}")) == Streak(in_a_row, 3, 3)
