"""Whatever a client sends, it gets a reason, and the game goes on unchanged."""

import json
import socket
from random import Random

import pytest

from tests.clients import Client
from tests.moves import next_request
from twentyfour.app.core import limits
from twentyfour.rules.formats import FORMATS

FIELDS = {
    "slap": ["race", "ms", "seat"],
    "no_solution": ["race"],
    "steps": ["race", "taps"],
    "answer": ["race", "text"],
    "give_up": ["race", "seat"],
    "choose": ["race", "choice"],
    "move_on": ["race"],
    "configure": ["options"],
    "add_bot": ["level"],
    "add_guest": ["name"],
    "rename": ["member", "name"],
    "remove": ["member"],
    "slow": ["member"],
    "hand_to_bot": ["member"],
    "hello": ["v", "token"],
    "timeout": ["clock"],
    **dict.fromkeys(["pause", "hide_ranking", "watch", "deal", "lock"], ("on",)),
    **dict.fromkeys(["start", "lobby", "stop", "take_back"], ()),
}
JUNK = [None, True, -1, 2**70, 1e308, "", "\ud800", "\0", "x" * 600, [], {}, [[0, "+"]], {"a": {"b": []}}]


def wild_message(client, random):
    plausible = {
        "race": (client.game or {}).get("race", 0),
        "ms": random.randrange(9000),
        "seat": random.randrange(4),
        "taps": [[random.randrange(-1, 5), random.choice("+/^"), random.randrange(5)]],
        "text": random.choice(["1+1", "(", "9**9**9"]),
        "choice": random.randrange(5),
        "options": {
            "format": random.choice([*FORMATS, "auto", "poker"]),
            "dealer": random.choice(["wish", "lot"]),
        },
        "level": "expert",
        "name": "Ann",
        "member": random.randrange(9),
        "on": random.random() < 0.4,
    }
    kind = random.choice(list(FIELDS))
    message = {"type": kind, "id": str(random.random())}
    for field in FIELDS[kind]:
        message[field] = (
            plausible[field] if field in plausible and random.random() < 0.85 else random.choice(JUNK)
        )
    return message


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", FORMATS)
async def test_malformed_and_out_of_turn_messages(room, format, seed, caplog):
    random, reasons = Random(f"{format} {seed}"), set()
    clients = await room.game(
        max(3 if len(FORMATS[format].players) > 1 else 0, FORMATS[format].players[0]), format=format
    )
    for _ in range(200):
        client = random.choice(clients)
        try:
            await client.catch_up()
        except ConnectionError:
            assert client.goodbye["reason"] in ("left", "removed", "locked")
            clients[clients.index(client)] = await room.join(client.code)
            continue
        message = wild_message(client, random)
        if random.random() < 0.3 and (sensible := next_request(client.update, random)):
            message = {**sensible, "id": message["id"]}
        table = room.hall.tables[client.code]
        before = repr((table.roster, table.match and table.match.state))
        await client.socket.send_str(json.dumps(message))
        try:
            await client.catch_up()
        except ConnectionError:
            continue
        if refusal := client.answers.get(message["id"]) or client.answers.pop(None, None):
            reasons.add(refusal["reason"])
            assert repr((table.roster, table.match and table.match.state)) == before
        else:
            assert message["id"] in client.answers or message["type"] == "slap"
        await room.wait(random.choice([0.3, 0.3, 4, 11]))
    assert {"malformed", "not_allowed"} <= reasons
    assert not caplog.records
    before = room.hall.tables[clients[0].code]
    await room.restart()
    after = await room.hall.find(before.code)
    assert (after.match and after.match.state) == (before.match and before.match.state)


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        ("not json", "malformed"),
        ("24", "malformed"),
        ('{"type": "slap", "id": "a", "race": 1, "ms": NaN}', "malformed"),
        ('{"type": "slap", "id": "a", "race": 1, "ms": -1}', "malformed"),
        (b"\x00", "malformed"),
        ("[" * 9000, "too_deep"),
        (
            json.dumps({"type": "answer", "id": "a", "race": 1, "text": "1" * limits.MESSAGE_BYTES}),
            "too_large",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_frame_is_refused_and_the_connection_lives(room, frame, reason):
    ann, _ = await room.game(2)
    await (ann.socket.send_bytes(frame) if isinstance(frame, bytes) else ann.socket.send_str(frame))
    assert (await ann.receive())["reason"] == reason
    await room.win_layout(ann)


async def test_brackets_in_text_are_not_nesting(room):
    (ann,) = await room.lobby(1)
    await ann.do("rename", member=ann.member, name='\\"[[[[[[[[[[[[')


async def test_a_huge_frame_closes_the_connection_as_too_big(room):
    (ann,) = await room.lobby(1)
    await ann.socket.send_str("x" * (4 * limits.MESSAGE_BYTES + 1))
    assert (await ann.socket.receive()).data == 1009


@pytest.mark.parametrize(
    ("hello", "reason"),
    [({"v": 2, "token": 7}, "version"), ({"token": "short"}, "malformed"), ({"type": "ping"}, "hello_first")],
)
async def test_a_bad_hello_gets_a_goodbye(room, hello, reason):
    (ann,) = await room.lobby(1)
    client = Client(room.session, room.url, ann.code)
    client.hello.update(hello)
    assert (await client.connect()).goodbye["reason"] == reason


async def test_a_flood_is_refused_and_then_cut_off(room):
    ann, bob = await room.game(2)
    await room.wait(10)
    for _ in range(2 * limits.MESSAGE_BURST):
        await bob.socket.send_json({"type": "ping"})
    answers = [(await bob.receive())["type"] for _ in range(2 * limits.MESSAGE_BURST)]
    assert answers == ["pong"] * limits.MESSAGE_BURST + ["refused"] * (limits.MESSAGE_BURST - 1) + ["goodbye"]
    await room.settle(await bob.connect(), ann)
    await room.win_layout(ann)


async def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(room, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 100_000)
    (ann,) = await room.lobby(1)
    anns = set(room.server.connections)
    deaf = await room.join(ann.code)
    deaf.socket._conn.transport.pause_reading()
    (outbox,) = room.server.connections - anns
    outbox.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    for at in range(5000):
        await ann.do("rename", member=ann.member, name=str(at))
        await room.wait(0.1)
        if ann.about(deaf).get("away"):
            break
    assert ann.about(deaf).get("away")


async def test_a_message_of_any_size_arrives_whole(room):
    (ann,) = await room.lobby(1)
    (outbox,) = room.server.connections
    for size in (0, 125, 126, 2**16 - 1, 2**16):
        outbox.send(b"x" * size)
        assert (await ann.socket.receive()).data == "x" * size
