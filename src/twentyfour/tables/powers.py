"""Which commands each person at a table may give now."""

from twentyfour.rules.formats import FORMATS
from twentyfour.tables.roster import Member
from twentyfour.tables.table import Table


def powers(table: Table, member: Member, host: int | None, waiting: bool, seats: list[int]) -> list[str]:
    """`host`, `waiting` and `seats` are the table's own, passed in so that a broadcast finds them once."""
    roster, match = table.roster, table.match
    hosting, dealing = member.id == host, member.id == roster.dealer
    allowed = ["rename", "lock", "remove"] if hosting else ["rename"]
    if match is None:
        allowed += ["watch", "add_guest"]
        form = FORMATS.get(roster.options.format)
        if hosting or (roster.wish in (None, member.id) and not (form and form.kind == "work")):
            allowed.append("deal")
        if hosting:
            allowed += ["configure", "add_bot", "slow", "hide_ranking", "start"]
        return allowed
    if match.kind != "piles" and (hosting or dealing):
        allowed.append("hide_ranking")
    if match.over:
        allowed.append("watch")
        if hosting or dealing or (seats and roster.dealer is None and match.kind != "work"):
            allowed += ["start", "lobby"]
        return allowed
    if hosting or dealing:
        allowed += ["pause", "stop"]
    elif roster.paused and host is not None and table.presence.away(host):
        allowed.append("pause")
    if (dealing or (hosting and match.kind == "work")) and match.state.phase != "answer":
        allowed.append("move_on")
    if waiting and match.kind == "piles" and (seats or hosting):
        allowed.append("hand_to_bot")
    if any(
        roster.members[roster.seats[at]].stand_in and not roster.members[roster.seats[at]].gone
        for at in seats
    ):
        allowed.append("take_back")
    return allowed
