"""A connection that dies without a word. A test's client answers probes only while it reads."""

from tests.clock import ManualClock
from twentyfour.arithmetic.solver import solve


async def answering(room):
    link = ManualClock()
    await room.restart(link_clock=link)
    ann, bob = await room.game(2)
    assert await room.slap(ann) is None
    return link, ann, bob


async def test_silence_during_an_answer_holds_the_game_within_two_seconds(room):
    link, ann, bob = await answering(room)
    answer = solve(ann.hand)[0]
    await link.advance(2)
    await room.wait(60, bob)
    assert (bob.table["waiting_for"], bob.hand) == ([ann.member], [])
    await ann.do("answer", text=answer)
    assert [player["cards"] for player in ann.game["players"]] == [18, 22]


async def test_a_connection_that_answers_its_probes_is_left_alone(room):
    link, ann, bob = await answering(room)
    for _ in range(10):
        await link.advance(1)
        await ann.catch_up()
    await ann.do("give_up")
    assert '"away":true' not in "".join((await bob.catch_up()).frames)


async def test_any_other_silence_ends_the_connection_after_fifteen_seconds(room):
    link, ann, bob = await answering(room)
    await ann.do("give_up")
    for seconds, waiting_for in ((10.5, []), (4, []), (0.5, [ann.member])):
        await link.advance(seconds)
        await bob.catch_up()
        assert (await bob.catch_up()).table["waiting_for"] == waiting_for
