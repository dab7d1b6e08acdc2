"""How the page reaches the app and its own places: from under any path."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_a_bot
from tests.browser.repeats import slow


def serve_page_as(page, server, path, attributes):
    """Stand in for a host that serves the page at `path`, and nothing of the game outside it."""
    index = re.sub(r'data-base="[^"]*"', attributes, page.request.get("/").text())

    def answer(route):
        asked = route.request.url.removeprefix(server.url)
        if asked.startswith(f"{path}/api/"):
            route.continue_(url=server.url + asked.removeprefix(path))
        else:
            route.fulfill(status=200 if asked.startswith(path) else 404, body=index, content_type="text/html")

    page.route(re.compile(f"^(?!{server.url}/static/)"), answer)


@pytest.mark.parametrize(("routes", "start"), [("path", "/a/path"), slow("hash", "/a/path/#")])
def test_places_work_under_a_path_and_in_the_hash(server, visit, routes, start):
    page = visit("/healthz")
    serve_page_as(page, server, "/a/path", f'data-base="/a/path" data-routes="{routes}"')
    page.goto("/a/path/")
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("link", name="Solver").click()
    for rank in "3388":
        page.get_by_role("button", name=rank, exact=True).click()
    assert page.url == f"{server.url}{start}/solver?hand=3,3,8,8"
    page.reload()
    page.get_by_role("button", name="Show the answers").click()
    expect(page.locator(".answer-list")).to_contain_text("8÷(3−8÷3) = 24")
    page.go_back()
    expect(page).to_have_url(f"{start}/course")
    page.go_back()
    with page.expect_websocket() as opened:
        play_a_bot(page)
    code = page.url.removeprefix(f"{server.url}{start}/t/")
    assert opened.value.url.endswith(f"/a/path/api/tables/{code}/ws")


def test_a_request_that_hangs_says_so_and_then_fails(visit):
    page = visit("/healthz")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    held = []
    page.route("**/api/progress", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/progress"):
        page.goto("/progress")
    page.clock.run_for(3_000)
    expect(page.locator(".toast")).to_have_text("Still waiting for an answer…")
    page.clock.run_for(7_000)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
