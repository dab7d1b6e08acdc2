"""The rules for printing an assignment, and for marking its sheets."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.ledger.book import Go
from tests.app.ledger.world import CHOICE, World, pick
from tests.app.local import TEACHER
from tests.app.sheets import hands_printed
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.learning.levels import hand_level

MISSED = st.sampled_from([None, [], [1], [2, 3]])


class Paper(World):
    @precondition(lambda self: self.homework())
    @rule(which=CHOICE, printing=st.booleans(), marks=st.lists(st.tuples(CHOICE, MISSED), max_size=4))
    def work_on_paper(self, which, printing, marks):
        _, key = pick(self.homework(), which)
        task = self.book.tasks[key]
        if printing:
            self.print_sheets(key, task)
        for who, missed in marks:
            self.wait()
            self.mark_sheet(key, task, pick(self.book.pupils(task.class_key), who), missed)

    def print_sheets(self, key, task):
        sheets = self.app.do(TEACHER, "print_assignment", class_key=task.class_key, assignment=key)
        listed = self.app.do(TEACHER, "show_class", class_key=task.class_key)["pupils"]
        for one, hands in zip(listed, hands_printed(sheets["html"]).values(), strict=True):
            pupil = self.book.people[one["key"]]
            assert len(hands) == task.count and (isinstance(task.of, str) or hands == task.of)
            for place, cards in enumerate(map(tuple, hands), 1):
                if task.of == "level" and (key, place) not in pupil.goes:
                    assert hand_level(cards) in (None, pupil.level(STANDARD_PUZZLE))
                new = Go("assignment", key, cards, topic="sums" if task.of == "sums" else None)
                assert pupil.goes.setdefault((key, place), new).cards == cards

    def mark_sheet(self, key, task, pupil, missed):
        goes, texts = pupil.in_task(key), {"class_key": task.class_key, "assignment": key}
        unprinted = missed is not None and len(goes) < task.count
        for _ in range(2):
            refusal = self.app.refusal(TEACHER, "mark_paper", {"missed": {pupil.key: missed}}, **texts)
            assert refusal == ("no_sheet" if unprinted else None)
        for place, go in enumerate([] if unprinted else goes, 1):
            if go.paper and missed is None:
                go.over, go.at, go.paper = None, None, False
            elif missed is not None and (go.paper or not go.ending):
                go.over, go.at, go.paper = (
                    "gave_up" if place in missed else "right",
                    go.at or self.app.now,
                    True,
                )
