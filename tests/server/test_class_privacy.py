"""Children's records: who is sent them by any operation, and what is left in the store once deleted."""

import io
import zipfile
from types import SimpleNamespace

import pytest

from tests.championship.fields import settle
from tests.server.school import User, leave, open_class, store_bytes, teach
from twentyfour.app.api import OPERATIONS
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.arithmetic.solver import solve
from twentyfour.learning.challenge import write_turn
from twentyfour.learning.match import Turn
from twentyfour.server.requests import APP
from twentyfour.store import classes

NAME, MATE, CLASS, TITLE = "Zebedee", "Quilla", "Marigolds", "Tuesday’s puzzlers"
# Wrong answers that only the first pupil gives: in the lesson, and in the assignment.
SLIP, HOME_SLIP = "2+3+6+9+77123", "2+3+6+9+88123"
HAND = [2, 3, 6, 9]
HANDS = {"own": [HAND]}
POSITION = {"cards": HAND}
SUBMISSION = POSITION | {"id": "set-1-1", "move": "give_up"}
DEFAULTS, NAMES, NO_CODE = {}, {"file": "QWRh"}, {"code": ""}
PIECE = {"content": "e30K"}
# A well-formed body for each operation that takes one. A new operation fails the test until it has one.
BODIES = {
    **dict.fromkeys(("open_table", "open_lesson", "open_championship", "enter_championship"), DEFAULTS),
    **dict.fromkeys(("practice_hints", "practice_solution", "course_hints", "show_answers"), POSITION),
    **dict.fromkeys(("practice_attempt", "assignment_attempt", "sprint_answer"), SUBMISSION),
    **dict.fromkeys(("count_hands", "worksheet"), HANDS),
    **dict.fromkeys(("read_hands", "read_names"), NAMES),
    **dict.fromkeys(("read_profile_label", "import_profile"), PIECE),
    **dict.fromkeys(("recovery_card", "recover_profile", "sign_in"), NO_CODE),
    "check_answer": POSITION | {"answer": "2"},
    "save_profile": {"name": "Changed", "face": "fox"},
    "direct_championship": {"type": "pause", "on": True},
    "open_class": {"key": "new", "name": "New"},
    "rename_class": {"name": "Changed"},
    "add_pupils": {"pupils": ["Added"]},
    "change_pupil": {"name": "Changed"},
    "set_assignment": {"key": "new", "hands": HANDS},
    "change_assignment": {"title": "Changed"},
    "mark_paper": {"missed": {}},
    "claim_lessons": {"tokens": {}},
    "sprint_finish": {"seed": 1, "goes": []},
    "match_turn": {"challenge": write_turn(Turn(1)), "deal": True},
}
# These end the caller's own session, so they come last.
LAST = ("erase_profile", "leave_profile")


@pytest.fixture
async def school(room):
    teacher = await User(room).called("Oak")
    pupil, mate = await open_class(teacher, "ours", [NAME, MATE], CLASS)
    await teacher.do("set_assignment", {"key": "home", "title": TITLE, "hands": HANDS}, class_key="ours")
    await pupil.work_through("home", slip=lambda _cards: HOME_SLIP)
    clients = await teach(
        teacher, "ours", [pupil, mate], [HAND], lambda who, cards: SLIP if who is pupil else solve(cards)[0]
    )
    return SimpleNamespace(teacher=teacher, pupil=pupil, mate=mate, clients=clients, code=clients[0].code)


