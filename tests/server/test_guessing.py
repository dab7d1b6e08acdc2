"""Codes are hard to guess, and the brake on guessing turns away no school."""

import asyncio

import pytest

from tests.server.school import User
from twentyfour.app.core import limits
from twentyfour.app.core.limits import GuessBrake
from twentyfour.app.games import championships
from twentyfour.app.players import recovery
from twentyfour.server.requests import APP
from twentyfour.store import classes
from twentyfour.tables import codes

# The length of each kind of code, by the length that it had with letters.
LENGTHS = {6: codes.LENGTH, 7: championships.CODE_LENGTH, 9: classes.CODE_LENGTH, 15: recovery.CODE_LENGTH}


@pytest.fixture
def waits(room):
    async def sleep(seconds):
        waits.append(seconds)
        await asyncio.sleep(0)

    waits = []
    room.server.app[APP].brake.sleep = room.server.app[APP].pupil_brake.sleep = sleep
    return waits


def test_each_kind_has_a_length_of_its_own_and_is_as_hard_to_guess_as_with_letters():
    assert list(LENGTHS.values()) == [8, 10, 12, 20], "web/home/code.js has these too"
    assert all(9 * 10 ** (new - 1) >= len(codes.ALPHABET) ** old for old, new in LENGTHS.items())


async def test_pages_left_open_on_a_deleted_championship_slow_nobody(room, waits):
    code = (await User(room).do("open_table", {}))["code"]
    for _ in range(3):
        asking = (User(room).raw("attend_championship", code="1234567890") for _ in range(200))
        assert {status for status, _ in await asyncio.gather(*asking)} == {404}
    await asyncio.gather(*(User(room).do("describe_table", code=code) for _ in range(300)))
    assert waits == []


async def test_two_fifths_of_a_school_mistype_and_nobody_is_slowed(room, waits):
    async def arrive(number, code):
        if number % 5 < 2:
            assert await User(room).refused("sign_in", {"code": code[:-1]}) == "no_such_code"
        await User(room).do("sign_in", {"code": code})

    teacher, cards = User(room, "t" * 32), []
    for group in range(10):
        key = f"class{group}abc"
        await teacher.do("open_class", {"key": key, "name": key, "pupils": [f"P{at}" for at in range(30)]})
        cards += (await teacher.do("pupil_cards", class_key=key))["cards"]
    await asyncio.gather(*(arrive(number, card["code"]) for number, card in enumerate(cards)))
    assert (len(cards), waits) == (300, [])


@pytest.mark.parametrize("at_once", [limits.DELAYED_AT_ONCE, limits.PUPILS_DELAYED_AT_ONCE])
async def test_after_real_guessing_a_school_waits_its_turn_and_is_not_refused(at_once):
    async def sleep(_seconds):
        sleepers.append(None)
        await go.wait()

    sleepers, go, brake = [], asyncio.Event(), GuessBrake(lambda: 0, sleep, at_once=at_once)
    for guess in range(3 * limits.MISS_BURST):
        brake.missed("school", str(guess))
    arriving = asyncio.gather(*(brake.wait_turn("school") for _ in range(300)))
    await asyncio.sleep(0)
    await brake.wait_turn("elsewhere")
    assert len(sleepers) == at_once
    go.set()
    await arriving
    assert (len(sleepers), len(brake.guessers["school"].tried)) == (300, limits.MISS_BURST)
