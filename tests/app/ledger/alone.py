"""The rules for working alone: practice, the course, the daily five and assignments, on any device."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.ledger.book import WHOLE_ANSWER, Assignment, Go
from tests.app.ledger.world import CHOICE, World, pick
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import answers
from twentyfour.learning.levels import hand_level

MOVE = st.sampled_from(["right", "right", "right", "wrong", "hint", "whole answer", "give up", "resend"])
MOVES = st.lists(MOVE, min_size=1, max_size=5)
SETTINGS = {"usual": {}, "junior": {"puzzle": "10,3,+-"}, "easy": {"level": "1"}}


class Screen(NamedTuple):
    # The go's place in the ledger, and the id that the app dealt it with.
    at: object
    id: str
    go: Go


def right_answers(go):
    return [write(answer) for answer in answers(go.cards, go.puzzle)]


class Alone(World):
    @precondition(lambda self: self.working())
    @rule(who=CHOICE, settings=st.sampled_from(["usual", *SETTINGS]), moves=MOVES)
    def practise(self, who, settings, moves):
        self.play(pick(self.working(), who), partial(self.deal_practice, settings), moves)

    @precondition(lambda self: self.working())
    @rule(who=CHOICE, topic=st.sampled_from(["sums", "three_eights"]), moves=MOVES)
    def follow_course(self, who, topic, moves):
        self.play(pick(self.working(), who), partial(self.deal_course, topic), moves)

    @precondition(lambda self: self.working())
    @rule(who=st.sampled_from([0, 1, -1]), ago=st.sampled_from([0, 1]), moves=MOVES, finish=st.booleans())
    def play_five(self, who, ago, moves, finish):
        deal = partial(self.deal_five, str(self.today - timedelta(ago)))
        self.play(pick(self.working(), who), deal, moves + ["right"] * 5 * finish)

    def homework(self):
        pupils = self.book.pupils()
        return [(one, key) for one in pupils for key in self.book.of_class(Assignment, one.class_key)]

    @precondition(lambda self: self.homework())
    @rule(turns=st.lists(st.tuples(CHOICE, CHOICE, MOVES), min_size=1, max_size=3))
    def do_homework(self, turns):
        for which, device, moves in turns:
            pupil, key = pick(self.homework(), which)
            self.play(self.device_of(pupil, device), partial(self.deal_homework, key), moves)

    @precondition(lambda self: any(device.screen for device in self.devices))
    @rule(who=CHOICE, move=MOVE)
    def go_on_in_an_old_tab(self, who, move):
        """Meanwhile the hand may have been finished or deleted, and the player signed out."""
        self.move(pick((device for device in self.devices if device.screen), who), move)

    def play(self, device, deal, moves):
        """A hand that is left open is walked away from."""
        person = self.book.people[device.person]
        for at, move in enumerate(moves):
            if self.works(device) and (at == 0 or device.screen.go.over):
                device.screen = deal(device, person)
            if not device.screen:
                return
            self.move(device, move)
        # Whatever was done is there on their other device.
        for other in self.working(person.key)[-1:]:
            other.screen = deal(other, person)

    def shown(self, person, dealt, context, where, at=None, topic=None):
        """Enters a hand that is new. One that is not must come as it was left."""
        at, cards = at or dealt["id"], tuple(dealt["cards"])
        go = person.goes.setdefault(at, Go(context, where, cards, Puzzle(*dealt["puzzle"]), topic))
        told = (cards, dealt["open"], dealt["ending"], dealt["hints"], dealt["mistakes"])
        assert told == (go.cards, not go.over, go.ending, go.hints, go.mistakes)
        return Screen(at, dealt["id"], go)

    def deal_practice(self, settings, device, person):
        context = "level" if settings == "easy" else "practice"
        left, dealt = (
            person.open_in(context, settings),
            self.app.do(device.token, "practice_hand", **SETTINGS[settings]),
        )
        assert dealt["id"] in left or not left
        if context == "practice":
            assert dealt["level"] == person.level(Puzzle(*dealt["puzzle"]))
        return self.shown(person, dealt, context, settings)

    def deal_course(self, topic, device, person):
        left, dealt = person.open_in("course", topic), self.app.do(device.token, "course_hands", lesson=topic)
        hands = [self.shown(person, one["deal"], "course", topic, topic=topic) for one in dealt]
        first = next(hand for hand in hands if not hand.go.over)
        assert first.at in left or not left
        return first

    def deal_five(self, day, device, person):
        hands = [self.shown(person, one, "daily", day) for one in self.app.do(device.token, "daily", day=day)]
        return next((hand for hand in hands if not hand.go.over), None)

    def deal_homework(self, key, device, pupil):
        task, goes = self.book.tasks[key], pupil.in_task(key)
        reply = self.app.do(device.token, "assignment_hand", assignment=key)
        assert reply["endings"] == [go.ending for go in goes if go.over]
        places = range(1, task.count + 1)
        to_do = [at for at in places if (key, at) not in pupil.goes or not pupil.goes[key, at].over]
        assert bool(reply["deal"]) == bool(to_do)
        if not to_do:
            return None
        # One that was dealt already comes first.
        place = min(to_do, key=lambda at: (key, at) not in pupil.goes)
        if isinstance(task.of, list):
            assert reply["deal"]["cards"] == task.of[place - 1]
        elif task.of == "level" and (key, place) not in pupil.goes:
            assert hand_level(reply["deal"]["cards"]) in (None, pupil.level(STANDARD_PUZZLE))
        topic = task.of if task.of == "sums" else None
        return self.shown(pupil, reply["deal"], "assignment", key, (key, place), topic)

    def move(self, device, move):
        self.wait()
        if move != "resend" or not device.sent:
            device.sent = device.screen, *self.request(device.screen, move)
        screen, name, body, noted = device.sent
        person, set_work = self.book.people.get(device.person), screen.go.context == "assignment"
        texts = {"assignment": screen.go.where}
        if not self.works(device):
            assert self.app.refusal(device.token, name, body, **texts)
            return
        go = person.goes.get(screen.at)
        listed = screen.go.where in self.book.of_class(Assignment, person.class_key)
        if set_work and not (listed and go and go.cards == screen.go.cards):
            # Its page has gone: the assignment was deleted, or she has moved.
            assert name != "assignment_attempt" or self.app.refusal(device.token, name, body, **texts)
            return
        was_open, reply = not go.over, self.app.do(device.token, name, body, **texts)
        if name == "practice_hints":
            # A hand with no solution has just one hint.
            assert reply["stage"] == body["stage"] or not right_answers(go)
            noted = {"hints": reply["stage"]}
        go.note(self.app.now, **noted)
        if name != "practice_hints":
            assert (reply["hints"], reply["mistakes"]) == (go.hints, go.mistakes)
            assert (reply["right"], reply["ending"]) == (go.over == "right", go.over and go.ending)
        # Help had elsewhere with the cards of an assignment is help with the assignment.
        stage = WHOLE_ANSWER if was_open and noted.get("over") == "gave_up" else noted.get("hints", 0)
        for other in person.goes.values() if not (set_work and was_open) else ():
            same = (sorted(other.cards), other.puzzle) == (sorted(go.cards), go.puzzle)
            if same and other.context == "assignment" and other.where in self.book.tasks:
                other.note(self.app.now, hints=stage)

    def request(self, screen, move):
        """The page owns up to nothing: it is the app that counts."""
        go = screen.go
        body = {"id": screen.id, "cards": go.cards, "puzzle": go.puzzle}
        name = "assignment_attempt" if go.context == "assignment" else "practice_attempt"
        if move in ("hint", "whole answer"):
            return "practice_hints", body | {"stage": 1 if move == "hint" else 4, "lesson": go.topic}, {}
        if move == "give up":
            return name, body | {"move": "give_up"}, {"over": "gave_up"}
        if move == "wrong":
            text = "+".join(["99"] * (len(go.wrong) + 2))
            return name, body | {"move": "answer", "text": text}, {"wrong": text}
        right = (
            {"move": "answer", "text": found[0]} if (found := right_answers(go)) else {"move": "no_solution"}
        )
        return name, body | right, {"over": "right"}