async def everything_sent_to(user, school, *, harmless=False):
    """By operation. Each is asked about the class, its first pupil, its lesson and its assignment."""
    texts = {
        "class_key": "ours",
        "pupil": school.pupil.key,
        "assignment": "home",
        "code": school.code,
        "number": "1",
        "day": "2027-09-06",
        "lesson": "sums",
        "seed": "1",
    }
    bodies = BODIES | {"claim_lessons": {"tokens": {school.code: user.token or "none"}}}
    sent = {}
    for name in sorted(OPERATIONS, key=lambda name: name in LAST and LAST.index(name) + 1):
        wanted = OPERATIONS[name].parameters
        if harmless and OPERATIONS[name].method != "GET":
            continue
        assert all(key in texts or key == "body" or not one.required for key, one in wanted.items()), name
        body = bodies[name] if "body" in wanted else None
        status, content = await user.raw(name, body, **{key: texts[key] for key in wanted if key in texts})
        assert status < 500 and b'"malformed"' not in content, (name, content)
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as book:
                content = b"".join(map(book.read, book.namelist()))
        sent[name] = content.decode()
    return sent


def telling(sent, *secrets):
    return {name for name, content in sent.items() if any(secret in content for secret in secrets)}


async def test_the_teacher_is_sent_the_records(school):
    """So the other tests look for things that can be found."""
    sent = await everything_sent_to(school.teacher, school, harmless=True)
    assert telling(sent, NAME) >= {
        "show_class",
        "show_term",
        "term_csv",
        "term_workbook",
        "review",
        "game_file",
    }
    assert telling(sent, SLIP) >= {"review", "report_csv", "game_file"}
    assert telling(sent, HOME_SLIP) == {"show_assignment", "export_profile"}
    assert telling(sent, school.pupil.card["code"]) == {"pupil_cards"}


@pytest.mark.parametrize(
    "who", ["no token", "stranger", "another teacher", "another's pupil", "own other class"]
)
async def test_nobody_outside_the_class_is_sent_or_changes_anything(room, school, who):
    before, user = await everything_sent_to(school.teacher, school, harmless=True), User(room)
    if who == "no token":
        user.token = ""
    elif who == "another teacher":
        await open_class(await user.called("Elm"), "theirs", ["Cy"])
    elif who == "another's pupil":
        [user] = await open_class(await user.called("Elm"), "ours", ["Cy"])
    elif who == "own other class":
        [user] = await open_class(school.teacher, "other", ["Cy"])
    # Not even with a token that the table has seen.
    visitor = await room.join(school.code, token=school.clients[0].token, profile=user.token, watch=True)
    assert visitor.goodbye["reason"] == "pupils_only"
    sent = await everything_sent_to(user, school) | {"socket": "".join(visitor.frames)}
    for path in (f"/t/{school.code}", "/desk/class?key=ours", f"/api/tables/{school.code}/qr.svg"):
        sent[path] = await (await room.session.get(room.url + path)).text()
    codes = [school.pupil.card["code"], school.mate.card["code"]]
    assert telling(sent, NAME, MATE, CLASS, TITLE, SLIP, HOME_SLIP, *codes) == set()
    await assert_unchanged(school, before)


async def assert_unchanged(school, before):
    after = await everything_sent_to(school.teacher, school, harmless=True)
    for name in ("show_class", "pupil_cards", "show_term", "show_assignment", "list_lessons", "review"):
        assert after[name] == before[name], name


async def test_a_teacher_reaches_no_other_pupil_or_assignment_through_a_class_of_their_own(room, school):
    other = await User(room).called("Elm")
    [cy] = await open_class(other, "theirs", ["Cy"])
    for name in OPERATIONS:
        for key, text in (("pupil", school.pupil.key), ("assignment", "home")):
            if {"class_key", key} <= OPERATIONS[name].parameters.keys():
                assert (
                    await other.refused(name, BODIES.get(name), class_key="theirs", **{key: text})
                    == f"no_{key}"
                )
    move = {"group": "ours"}
    assert await other.refused("change_pupil", move, class_key="theirs", pupil=cy.key) == "no_class"


async def test_a_pupil_who_is_moved_is_sent_away_from_the_lesson_of_their_old_class(school):
    await open_class(school.teacher, "other", [])
    await school.teacher.do("change_pupil", {"group": "other"}, class_key="ours", pupil=school.pupil.key)
    with pytest.raises(ConnectionError, match="card_withdrawn"):
        await school.clients[1].catch_up()


