import pytest
from rich.cells import cell_len

from tests.terminal.driving import at_terminal
from twentyfour import solve
from twentyfour.locales import LANGUAGES, text
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings
from twentyfour.terminal.app import playing
from twentyfour.terminal.memory import Memory


async def test_the_menu_starts_a_game_beside_a_running_server_and_remembers_its_choices(tmp_path):
    async with serving(Settings(data=tmp_path)), at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Format", "right")
        await person.pick("Opponents", "left")
        await person.pick("Play", "left")
        await person.pick("More options")
        await person.pick(text("en", "lobby.clocks"))
        await person.pick("Play")
        await person.sees("Comet the bot #2")
        rules = person.game.rules
        assert (rules.format, rules.preset, rules.deck, rules.clocks) == ("trio", "fast", "courts", "relaxed")
        await person.press("escape")
        assert "Esc again" in person.drawn()
        await person.press("escape")
        await person.sees("Opponents")
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.sees("Trio")
        assert "Comet the bot 100" in person.drawn()
        assert "Fast" in person.drawn()


async def test_practice_marks_hints_and_keeps_progress_between_runs(tmp_path):
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Practice")
        await person.sees("On your own: 0 of 0")
        answers = solve(person.page.exercise.deal.cards)
        await person.press(*([*answers[0], "enter"] if answers else ["ctrl+n"]))
        await person.sees("On your own: 1 of 1")
        await person.press("enter")
        await person.until(lambda: "Hint" in person.drawn() and not person.page.asking)
        await person.press(*"99", "enter")
        await person.sees("✗ 99")
        await person.press("ctrl+t")
        await person.sees("These cards can")
        await person.press("ctrl+g")
        await person.sees("On your own: 1 of 2")
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Practice")
        await person.sees("On your own: 1 of 2")


async def test_a_hand_that_was_left_comes_back_with_its_hints(tmp_path):
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Practice")
        await person.until(lambda: "Hint" in person.drawn() and not person.page.asking)
        await person.press("ctrl+t")
        await person.sees("These cards can")
        cards = person.page.exercise.deal.cards
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Practice")
        await person.until(lambda: "These cards can" in person.drawn() and not person.page.asking)
        await person.press(*solve(cards)[0], "enter")
        await person.sees("With a hint or a retry")


def test_a_menu_that_the_first_release_remembered_opens(tmp_path):
    memory = Memory(tmp_path)
    (memory.folder / "menu.json").write_text('{"options": {"format": "trio"}, "bots": "strong"}')
    assert (memory.recall().options.format, memory.recall().bots) == ("trio", 60)


async def test_a_second_copy_plays_and_says_that_it_saves_nothing(tmp_path):
    async with playing("en", tmp_path), at_terminal(playing("en", tmp_path)) as person:
        await person.sees("not saved")


async def test_the_columns_line_up_in_every_language(tmp_path):
    async with at_terminal(playing("en", tmp_path)) as person:
        columns = set()
        for lang in LANGUAGES:
            shown = [text(lang, key) for key in ("formats.duel_name", "story.bot_match")]
            await person.until(lambda shown=shown: shown[0] in person.window())
            assert [strip.cell_length for strip in person.strips()] == [80] * 24
            lines = person.window().splitlines()
            columns |= {cell_len(line.partition(word)[0]) for line in lines for word in shown if word in line}
            await person.pilot.press("l")
        assert len(columns) == 1


async def test_a_small_window_asks_for_more_room(tmp_path):
    async with at_terminal(playing("en", tmp_path), size=(60, 20)) as person:
        await person.until(lambda: "Enlarge the window" in person.window())


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+с"])
async def test_ctrl_c_quits_even_while_typing(tmp_path, key):
    async with at_terminal(playing("en", tmp_path)) as person:
        await person.pick("Practice")
        await person.sees("Hint")
        await person.press("1", key)
        await person.until(lambda: not person.app.is_running)
