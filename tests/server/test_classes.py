"""Classes: the register, personal codes, a class's table, and assignments."""

import base64

import pytest

from tests.server.school import Calendar, User, leave, open_class, sign_in, teach
from twentyfour.app.core import limits
from twentyfour.arithmetic.solver import solve
from twentyfour.learning.levels import hand_level
from twentyfour.server.requests import APP

LESSON = {"format": "class", "untimed": True}


@pytest.fixture
async def teacher(room):
    return await User(room).called("Oak")


def shown(register):
    return [(pupil["name"], pupil["twin"]) for pupil in register["pupils"]]


async def test_pupils_are_added_renamed_and_moved(teacher):
    ada, *_ = await open_class(teacher, "a", ["Ada", "Bo", "ada"])
    await open_class(teacher, "b", ["Ada"])
    await teacher.do("open_class", {"key": "a", "name": "Sent twice", "pupils": ["Cy"]})
    added = await teacher.do("add_pupils", {"pupils": ["Шевченко Олександра Петрівна"]}, class_key="a")
    assert shown(added) == [("Ada", 1), ("Bo", 1), ("ada", 2), ("Шевченко Олександра П.", 1)]
    assert await teacher.refused("add_pupils", {"pupils": ["Di", " "]}, class_key="a") == "no_name"
    assert await teacher.refused("add_pupils", {"pupils": ["Di"] * 97}, class_key="a") == "too_many_pupils"
    assert shown(await teacher.do("change_pupil", {"name": "Bo"}, class_key="a", pupil=ada.key))[0] == (
        "Bo",
        2,
    )
    assert (
        len(
            shown(
                await teacher.do("change_pupil", {"name": "Ada", "group": "b"}, class_key="a", pupil=ada.key)
            )
        )
        == 3
    )
    page = await ada.do("show_pupil_page")
    assert (page["name"], page["twin"], page["group"]) == ("Ada", 2, "b")
    assert [(one["name"], one["count"]) for one in await teacher.do("list_classes")] == [("a", 3), ("b", 2)]


async def test_names_are_shown_before_they_are_kept(teacher):
    file = base64.b64encode("Class 4B\nName\nAda\nAda\n12\n".encode("utf-16")).decode()
    read = await teacher.do("read_names", {"file": file})
    assert [(one["name"], one["twin"]) for one in read["names"]] == [("Ada", 1), ("Ada", 2)]
    assert [(one["line"], one["why"]) for one in read["skipped"]] == [
        (1, "title"),
        (2, "header"),
        (5, "no_name"),
    ]
    assert await teacher.do("list_classes") == []


async def test_opening_a_class_takes_the_hosts_key(room, teacher):
    await room.restart(port=0, key="staff room")
    assert await teacher.refused("open_class", {"key": "a", "name": "4B"}) == "key_needed"


async def test_a_replaced_code_stops_the_old_one_and_its_devices(room, teacher):
    [ada] = await open_class(teacher, "a", ["Ada"])
    dealer = await teacher.sit((await teacher.do("open_lesson", LESSON, class_key="a"))["code"])
    seated = await ada.sit(dealer.code)
    await teacher.do("replace_code", class_key="a", pupil=ada.key)
    assert (await seated.until(lambda client: client.goodbye)).goodbye["reason"] == "card_withdrawn"
    assert (await seated.connect()).goodbye["reason"] == "signed_out"
    assert await ada.refused("show_pupil_page") == "signed_out"
    assert await User(room).refused("sign_in", {"code": ada.card["code"]}) == "no_such_code"
    [card] = (await teacher.do("pupil_cards", class_key="a"))["cards"]
    again = await sign_in(room, card | {"code": f" {card['code'][:4].lower()}-{card['code'][4:]}"})
    assert (await again.sit(dealer.code)).member == seated.member


async def test_a_shared_device_is_a_pupils_for_two_hours(room, teacher):
    calendar = Calendar(room)
    [own] = await open_class(teacher, "a", ["Ada"])
    shared = await sign_in(room, own.card, stay=False)
    for minutes, status in ((119, 200), (1, 403)):
        calendar.go_on(minutes=minutes)
        await room.restart(port=0)
        calendar.hang(room)
        assert (await shared.raw("show_pupil_page"))[0] == status
    assert (await own.do("show_pupil_page"))["name"] == "Ada"


async def test_wrong_codes_are_slowed(room):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    room.server.app[APP].pupil_brake.sleep = sleep
    for guess in range(limits.MISS_BURST + 3):
        assert await User(room).refused("sign_in", {"code": f"{guess:012}"}) == "no_such_code"
    assert waits == [limits.GUESS_DELAY_SECONDS] * 3


async def test_pupils_sit_as_themselves_and_the_teacher_is_the_host(room, teacher):
    pupils = await open_class(teacher, "a", ["Ada", "Ada"])
    code = (await teacher.do("open_lesson", LESSON, class_key="a"))["code"]
    second = await room.join(code, "Someone else", profile=pupils[1].token)
    assert (second.about(second)["name"], second.about(second)["twin"]) == ("Ada", 2)
    assert second.table["host"] != second.member and second.table["ranking_hidden"]
    assert await second.ask("rename", member=second.member, name="Bo") == "not_allowed"
    assert await second.ask("add_guest", name="Bo") == "not_allowed"
    assert await second.ask("start") == "not_allowed"
    # A browser's token for the table opens no other pupil's seat.
    first = await room.join(code, token=second.token, profile=pupils[0].token)
    assert first.member != second.member
    assert (await pupils[0].do("show_pupil_page"))["lesson"] is None
    dealer = await teacher.sit(code)
    assert (await pupils[0].do("show_pupil_page"))["lesson"] == dealer.code


