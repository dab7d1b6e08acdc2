"""The director, through the real server."""

import csv
import io

import pytest

from tests.championship.fields import settle
from tests.server.players import Person
from twentyfour.app.core.clock import DAY
from twentyfour.app.core.context import Caller
from twentyfour.app.core.identity import identified
from twentyfour.app.games.championships import enter_profiles
from twentyfour.app.live.director import DESERTED_SECONDS, HERE_SECONDS
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.championship.record import SeatScore, TableScore
from twentyfour.rules.actions import Refusal
from twentyfour.server.requests import APP
from twentyfour.store import logs
from twentyfour.tables.attendance import GRACE_SECONDS


class Attendee(Person):
    code = ""

    async def post(self, path, body=None, method="POST"):
        """The bulletin, or the reason for refusing."""
        response = await self.send(method, f"/championships/{self.code}{path}", body)
        self.heard = await response.text()
        answer = await response.json()
        return answer if response.status == 200 else answer["reason"]

    async def news(self):
        return await self.post("/attendance")

    async def order(self, type, **fields):
        return await self.post("/orders", {"type": type, **fields})

    async def enter(self, name):
        return await self.post("/entry", {"name": name})

    def other(self):
        other = Attendee(self.room)
        other.code = self.code
        return other

    async def take_seat(self):
        return await self.sit((await self.news())["seat"])


async def opened(room, size, start=True):
    organiser = Attendee(room)
    organiser.code = (await (await organiser.send("POST", "/championships", {"title": "Cup #1"})).json())[
        "code"
    ]
    entrants = [organiser.other() for _ in range(size)]
    for at, entrant in enumerate(entrants):
        await entrant.enter(f"P{at}")
    if start:
        assert (await organiser.order("start", number=1))["phase"] == "playing"
    return organiser, entrants


async def at_table(organiser, entrants, number=0):
    return [entrants[one["id"]] for one in (await organiser.news())["tables"][number]["players"]]


async def win(room, client, hands):
    for _ in range(hands):
        while (await client.catch_up()).game["phase"] != "race":
            await room.clock.skip()
        await room.win_layout(client)


async def test_a_field_of_four_cannot_start_and_a_second_press_starts_nothing(room):
    organiser, entrants = await opened(room, 4, start=False)
    await entrants[0].enter("again")
    assert await organiser.order("start", number=1) == "too_few"
    assert (await organiser.other().enter("P0"))["you"]["twin"] == 2
    first, second = await organiser.order("start", number=1), await organiser.order("start", number=1)
    assert first["tables"] == second["tables"] and (second["rounds"], second["entrants"]) == (1, 5)
    assert await organiser.order("start", number=2) == "not_now"


async def test_the_powers_are_the_organisers_alone_and_no_secret_is_sent(room):
    organiser, entrants = await opened(room, 20)
    stranger, table = organiser.other(), (await organiser.news())["tables"][0]["code"]
    orders = [("start", {"number": 2}), ("pause", {"on": True}), ("close", {"table": table})]
    for person in (entrants[0], stranger):
        for kind, fields in [*orders, ("remove", {"entrant": 1}), ("admit", {"entrant": 1})]:
            assert await person.order(kind, **fields) == "organiser_only"
        assert await person.post("/results.csv", method="GET") == "organiser_only"
        assert await person.post("", method="DELETE") == "organiser_only"
        assert len((await person.news())["standings"]) == 16
    player = await (await at_table(organiser, entrants))[0].take_seat()
    watchers = [await person.sit(table) for person in (stranger, organiser)] + [await room.join(table)]
    assert player.own and not any(watcher.update["you"]["seats"] for watcher in watchers)
    for client in (player, *watchers):
        assert client.can == [] and client.table["host"] is None
        for kind, fields in [("stop", {}), ("pause", {"on": True}), ("remove", {"member": client.member})]:
            assert await client.ask(kind, **fields) == "not_allowed"
    await organiser.news()
    sent = "".join([organiser.heard, stranger.heard, entrants[0].heard, *player.frames, *watchers[1].frames])
    assert "profile" not in sent and not any(one.token in sent for one in (organiser, *entrants))
    assert player.table["options"]["hands"] is None


