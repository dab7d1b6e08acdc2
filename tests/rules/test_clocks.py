import pytest

from tests.rules.rigged import Rigged
from twentyfour.rules import actions as do
from twentyfour.rules.clocks import Timekeeper, clocks

PILE = [6] * 10
SLAPS = [do.Slap(0), do.Slap(1), do.Slap(2)]


def game(format, **rules):
    piles = {"duel": 2, "trio": 3, "bluff": 4}.get(format, 0)
    return Rigged(
        format, *[PILE] * piles, middle=[6] * (piles == 3), stock=[6] * 8 * (not piles), players=2, **rules
    )


@pytest.mark.parametrize(
    ("format", "actions", "clock", "standard", "relaxed"),
    [
        ("duel", SLAPS[:1], "answer", 12, 30),
        ("trio", SLAPS[:1], "answer", 12, 30),
        ("bluff", [*SLAPS, do.Choose(3, 0)], "answer", 8, 20),
        ("party", SLAPS[:1], "answer", 8, 20),
        ("duel", [], "layout", 60, 120),
        ("class", [], "layout", 60, 120),
        ("hunt", [], "layout", 60, 120),
        ("bluff", SLAPS[:1], "follow", 15, 30),
        ("bluff", SLAPS, "choose", 6, 15),
        ("duel", [do.Timeout("layout")], "choose", 6, 15),
        ("party", [do.Timeout("layout")], "result", 3, 5),
        ("hunt", [do.Timeout("layout")], "result", 8, 12),
    ],
)
def test_each_clock_has_its_length(format, actions, clock, standard, relaxed):
    assert game(format).do(*actions).running == {clock: standard}
    assert game(format, clocks="relaxed").do(*actions).running == {clock: relaxed}


@pytest.mark.parametrize("pace", ["standard", "relaxed"])
def test_the_wait_after_a_wrong_answer_is_five_seconds_at_any_pace(pace):
    assert game("duel", clocks=pace).do(do.Slap(0), do.GiveUp(0)).running["wait"] == 5


def test_one_seat_may_have_three_times_the_answer_clock():
    duel = game("duel")
    duel.state.seats[1].slow = True
    assert duel.do(do.Slap(1)).running == {"answer": 36}
    assert duel.do(do.GiveUp(1), do.Slap(0)).running["answer"] == 12


def test_the_layouts_clock_stops_during_an_answer():
    duel, keeper = game("duel"), Timekeeper()
    for now, actions in [(0, []), (50, [do.Slap(0)]), (60, [do.GiveUp(0)]), (65, [do.Timeout("wait", 0)])]:
        keeper.follow(clocks(duel.do(*actions).state).items(), now)
    assert keeper.next_timeout() == (70, do.Timeout("layout"))
