"""Teachers and pupils as clients of the real server, who ask for operations by name."""

import json
from datetime import datetime, timedelta

from tests.server.players import Person
from twentyfour.app.api import OPERATIONS
from twentyfour.arithmetic.solver import solve


class Calendar:
    """It starts on a Monday morning."""

    def __init__(self, room):
        self.now = datetime(2027, 9, 6, 9)
        self.hang(room)

    def hang(self, room):
        room.hall.calendar = lambda: self.now.timestamp()

    def go_on(self, **time):
        self.now += timedelta(**time)


class User(Person):
    async def raw(self, name, body=None, **texts):
        """The status, and the bytes that were sent."""
        method, path = OPERATIONS[name].method, OPERATIONS[name].path
        query = {key: text for key, text in texts.items() if f"{{{key}}}" not in path}
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = self.room.url + path.format(**texts)
        async with self.room.session.request(method, url, json=body, params=query, headers=headers) as reply:
            return reply.status, await reply.read()

    async def do(self, name, body=None, **texts):
        status, content = await self.raw(name, body, **texts)
        assert status < 300, content.decode()
        return json.loads(content)

    async def refused(self, name, body=None, **texts):
        status, content = await self.raw(name, body, **texts)
        assert 400 <= status < 500, content.decode()
        return json.loads(content)["reason"]

    async def attempt(self, assignment, hand, **move):
        body = {"id": hand["id"], "cards": hand["deal"]["cards"], "move": "answer", **move}
        return await self.do("assignment_attempt", body, assignment=assignment)

    async def work_through(self, assignment, solves=lambda _cards: True, slip=None):
        """Gives the hands that were dealt."""
        dealt = []
        while (hand := await self.do("assignment_hand", assignment=assignment))["deal"]:
            dealt.append(hand["deal"])
            cards = hand["deal"]["cards"]
            if slip:
                assert (await self.attempt(assignment, hand, text=slip(cards)))["mistake"]
            await self.attempt(
                assignment, hand, **({"text": solve(cards)[0]} if solves(cards) else {"move": "give_up"})
            )
        return dealt


async def sign_in(room, card, *, stay=True):
    user = User(room, (await User(room).do("sign_in", {"code": card["code"], "stay": stay}))["token"])
    user.card, user.key, user.name = card, card["pupil"]["key"], card["pupil"]["name"]
    return user


async def open_class(teacher, key, names, name=None):
    """Gives its pupils, signed in."""
    await teacher.do("open_class", {"key": key, "name": name or key, "pupils": names})
    return [
        await sign_in(teacher.room, card)
        for card in (await teacher.do("pupil_cards", class_key=key))["cards"]
    ]


async def teach(teacher, group, pupils, hands, answer):
    """A whole lesson. `answer(pupil, cards)` gives a text, or None for silence. Gives everyone's clients."""
    options = {"format": "class", "untimed": True, "hands": {"own": hands}}
    dealer = await teacher.sit((await teacher.do("open_lesson", options, class_key=group))["code"])
    seated = [await pupil.sit((await pupil.do("show_pupil_page"))["lesson"]) for pupil in pupils]
    await dealer.do("start")
    while dealer.game["phase"] != "over":
        await dealer.do("move_on")
        if dealer.game["phase"] == "work":
            race, cards = dealer.game["race"], dealer.hand
            texts = [(client, answer(pupil, cards)) for pupil, client in zip(pupils, seated, strict=True)]
            sent = [
                (client, await client.post("answer", text=text, race=race)) for client, text in texts if text
            ]
            for client, request in sent:
                assert await client.answer_to(request) is None
            await dealer.catch_up()
    return [dealer, *seated]


async def leave(room, clients):
    for client in clients:
        await client.close()
    while (table := room.hall.tables.get(clients[0].code)) and table.attendance.screens:
        await room.clock.advance(0)


def store_bytes(room):
    return b"".join(path.read_bytes() for path in room.data.glob("twentyfour.sqlite3*"))
