import asyncio
from unittest.mock import ANY

import aiohttp
import pytest

from tests.clients import open_table
from twentyfour.server import network

CONTROLS = [("PUT", "lan"), ("DELETE", "lan"), ("POST", "stop"), ("POST", "backup")]
OWN = {"own_computer": True, "reached": False, "firewall": ANY}


async def ask(room, method, path="", **how):
    response = await room.session.request(method, f"{room.url}/api/server/{path}".rstrip("/"), **how)
    return response.status, await response.json()


async def test_phones_are_let_in_only_when_asked_and_nobody_is_dropped(room, monkeypatch):
    monkeypatch.setattr(network, "names", lambda: ["192.0.2.7", "attic.local"])
    (host,) = await room.lobby(1)

    async def links():
        return (await (await room.session.get(f"{room.url}/api/tables/{host.code}")).json())["links"]

    assert await ask(room, "GET") == (200, OWN | {"lan": False})
    assert await links() == []
    assert await ask(room, "PUT", "lan") == (200, OWN | {"lan": True})
    assert await links() == [f"http://{name}:{room.server.port}/t/{host.code}" for name in network.names()]
    await host.do("add_bot", level="novice")
    assert await ask(room, "DELETE", "lan") == (200, OWN | {"lan": False})
    assert await links() == []
    await host.do("start")


async def test_another_address_is_let_in_cannot_use_the_controls_and_is_put_out(room):
    # Also loopback, but not where the server listens at first.
    other = ("127.0.0.2", room.server.port)
    with pytest.raises(OSError):
        await asyncio.wait_for(asyncio.open_connection(*other), 5)
    await ask(room, "PUT", "lan")
    try:
        reader, writer = await asyncio.open_connection(*other, local_addr=(other[0], 0))
    except OSError:
        pytest.skip("this system has one loopback address")
    writer.write(f"POST /api/server/stop HTTP/1.1\r\nHost: 127.0.0.1:{other[1]}\r\n\r\n".encode())
    assert b"not_own_computer" in await reader.readuntil(b"computer")
    await ask(room, "DELETE", "lan")
    await asyncio.wait_for(asyncio.gather(reader.read(), return_exceptions=True), 5)
    writer.close()
    assert not room.server.stop.is_set()


async def test_only_another_device_shows_that_phones_get_through(room):
    async def reached_after_a_call_from(address):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(address, 0))) as caller:
            try:
                await caller.get(f"http://127.0.0.2:{room.server.port}/healthz")
            except OSError:
                pytest.skip("this system has one loopback address")
        return (await ask(room, "GET"))[1]["reached"]

    await ask(room, "PUT", "lan")
    # The teacher tries the link herself, which no firewall stops.
    assert not await reached_after_a_call_from("127.0.0.2")
    assert await reached_after_a_call_from("127.0.0.3")
    await ask(room, "DELETE", "lan")
    assert not (await ask(room, "PUT", "lan"))[1]["reached"]


async def test_windows_firewall_commands_name_this_program_and_only_at_its_own_computer(room, monkeypatch):
    monkeypatch.setattr(network, "windows_program", lambda: r"C:\My games\24.exe")
    delete, add = (await ask(room, "GET"))[1]["firewall"]
    program = r'program="C:\My games\24.exe"'
    assert delete == f"netsh advfirewall firewall delete rule name=all dir=in {program}"
    assert add.endswith(f"{program} action=allow protocol=TCP localport={room.server.port}")
    assert (await ask(room, "GET", headers={"Via": "a proxy"}))[1]["firewall"] == []


@pytest.mark.parametrize(("method", "path"), CONTROLS)
@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "192.0.2.9"},
        {"Forwarded": "for=192.0.2.9"},
        {"Host": "127.0.0.1:8080"},
        {"Host": "rebound.local:{port}"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:8080"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"},
    ],
)
async def test_not_through_a_proxy_or_from_another_site(room, method, path, headers):
    headers = {name: value.format(port=room.server.port) for name, value in headers.items()}
    assert (await ask(room, method, path, headers=headers))[0] == 403
    assert not (await ask(room, "GET"))[1]["lan"]
    assert not room.server.stop.is_set()


async def test_not_through_a_proxy_that_adds_no_header(room):
    async with aiohttp.ClientSession(version=aiohttp.HttpVersion10) as nginx:
        assert (await nginx.post(f"{room.url}/api/server/stop")).status == 403
    await room.restart(public_url="https://24.example.org")
    assert (await ask(room, "POST", "stop"))[0] == 403
    assert await open_table(room.session, room.url)


async def test_stop(room):
    assert (await ask(room, "POST", "stop"))[0] == 200
    assert room.server.stop.is_set()