async def test_a_class_is_entered_in_a_championship(teacher):
    [ada] = await open_class(teacher, "a", ["Ada"])
    code = (await teacher.do("open_championship", {}))["code"]
    await teacher.do("enter_class", class_key="a", code=code)
    assert (await ada.do("show_pupil_page"))["championship"] == code
    assert (await ada.do("attend_championship", code=code))["you"]["name"] == "Ada"
    await User(teacher.room).do("enter_championship", {"name": "Ada"}, code=code)
    order = {"type": "give_place", "entrant": 0, "to": 1}
    assert await teacher.refused("direct_championship", order, code=code) == "pupils_sign_in"


async def test_an_assignment_is_judged_and_survives_a_restart(room, teacher):
    calendar = Calendar(room)
    [ada] = await open_class(teacher, "a", ["Ada"])
    task = {"key": "one", "due": "2027-09-06", "hands": {"own": [[2, 3, 6, 9], [1, 1, 1, 1]]}}
    for _ in range(2):
        await teacher.do("set_assignment", task, class_key="a")
    hand = await ada.do("assignment_hand", assignment="one")
    easier = {"id": hand["id"], "cards": [6, 6, 6, 6], "move": "answer", "text": "6+6+6+6"}
    assert await ada.refused("assignment_attempt", easier, assignment="one") == "stale"
    for move in ({"text": "2+3+6+9"}, {"text": "2+3+6+9"}, {"move": "no_solution"}, {"text": "(("}):
        assert not (await ada.attempt("one", hand, **move))["right"]
    await room.restart(port=0)
    calendar.hang(room)
    assert await ada.do("assignment_hand", assignment="one") == hand | {
        "mistakes": 2,
        "deal": hand["deal"] | {"mistakes": 2},
    }
    assert (await ada.attempt("one", hand, text="(9+6-3)*2", mistakes=0))["ending"] == "helped"
    assert (await ada.attempt("one", hand, move="give_up"))["ending"] == "helped"
    calendar.go_on(days=1)
    [listed] = (await ada.do("show_pupil_page"))["assignments"]
    assert (listed["done"], listed["overdue"]) == (1, True)
    last = await ada.do("assignment_hand", assignment="one")
    assert (await ada.attempt("one", last, move="no_solution"))["ending"] == "unaided"

    [work] = (await teacher.do("show_assignment", class_key="a", assignment="one"))["pupils"]
    assert (work["done"], work["finished"], work["late"]) == (2, "2027-09-07", True)
    assert [slip["text"] for slip in work["hands"][0]["slips"]] == ["2+3+6+9", ""]
    assert (await ada.do("show_progress"))["overall"]["hands"] == 2
    await teacher.do(
        "change_assignment", {"title": "Later", "due": "2027-09-07"}, class_key="a", assignment="one"
    )
    assert not (await teacher.do("show_assignment", class_key="a", assignment="one"))["pupils"][0]["late"]
    await teacher.do("delete_assignment", class_key="a", assignment="one")
    assert (await teacher.do("show_term", class_key="a"))["whole"]["hands"] == 0


async def test_each_pupil_gets_hands_at_their_own_level(room, teacher):
    strong, weak = await open_class(teacher, "a", ["Ada", "Bo"])
    hard = [[3, 3, 8, 8], [1, 5, 5, 5], [3, 3, 7, 7], [4, 4, 7, 7], [1, 3, 4, 6], [1, 6, 6, 8], [1, 4, 5, 6]]
    answer = lambda pupil, cards: solve(cards)[0] if pupil is strong else None  # noqa: E731
    await leave(room, await teach(teacher, "a", [strong, weak], hard, answer))
    await teacher.do("set_assignment", {"key": "own", "of": "level", "hands": {"count": 3}}, class_key="a")
    levels = [[hand_level(deal["cards"]) for deal in await one.work_through("own")] for one in (strong, weak)]
    assert min(levels[0]) >= 3 and max(levels[1]) <= 2


async def test_a_lesson_of_the_course_is_set(teacher):
    [ada] = await open_class(teacher, "a", ["Ada"])
    await teacher.do("set_assignment", {"key": "sums", "of": "sums", "hands": {"count": 3}}, class_key="a")
    assert len(await ada.work_through("sums")) == 3
    assert (await ada.do("show_pupil_page"))["assignments"][0]["lesson"] == "sums"
    assert (
        await teacher.refused("set_assignment", {"key": "x", "hands": {"count": 51}}, class_key="a")
        == "too_many_hands"
    )


async def test_a_pupil_is_led_to_the_championship_that_the_class_was_entered_in(teacher):
    (pupil,), (outsider,) = [await open_class(teacher, key, ["Ann"]) for key in ("ours", "other")]
    code = (await teacher.do("open_championship", {}))["code"]
    await teacher.do("enter_class", class_key="ours", code=code)
    assert [(await one.do("show_pupil_page"))["championship"] for one in (pupil, outsider)] == [code, None]
