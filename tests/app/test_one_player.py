"""A player has one seat, on any device, and it is theirs only while they are signed in."""

import pytest

from tests.app.local import TEACHER, Connection, token_of

DAD, MUM = token_of("dad"), token_of("mum")
HANDS = [[1, 2, 3, 4], [3, 3, 8, 8]]


@pytest.fixture
def shared(app):
    """Dad's screen, with Mum beside him."""
    for token, name in ((DAD, "Dad"), (MUM, "Mum")):
        app.do(token, "save_profile", {"name": name, "face": "owl"})
    screen = Connection(app, app.do(DAD, "open_table", {})["code"], DAD)
    screen.do("add_guest", profile=MUM)
    return screen


def seats(connection):
    return [(one["name"], one.get("twin", 1), "guest_of" in one) for one in connection.members]


def test_a_companion_comes_back_to_the_screen_that_she_shared(app, shared):
    shared.do("start")
    shared.do("stop")
    shared.close()
    back = Connection(app, shared.code, MUM, held=[DAD])
    assert seats(back) == [("Dad", 1, False), ("Mum", 1, True)]
    back.do("start")
    assert len(back.update["table"]["seats"]) == len(back.update["you"]["seats"]) == 2
    assert back.update["table"]["waiting_for"] == []


def test_a_companion_takes_her_seat_to_a_device_of_her_own(app, shared):
    shared.do("start")
    own = Connection(app, shared.code, MUM)
    assert seats(own) == [("Dad", 1, False), ("Mum", 1, False)]
    assert [[seat["seat"] for seat in one.update["you"]["seats"]] for one in (shared, own)] == [[0], [1]]


def test_a_companion_is_not_seated_twice_under_another_name(shared):
    shared.do("rename", member=shared.members[1]["id"], name="Queen")
    assert [shared.ask("add_guest", profile=token) for token in (MUM, DAD)] == ["already_seated"] * 2


def test_a_hand_belongs_to_the_player_who_was_dealt_it(app):
    hand = app.do(DAD, "practice_hand")
    assert app.do(MUM, "practice_hand")["id"] != hand["id"]
    app.do(DAD, "practice_attempt", {"id": hand["id"], "cards": hand["cards"], "move": "give_up"})
    assert [app.do(token, "show_progress")["overall"]["hands"] for token in (DAD, MUM)] == [1, 0]


@pytest.mark.parametrize("bar", [False, True])
def test_a_pupil_who_is_removed_and_rejoins_has_one_row(app, bar):
    ada, bo = map(app.sign_in, app.open_class("5b", ["Ada", "Bo"]))
    teacher = app.open_lesson("5b", HANDS)
    first, _ = (Connection(app, teacher.code, token) for token in (ada, bo))
    teacher.do("start")
    teacher.do("move_on")
    first.answer_rightly()
    teacher.do("move_on")
    teacher.do("remove", member=first.member, bar=bar)
    if bar:
        assert Connection(app, teacher.code, ada).goodbye == "removed"
        teacher.do("readmit", barred=teacher.update["you"]["barred"][0]["id"])
    again = Connection(app, teacher.code, ada)
    teacher.do("move_on")
    again.answer_rightly()
    teacher.do("stop")
    seen = app.do(TEACHER, "review", code=teacher.code, number="1")
    assert [one["name"] for one in seen["players"]] == ["Ada", "Bo"]
    assert (seen["report"]["points"], seen["report"]["left"]) == ([48, 0], [])


@pytest.mark.parametrize("how", ["signing out", "the loan's end", "the card again"])
def test_only_the_tabs_of_a_token_that_has_ended_are_closed(app, how):
    [card] = app.open_class("5b", ["Ada"])
    loan, own = app.sign_in(card, stay=False), app.sign_in(card)
    code = app.open_lesson("5b", HANDS).code
    tabs = [Connection(app, code, token) for token in (loan, loan, own)]
    if how == "signing out":
        app.do(loan, "leave_profile")
    elif how == "the card again":
        app.sign_in(card, held=[loan])
    else:
        app.wait(2 * 3600)
    assert [tab.goodbye for tab in tabs] == ["signed_out", "signed_out", None]
    assert Connection(app, code, loan).goodbye == "signed_out"


def test_a_loan_that_has_run_out_answers_nothing_before_it_is_swept(app):
    loan = app.sign_in(app.open_class("5b", ["Ada"])[0], stay=False)
    teacher = app.open_lesson("5b", HANDS)
    tab = Connection(app, teacher.code, loan)
    teacher.do("start")
    teacher.do("move_on")
    app.now += 2 * 3600
    assert tab.ask("give_up") == "signed_out"


def test_a_pupil_who_signs_out_leaves_a_screen_that_she_shared(app, shared):
    ada = app.sign_in(app.open_class("5b", ["Ada"])[0], stay=False)
    shared.do("add_guest", profile=ada)
    app.do(ada, "leave_profile")
    app.wait(1)
    assert [one["name"] for one in shared.members] == ["Dad", "Mum"]


def test_a_pupils_token_cannot_erase_her_practice(app):
    ada = app.sign_in(app.open_class("5b", ["Ada"])[0])
    assert {app.refusal(ada, name) for name in ("erase_progress", "erase_profile")} == {"ask_teacher"}


def test_open_games_are_found_in_the_store_on_any_device(app, shared):
    def listed():
        return [app.do(token, "list_open")["tables"] for token in (DAD, MUM, token_of("stranger"))]

    assert listed() == [[{"code": shared.code, "playing": False}]] * 2 + [[]]
    shared.do("start")
    app.restart()
    app.wait(86_400)
    assert listed() == [[{"code": shared.code, "playing": True}]] * 2 + [[]]
    back = Connection(app, shared.code, DAD)
    back.do("stop")
    back.do("remove", member=back.members[1]["id"])
    assert listed() == [[{"code": shared.code, "playing": False}], [], []]
    app.wait(3600)
    assert listed() == [[], [], []]
