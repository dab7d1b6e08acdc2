"""Which commands each person at a table may give now."""

from collections import defaultdict

from twentyfour.rules.actions import Refusal
from twentyfour.rules.spoken import may_unscore
from twentyfour.rules.state import State
from twentyfour.tables import requests
from twentyfour.tables.absence import acting_host, conditions, waiting_for
from twentyfour.tables.attendance import Attendance
from twentyfour.tables.match import Conditions, Match
from twentyfour.tables.roster import Roster

HOSTS_ALWAYS = ("lock", "remove", "readmit", "give_seat", "allow_reactions")
# A class's pupils sit as themselves, so that each one's work is their own.
NOT_IN_A_CLASS = ("rename", "add_guest", "give_seat")
# With tablets, the teams play and the teacher deals.
NOT_WITH_TABLETS = (*NOT_IN_A_CLASS, "add_bot", "watch", "deal")


class Powers:
    """Who may do what at a table as it stands. They outlast most moves, so each thing is found once."""

    def __init__(self, roster: Roster, attendance: Attendance, match: Match | None) -> None:
        self.roster, self.attendance, self.match = roster, attendance, match
        self.host, self.lesson = acting_host(roster, attendance), roster.is_lesson()
        self.waiting_for = waiting_for(roster, attendance, match)
        self.conditions = conditions(roster, attendance, match, self.waiting_for) if match else Conditions()
        # The seats at each member's screen.
        self.seats: defaultdict[int, list[int]] = defaultdict(list)
        for at, member in enumerate(roster.seated()):
            self.seats[member.screen].append(at)
        self.in_person = {at for at, member in enumerate(roster.seated()) if member.plays_in_person}
        self._allowed: dict[int, list[str]] = {}
        self._moment = match and _moment(match.state)
        # Whoever is missing is waited for in their own answer, and nobody moves on in the middle of one.
        self._minds_answers = roster.dealer is not None or not all(
            member.bot or attendance.here(member.screen) for member in roster.seated()
        )

    def outlast_play(self) -> bool:
        """Whether they still hold, if there have been only moves and time-outs since they were found."""
        match = self.match
        if match is None or match.over:
            return False
        return not self._minds_answers or _moment(match.state) == self._moment

    def seats_played(self, member: int) -> list[int]:
        """The seats that are played in person at a member's screen."""
        return [at for at in self.seats[member] if at in self.in_person]

    def seat_meant(self, member: int, named: int | None) -> int:
        """The seat that a move is for. A screen that plays one seat need not name it."""
        seats = self.seats_played(member)
        if named is None and len(seats) == 1:
            return seats[0]
        if named is None or named not in seats:
            raise Refusal("refusal.no_seat")
        return named

    def of(self, member: int) -> list[str]:
        if member not in self._allowed:
            tablets = self.roster.options.tablets
            withheld = NOT_WITH_TABLETS if tablets else NOT_IN_A_CLASS if self.roster.class_id else ()
            self._allowed[member] = [power for power in self._at_any_table(member) if power not in withheld]
        return self._allowed[member]

    def _at_any_table(self, member: int) -> list[str]:
        if self.roster.director:
            return []
        allowed = ["rename", *(HOSTS_ALWAYS if member == self.host else ())]
        if self.roster.options.tablets and member == self.host:
            allowed += ["move_pupil", *(() if self.match else ["split_teams"])]
        if self.match is None:
            return allowed + self._in_lobby(member)
        if not self.match.traits.piles and self._leads(member):
            allowed.append("hide_ranking")
        return allowed + (self._after_game(member) if self.match.over else self._in_game(member, self.match))

    def require(self, member: int, command: requests.Command) -> None:
        if self.roster.director or not self._allows(member, command):
            raise Refusal("refusal.not_allowed")
        if isinstance(command, requests.HandToBot) and command.member not in self.waiting_for:
            raise Refusal("refusal.not_now")

    def _allows(self, member: int, command: requests.Command) -> bool:
        roster, granted = self.roster, command.__struct_config__.tag in self.of(member)
        match command:
            case requests.Rename() if roster.class_id or roster.options.tablets:
                return False
            case requests.Rename() | requests.Remove() if roster.find(command.member).screen == member:
                return True
            case requests.Rename():
                return False
            case requests.SayAge():
                return granted and roster.find(command.member).screen == member
            case requests.Remove():
                # Whoever stands in for the host cannot remove the host.
                return granted and command.member != roster.host and roster.stays(roster.find(command.member))
            case requests.Configure() if self.match:
                return granted and bool(command.options.teams)
            case requests.Configure() if command.options.hands:
                # They are shown to the host alone.
                return granted and member == roster.host
            case requests.GiveSeat():
                before, now = roster.find(command.member), roster.find(command.to)
                missing = bool(before.key) and not self.attendance.here(before.id)
                third = now.id not in (member, roster.host)
                return granted and missing and third and self.attendance.here(now.id)
        return granted

    def _leads(self, member: int) -> bool:
        return member == self.host or (member == self.roster.dealer and not self.lesson)

    def _in_lobby(self, member: int) -> list[str]:
        allowed = ["watch", "add_guest", *(() if self.lesson else ["say_age"])]
        if member == self.host:
            return [*allowed, "deal", "configure", "add_bot", "slow", "even", "hide_ranking", "start"]
        if self.roster.volunteer == member or (self.roster.volunteer is None and not self.lesson):
            allowed.append("deal")
        return allowed

    def _after_game(self, member: int) -> list[str]:
        among_equals = self.roster.dealer is None and not self.lesson
        if self._leads(member) or (among_equals and self.seats[member]):
            return ["watch", "start", "lobby", "even"]
        return ["watch"]

    def _in_game(self, member: int, match: Match) -> list[str]:
        roster, hosting = self.roster, member == self.host
        allowed = ["pause", "stop"] if self._leads(member) else []
        # Teams with no devices have no lobby to wait in, so their game can be changed until it is dealt.
        if hosting and match.state.rules.teams and not match.logged:
            allowed += ["configure", "lobby"]
        sets_pace = member == roster.dealer or (hosting and not match.traits.races)
        if sets_pace and match.state.phase != "answer":
            allowed.append("move_on")
        if member == roster.dealer and not self.conditions.held:
            state = match.state
            scores = state.rules.teams and state.phase == "race"
            judging = {"verdict": state.aloud, "score": scores, "unscore": may_unscore(state)}
            allowed += [power for power, now in judging.items() if now]
        if self.waiting_for and match.traits.waits_for_absent and (hosting or self.seats[member]):
            allowed.append("hand_to_bot")
        seated = (roster.members[roster.seats[at]] for at in self.seats[member])
        if any(player.stand_in and not player.gone for player in seated):
            allowed.append("take_back")
        return allowed


def _moment(state: State) -> object:
    """The part of a game's state on which powers depend."""
    return state.answering, state.aloud, state.rules.teams and state.phase
