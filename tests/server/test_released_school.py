"""A school and a family as release 88c8958 stored them: store 2, two player files, and what it answered."""

import json
import shutil
from datetime import date, datetime

import pytest

from scripts.record_store import RELEASED
from tests.server.school import Calendar, User, store_bytes
from tests.server.test_released import holds
from twentyfour.app.live.sweeping import end_what_is_over
from twentyfour.server.requests import APP
from twentyfour.store.database import FILE_NAME

THEN = json.loads((RELEASED / "school-2.json").read_bytes())


async def assert_answers_as_then(user, whose):
    for name, texts, then in (asked[1:] for asked in THEN["answers"] if asked[0] == whose):
        now = await user.do(name, **texts)
        if name == "show_career":
            # Only the latest strength is given, by show_profile.
            then = {fact: then[fact] for fact in then.keys() - {"strengths"}}
            # A game from a file has a code of its own.
            then = then | {
                "bests": {feat: {"summary": one["summary"]} for feat, one in then["bests"].items()}
            }
        elif name == "show_progress":
            # The course's hands count under its idea.
            assert now["kinds"]["sums"]["hands"] >= 7
            then = then | {"kinds": {}}
        elif name == "show_profile":
            # The day of her lesson counts beside those of her two daily fives.
            then = then | {"streak": {"current": 3, "longest": 3, "days": 3}}
        elif name == "show_assignment":
            assert now["pupils"].pop()["moved_to"] == "5-Б"
        assert name == "show_term" or holds(now, then), name


async def terms(teacher):
    """Each class's weeks by pupil: as they are, and as they were."""
    for _, name, texts, then in (asked for asked in THEN["answers"] if asked[1] == "show_term"):
        both = await teacher.do(name, **texts), then
        yield [
            {(one["pupil"]["name"], one["pupil"]["key"]): one["headway"]["weeks"] for one in term["pupils"]}
            for term in both
        ]


@pytest.fixture
async def calendar(room):
    await room.stop()
    shutil.copy(RELEASED / "school-2.sqlite3", room.data / FILE_NAME)
    await room.start()
    calendar = Calendar(room)
    calendar.now = datetime(2027, 9, 20, 9)
    await end_what_is_over(room.server.app[APP])
    return calendar


async def test_a_family_and_its_term_are_as_they_were_and_no_hand_counts_twice(room, calendar):
    child, teacher, bohdan = (User(room, token) for token in THEN["tokens"].values())
    await assert_answers_as_then(child, "child")
    await assert_answers_as_then(teacher, "teacher")
    path = await child.do("show_path")
    assert {stop["name"]: stop["stars"] for stop in path["stops"] if stop["stars"]} == {
        "sums": 3,
        "novice": 2,
    }
    async for now, then in terms(teacher):
        for pupil in (pupil for pupil in then if pupil[0] == "Bohdan"):
            # The lesson that nobody ended adds its two hands, in its own week.
            *weeks, last = then[pupil]
            then[pupil] = [*weeks, last | {"hands": last["hands"] + 2, "unaided": last["unaided"] + 2}]
        assert now == then
    # His own practice, two assignments of which one was deleted, and three lessons.
    assert (await bohdan.do("show_career"))["hands"] == 1 + 3 + 1 + 6
    hand = await bohdan.do("assignment_hand", assignment="home")
    assert (hand["deal"]["cards"], hand["hints"], hand["mistakes"]) == ([1, 2, 3, 4], 2, 1)
    from_an_open_page = {"id": "set-1-1", "cards": [1, 2, 3, 4], "move": "answer", "text": "1*2*3*4"}
    assert (await bohdan.do("assignment_attempt", from_an_open_page, assignment="home"))["ending"] == "helped"


async def test_its_lessons_have_their_reports_and_its_pupils_can_be_erased(room, calendar):
    teacher = User(room, THEN["tokens"]["teacher"])
    left_open, _, first = (await teacher.do("list_lessons", group="a"))["lessons"]
    assert (left_open["code"], date.fromtimestamp(left_open["date"]).day) == (THEN["left_open"], 15)
    players = (await teacher.do("review", code=first["code"], number="1"))["players"]
    assert [one["twin"] for one in players if one["deleted"]] == [1, 2, 3]
    pupils = (await teacher.do("show_class", class_key="a"))["pupils"]
    assert store_bytes(room).count(b"Bohdan") == 1
    await teacher.do(
        "delete_pupil", class_key="a", pupil=next(one["key"] for one in pupils if one["name"] == "Bohdan")
    )
    assert b"Bohdan" not in store_bytes(room)


async def test_a_childs_file_opens_whole(room):
    child, file = User(room), (RELEASED / "player-1-child.jsonl").read_bytes()
    assert [await child.take_in(file), await child.take_in(file)] == [file.count(b"\n") - 2, 0]
    await assert_answers_as_then(child, "child")


async def test_a_teachers_file_opens_whole(room):
    teacher, file = User(room), (RELEASED / "player-1-teacher.jsonl").read_bytes()
    Calendar(room)
    assert await teacher.take_in(file) > 0 == await teacher.take_in(file)
    async for now, then in terms(teacher):
        assert now == then
    for key in "ab":
        await teacher.do("delete_class", class_key=key)
    assert not any(name in store_bytes(room) for name in (b"Bohdan", b"Mover"))


async def test_the_files_add_nothing_to_the_store_that_they_came_from(room, calendar):
    for whose in ("child", "teacher"):
        file = (RELEASED / f"player-1-{whose}.jsonl").read_bytes()
        assert await User(room, THEN["tokens"][whose]).take_in(file) == 0
