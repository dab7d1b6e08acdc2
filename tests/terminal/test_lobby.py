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
        await person.pick("Deck", "right")
        await person.press("right", "down", "right")
        await person.pick("Lock the table")
        await person.answered()
        table = (await friend.catch_up()).table
        assert (table["options"]["deck"], table["options"]["clocks"]) == ("courts10", "relaxed")
        assert (table["members"][0]["name"], table["locked"]) == ("Леся", True)
        await person.pick("Remove")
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
