"""What only the site does: keeping its store and itself in the browser. The clock here is the real one."""

import json
import os
import signal
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from scripts.record_store import RELEASED, TOKEN
from tests.browser.pages import LAUNCH, PATIENCE_MS, PHONE, assert_accessible, overflow, small_targets, watch
from tests.browser.playing import follow_the_finger, open_menu, play_a_bot
from tests.browser.pressing import UNHURRIED
from tests.browser.sites import built, call
from tests.browser.working import cards_shown, press, solve_hand, type_answer
from tests.running import RunningServer
from tests.static_host import Host
from twentyfour import solve
from twentyfour.locales import text
from twentyfour.store.database import VERSION

FOLDER = "/games/24/"
WORKBOOK = Path(__file__).parents[1] / "notation" / "hand-lists" / "workbook.xlsx"
NO_WORKER = {"service_workers": "block"}

# What is saved of the store's file with this number, in base64. Given content, it replaces the first.
SAVED = """async ([folder, file, content]) => {
    const { openDatabase, resultOf } = await import(document.querySelector("[rel=icon]").href.replace(
        "icon.svg", "offline/database.js"));
    const kept = await (await openDatabase(folder))("readwrite");
    const range = IDBKeyRange.bound([file, 0], [file, Infinity]);
    if (content) {
        const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt());
        kept.delete(range);
        for (let at = 0; at < bytes.length; at += 4096)
            kept.put(bytes.slice(at, at + 4096), [file, at / 4096]);
        kept.put({ stamp: "the test's", file, size: bytes.length }, "label");
    }
    const blocks = await resultOf(kept.getAll(range));
    return btoa(blocks.map((block) => String.fromCharCode(...block)).join(""));
}"""


@pytest.fixture
def server():
    with Host() as host:
        host.put(FOLDER, built())
        yield host


def saved(page, content=b""):
    return b64decode(page.evaluate(SAVED, [FOLDER, 0, b64encode(content).decode()]))


def holding(server, visit, content):
    """A page whose browser had this store before the site began."""
    server.files[f"{FOLDER}blank.html"] = server.files[f"{FOLDER}index.html"].replace(
        b"site.js", b"database.js"
    )
    page = visit(f"{FOLDER}blank.html", PHONE, **NO_WORKER)
    saved(page, content)
    page.goto(f"{FOLDER}#/practice")
    return page


def go(page, place):
    page.evaluate("(place) => { location.hash = place; }", place)


def expect_notice(page, key):
    expect(page.locator(".site-notice p")).to_have_text(text("en", f"site.{key}"))


def results_in(content):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(content)
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("SELECT count(ending) FROM work").fetchone()[0]


def release_of(page):
    return page.evaluate("document.documentElement.dataset.release")


