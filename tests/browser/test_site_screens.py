"""The page's own tests, run again with the app in a worker, so that the two transports cannot drift.

Any test can be listed that has one browser, and asks the server only for its clock and its tables.
"""

from datetime import date

import pytest
from msgspec import json

from tests.browser import test_classrooms as classrooms
from tests.browser import test_course as course
from tests.browser import test_formats as formats
from tests.browser import test_home as home
from tests.browser import test_learn as learn
from tests.browser import test_one_screen as one_screen
from tests.browser import test_players as players
from tests.browser import test_rules as rules
from tests.browser import test_sprint as sprint
from tests.browser import test_worksheets as worksheets
from tests.browser.sites import RunningSite
from twentyfour.learning.daily import daily_five

TESTS = [formats.test_a_hunt]
# Every load of the page starts Python anew, so these are left to CI.
MORE = [
    formats.test_a_game_of_bluff,
    sprint.test_a_damaged_link_says_so_and_a_new_sprint_fits,
    classrooms.test_with_no_devices,
    home.test_one_tap_starts_a_gentle_duel_and_other_choices_are_remembered,
    formats.test_a_trio_on_a_phone_with_cards_in_motion,
    one_screen.test_touches_are_ordered_by_their_own_times_and_not_by_arrival,
    learn.test_hints_follow_the_steps_to_an_answer_with_fractions,
    learn.test_practice_keeps_its_hand_rises_a_level_and_can_be_erased,
    worksheets.test_a_list_is_pasted_or_opened_and_its_bad_rows_are_named,
    players.test_a_guests_win_shows_in_progress_and_stays_when_they_pick_a_face,
    learn.test_the_daily_five_survives_a_reload_and_its_result_gives_nothing_away,
    learn.test_the_solver_hints_answers_and_checks,
    worksheets.test_the_page_makes_the_same_sheet_as_the_command,
    course.test_a_lesson_is_worked_through_celebrated_and_remembered,
    course.test_stars_earn_a_back_that_is_on_the_cards_of_a_bots_stop,
    rules.test_the_page_has_every_format_and_the_clocks_that_the_rules_keep,
    sprint.test_a_challenge_is_raced_with_a_skip_a_hidden_tab_and_a_reload,
]
globals().update({test.__name__: test for test in TESTS})
TestMore = pytest.mark.slow(type("TestMore", (), {test.__name__: staticmethod(test) for test in MORE}))


@pytest.fixture
def server(request):
    with RunningSite(**getattr(request, "param", {})) as site:
        # A test compares the page's five with a server's.
        site.files["/api/daily/2027-03-02"] = json.encode(daily_five(date(2027, 3, 2)))
        yield site


@pytest.fixture
def visit(visit, server):
    def in_hash(path="/", *args, **options):
        page = server.page = visit(f"/#{path}", *args, service_workers="block", **options)
        goto = page.goto
        page.goto = lambda place: goto(f"/#{place}")
        return page

    return in_hash
