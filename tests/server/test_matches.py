"""A match with a friend far away, as the app plays it from links and the log."""

from tests.server.players import Person, ask

NOON = 1_800_000_000
QUICK, SLOW = (4000,) * 5, (9000,) * 5


async def look(person, challenge, **fields):
    return await ask(person, "/matches/turn", {"challenge": challenge, **fields})


async def play(person, challenge, times):
    """A time of 0 is a pass. Gives the turn as it then stands."""
    for ms in times:
        hand = (await look(person, challenge, deal=True))["hands"][-1]
        await person.practise(hand["id"], hand["cards"], ms=ms, move="answer" if ms else "give_up")
    return await look(person, challenge)


async def opening(person, times=SLOW):
    return (await play(person, (await ask(person, "/matches"))["fresh"], times))["challenge"]


async def listed(person):
    return [(one["stage"], one["score"]) for one in (await ask(person, "/matches"))["begun"]]


async def test_both_see_the_same_running_score_and_every_link_counts_once(room):
    ada, bo = Person(room), Person(room)
    first = await opening(ada, (9000, 9000, 9000, 0, 0))
    raced = await play(bo, first, (8000, 9040, 9100, 60_000, 0))
    assert [hand["taker"] for hand in raced["raced"]] == ["you", "nobody", "friend", "you", "nobody"]
    assert (raced["stage"], raced["score"], raced["challenge"]) == ("set", [2, 1], None)
    second = (await play(bo, first, SLOW))["challenge"]
    seen = await look(ada, second, name="\u202eBo")
    assert (seen["stage"], seen["score"], seen["name"], seen["hands"]) == ("race", [1, 2], "Bo", [])
    assert [hand["taker"] for hand in seen["answered"]] == ["friend", "nobody", "you", "friend", "nobody"]
    assert [hand["deal"] for hand in seen["answered"]] == [hand["deal"] for hand in raced["raced"]]
    third = await play(ada, second, QUICK + SLOW)
    assert third["score"] == [6, 2]
    assert await look(ada, second, deal=True) == await look(ada, third["challenge"], name="Ada") == third
    fourth = await play(bo, third["challenge"], QUICK + SLOW)
    assert fourth["score"] == [7, 6]
    for old in (first, second):
        assert await look(bo, old, deal=True) == fourth | {"old": True}
    assert (await listed(ada), await listed(bo)) == ([("send", [6, 2])], [("send", [7, 6])])
    assert (await ask(bo, "/progress"))["overall"]["hands"] == 20


async def test_a_link_sent_to_two_friends_makes_two_matches(room):
    ada = Person(room)
    first = await opening(ada)
    replies = [(await play(Person(room), first, times + SLOW))["challenge"] for times in (QUICK, (0,) * 5)]
    turns = [await play(ada, one, QUICK) for one in replies]
    assert turns[0]["raced"] != turns[1]["raced"]
    assert await listed(ada) == [("set", [10, 0]), ("set", [5, 5])]
    assert (await look(ada, first, deal=True))["challenge"] == first


async def test_a_reply_opens_whole_for_a_player_of_whom_this_copy_knows_nothing(room):
    ada = Person(room)
    second = (await play(Person(room), await opening(ada), QUICK + SLOW))["challenge"]
    assert await look(Person(room), second) == await look(ada, second)


async def test_a_hand_is_dealt_only_when_asked_for_and_its_clock_never_starts_again(room):
    first, bo = await opening(Person(room)), Person(room)
    room.server.hall.calendar = lambda: NOON + 0.5
    assert ((await look(bo, first))["hands"], await listed(bo)) == ([], [])
    dealt = await look(bo, first, deal=True)
    assert ([hand["ms"] for hand in dealt["hands"]], dealt["slap_ms"]) == ([0], 9000)
    room.server.hall.calendar = lambda: NOON + 20
    (again,) = (await look(bo, first, deal=True))["hands"]
    assert again["id"] == dealt["hands"][0]["id"]
    assert again["ms"] == 20_000


async def test_a_wrong_answer_costs_only_time_and_a_hand_that_is_looked_up_is_passed(room):
    first, bo = await opening(Person(room)), Person(room)
    hand = (await look(bo, first, deal=True))["hands"][-1]
    await bo.practise(hand["id"], hand["cards"], text="24", ms=1000)
    await play(bo, first, [2000])
    hand = (await look(bo, first, deal=True))["hands"][-1]
    await ask(bo, "/practice/solution", {"cards": hand["cards"]})
    assert [one["own_ms"] for one in (await play(bo, first, [2000]))["raced"]] == [2000, 0]


async def test_a_match_goes_with_the_players_file(room):
    first, bo, moved = await opening(Person(room)), await Person(room).called("Bo"), Person(room)
    turn = await play(bo, first, QUICK + SLOW)
    file = await bo.file()
    assert "reason" in await moved.take_in(file.replace(first.encode(), b"3cut"))
    await moved.take_in(file)
    assert await look(moved, first) == turn
