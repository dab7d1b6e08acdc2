"""What a profile keeps, and erasing it."""

import pytest

from tests.server.players import Person, give_a_lesson
from twentyfour.app.players.careers import observing
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.arithmetic.solver import solve
from twentyfour.slices import finish
from twentyfour.store import profiles


def stored_bytes(room):
    return b"".join(path.read_bytes() for path in room.data.glob("twentyfour.sqlite3*"))


async def test_a_guests_win_is_kept_and_a_quicker_one_is_a_new_best(room):
    ann = Person(room)
    first = await ann.beat_a_bot(0.8)
    meaning = await ann.ask(f"/games/{first.code}/1")
    assert (meaning["first_win"], meaning["bests"]) == (True, [])
    await ann.called("Ann")
    second = await ann.beat_a_bot(0.5)
    meaning = await ann.ask(f"/games/{second.code}/1")
    assert (meaning["first_win"], meaning["bests"]) == (False, ["quickest"])
    assert [second.about(second)[part] for part in ("name", "face")] == ["Ann", "fox"]

    career, [latest, _] = await ann.ask("/career"), (await ann.ask("/games"))["games"]
    assert (career["games"], career["wins"], latest["code"]) == (2, 2, second.code)
    assert [latest["summary"][fact] for fact in ("won", "rival", "beaten", "quickest_ms")] == [
        True,
        0,
        20,
        500,
    ]
    assert {feat: game["code"] for feat, game in career["bests"].items()} == {
        "quickest": second.code,
        "run": first.code,
        "beaten": first.code,
    }
    assert (await ann.ask())["strength"] > 80
    assert (await Person(room).ask(f"/games/{first.code}/1"))["game"] is None


async def test_wins_against_a_bot_are_stars_on_the_path_wherever_the_player_is_taken(room):
    async def stars(person):
        path = await (await person.send("GET", "/path")).json()
        return {stop["name"]: stop["stars"] for stop in path["stops"] if stop["stars"]}, path["next"]

    ann, other = Person(room), Person(room)
    for won in (2, 3, 3):
        await ann.beat_a_bot()
        assert await stars(ann) == ({"novice": won}, "ten")
    stopped = await other.sit()
    await stopped.do("add_bot", level="expert")
    await stopped.do("start")
    await stopped.do("stop")
    await other.take_in(await ann.file())
    assert await stars(other) == await stars(ann)


@pytest.mark.parametrize("leaves", ["before any move", "after her win"])
async def test_a_stand_ins_win_is_the_bots(room, leaves):
    ann, bo = await Person(room).called("Ann"), await Person(room).called("Bo")
    his = await bo.sit(solvable_only=True, quick=True)
    hers = await ann.sit(his.code)
    await his.do("start")
    by_bot = leaves == "before any move"
    if by_bot:
        await hers.post("remove", member=hers.update["you"]["member"])
        await hers.until(lambda client: client.goodbye)
    while (await his.catch_up()).game["phase"] != "over":
        if "slap" in his.update["you"]["seats"][0]["can"]:
            await room.slap(his, ms=100)
            await his.do("give_up")
        else:
            await room.clock.skip()
    if not by_bot:
        await hers.post("remove", member=hers.update["you"]["member"])
        await hers.until(lambda client: client.goodbye)
    assert ((await his.catch_up()).game["winners"], his.table["by_bots"]) == ([1], [1] * by_bot)
    [game] = (await ann.ask("/games"))["games"]
    assert (game["summary"]["won"], game["summary"]["by_bot"]) == (not by_bot, by_bot)
    assert (await ann.ask("/career"))["wins"] == (not by_bot)
    assert [player["by_bot"] for player in (await ann.review(game))["players"]] == [False, by_bot]


async def test_a_hidden_ranking_stays_hidden_in_the_list_of_games(room):
    teacher, bo, cy = (Person(room) for _ in range(3))
    dealer, *_ = await give_a_lesson(teacher, bo, cy, hidden=True)
    assert (await cy.ask("/games"))["games"][0]["summary"]["place"] is None
    await dealer.do("hide_ranking", on=False)
    assert (await cy.ask("/games"))["games"][0]["summary"]["place"] == 1
    assert (await teacher.ask("/games"))["games"] == []


