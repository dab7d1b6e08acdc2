from tests.learning.work import counted, result
from twentyfour.learning.messages import Stretch
from twentyfour.learning.progress import summed_up


def summary(results):
    return summed_up(1, counted(results))


def test_no_results():
    empty = summary([])
    assert (empty.level, empty.overall, empty.stretches, empty.kinds) == (1, Stretch(0, 0, None), [], {})


def test_time_is_the_median_of_hands_solved_and_accuracy_counts_only_the_unaided():
    results = [
        result(ms=4000),
        result(ms=6000, hints=1),
        result(ms=90_000, mistakes=1),
        result(ms=1, hints=4),
        result(ms=1, outcome="gave_up"),
        result(outcome="gave_up"),
    ]
    assert summary(results).stretches == [Stretch(6, 1, 6.0)]
    assert summary(results[3:]).overall == Stretch(3, 0, None)


def test_a_long_history_is_all_shown_in_few_stretches():
    assert [stretch.hands for stretch in summary([result()] * 999).stretches] == [166, 167] * 3


def test_kinds_come_weakest_first():
    results = [
        result((6, 6, 6, 6)),
        result((1, 1, 1, 1), outcome="gave_up"),
        *[result((3, 3, 8, 8), outcome="gave_up")] * 8,
        *[result((3, 3, 8, 8))] * 2,
    ]
    assert list(summary(results).kinds) == ["fractions", "none", "sums"]