async def test_the_organisers_powers_and_an_entrants_seat_move_with_their_profiles(room):
    organiser, entrants = await opened(room, 5)
    moved = []
    for person in (organiser, entrants[0]):
        card = await person.ask("/code", {"code": ""})
        moved.append(other := person.other())
        other.token = (await Person(room).ask("/recover", {"code": card["code"]}))["token"]
    assert (await moved[0].order("pause", on=True))["paused"]
    assert (await moved[1].take_seat()).member == (await entrants[0].take_seat()).member


async def test_onlookers_do_not_set_a_table_going_and_a_no_show_does_not_hold_it_up(room):
    organiser, entrants = await opened(room, 5)
    watcher = await organiser.sit((await organiser.news())["live"])
    await room.wait(100, watcher)
    player = await entrants[0].take_seat()
    await room.wait(GRACE_SECONDS - 1, player)
    assert player.game["layout_number"] == 0 and len(player.table["waiting_for"]) == 4
    await win(room, player, 1)
    late = await entrants[1].take_seat()
    await win(room, late, 1)


async def test_a_pause_and_a_removal_reach_the_tables_though_the_server_dies_before_telling_them(room):
    organiser, entrants = await opened(room, 8)
    kept, removed, *_ = await at_table(organiser, entrants)
    director = await room.server.app[APP].directors.find(organiser.code)
    with director.changing() as (record, _):
        record.paused, record.entrants[entrants.index(removed)].status = True, "removed"
    await room.restart(port=0)
    client = await kept.take_seat()
    assert client.table["paused"] and [one.get("gone") for one in client.table["members"]].count(True) == 1
    assert (await removed.news())["seat"] is None and (await removed.enter("P"))["you"]["status"] == "removed"
    assert not (await removed.sit(client.code)).update["you"]["seats"]
    await organiser.order("pause", on=False)
    assert not (await client.catch_up()).table["paused"]


async def test_a_result_that_was_not_heard_of_is_swept_up_once(room):
    organiser, entrants = await opened(room, 8)
    people = await at_table(organiser, entrants)
    clients = [await person.take_seat() for person in people]
    await win(room, clients[0], 10)
    await room.clock.advance(5)
    for _ in range(2):
        await room.restart(port=0)
        news = await people[0].news()
        assert news["you"]["placing"]["heats"] == [240] and len(news["tables"]) == 1


async def test_closing_a_slow_table_counts_it_and_an_empty_one_closes_by_itself(room):
    organiser, entrants = await opened(room, 8)
    people = await at_table(organiser, entrants)
    clients = [await person.take_seat() for person in people]
    await win(room, clients[0], 2)
    await win(room, clients[1], 3)
    # While no table has finished, an empty one is left alone.
    assert [table["empty"] for table in (await organiser.news())["tables"]] == [False, True]
    await organiser.order("close", table=clients[0].code)
    assert [(await one.news())["you"]["placing"]["total"] for one in people] == [96, 144, 0, 0]
    await room.clock.advance(DESERTED_SECONDS - 1)
    assert (await organiser.news())["phase"] == "playing"
    await room.clock.advance(1)
    news = await organiser.news()
    assert news["phase"] == "between" and len(news["absent"]) == 8
    for person in people:
        await person.news()
    # The no-shows are still missing, so the four who came go straight to the final.
    news = await organiser.order("start", number=2)
    assert news["round"] == "final" and set(await at_table(organiser, entrants)) == set(people)


async def test_a_latecomer_is_admitted_until_the_second_round_and_may_withdraw(room):
    organiser, _ = await opened(room, 5)
    late, later = organiser.other(), organiser.other()
    assert (await late.enter("Late"))["you"]["status"] == "asking"
    assert (await organiser.order("admit", entrant=5))["entrants"] == 6
    assert await organiser.order("admit", entrant=-1) == "no_member"
    await organiser.order("close", table=(await organiser.news())["live"])
    assert (await organiser.order("start", number=2))["round"] == "second"
    assert await later.enter("Later") == "too_late"
    client = await late.take_seat()
    assert (await late.post("/entry", method="DELETE"))["you"]["status"] == "withdrawn"
    await client.until(lambda _: client.goodbye)


