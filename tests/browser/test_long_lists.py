"""A long year on the page: lists that show their latest, and a download that is waited for."""

import aiohttp
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.scenes import TEACHER, open_class, visit_as_teacher
from tests.clients import Client, open_table
from twentyfour.locales import text


async def give_lessons(url, count):
    """Each is of one hand, for a pupil who is in no class. Gives their codes."""
    codes = []
    async with aiohttp.ClientSession() as session:
        for _ in range(count):
            codes.append(
                code := await open_table(session, url, format="class", hands={"own": [[1, 2, 3, 4]]})
            )
            teacher = await Client(session, url, code, profile=TEACHER).connect()
            pupil = await Client(session, url, code, "Ada").connect()
            await teacher.do("deal", on=True)
            for request in ("start", "move_on", "move_on", "move_on"):
                await teacher.do(request)
            await teacher.close()
            await pupil.close()
    return codes


def test_the_desk_shows_the_latest_lessons_with_no_class_and_then_all(server, visit):
    latest_first = server.run(give_lessons(server.url, 23))[::-1]
    teacher = visit_as_teacher(visit, "/desk", PHONE)
    rows, earlier = teacher.locator(".classes-list a"), teacher.get_by_role("link", name="Show earlier ones")
    codes = "(links) => links.map((link) => link.pathname.split('/')[2])"
    expect(rows).to_have_count(21)
    assert rows.evaluate_all(codes) == latest_first[:21]
    earlier.click()
    expect(rows).to_have_count(23)
    assert rows.evaluate_all(codes) == latest_first
    expect(earlier).to_have_count(0)


def test_earlier_assignments_are_one_press_away_and_a_slow_download_has_a_bar(server, visit):
    [code], held = open_class(server, ["Ada"]), []
    for at in range(23):
        server.do(TEACHER, "set_assignment", {"key": f"a{at}", "hands": {"count": 1}}, class_key="c")
    ada = visit(f"/pupil#{code}", PHONE)
    teacher = visit_as_teacher(visit, "/desk/class?key=c&part=assignments", PHONE)
    for page, latest in ((teacher, 21), (ada, 20)):
        rows, earlier = page.locator(".classes-list > li"), page.get_by_role("link", name="Show earlier ones")
        expect(rows).to_have_count(latest)
        earlier.click()
        expect(rows).to_have_count(23)
        expect(earlier).to_have_count(0)

    teacher.goto("/players?records")
    teacher.clock.install()
    teacher.route("**/file?start=0", lambda route: held.append(route))
    with teacher.expect_request("**/file?start=0"):
        teacher.get_by_role("button", name=text("en", "people.save_file")).click()
    teacher.clock.run_for(120_000)
    teacher.clock.resume()
    expect(teacher.get_by_role("progressbar", name="Working on it…")).to_be_visible()
    assert_accessible(teacher)
    assert misfits(teacher, "working") == []
    with teacher.expect_download():
        held[0].continue_()
    expect(teacher.get_by_role("progressbar", name="Working on it…")).to_have_count(0)
