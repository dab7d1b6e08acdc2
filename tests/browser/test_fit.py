"""On every screen, at every size and in every language, all can be reached and read.

A tour sets up one state after another, and yields each as its name and its page.
"""

import aiohttp
import pytest

from tests.browser.fitting import SIZES, misfits
from tests.browser.pages import LAPTOP, PHONE
from tests.browser.playing import Table
from tests.browser.pupils import pupils_at
from tests.browser.repeats import in_each_language
from tests.clients import Client
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import solve

MOST_ANSWERS = [2, 4, 8, 10]


def move(table, kind, page=None, **fields):
    """Act from a page's second tab, so that the page has only to show it. Time passes until it is done."""
    server, page = table.server, page or table.pages[0]
    token = page.evaluate("localStorage['twentyfour.learner']")

    async def act():
        async with aiohttp.ClientSession() as session:
            client = await Client(session, server.url, table.code, token=token).connect()
            request = await client.post(kind, **fields)
            for _ in range(20):
                await client.catch_up()
                await server.clock.advance(0.25)
                if request in client.answers:
                    return client.answers[request]
            return "no answer"

    assert server.run(act()) is None
    if table.state:
        table.shown()


def slap(table, seat=0):
    table.server.advance(0.5)
    move(table, "slap", seat=seat, ms=450)


def press(page, selector, then):
    page.locator(selector).first.click()
    page.locator(then).first.wait_for(state="attached")


def alone(server, visit, lang):
    page = visit("/", PHONE, lang)
    for name, path, ready in [
        ("home", "/", ".home"),
        ("rules", "/rules", ".rules-grid"),
        ("daily", "/daily", ".operator"),
        ("worksheet", "/worksheet", ".sheet"),
        ("map", "/course", ".map-land"),
        ("bot-stop", "/course?stop=casual", ".course-end"),
        ("practice", "/practice", ".operator"),
    ]:
        page.goto(path)
        page.wait_for_selector(ready)
        yield name, page
    press(page, ".entry-pad > :last-child", ".typing input:visible")
    cards = page.locator(".place .card").evaluate_all(
        "all => all.map((card) => card.ariaLabel.match(/\\d+/)[0])"
    )
    page.fill(".typing input", solve([int(card) for card in cards])[0])
    yield "practice-typing", page
    press(page, ".typing .primary", ".solo-verdict")
    yield "practice-after", page
    page.goto("/progress")
    page.wait_for_selector(".progress-figures")
    yield "progress", page
    page.goto("/solver")
    for key in "3388":
        page.locator(".solver-keys").get_by_text(key, exact=True).click()
    press(page, "[data-screen=solver] .learn-actions > :first-child", ".answer-list")
    yield "solver", page


def duel(server, visit, lang):
    table = Table(server, visit)
    page = table.join("Ann", PHONE, lang)
    guest = visit(f"/t/{table.code}", PHONE, lang)
    guest.wait_for_selector("form input")
    yield "entrance", guest
    guest.fill("form input", "Богдан")
    press(guest, "form .primary", ".lobby")
    yield "lobby-guest", guest
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    yield "lobby-host", page
    table.start()
    yield "duel-brief", page
    table.next_with_answer()
    yield "duel-race", page
    slap(table)
    move(table, "steps", taps=[[0, "+", 1], [1, "*", 2]])
    yield "duel-answer", page
    move(table, "answer", text=table.wrong_answer())
    yield "duel-wrong", page
    table.run_until(lambda state: state.phase == "choose")
    yield "duel-choose", page
    table.run_until(lambda state: state.phase == "result")
    yield "duel-result", page
    press(page, ".topbar-slot > :last-child", "dialog .people")
    yield "menu", page
    page.keyboard.press("Escape")
    move(table, "stop")
    yield "duel-end", page
    page.goto(f"/t/{table.code}/review?game=1")
    page.wait_for_selector("article")
    yield "review", page


def against_bots(server, visit, lang):
    for name, bots in [("trio", 2), ("bluff", 3), ("party", 7)]:
        table = Table(server, visit, format=name, solvable_only=True)
        page = table.join("Ann", PHONE, lang)
        table.start(bots=["novice"] * bots)
        table.next_layout()
        yield f"{name}-race", page
        if name != "party":
            # The widest value, beside each owner's tag.
            page.locator(".place .index").evaluate_all("all => all.forEach((one) => one.textContent = '10')")
            yield f"{name}-tens", page
        slap(table)
        table.run_until(lambda state: state.phase == "answer")
        if name == "party":
            yield "party-answer", page
        if table.state.answering == 0:
            move(table, "answer", text=write(table.answer))
        table.run_until(lambda state: state.phase == "result")
        yield f"{name}-result", page
    move(table, "stop")
    yield "party-end", page


