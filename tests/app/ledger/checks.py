"""What must agree with the ledger after every step."""

import csv
import io
from collections import Counter
from datetime import timedelta

from hypothesis.stateful import invariant, rule
from openpyxl import load_workbook

from tests.app.ledger.book import Assignment, teachers_day
from tests.app.ledger.world import World
from tests.app.local import TEACHER
from twentyfour.arithmetic.kinds import kind


def figures(goes):
    return [len(goes), sum(go.ending == "unaided" for go in goes)]


def told(stretch):
    return [stretch["hands"], stretch["unaided"]]


def grouped(goes, by):
    return {key: [go for go in goes if by(go) == key] for key in map(by, goes)}


def by_kind(goes):
    """A hand of a topic counts under that topic's idea."""
    kinds = grouped(goes, lambda go: go.topic or kind(go.cards, go.puzzle))
    return {name: figures(alike) for name, alike in kinds.items()}


def monday(go):
    return str((day := teachers_day(go.at)) - timedelta(day.weekday()))


def tables_of(file):
    """Those of a CSV file, without their headings."""
    tables = file.decode("utf-8-sig").split("\r\n\r\n")
    return [list(csv.reader(io.StringIO(table)))[1:] for table in tables]


def as_cells(rows):
    return [list(map(str, row)) for row in rows]


