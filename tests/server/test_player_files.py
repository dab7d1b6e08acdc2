"""A profile moves by its recovery code, and as a file."""

import json
from random import Random

import msgspec
import pytest

from tests.server.players import Person, give_a_lesson
from tests.store.played import played_game
from twentyfour.app.core import limits
from twentyfour.rules.formats import FORMATS
from twentyfour.server.requests import APP
from twentyfour.store import kept_games, player_file

LABEL = b'{"file":"twentyfour player","version":1,"name":"Ann","face":"owl"}\n'
HAND = b'{"practice":["a",5,[1,2,3,4],"practice","right",9000,0,0]}\n'
END = b'{"end":true}\n'


async def test_a_recovery_code_gives_another_browser_its_own_token(room):
    ann = await Person(room).called("Ann")
    card = await ann.ask("/code", {"code": ""})
    code = card["code"]
    assert card["link"].endswith(f"/players#{code}")
    assert await ann.ask("/code", {"code": code}) == card
    assert code.encode() not in b"".join(path.read_bytes() for path in room.data.glob("*.sqlite3*"))

    typed = {"code": f" {code[:5]}-{code[5:10].lower()} {code[10:]}"}
    found = await Person(room).ask("/recover", typed)
    assert (await Person(room, found["token"]).ask())["name"] == found["name"] == "Ann"
    assert (await ann.ask("/recover", {**typed, "held": [ann.token]}))["token"] == ann.token != found["token"]

    await ann.ask("/code", {"code": ""})
    await ann.ask("/recover", typed, status=404)
    await ann.ask("/recover", {"code": ann.token}, status=404)
    await Person(room, found["token"]).ask("/token", method="DELETE")
    assert [(await Person(room, token).ask())["name"] for token in (found["token"], ann.token)] == ["", "Ann"]


async def test_guesses_at_a_recovery_code_are_slowed(room):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    room.server.app[APP].brake.sleep = sleep
    for guess in range(limits.MISS_BURST + 2):
        await Person(room).ask("/recover", {"code": f"{guess:020}"}, status=404)
    assert waits == [limits.GUESS_DELAY_SECONDS] * 2


async def test_a_file_brings_everything_and_twice_adds_nothing(room):
    ann, twin = await Person(room).called("Оленка", "owl"), Person(room)
    await ann.practise("daily-2028-01-01-1", source="daily")
    await ann.beat_a_bot()
    file = await ann.file()
    assert ann.token.encode() not in file
    assert [await twin.take_in(file, size=999), await twin.take_in(file)] == [2, 0]
    assert await ann.take_in(await twin.file()) == 0

    assert await twin.ask() == await ann.ask()
    [played], [moved] = [(await one.ask("/games"))["games"] for one in (ann, twin)]
    assert played | {"code": moved["code"]} == moved != played
    assert await twin.review(moved) == await ann.review(played) | {"downloadable": False}
    # A file's word for where a game was played opens nothing there.
    assert (await twin.review(played))["own"] == []


@pytest.mark.parametrize("name", FORMATS)
async def test_a_game_of_any_format_moves(room, name):
    ann, game = Person(room), played_game(name, Random(1))
    assert await ann.take_in(LABEL + msgspec.json.encode({"game": game}) + b"\n" + END) == 1
    [moved] = (await ann.ask("/games"))["games"]
    assert len((await ann.review(moved))["review"]["layouts"]) == len(game.hands)


async def test_a_profile_larger_than_a_request_moves(room, monkeypatch):
    monkeypatch.setattr(player_file, "PIECE_BYTES", 50_000)
    file = LABEL + b"".join(HAND.replace(b'"a"', b'"%040d"' % at) for at in range(3000)) + END
    ann = Person(room)
    assert len(file) > limits.BODY_BYTES
    assert await ann.take_in(file) == 3000
    assert (await ann.file()).count(b'{"work"') == 3000


