from contextlib import asynccontextmanager

import pytest

from twentyfour.locales import text
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.view import view


@asynccontextmanager
async def facing_a_friend(venue, name="Finn", lang="en", **options):
    """The first layout of a game that a friend hosts."""
    await venue.open(solvable_only=True, **options)
    friend = await venue.friend(name)
    async with venue.terminal(lang=lang) as person:
        await person.sees(venue.code)
        await friend.do("start")
        await venue.deal(person)
        await friend.catch_up()
        yield person, friend


@pytest.mark.parametrize(
    ("name", "lang"), list(zip(FORMATS, ["en", "uk", "zh"] * len(FORMATS), strict=False))
)
async def test_a_whole_game_against_bots(venue, name, lang):
    await venue.open(format=name, quick=True)
    async with venue.terminal(lang=lang) as person:
        for _ in range(max(FORMATS[name].players.start, 2) - 1):
            await person.pick(text(lang, "terminal.add_bot"))
        await person.pick(text(lang, "terminal.start"))
        await person.answered()
        right = 0
        while venue.match.state.phase != "over":
            await person.until(lambda: person.game == view(venue.match.state))
            assert len(person.drawn().splitlines()) == 23
            if "choose" in person.can:
                await person.press("1")
            elif "answer" in person.can and person.answers and not person.page.update.you.seats[0].found:
                await person.press(*person.answers[0], "enter")
                await person.sees("✓")
                right += 1
            elif "slap" in person.can and person.answers:
                await person.slap()
            elif "no_solution" in person.can:
                await person.press("ctrl+n")
            elif "give_up" in person.can:
                await person.press("ctrl+g")
            else:
                await venue.clock.skip()
            await venue.settle(person)
            assert person.page.note is None
        await person.sees(text(lang, "terminal.is_winner"))
        assert right >= 1
        await person.press("r")
        await person.sees(text(lang, "terminal.get_ready"))
        assert person.page.update.table.game_number == 2


async def test_the_terminal_tells_the_tables_story(venue):
    async with facing_a_friend(venue, format="party", lockout=True, hands={"count": 1}) as (person, friend):
        assert "Wrong: the others play the hand on without you." in " ".join(person.drawn().split())
        assert "O  Pass" in person.drawn()
        await friend.do("no_solution")
        await person.sees("passes")
        await person.slap()
        await venue.settle(person)
        await venue.clock.advance(9)
        await person.sees("You ran out of time.")


async def test_nobody_is_told_to_get_ready_after_the_last_hand(venue):
    async with facing_a_friend(venue, format="party", hands={"count": 2}) as (person, _):
        for more in (True, False):
            while venue.match.state.phase != "race":
                await venue.clock.skip()
            await venue.clock.skip()
            await person.until(lambda: person.game == view(venue.match.state))
            await person.sees("Nobody found")
            assert (person.game.phase, "Get ready" in person.drawn()) == ("result", more)


async def test_the_terminal_credits_a_stand_in_and_says_why_it_won(venue):
    async with facing_a_friend(venue) as (person, friend):
        await friend.post("remove", member=friend.update["you"]["member"])
        await person.sees("Bot for Finn")
        while venue.match.state.phase != "over":
            await venue.clock.skip()
        await person.sees("Bot for Finn wins.")
        assert "The first with no cards wins." in person.drawn()


async def test_a_slap_is_timed_from_the_painting_to_the_press(venue):
    async with facing_a_friend(venue) as (person, friend):
        await venue.clock.advance(2.2)
        # The friend's slap arrives first, but was made later.
        await friend.post("slap", ms=2130)
        await person.until(lambda: venue.match.race.presses)
        await person.press(" ", at=person.page.race_began + 2.1)
        await person.sees("won by 30 ms")
        assert venue.match.state.slaps == ((1, 2100),)


async def test_a_press_from_before_the_cards_were_painted_is_no_slap(venue):
    async with facing_a_friend(venue) as (person, _):
        await person.press(" ", at=person.page.race_began - 0.001)
        assert not person.page.connection.unanswered
        assert not venue.match.race.presses


