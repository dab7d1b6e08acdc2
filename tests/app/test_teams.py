"""Lessons for teams: with a tablet each, and with no devices."""

import pytest

from tests.app.local import TEACHER, ZONE, Connection, LocalApp, token_of
from twentyfour.app.school import lessons

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Zebedee"]
LESSON = {"format": "class", "untimed": True, "hands": {"own": [[1, 2, 3, 4], [3, 3, 8, 8], [5, 6, 6, 7]]}}


def open_lesson(app, **options):
    code = app.do(TEACHER, "open_lesson", LESSON | options, class_key="5b", zone=ZONE)["code"]
    return Connection(app, code, TEACHER)


def tablet(teacher, name):
    return Connection(teacher.app, teacher.code, token_of(name), token=token_of(name))


def team_of(screen):
    return next(one["team"] for one in screen.members if one["id"] == screen.member)


def teams(pupils):
    return [[one["name"] for one in pupils if one["team"] == team] for team in (1, 2)]


def holder(screen):
    return screen.update["you"].get("holder", {}).get("name")


def reported(app, token=TEACHER):
    [given] = app.do(token, "list_lessons", group="5b")["lessons"]
    return app.do(token, "review", code=given["code"], number="1")


@pytest.fixture
def cards(app):
    return app.open_class("5b", NAMES)


@pytest.fixture
def teacher(app, cards):
    return open_lesson(app, tablets=2)


def play(teacher, *tablets):
    teacher.do("start")
    teacher.do("move_on")
    for screen in tablets:
        screen.answer_rightly()


def test_teams_are_of_even_level_and_stay_so_without_the_absent(app, cards, monkeypatch):
    levels = dict(zip(NAMES, [5, 1, 1, 5, 4, 2, 2, 4], strict=True))
    in_turn = iter(levels.values())
    monkeypatch.setattr(lessons.work, "level", lambda *_, most: next(in_turn))
    teacher = open_lesson(app, tablets=2)

    def totals():
        return [sum(map(levels.get, team)) for team in teams(teacher.update["you"]["teammates"])]

    assert totals() == [12, 12]
    for one in teacher.update["you"]["teammates"]:
        if one["name"] in ("Ada", "Bo"):
            teacher.do("move_pupil", pupil=one["id"], team=0)
    teacher.do("split_teams", count=2)
    assert totals() == [9, 9]
    assert (
        teacher.ask("move_pupil", pupil=0, team=3)
        == teacher.ask("move_pupil", pupil=9, team=1)
        == "no_member"
    )


def test_a_tablet_takes_a_free_team_and_a_card_only_its_own(app, cards, teacher):
    blue, second = (Connection(app, teacher.code, app.sign_in(card)) for card in cards[1:3])
    red = tablet(teacher, "red")
    assert (team_of(blue), second.goodbye, team_of(red)) == (2, "no_team", 1)
    assert tablet(teacher, "spare").goodbye == "no_team"
    assert team_of(tablet(teacher, "red")) == 1
    assert {red.ask("move_pupil", pupil=0, team=2), teacher.ask("add_bot")} == {"not_allowed"}
    teacher.do("remove", member=blue.member, bar=False)
    assert (blue.goodbye, team_of(tablet(teacher, "spare"))) == ("removed", 2)


def test_fewer_teams_send_a_tablet_away(app, cards):
    teacher = open_lesson(app, tablets=3)
    screens = [tablet(teacher, name) for name in "abc"]
    teacher.do("split_teams", count=2)
    teacher.do("configure", options=LESSON | {"format": "hunt"})
    teacher.do("start")
    assert ([one.goodbye for one in screens], len(teacher.game["players"])) == ([None, None, "no_team"], 2)
    assert app.refusal(TEACHER, "open_table", {"tablets": 2, "format": "duel"}) == "bad_option"


def test_the_tablet_goes_round_those_who_are_present_also_after_a_restart(app, teacher):
    red = tablet(teacher, "red")
    assert "Ada" not in str(red.update)
    play(teacher)
    assert holder(red) == "Ada"
    teacher.do("move_on")
    teacher.do("move_on")
    assert (holder(red), "Bo" in str(red.update)) == ("Di", False)
    teacher.do("move_pupil", pupil=3, team=0)
    assert holder(red) == "Ed"
    app.restart()
    assert holder(tablet(teacher, "red")) == "Ed"