async def test_a_new_device_is_given_the_place_and_takes_up_the_seat_in_mid_round(room):
    organiser, entrants = await opened(room, 5)
    old = await entrants[0].take_seat()
    await win(room, old, 2)
    await room.clock.advance(HERE_SECONDS + 1)
    new = organiser.other()
    assert (await new.enter("p0"))["returning"] == []
    watching = await new.sit(old.code)
    [(before, now)] = (await organiser.news())["returning"]
    assert (before["id"], now["id"], now["twin"]) == (0, 5, 2)
    for to in (0, 1, 99):
        assert await organiser.order("give_place", entrant=0, to=to) == "no_member"
    news = await organiser.order("give_place", entrant=0, to=5)
    assert sorted(one["name"] for one in news["standings"]) == ["P0", "P1", "P2", "P3", "P4"]
    await old.until(lambda _: old.goodbye)
    assert (await entrants[0].news())["you"] is None
    assert not (await entrants[0].sit(old.code)).update["you"]["seats"]
    await watching.close()
    await win(room, await new.take_seat(), 1)
    await room.restart(port=0)
    await organiser.order("close", table=old.code)
    you = (await new.news())["you"]
    assert (you["name"], you["twin"], you["placing"]["scores"][0]["at_table"]) == ("P0", 1, 72)


async def test_a_place_is_given_back_and_a_name_corrected_after_the_end(room):
    organiser, entrants = await opened(room, 5)
    director = await room.server.app[APP].directors.find(organiser.code)
    for _ in range(2):
        with director.changing() as (record, _):
            settle(*record.unfinished(), {0: 4, 1: 3, 2: 2, 3: 1, 4: 0})
        await organiser.order("start", number=2)
    new = organiser.other()
    assert (await new.post("/entry", {"name": "Who", "returning": True}))["state"] == "late"
    assert await organiser.order("admit", entrant=5) == "too_late"
    await organiser.order("give_place", entrant=0, to=5)
    assert await organiser.order("rename", entrant=0, name=" \u200b") == "no_name"
    assert (await organiser.order("rename", entrant=0, name="P1"))["champion"]["twin"] == 2
    await organiser.order("rename", entrant=0, name="Olena")
    # The lost phone's player may go, and takes nothing along.
    await entrants[0].ask(method="DELETE")
    news = await new.news()
    assert (news["state"], news["you"]["name"], news["you"]["placing"]["award"]) == ("won", "Olena", "gold")
    file = await (await organiser.send("GET", f"/championships/{organiser.code}/results.csv")).text()
    assert '\n1,"Olena"' in file and len(file.splitlines()) == 6


async def test_someone_admitted_again_has_their_seat_back_and_a_new_name_shows_at_the_table(room):
    organiser, entrants = await opened(room, 5)
    witness = await entrants[1].take_seat()
    await win(room, await entrants[0].take_seat(), 1)
    await entrants[0].post("/entry", method="DELETE")
    await entrants[0].sit(witness.code)
    assert (await entrants[0].enter("P0"))["state"] == "asking"
    await organiser.order("admit", entrant=0)
    await organiser.order("rename", entrant=0, name="Ann")
    client = await entrants[0].take_seat()
    await win(room, client, 1)
    assert (await witness.catch_up()).about(client)["name"] == "Ann"
    await organiser.order("close", table=client.code)
    assert (await entrants[0].news())["you"]["placing"]["scores"][0]["at_table"] == 48


async def test_a_table_is_not_swept_away_until_its_result_is_taken_in(room):
    _, entrants = await opened(room, 5)
    client = await entrants[0].take_seat()
    await win(room, client, 10)
    await room.clock.advance(5)
    for kept in (True, False):
        await room.restart(port=0)
        await sweep_tables(room.hall, 400 * DAY)
        with room.hall.store.reading() as db:
            assert logs.has_table(db, client.code) == kept
        assert (await entrants[0].news())["you"]["placing"]["scores"][0]["at_table"] == 240


async def test_a_full_field_takes_no_more(room, monkeypatch):
    monkeypatch.setattr("twentyfour.app.games.championships.ENTRANTS", range(5, 7))
    organiser, _ = await opened(room, 6, start=False)
    assert await organiser.other().enter("One more") == "full"
    await organiser.order("remove", entrant=0)
    assert (await organiser.other().enter("One more"))["entrants"] == 6


async def test_results_download_with_names_as_text(room):
    organiser, _ = await opened(room, 4, start=False)
    last = organiser.other()
    await last.enter("=1+1")
    for number in (1, 2):
        await room.clock.advance(HERE_SECONDS + 1)
        await organiser.order("start", number=number)
        await win(room, await last.take_seat(), 1)
        news = await organiser.order("close", table=(await organiser.news())["live"])
    assert news["phase"] == "over" and await organiser.order("remove", entrant=4) == "not_now"
    file = await (await organiser.send("GET", f"/championships/{organiser.code}/results.csv?lang=uk")).read()
    head, first, *rest = csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=";")
    assert head[0] == "Місце" and first[:7] == ["1", "'=1+1", "24", "", "24", "", "24"]
    assert [row[0] for row in rest] == [""] * 4


