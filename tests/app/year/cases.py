"""Calls every operation as people do, for test_costs.py to count and benchmarks/operations to time.

A scene leaves the store fit for playing it again.
"""

import json
from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from secrets import token_hex
from statistics import median
from typing import Any

from tests.app.year.school import CLASS, KEEN, Size, give_lesson, token
from twentyfour import solve
from twentyfour.app.api import OPERATIONS, call
from twentyfour.app.core.context import App, Caller
from twentyfour.learning.sprint import sprint_hands

# What a page repeats, or asks as it opens. These must not grow with history.
FLAT = {
    *("show_pupil_page", "assignment_hand", "attend_championship", "describe_table"),
    *("list_classes", "show_class", "list_assignments", "show_assignment", "list_lessons"),
    *("about", "show_profile", "list_open", "show_path", "practice_hand", "daily", "course_hands"),
}
TEACHER, PUPIL = token("teacher", 0), token("pupil", 0, 0)
# As the page asks.
LATEST, PIECE_BYTES = "20", 120_000
# Each command's arguments. One that stays is timed until it shows these words.
COMMANDS = {
    "solve": ("3 3 8 8", ""),
    "check": ("3,3,8,8 8/(3-8/3)", ""),
    "worksheet": ("--count 20", ""),
    "simulate": ("--bots novice,expert --games 10 --seed 1", ""),
    "replay": ("{game}", ""),
    "recover": ("1 --data {data}", ""),
    "backup": ("{data}/../backup --data {data}", ""),
    "restore": ("{data}/../backup --data {data}/../restored", ""),
    "serve": ("--port 0 --no-browser --data {data}", r"http://[\w.]+:\d+"),
    "play": ("--data {data}/../terminal", "Practice"),
    "join": ("{link} --name Ann --data {data}/../terminal", "Ann"),
}


@dataclass
class Visitor:
    """Calls operations, and notes what each call costs by the meter."""

    app: App
    size: Size
    meter: Callable[[], float]
    round: int = 0
    # By operation and by which of its calls in a round it is; one for each round.
    costs: defaultdict[tuple[str, int], list[float]] = field(default_factory=lambda: defaultdict(list))
    _calls: Counter[tuple[str, int]] = field(default_factory=Counter)

    async def __call__(self, who: str, name: str, body: object = None, **texts: str) -> Any:
        encoded, began = json.dumps(body).encode(), self.meter()
        file = await call(self.app, name, Caller(who), {"class_key": CLASS, **texts}, encoded)
        cost = self.meter() - began
        # The pieces of a file are one call.
        if texts.get("start", "0") != "0" or (isinstance(body, dict) and body.get("start")):
            self.costs[name, self._calls[name, self.round]][-1] += cost
        else:
            self._calls[name, self.round] += 1
            self.costs[name, self._calls[name, self.round]].append(cost)
        return json.loads(file.content) if file.media_type == "application/json" else file.content

    def dearest(self) -> dict[str, float]:
        """By operation, the cost of its dearest case. The first round fills caches, and is left out."""
        found: dict[str, float] = {}
        for (name, _), costs in self.costs.items():
            found[name] = max(found.get(name, 0), median(costs[1:] or costs))
        return found


def _answer(hand: Any) -> dict[str, object]:
    found = solve(hand["cards"])
    move = {"move": "answer", "text": found[0]} if found else {"move": "no_solution"}
    return {"id": hand["id"], "cards": hand["cards"], "ms": 9000, **move}


async def home(ask: Visitor) -> None:
    for who in (KEEN, PUPIL, TEACHER):
        await ask(who, "show_profile", days="recent")
        for name in ("about", "list_open", "show_path", "show_course", "show_progress", "show_career"):
            await ask(who, name)
        for game in (await ask(who, "list_games"))["games"][:1]:
            await ask(who, "game_meaning", code=game["code"], number=str(game["number"]))
    await ask(KEEN, "save_profile", {"name": "Ann", "face": "fox"})
    card = await ask(KEEN, "recovery_card", {"code": ""})
    await ask((await ask("", "recover_profile", {"code": card["code"]}))["token"], "leave_profile")
    table = await ask(KEEN, "open_table", {"format": "duel"})
    await ask(KEEN, "describe_table", code=table["code"])
    await ask(KEEN, "check_answer", {"cards": [3, 3, 8, 8], "answer": "8/(3-8/3)"})


async def alone(ask: Visitor) -> None:
    hand = await ask(KEEN, "practice_hand")
    await ask(KEEN, "practice_hints", {"cards": hand["cards"], "stage": 1})
    await ask(KEEN, "practice_attempt", _answer(hand))
    await ask(KEEN, "practice_solution", {"cards": hand["cards"]})
    await ask(KEEN, "daily", day=str(date.today() + timedelta(9 + ask.round)))
    for stop in ("near", "moon"):
        for one in await ask(KEEN, "course_hands", lesson=stop):
            await ask(KEEN, "practice_attempt", _answer(one["deal"]))
    await ask(KEEN, "course_hints", {"cards": [1, 2, 5, 5]}, lesson="near")
    seed = (await ask(KEEN, "sprint_track"))["seed"]
    hands = [hand for hand, _ in sprint_hands(seed)[:15]]
    await ask(KEEN, "sprint_answer", _answer({"id": "sprint", "cards": hands[0]}))
    goes = [{"ms": 5000, "text": solve(hand)[0]} for hand in hands]
    await ask(KEEN, "sprint_finish", {"seed": seed, "goes": goes})
    await ask(KEEN, "show_sprint", seed=str(seed))
    link = {"challenge": (await ask(KEEN, "list_matches"))["fresh"], "deal": True}
    for _ in range(5):
        await ask(KEEN, "practice_attempt", _answer((await ask(KEEN, "match_turn", link))["hands"][-1]))


