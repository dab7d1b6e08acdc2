"""What a table tells its screens, once its changes are stored."""

from collections import defaultdict

from msgspec import Raw
from msgspec.json import Encoder
from msgspec.structs import replace

from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.rules.view import own, view
from twentyfour.tables import wire
from twentyfour.tables.match import Match
from twentyfour.tables.powers import powers
from twentyfour.tables.presence import Screen
from twentyfour.tables.table import Table

encode = Encoder().encode


def refuse(screen: Screen, request: str | None, error: InputError) -> None:
    screen.send(encode(wire.Refused(id=request, reason=error.reason, why=error.phrase)))


def say_goodbye(screen: Screen, error: InputError, *, retry: bool) -> None:
    screen.send(encode(wire.Goodbye(reason=error.reason, why=error.phrase, retry=retry)))
    screen.close()


def tell(table: Table, now: float) -> None:
    answers, table.answers = table.answers, []
    if table.match:
        answers, table.match.answers = answers + table.match.answers, []
    done: defaultdict[int, list[str]] = defaultdict(list)
    for sender, refusal in answers:
        if refusal is None:
            done[sender.member].append(sender.request)
    _send_updates(table, done, now)
    for sender, refusal in answers:
        if refusal is not None:
            for screen in table.presence.screens.get(sender.member, ()):
                refuse(screen, sender.request, refusal)
    while table.goodbyes:
        say_goodbye(*table.goodbyes.pop(), retry=False)


def _send_updates(table: Table, done: dict[int, list[str]], now: float) -> None:
    roster, match = table.roster, table.match
    seen = _table_view(table)
    game, clocks, events, race_ms = None, [], [], 0
    if match:
        face_down = match.held and not match.over
        game = view(
            match.state, face_down=face_down, ranking=match.kind == "piles" or not roster.ranking_hidden
        )
        clocks, events, match.events = _clock_views(match, now), match.events, []
        if match.race.opened is None and not face_down:
            match.race.opened = now
        race_ms = round(match.race.elapsed(now) * 1000)
    # A private try in class changes nothing for the others, so they are sent nothing.
    shown = (
        encode(seen),
        encode(game),
        len(clocks),
        roster.host is not None and table.presence.away(roster.host),
    )
    changed, table.shown = bool(events) or shown != table.shown, shown
    shared = [Raw(part) for part in (shown[0], shown[1], encode(clocks), encode(events))]

    seats: defaultdict[int, list[int]] = defaultdict(list)
    for at, seated in enumerate(roster.seats):
        seats[roster.members[seated].screen].append(at)
    for member_id, screens in list(table.presence.screens.items()):
        if not (changed or member_id in done or not screens[-1].updates):
            continue
        can = powers(table, roster.members[member_id], seen.host, bool(seen.waiting_for), seats[member_id])
        owns = [
            own(match.state, at, face_down=match.held or roster.members[roster.seats[at]].stand_in)
            for at in seats[member_id]
            if match
        ]
        # A teacher's hands and seed are the layouts to come.
        with_hands = match is None and member_id == roster.host
        for screen in screens:
            screen.updates += 1
            update = wire.UpdateOf(
                n=screen.updates,
                table=replace(seen, options=roster.options) if with_hands else shared[0],
                game=shared[1],
                clocks=shared[2],
                events=shared[3],
                race_ms=race_ms,
                you=wire.You(member_id, can, owns),
                done=done.get(member_id, []),
            )
            screen.send(encode(update))


def _table_view(table: Table) -> wire.TableView:
    roster = table.roster
    name, problem = None, None
    if not table.playing:
        try:
            name = roster.next_format().name
        except Refusal as refusal:
            problem = refusal.phrase
    members = [
        wire.MemberView(
            id=member.id,
            name=member.name,
            twin=member.twin,
            bot=member.bot,
            guest_of=member.guest_of,
            watching=member.watching,
            away=not (member.bot or table.presence.here(member.screen)),
            stand_in=member.stand_in,
            gone=member.gone,
        )
        for member in roster.members.values()
    ]
    return wire.TableView(
        code=table.code,
        options=replace(roster.options, hands=None),
        members=members,
        host=table.host(),
        dealer=roster.dealer if table.match else roster.wish,
        slow=roster.slow,
        locked=roster.locked,
        format=name,
        problem=problem,
        game_number=roster.game_number,
        seats=roster.seats,
        paused=roster.paused,
        ranking_hidden=roster.ranking_hidden,
        waiting_for=table.waiting_for(),
    )


def _clock_views(match: Match, now: float) -> list[wire.ClockView]:
    return [
        wire.ClockView(
            clock.kind,
            clock.seat,
            clock.seconds * 1000,
            max(0, round(at.left(now) * 1000)),
            at.since is not None,
        )
        for clock, at in match.timekeeper.readings.items()
    ]
