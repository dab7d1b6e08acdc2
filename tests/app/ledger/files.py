"""The rules for saving files and opening them: whole, twice, cut short, and on another server."""

from copy import deepcopy
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.ledger.book import Book, Person
from tests.app.ledger.world import CHOICE, Device, World, pick
from tests.app.local import TEACHER, piece_of, token_of

# A player at home, with a phone.
MUM = token_of("mum")


class Saved(NamedTuple):
    teachers: bytes
    school: Book
    mums: bytes
    mum: Person


class Files(World):
    def __init__(self):
        self.files = []
        super().__init__()

    def start_server(self, now):
        super().start_server(now)
        self.book.people["mum"] = Person("mum", ["Mum"])
        self.devices.append(Device("mum", MUM))
        for token, name in ((MUM, "Mum"), (TEACHER, "Ms Lee")):
            self.app.do(token, "save_profile", {"name": name, "face": "owl"})

    @rule()
    def save_files(self):
        changes = self.app.db.total_changes
        teachers, mums = self.app.save_file(TEACHER), self.app.save_file(MUM)
        assert self.app.db.total_changes == changes
        self.files.append(Saved(teachers, self.book.teachers_file(), mums, deepcopy(self.book.people["mum"])))

    @precondition(lambda self: self.files)
    @rule(which=CHOICE, how=st.sampled_from(["whole", "whole", "cut short", "abandoned"]))
    def open_files(self, which, how):
        saved = pick(self.files, which)
        part = saved.teachers[: len(saved.teachers) * 7 // 10]
        self.uploading = how == "abandoned" or (how == "whole" and self.uploading)
        if how == "cut short":
            assert self.app.refusal(TEACHER, "import_profile", piece_of(part))
        elif how == "abandoned":
            self.app.refusal(TEACHER, "import_profile", piece_of(part, last=False))
        else:
            for token, file in ((TEACHER, saved.teachers), (MUM, saved.mums)):
                self.app.open_file(token, file)
                assert self.app.open_file(token, file)["added"] == 0
            self.book.open_teachers_file(saved.school)
            for at, go in saved.mum.goes.items():
                self.book.people["mum"].take_in(at, go)

    @rule(which=st.sampled_from([-1, -1, 0]))
    def move_to_another_server(self, which):
        """With today's files, or with older ones."""
        self.save_files()
        self.start_server(self.app.now + 60)
        self.try_again(which)

    @precondition(lambda self: self.book.pupils())
    @rule(which=CHOICE, what=st.sampled_from(["pupil", "task", "class"]))
    def delete_by_mistake(self, which, what):
        self.save_files()
        if which % 2:
            self.open_files(-1, "abandoned")
        self.delete(which, what)
        self.try_again(-1)

    def try_again(self, which):
        self.open_files(which, "cut short")
        self.records_are_true()
        self.open_files(which, "whole")