async def desk(ask: Visitor) -> None:
    await ask(TEACHER, "list_classes")
    for who in (TEACHER, KEEN):
        await ask(who, "list_lessons", latest=LATEST)
    await ask(TEACHER, "claim_lessons", {"tokens": {"AAAAAA": TEACHER}})
    await ask(TEACHER, "show_class")
    await ask(TEACHER, "rename_class", {"name": "5-C"})
    await ask(TEACHER, "show_term")
    await ask(TEACHER, "suggest_hands")
    names, new = [f"Name{at} Surname" for at in range(30)], token_hex(8)
    await ask(TEACHER, "read_names", {"text": "\n".join(names), "class_key": CLASS})
    pupil = (await ask(TEACHER, "open_class", {"key": new, "name": "New", "pupils": names}))["pupils"][0]
    await ask(TEACHER, "add_pupils", {"pupils": ["Ada", "Bo"]}, class_key=new)
    await ask(TEACHER, "change_pupil", {"name": "Cy"}, class_key=new, pupil=pupil["key"])
    await ask(TEACHER, "replace_code", class_key=new, pupil=pupil["key"])
    await ask("", "sign_in", {"code": (await ask(TEACHER, "pupil_cards"))["cards"][1]["code"]})
    await ask(TEACHER, "delete_class", class_key=new)
    await ask(TEACHER, "count_hands", {"highest": 13})
    await ask(TEACHER, "read_hands", {"text": "\n".join(f"{at} 3 8 8" for at in range(1, 14))})
    await ask(TEACHER, "worksheet", {"count": 20})


async def assignments(ask: Visitor) -> None:
    await ask(TEACHER, "list_assignments", latest=LATEST)
    await ask(TEACHER, "show_assignment", assignment="a")
    await ask(PUPIL, "show_pupil_page", latest=LATEST)
    for of in ("level", "hands", "near"):
        await ask(TEACHER, "set_assignment", {"key": of, "of": of, "hands": {"count": 10}})
        await ask(TEACHER, "change_assignment", {"title": "Fractions"}, assignment=of)
        hand = await ask(PUPIL, "assignment_hand", assignment=of)
        await ask(PUPIL, "assignment_attempt", _answer(hand["deal"]), assignment=of)
        await ask(TEACHER, "print_assignment", assignment=of)
        missed = {pupil["key"]: [2, 5] for pupil in (await ask(TEACHER, "show_class"))["pupils"]}
        await ask(TEACHER, "mark_paper", {"missed": missed}, assignment=of)
        await ask(TEACHER, "delete_assignment", assignment=of)


async def lessons(ask: Visitor) -> None:
    await ask(TEACHER, "open_lesson", {"format": "class", "hands": {"count": 10}, "tablets": 2})
    await ask(TEACHER, "show_answers", {"cards": [2, 3, 4, 6]})
    game = {"code": await give_lesson(ask.app, 0, ask.size.pupils), "number": "1"}
    await ask(TEACHER, "list_lessons", group=CLASS, latest=LATEST)
    for name in ("review", "game_story", "report_csv", "game_file"):
        await ask(TEACHER, name, **game)
    await ask(PUPIL, "review", **game)
    await ask(TEACHER, "delete_lesson", **game)


async def championship(ask: Visitor) -> None:
    await ask(TEACHER, "my_championships")
    cup = {"code": (await ask(TEACHER, "open_championship", {"title": "Cup"}))["code"]}
    await ask(TEACHER, "describe_championship", **cup)
    await ask(KEEN, "enter_championship", {}, **cup)
    await ask(KEEN, "leave_championship", **cup)
    await ask(TEACHER, "enter_class", **cup)
    for at in range(ask.size.pupils):
        await ask(token("pupil", 0, at), "attend_championship", **cup)
    await ask(TEACHER, "direct_championship", {"type": "start", "number": 1}, **cup)
    await ask(PUPIL, "attend_championship", **cup)
    await ask(TEACHER, "championship_csv", **cup)
    await ask(TEACHER, "delete_championship", **cup)


async def leaving(ask: Visitor) -> None:
    """The downloads, imports and erasures. It can be played only once."""
    await ask(TEACHER, "term_csv")
    await ask(TEACHER, "term_workbook")
    for who in (KEEN, TEACHER):
        file, other = bytearray(), token_hex(16)
        while piece := await ask(who, "export_profile", start=str(len(file))):
            file += piece
        for start in range(0, len(file), PIECE_BYTES):
            end = start + PIECE_BYTES
            piece = {"content": b64encode(file[start:end]).decode(), "start": start, "last": end >= len(file)}
            if not start:
                await ask(other, "read_profile_label", piece)
            await ask(other, "import_profile", piece)
    await ask(KEEN, "erase_progress")
    await ask(KEEN, "erase_profile")
    await ask(TEACHER, "delete_pupil", pupil=(await ask(TEACHER, "show_class"))["pupils"][0]["key"])
    await ask(TEACHER, "delete_class")


Scene = Callable[[Visitor], Awaitable[None]]
SCENES: list[Scene] = [home, alone, desk, assignments, lessons, championship]


def without_case(visitor: Visitor) -> set[str]:
    return set(OPERATIONS) - set(visitor.dearest())
