"""A teacher, and pupils at their assignments."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from tests.kills.witnesses import Line, require, together
from tests.moves import Json
from twentyfour import solve

PUPILS, HANDS_SET = 3, 3


class Worked(NamedTuple):
    cards: tuple[int, ...]
    mistakes: int = 0
    ending: str | None = None


@dataclass
class Pupil:
    token: str
    # By the assignment's key and the hand's number.
    told: dict[tuple[str, int], Worked] = field(default_factory=dict)
    # An attempt, and how its hand will stand after it.
    unanswered: tuple[Json, tuple[str, int], Worked] | None = None


class School:
    """A class that is set one assignment after another."""

    def __init__(self, random: Random, tally: Counter[str]) -> None:
        self._random, self._tally = random, tally
        self._teacher = random.randbytes(16).hex()
        self._pupils: dict[str, Pupil] = {}
        # How many assignments the teacher was told are set, how many are done, and how many are checked.
        self._set = self._done = self._checked = 0
        self._overtaken: set[object] = set()

    async def play(self, line: Line) -> None:
        if len(self._pupils) < PUPILS:
            names = [f"Pupil {letter}" for letter in "ABCDEFGH"[:PUPILS]]
            await line.call("open_class", self._teacher, {"key": "5a", "name": "5A", "pupils": names})
            for card in (await line.call("pupil_cards", self._teacher, class_key="5a"))["cards"]:
                signed_in = await line.call("sign_in", "", {"code": card["code"], "stay": True})
                self._pupils[card["code"]] = Pupil(signed_in["token"])
        while True:
            key = str(self._done)
            if self._set == self._done:
                hands = [[self._random.randint(1, 4), 3, 4, 6] for _ in range(HANDS_SET)]
                await line.call(
                    "set_assignment", self._teacher, {"key": key, "hands": {"own": hands}}, class_key="5a"
                )
                self._set += 1
            await together(self._work(line, pupil, key) for pupil in self._pupils.values())
            self._done += 1

    async def _work(self, line: Line, pupil: Pupil, key: str) -> None:
        while True:
            if not pupil.unanswered:
                hand = await line.call("assignment_hand", pupil.token, assignment=key)
                if not hand["deal"]:
                    return
                at, dealt = (key, len(hand["endings"]) + 1), Worked(tuple(hand["deal"]["cards"]))
                shown = dealt._replace(mistakes=hand["mistakes"])
                require(pupil.told.setdefault(at, dealt) == shown, f"assignment hand {at} came back changed")
                move, after = self._attempt(shown)
                pupil.unanswered = {"id": hand["id"], "cards": shown.cards, **move}, at, after
            attempt, at, after = pupil.unanswered
            ruling = await line.call("assignment_attempt", pupil.token, attempt, assignment=key)
            pupil.told[at], pupil.unanswered = after._replace(ending=ruling["ending"]), None

    def _attempt(self, hand: Worked) -> tuple[Json, Worked]:
        found, luck = solve(hand.cards), self._random.random()
        if luck < 0.3 and not hand.mistakes:
            return {"move": "answer", "text": "+".join(map(str, hand.cards))}, hand._replace(mistakes=1)
        if luck > 0.9 or not found:
            return {"move": "give_up"}, hand._replace(ending="missed")
        return {"move": "answer", "text": found[0]}, hand._replace(
            ending="helped" if hand.mistakes else "unaided"
        )

    def check(self, db: Connection) -> None:
        keys = [key for (key,) in db.execute("SELECT key FROM tasks ORDER BY id")]
        require(keys[: self._set] == list(map(str, range(self._set))), "lost an assignment")
        require(len(keys) <= self._done + 1, "set an assignment twice")
        query = (
            "SELECT place, cards, mistakes, ending FROM work JOIN pupils USING (profile)"
            " WHERE code = ? AND task = (SELECT id FROM tasks WHERE key = ?)"
        )
        for code, pupil in self._pupils.items():
            for key in keys[self._checked :]:
                stored: defaultdict[int, Worked | None] = defaultdict(lambda: None)
                for number, cards, *facts in db.execute(query, (code, key)):
                    stored[number] = Worked(tuple(map(int, cards.split())), *facts)
                for number in range(1, HANDS_SET + 1):
                    told, found = pupil.told.get((key, number)), stored[number]
                    early = pupil.unanswered and pupil.unanswered[1:] == ((key, number), found)
                    require(not told or found == told or early, f"assignment {key}: {found}, and not {told}")
                    self._overtaken |= {(code, key, number, found)} if early else set()
        require(
            not db.execute("SELECT 1 FROM work WHERE task IS NULL").fetchone(), "a hand was written twice"
        )
        self._checked = self._done

    def check_all(self, db: Connection) -> None:
        self._checked = 0
        self.check(db)
        self._tally["assignments finished"] = self._done
        self._tally["stored before a kill and sent again: attempts"] = len(self._overtaken)