async def test_typing_starts_with_the_press_shows_its_value_and_may_be_corrected(venue):
    async with facing_a_friend(venue) as (person, _):
        await person.press(" ", " ", *"8/3")
        assert "Slap!" in person.drawn()
        await venue.settle(person)
        await person.until(lambda: "8/3" in person.window() and "= 8/3" in person.window())
        await person.press("+", "enter")
        await person.sees("a number is missing")
        assert (person.page.entry.value, venue.match.state.phase) == ("8/3+", "answer")
        await person.press("escape", *person.answers[0], "enter")
        await person.sees("You are right")
        assert "−2" in person.drawn()


async def test_a_slap_an_answer_and_enter_at_once_give_the_answer(venue):
    async with facing_a_friend(venue) as (person, _):
        await person.press(" ", *person.answers[0], "enter")
        await venue.settle(person)
        await person.sees("You are right")


async def test_an_answer_entered_after_a_slap_that_lost_is_not_given_later(venue):
    async with facing_a_friend(venue) as (person, friend):
        await venue.clock.advance(1)
        await friend.post("slap", ms=900)
        await person.until(lambda: venue.match.race.presses)
        await person.press(" ", *"1+1", "enter", at=person.page.race_began + 0.95)
        await person.sees("Finn is answering")
        await friend.do("answer", text="1+1")
        await person.until(lambda: "slap" in person.can or not person.game.cards)
        if not person.game.cards:
            await venue.deal(person)
        await person.slap()
        await venue.settle(person)
        assert ("answer" in person.can, person.page.entry.value) == (True, "")


@pytest.mark.parametrize("key", "onщ")
async def test_o_and_n_both_call_no_solution(venue, key):
    async with facing_a_friend(venue) as (person, _):
        await person.press(key)
        await person.until(lambda: venue.match.state.seats[1].done)


async def test_a_stopped_game_says_by_whom_and_has_no_winner(venue):
    async with facing_a_friend(venue) as (person, friend):
        await person.press(" ", *"1+1", "enter")
        await venue.settle(person)
        await person.sees("slap again")
        await friend.do("stop")
        await person.sees("Finn ended the game.")
        assert "slap again" not in person.drawn()
        assert "wins" not in person.drawn()


async def test_a_lessons_puzzle_and_its_nameless_teacher(venue):
    await venue.open(format="class", hands={"puzzle": [10, 3, "+-"], "own": [[2, 3, 5]]})
    teacher = await venue.friend("")
    await teacher.do("deal", on=True)
    async with venue.terminal() as person:
        await person.sees("Teacher · host")
        await teacher.do("start")
        await person.sees("▞")
        assert person.drawn().count("╭") == 3
        await teacher.do("move_on")
        await person.sees("Make 10, with only + − and brackets.")
        await person.press(*"2+3+5")
        await person.until(lambda: "= 10" in person.window())
        await person.press("enter")
        await person.sees("that makes 10")


async def test_typing_is_watched_both_ways(venue):
    async with facing_a_friend(venue) as (person, friend):
        await friend.post("slap", ms=0)
        await person.until(lambda: venue.match.race.presses)
        await venue.clock.advance(1)
        await friend.socket.send_json({"type": "typing", "race": friend.game["race"], "text": "(13*("})
        await person.sees("(13×(")
        await friend.do("answer", text="1+1")
        await person.sees("Finn is wrong")
        await person.slap()
        await venue.settle(person)
        await person.press(*"8/3")
        await friend.until(lambda seen: seen.update.get("typed") == "8/3")


async def test_a_player_who_was_wrong_is_told_to_wait(venue):
    async with facing_a_friend(venue) as (person, _):
        await person.press(" ")
        await venue.settle(person)
        await person.press(*"1+1", "enter")
        await person.sees("wait a moment")


async def test_anothers_steps_and_mistake_are_shown_and_never_read_as_markup(venue):
    async with facing_a_friend(venue, "[b red]Ann[/] :cat:") as (person, friend):
        await friend.post("slap", ms=0)
        await person.until(lambda: venue.match.race.presses)
        await venue.clock.advance(1)
        await friend.do("steps", taps=[[0, "*", 1]])
        first, second = friend.hand[:2]
        await person.sees(f"{first} × {second} = {first * second}")
        assert person.drawn().count("╭") == 3
        await friend.do("answer", text="[1+1]*[2]")
        await person.until(lambda: "[b red]Ann[/] :cat: is wrong: [1+1]×[2]" in person.window())


