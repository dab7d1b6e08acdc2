"""A seat survives what networks do, and the page is small and never stale."""

import shutil

from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible
from tests.browser.playing import Table, play_a_bot
from twentyfour.rules.state import hand, holding
from twentyfour.server import page as served


def duel(server, visit):
    table = Table(server, visit)
    ann, bo = table.seat("Ann"), table.join("Bo", PHONE)
    ann.do("start")
    table.next_with_answer()
    return table, ann, bo


def test_a_reload_and_a_second_tab_keep_the_seat_and_the_steps(server, visit):
    table, _, bo = duel(server, visit)
    table.slap(bo)
    bo.keyboard.type("c+v")
    # A round trip behind the steps, so that the server has them.
    table.command({"type": "rename", "member": server.table(table.code).roster.seats[1], "name": "Bob"})
    bo.reload()
    expect(bo.locator(".place.empty")).to_have_count(1)
    tab = bo.new_tab()
    tab.goto(bo.url)
    tab.get_by_role("button", name="Undo").click()
    expect(bo.locator(".place.empty")).to_have_count(0)
    table.type(tab)
    expect(bo.locator(".overlay")).to_contain_text("You are right")
    assert len(server.table(table.code).roster.members) == 2


def test_the_page_comes_back_after_a_restart_and_sends_what_was_unanswered(server, visit):
    table = Table(server, visit)
    page = table.join("Ann")
    table.start(bots=["novice"])
    table.next_with_answer()
    cards = hand(table.state)
    table.slap(page)
    page.evaluate("window.sameVisit = true")
    server.stop()
    expect(page.locator(".reconnecting")).to_contain_text("Reconnecting…")
    page.get_by_role("button", name="Give up").click()
    server.start()
    expect(page.locator(".reconnecting")).to_be_hidden()
    expect(page.locator(".note")).to_contain_text("You gave up.")
    assert (hand(table.state), holding(table.state.seats[0])) == (cards, 24)
    assert page.evaluate("window.sameVisit")


def test_a_socket_that_falls_silent_is_replaced(server, visit):
    table = Table(server, visit)
    page = visit("/healthz", name="Ann")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    sockets = []

    def relay(socket):
        real = socket.connect_to_server()
        sockets.append(socket)
        socket.on_message(lambda text: "ping" in text or real.send(text))

    page.route_web_socket("**/ws", relay)
    page.goto(f"/t/{table.code}")
    page.wait_for_selector(".screen .screen > *")
    # Left alone, the page would not ask for 5 s.
    for target, waking in (("document", "visibilitychange"), ("window", "pageshow"), ("window", "online")):
        page.evaluate(f"{target}.dispatchEvent(new Event('{waking}'))")
        page.clock.run_for(4_000)
        expect(page.locator(".reconnecting")).to_be_visible()
        page.clock.run_for(300)
        expect(page.locator(".reconnecting")).to_be_hidden()
    assert len(sockets) == 4


def test_the_table_waits_then_a_bot_stands_in_until_the_owner_is_back(server, visit):
    table = Table(server, visit)
    ann, bo = table.join("Ann"), table.join("Bo", PHONE)
    table.start()
    table.next_with_answer()
    link = bo.url
    bo.goto("/healthz")
    expect(ann.locator("[data-seat='1']")).to_contain_text("away")
    expect(ann.locator(".overlay")).to_contain_text("Waiting for Bo")
    expect(ann.locator(".place .back")).to_have_count(4)
    # A slap by key that comes now must not give the seat away.
    expect(ann.locator(".overlay")).to_be_focused()
    ann.get_by_role("button", name="Let a bot play for Bo").click()
    expect(ann.locator("[data-seat='1']")).to_contain_text("a bot plays")
    bo.goto(link)
    bo.get_by_role("button", name="Take my seat back").click()
    expect(bo.locator(".slap")).to_be_enabled()


def test_someone_who_is_removed_or_has_a_wrong_link_is_told_why(server, visit):
    table, ann, bo = duel(server, visit)
    ann.do("remove", member=server.table(table.code).roster.seats[1])
    expect(bo.get_by_role("heading")).to_have_text("The host has removed you from this table.")
    bo.goto("/t/XXXXXX")
    expect(bo.get_by_role("heading")).to_have_text("There is no table with that code.")
    assert_accessible(bo)


def test_an_upgraded_server_never_runs_with_the_old_page(server, visit, tmp_path, monkeypatch):
    table = Table(server, visit)
    page = table.join("Ann")
    table.start(bots=["novice"])
    for folder in ("web", "locales"):
        shutil.copytree(served.PACKAGE / folder, tmp_path / folder)
    texts = tmp_path / "locales/en/table.json"
    texts.write_bytes(texts.read_bytes().replace(b"Slap!", b"Smack!"))
    monkeypatch.setattr(served, "PACKAGE", tmp_path)
    server.stop()
    server.start()
    expect(page.locator(".slap")).to_contain_text("Smack!")


def test_the_first_load_is_small_and_the_next_comes_from_the_cache(visit):
    page = visit("/healthz", PHONE, "uk", cold=True)
    network, sizes = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))

    def bytes_to_a_duel(start):
        sizes.clear()
        page.goto("/")
        start(page)
        page.wait_for_selector(".slap")
        return sum(sizes)

    first = bytes_to_a_duel(play_a_bot)
    again = bytes_to_a_duel(lambda page: page.click(".home-duel > button"))
    print(f"first load {first} bytes, repeat load {again} bytes")
    assert 20_000 < first <= 150_000
    assert again < 5_000


def test_the_game_can_be_played_without_local_storage(server, visit):
    page = visit("/healthz")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off') } })"
    )
    page.goto("/")
    play_a_bot(page)
    page.wait_for_selector(".slap")
    server.advance(5.5)
    expect(page.locator(".slap")).to_be_enabled()
