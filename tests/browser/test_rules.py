from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow
from twentyfour.locales import text
from twentyfour.rules.clocks import SECONDS
from twentyfour.rules.formats import FORMATS


def test_the_page_has_every_format_and_the_clocks_that_the_rules_keep(visit):
    lang = "uk"
    page = visit("/rules", PHONE, lang)
    expect(page.get_by_role("heading", level=3)).to_contain_text(
        [text(lang, f"formats.{name}_name") for name in FORMATS]
    )
    assert FORMATS["duel"].answer_seconds == FORMATS["trio"].answer_seconds
    assert FORMATS["bluff"].answer_seconds == FORMATS["party"].answer_seconds
    clocks = [FORMATS[name].answer_seconds for name in ("duel", "bluff")]
    clocks += [SECONDS[name] for name in ("layout", "follow", "choose")]
    expect(page.get_by_role("cell")).to_have_text(
        [text(lang, "page.seconds", seconds=seconds) for paces in clocks for seconds in paces]
    )
    assert overflow(page)[0] == 0
    assert_accessible(page)
