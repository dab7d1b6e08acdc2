"""From the lobby to a game, and back."""

from random import Random

from msgspec.structs import replace

from twentyfour.practice.choice import draw_hands
from twentyfour.rules.formats import FORMATS, format_for
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.turn import Format
from twentyfour.tables.options import Options
from twentyfour.tables.table import Table


def check_options(options: Options) -> None:
    """Raises InputError for options that no game could start with."""
    form = FORMATS.get(options.format)
    if options.format != "auto" and form is None:
        format_for(options.format, 0)
    _hands(options, form, Random(0))


def _hands(options: Options, form: Format | None, random: Random) -> list[tuple[int, int, int, int]]:
    choice = options.hands
    if choice is None or (form and form.kind == "piles"):
        return []
    solvable_only = choice.solvable_only or options.solvable_only or bool(form and form.counts_answers)
    whole_numbers = choice.whole_numbers or options.whole_numbers
    return draw_hands(replace(choice, solvable_only=solvable_only, whole_numbers=whole_numbers), random)


def start_game(table: Table) -> None:
    roster, options = table.roster, table.roster.options
    form = roster.next_format()
    hands = _hands(options, form, table.random)
    rules = replace(options.rules(), format=form.name)
    if hands and options.hands:
        rules = replace(rules, deck="courts10" if options.hands.courts_ten else "courts")

    leave_game(table)
    players = roster.players()
    dealer = roster.wish if options.dealer == "wish" else None
    if form.kind != "piles":
        people = [member.id for member in players if member.key]
        if options.dealer == "lot" and people:
            dealer = table.random.choice(table.presence.preferring_here(people))
        roster.dealer = dealer
    roster.seats = seats = [member.id for member in players if member.id != roster.dealer]
    for member in players:
        member.stand_in = member.stand_in and form.kind == "piles" and not table.presence.here(member.screen)
    setup = shuffle_up(
        rules,
        len(seats),
        table.random,
        dealer=seats.index(dealer) if dealer in seats else None,
        slow=[seats.index(roster.slow)] if roster.slow in seats else [],
        hands=hands,
    )
    roster.game_number += 1
    roster.teacher = roster.host
    table.presence.expected.clear()
    table.open_match(setup, start(setup))


def leave_game(table: Table) -> None:
    roster = table.roster
    table.match = None
    roster.seats, roster.dealer, roster.paused = [], None, False
    roster.members = {at: member for at, member in roster.members.items() if not member.gone}