async def test_a_long_game_is_written_in_parts_and_one_that_was_cut_adds_nothing(room, monkeypatch):
    monkeypatch.setattr(kept_games, "PART_SIZE", 4)
    ann, twin, other = (Person(room) for _ in range(3))
    await ann.beat_a_bot()
    lines = (await ann.file()).splitlines(keepends=True)
    assert (await twin.take_in(b"".join(lines[:2])))["reason"] == "cut_short"
    assert (await twin.ask("/games"))["games"] == []
    assert await twin.take_in(b"".join(lines)) == len(lines) - 2 > 1
    assert await twin.file() == await ann.file()
    [played], [moved] = [(await one.ask("/games"))["games"] for one in (ann, twin)]
    assert moved["summary"] == played["summary"]
    assert (await other.take_in(b"".join([lines[0], *lines[2:]])))["reason"] == "bad_line"


async def test_a_pupils_file_has_only_what_their_review_shows(room):
    teacher, bo, cy = (Person(room) for _ in range(3))
    await give_a_lesson(teacher, bo, cy, hidden=True)
    files = [await person.file() for person in (teacher, bo, cy)]
    assert [b"+99" in file for file in files] == [True, True, False]
    game = json.loads(files[1].splitlines()[1])["game"]
    head = game["result"]["head"]
    assert (head["setup"]["deck"], head["set_choice"], head["profiles"]) == ([], None, [])
    assert (game["result"]["final"]["points"], len(game["hands"][0]["attempts"])) == ([0, 0], 1)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: (text + text).encode(),
    ],
)
async def test_a_file_that_an_editor_saved_again_is_read(room, saved):
    ann = Person(room)
    assert await ann.take_in(saved((LABEL + HAND + END).decode().replace("Ann", "小明")), size=7) == 1
    assert (await ann.ask())["name"] == "小明"


async def test_a_bad_file_is_refused_with_its_cause_and_loses_nothing(room):
    ann = await Person(room).called("Bo")
    await ann.practise("kept")
    before = await ann.file()
    for file, reason in [
        (b"", "not_a_player"),
        (b"\x89PNG\xff\xfe", "not_text"),
        (b"[" * 100_000 + b"\n", "not_a_player"),
        (LABEL.replace(b":1", b":3") + END, "newer_file"),
        (LABEL + HAND[:20], "cut_short"),
        (LABEL + HAND + HAND.replace(b"[1,", b"[99,") + END, "bad_line"),
        (LABEL + HAND.replace(b",5,", b",1%s," % (b"0" * 30)) + END, "bad_line"),
        (LABEL + b'{"secrets":[]}\n' + END, "bad_line"),
        (LABEL + b" " * 3_000_000, "bad_line"),
    ]:
        assert (await ann.take_in(file))["reason"] == reason
    assert await ann.file() == before
    late = await ann.ask("/file", {"content": "", "start": 5}, status=400)
    assert late["reason"] == "interrupted"


@pytest.mark.parametrize(
    ("field", "item", "count"),
    [
        ("slaps", [0, 1], 40_000),
        ("story", ["story.pass", {}], 3000),
        ("points", 0, 101),
        ("stood_in", 0, 60_000),
    ],
)
async def test_a_game_too_large_to_read_in_one_turn_is_refused(room, field, item, count):
    async def taken_in(count):
        game = json.loads(msgspec.json.encode(played_game("duel", Random(1))))
        (game["result"]["head"] if field == "stood_in" else game["hands"][0])[field] = [item] * count
        return await Person(room).take_in(LABEL + json.dumps({"game": game}).encode() + b"\n" + END)

    assert await taken_in(2) == 1
    assert (await taken_in(count))["reason"] == "bad_line"


def places(value):
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, list | dict):
            yield from places(inner)


async def test_a_tampered_game_is_refused_or_can_be_read_everywhere(room):
    ann, random, taken = Person(room), Random(14), 0
    await ann.beat_a_bot()
    line = (await ann.file()).splitlines()[1]
    for _ in range(150):
        record = json.loads(line)
        del record["game"]["hands"][1:]
        holder, key = random.choice(list(places(record["game"])))
        holder[key] = random.choice([-1, 0, 7, 10**400, 1e300, "", "x", "story.x", [], [99], {}, None, True])
        other = Person(room)
        if await other.take_in(LABEL + json.dumps(record).encode() + b"\n" + END) == 1:
            taken += 1
            await other.ask("/career")
            assert (await other.file()).endswith(END)
            for game in (await other.ask("/games"))["games"]:
                assert "review" in await other.review(game)
    assert 10 < taken < 140