def at_one_screen(server, visit, lang):
    guests = ["Богдан", "王小明", "Dee"]
    for name, seats, touch in [("two", 2, True), ("three", 3, True), ("four", 4, True), ("laptop", 4, False)]:
        table = Table(server, visit, solvable_only=True)
        page = table.join("Ann", PHONE, lang, has_touch=touch)
        table.start(guests=guests[: seats - 1])
        table.next_layout()
        yield f"{name}-race", page
        for seat in (1, 0, 2) if seats == 4 else (1,):
            slap(table, seat)
        if seats == 4:
            table.run_until(lambda state: state.phase == "choose")
            yield f"{name}-choose", page
            move(table, "choose", seat=3, choice=1)
        yield f"{name}-answer", page
        move(table, "answer", seat=1, text=write(table.answer))
        yield f"{name}-result", page


def said_aloud(server, visit, lang):
    for seats in (2, 4):
        table = Table(server, visit, format="party", spoken=True, solvable_only=True)
        page = table.join("Ann", PHONE, lang, has_touch=True)
        table.command(
            *({"type": "add_guest", "name": name} for name in ["Богдан", "王小明", "Dee"][: seats - 1])
        )
        page.locator(".lobby-age").first.wait_for()
        yield f"{seats}-lobby", page
        table.start()
        table.next_layout()
        slap(table, 1)
        yield f"{seats}-verdict", page


def lesson(server, visit, lang):
    table = Table(server, visit, format="hunt", hands={"own": [MOST_ANSWERS]})
    wall = table.join("Teacher", LAPTOP, lang)
    table.pages.remove(wall)
    page = table.join("Ann", PHONE, lang)
    move(table, "deal", wall, on=True)
    with pupils_at(server, table.code) as seat:
        pupils = [seat(f"Олександра Шевченко {number}") for number in range(28)]
        yield "lobby-wall", wall
        move(table, "start", wall)
        move(table, "move_on", wall)
        first = solve(MOST_ANSWERS)[0]
        for pupil in pupils:
            pupil.do("answer", text=first)
        move(table, "answer", text=first)
        yield "hunt-work", page
        yield "wall-work", wall
        move(table, "move_on", wall)
        yield "hunt-result", page
        yield "wall-result", wall
        move(table, "move_on", wall)
        wall.wait_for_selector(".wall-winners")
        yield "wall-winners", wall
        yield "hunt-end", page
    wall.goto(f"/t/{table.code}/review?game=1")
    wall.wait_for_selector(".review-grid")
    yield "report", wall


def class_work(server, visit, lang):
    table = Table(server, visit, format="class", hands={"own": [[3, 3, 8, 8]]})
    page = table.join("Ann", PHONE, lang)
    table.command({"type": "deal", "on": False})
    table.start(bots=["novice"])
    table.next_layout()
    yield "class-work", page
    move(table, "answer", text=table.wrong_answer())
    press(page, ".entry-pad > :last-child", ".typing input:visible")
    yield "class-typing", page
    table.run_until(lambda state: state.phase == "result")
    yield "class-result", page
    table.run_until(lambda state: state.phase == "over")
    yield "class-end", page


@pytest.mark.parametrize("tour", [alone, duel, against_bots, at_one_screen, said_aloud, lesson, class_work])
@in_each_language
def test_everything_fits(server, visit, tour, lang):
    faults = [fault for name, page in tour(server, visit, lang) for fault in misfits(page, name)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<button style='margin-left: 310px'>Undo</button>", "off screen: button"),
        ("<div style='height: 9px; overflow: hidden'><button>Undo</button></div>", "off screen: button"),
        ("<div class=board><button style='margin-top: 450px'>Slap</button></div>", "out of sight: button"),
        ("<button>Menu</button><button style='margin-left: -30px'>Mute</button>", "covered by button"),
        (
            "<b>10</b><i style='position: absolute; left: 0; padding: 9px; background: red'></i>",
            "covered by i",
        ),
        ("<p style='width: 20px; overflow: hidden'>Title</p>", "cut: p"),
        ("<p style='width: 20px; height: 20px; overflow: auto'>one two</p>", "cut: p"),
        ("<button style='width: 20px'>Overlong</button>", "cut: button"),
        ("<h1 style='width: 40px; overflow-wrap: anywhere'>Overlong</h1>", "cut in mid-word: h1"),
        ("<p style='width: 12rem'>Text</p>", "text-200: the page scrolls sideways"),
        (
            "<style>.place::after { content: 'You'; position: absolute; left: 16px }</style>"
            "<div class=place><span class=card><b class=index>10</b></span></div>",
            "value is covered",
        ),
        ("<div class=board><p class=place style='width: calc(90px - 1rem)'></div>", "cards smaller"),
        ("<p id=topbar style='font-size: 9.5px'>Duel</p>", "too small"),
    ],
)
def test_a_misfit_is_found(browser, markup, fault):
    with browser.new_page() as page:
        page.set_content(f"<!doctype html><html lang=en>{markup}")
        found = misfits(page, sizes={size: SIZES[size] for size in ("small", "text-200")})
    assert [each for each in found if fault in each], found