def test_a_tablet_that_comes_late_with_no_card_plays_on_but_is_told_no_name(app, teacher):
    red, _ = tablet(teacher, "red"), tablet(teacher, "blue")
    play(teacher, red)
    red.close()
    spare = tablet(teacher, "spare")
    assert (team_of(spare), spare.update["you"]["seats"][0]["points"], holder(spare)) == (1, 24, None)
    teacher.do("stop")
    assert app.do(token_of("spare"), "review", code=teacher.code, number="1")["teammates"] == []
    assert app.refusal(token_of("stranger"), "review", code=teacher.code, number="1") == "no_game"


def test_the_report_has_the_members_and_nobody_gets_a_mark(app, cards, teacher):
    ada = app.sign_in(cards[0])
    teacher.do("move_pupil", pupil=7, team=0)
    play(teacher, Connection(app, teacher.code, ada))
    teacher.do("stop")
    report = reported(app)
    assert teams(report["teammates"]) == [["Ada", "Di", "Ed"], ["Bo", "Cy", "Flo", "Gus"]]
    assert [marks[0]["result"] for marks in report["report"]["marks"]] == ["right", "absent"]
    assert '"Red team","Ada"' in app.do(TEACHER, "report_csv", code=teacher.code, number="1").decode()
    # The term, Progress and strength are all worked out from these.
    for rows in ("work", "tasks", "player_games WHERE NOT teacher"):
        assert app.db.execute(f"SELECT count(*) FROM {rows}").fetchone() == (0,)


@pytest.mark.parametrize("when", ["lobby", "game", "after"])
def test_a_deleted_pupil_leaves_her_team_and_the_store(app, cards, teacher, when):
    steps = {"lobby": lambda: play(teacher, tablet(teacher, "red")), "game": lambda: teacher.do("stop")}
    for moment, step in (steps | {"after": teacher.close}).items():
        if moment == when:
            app.do(TEACHER, "delete_pupil", class_key="5b", pupil=cards[-1]["key"])
            assert b"Zebedee" not in app.stored_bytes()
        step()
    assert b"Zebedee" not in app.stored_bytes()
    assert teams(reported(app)["teammates"])[0] == ["Ada", "Di", "Ed"]


@pytest.mark.parametrize("options", [{"tablets": 2}, {"teams": 2}])
def test_a_teachers_file_carries_the_lesson(app, cards, tmp_path_factory, options):
    teacher = open_lesson(app, **options)
    play(teacher)
    teacher.do("stop")
    other = LocalApp(tmp_path_factory.mktemp("other"))
    other.open_file(TEACHER, app.save_file(TEACHER))
    for part in ("players", "teammates", "report"):
        assert reported(other)[part] == reported(app)[part]
    other.do(TEACHER, "delete_pupil", class_key="5b", pupil=cards[-1]["key"])
    assert b"Zebedee" not in other.stored_bytes()
    other.close()


def test_teams_with_no_devices_can_be_changed_until_the_first_deal(app, cards):
    teacher = open_lesson(app, teams=2)
    teacher.do("start")
    assert teacher.ask("configure", options=LESSON) == "not_allowed"
    teacher.do("configure", options=teacher.update["table"]["options"] | {"teams": 5})
    assert len(teacher.game["players"]) == 5
    teacher.do("lobby")
    app.restart()
    teacher = Connection(app, teacher.code, TEACHER)
    play(teacher)
    assert (teacher.cards, teacher.update["table"]["options"]["hands"]) == ([1, 2, 3, 4], None)
    assert teacher.ask("lobby") == "not_allowed"
    teacher.do("stop")
    assert (reported(app)["games"], len(reported(app)["players"])) == (1, 5)


def test_a_stranger_who_was_away_at_the_start_is_told_no_name(teacher):
    tablet(teacher, "stranger").close()
    play(teacher)
    back = tablet(teacher, "stranger")
    assert (team_of(back), holder(back)) == (1, None)
