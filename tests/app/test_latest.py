"""Lists that grow all year give their latest, and what is stored to keep reads quick agrees with the rest."""

import asyncio
import json
from random import Random

import pytest

from tests.app.local import TEACHER, Connection, token_of
from tests.store.played import played_game
from twentyfour.app.school import pupils
from twentyfour.locales import InputError
from twentyfour.store import kept_games, profiles, results

ADA = token_of("ada")


def keys(listed):
    return "".join(one["key"] for one in listed)


def test_the_latest_assignments_are_listed_and_the_earlier_can_be_had(app):
    pupil = app.sign_in(app.open_class("5b", ["Ada"])[0])
    for key in "abcd":
        app.do(TEACHER, "set_assignment", {"key": key, "hands": {"own": [[1, 2, 3, 4]]}}, class_key="5b")
    hand = app.do(pupil, "assignment_hand", assignment="c")
    app.do(pupil, "practice_attempt", {"id": hand["id"], "cards": [1, 2, 3, 4], "move": "give_up"})
    asked = ({"latest": "0"}, {"latest": "3"}, {"latest": "4", "finished": "1"}, {})
    pages = [app.do(pupil, "show_pupil_page", **query) for query in asked]
    listed = [(keys(page["assignments"]), page["more"]) for page in pages]
    assert listed == [("", True), ("dbc", True), ("dba", False), ("dbac", False)]
    assert keys(app.do(TEACHER, "list_assignments", class_key="5b", latest="2")) == "dc"
    assert app.refusal(pupil, "show_pupil_page", latest="-1") == "malformed"


def test_the_latest_lessons_are_listed(app):
    pupil, codes = app.sign_in(app.open_class("5b", ["Ada"])[0]), []
    for _ in range(3):
        teacher = app.open_lesson("5b", [[1, 2, 3, 4]])
        Connection(app, teacher.code, pupil)
        teacher.do("start")
        while teacher.game["phase"] != "over":
            teacher.do("move_on")
        codes.insert(0, teacher.code)
        app.wait(60)
    for query, wanted in (({"latest": "2"}, codes[:2]), ({}, codes)):
        listed = app.do(TEACHER, "list_lessons", group="5b", **query)["lessons"]
        assert [lesson["code"] for lesson in listed] == wanted


def test_a_game_too_long_for_a_stored_summary_reads_the_same_and_writes_nothing(app, monkeypatch):
    told = []
    for token, short_bytes in ((ADA, results.SHORT_BYTES), (TEACHER, 100)):
        monkeypatch.setattr(results, "SHORT_BYTES", short_bytes)
        app.do(token, "save_profile", {"name": "Ada", "face": "owl"})
        with app.store.writing() as db:
            kept_games.add(db, profiles.find(db, token).id, played_game("duel", Random(1)))
        changes = app.db.total_changes
        told.append(
            (app.do(token, "list_games")["games"][0]["summary"], app.do(token, "show_career")["games"])
        )
        assert app.db.total_changes == changes
    assert told[0] == told[1]
    assert app.db.execute("SELECT count(*), count(summary) FROM player_games").fetchone() == (2, 1)


def test_an_invited_pupil_is_seeded_by_her_strength_once_she_comes(app):
    pupil = app.sign_in(app.open_class("5b", ["Ada"])[0])
    for at in range(5):
        answer = {"id": f"h{at}", "cards": [1, 2, 3, 4], "move": "answer", "text": "1*2*3*4", "ms": 5000}
        app.do(pupil, "practice_attempt", answer)
    code = app.do(TEACHER, "open_championship", {})["code"]
    app.do(TEACHER, "enter_class", class_key="5b", code=code)
    app.do(pupil, "attend_championship", code=code)
    [entrant] = app.run(app.app.directors.find(code)).record.entrants
    assert entrant.strength and entrant.strength == app.do(pupil, "show_profile")["strength"]


def test_a_waiting_pupil_is_answered_once_there_is_news_and_is_held_once(app, monkeypatch):
    monkeypatch.setattr(pupils, "LOOK_SECONDS", 0.001)
    [card] = app.open_class("5b", ["Ada"])
    pupil = app.sign_in(card)
    page = app.do(pupil, "show_pupil_page")
    assert app.do(pupil, "show_pupil_page", unlike=page["tag"]) == page
    monkeypatch.setattr(pupils, "LOOKS_HELD", 10**4)

    def hold():
        held = app.loop.create_task(app.calling(pupil, "show_pupil_page", unlike=page["tag"]))
        while not app.app.waiting and not held.done():
            app.run(asyncio.sleep(0))
        assert app.do(pupil, "show_pupil_page", unlike=page["tag"]) == page and not held.done()
        return held

    held = hold()
    app.do(TEACHER, "set_assignment", {"key": "a"}, class_key="5b")
    page = json.loads(app.run(held).content)
    assert keys(page["assignments"]) == "a"
    held = hold()
    app.do(TEACHER, "replace_code", class_key="5b", pupil=card["key"])
    with pytest.raises(InputError) as refused:
        app.run(held)
    assert refused.value.reason == "signed_out" and not app.app.waiting