async def test_only_its_teachers_token_claims_a_lesson_that_no_player_gave(room):
    clients = await room.game(2, dealer=True, format="class")
    await clients[0].do("stop")
    for client, lessons in zip(reversed(clients), (0, 1), strict=True):
        user = User(room)
        await user.do("claim_lessons", {"tokens": {client.code: client.token}})
        assert len((await user.do("list_lessons"))["lessons"]) == lessons


async def test_a_classmate_is_sent_only_the_name_that_was_in_the_room(school):
    frames = "".join((await school.clients[2].catch_up()).frames)
    sent = await everything_sent_to(school.mate, school) | {"socket": frames}
    assert telling(sent, SLIP, HOME_SLIP, school.pupil.card["code"], school.pupil.key) == set()
    assert telling(sent, NAME) <= {"socket", "review", "list_games", "show_career", "export_profile"}
    assert '"standings":[]' in sent["review"] and '"report":null' in sent["review"]
    assert [one["name"] for one in (await school.teacher.do("show_class", class_key="ours"))["pupils"]] == [
        NAME,
        MATE,
    ]


async def test_a_pupil_is_sent_their_own_and_can_change_none_of_it(school):
    before = await everything_sent_to(school.teacher, school, harmless=True)
    sent = await everything_sent_to(school.pupil, school)
    assert "review" in telling(sent, SLIP)
    assert telling(sent, school.mate.card["code"], school.mate.key, solve(HAND)[0] + '","ms') == set()
    assert telling(sent, "ask_teacher") == {
        "save_profile",
        "erase_profile",
        "erase_progress",
        "recovery_card",
        "import_profile",
        "open_class",
    }
    await assert_unchanged(school, before)


async def test_a_championships_code_shows_a_class_only_to_those_who_are_admitted(room):
    teacher, stranger = await User(room).called("Oak"), User(room)
    pupils = await open_class(teacher, "ours", [NAME, MATE, "Cy", "Di", "Ed"])
    code = (await teacher.do("open_championship", {}))["code"]
    await teacher.do("enter_class", class_key="ours", code=code)
    for pupil in pupils:
        await pupil.do("attend_championship", code=code)
    you = (await stranger.do("enter_championship", {"name": NAME}, code=code))["you"]
    assert (you["status"], you["twin"]) == ("asking", 1)
    table = (await teacher.do("direct_championship", {"type": "start", "number": 1}, code=code))["live"]

    async def is_told(user):
        sent = str(await user.do("attend_championship", code=code))
        return MATE in sent or table in sent

    assert [await is_told(one) for one in (teacher, pupils[0], stranger, User(room))] == [True] * 2 + [
        False
    ] * 2
    for order, told in (("admit", True), ("remove", False)):
        await teacher.do("direct_championship", {"type": order, "entrant": you["id"]}, code=code)
        assert await is_told(stranger) == told
    with (await room.server.app[APP].directors.find(code)).changing() as (record, _):
        settle(*record.unfinished(), {0: 3, 1: 1, 2: 3, 3: 2, 4: 1})
    assert MATE in str((await teacher.do("attend_championship", code=code))["tied"])
    assert not await is_told(stranger)


async def play_elsewhere(room, school):
    """A championship's table, and a friend's, where the pupil stops a game."""
    others = await open_class(school.teacher, "other", ["Cy", "Di", "Ed"])
    code = (await school.teacher.do("open_championship", {}))["code"]
    for group in ("ours", "other"):
        await school.teacher.do("enter_class", class_key=group, code=code)
    for one in (school.pupil, school.mate, *others):
        await one.do("attend_championship", code=code)
    await school.teacher.do("direct_championship", {"type": "start", "number": 1}, code=code)
    host = await school.pupil.sit(format="party")
    friend = await (await User(room).called("Friend")).sit(host.code)
    for command in ("start", "stop", "start"):
        await host.do(command)
    return code, friend


