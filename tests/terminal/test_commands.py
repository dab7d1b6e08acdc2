"""The commands as a shell runs them: their one-line errors, and what they do to a real terminal."""

import asyncio
import os
import re
import select
import socket
import subprocess
import sys

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from click.testing import CliRunner

from twentyfour.cli import main
from twentyfour.tables import requests
from twentyfour.terminal.api import Api, read_link
from twentyfour.terminal.connection import Connection
from twentyfour.terminal.memory import Memory


async def error_of(folder, *args):
    result = await asyncio.to_thread(CliRunner().invoke, main, ["--lang", "en", *args, "--data", str(folder)])
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1), result.output
    return result.stderr


@pytest.mark.parametrize(
    "link",
    ["ACEFHJ", "http://127.0.0.1/", "ftp://127.0.0.1/t/A", "127.0.0.1:x/t/A", "http://[/t/A", "\x1b[2J\n"],
)
async def test_a_wrong_link(tmp_path, link):
    assert "not a table’s link" in await error_of(tmp_path, "join", link)


@pytest.mark.parametrize("link", ["Pi:24/t/abc", " http://pi:24/t/abc/review?game=1#x\n"])
def test_links_as_people_paste_them(link):
    assert read_link(link) == ("http://pi:24", "abc")


async def test_no_server(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        link = f"127.0.0.1:{unheard.getsockname()[1]}/t/ACEFHJ"
        assert "No server answers" in await error_of(tmp_path, "join", link)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<html>", "not a Twenty-Four server"),
        ('{"reason": "reason", "why": ["new.reason", {}], "message": ""}', "new.reason"),
    ],
)
async def test_some_other_server(tmp_path, body, cause):
    async def answer(_):
        return web.Response(text=body, status=404)

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app) as other:
        assert cause in await error_of(tmp_path, "join", str(other.make_url("/t/ACEFHJ")))


@pytest.mark.parametrize(
    "said",
    [
        {"type": "goodbye", "reason": "malformed", "why": ["refusal.malformed", {}], "retry": False},
        {"type": "refused", "id": None, "reason": "malformed", "why": ["refusal.malformed", {}]},
        {"type": "update", "n": 1},
    ],
)
async def test_a_server_of_another_version_is_named_as_such(said):
    async def answer(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for _ in socket:
            await socket.send_json(said)
        return socket

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app) as other, aiohttp.ClientSession() as session:
        connection = Connection(
            Api(session, str(other.make_url(""))), "1", requests.Hello(v=1, token="t" * 32)
        )
        assert (await connection.run(pytest.fail, pytest.fail)).key == "terminal.other_server"


async def test_no_table_and_no_terminal(venue, tmp_path):
    await venue.open()
    assert "no table with that code" in await error_of(tmp_path, "join", f"{venue.server.url}/t/0")
    assert "needs a terminal" in await error_of(tmp_path, "join", venue.link)
    assert "needs a terminal" in await error_of(tmp_path, "play")


def test_a_token_is_the_same_on_every_run_and_for_nobody_else(tmp_path):
    token = Memory(tmp_path).token("a table")
    assert token == Memory(tmp_path).token("a table")
    assert token not in (Memory(tmp_path).token("another"), Memory(tmp_path / "other").token("a table"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", [False, True])
def test_colour_is_optional_and_ctrl_c_leaves_the_terminal_as_it_was(tmp_path, no_color):
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before, output = termios.tcgetattr(theirs), b""
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "1"}
    env = {name: value for name, value in env.items() if no_color or name != "NO_COLOR"}
    command = [sys.executable, "-c", "from twentyfour.cli import main; main()", "play", "--lang", "en"]

    def read_to(text):
        nonlocal output
        while text not in output:
            assert select.select([ours], [], [], 30)[0], output
            output += os.read(ours, 65536)

    process = subprocess.Popen(
        [*command, "--data", tmp_path], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    )
    try:
        read_to(b"Opponents")
        os.write(ours, b"\x03")
        for restoring in (b"\x1b[?1049l", b"\x1b[?25h"):
            read_to(restoring)
        assert process.wait(30) == 0
        assert termios.tcgetattr(theirs) == before
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    codes = {int(code) for codes in re.findall(rb"\x1b\[([\d;]+)m", output) for code in codes.split(b";")}
    assert bool(codes & ({*range(30, 49), *range(90, 108)} - {39})) != no_color
