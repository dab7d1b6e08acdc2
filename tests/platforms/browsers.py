"""A duel and a practice hand in WebKit and in Firefox, on the real clock. `make test-platforms` runs these.

The file's name keeps them out of the ordinary tests.
"""

import re
import shutil
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.sites import built
from tests.running import RunningServer
from tests.static_host import Host
from twentyfour import solve
from twentyfour.app.core.clock import FineClock
from twentyfour.locales import text

PATIENCE = 90
# Longer than the page takes two presses for one.
A_BREATH = 0.6
CARDS = """return [...document.querySelectorAll('.place [role=img]')]
    .map((card) => card.getAttribute('aria-label'))"""


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@pytest.fixture(params=[webkit, firefox])
def browser(request, tmp_path):
    with request.param() as driver:
        yield driver
        driver.save_screenshot(tmp_path / "last.png")


def by_name(url):
    """A page that is opened by the machine's own name is no secure context, just as on a school's network."""
    name = socket.gethostname()
    assert socket.gethostbyname(name) == "127.0.0.1", f"these tests need {name} to lead to 127.0.0.1"
    return url.replace("127.0.0.1", name)


def wait(browser, condition):
    passing = (StaleElementReferenceException, ElementNotInteractableException)
    return WebDriverWait(browser, PATIENCE, 0.1, passing).until(lambda _: condition())


def find(browser, selector):
    return wait(browser, lambda: browser.find_element(By.CSS_SELECTOR, selector))


def reopen(browser):
    """Not `refresh`, which in Firefox passes by the service worker."""
    url = browser.current_url
    browser.get("about:blank")
    browser.get(url)


def press(browser, label):
    button = wait(browser, lambda: browser.find_element(By.XPATH, f"//button[normalize-space()='{label}']"))
    ActionChains(browser).pause(A_BREATH).perform()
    button.click()


def type_an_answer(browser):
    names = wait(browser, lambda: len(found := browser.execute_script(CARDS)) == 4 and found)
    answer = solve([int(re.search(r"\d+", name)[0]) for name in names])[0]
    ActionChains(browser).pause(A_BREATH).send_keys(answer[0]).perform()
    find(browser, ".typing input:focus").send_keys(answer[1:], Keys.ENTER)


def practise(browser, url):
    browser.get(f"{url}/practice?hand=3,3,8,8")
    type_an_answer(browser)
    assert find(browser, ".solo-verdict").text == "Right!"


def win_a_duel(browser, url):
    browser.get(f"{url}/")
    press(browser, text("en", "home.play"))
    answered = 0
    while True:
        board = find(browser, ".board[data-phase=over], .board[data-phase=race]")
        if board.get_attribute("data-phase") == "over":
            break
        ActionChains(browser).pause(A_BREATH).click(find(browser, ".slap")).perform()
        find(browser, ".board:not([data-phase=race])")
        if browser.find_elements(By.CSS_SELECTOR, ".board[data-phase=answer] .operator"):
            type_an_answer(browser)
            find(browser, ".board:not([data-phase=answer])")
            answered += 1
    wait(browser, lambda: text("en", "table.wins_you") in find(browser, ".board").text)
    assert answered >= 5
    wait(browser, lambda: browser.find_element(By.LINK_TEXT, "Review")).click()
    find(browser, "[data-screen=review] article")


@contextmanager
def hosted():
    with Host() as host:
        host.put("/24/", built())
        yield host


def test_from_a_server_on_plain_http(browser):
    with RunningServer(clock=FineClock()) as server:
        practise(browser, by_name(server.url))
        assert not browser.execute_script("return isSecureContext")
        win_a_duel(browser, by_name(server.url))


def test_from_the_site_with_its_host_gone(browser):
    with hosted() as host:
        browser.get(f"{host.url}/24/")
        find(browser, "[data-kept=true]")
    reopen(browser)
    practise(browser, f"{host.url}/24/#")
    win_a_duel(browser, f"{host.url}/24/#")
    # The review is read from what was saved.
    reopen(browser)
    find(browser, "[data-screen=review] article")
    assert not browser.find_elements(By.CSS_SELECTOR, ".site-notice")


def test_from_the_site_on_plain_http(browser):
    with hosted() as host:
        practise(browser, f"{by_name(host.url)}/24/#")
        find(browser, "[data-kept=false]")
        assert not browser.find_elements(By.CSS_SELECTOR, ".site-notice")