def kill(context):
    """Every process of this browser, with no chance to write anything."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with suppress(Error):
        context.close()


@pytest.mark.slow
def test_after_one_visit_it_plays_with_the_host_gone_and_a_killed_browser_loses_nothing(
    browser, server, tmp_path
):
    faults = []

    def launch(place):
        context = browser.browser_type.launch_persistent_context(tmp_path, **LAUNCH)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNHURRIED)
        watch(page := context.new_page(), server.url, faults)
        page.goto(f"{server.url}{FOLDER}#{place}")
        return page

    page = launch("/")
    expect(page.locator(".site-foot")).to_contain_text(text("en", "site.kept"))
    server.stop()
    page.context.close()

    page = launch("/practice")
    solve_hand(page)
    go(page, "/")
    press(page, "Play a bot")
    page.wait_for_selector(".board[data-phase=race]")
    cards, table = page.locator(".place").all_text_contents(), page.url.partition("#")[2]
    page.keyboard.press("Space")
    page.wait_for_selector(".board[data-phase=answer]")
    kill(page.context)

    page = launch(table)
    with page.context:
        page.wait_for_selector(
            ".board[data-phase=answer] .operator:enabled, .board[data-phase=answer] .place:enabled"
        )
        assert page.locator(".place").all_text_contents() == cards
        assert results_in(saved(page)) == 1
        token = page.evaluate("localStorage['games/24/twentyfour.learner']")
        assert call(page, "show_progress", {}, token)["overall"]["hands"] == 1
        # segno and openpyxl are among what comes later.
        assert "data:image/svg+xml" in str(call(page, "recovery_card", {"body": {"code": ""}}, token))
        listed = call(page, "read_hands", {"body": {"file": b64encode(WORKBOOK.read_bytes()).decode()}})
        assert listed["hands"][0] == [3, 3, 8, 8]
        go(page, "/daily")
        page.wait_for_selector("[data-screen=daily]")
        solve_hand(page)
    assert faults == []


@pytest.mark.slow
def test_a_failed_first_copy_is_fetched_again_and_chardet_joins_it_with_the_first_text_file(server, visit):
    rules = next(path for path in server.files if path.endswith("/rules/rules.js"))
    content = server.files.pop(rules)
    page = visit(FOLDER)
    page.wait_for_selector("[data-kept=false]")
    server.files[rules] = content
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector("[data-kept=true]")
    expect(page.locator(".site-foot")).to_contain_text(text("en", "site.kept"))
    kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
    has_chardet = f"{kept}.then((files) => files.some(({{ url }}) => url.includes('/chardet-')))"
    assert call(page, "read_hands", {"body": {"text": "3 3 8 8"}})["hands"] == [[3, 3, 8, 8]]
    assert not page.evaluate(has_chardet)
    upload = {"body": {"file": b64encode("Карти\nТ В Д К".encode("cp1251")).decode()}}
    assert call(page, "read_hands", upload)["hands"] == [[1, 11, 12, 13]]
    server.stop()
    page.reload()
    assert call(page, "read_hands", upload)["hands"] == [[1, 11, 12, 13]]


def test_the_warm_up_does_not_wait_for_python_and_a_failed_download_is_tried_again(server, visit):
    wasm = next(path for path in server.files if "/wasm-" in path)
    whole, server.held[wasm] = server.files[wasm], Event()
    page = visit(FOLDER, PHONE, **NO_WORKER)
    expect(page.get_by_role("progressbar", name=text("en", "site.loading"))).to_be_visible()
    page.get_by_text(text("en", "site.needs_server")).click()
    expect(page.get_by_text(text("en", "site.get_server"))).to_be_visible()
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    assert_accessible(page)
    press(page, "Play a bot")
    follow_the_finger(page)
    expect(page.get_by_text("You made 24!").first).to_be_visible()
    expect(page.locator(".site-loading .visually-hidden")).to_be_attached()
    press(page, "Skip")
    expect(page.locator(".site-loading span:not(.visually-hidden)")).to_be_visible()

    server.files[wasm] = whole[:100_000]
    server.held[wasm].set()
    expect_notice(page, "failed")
    server.files[wasm] = whole
    page.wait_for_selector(".board[data-race]")

    code = page.url.rpartition("/")[2]
    assert call(page, "describe_table", {"code": code})["link"] == page.url


@pytest.mark.slow
@pytest.mark.parametrize("locks", [True, False], ids=["with locks", "on plain http"])
def test_a_second_tab_takes_over_and_the_first_writes_no_more(server, visit, locks):
    if not locks:
        server.put(FOLDER, built({"offline/engine.js": "delete Navigator.prototype.locks;"}))
    first = visit(f"{FOLDER}#/practice", **NO_WORKER)
    solve_hand(first)
    if not locks:
        # A deal is written too, so it comes first: it is the answer that must not be lost.
        press(first, "Next hand")
        cards = cards_shown(first)
    second = first.context.new_page()
    second.goto(f"{FOLDER}#/daily")
    if locks:
        expect_notice(second, "elsewhere")
        press(second, "Play here")
    solve_hand(second)
    if locks:
        press(first, "Next hand")
    else:
        type_answer(first, solve(cards)[0])
    expect_notice(first, "elsewhere")
    assert results_in(saved(second)) == 2
    if locks:
        second.close()
        solve_hand(first)
    else:
        press(first, "Play here")
        expect(first.get_by_role("button", name="Next hand")).to_be_visible()
    assert results_in(saved(first)) == 3


@pytest.mark.slow
def test_play_goes_on_in_a_full_device_and_all_is_saved_once_there_is_room(server, visit):
    server.files["/blank.html"] = b""
    page = visit("/blank.html", PHONE, **NO_WORKER)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 30_000})
    page.goto(f"{FOLDER}#/practice")
    solve_hand(page)
    expect_notice(page, "full")
    assert saved(page) == b""
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url})
    press(page, "Next hand")
    solve_hand(page)
    expect(page.locator(".site-notice")).to_have_count(0)
    assert results_in(saved(page)) == 2


@pytest.mark.slow
def test_play_goes_on_where_storage_is_forbidden(server, visit):
    refuse = """IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };
        LockManager.prototype.request = async () => indexedDB.open();
        Object.defineProperty(globalThis, "localStorage", { get: indexedDB.open });"""
    server.put(FOLDER, built({"offline/database.js": refuse}))
    page = visit(f"{FOLDER}#/practice", PHONE, **NO_WORKER)
    expect_notice(page, "forbidden")
    press(page, "Close")
    solve_hand(page)
    expect(page.locator(".site-notice")).to_have_count(0)


def test_a_released_store_is_migrated(server, visit):
    page = holding(server, visit, (RELEASED / "store-1.sqlite3").read_bytes())
    cards_shown(page)
    code = json.loads((RELEASED / "store-1.jsonl").read_bytes().splitlines()[0])["table"]["code"]
    assert call(page, "review", {"code": code, "number": 1}, TOKEN)["review"]["layouts"]
    assert int.from_bytes(saved(page)[60:64]) == VERSION
    assert results_in(saved(page)) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("why", "at"), [("newer", 60), ("damaged", 4096)])
def test_a_store_that_is_refused_is_left_as_it_is(server, visit, why, at):
    content = bytearray((RELEASED / "store-1.sqlite3").read_bytes())
    content[at : at + 4] = b"\1\1\1\1"
    page = holding(server, visit, content)
    expect_notice(page, why)
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    solve_hand(page)
    if why == "damaged":
        press(page, "Start afresh", "Next hand")
        solve_hand(page)
        assert results_in(b64decode(page.evaluate(SAVED, [FOLDER, 1, None]))) == 1
    assert saved(page) == content


@pytest.mark.slow
def test_a_release_arrives_whole_between_games_and_leaves_another_copy_alone(server, visit):
    inner = f"{FOLDER}copy/"
    server.put(inner, built())
    other = visit(inner)
    other.wait_for_selector("[data-kept=true]")
    page = other.context.new_page()
    page.goto(FOLDER)
    page.wait_for_selector("[data-kept=true]")
    old = release_of(page)
    open_menu(page, "play")
    page.get_by_role("button", name="Hunt alone").click()
    page.wait_for_selector(".board")

    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        while (!["activated", "redundant"].includes(installing.state))
            await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }"""
    new = built({"main.js": "// The next release."})
    server.put(FOLDER, {path: content for path, content in new.items() if not path.endswith("/rules.js")})
    assert page.evaluate(update) == "redundant"
    server.put(FOLDER, new)
    assert page.evaluate(update) == "activated"
    server.stop()
    page.reload()
    page.wait_for_selector(".board")
    assert release_of(page) == old

    with page.expect_event("load"):
        page.locator(".logo").click()
    assert release_of(page) != old
    page.get_by_role("link", name="Back to table").click()
    page.wait_for_selector(".board")
    page.wait_for_selector("[data-kept=true]", state="attached")

    other.reload()
    other.wait_for_selector("[data-kept=true]")
    assert release_of(other) == old
    expect(other.get_by_role("link", name="Back to table")).to_have_count(0)
    assert len(other.evaluate("caches.keys()")) == 2