async def test_keys_work_under_a_cyrillic_layout(venue):
    async with facing_a_friend(venue, lang="uk") as (person, _):
        await person.press("т")
        await person.until(lambda: venue.match.state.seats[1].done)
        await person.slap()
        await venue.settle(person)
        # While typing, the same key is an ace.
        await person.press("Т", "+", "1")
        assert person.page.entry.value == "Т+1"
        await person.press("ctrl+п")
        await person.sees("Ви здалися.")


@pytest.mark.parametrize("lost", ["request", "reply"])
async def test_a_move_that_the_line_loses_is_sent_again_and_counts_once(venue, lost):
    async with facing_a_friend(venue, format="class") as (person, _):
        (screen,) = venue.server.hall.tables[venue.code].attendance.screens[person.page.update.you.member]
        line = screen.send.__self__.transport
        if lost == "request":
            line.pause_reading()
        else:
            screen.send = lambda _: None
        await person.press(*"99", "enter")
        await person.until(lambda: lost == "request" or venue.match.state.seats[1].tried)
        assert person.page.connection.unanswered
        line.abort()
        await person.answered()
        assert "✗ 99" in person.drawn()
        assert len(venue.match.state.seats[1].tried) == 1


async def test_a_pause_keeps_what_was_typed(venue):
    async with facing_a_friend(venue, format="hunt") as (person, friend):
        await person.press(*"3*")
        await friend.do("pause", on=True)
        await person.sees("paused")
        await person.press("7")
        await friend.do("pause", on=False)
        await person.sees("Type as many")
        assert person.page.entry.value == "3*"


async def test_the_game_goes_on_after_the_server_restarts(venue):
    async with facing_a_friend(venue) as (person, friend):
        cards = person.game.cards
        await friend.close()
        await venue.stop()
        await person.sees("Reconnecting")
        await venue.start()
        await person.sees("Waiting for Finn")
        assert "▞" in person.drawn()
        await venue.clock.advance(30)
        await person.sees("Let a bot play")
        await person.press("b")
        await person.sees("a bot plays")
        assert person.game.cards == cards
        await person.slap()
        await venue.settle(person)
        assert "answer" in person.can


async def test_running_it_again_finds_the_same_seat(venue):
    async with facing_a_friend(venue) as (person, _):
        member = person.page.update.you.member
    async with venue.terminal(name="") as person:
        await person.sees("› Tess")
        assert person.page.update.you.member == member


async def test_a_crowded_table_shows_the_leaders_and_the_reader(venue):
    await venue.open(format="party")
    friend = await venue.friend()
    for _ in range(20):
        await friend.do("add_bot", level="novice")
    async with venue.terminal() as person:
        await person.sees("At the table: 22")
        await friend.do("start")
        await person.sees("and 15 more")
        assert "› Tess" in person.drawn()


async def test_a_watcher_sees_the_cards_and_has_no_moves(venue):
    await venue.open()
    friend = await venue.friend()
    await friend.do("add_bot", level="novice")
    async with venue.terminal(watch=True) as person:
        await person.sees("watching")
        await friend.do("start")
        await venue.deal(person)
        await person.press(" ", "n")
        assert "▞" not in person.drawn()
        assert "Slap  " not in person.drawn()
        assert not person.page.connection.unanswered


async def test_a_dealer_sets_the_pace_and_ends_the_game_only_when_sure(venue):
    await venue.open(format="party")
    async with venue.terminal() as person:
        for row in ("Add a bot", "Add a bot", "Be the dealer", "Start the game"):
            await person.pick(row)
        await person.sees("Move on")
        await person.press("o")
        await person.sees("Hand 1 of 10")
        await person.press("p")
        await person.sees("paused")
        await person.press("e", "x", "e")
        assert not person.page.connection.unanswered
        await person.press("e")
        await person.sees("You ended the game.")
        assert "wins" not in person.drawn()
        await person.press("s")
        await person.sees("At the table: 3")


async def test_an_answer_said_aloud_is_judged_or_disputed_by_key(venue):
    async with facing_a_friend(venue, spoken=True) as (person, friend):
        await person.slap()
        await venue.settle(person)
        await venue.clock.advance(1)
        await person.sees("Say your answer aloud")
        await person.press("ctrl+d")
        await person.sees("type your answer")
        await person.press("ctrl+g")
        await person.sees("You gave up")
        await friend.catch_up()
        await friend.post("slap", ms=0)
        await person.sees("Finn answers aloud. Is it right?")
        await person.press("y")
        await person.sees("Finn says it aloud, and is right.")