@pytest.mark.parametrize("at_the_table", [False, True])
async def test_a_deleted_pupil_is_not_in_the_stores_files(room, school, at_the_table):
    championship, friend = await play_elsewhere(room, school)
    await school.teacher.do("show_term", class_key="ours")
    if not at_the_table:
        await leave(room, school.clients)
    secrets = [NAME, SLIP, HOME_SLIP, school.pupil.card["code"]]
    assert all(secret.encode() in store_bytes(room) for secret in secrets)
    await school.teacher.do("delete_pupil", class_key="ours", pupil=school.pupil.key)
    assert [secret for secret in secrets if secret.encode() in store_bytes(room)] == []
    # The tables that are still in memory are stored again.
    await friend.catch_up()
    await room.restart(port=0)
    assert [secret for secret in secrets if secret.encode() in store_bytes(room)] == []
    sent = await everything_sent_to(school.teacher, school, harmless=True)
    sent["championship"] = str(await school.teacher.do("attend_championship", code=championship))
    assert telling(sent, *secrets) == set() and {"review", "report_csv", "championship"} <= telling(
        sent, MATE
    )
    assert await school.pupil.refused("show_pupil_page") == "signed_out"


@pytest.mark.parametrize("how", ["the class", "the teacher", "cut short"])
async def test_a_deleted_class_is_not_in_the_stores_files(room, school, how):
    await play_elsewhere(room, school)
    await school.teacher.do("show_term", class_key="ours")
    if how == "cut short":
        with room.hall.store.writing() as db:
            classes.delete(db, 1)
        await room.restart(port=0)
        await finish_erasing(room.hall)
    elif how == "the class":
        await school.teacher.do("delete_class", class_key="ours")
    else:
        await school.teacher.do("erase_profile")
    secrets = [NAME, MATE, CLASS, TITLE, SLIP, HOME_SLIP, school.pupil.card["code"], school.code]
    assert [secret for secret in secrets if secret.encode() in store_bytes(room)] == []
    with room.hall.store.reading() as db:
        assert [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("work", "tasks")] == [
            0,
            0,
        ]


async def test_a_deleted_lesson_leaves_the_term(room, school):
    await school.teacher.do("show_term", class_key="ours")
    await school.teacher.do("delete_lesson", code=school.code)
    assert (await school.teacher.do("show_term", class_key="ours"))["whole"]["hands"] == 1
    assert await school.teacher.do("list_lessons", group="ours") == {"now": None, "lessons": []}
    assert SLIP.encode() not in store_bytes(room)


async def test_deleting_a_pupil_keeps_the_others_work_in_an_unfinished_lesson(room, school):
    dealer, pupil, mate = school.clients
    await dealer.do("start")
    await dealer.do("move_on")
    await room.settle(pupil, mate)
    await pupil.do("answer", text=SLIP)
    await mate.do("answer", text=solve(HAND)[0])
    await school.teacher.do("delete_pupil", class_key="ours", pupil=school.pupil.key)
    assert NAME.encode() not in store_bytes(room) and SLIP.encode() not in store_bytes(room)
    # The lesson goes on for the rest, also after a restart.
    await room.restart()
    dealer, mate = await school.teacher.sit(school.code), await school.mate.sit(school.code)
    assert mate.game["phase"] == "work" and mate.own["found"]
    await dealer.do("move_on")
    await dealer.do("move_on")
    report = await school.teacher.do("review", code=school.code, number="2")
    assert [(one["name"], one["deleted"]) for one in report["players"]] == [("", True), (MATE, False)]
    assert [marks[0]["result"] for marks in report["report"]["marks"]] == ["absent", "right"]
    assert (await school.teacher.do("show_term", class_key="ours"))["whole"]["unaided"] == 2
