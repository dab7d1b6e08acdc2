"""People's browsers. A new one costs more than most tests do, so one that is as good as new is used again."""

import json
import re
from contextlib import ExitStack, suppress

from playwright.sync_api import Error, Page

from tests.browser.pages import PATIENCE_MS, watch
from tests.browser.pressing import UNHURRIED

MOST_SPARE = 9
# All else might outlast a test, as a clock or a listener does.
PASSING = re.compile(
    r"_|get_|wait_for_|expect_|eval|(locator|goto|go_back|reload|url|title|keyboard|request|fill|click|pdf"
    r"|inner_text|viewport_size|set_viewport_size|emulate_media|screenshot|devtools|touchscreen|close"
    r"|new_tab|route|unroute|unroute_all)$"
)
# Sounds are made, but not played.
SILENT = """window.AudioContext = class extends OfflineAudioContext {
    state = "running";
    constructor() { super(1, 1, 44100); }
};"""


class _Noting(Page):
    def __getattribute__(self, name):
        if not PASSING.match(name):
            self._tab.spoilt = True
        return super().__getattribute__(name)


class Tab:
    def __init__(self, browser, options):
        self.options, self.faults, self._undo = options, [], ExitStack()
        self.spoilt = False
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("page", lambda page: watch(page, options["base_url"], self.faults))
        self.context.add_init_script(UNHURRIED + SILENT)
        self.page = self._new_page()

    def _new_page(self):
        page = self.context.new_page()
        page.devtools, page.new_tab = self.context.new_cdp_session(page), self._new_page
        page.__class__, page._tab = _Noting, self
        return page

    def lend(self, size, name, lang):
        self.page.set_viewport_size(size)
        if lang != self.options["locale"]:
            speaking = f"Object.defineProperty(navigator, 'languages', {{ value: ['{lang}'] }})"
            self._undo.enter_context(self.context.add_init_script(speaking))
        if name is not None:
            naming = f"try {{ localStorage['twentyfour.name'] ??= {json.dumps(name)} }} catch {{}}"
            self._undo.enter_context(self.context.add_init_script(naming))
        return self.page

    def wipe(self):
        """Whether it is as good as new: it has kept nothing but the page's files and their compiled code."""
        page = self.page
        if self.spoilt:
            return False
        with suppress(Error):
            self._undo.close()
            page.unroute_all(behavior="ignoreErrors")
            for other in self.context.pages[1:]:
                other.close()
            if page.goto("/healthz").ok:
                page.evaluate("localStorage.clear()")
                page.emulate_media(media="null", color_scheme="light", reduced_motion="reduce")
                page.devtools.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": -1, "y": -1})
                return True
        return False


class Spares:
    def __init__(self):
        self._tabs = []

    def take(self, options):
        tab = next((tab for tab in reversed(self._tabs) if tab.options == options), None)
        if tab:
            self._tabs.remove(tab)
        return tab

    def put(self, tab):
        self._tabs.append(tab)
        if len(self._tabs) > MOST_SPARE:
            self._tabs.pop(0).context.close()