async def test_an_erased_entrant_is_withdrawn_and_nameless(room):
    organiser, entrants = await opened(room, 6)
    await entrants[2].ask(method="DELETE")
    (erased,) = [one for one in (await organiser.news())["standings"] if one["id"] == 2]
    assert erased["status"] == "withdrawn" and "P2" not in organiser.heard
    await organiser.ask(method="DELETE")
    assert await entrants[0].news() == "unknown"


async def test_a_championship_stays_until_its_organiser_deletes_it(room):
    organiser, entrants = await opened(room, 5)
    today = room.hall.calendar()
    room.hall.calendar = lambda: today + 400 * DAY
    await room.server.app[APP].directors.sweep()
    assert (await entrants[0].news())["title"] == "Cup #1"
    await organiser.post("", method="DELETE")
    assert await entrants[0].news() == "unknown"
    assert await (await organiser.send("GET", "/championships")).json() == []


async def test_opening_one_needs_the_hosts_key_and_entering_does_not(room):
    organiser, _ = await opened(room, 0, start=False)
    await room.restart(port=0, key="a long enough key")
    assert (await (await organiser.send("POST", "/championships", {})).json())["reason"] == "key_needed"
    entrant = organiser.other()
    entrant.code = f"{organiser.code[:3]} {organiser.code[3:]}".lower()
    assert (await entrant.enter("Ann"))["code"] == organiser.code


async def test_pupils_who_are_entered_together_count_once_they_come(room):
    organiser, _ = await opened(room, 0, start=False)
    app, pupils = room.server.app[APP], [await organiser.other().called(name) for name in ("Ann", "Bo")]
    ids = [identified(app, Caller(pupil.token)).player.id for pupil in pupils]
    with pytest.raises(Refusal, match="Only the organiser"):
        await enter_profiles(app, identified(app, Caller(pupils[0].token)), organiser.code, ids)
    for _ in range(2):
        news = await enter_profiles(app, identified(app, Caller(organiser.token)), organiser.code, ids)
    assert news.entrants == 0 and [one.status for one in news.standings] == ["invited"] * 2
    (listed,) = await (await pupils[1].send("GET", "/championships")).json()
    assert (listed["code"], listed["organiser"], listed["over"]) == (organiser.code, False, False)
    news = await pupils[1].news()
    assert (news["you"]["name"], news["you"]["status"], news["entrants"]) == ("Bo", "in", 1)
    assert "Ann" not in pupils[1].heard


async def test_a_play_off_that_would_be_a_second_free_pass_opens_no_table(room):
    organiser, entrants = await opened(room, 5)
    director = await room.server.app[APP].directors.find(organiser.code)
    for number, wins in ((2, {0: 3, 1: 4, 2: 2, 3: 1}), (3, {0: 4, 1: 4, 2: 2, 3: 1})):
        with director.changing() as (record, _):
            settle(*record.unfinished(), wins, absent=[4])
        if number == 3:
            await room.clock.advance(HERE_SECONDS + 1)
            await entrants[0].news()
        news = await organiser.order("start", number=number)
    assert (news["phase"], news["round"], news["tables"]) == ("over", "playoff", [])
    assert [one["name"] for one in news["standings"][:2]] == ["P1", "P0"]


async def test_a_restart_changes_neither_the_plan_nor_who_is_here(room):
    organiser, entrants = await opened(room, 6)
    director = await room.server.app[APP].directors.find(organiser.code)
    with director.changing() as (record, _):
        for sitting in record.unfinished():
            settle(sitting, {at: at for at in range(6)}, absent=[4, 5])
    await room.clock.advance(HERE_SECONDS + 1)
    for entrant in entrants[:4]:
        await entrant.news()
    before = await organiser.news()
    await room.restart(port=0)
    assert before["next"] == "final" and await organiser.news() == before
    # Whoever does not ask again is missing in the usual time.
    await room.clock.advance(HERE_SECONDS + 1)
    assert not any(one["here"] for one in (await organiser.news())["standings"])
    for entrant in entrants[:4]:
        await entrant.news()
    await room.restart(port=0)
    await organiser.order("start", number=2, absent=[4, 5])
    assert set(await at_table(organiser, entrants)) == set(entrants[:4])


