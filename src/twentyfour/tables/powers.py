"""Which commands each person at a table may give now."""

from collections import defaultdict

from twentyfour.rules.formats import FORMATS
from twentyfour.tables.match import Match
from twentyfour.tables.table import Table


class Powers:
    """Of a table as it stands. What everyone's powers rest on is found once."""

    def __init__(self, table: Table) -> None:
        self.table, self.roster = table, table.roster
        self.host, self.waiting_for = table.host(), table.waiting_for()
        self.host_is_away = self.host is not None and table.presence.away(self.host)
        # The seats at each member's screen.
        self.seats: defaultdict[int, list[int]] = defaultdict(list)
        for at, member in enumerate(self.roster.seated()):
            self.seats[member.screen].append(at)

    def of(self, member: int) -> list[str]:
        match = self.table.match
        allowed = ["rename", "lock", "remove"] if member == self.host else ["rename"]
        if match is None:
            return allowed + self._in_lobby(member)
        if match.kind != "piles" and self._leads(member):
            allowed.append("hide_ranking")
        return allowed + (self._after_game if match.over else self._in_game)(member, match)

    def _leads(self, member: int) -> bool:
        return member in (self.host, self.roster.dealer)

    def _in_lobby(self, member: int) -> list[str]:
        allowed = ["watch", "add_guest"]
        if member == self.host:
            return [*allowed, "deal", "configure", "add_bot", "slow", "hide_ranking", "start"]
        form = FORMATS.get(self.roster.options.format)
        lesson = form is not None and form.kind == "work"
        if self.roster.wish == member or (self.roster.wish is None and not lesson):
            allowed.append("deal")
        return allowed

    def _after_game(self, member: int, match: Match) -> list[str]:
        among_equals = self.roster.dealer is None and match.kind != "work"
        if self._leads(member) or (among_equals and self.seats[member]):
            return ["watch", "start", "lobby"]
        return ["watch"]

    def _in_game(self, member: int, match: Match) -> list[str]:
        roster, hosting = self.roster, member == self.host
        allowed = []
        if self._leads(member):
            allowed += ["pause", "stop"]
        elif roster.paused and self.host_is_away:
            allowed.append("pause")
        sets_pace = member == roster.dealer or (hosting and match.kind == "work")
        if sets_pace and match.state.phase != "answer":
            allowed.append("move_on")
        if self.waiting_for and match.kind == "piles" and (hosting or self.seats[member]):
            allowed.append("hand_to_bot")
        seated = (roster.members[roster.seats[at]] for at in self.seats[member])
        if any(player.stand_in and not player.gone for player in seated):
            allowed.append("take_back")
        return allowed