async def test_the_streak_goes_by_the_players_own_dates(room):
    ann = Person(room)
    for day, hands in {
        "2028-02-27": 5,
        "2028-02-28": 5,
        "2028-02-29": 5,
        "2028-03-02": 5,
        "2028-03-03": 2,
    }.items():
        for level in range(1, hands + 1):
            await ann.practise(f"daily-{day}-{level}", source="daily")
    await ann.practise("daily-2028-02-31-1", source="daily")
    today, later = [await ann.ask(f"?today=2028-03-{day}") for day in ("03", "09")]
    assert (today["today"], today["streak"]) == (2, {"current": 1, "longest": 3, "days": 4})
    assert (later["today"], later["streak"]) == (0, {"current": 0, "longest": 3, "days": 4})
    career = await ann.ask("/career")
    assert (len(career["days"]), career["best_day"]["ms"], career["run"]) == (5, 45_000, 23)


async def test_erasing_leaves_nothing_in_the_files_and_others_games_whole(room):
    ann, bo = await Person(room).called("Zuleika"), await Person(room).called("Bo")
    await ann.practise("her-own-hand")
    alone, waiting = await ann.beat_a_bot(), await ann.sit()
    await ann.called("Ann")
    together = await ann.sit()
    await bo.sit(together.code)
    await together.do("start")
    await together.do("stop")
    traces = [b"Zuleika", b"her-own-hand", alone.code.encode(), waiting.code.encode()]
    assert all(trace in stored_bytes(room) for trace in traces)

    await ann.ask(method="DELETE")
    assert [trace for trace in traces if trace in stored_bytes(room)] == []
    assert (await alone.until(lambda client: client.goodbye)).goodbye["reason"] == "no_table"
    assert (await ann.ask("/career"))["games"] == 0
    [game] = (await bo.ask("/games"))["games"]
    assert [player["name"] for player in (await bo.review(game))["players"]] == ["Ann", "Bo"]

    # The table still holds her profile's id, and must not file anything under it again.
    await together.do("start")
    await together.do("stop")
    assert (await bo.ask("/career"))["games"] == 2
    await bo.ask(method="DELETE")
    assert together.code.encode() not in stored_bytes(room)


async def test_an_erasure_that_was_interrupted_is_finished(room):
    ann = Person(room)
    await ann.practise("her-own-hand")
    with room.hall.store.writing() as db:
        profiles.mark_erased(db, profiles.find(db, ann.token).id)
    await finish_erasing(room.hall)
    assert b"her-own-hand" not in stored_bytes(room)


async def test_whatever_holds_a_profiles_id_goes_with_the_profile(room):
    with room.hall.store.reading() as db:
        loose = db.execute(
            "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
            " WHERE tables.type = 'table' AND columns.name = 'profile' AND NOT EXISTS ("
            "SELECT 1 FROM pragma_foreign_key_list(tables.name) WHERE \"from\" = 'profile'"
            " AND on_delete IN ('CASCADE', 'SET NULL'))"
        )
        # A name stays while another player's game has it. A file's waiting records are dropped unread.
        assert {name for (name,) in loose} == {"names", "incoming", "imports"}


@pytest.mark.parametrize("body", [{"name": "Ann", "face": "<svg>"}, {"name": "A" * 201, "face": "fox"}, {}])
async def test_a_bad_description_is_refused(room, body):
    assert (await Person(room).ask("", body, "PUT", status=400))["reason"] == "malformed"


async def test_a_hand_that_was_sat_out_says_nothing_of_a_players_strength(room):
    ann = await Person(room).sit(format="party", solvable_only=True)
    bo = await room.join(ann.code)
    await ann.do("start")
    for player in (ann, bo, bo):
        while (await player.catch_up()).game["phase"] != "race":
            await room.clock.skip()
        await room.clock.advance(2)
        assert await room.slap(player, ms=2000) is None
        await (ann.do("give_up") if player is ann else bo.do("answer", text=solve(bo.hand)[0]))
    await ann.do("stop")
    with room.hall.store.reading() as db:
        seen = finish(observing(db, 1))
    assert [one.observation.ending for one in seen] == ["missed", "cut_short"]
