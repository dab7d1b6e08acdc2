"""The rules for signing in and out, and for what a teacher sets, changes and deletes."""

from datetime import timedelta

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.ledger.book import Assignment, Lesson, Person
from tests.app.ledger.world import CHOICE, World, pick
from tests.app.local import TEACHER, ZONE
from twentyfour.learning.daily import daily_five


class Desk(World):
    def new_name(self):
        self.names.add(name := f"{self.new_key('Pupil')}Xq")
        return name

    @precondition(lambda self: len(self.book.classes) < 2)
    @rule(namesakes=st.booleans())
    def open_class(self, namesakes):
        key, first = self.new_key("class"), self.new_name()
        names = [first, first if namesakes else self.new_name(), self.new_name()]
        self.app.open_class(key, names[:2])
        for _ in range(2):
            self.app.do(TEACHER, "add_pupils", {"pupils": names[2:]}, class_key=key)
        self.book.classes.append(key)
        for card, name in zip(self.app.cards(key), names, strict=True):
            self.book.people[card["key"]] = Person(card["key"], [name], key)

    @precondition(lambda self: self.book.classes)
    @rule(which=CHOICE, of=st.sampled_from(["hands", "level", "sums"]), days=st.sampled_from([0, 1, None]))
    def set_assignment(self, which, of, days):
        key, class_key = self.new_key("task"), pick(self.book.classes, which)
        due = None if days is None else self.today + timedelta(days)
        # One of them is also in today's five.
        own = [list(daily_five(self.today)[0].cards), [1, 1, 1, 1], [3, 3, 7, 7]]
        hands = {"own": own} if of == "hands" else {"count": 3}
        body = {
            "key": key,
            "title": f"Homework #{key[4:]}",
            "due": due and str(due),
            "of": of,
            "hands": hands,
        }
        for _ in range(2):
            self.app.do(TEACHER, "set_assignment", body, class_key=class_key, zone=ZONE)
        self.book.tasks[key] = Assignment(class_key, body["title"], due, 3, own if of == "hands" else of)

    @precondition(lambda self: self.book.pupils())
    @rule(who=CHOICE, how=st.sampled_from(["borrow", "own", "again", "sign out", "new card"]))
    def change_device(self, who, how):
        # Mostly one that is in a lesson.
        device = self.device_of(pick(self.book.pupils(), who), who // 2)
        device = pick([device, *(one for one in self.devices * 2 if one.tab)], who // 3)
        pupil = self.book.people[device.person]
        assert self.app.refusal(device.token, "erase_progress") == "ask_teacher"
        if how == "new card":
            self.app.do(TEACHER, "replace_code", class_key=pupil.class_key, pupil=pupil.key)
            self.signed_out(self.working(pupil.key))
        elif how == "sign out":
            self.app.do(device.token, "leave_profile")
            self.signed_out([device])
        elif how == "again":
            self.sign_in(pupil, stay=False, held=[device.token])
            self.signed_out([device])
        elif len(self.working(pupil.key)) < 3:
            self.sign_in(pupil, stay=how == "own")

    def signed_out(self, devices):
        for device in devices:
            device.until = 0
        self.wait()

    @precondition(lambda self: self.book.pupils())
    @rule(who=CHOICE, how=st.sampled_from(["move", "rename", "move and delete the class"]))
    def change_pupil(self, who, how):
        pupil = pick([one for one in self.book.pupils() if one.goes] or self.book.pupils(), who)
        before = pupil.class_key
        to = next((key for key in self.book.classes if key != before), before)
        change = {"name": self.new_name()} if how == "rename" else {"group": to}
        self.app.do(TEACHER, "change_pupil", change, class_key=pupil.class_key, pupil=pupil.key)
        if "name" in change:
            pupil.names.append(change["name"])
        elif to != pupil.class_key:
            pupil.class_key = to
            self.sent_out(pupil.key)
            self.wait()
            if how != "move":
                self.records_are_true()
                self.delete(self.book.classes.index(before), "class")

    @precondition(lambda self: self.book.pupils())
    @rule(which=CHOICE, what=st.sampled_from(["pupil", "pupil", "task", "task", "class"]))
    def delete(self, which, what):
        book, before = self.book, self.book.pupils()
        self.uploading = self.uploading and what == "task"
        if what == "pupil":
            pupil = pick([one for one in before if one.goes] or before, which)
            self.app.do(TEACHER, "delete_pupil", class_key=pupil.class_key, pupil=pupil.key)
            book.delete_pupil(pupil)
            if self.room:
                self.room.present.discard(pupil.key)
        elif what == "class":
            self.app.do(TEACHER, "delete_class", class_key=(key := pick(book.classes, which)))
            book.delete_class(key)
        elif listed := self.listed_tasks():
            key, name, texts = pick(listed, which)
            self.app.do(TEACHER, name, **texts)
            book.delete_task(key)
        if self.room and not (self.room.key in book.tasks and self.room.lesson.class_key):
            assert all(device.tab.goodbye for device in self.devices if device.tab)
            self.bell()
            self.room.lesson.over, self.room = True, None
        self.signed_out(
            [one for pupil in before if pupil.key not in book.people for one in self.working(pupil.key)]
        )

    def listed_tasks(self):
        """Each with the operation that deletes it."""
        found = []
        for class_key in self.book.classes:
            for key in self.book.of_class(Assignment, class_key):
                found.append((key, "delete_assignment", {"class_key": class_key, "assignment": key}))
            for key, code in self.reports(class_key):
                found.append((key, "delete_lesson", {"code": code}))
        return found + ([(self.room.key, "delete_lesson", {"code": self.room.code})] if self.room else [])

    def reports(self, class_key):
        """The key of each lesson that should have a report, with the code that it is listed under."""
        lessons = self.book.of_class(Lesson, class_key)
        keys = sorted(
            (key for key, one in lessons.items() if one.over and one.rows is not None),
            key=lambda key: -lessons[key].ended_at,
        )
        listed = self.app.do(TEACHER, "list_lessons", group=class_key)["lessons"]
        assert [(one["date"], one["hands"]) for one in listed] == [
            (lessons[key].ended_at, lessons[key].dealt) for key in keys
        ]
        return [(key, one["code"]) for key, one in zip(keys, listed, strict=True)]
