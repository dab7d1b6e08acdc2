"""A real Chromium. There is no skipping: without a browser these tests fail."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import fitting
from tests.browser.pages import LAPTOP, LAUNCH, PATIENCE_MS, SCREENSHOTS, schemes
from tests.browser.tabs import Spares, Tab
from tests.running import RunningServer
from twentyfour.locales import InputError

expect.set_options(timeout=PATIENCE_MS)

_running = ExitStack()


@cache
def _shared():
    _running.callback(_shared.cache_clear)
    playwright = _running.enter_context(sync_playwright())
    browser = _running.enter_context(playwright.chromium.launch(**LAUNCH))
    return SimpleNamespace(browser=browser, spares=Spares(), port=0)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """One Chromium serves a run of these tests. Playwright's event loop must be gone before any other."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != Path(__file__).parent:
            _running.close()


@pytest.fixture(scope="session", autouse=True)
def leave_repeats_to_slow_runs(pytestconfig):
    if pytestconfig.option.markexpr == "not slow" and not SCREENSHOTS:
        del schemes["dark"]
        for milder in fitting.SIZES.keys() - fitting.EXTREMES:
            del fitting.tried[milder]


@pytest.fixture(scope="module")
def browser():
    return _shared().browser


@pytest.fixture
def server(request):
    """On the port of the last one if that is still free, since a browser keeps its files by their address."""
    settings = {"seed": 1, **getattr(request, "param", {})}
    with ExitStack() as stack:
        try:
            running = stack.enter_context(RunningServer(port=_shared().port, **settings))
        except InputError:
            running = stack.enter_context(RunningServer(**settings))
        _shared().port = running.settings.port
        yield running


@pytest.fixture
def visit(request, browser, server):
    """Open a path as a new person. Any console error or request to another host fails the test.

    With `cold`, or any option of a context but `has_touch`, their browser has never fetched the page either.
    """
    spares, tabs, own, failed = _shared().spares, [], [], request.session.testsfailed

    def visit(path="/", size=LAPTOP, lang="en", *, name=None, cold=False, **options):
        cold = cold or options.keys() - {"has_touch"} or not isinstance(server, RunningServer)
        usual = {"base_url": server.url, "locale": lang if cold else "en", "reduced_motion": "reduce"}
        options = {**usual, "has_touch": size["width"] < 700, **options}
        tabs.append(tab := (not cold and spares.take(options)) or Tab(browser, options))
        if cold:
            own.append(tab)
        page = tab.lend(size, name, lang)
        page.goto(path)
        return page

    yield visit
    faults = []
    for tab in tabs:
        if tab not in own and request.session.testsfailed == failed and tab.wipe() and not tab.faults:
            spares.put(tab)
        else:
            tab.context.close()
        faults += tab.faults
    assert faults == []