class Checks(World):
    @invariant()
    def records_are_true(self):
        book, changes = self.book, self.app.db.total_changes
        assert [one["key"] for one in self.app.do(TEACHER, "list_classes")] == book.classes
        for token, person in {
            one.person: (one.token, book.people[one.person]) for one in self.working()
        }.values():
            self.check_progress(token, person)
            if person.class_key:
                self.check_pupil_page(token, person)
        for device in [one for one in self.devices if not self.works(one)][-2:]:
            assert self.app.refusal(device.token, "show_pupil_page") == "signed_out"
            assert self.app.do(device.token, "show_progress")["overall"]["hands"] == 0
        for class_key in book.classes:
            self.check_term(class_key)
            for key, task in book.of_class(Assignment, class_key).items():
                self.check_assignment(class_key, key, task)
            for key, code in self.reports(class_key):
                self.check_lesson(code, book.tasks[key])
        assert self.app.db.total_changes == changes, "a read wrote"
        miscounted = (
            "SELECT 1 FROM profiles p WHERE hands != (SELECT count(*) FROM work WHERE profile = p.id)"
        )
        assert not self.app.db.execute(miscounted).fetchall()

    @invariant()
    def only_those_who_have_left_are_sent_away(self):
        assert not any(device.tab.goodbye for device in self.devices if device.tab)
        assert not (
            self.teaching() and (self.room.teacher.goodbye or self.room.teacher.game["phase"] == "over")
        )

    @rule()
    def look_back(self):
        """These are too slow to read after every step."""
        changes = self.app.db.total_changes
        for device in self.working():
            career, person = self.app.do(device.token, "show_career"), self.book.people[device.person]
            assert career["hands"] == len(person.counted())
            assert {day["date"]: day["hands"] for day in career["days"]} == person.fives()
            for game in self.app.do(device.token, "list_games")["games"]:
                meant = self.app.do(
                    device.token, "game_meaning", code=game["code"], number=str(game["number"])
                )
                assert meant["game"] == game["summary"]
        for key in self.book.classes[:1]:
            sheets = load_workbook(io.BytesIO(self.app.do(TEACHER, "term_workbook", class_key=key)))
            cells = [
                [[str(cell or 0).removesuffix(" 00:00:00") for cell in row] for row in list(sheet.values)[1:]]
                for sheet in sheets
            ]
            tables = tables_of(self.app.do(TEACHER, "term_csv", class_key=key))
            assert cells == [[[cell.lstrip("'") or "0" for cell in row] for row in table] for table in tables]
        assert self.app.db.total_changes == changes, "a read wrote"

    def signed_out(self, devices):
        """Also when a deletion has been acknowledged, before anything else can run."""
        self.erased_names_are_gone()
        super().signed_out(devices)

    @invariant()
    def erased_names_are_gone(self):
        erased = self.names - {name for pupil in self.book.pupils() for name in pupil.names}
        if erased and not self.uploading:
            stored = self.app.stored_bytes()
            assert not [name for name in erased if name.encode() in stored]

    def check_progress(self, token, person):
        progress, counted = self.app.do(token, "show_progress"), person.counted()
        assert (told(progress["overall"]), progress["level"]) == (figures(counted), person.level())
        assert {name: told(one) for name, one in progress["kinds"].items()} == by_kind(counted)
        own, fives = self.app.do(token, "show_profile", today=str(self.today)), person.fives()
        assert (own["name"], own["streak"]) == (person.names[-1], person.streak(self.today))
        assert (own["today"], own["yesterday"] or 0) == (
            fives[str(self.today)],
            fives[str(self.today - timedelta(1))],
        )

    def check_pupil_page(self, token, pupil):
        page, wanted = self.app.do(token, "show_pupil_page"), {}
        for key, task in self.book.of_class(Assignment, pupil.class_key).items():
            done = sum(bool(go.ending) for go in pupil.in_task(key))
            wanted[key] = task.title, done, bool(task.due and done < task.count and self.today > task.due)
        assert {
            one["key"]: (one["title"], one["done"], one["overdue"]) for one in page["assignments"]
        } == wanted
        code = self.room.code if self.room and self.room.lesson.class_key == pupil.class_key else None
        assert page["lesson"] in ([code] if self.teaching() else [code, None])

    def check_term(self, class_key):
        term = self.app.do(TEACHER, "show_term", class_key=class_key)
        keys = [row["pupil"]["key"] for row in term["pupils"]]
        assert sorted(keys) == sorted(pupil.key for pupil in self.book.pupils(class_key))
        totals, weeks, dates = [], [], []
        for row, pupil in zip(term["pupils"], map(self.book.people.get, keys), strict=True):
            goes, own, twin = self.book.in_term(pupil), row["headway"], row["pupil"]["twin"]
            by_week = [[week, *figures(alike)] for week, alike in grouped(goes, monday).items()]
            assert [[week["monday"], *told(week)] for week in own["weeks"]] == by_week
            assert {one["kind"]: told(one) for one in own["kinds"]} == by_kind(goes)
            name = pupil.names[-1] + (f" #{twin}" if twin > 1 else "")
            totals.append([name, *figures(goes)])
            weeks += [[week, name, *counts] for week, *counts in by_week]
            for (day, key), alike in grouped(goes, lambda go: (teachers_day(go.at), go.where)).items():
                solved = sum(go.ending != "missed" for go in alike)
                paper = sum(go.paper for go in alike)
                dates.append([day, name, self.book.tasks[key].title, *figures(alike), solved, paper])
        assert len({name for name, *_ in totals}) == len(totals)
        assert told(term["whole"]) == [sum(row[at] for row in totals) for at in (1, 2)]
        pupils_table, _, weeks_table, dates_table = tables_of(
            self.app.do(TEACHER, "term_csv", class_key=class_key)
        )
        assert ([row[:3] for row in pupils_table], weeks_table) == (as_cells(totals), as_cells(weeks))
        assert sorted(dates_table) == sorted(as_cells(dates))

    def check_assignment(self, class_key, key, task):
        report, wanted = self.app.do(TEACHER, "show_assignment", class_key=class_key, assignment=key), {}
        for pupil in self.book.pupils():
            goes, here = pupil.in_task(key), pupil.class_key == class_key
            done = [go for go in goes if go.ending]
            finished = max(teachers_day(go.at) for go in done) if len(done) == task.count else None
            days = [teachers_day(go.at) for go in done if not go.paper] if finished else [self.today] * here
            late = bool(task.due and days and max(days) > task.due)
            hands = [
                (list(go.cards), go.ending, go.hints, go.mistakes, go.wrong[:5], go.paper) for go in goes
            ]
            if here or goes:
                wanted[pupil.key] = len(done), finished and str(finished), late, hands
        assert len(report["pupils"]) == len(wanted)
        for row in report["pupils"]:
            hands = [
                (
                    one["cards"],
                    one["ending"],
                    one["hints"],
                    one["mistakes"],
                    [slip["text"] for slip in one["slips"]],
                    one["paper"],
                )
                for one in row["hands"]
            ]
            assert (row["done"], row["finished"], row["late"], hands) == wanted[row["pupil"]["key"]]

    def check_lesson(self, code, lesson):
        seen, numbers = self.app.do(TEACHER, "review", code=code, number="1"), range(1, lesson.dealt + 1)
        report, rows = seen["report"], lesson.rows
        assert [(one["name"], one["deleted"]) for one in seen["players"]] == [
            ("" if row.deleted else row.name, row.deleted) for row in rows
        ]
        marks = [[row.marks.get(number, "absent") for number in numbers] for row in rows]
        assert [[mark["result"] for mark in row] for row in report["marks"]] == marks
        rights = [sum(mark in ("right", "corrected") for mark in row) for row in marks]
        assert report["left"] == [at for at, row in enumerate(rows) if row.left or row.deleted]
        hard = {
            number for row in rows if not row.left for number, mark in row.marks.items() if mark != "right"
        }
        assert {one["number"] for one in report["trouble"]} == hard - {lesson.cut_short}
        grid, *_ = tables_of(self.app.do(TEACHER, "report_csv", code=code, number="1"))
        assert [row[2] for row in grid] == list(map(str, rights))
        assert max(Counter(row[0] for row in grid).values()) == 1
