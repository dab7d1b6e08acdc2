"""The product as a user gets it: a wheel, installed alone, away from the checkout."""

import re
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_a_bot

ROOT = Path(__file__).parents[2]
# The Makefile has put the dependencies here.
OFFLINE = ["--quiet", "--no-index", "--find-links", ROOT / ".venv" / "wheels"]


@pytest.mark.slow
def test_the_wheel_serves_a_game_that_a_browser_can_play(browser, tmp_path):
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", *OFFLINE, "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("twentyfour-*-py3-none-any.whl")
    names = [name.rpartition("/")[2] for name in zipfile.ZipFile(wheel).namelist()]
    assert {"py.typed", "LICENSE"} <= set(names)

    venv.create(tmp_path / "env", symlinks=True)
    programs = tmp_path / "env" / "bin"
    subprocess.run(
        [*pip, "--python", programs / "python", "install", *OFFLINE, "--no-compile", wheel], check=True
    )
    # Nothing on the PATH: no Node, and no compiler.
    command = [programs / "twentyfour", "--no-browser", "--port", "0", "--data", "data"]
    with subprocess.Popen(
        command, cwd=tmp_path, env={"PATH": ""}, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page = browser.new_page(locale="en")
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            play_a_bot(page)
            page.wait_for_selector(".board[data-phase=race]")
            page.keyboard.press("Space")
            page.get_by_role("button", name="Give up").click()
            expect(page.locator(".board")).to_contain_text("You take 4 cards as a penalty.")
            page.close()
        finally:
            server.kill()
