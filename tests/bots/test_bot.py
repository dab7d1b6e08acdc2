from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.taps import merge
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import BANDS, level_of
from twentyfour.bots.simulation import moments
from twentyfour.bots.suspicion import Suspicion
from twentyfour.bots.thinking import near_miss
from twentyfour.hands.choice import HandChoice, draw_hands
from twentyfour.rules import actions as do
from twentyfour.rules.clocks import Timekeeper, clocks
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start, with_hands
from twentyfour.rules.state import Outcome
from twentyfour.rules.view import own, view

EASY, HARD, UNSOLVABLE = (1, 1, 4, 6), (3, 3, 8, 8), (1, 1, 1, 1)


def after(state, *actions):
    for action in actions:
        state, _, _ = play(state, action, Random(0))
    return state


def dealt(hand, name="party", players=2):
    setup = with_hands(shuffle_up(Rules(format=name), players, Random(0)), [hand, hand])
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
                bots[at] = Bot(random.choice(list(BANDS.values())), random)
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


@pytest.mark.parametrize("name", ["party", "class", "hunt"])
@pytest.mark.parametrize("puzzle", [Puzzle(10, 3, "+-"), Puzzle(24, 4, "+"), Puzzle(6, 4, "-/")], ids=str)
def test_bots_solve_the_tables_own_puzzle(name, puzzle):
    random, timekeeper, now, solved = Random(0), Timekeeper(), 0.0, set()
    hands = draw_hands(HandChoice(puzzle=puzzle, count=12), random)
    state = start(with_hands(shuffle_up(Rules(format=name), 2, random), hands, puzzle))
    bots = [Bot(20, random), Bot(60, random)]
    while state.phase != "over":
        timekeeper.follow(clocks(state).items(), now)
        plans = [bot.plan(view(state), own(state, at), now) for at, bot in enumerate(bots)]
        now, action = min(filter(None, [*plans, timekeeper.next_timeout()]), key=lambda plan: plan[0])
        assert {sign for _, sign, _ in getattr(action, "taps", ())} <= set(puzzle.operators)
        state, _, _ = play(state, action, random)
        solved |= {state.layout_number for seat in state.seats for attempt in seat.tried if attempt.correct}
    assert len(solved) >= 10


def test_a_hard_hand_takes_longer_and_is_more_often_given_up():
    easy, hard = first_plans(60, EASY), first_plans(60, HARD)
    assert 2 * median(when for when, _ in easy) < median(when for when, _ in hard)
    assert 0 < share(easy, do.NoSolution) < 0.1 < 0.4 < share(hard, do.NoSolution)


@pytest.mark.parametrize("level", BANDS.values())
def test_no_solution_is_said_only_after_a_think_and_sometimes_missed(level):
    plans = first_plans(level, UNSOLVABLE)
    assert min(when for when, _ in plans) > 7
    assert 0.8 < share(plans, do.NoSolution) < 1


@pytest.mark.parametrize("level", BANDS.values())
def test_a_bot_with_nothing_soon_agrees_that_there_is_no_solution(level):
    def plans_after_a_call(hand):
        state = dealt(hand)
        for seed in range(100):
            plan(bot := Bot(level, Random(seed)), state)
            yield plan(bot, after(state, do.NoSolution(1)), 3.0)

    calls = [when for when, action in plans_after_a_call(UNSOLVABLE) if isinstance(action, do.NoSolution)]
    assert len(calls) > 80
    assert 3 < min(calls) <= max(calls) <= 7
    # Nor can an early call talk it out of an answer that is on its way.
    assert share(list(plans_after_a_call(EASY)), do.Slap) > 0.6


def test_asking_again_changes_nothing():
    state, bot = dealt(EASY), Bot(20, Random(1))
    assert plan(bot, state) == plan(bot, state, 1.0) == plan(bot, state, 2.0)


def test_a_bot_does_not_think_while_the_cards_are_face_down():
    state, bot = dealt(EASY), Bot(20, Random(1))
    when, action = plan(bot, state)
    assert plan(bot, state, 1.0, face_down=True) is None
    assert plan(bot, after(state, do.Rerun()), 101.0) == (pytest.approx(when + 100), action)


def test_a_bot_that_takes_over_a_false_start_undoes_it_and_answers_in_time():
    state = after(dealt(EASY), do.Slap(0), do.Steps(0, ((0, "-", 3), (3, "-", 2))))
    bot, now, shown = Bot(40, Random(1)), 0.0, []
    while state.phase == "answer":
        now, action = plan(bot, state, now)
        state = after(state, action)
        shown.append(len(action.taps))
    assert (shown, state.outcome.kind) == ([1, 2, 3], "right")
    assert 2 < now < 8


@pytest.mark.parametrize("level", BANDS.values())
def test_honest_answers_never_run_out_of_time(level):
    random = Random(0)
    game = moments(Rules(format="party"), [Bot(level, random) for _ in range(3)], random)
    assert do.Timeout("answer") not in [moment.action for moment in game]


def test_a_slip_is_shown_step_by_step_and_not_repeated():
    random = Random(2)
    game = list(moments(Rules(format="duel"), [Bot(20, random), Bot(40, random)], random))
    slips = [at for at, moment in enumerate(game) if isinstance(moment.action, do.Answer)]
    assert slips
    for at in slips:
        assert [len(moment.action.taps) for moment in game[at - 3 : at]] == [1, 2, 3]
        assert [one.reason for one in game[at].state.seats[game[at].action.seat].tried] == ["wrong_value"]


@pytest.mark.parametrize(("hand", "puzzle"), [(EASY, STANDARD_PUZZLE), ((2, 5, 7), Puzzle(10, 3, "+-"))])
def test_a_near_miss_uses_every_card_and_only_the_puzzles_signs_and_is_never_right(hand, puzzle):
    for seed in range(50):
        taps = near_miss(hand, puzzle, Random(seed))
        (total,) = merge(hand, taps).values()
        assert value(total) != puzzle.target
        assert {sign for _, sign, _ in taps} <= set(puzzle.operators)


def test_a_guess_ends_where_no_steps_are_wrong():
    assert len(near_miss((6, 6, 6, 6), Puzzle(24, 4, "+"), Random(0))) == 3


def test_a_hunter_finds_several_answers_and_repeats_none():
    random = Random(0)
    game = list(moments(Rules(format="hunt"), [Bot(80, random)], random))
    tries = [moment.state.seats[0].tried for moment in game]
    assert max(sum(attempt.correct for attempt in tried) for tried in tries) >= 3
    assert not [attempt for tried in tries for attempt in tried if attempt.reason == "repeated"]


def test_bots_bluff_far_more_often_than_they_slip():
    random, outcomes = Random(0), []
    for _ in range(5):
        game = moments(Rules(format="bluff"), [Bot(40, random) for _ in range(4)], random)
        outcomes += [moment.state.outcome.kind for moment in game if moment.state.phase == "result"]
    assert 3 * level_of(40).slip < outcomes.count("wrong") / len(outcomes) < 0.6


def challenged(suspicion, hand, slaps):
    return suspicion.likeliest_bluffer(replace(view(dealt(hand)), slaps=slaps), 0, Random(0))


def test_a_quick_slap_is_doubted_on_a_hard_hand_and_believed_on_an_easy_one():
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
