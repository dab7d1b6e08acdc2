import asyncio

import pytest


async def test_someone_who_leaves_in_the_middle_of_asking_is_no_fault(room, caplog):
    reader, writer = await asyncio.open_connection("127.0.0.1", room.server.port)
    writer.write(b"POST /api/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n")
    writer.write(b"Expect: 100-continue\r\n\r\n")
    assert b"100 Continue" in await reader.readline()
    writer.close()
    await room.lobby(1)
    assert not caplog.records


async def test_a_body_that_is_not_packed_as_it_says_is_refused(room, caplog):
    response = await room.session.post(
        f"{room.url}/api/tables", data=b"{}" * 9, headers={"Content-Encoding": "gzip"}
    )
    assert (response.status, (await response.json())["reason"]) == (400, "bad_encoding")
    assert (await room.session.get(f"{room.url}/healthz")).ok
    assert caplog.records == []


@pytest.mark.parametrize(
    "host", ["a" * 3000 + ".local", "a" * 3000 + "@localhost", "localhost:" + "0" * 3000]
)
async def test_a_host_too_long_for_a_name_is_refused(room, host):
    (ann,) = await room.lobby(1)
    response = await room.session.get(f"{room.url}/api/tables/{ann.code}/qr.svg", headers={"Host": host})
    assert (response.status, (await response.json())["reason"]) == (403, "unknown_host")


async def test_a_browser_is_told_of_an_unknown_address_in_words(room):
    response = await room.session.get(f"{room.url}/nowhere", headers={"Accept": "text/html,*/*"})
    page = await response.text()
    assert (response.status, response.content_type) == (404, "text/html")
    assert "There is nothing at this address." in page
    assert all(f'<p lang="{lang}">' in page for lang in ("uk", "zh"))
