"""A long year on the page: lists that show their latest, and a download that is waited for."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from twentyfour.locales import text

SET_UP = """async () => {
    const { call } = await import(document.querySelector("[src$='main.js']").src.replace("main", "lib/app"));
    await call("open_class", { body: { key: "c", name: "4B", pupils: ["Ada"] } });
    for (let at = 0; at < 23; at++)
      await call("set_assignment", { class_key: "c", body: { key: `a${at}`, hands: { count: 1 } } });
    const { cards } = await call("pupil_cards", { class_key: "c" });
    return cards[0].code;
}"""


def test_earlier_assignments_are_one_press_away_and_a_slow_download_has_a_bar(visit):
    teacher, held = visit("/desk", PHONE), []
    expect(teacher.get_by_role("heading", level=1)).to_be_visible()
    ada = visit(f"/pupil#{teacher.evaluate(SET_UP)}", PHONE)
    teacher.goto("/desk/class?key=c&part=assignments")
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
