"""The tests' own browsers: one that is used again brings nothing along."""

from tests.browser.fitting import misfits
from tests.browser.pages import LAPTOP, PHONE, watch
from tests.browser.tabs import Tab


def test_a_tab_forgets_its_person_and_is_not_used_again_once_its_clock_is_touched(browser, server):
    tab = Tab(browser, {"base_url": server.url, "locale": "en"})
    seen = (
        "[localStorage['twentyfour.name'], innerWidth, matchMedia('print').matches, navigator.languages[0]]"
    )
    with tab.context:
        page = tab.lend(PHONE, "Ann", "uk")
        page.goto("/healthz")
        misfits(page)
        page.emulate_media(media="print")
        assert page.evaluate(seen) == ["Ann", PHONE["width"], True, "uk"]
        page.route("**/rules", lambda route: route.abort())
        page.new_tab()
        assert tab.wipe() and tab.context.pages == [page]
        tab.lend(LAPTOP, None, "en").goto("/rules")
        assert page.evaluate(seen) == [None, LAPTOP["width"], False, "en"]
        page.new_tab().clock.install()
        assert not tab.wipe()


def test_a_request_to_another_host_is_a_fault(browser, server):
    faults, elsewhere = [], f"http://localhost:{server.settings.port}/healthz"
    with browser.new_page() as page:
        watch(page, server.url, faults)
        with page.expect_event("requestfailed"):
            page.set_content(f"<img src={elsewhere}>")
    assert faults == [f"request to {elsewhere}"]