@pytest.mark.slow
@pytest.mark.parametrize("files", ["cached", "gone"])
def test_a_tab_that_comes_back_after_an_update_moves_to_it_and_keeps_its_table(server, visit, files):
    first = visit(FOLDER, **NO_WORKER)
    open_menu(first, "play")
    first.get_by_role("button", name="Hunt alone").click()
    first.wait_for_selector(".board")
    table, old = first.url, release_of(first)
    second = first.context.new_page()
    second.goto(f"{FOLDER}#/practice")
    press(second, "Play here")
    cards_shown(second)
    expect_notice(first, "elsewhere")

    new = {FOLDER + path: content for path, content in built({"main.js": "// The next release."}).items()}
    server.files = (server.files if files == "cached" else {}) | new
    if files == "cached":
        content = bytearray(saved(second))
        content[60:64] = (VERSION + 1).to_bytes(4)
        saved(second, content)
    with first.expect_event("load"):
        press(first, "Play here")
    assert (first.url, release_of(first) != old) == (table, True)
    if files == "gone":
        first.wait_for_selector(".board")


@pytest.mark.slow
def test_progress_that_the_browser_will_not_promise_to_keep_is_offered_a_file(server, visit):
    server.put(FOLDER, built({"offline/site.js": "navigator.storage.persist = async () => false;"}))
    page = visit(f"{FOLDER}#/practice", PHONE, **NO_WORKER)
    cards_shown(page)
    go(page, "/")
    page.wait_for_selector("[data-kept]")
    call(page, "show_profile", {})
    expect(page.locator(".site-offer")).to_have_count(0)
    go(page, "/practice")
    solve_hand(page)
    go(page, "/")
    expect(page.locator(".site-offer")).to_contain_text("home screen")
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Save to a file")
    assert download.value.path().read_bytes().count(b"\n") > 1
    expect(page.locator(".site-offer")).to_have_count(0)


def test_an_old_browser_is_told_which_will_do(server, visit):
    server.put(FOLDER, built({"offline/engine.js": "delete globalThis.DecompressionStream;"}))
    page = visit(FOLDER, PHONE, "uk")
    expect(page.get_by_role("alert")).to_have_text(text("uk", "site.too_old"))
    expect(page.locator("[rel=manifest]")).to_have_attribute("href", "manifest-uk.json")


def test_a_page_from_a_server_fetches_nothing_of_the_site(browser):
    with RunningServer() as server, browser.new_page() as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(server.url)
        play_a_bot(page)
        page.wait_for_selector(".board[data-race]")
    assert [url for url in asked if "/offline/" in url or "site.json" in url] == []
