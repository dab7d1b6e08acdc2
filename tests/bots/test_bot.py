from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.taps import merge
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import LEVELS
from twentyfour.bots.simulation import moments
from twentyfour.bots.suspicion import Suspicion
from twentyfour.bots.thinking import near_miss
from twentyfour.rules import actions as do
from twentyfour.rules.clocks import Timekeeper, clocks
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.state import Outcome
from twentyfour.rules.view import own, view

EASY, HARD, UNSOLVABLE = (1, 1, 4, 6), (3, 3, 8, 8), (1, 1, 1, 1)


def after(state, *actions):
    for action in actions:
        state, _, _ = play(state, action, Random(0))
    return state


def dealt(hand, name="party", players=2):
    setup = shuffle_up(Rules(format=name), players, Random(0), hands=[hand, hand])
    return after(start(setup), do.MoveOn())


def plan(bot, state, now=0.0, face_down=False):
    return bot.plan(view(state, face_down=face_down), own(state, 0, face_down=face_down), now)


def first_plans(level, hand):
    state = dealt(hand)
    return [plan(Bot(level, Random(seed)), state) for seed in range(200)]


def share(plans, kind):
    return sum(isinstance(action, kind) for _, action in plans) / len(plans)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("seed", range(4))
def test_no_plan_is_refused_through_restarts_pauses_and_reruns(name, seed):
    random = Random(seed)
    house = {rule: random.random() < 0.5 for rule in ("lockout", "strict", "untimed", "solvable_only")}
    rules = Rules(format=name, quick=True, deck=random.choice(["plain", "courts", "courts10"]), **house)
    size = min(FORMATS[name].players[-1], 4)
    state = start(shuffle_up(rules, size, random))
    bots, timekeeper, now = {}, Timekeeper(), 0.0
    for _ in range(5000):
        if state.phase == "over":
            return
        for at in range(size):
            if at not in bots or random.random() < 0.05:
                bots[at] = Bot(random.choice(list(LEVELS)), random)
        if random.random() < 0.05:
            for at, bot in bots.items():
                assert bot.plan(view(state, face_down=True), own(state, at, face_down=True), now) is None
            state = after(state, do.Rerun()) if state.phase in ("race", "follow") else state
        timekeeper.follow(clocks(state).items(), now)
        plans = [plan for at, bot in bots.items() if (plan := bot.plan(view(state), own(state, at), now))]
        for when, action in plans:
            assert when >= now
            after(state, action)
        now, action = min(filter(None, [*plans, timekeeper.next_timeout()]), key=lambda plan: plan[0])
        state, _, _ = play(state, action, random)
    pytest.fail("the game did not end")


def test_a_hard_layout_takes_longer_and_is_more_often_given_up():
    easy, hard = first_plans("strong", EASY), first_plans("strong", HARD)
    assert 2 * median(when for when, _ in easy) < median(when for when, _ in hard)
    assert 0 < share(easy, do.NoSolution) < 0.1 < 0.4 < share(hard, do.NoSolution)


@pytest.mark.parametrize("level", LEVELS)
def test_no_solution_is_said_only_after_a_think_and_sometimes_missed(level):
    plans = first_plans(level, UNSOLVABLE)
    assert min(when for when, _ in plans) > 7
    assert 0.8 < share(plans, do.NoSolution) < 1


def test_asking_again_changes_nothing():
    state, bot = dealt(EASY), Bot("novice", Random(1))
    assert plan(bot, state) == plan(bot, state, 1.0) == plan(bot, state, 2.0)


def test_a_bot_does_not_think_while_the_cards_are_face_down():
    state, bot = dealt(EASY), Bot("novice", Random(1))
    when, action = plan(bot, state)
    assert plan(bot, state, 1.0, face_down=True) is None
    assert plan(bot, after(state, do.Rerun()), 101.0) == (pytest.approx(when + 100), action)


def test_a_bot_that_takes_over_a_false_start_undoes_it_and_answers_in_time():
    state = after(dealt(EASY), do.Slap(0), do.Steps(0, ((0, "-", 3), (3, "-", 2))))
    bot, now, shown = Bot("casual", Random(1)), 0.0, []
    while state.phase == "answer":
        now, action = plan(bot, state, now)
        state = after(state, action)
        shown.append(len(action.taps))
    assert (shown, state.outcome.kind) == ([1, 2, 3], "right")
    assert 2 < now < 8


@pytest.mark.parametrize("level", LEVELS)
def test_honest_answers_never_run_out_of_time(level):
    random = Random(0)
    game = moments(Rules(format="party"), [Bot(level, random) for _ in range(3)], random)
    assert do.Timeout("answer") not in [moment.action for moment in game]


def test_a_slip_is_shown_step_by_step_and_not_repeated():
    random = Random(2)
    game = list(moments(Rules(format="duel"), [Bot("novice", random), Bot("casual", random)], random))
    slips = [at for at, moment in enumerate(game) if isinstance(moment.action, do.GiveUp)]
    assert slips
    for at in slips:
        assert [len(moment.action.taps) for moment in game[at - 3 : at]] == [1, 2, 3]
        assert len(game[at].state.seats[game[at].action.seat].tried) == 1


def test_a_near_miss_uses_every_card_and_is_never_24():
    for seed in range(50):
        (total,) = merge(EASY, near_miss(EASY, Random(seed))).values()
        assert value(total) != 24


def test_a_hunter_finds_several_answers_and_repeats_none():
    random = Random(0)
    game = list(moments(Rules(format="hunt"), [Bot("expert", random)], random))
    tries = [moment.state.seats[0].tried for moment in game]
    assert max(sum(attempt.correct for attempt in tried) for tried in tries) >= 3
    assert not [attempt for tried in tries for attempt in tried if attempt.reason == "repeated"]


def test_bots_bluff_far_more_often_than_they_slip():
    random, outcomes = Random(0), []
    for _ in range(5):
        game = moments(Rules(format="bluff"), [Bot("casual", random) for _ in range(4)], random)
        outcomes += [moment.state.outcome.kind for moment in game if moment.state.phase == "result"]
    assert 3 * LEVELS["casual"].slip < outcomes.count("wrong") / len(outcomes) < 0.6


def challenged(suspicion, hand, slaps):
    return suspicion.likeliest_bluffer(replace(view(dealt(hand)), slaps=slaps), 0, Random(0))


def test_a_quick_slap_is_doubted_on_a_hard_layout_and_believed_on_an_easy_one():
    slaps = ((1, 2000), (2, 15000))
    assert [challenged(Suspicion(), hand, slaps) for hand in (HARD, EASY)] == [1, 2]


def test_a_slap_on_the_heels_of_another_is_doubted():
    assert challenged(Suspicion(), EASY, ((1, 5000), (2, 6000), (3, 14000))) == 2


def test_past_bluffs_are_remembered_once_each():
    suspicion, slaps, doubted = Suspicion(), ((1, 5000), (2, 6000)), []
    for number in (1, 1, 1, 1, 2, 3, 4):
        suspicion.note(replace(view(dealt(EASY)), layout_number=number, outcome=Outcome("wrong", (), (), 1)))
        doubted.append(challenged(suspicion, EASY, slaps))
    assert (doubted[3], doubted[-1]) == (2, 1)
