"""Who goes on, and who is placed where, in cases that are set up by hand."""

from collections import Counter
from random import Random

import pytest

from tests.championship.fields import entered, settle, start_round
from twentyfour.championship.plan import planning
from twentyfour.championship.record import Round, SeatScore, Sitting
from twentyfour.championship.stages import NextRound
from twentyfour.championship.summary import summary
from twentyfour.slices import finish

HANDS = [(1, 2, 3, 4)] * 10
AWAY = None


def play(championship, stage, *tables, playoff=False):
    """Each table gives the hands that its entrants won."""
    sittings = [Sitting(list(wins), HANDS) for wins in tables]
    for sitting, wins in zip(sittings, tables, strict=True):
        settle(sitting, wins, [at for at in wins if wins[at] is AWAY])
    championship.rounds.append(Round(stage, playoff, sittings))
    return championship


def after_heats(*tables):
    """Both rounds go the same way."""
    championship = entered(sum(map(len, tables)), Random(1))
    return play(play(championship, "heats", *tables), "heats", *tables)


def eight():
    return after_heats({0: 6, 2: 3, 4: 1, 6: 0}, {1: 5, 3: 2, 5: 1, 7: 0})


def twelve():
    return after_heats({0: 7, 3: 3, 8: 0, 9: 0}, {1: 6, 4: 2, 6: 1, 10: 0}, {2: 5, 5: 2, 7: 1, 11: 0})


def set_status(championship, status, *entrants):
    for at in entrants:
        championship.entrants[at].status = status
    return summary(championship)


def test_more_points_at_a_table_of_three_may_not_be_enough():
    championship = entered(7, Random(1))
    play(championship, "heats", {0: 4, 1: 3, 2: 3, 3: 0}, {4: 6, 5: 3, 6: 1})
    play(championship, "heats", {0: 4, 1: 3, 2: 2, 3: 1}, {4: 6, 5: 3, 6: 1})
    # Entrant 5 has won six hands, and entrant 2 only five.
    assert summary(championship).plan == NextRound("final", False, [[4, 0, 1, 2]])


def test_the_best_of_each_semi_final_go_on_whatever_was_scored_at_the_other():
    championship = play(twelve(), "semi", {0: 4, 3: 3, 4: 3, 7: 0}, {1: 1, 2: 0, 5: 7, 6: 0})
    assert summary(championship).plan == NextRound("semi", True, [[3, 4]])
    play(championship, "semi", {3: 1, 4: 2}, playoff=True)
    assert set(summary(championship).plan.entrants) == {0, 4, 5, 1}


@pytest.mark.parametrize("status", ["withdrawn", "removed"])
def test_the_next_in_the_standings_takes_the_seat_of_someone_who_has_gone(status):
    championship = after_heats({0: 6, 2: 3, 4: 1, 6: 0}, {1: 5, 3: 2, 5: 0, 7: 0})
    assert set_status(championship, status, 1).plan == NextRound("final", False, [[0, 2, 3, 4]])


def test_the_semi_finals_are_skipped_when_too_few_are_left_to_fill_them():
    assert set_status(twelve(), "withdrawn", 8, 9, 10, 11).plan.stage == "semi"
    assert set_status(twelve(), "withdrawn", 7, 8, 9, 10, 11).plan == NextRound(
        "final", False, [[0, 1, 2, 3]]
    )


def test_a_semi_final_with_nobody_left_to_send_gives_its_seats_to_the_next():
    championship = play(twelve(), "semi", {0: 4, 3: 3, 4: 2, 7: 1}, {1: 4, 2: 3, 5: 2, 6: 1})
    assert set_status(championship, "withdrawn", 1, 2, 5, 6).plan == NextRound("final", False, [[0, 3, 4, 7]])


def test_no_shows_are_not_called_to_play_off_for_a_place():
    assert summary(play(eight(), "final", {0: 6, 1: 4, 2: AWAY, 3: AWAY})).over


