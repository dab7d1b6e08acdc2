"""What must not be in the bytes that the server sends or keeps."""

import re
from random import Random

import pytest

from tests.moves import next_request
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.state import layout

CARD = re.compile(r'"(\d+[SHCD])"')


@pytest.mark.parametrize("format", FORMATS)
async def test_no_message_holds_a_token_the_seed_or_a_card_not_yet_dealt(room, format, caplog):
    hands = {"seed": 918273645, "count": 4}
    clients = await room.game(max(2, FORMATS[format].players[0]), format=format, quick=True, hands=hands)
    host, random = clients[0], Random(format)
    clients.append(await room.join(host.code, watch=True))
    # In the lobby, the host is shown the host's own choice of hands.
    host.frames = [frame for frame in host.frames if '"game":null' not in frame]
    face_up, everything = set(), ""
    while host.game["phase"] != "over":
        state = room.state(host)
        dealt = {face.card for face in layout(state)} if state.phase != "result" else face_up
        for client in clients:
            sent = "".join(client.frames)
            assert set(CARD.findall(sent)) <= face_up | dealt
            everything += sent
            client.frames.clear()
        face_up, mover = dealt, host if random.random() < 0.5 else random.choice(clients)
        if request := next_request(mover.update, random):
            await mover.post(**request)
            await mover.catch_up()
        await room.wait(0.5 if state.phase != "result" else 3, *clients)
    assert CARD.search(everything)
    assert "918273645" not in everything

    headers = {"Authorization": f"Bearer {host.token}"}
    for path in ("", "/games/1"):
        response = await room.session.get(f"{room.url}/api/tables/{host.code}{path}", headers=headers)
        everything += await response.text()
        assert response.status == 200
    stored = b"".join(path.read_bytes() for path in room.data.iterdir())
    for client in clients:
        assert client.token not in everything + caplog.text
        assert client.token.encode() not in stored


async def test_a_teachers_list_is_the_hosts_alone(room):
    teacher, pupil = await room.lobby(2, format="class", hands={"own": [[7, 7, 3, 3]]})
    assert teacher.table["options"]["hands"]["own"] == [[7, 7, 3, 3]]
    assert "7,7,3,3" not in "".join(pupil.frames)


async def test_a_game_cannot_be_downloaded_while_it_is_on(room):
    ann, _ = await room.game(2)
    url = f"{room.url}/api/tables/{ann.code}/games"
    assert [(await room.session.get(f"{url}/{number}")).status for number in (0, 1, 2, "x")] == [404] * 4
    await ann.do("stop")
    await ann.do("start")
    assert [(await room.session.get(f"{url}/{number}")).status for number in (1, 2)] == [200, 404]


async def test_only_the_teacher_downloads_a_lesson_and_pupils_hear_nothing_of_others_tries(room):
    teacher, ann, bob = await room.game(3, dealer=True, format="class")
    bob.frames.clear()
    await ann.do("answer", text="1+1+1+1")
    assert set((await bob.catch_up()).frames) == {'{"type":"pong"}'}
    await teacher.do("stop")
    url = f"{room.url}/api/tables/{ann.code}/games/1"
    for token, status in ((teacher.token, 200), (bob.token, 403), ("", 403)):
        assert (await room.session.get(url, headers={"Authorization": f"Bearer {token}"})).status == status
    assert "1+1+1+1" not in "".join((await bob.catch_up()).frames)


async def test_a_hidden_ranking_is_not_sent(room):
    teacher, ann, bob = await room.game(3, dealer=True, format="party")
    await teacher.do("hide_ranking", on=True)
    await room.win_layout(ann)
    await teacher.do("stop")
    await room.settle(ann, bob)
    assert (ann.own["points"], bob.game["players"], bob.game["winners"]) == (24, [{}, {}], [])
