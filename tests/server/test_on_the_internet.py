import asyncio
import re
from urllib.parse import quote

import pytest

from twentyfour.app.core import limits
from twentyfour.server.addresses import network_of
from twentyfour.server.requests import APP

KEY = "сім зелених котів"


@pytest.mark.parametrize("base", ["/Games/24", "/api"])
async def test_everything_is_served_under_the_public_path(room, base):
    await room.restart(public_url=f"https://example.org{base}")
    root = f"http://127.0.0.1:{room.server.port}"
    assert room.url == root + base
    host, _ = await room.game(2)
    linked = {"Host": "example.org", "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    for place in ("", "/", f"/t/{host.code}"):
        page = await (await room.session.get(room.url + place, headers=linked)).text()
        assert f'data-base="{base}"' in page
    for address in re.findall(r'(?:src|href)="([^"]*)"', page):
        assert address.startswith(f"{base}/")
        assert (await room.session.get(root + address)).status == 200
    picture = await room.session.get(
        root + re.search(r'og:image" content="https://example.org(.*?)"', page)[1]
    )
    assert (picture.content_type, (await picture.read())[1:4]) == ("image/png", b"PNG")
    table = f"{room.url}/api/tables/{host.code}"
    described = await room.session.get(table, headers={"Origin": "https://example.org"})
    assert (await described.json())["link"] == f"https://example.org{base}/t/{host.code}"
    assert (await room.session.get(table, headers=linked)).status == 403
    assert (await room.session.get(f"{table}/qr.svg")).status == 200
    for url in (f"{root}/healthz", f"{room.url}/healthz"):
        assert (await room.session.get(url, headers={"Host": "monitor"})).status == 200
    outside = await room.session.get(f"{root}/t/{host.code}", headers={"Accept": "text/html"})
    assert (outside.status, f'href="{base}/"' in await outside.text()) == (404, True)


async def test_an_invitation_has_a_preview_that_gives_nothing_away(room):
    await room.restart(language="uk")
    (host,) = await room.lobby(1)

    async def page(place, **headers):
        return await (await room.session.get(room.url + place, headers=headers)).text()

    english = await page(f"/t/{host.code}", **{"Accept-Language": "de, en-GB;q=0.8"})
    assert "<title>Join a game of Twenty-Four</title>" in english
    assert '<meta property="og:title" content="Join a game of Twenty-Four">' in english
    assert '<meta name="robots" content="noindex">' in english
    assert await page(f"/t/{host.code}") == await page("/t/AAAAAA")
    assert "<title>Приєднуйтеся" in await page("/t/AAAAAA")
    assert "noindex" not in await page("/")


async def open_with(room, key):
    response = await room.session.post(
        f"{room.url}/api/tables", json={}, headers={"Twentyfour-Key": quote(key)}
    )
    body = await response.json()
    return body.get("reason") or body["code"]


async def test_opening_a_table_needs_the_key_and_joining_does_not(room):
    await room.restart(key=KEY)
    assert [await open_with(room, key) for key in ("", KEY[:-1])] == ["key_needed", "wrong_key"]
    guest = await room.join(await open_with(room, f"{KEY} "), "Ann")
    await guest.do("add_bot", level="novice")


async def test_guesses_at_the_key_are_slowed_and_so_is_the_right_one(room):
    await room.restart(key=KEY)
    waiting, go = asyncio.Queue(), asyncio.Event()

    async def wait(seconds):
        waiting.put_nowait(seconds)
        await go.wait()

    room.server.app[APP].key_brake.sleep = wait
    for guess in range(limits.WRONG_KEY_BURST):
        assert await open_with(room, f"guess {guess}") == "wrong_key"
    assert waiting.empty()
    most = limits.KEYS_DELAYED_AT_ONCE * limits.GROUPS_WAITING
    tries = [asyncio.create_task(open_with(room, KEY)) for _ in range(most + 1)]
    (refused,), slowed = await asyncio.wait(tries, return_when=asyncio.FIRST_COMPLETED)
    assert (refused.result(), waiting.qsize()) == ("too_many_keys", limits.KEYS_DELAYED_AT_ONCE)
    go.set()
    assert all(code.isdigit() for code in await asyncio.gather(*slowed))


@pytest.mark.parametrize(
    ("address", "counted"),
    [
        ("192.0.2.9", "192.0.2.9"),
        ("192.0.2.9:5678", "192.0.2.9"),
        ("::ffff:192.0.2.9", "192.0.2.9"),
        ("2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        ("[2001:DB8:1:2::7]:443", "2001:db8:1:2::/64"),
        ("", "unknown"),
    ],
)
def test_what_counts_as_one_address(address, counted):
    assert network_of(address) == counted
