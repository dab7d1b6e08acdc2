import asyncio
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.playing import A_THINK, Table
from tests.terminal.driving import at_terminal, until
from twentyfour.terminal.app import joining


@contextmanager
def terminal_beside(server, opening):
    """On the server's loop, because this thread is Playwright's."""
    seated, finished = asyncio.Queue(), asyncio.Event()

    async def sit():
        async with at_terminal(opening) as person:
            seated.put_nowait(person)
            await finished.wait()

    sitting = asyncio.run_coroutine_threadsafe(sit(), server.loop)
    try:
        yield server.run(seated.get())
    finally:
        server.call(finished.set)
        sitting.result(30)


def test_a_duel_between_a_browser_and_a_terminal(server, visit, tmp_path):
    table = Table(server, visit, solvable_only=True, quick=True, length=3)
    page = table.join("Bea")

    async def win_the_layout(person, race):
        await person.until(lambda: person.game.race == race)
        await person.slap()
        await until(lambda: server.server.hall.tables[table.code].match.race.presses)
        await server.clock.advance(A_THINK)
        await person.sees("введіть відповідь")
        await person.press(*person.answers[0], "enter")
        await person.sees("✓ Правильно")

    with terminal_beside(
        server, joining("uk", tmp_path / "player", f"{server.url}/t/{table.code}", "Тарас")
    ) as person:
        server.run(person.sees("Bea"))
        table.start()
        table.next_layout()
        table.slap(page)
        table.tap(page)
        server.run(person.sees("Bea відповідає правильно"))
        while table.next_layout():
            server.run(win_the_layout(person, table.state.race))
        server.run(person.sees("Ви перемогли"))
    assert table.state.winners == (1,)
    expect(page.locator(".board")).to_contain_text("Тарас wins")
