"""One state machine over the app's operations, checked against a ledger of what each person did.

TWENTYFOUR_LEDGER="EXAMPLES SEED" makes its slow case longer, from another seed.
"""

import os

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule, run_state_machine_as_test

from tests.app.ledger.alone import Alone
from tests.app.ledger.checks import Checks
from tests.app.ledger.desk import Desk
from tests.app.ledger.files import Files
from tests.app.ledger.lessons import Lessons
from tests.app.ledger.paper import Paper
from twentyfour.app.live.sweeping import sweep

EXAMPLES, SEED = map(int, os.environ.get("TWENTYFOUR_LEDGER", "14 0").split())


class School(Checks, Alone, Lessons, Desk, Paper, Files):
    @initialize(namesakes=st.booleans(), of=st.sampled_from(["hands", "level", "sums"]))
    def begin_term(self, namesakes, of):
        self.open_class(namesakes)
        self.open_class(False)
        self.set_assignment(0, of, 0)
        for at, pupil in enumerate(self.book.pupils()[:2]):
            self.sign_in(pupil, stay=bool(at))
        self.do_homework([(0, 0, ["right", "hint"]), (1, 0, ["wrong", "right"])])
        # The second lesson ends the first.
        for late in (False, True):
            self.begin_lesson(0, late, ["right", "wrong"], late)
            self.come_and_go(0, "bar" if namesakes else "remove", not late)
            if of == "level" and not late:
                # A loan runs out in the lesson.
                self.let_time_pass(130)

    @rule(minutes=st.sampled_from([40, 70, 130, "midnight", "midnight", 40 * 24 * 60]))
    def let_time_pass(self, minutes):
        seconds = self.until_midnight() if minutes == "midnight" else 60 * minutes
        self.wait(seconds)
        for _ in range(2):
            self.app.run(sweep(self.app.app, seconds))

    @rule(killed=st.booleans())
    def restart(self, killed):
        self.wait()
        self.app.restart(killed=killed)
        if self.room:
            self.room.teacher = None
        for device in self.devices:
            device.tab = None


@pytest.mark.parametrize("examples", [4, pytest.param(EXAMPLES, marks=pytest.mark.slow)])
def test_every_record_agrees_with_the_ledger(examples):
    # Shrinking takes many minutes. A failure prints its steps as they were.
    chosen = settings(
        max_examples=examples,
        stateful_step_count=40,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(SEED)(School), settings=chosen)
