"""Takes a table from the lobby to a game, and back."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import solvable
from twentyfour.hands.choice import Hand, HandChoice, draw_hands, numbered, values
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Format
from twentyfour.rules.formats import FORMATS, format_for, format_of
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, with_hands, with_odds
from twentyfour.tables.attendance import Attendance
from twentyfour.tables.close_games import match_bots, odds_between
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head
from twentyfour.tables.roster import Member, Roster


def check_options(options: Options) -> None:
    """Raises InputError for options that no game could start with."""
    form = FORMATS.get(options.format)
    if options.format != "auto" and form is None:
        format_for(options.format, 0)
    if options.teams:
        format_of(options, options.teams)
    if options.tablets and (options.teams or options.dealer == "lot" or not form or form.traits.piles):
        raise Refusal("refusal.bad_option", detail="tablets")
    if choice := hand_choice(options, form):
        draw_hands(choice, Random(0))


def hand_choice(options: Options, form: Format | None) -> HandChoice | None:
    """The teacher's choice, as the house rules and the format narrow it."""
    choice = options.hands
    if choice is None or (form and form.traits.piles):
        return None
    unusable = left_out(options)
    if unusable and len(unusable) == len(choice.own):
        raise Refusal("refusal.nothing_to_hunt")
    return replace(
        choice,
        solvable_only=choice.solvable_only
        or options.solvable_only
        or bool(form and form.traits.counts_answers),
        whole_numbers=choice.whole_numbers or options.whole_numbers,
        own=tuple(hand for hand in choice.own if hand not in unusable),
    )


def rules_in_force(options: Options, form: Format) -> Rules:
    """The options, as a teacher's hands change them. Nothing is promised of the teacher's own list."""
    rules, choice = replace(options.rules(), format=form.name), options.hands
    if choice is None or form.traits.piles:
        return rules
    return replace(
        rules,
        deck="courts10" if choice.courts_ten else "courts",
        length=None,
        solvable_only=not choice.own and (choice.solvable_only or rules.solvable_only),
        whole_numbers=not choice.own and (choice.whole_numbers or rules.whole_numbers),
    )


def left_out(options: Options) -> list[Hand]:
    """The hands of a teacher's own list that have no answers to count."""
    choice, form = options.hands, FORMATS.get(options.format)
    if not (choice and form and form.traits.counts_answers):
        return []
    return [hand for hand in choice.own if not solvable(values(hand, choice.courts_ten), choice.puzzle)]


def line_up(roster: Roster, attendance: Attendance) -> Roster:
    """The roster for the next game. After a game, those who have gone only watch it.

    The last game's players stay in if it could not start without them, and a lesson keeps every seat.
    """
    if not roster.seats or roster.is_lesson():
        return roster
    played = {*roster.seats, roster.dealer}
    missing = [one for one in roster.players() if not (one.bot or attendance.here(one.screen))]
    visitors = [one for one in missing if one.id not in played]

    def without(members: list[Member]) -> Roster:
        watching = {one.id: replace(one, watching=True) for one in members}
        return replace(roster, members=roster.members | watching)

    there = without(
        visitors + [one for one in missing if attendance.away(one.screen) and one.id != roster.dealer]
    )
    try:
        there.next_format()
    except Refusal:
        return without(visitors)
    return there


def next_puzzle(roster: Roster) -> Puzzle:
    choice = roster.options.hands
    with suppress(Refusal):
        if roster.next_format().traits.piles:
            return STANDARD_PUZZLE
    return choice.puzzle if choice else STANDARD_PUZZLE


def seat_next_game(roster: Roster, attendance: Attendance, random: Random) -> Head:
    """Seat the players, and give the game's head. Raises InputError, changing nothing, if it cannot start."""
    coming = line_up(roster, attendance)
    options, form = roster.options, coming.next_format()
    choice = hand_choice(options, form)
    choice = choice and numbered(choice, random)
    hands = draw_hands(choice, random) if choice else []

    roster.members = coming.members
    clear_seats(roster)
    players = roster.players()
    dealer = roster.volunteer if options.dealer == "wish" else None
    if not form.traits.piles:
        people = [member.id for member in players if member.key]
        if options.dealer == "lot" and people:
            dealer = random.choice(list(filter(attendance.here, people)) or people)
        roster.dealer = dealer
    seats = [member.id for member in players if member.id != roster.dealer]
    if options.teams:
        seats, roster.dealer = [roster.add_team(at + 1) for at in range(options.teams)], roster.host
    roster.seats = seats
    for member in players:
        # Start vouches only for the tablets that the teacher sees.
        member.trusted = bool(member.team) and (member.trusted or attendance.here(member.id))
        member.stand_in = (
            member.stand_in and form.traits.waits_for_absent and not attendance.here(member.screen)
        )
    roster.game_number += 1
    roster.host_at_start, roster.taught = roster.host, roster.is_lesson()

    setup = shuffle_up(
        rules_in_force(options, form),
        len(seats),
        random,
        dealer=seats.index(dealer) if dealer in seats else None,
        slow=[seats.index(roster.slow)] if roster.slow in seats else [],
    )
    setup = replace(setup, paced=roster.dealer is not None, coached=_coached(roster, form))
    if odds := odds_between(roster, roster.seated(), form.name):
        setup = with_odds(setup, odds, random)
    host = roster.members[roster.host] if roster.host else None
    head = Head(setup, host=roster.host, host_profile=host.profile if host else None)
    if choice is None:
        return head
    setup = with_hands(setup, hands, choice.puzzle)
    return replace(head, setup=setup, chosen_hands=True, set_choice=None if choice.own else choice)


def _coached(roster: Roster, form: Format) -> int | None:
    """The seat of the only person in a race against bots. A lesson's work is always unaided."""
    people = [at for at, member in enumerate(roster.seated()) if not member.bot]
    offered = roster.options.hints and form.traits.races and not (roster.taught or roster.class_id)
    return people[0] if offered and len(people) == 1 else None


def clear_seats(roster: Roster) -> None:
    roster.seats, roster.dealer, roster.paused = [], None, False
    roster.members = {at: member for at, member in roster.members.items() if roster.stays(member)}
    match_bots(roster)
