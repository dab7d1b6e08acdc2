"""People come, go, play and give commands in any order, among bots, and the server restarts."""

from random import Random

import msgspec
import pytest
from msgspec import json

from tests.moves import next_request
from tests.tables.hall import Place, token_of
from twentyfour.app.live.hall import Hall
from twentyfour.rules.formats import FORMATS
from twentyfour.tables import views
from twentyfour.tables.attendance import GRACE_SECONDS
from twentyfour.tables.powers import Powers
from twentyfour.tables.roster import key_of

PEOPLE = 5
SWITCHES = ("pause", "hide_ranking", "watch", "deal", "lock", "even", "allow_reactions")
RARE = ("stop", "remove", "lock", "configure", "rename", "readmit")


def any_options(random):
    switches = {name: random.random() < 0.3 for name in ("untimed", "lockout", "solvable_only", "spoken")}
    chosen = {"format": random.choice([*FORMATS, *["auto"] * 5]), "dealer": random.choice(["wish", "lot"])}
    return {
        **chosen,
        **switches,
        "quick": True,
        "teams": 3 if random.random() < 0.15 and chosen["format"] == "auto" else None,
    }


def any_request(update, random):
    """Mostly one that is allowed."""
    you = update["you"]
    if you["seats"] and random.random() < 0.6:
        own = random.choice(you["seats"])
        move = next_request({**update, "you": {**you, "seats": [own]}}, random, slips=0.2)
        if "no_solution" in own["can"] and random.random() < 0.3:
            move = {"type": "no_solution", "race": update["game"]["race"]}
        if (spoken := {"verdict", "dispute"}.intersection(own["can"])) and random.random() < 0.7:
            move = {"type": spoken.pop(), "race": update["game"]["race"]}
            move |= {"right": random.random() < 0.5} if move["type"] == "verdict" else {}
        if move:
            return {**move, "seat": own["seat"]} if "race" in move else move
    kinds = [*you["can"], "remove", random.choice(["start", "lobby", "take_back", "pause", "move_on"])]
    (kind,) = random.choices(kinds, [1 if kind in RARE else 6 for kind in kinds])
    member = {"member": random.choice(update["table"]["waiting_for"] or [*member_ids(update)])}
    fields = {
        **dict.fromkeys(["remove", "slow", "hand_to_bot"], member),
        **{switch: {"on": random.random() < 0.3} for switch in SWITCHES},
        "give_seat": {**member, "to": random.choice(member_ids(update))},
        "readmit": {"barred": random.choice([*you.get("barred", []), {"id": ""}])["id"]},
        "rename": {**member, "name": "Ann"},
        "say_age": {**member, "age": random.choice(["child", "grown_up"])},
        "verdict": {"right": random.random() < 0.5},
        "score": {"team": random.randrange(4), "no_solution": random.random() < 0.2},
        "add_bot": {"level": random.choice(["novice", "expert"])},
        "configure": {"options": any_options(random)},
    }
    return {"type": kind, **fields.get(kind, {})}


def member_ids(update):
    return [member["id"] for member in update["table"]["members"]]


def lasting(table):
    roster = msgspec.to_builtins(table.roster)
    receipts = {at: member.pop("receipts", []) for at, member in roster["members"].items()}
    return roster, table.match and table.match.state, receipts


async def check_store(place):
    place.hall.flush()
    *stored, stored_receipts = lasting(await Hall(place.store, place.clock).find(place.code))
    *held, receipts = lasting(place.table)
    assert stored == held
    assert all(set(receipts[at]) <= set(stored_receipts[at]) for at in receipts)


def check_views(place, visitors):
    """What a table remembers between moves is what it would find afresh."""
    place.hall.flush()
    table = place.table
    fresh = Powers(table.roster, table.attendance, table.match)
    assert not table.playing or table.match.conditions == fresh.conditions
    for visitor in visitors:
        if not visitor.goodbye and table.match:
            you = views.you_view(fresh, visitor.update["you"]["member"])
            seen = views.table_view(table.code, fresh), views.game_view(table.roster, table.match), you.can
            update = visitor.update
            assert [update["table"], update["game"], update["you"]["can"]] == json.decode(json.encode(seen))


async def walk(place, random, steps):
    visitors, people, sent = [], list(range(PEOPLE)), []
    for _ in range(steps):
        visitors = [visitor for visitor in visitors if not visitor.goodbye]
        luck = random.random()
        if luck < 0.08 or not visitors:
            at = random.randrange(PEOPLE)
            visitors.append(place.visit(people[at], watch=random.random() < 0.1))
            people[at] += PEOPLE * (visitors[-1].goodbye == "removed")
        elif luck < 0.13:
            visitors.pop(random.randrange(len(visitors))).leave()
        elif luck < 0.14:
            await place.restart()
        elif luck < 0.17:
            await check_store(place)
        elif luck < 0.4:
            await place.clock.advance(random.choice([0.1, 0.3, 3, 3, GRACE_SECONDS]))
            check_views(place, visitors)
        else:
            visitor = random.choice(visitors)
            sent.append((visitor, visitor.post(**any_request(visitor.update, random))))
            if random.random() < 0.8:
                check_views(place, visitors)
    await place.clock.advance(1)
    visitors = [visitor for visitor in visitors if not visitor.goodbye]
    assert all(request in visitor.replies for visitor, request in sent if visitor in visitors)
    return visitors


async def play_out(place, visitor, random):
    """One person, alone, brings the game to its end without stopping it."""
    for _ in range(3000):
        table, can = visitor.update["table"], visitor.update["you"]["can"]
        if not place.table.playing:
            return
        if table["paused"] and "pause" in can:
            visitor.do("pause", on=False)
        elif "hand_to_bot" in can:
            visitor.do("hand_to_bot", member=table["waiting_for"][0])
        elif "verdict" in can:
            visitor.ask("verdict", right=False)
        elif "move_on" in can:
            visitor.ask("move_on")
        for own in visitor.update["you"]["seats"]:
            if "give_up" in own["can"]:
                visitor.ask("give_up", seat=own["seat"])
            elif "verdict" in own["can"]:
                visitor.ask("verdict", right=False, seat=own["seat"])
            elif "slap" in own["can"]:
                # A tie plays on for as long as nobody slaps.
                visitor.ask("slap", ms=0, seat=own["seat"])
        await place.clock.advance(random.choice([5, 60]))
    raise AssertionError(f"stuck at {visitor.update}")


@pytest.mark.parametrize("seed", range(12))
async def test_no_order_of_events_breaks_a_table_or_keeps_its_game_from_ending(store, seed, caplog):
    random, place = Random(seed), Place(store, seed)
    await place.open(**any_options(random))
    place.table.roster.even = seed % 2 == 1
    visitors = await walk(place, random, 400)
    for visitor in visitors:
        visitor.leave()
    # Nobody stands in for a teacher, and a watcher stands in for nobody.
    roster = place.table.roster
    players = (
        {member.screen for member in roster.seated() if member.key and not member.gone}
        if not roster.is_lesson()
        else ()
    )
    keys = {roster.members[member].key for member in players or [roster.host] if member}
    able = [person for person in range(PEOPLE * 100) if key_of(token_of(person)) in keys]
    last = place.visit(random.choice(able) if able else "a newcomer")
    await play_out(place, last, random)
    await check_store(place)
    assert not caplog.records
