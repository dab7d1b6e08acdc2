"""Drives the terminal with Textual's pilot, and reads what it has drawn."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual.events import Key

from twentyfour import solve


async def until(condition, describe=str):
    try:
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.002)
    except TimeoutError:
        raise AssertionError(f"still waiting:\n{describe()}") from None


class Person:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def game(self):
        update = getattr(self.page, "update", None)
        return update and update.game

    @property
    def can(self):
        return [move for own in self.page.update.you.seats for move in own.can]

    @property
    def answers(self):
        return solve([face.value for face in self.game.cards])

    def drawn(self):
        """What the page has drawn. None of it may be too wide for the window."""
        lines = [line.plain for line in (*self.page.upper.lines, *self.page.lower.lines)]
        assert all(cell_len(line) <= 80 for line in lines), lines
        return "\n".join(lines)

    def strips(self):
        """The whole window, as Textual sends it to the terminal."""
        return self.page._compositor.render_strips()

    def window(self):
        return "\n".join(strip.text for strip in self.strips())

    async def until(self, condition):
        await until(condition, self.drawn)

    async def sees(self, text):
        await self.until(lambda: text in self.drawn())

    async def answered(self):
        await self.until(lambda: not self.page.connection.unanswered)

    async def press(self, *keys, at=None):
        """All at once, as a quick typist's keys arrive. The pilot's own `press` idles after each."""
        page = self.page
        for key in keys:
            event = Key("space", " ") if key == " " else Key(key, key if len(key) == 1 else None)
            event.time = at or event.time
            self.app.post_message(event)
        await self.until(lambda: page.key_time == event.time)

    async def pick(self, label, key="enter"):
        """Move down a list to a row, and press a key there."""
        await self.sees("› ")
        for _ in range(30):
            if f"› {label}" in self.drawn():
                return await self.press(key)
            await self.press("down")
        raise AssertionError(f"no row {label}:\n{self.drawn()}")

    async def slap(self):
        await self.until(lambda: self.game and "slap" in self.can and self.page.race_began is not None)
        await self.press(" ")


@asynccontextmanager
async def at_terminal(opening, size=(80, 24)):
    async with opening as app, app.run_test(size=size) as pilot:
        yield Person(pilot)