def test_who_gives_up_the_final_loses_only_the_title_and_who_is_removed_is_last():
    championship = play(eight(), "final", {0: 4, 1: 3, 2: 2, 3: 1})
    assert list(set_status(championship, "withdrawn", 0).placings)[:4] == [1, 0, 2, 3]
    assert list(set_status(championship, "removed", 0).placings)[-1] == 0


def test_who_leaves_the_final_in_second_place_is_second():
    stands = set_status(play(eight(), "final", {0: 4, 1: 3, 2: 2, 3: 1}), "withdrawn", 1)
    assert [stands.placings[at].award for at in range(5)] == ["gold", "silver", "bronze", "final", "heats"]


@pytest.mark.parametrize("leavers", [range(4), range(5)])
def test_neither_a_no_show_nor_someone_who_left_is_champion(leavers):
    championship = play(entered(5, Random(1)), "heats", {0: 4, 1: 3, 2: 2, 3: 1, 4: AWAY})
    stands = set_status(championship, "withdrawn", *leavers)
    assert stands.over and stands.champion is None and stands.placings[4].award is None
    assert [one.place for one in stands.placings.values()] == [2, 3, 4, 5, 0]


def test_the_champion_is_known_while_other_places_are_played_off():
    championship = play(eight(), "final", {0: 6, 1: 4, 2: 2, 3: 2})
    assert (summary(championship).champion, summary(championship).over) == (0, False)
    championship = play(eight(), "final", {0: 4, 1: 4, 2: 2, 3: 2})
    title, _ = start_round(championship, Random(1)).sittings
    assert summary(championship).champion is None
    settle(title, {0: 1, 1: 2})
    assert (summary(championship).champion, summary(championship).contenders) == (1, {2, 3})


@pytest.mark.parametrize("stayed", [True, False])
def test_whether_there_is_a_play_off_depends_on_whether_the_fifth_keeps_her_seat(stayed):
    championship = after_heats({0: 9, 3: 6, 7: 2, 9: 0}, {1: 8, 4: 5, 8: 2, 10: 0}, {2: 7, 5: 4, 6: 3, 11: 0})
    championship.rounds[1].sittings[1].outcome.marks[1] = SeatScore(120, 5, 0, 10, stayed)
    plan = finish(planning(championship, summary(championship), {4}))
    if stayed:
        assert (plan.round.playoff, sorted(plan.round.entrants), plan.absent) == (True, [7, 8], [])
    else:
        assert (plan.round.stage, plan.contenders, plan.absent) == ("semi", set(range(9)) - {4}, [4])


def test_a_scaled_score_says_why():
    championship = play(entered(5, Random(1)), "heats", {0: 3, 1: 3, 2: 2, 3: 1, 4: 1})
    (score,) = summary(championship).placings[0].scores
    assert (score.at_table, score.points, score.scaled) == (72, 89, ["more_rivals"])


@pytest.mark.parametrize(("quicker", "slower"), [(4, 5), (5, 4)])
def test_of_two_who_are_level_and_out_the_quicker_is_placed_higher(quicker, slower):
    championship = eight()
    (sitting,) = [one for one in championship.rounds[0].sittings if quicker in one.entrants]
    sitting.outcome.marks[sitting.entrants.index(quicker)] = SeatScore(24, 1, 1000, 10, True)
    assert list(summary(championship).placings)[4:6] == [quicker, slower]


@pytest.mark.parametrize(("had_one", "champion"), [(False, 1), (True, 0)])
def test_a_play_off_for_the_title_is_a_free_pass_only_for_someone_who_has_had_none(had_one, champion):
    championship = after_heats({0: 6, 2: 3, 4: 1, 6: 0}, {1: 5, 3: 2, 5: 1, 7: AWAY if had_one else 0})
    play(championship, "final", {0: 4, 1: 4, 2: 2, 3: 0})
    start_round(championship, Random(1), missing={0})
    assert len(championship.unfinished()) == (0 if had_one else 1)
    for sitting in championship.unfinished():
        settle(sitting, Counter(), absent=[0])
    assert summary(championship).over and next(iter(summary(championship).placings)) == champion