@pytest.mark.parametrize("withdraw", [False, True])
async def test_watchers_are_told_that_a_table_which_everyone_has_left_is_waiting(room, withdraw):
    organiser, entrants = await opened(room, 8)
    people = await at_table(organiser, entrants)
    player = await people[0].take_seat()
    watcher = await organiser.sit(player.code)
    await win(room, player, 1)
    assert (await watcher.catch_up()).table["waiting_for"] == []
    await room.drop(player, watcher)
    for person in people if withdraw else ():
        await person.post("/entry", method="DELETE")
    await room.wait(GRACE_SECONDS + 1, watcher)
    assert watcher.table["waiting_for"] or watcher.game["phase"] == "over"


async def test_a_corrected_name_reaches_the_review_of_a_finished_table(room):
    organiser, entrants = await opened(room, 5)
    player = await entrants[0].take_seat()
    await win(room, player, 1)
    await organiser.order("close", table=player.code)
    await organiser.order("rename", entrant=0, name="Olena")
    await room.restart(port=0)
    await organiser.other().sit(player.code)
    review = await (await entrants[0].send("GET", f"/tables/{player.code}/games/1/review")).json()
    assert sorted(one["name"] for one in review["players"]) == ["Olena", "P1", "P2", "P3", "P4"]


@pytest.mark.parametrize("stayed", [True, False])
async def test_of_thirteen_with_the_fifth_away_the_wall_the_phones_and_start_have_one_plan(room, stayed):
    organiser, entrants = await opened(room, 13)
    director = await room.server.app[APP].directors.find(organiser.code)
    # The fifth is entrant 4, and entrants 7 and 8 are level. Each plays three equal rivals.
    wins = [12, 11, 10, 9, 8, 7, 6, 5, 5, 3, 2, 1, 0]
    for number in (1, 2):
        await organiser.order("start", number=number)
        await director.close(director.record.unfinished())
        with director.changing() as (record, _):
            for sitting in record.rounds[-1].sittings:
                marks = [SeatScore(24 * wins[at], 0, 0, 10, stayed or at != 4) for at in sitting.entrants]
                sitting.outcome = TableScore(10, marks)
    await room.clock.advance(HERE_SECONDS + 1)
    for _ in range(2):
        phones = {at: (await one.news())["state"] for at, one in enumerate(entrants) if at != 4}
    wall = await organiser.news()
    marked = {one["id"]: one["prospect"] for one in wall["standings"] if one["prospect"]}
    asked = [one["id"] for one in wall["absent"]]
    started = await organiser.order("start", number=3, absent=asked)
    seated = {one["id"] for table in started["tables"] for one in table["players"]}
    if stayed:
        assert marked == dict.fromkeys(range(7), "goes_on") | dict.fromkeys((7, 8), "plays_off")
        assert (seated, asked) == ({7, 8}, [])
    else:
        assert marked == dict.fromkeys(set(range(9)) - {4}, "goes_on") and (seated, asked) == (
            set(marked),
            [4],
        )
    assert {at for at, state in phones.items() if state in ("in_playoff", "in_semi")} == seated


async def test_who_leaves_the_final_in_second_place_at_hand_nineteen_is_second(room):
    organiser, entrants = await opened(room, 5)
    director = await room.server.app[APP].directors.find(organiser.code)
    with director.changing() as (record, _):
        settle(*record.unfinished(), {0: 4, 1: 3, 2: 2, 3: 1, 4: 0})
    await organiser.order("start", number=2)
    clients = [await one.take_seat() for one in entrants[:4]]
    for client, hands in zip(clients, (8, 6, 3, 1), strict=True):
        await win(room, client, hands)
    await room.clock.skip()
    assert (await clients[1].catch_up()).game["layout_number"] == 19
    await entrants[1].post("/entry", method="DELETE")
    await win(room, clients[2], 2)
    await room.wait(5, clients[0])
    news = await organiser.news()
    places = [(one["name"], one["placing"]["award"]) for one in news["standings"][:3]]
    assert places == [("P0", "gold"), ("P1", "silver"), ("P2", "bronze")]
    assert (await entrants[1].news())["you"]["placing"]["place"] == 2
