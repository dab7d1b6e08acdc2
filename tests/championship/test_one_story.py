"""Random championships through the app: the wall, each phone, the download and the certificates agree.

The test keeps its own ledger of who played, who left and what each table showed. Tables are decided by lot.
"""

import csv
import io
import json
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from tests.clock import ManualClock
from twentyfour.app.api import call
from twentyfour.app.core.context import App, Caller
from twentyfour.app.live.director import HERE_SECONDS
from twentyfour.app.live.hall import Hall
from twentyfour.championship.record import SeatScore, TableScore
from twentyfour.rules.actions import Refusal
from twentyfour.store.database import Store

ORGANISER = "organiser"
SHARED = ("phase", "round", "next", "tied", "champion", "places", "tables")
MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


class Cup:
    def __init__(self, app, random):
        self.app, self.random, self.code = app, random, ""
        self.ids, self.away, self.never, self.left, self.removed = {}, set(), set(), set(), set()
        # By name: the points that each table showed, by the round's number.
        self.shown, self.played, self.final, self.playoffs = {}, set(), {}, []
        self.met, self.devices = Counter(), {}

    async def ask(self, who, operation, body=None):
        caller, texts = Caller(self.devices.get(who, who).ljust(32, "_")), {"code": self.code}
        content = (await call(self.app, operation, caller, texts, json.dumps(body).encode())).content
        return content.decode("utf-8-sig") if operation.endswith("csv") else json.loads(content)

    async def order(self, type, **fields):
        return await self.ask(ORGANISER, "direct_championship", {"type": type, **fields})

    async def enter(self):
        name = f"Kid {len(self.ids)}"
        self.ids[name] = (await self.ask(name, "enter_championship", {"name": name}))["you"]["id"]
        self.shown[name] = {}
        return name

    async def change_device(self, name):
        self.devices[name] = f"{self.random.random()}"
        new = await self.ask(name, "enter_championship", {"name": "New", "returning": True})
        await self.order("give_place", entrant=self.ids[name], to=new["you"]["id"])

    async def look(self):
        """Time passes, and then every screen that is on asks. Gives the wall's news."""
        self.app.hall.clock.now += HERE_SECONDS + 1
        here = [name for name in self.ids if name not in self.away | self.never]
        for name in here:
            await self.ask(name, "attend_championship")
        phones = {name: await self.ask(name, "attend_championship") for name in here}
        wall = await self.ask(ORGANISER, "attend_championship")
        rows = {one["name"]: one for one in wall["standings"]}
        self.check_places(wall, rows)
        for name, phone in phones.items():
            self.check_phone(wall, rows[name], phone)
        self.check_download(wall, await self.ask(ORGANISER, "championship_csv"))
        return wall

    def check_places(self, wall, rows):
        places = {name: one["placing"]["place"] for name, one in rows.items() if one["placing"]}
        assert set(places) == self.played - self.removed
        champion, over = wall["champion"] and wall["champion"]["name"], wall["phase"] == "over"
        first = next(iter(places.values()), 1)
        assert list(places.values()) == list(range(first, wall["places"] + 1))
        assert all(rows[name]["leading"] for name in list(places)[:3])
        finalists = {name: points for name, points in self.final.items() if name not in self.removed}
        may_win = (set(finalists) if self.final else set(places)) - self.left
        if champion:
            assert places[champion] == 1 and champion in may_win
            assert all(finalists[champion] >= finalists[name] for name in may_win & set(finalists))
        if over and places:
            assert (bool(champion), first) == ((True, 1) if may_win else (False, 2))
        scores = sorted((finalists[name] for name in may_win & set(finalists)), reverse=True)
        playing_off = any(
            finalists.get(one["name"]) in scores[:1] for table in wall["tables"] for one in table["players"]
        )
        assert champion or not scores or scores[0] in scores[1:] or playing_off
        # Leaving costs a finalist no place but the first.
        others = [finalists[name] for name in places if name in finalists and places[name] > 1]
        assert others == sorted(others, reverse=True)
        for name, place in places.items():
            placing = rows[name]["placing"]
            assert placing["award"] == (MEDALS.get(place, placing["stage"]) if over else None)
            assert {one["number"]: one["at_table"] for one in placing["scores"]} == self.shown[name]
            assert all(bool(one["scaled"]) == (one["points"] != one["at_table"]) for one in placing["scores"])
        self.met.update({"no champion": over and not champion, "early champion": bool(champion) and not over})

    def check_phone(self, wall, row, phone):
        assert phone["you"] == row and all(phone[key] == wall[key] for key in SHARED)
        leaders = [[one for one in news["standings"] if one["leading"]] for news in (phone, wall)]
        assert leaders[0] == leaders[1]
        state = phone["state"]
        assert (state == "won") == (wall["champion"] is not None and wall["champion"]["id"] == row["id"])
        assert (state == "in_playoff") == (row["id"] in [one["id"] for one in wall["tied"]])
        if wall["next"] in ("semi", "final"):
            assert (state == f"in_{wall['next']}") == (row["prospect"] == "goes_on")
        assert state != "asking" or "admit" in wall["can"]
        self.met[state] += 1

    def check_download(self, wall, file):
        head, *lines = csv.reader(io.StringIO(file))
        rows = {line[1]: line for line in lines}
        assert len(head) == 8 + len(self.playoffs)
        placed = [one for one in wall["standings"] if one["placing"]]
        assert [line[1] for line in lines if line[0]] == [one["name"] for one in placed]
        for one in placed:
            placing, (place, name, *cells, remark) = one["placing"], rows[one["name"]]
            heats = [*placing["heats"], None][:2]
            playoffs = map(self.shown[name].get, self.playoffs)
            expected = [*heats, placing["total"], placing["semi"], placing["final"], *playoffs]
            assert [int(cell) if cell else None for cell in (place, *cells)] == [placing["place"], *expected]
            assert ("counts as" in remark) == any(score["scaled"] for score in placing["scores"])

    async def disturb(self, wall, chance):
        """People come late, drop out of reach, change phones, leave and are removed."""
        random = self.random
        if wall["rounds"] and "admit" in wall["can"] and random.random() < 0.4:
            late = await self.enter()
            if random.random() < 0.7:
                await self.order("admit", entrant=self.ids[late])
        if random.random() < 0.1:
            await self.change_device(random.choice(list(self.ids)))
        self.away = {name for name in self.ids if random.random() < (0.5 if name in self.away else chance)}
        for one in wall["standings"]:
            name, lot = one["name"], random.random()
            if one["contending"] and name not in self.never and lot < chance:
                if (await self.ask(name, "leave_championship"))["you"]["status"] == "withdrawn":
                    self.left.add(name)
            elif (
                lot > 1 - chance / 5 and "remove" in (await self.ask(ORGANISER, "attend_championship"))["can"]
            ):
                await self.order("remove", entrant=one["id"])
                self.removed.add(name)

    async def start(self, wall):
        """Those whom the wall marks are seated, and nobody loses a seat unless the organiser was asked."""
        number, absent = wall["rounds"] + 1, [one["id"] for one in wall["absent"]]
        if absent:
            with pytest.raises(Refusal, match="gone away"):
                await self.order("start", number=number, absent=absent[1:])
        director = await self.app.directors.find(self.code)
        due = director.summary.contenders
        started = await self.order("start", number=number, absent=absent)
        seated = {at for sitting in director.record.rounds[-1].sittings for at in sitting.entrants}
        assert started["round"] == wall["next"]
        if started["tables"]:
            # Nobody connects to them here, and an empty table would close by itself.
            await self.order("pause", on=True)
        mark = {"semi": "goes_on", "final": "goes_on", "playoff": "plays_off"}.get(wall["next"])
        marked = [
            one for one in wall["standings"] if (one["prospect"] == mark if mark else one["contending"])
        ]
        assert seated == {one["id"] for one in marked} and all(one["leading"] for one in marked if mark)
        if wall["next"] == "playoff":
            self.playoffs.append(number)
        else:
            assert all(
                one["here"] or one["id"] in absent for one in wall["standings"] if one["id"] in due - seated
            )
        self.met["seat lost"] += bool(due - seated and wall["next"] != "playoff")

    async def finish(self, code, wall):
        """Few hands are won, so that there are many ties."""
        known = {at: name for name, at in self.ids.items()}
        with (await self.app.directors.find(self.code)).changing() as (record, _):
            (sitting,) = [one for one in record.unfinished() if one.code == code]
            names, hands, marks = [known[at] for at in sitting.entrants], len(sitting.hands), []
            for name in names:
                won, stayed = self.random.randrange(3), name not in self.away | self.left | self.removed
                came = name not in self.never and (stayed or self.random.random() < 0.7)
                marks.append(
                    SeatScore(24 * won, won, won * 900, hands - (not stayed), stayed) if came else SeatScore()
                )
                self.shown[name][wall["rounds"]] = marks[-1].points
                if came:
                    self.played.add(name)
                if came and wall["round"] == "final":
                    self.final[name] = marks[-1].points
            sitting.outcome = TableScore(hands, marks)

    async def play(self):
        random = self.random
        self.code = (await self.ask(ORGANISER, "open_championship", {}))["code"]
        names = [await self.enter() for _ in range(random.choice([5, 5, 6, 8, 13]))]
        self.never = set(random.sample(names, random.randrange(3)))
        chance, wall = random.choice([0.02, 0.08, 0.08, 0.35]), await self.look()
        while wall["phase"] != "over":
            if wall["phase"] == "playing":
                await self.finish(wall["tables"][0]["code"], wall)
            else:
                await self.start(wall)
            await self.disturb(await self.look(), chance)
            wall = await self.look()


@pytest.mark.parametrize("seeds", [8, pytest.param(40, marks=pytest.mark.slow)])
async def test_every_screen_tells_the_same_story(tmp_path, seeds):
    met = Counter()
    with closing(Store(tmp_path)) as store:
        for seed in range(seeds):
            random = Random(seed)
            cup = Cup(App(Hall(store, ManualClock(), random)), random)
            await cup.play()
            cup.app.hall.close()
            met += cup.met
    rare = {"no champion", "early champion", "seat lost", "late", "in_playoff", "in_semi"}
    assert met.keys() & rare if seeds < 40 else met.keys() >= rare
