"""The rules for a class's lessons, which pupils come to and go from, and which a teacher may never end."""

from dataclasses import dataclass, field

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.ledger.book import Go, Lesson, Row
from tests.app.ledger.world import CHOICE, World, pick
from tests.app.local import TEACHER, Connection

HANDS = [[1, 2, 3, 4], [3, 3, 8, 8], [4, 6, 7, 7], [5, 6, 6, 7], [2, 2, 3, 9], [1, 5, 5, 5]]
# What each pupil does in turn.
MOVES = st.lists(st.sampled_from(["right", "right", "wrong", "give up", "nothing"]), min_size=2, max_size=4)


@dataclass
class Room:
    """The lesson that is going on."""

    key: str
    lesson: Lesson
    code: str
    # None while she is away. The table then stands as it was left.
    teacher: Connection | None
    attended: float
    # The keys of the pupils who are there.
    present: set = field(default_factory=set)
    # While a hand is open: what each pupil has tried.
    tries: dict | None = None


class Lessons(World):
    def teaching(self):
        return self.room and self.room.teacher

    @precondition(lambda self: self.book.pupils())
    @rule(who=CHOICE, late=st.booleans(), moves=MOVES, close=st.booleans())
    def begin_lesson(self, who, late, moves, close):
        self.wait()
        class_key = pick(self.book.pupils(), who).class_key
        if self.teaching() and self.room.lesson.class_key != class_key:
            self.bell()
        teacher = self.app.open_lesson(class_key, HANDS[who % 3 :][:4])
        if self.room:
            self.ended()
        self.room = Room(self.new_key("lesson"), Lesson(class_key), teacher.code, teacher, self.app.now)
        self.book.tasks[self.room.key] = self.room.lesson
        pupils = self.book.pupils(class_key)
        for pupil in pupils[: max(1, len(pupils) - late)]:
            self.join(self.device_of(pupil, who))
        teacher.do("start")
        self.teach([(moves, close)])

    @precondition(teaching)
    @rule(hands=st.lists(st.tuples(MOVES, st.booleans()), min_size=1, max_size=3))
    def teach(self, hands):
        for moves, close in hands:
            self.wait()
            if not (room := self.room):
                return
            if room.tries is None:
                room.teacher.do("move_on")
                if room.lesson.dealt == 4:
                    self.ended()
                    return
                room.tries, room.lesson.dealt, room.cards = (
                    {},
                    room.lesson.dealt + 1,
                    tuple(room.teacher.cards),
                )
            for device, move in zip((one for one in self.devices if one.tab), moves, strict=False):
                self.answer(device, move)
            if close:
                room.teacher.do("move_on")
                self.count_hand(cut_short=False)

    def answer(self, device, move):
        tries, tab = self.room.tries.get(device.person, []), device.tab
        if move != "nothing" and set(tries) <= {"wrong"}:
            if move == "right":
                tab.answer_rightly()
            elif move == "wrong":
                tab.do("answer", text="+".join(["99"] * (len(tries) + 2)))
            else:
                tab.do("give_up")
            # As after a lost reply.
            assert tab.send(tab.sent) is None
            self.room.tries[device.person] = [*tries, move]

    def count_hand(self, *, cut_short):
        """Whoever was there and did not solve it has missed it, unless there was no time to."""
        room, number = self.room, self.room.lesson.dealt
        for row in (row for row in room.lesson.rows if not row.deleted):
            tries = room.tries.get(row.pupil, [])
            if tries or row.pupil in room.present:
                right, wrong = "right" in tries, tries.count("wrong")
                unsolved = "wrong" if wrong else "gave_up" if tries else "blank"
                row.marks[number] = ("corrected" if wrong else "right") if right else unsolved
                if right or "give up" in tries or not cut_short:
                    go = Go("lesson", room.key, room.cards, mistakes=wrong)
                    go.note(room.attended, over="right" if right else "gave_up")
                    self.book.people[row.pupil].goes[room.key, number] = go
        room.tries = None

    def ended(self):
        room = self.room
        if room.tries is not None:
            working = [key for key in room.present if set(room.tries.get(key, [])) <= {"wrong"}]
            cut_short = bool(working or not room.present)
            room.lesson.cut_short = room.lesson.dealt * cut_short
            self.count_hand(cut_short=cut_short)
        room.lesson.over, room.lesson.ended_at = True, room.attended
        self.bell()
        self.room = None

    def bell(self):
        """Everyone closes their tab, and nobody ends the lesson."""
        for tab in filter(None, [self.room.teacher, *(device.tab for device in self.devices)]):
            tab.close()
        self.room.teacher = None
        for device in self.devices:
            device.tab = None

    def join(self, device):
        pupil, rows = self.book.people[device.person], self.room.lesson.rows
        assert self.app.do(device.token, "show_pupil_page")["lesson"] == self.room.code
        if device.tab:
            device.tab.close()
        device.tab = Connection(self.app, self.room.code, device.token)
        assert device.tab.goodbye is None
        if not (own := [row for row in rows if row.pupil == pupil.key and not row.deleted]):
            rows += (own := [Row(pupil.key, "")])
        own[0].name, own[0].left = pupil.names[-1], False
        self.room.present.add(pupil.key)

    @precondition(lambda self: self.teaching() and self.book.pupils(self.room.lesson.class_key))
    @rule(who=CHOICE, how=st.sampled_from(["leave", "remove", "bar", "stay"]), back=st.booleans())
    def come_and_go(self, who, how, back):
        room, pupil = self.room, pick(self.book.pupils(self.room.lesson.class_key), who)
        for device in [one for one in self.working(pupil.key) if one.tab][:1]:
            if how in ("remove", "bar"):
                room.teacher.do("remove", member=device.tab.member, bar=how == "bar")
                self.sent_out(pupil.key)
                next(
                    row for row in room.lesson.rows if row.pupil == pupil.key and not row.deleted
                ).left = True
            if how == "bar":
                assert Connection(self.app, room.code, device.token).goodbye == "removed"
                room.teacher.do("readmit", barred=room.teacher.update["you"]["barred"][0]["id"])
            if how == "leave":
                device.tab.close()
                device.tab = None
        self.wait()
        if back or how == "stay":
            self.join(self.device_of(pupil, who // 2))

    def sent_out(self, person):
        for device in (one for one in self.devices if one.person == person and one.tab):
            assert device.tab.goodbye
            device.tab = None

    @precondition(lambda self: self.room)
    @rule(how=st.sampled_from(["bell", "stop"]))
    def leave_or_return(self, how):
        self.wait()
        if not self.teaching():
            if self.room:
                self.room.teacher = Connection(self.app, self.room.code, TEACHER)
        elif how == "bell":
            self.bell()
        else:
            self.room.teacher.do("stop")
            self.ended()
        self.wait()

    def lesson_waits(self):
        """Time has passed."""
        for device in (one for one in self.devices if one.tab and not self.works(one)):
            assert device.tab.goodbye
            device.tab = None
            # She is missed at the table a moment later.
            self.app.wait(20)
        if self.teaching():
            self.room.attended = self.app.now
            self.room.present = {device.person for device in self.devices if device.tab}
        elif self.room and self.app.now - self.room.attended >= 3600:
            self.ended()
