"""The two ways in: a server of one's own, or someone's link."""

import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from textual.app import App

from twentyfour.locales import InputError, Phrase
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings
from twentyfour.store.database import StoreError
from twentyfour.tables import requests, wire
from twentyfour.terminal.api import Api, read_link, remote_error
from twentyfour.terminal.connection import Connection
from twentyfour.terminal.memory import Memory
from twentyfour.terminal.menu import Menu
from twentyfour.terminal.page import Page, Setting
from twentyfour.terminal.reader import Reader
from twentyfour.terminal.room import Room


class Terminal(App[Phrase | None]):
    """The Textual app. Its result is the reason, if the table sent it away."""

    ENABLE_COMMAND_PALETTE = False

    def __init__(self, first: Callable[[], Page]) -> None:
        # The terminal's own colours, light or dark; and under NO_COLOR, none rather than greys.
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self.first = first

    def get_default_screen(self) -> Page:
        return self.first()


@asynccontextmanager
async def playing(lang: str, data: Path | None) -> AsyncIterator[Terminal]:
    memory, note = Memory(data), None
    async with AsyncExitStack() as stack:
        try:
            server = await stack.enter_async_context(serving(Settings(data=memory.folder)))
        except StoreError as error:
            if error.reason != "in_use":
                raise
            # Another `play` is open. This one can still play.
            spare = Path(stack.enter_context(TemporaryDirectory()))
            server = await stack.enter_async_context(serving(Settings(data=spare)))
            note = Phrase("terminal.second_copy")
        api = Api(await stack.enter_async_context(aiohttp.ClientSession()), server.url)
        setting = Setting(api, await api.formats(), memory, Reader(lang))
        yield Terminal(partial(Menu, setting, note))


@asynccontextmanager
async def joining(
    lang: str, data: Path | None, link: str, name: str = "", watch: bool = False
) -> AsyncIterator[Terminal]:
    origin, code = read_link(link)
    async with aiohttp.ClientSession() as session:
        api = Api(session, origin)
        table = await api.describe(code)
        setting = Setting(api, await api.formats(), Memory(data), Reader(lang))
        token = setting.memory.token(f"{origin}/t/{table.code}")
        # A name from the command line may hold bytes that are not text.
        name = name[:200].encode(errors="replace").decode()
        connection = Connection(
            api, table.code, requests.Hello(v=wire.VERSION, token=token, name=name, watch=watch)
        )
        yield Terminal(partial(Room, setting, connection, table.link))


async def run(opening: AbstractAsyncContextManager[Terminal]) -> None:
    """Run the terminal. Raises InputError for whatever keeps it from starting, or ends it."""
    async with opening as terminal:
        if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
            raise InputError("terminal.no_terminal")
        # Without the mouse, the table's link can be selected and copied as usual.
        why = await terminal.run_async(mouse=False)
    if why:
        raise remote_error(why)
    if terminal.return_code:
        sys.exit(terminal.return_code)
