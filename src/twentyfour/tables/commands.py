"""The commands that change nothing but the roster. Each check comes first, so a refusal changes nothing."""

from msgspec.structs import replace

from twentyfour.people.profile import Identity
from twentyfour.rules.actions import Refusal
from twentyfour.tables import requests, teams
from twentyfour.tables.close_games import add_bot, say_age
from twentyfour.tables.lobby import check_options
from twentyfour.tables.roster import Member, Roster

PLAYERS_AT_A_SCREEN = 4


def change_roster(roster: Roster, member: Member, command: requests.Command, who: Identity | None) -> None:
    match command:
        case requests.Rename():
            roster.rename(roster.find(command.member), command.name)
        case requests.SayAge():
            say_age(roster, roster.find(command.member), command.age)
        case requests.Configure():
            check_options(options := replace(command.options, tablets=roster.options.tablets))
            roster.options = options
        case requests.MovePupil():
            teams.move_pupil(roster, command.pupil, command.team)
        case requests.AddBot():
            _require_seat(roster)
            add_bot(roster, member, command)
        case requests.AddGuest():
            if who and roster.member_for(who.profile.id):
                raise Refusal("refusal.already_seated")
            _require_seat(roster)
            if len(roster.at_screen(member.id)) >= PLAYERS_AT_A_SCREEN:
                raise Refusal("refusal.screen_full")
            guest = roster.add(command.name or (who.profile.name if who else ""), guest_of=member.id)
            if who:
                guest.identify(who)
        case requests.Watch():
            if member.watching and not command.on:
                _require_seat(roster)
            member.watching = command.on
        case requests.Volunteer():
            roster.volunteer = member.id if command.on else None
        case requests.Slow():
            roster.slow = None if command.member is None else roster.find(command.member).id
        case requests.Even():
            roster.even = command.on
        case requests.Lock():
            roster.locked = command.on
        case requests.AllowReactions():
            roster.reactions = command.on
        case requests.Readmit():
            roster.readmit(command.barred)
        case requests.HideRanking():
            roster.ranking_hidden = command.on
        case requests.Pause():
            roster.paused = command.on
        case requests.HandToBot():
            roster.members[command.member].stand_in = True
        case requests.TakeBack():
            for seated in roster.at_screen(member.id):
                seated.stand_in = False


def _require_seat(roster: Roster) -> None:
    if roster.free_seats() <= 0:
        raise Refusal("refusal.table_full")
