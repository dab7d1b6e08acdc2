"""The worker's adapter, on this Python. The browser's tests play through it."""

import asyncio
import json

import pytest

from twentyfour.app import api
from twentyfour.offline.starting import start
from twentyfour.store.database import FILE_NAME


class Page:
    def __init__(self, folder):
        self.told = asyncio.Queue()
        self.device, self.refused = start(str(folder), "", lambda *said: self.told.put_nowait(said))

    def send(self, kind, **fields):
        self.device.receive(json.dumps({"type": kind, "id": 1, **fields}))

    async def next(self):
        message, content = await asyncio.wait_for(self.told.get(), 30)
        return json.loads(message), content

    async def call(self, name, body="", **texts):
        self.send("call", name=name, texts=texts, body=body)
        message, content = await self.next()
        return message["status"], json.loads(content or "{}")


@pytest.fixture
async def page(tmp_path):
    page = Page(tmp_path / "store")
    yield page
    page.device.app.store.close()


async def test_every_call_is_answered_with_the_status_that_a_server_gives(page, monkeypatch):
    assert (await page.call("describe_table", code="AAAAAA"))[1]["reason"] == "no_table"
    assert (await page.call("open_table", "{"))[0] == 400
    assert (await page.call("only_a_server_has_this"))[0] == 404
    monkeypatch.setitem(api.OPERATIONS, "daily", lambda *_, day: 1 / 0)
    assert (await page.call("daily", day="2027-01-01"))[0] == 500


async def test_a_connection_closes_after_a_goodbye_or_for_want_of_a_table(page):
    page.send("connect", code="AAAAAA")
    assert (await page.next())[0]["type"] == "close"
    page.send("connect", code=(await page.call("open_table", "{}"))[1]["code"])
    page.send("frame", text='{"type": "ping"}')
    assert json.loads((await page.next())[0]["text"])["reason"] == "hello_first"
    assert (await page.next())[0]["type"] == "close"


async def test_the_one_file_is_a_whole_store_by_the_time_of_an_answer(page, tmp_path):
    code = (await page.call("open_table", "{}"))[1]["code"]
    (tmp_path / FILE_NAME).write_bytes((tmp_path / "store" / FILE_NAME).read_bytes())
    later = Page(tmp_path)
    assert (later.refused, (await later.call("describe_table", code=code))[0]) == ("", 200)
    later.device.app.store.close()
