from dataclasses import replace

import pytest

from twentyfour.locales import Phrase


async def test_the_host_sets_up_the_table(venue):
    await venue.open()
    async with venue.terminal() as person:
        await person.sees("It takes at least two players")
        assert venue.link in person.drawn()
        friend = await venue.friend("芬恩")
        await person.pick("Your name")
        await person.press(*"Леся", "enter")
        await person.pick("Way to play", "right")
        await person.pick("Way to play", "left")
        await person.pick("More options")
        await person.pick("Deck", "right")
        await person.press("down", "right")
        await person.pick("Lock the table")
        await person.answered()
        table = (await friend.catch_up()).table
        assert (table["options"]["deck"], table["options"]["clocks"]) == ("courts10", "relaxed")
        assert table["options"]["preset"] == "fast"
        assert (table["members"][0]["name"], table["locked"]) == ("Леся", True)
        await person.pick("Remove")
        await person.sees("At the table: 1")
        assert not person.page.update.you.barred


async def test_the_host_bars_and_readmits(venue):
    await venue.open()
    async with venue.terminal() as person:
        await person.sees("At the table: 1")
        friend = await venue.friend()
        await person.sees("At the table: 2")
        await person.pick("Remove and bar")
        await person.sees("At the table: 1")
        assert (await friend.connect()).goodbye
        await person.pick("Let back")
        await person.answered()
        assert not (await friend.connect()).goodbye


async def test_a_link_with_a_path(venue):
    await venue.stop()
    venue.settings = replace(venue.settings, public_url="https://example.org/t/Games")
    await venue.start()
    await venue.open()
    async with venue.terminal() as person:
        await person.sees(f"https://example.org/t/Games/t/{venue.code}")
        await person.sees("At the table: 1")


async def test_a_guest_reads_the_options_in_their_own_language_and_cannot_change_them(venue):
    await venue.open(strict=True)
    await venue.friend()
    async with venue.terminal() as person:
        await person.sees("the host starts the game")
        await person.pick("Strict", "right")
        assert not person.page.connection.unanswered
        await person.press("l")
        assert "Сувора гра" in person.drawn()


@pytest.mark.parametrize("removed", [True, False])
async def test_it_ends_with_a_reason_unless_the_player_chose_to_leave(venue, removed):
    await venue.open()
    friend = await venue.friend()
    async with venue.terminal() as person:
        await person.sees("At the table: 2")
        if removed:
            await friend.do("remove", member=person.page.update.you.member)
        else:
            await person.pick("Leave the table")
        await person.until(lambda: not person.app.is_running)
    assert person.app.return_value == (Phrase("refusal.removed") if removed else None)


async def test_a_bot_of_any_strength_and_an_even_games_odds(venue):
    await venue.open()
    async with venue.terminal() as person:
        await person.pick("Add a bot", "right")
        await person.sees("Sparky hates to be left out")
        await person.press("enter")
        await person.sees("At the table: 2")
        me, bot = (await venue.server.hall.find(venue.code)).roster.players()
        assert bot.strength == 45
        me.strength = 90
        await person.pick("Even game")
        await person.sees("You wait")
        await person.pick("Start")
        await person.sees("Sparky the bot starts with only")
        await venue.deal(person)
        await person.sees("pounce when your wait ends")
        assert not person.can
