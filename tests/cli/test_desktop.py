import json
import queue
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.running import RunningServer
from twentyfour.cli import desktop, serve
from twentyfour.locales import InputError
from twentyfour.store.database import FILE_NAME, Store


@pytest.fixture
def opened(monkeypatch):
    """What the browser was asked to show."""
    urls = queue.Queue()
    monkeypatch.setattr(serve, "open_browser", urls.put)
    monkeypatch.setattr(serve, "prepare", lambda: None)
    return urls


def test_it_passes_over_a_taken_port_opens_the_browser_and_stops_when_asked(tmp_path, opened, monkeypatch):
    def press_stop():
        url = opened.get(timeout=30)
        noted.append((url, (tmp_path / serve.URL_FILE).read_text()))
        with urlopen(f"{url}/api/server/stop", b"") as answer:
            told.append(json.load(answer).get("former_port"))

    noted, told, browser = [], [], threading.Thread(target=press_stop)
    monkeypatch.setattr("twentyfour.server.collector.gc", Mock())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(desktop, "PORTS", (taken.getsockname()[1], 0))
        browser.start()
        desktop.open_game(tmp_path)
    browser.join()
    ((url, note),) = noted
    assert (url, (tmp_path / serve.URL_FILE).exists()) == (note, False)
    assert told == [desktop.PORTS[0]]

    # Back at its usual port, the players that were made at the other are out of sight.
    with socket.create_server(("127.0.0.1", urlsplit(url).port)):
        monkeypatch.setattr(desktop, "PORTS", (0,))
        (browser := threading.Thread(target=press_stop)).start()
        desktop.open_game(tmp_path)
    browser.join()
    assert told[1:] == [urlsplit(url).port]


def test_a_second_double_click_opens_the_game_that_is_running(tmp_path, opened):
    with RunningServer(tmp_path) as first:
        (tmp_path / serve.URL_FILE).write_text(first.url)
        desktop.open_game(tmp_path)
    assert opened.get_nowait() == first.url


def test_a_folder_held_by_something_that_does_not_answer_is_named(tmp_path, opened, monkeypatch):
    monkeypatch.setattr(desktop, "WAIT_SECONDS", 0.05)
    (tmp_path / serve.URL_FILE).write_text("half written")
    with closing(Store(tmp_path)), pytest.raises(InputError, match="Another Twenty-Four"):
        desktop.open_game(tmp_path)
    assert opened.empty()


def test_a_problem_is_shown_in_the_browser_where_there_is_no_window(tmp_path, opened, monkeypatch):
    (tmp_path / FILE_NAME).write_text("not a store " * 20)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(desktop, "default_folder", lambda: tmp_path)
    monkeypatch.setattr(sys, "argv", ["twentyfour"])

    def browse():
        with pytest.raises(HTTPError) as answer:
            urlopen(opened.get(timeout=30))
        return answer.value.read().decode()

    with ThreadPoolExecutor() as browser, pytest.raises(SystemExit, match="2"):
        page = browser.submit(browse)
        desktop.main()
    assert "is damaged" in page.result()
