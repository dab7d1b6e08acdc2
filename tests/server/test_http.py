import aiohttp
import pytest

from tests.clients import open_table
from twentyfour.app.core import limits
from twentyfour.server.requests import APP
from twentyfour.store import logs


async def reason(response):
    return response.status, (await response.json())["reason"]


async def test_the_fixed_routes(room):
    code = await open_table(room.session, room.url)
    for path in ("/", f"/t/{code}", "/healthz", f"/api/tables/ {code[:3].lower()} {code[3:]}"):
        assert (await room.session.get(room.url + path)).status == 200
    about = await (await room.session.get(f"{room.url}/api/tables/{code}")).json()
    assert (about["link"], about["lan"], about["players"]) == (f"{room.url}/t/{code}", False, 0)
    assert await reason(await room.session.get(f"{room.url}/api/tables/AAAAAA")) == (404, "no_table")
    assert await reason(await room.session.get(f"{room.url}/nothing")) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "status", "expected", "named"),
    [
        ('{"colour": "red"}', 400, "bad_option", "colour"),
        ('{"quick": "yes"}', 400, "bad_option", "quick"),
        ('{"deck": "tarot"}', 400, "bad_option", "tarot"),
        ('{"format": "poker"}', 400, "unknown_format", "poker"),
        ("[]", 400, "bad_option", "array"),
        ("", 400, "malformed", "truncated"),
        (b"\xff\xfe", 400, "malformed", "utf-8"),
        ('{"hands":' + "[" * 5000, 400, "too_deep", "8"),
        (" " * (limits.BODY_BYTES + 1), 413, "too_large", "256 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_bad_options_are_refused_with_their_cause(room, body, status, expected, named):
    response = await room.session.post(f"{room.url}/api/tables", data=body)
    assert await reason(response) == (status, expected)
    assert named in (await response.json())["message"]


async def test_a_choice_that_too_few_hands_fit_is_refused_with_the_number(room):
    hands = {"lowest": 6, "highest": 6, "count": 5}
    response = await room.session.post(f"{room.url}/api/tables", json={"format": "class", "hands": hands})
    assert (response.status, (await response.json())["why"][1]["count"]) == (400, 1)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
    ],
)
async def test_another_sites_page_is_refused(room, headers):
    code = await open_table(room.session, room.url)
    assert (await room.session.post(f"{room.url}/api/tables", json={}, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await room.session.ws_connect(f"{room.url}/api/tables/{code}/ws", headers=headers)


async def test_a_link_from_another_site_can_be_followed(room):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert (await room.session.get(f"{room.url}/t/AAAAAA", headers=headers)).status == 200


async def test_behind_a_proxy_the_public_address_is_ours_and_is_shared(room):
    await room.restart(public_url="https://24.example.org")
    code = await open_table(room.session, room.url)
    headers = {"Host": "24.example.org", "Origin": "https://24.example.org"}
    about = await (await room.session.get(f"{room.url}/api/tables/{code}", headers=headers)).json()
    assert (about["link"], about["lan"]) == (f"https://24.example.org/t/{code}", True)


async def test_the_page_is_never_cached_and_its_files_always_are(room):
    page = await room.session.get(room.url)
    assert page.headers["Cache-Control"] == "no-cache"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    static = (await (await room.session.get(f"{room.url}/api/about")).json())["static"]
    assert f"{static}/main.js" in await page.text()
    picture = await room.session.get(f"{room.url}{static}/icon.svg")
    assert picture.headers["Content-Security-Policy"] == page.headers["Content-Security-Policy"]
    script = await room.session.get(f"{room.url}{static}/main.js")
    assert (script.content_type, script.headers["Content-Encoding"]) == ("text/javascript", "gzip")
    assert "immutable" in script.headers["Cache-Control"]
    for path in ("/static/0123456789ab/main.js", f"{static}/locales/names.py"):
        assert (await room.session.get(room.url + path)).status == 404


async def test_guessing_codes_is_slowed_but_the_address_is_never_banned(room):
    code, delays = await open_table(room.session, room.url), []

    async def sleep(seconds):
        delays.append(seconds)

    room.server.app[APP].brake.sleep = sleep
    for guess in range(limits.MISS_BURST):
        await room.session.get(f"{room.url}/api/tables/{guess}")
    assert delays == []
    assert (await room.session.get(f"{room.url}/api/tables/AAAAAA")).status == 404
    assert (await room.join(code)).goodbye is None
    assert delays == [limits.GUESS_DELAY_SECONDS] * 2
    await room.wait(10)
    await room.join(code)
    assert len(delays) == 2


async def test_the_limits_on_tables_and_connections_refuse_clearly(room, monkeypatch):
    monkeypatch.setattr(logs, "MOST_TABLES", 1)
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    (ann,) = await room.lobby(1)
    assert await reason(await room.session.post(f"{room.url}/api/tables", json={})) == (
        503,
        "too_many_tables",
    )
    refused = await room.session.get(f"{room.url}/api/tables/{ann.code}/ws")
    assert await reason(refused) == (503, "too_many_connections")


async def test_a_typed_answer_has_its_value_before_it_is_whole(room):
    response = await room.session.post(f"{room.url}/api/check", json={"cards": [3, 3, 8, 8], "answer": "8:3"})
    verdict = await response.json()
    assert (verdict["value"], verdict["reason"]) == ("8/3", "wrong_cards")
