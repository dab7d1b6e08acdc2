"""The path: its hands, its stars and the days in a row."""

from datetime import date

import pytest

from tests.app.local import token_of
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.arithmetic.solver import answers
from twentyfour.learning.course import TOPICS
from twentyfour.learning.path import BACKS, STOPS, choosing_round, next_stop
from twentyfour.slices import finish

ADA = token_of("ada")
DAY = 86_400
CHANGED = ("id", "key", "at", "day", "place", "context", "subject")


def play(app, stop, ways="uuuuu"):
    """Plays the stop's next hands: unaided, with a hint, or giving up."""
    dealt = [one["deal"] for one in app.do(ADA, "course_hands", lesson=stop) if not one["ending"]]
    for hand, way in zip(dealt, ways, strict=False):
        asked = {name: hand[name] for name in ("id", "cards", "puzzle")}
        if way == "h":
            app.do(ADA, "practice_hints", asked | {"stage": 1})
        text = write(answers(hand["cards"], Puzzle(*hand["puzzle"]))[0])
        app.do(ADA, "practice_attempt", asked | {"text": text, "move": "give_up" if way == "g" else "answer"})
    app.now += 1


def stars(app, token=ADA):
    return {stop["name"]: stop["stars"] for stop in app.do(token, "show_path")["stops"] if stop["stars"]}


def test_every_stop_deals_five_hands_that_need_no_later_lesson():
    assert (len(STOPS), max(BACKS.values()) < 3 * len(STOPS)) == (30, True)
    taught = {"sums"}
    for name, stop in STOPS.items():
        if stop.topic:
            taught |= set(TOPICS[stop.topic].kinds)
        elif not stop.bot:
            rounds = [finish(choosing_round(name, number)) for number in range(3)]
            assert [len(set(hands)) for hands in rounds] == [5] * 3, name
            assert {kind(hand, stop.puzzle) for hands in rounds for hand in hands} <= taught, name
            assert rounds[0] != rounds[1]
    assert {stop.topic for stop in STOPS.values()} == {None, *TOPICS}


@pytest.mark.parametrize(
    ("ways", "won"), [("uuuu", 0), ("ggggg", 1), ("uuugg", 1), ("hhhhg", 2), ("uuuuh", 2), ("uuuuu", 3)]
)
def test_stars_go_by_how_the_hands_ended(app, ways, won):
    play(app, "ten", ways)
    assert stars(app).get("ten", 0) == won


def test_another_go_adds_to_the_stars_and_never_takes_one_away(app):
    for ways, won in (("uuugg", 1), ("hgggg", 2), ("ggggg", 2), ("uu", 3), ("ggg", 3)):
        play(app, "pond", ways)
        assert stars(app) == {"pond": won}
    app.open_file(other := token_of("other"), app.save_file(ADA))
    app.do(ADA, "erase_progress")
    assert (stars(app), stars(app, other)) == ({}, {"pond": 3})


def test_continue_goes_on_from_where_she_last_worked_and_not_from_where_she_looked(app):
    for stop, ways, onward in (
        ("apple_tree", "", "ten"),
        ("ten", "ug", "ten"),
        ("ten", "ggg", "ten_again"),
        ("apple_tree", "uuuuu", "casual"),
    ):
        play(app, stop, ways)
        assert app.do(ADA, "show_path")["next"] == onward
    full = dict.fromkeys(STOPS, 3)
    assert next_stop(full | {"moon": 2, "ten": 0}, "apple_tree") == "ten"
    assert next_stop(full | {"moon": 2, "ten": 1}, "apple_tree") == "moon"
    assert next_stop(full, "apple_tree") is None


def test_mixed_practice_moves_the_level_and_junior_stops_do_not(app):
    for stop, level in (("ten", 1), ("ten_again", 1), ("mushrooms", 2)):
        play(app, stop)
        assert app.do(ADA, "show_path")["level"] == app.do(ADA, "show_progress")["level"] == level


def test_a_bot_has_no_hands(app):
    assert app.refusal(ADA, "course_hands", lesson="novice") == "no_lesson"


def steps_to_open(app):
    """SQLite's own count of its work, for what the first screen asks."""
    steps = []
    app.db.set_progress_handler(lambda: steps.append(1), 10)
    app.do(ADA, "show_path")
    run = app.do(ADA, "show_profile", days="recent", today=str(date.fromtimestamp(app.now)))["streak"]
    app.db.set_progress_handler(None, 0)
    return len(steps), run["current"]


def test_a_stop_a_day_makes_a_run_and_opening_costs_no_more_after_years(app):
    for _ in range(9):
        app.now += DAY
        play(app, "ten")
    columns = ", ".join(
        name for _, name, *_ in app.db.execute("PRAGMA table_info(work)") if name not in CHANGED
    )
    costs = []
    for doubling in range(8):
        back = 40 << doubling
        app.db.execute(
            f"INSERT INTO work (key, at, day, place, context, subject, {columns})"
            f" SELECT key || '-{doubling}', at - {back * DAY}, day - {back}, 0,"
            " iif(id % 2, 'course', 'daily'),"
            f" iif(id % 2, 'ten', date(at - {back * DAY}, 'unixepoch')), {columns} FROM work"
        )
        costs.append(steps_to_open(app))
    # By then there are as many hands as the level is ever taken from.
    (before, _), (after, run) = costs[4], costs[-1]
    assert (run, after < 1.1 * before) == (9, True)
