"""What a table tells its screens, once its changes are stored."""

from collections import defaultdict

from msgspec import Raw
from msgspec.json import Encoder
from msgspec.structs import replace

from twentyfour.locales import InputError
from twentyfour.rules.state import Event
from twentyfour.tables import views, wire
from twentyfour.tables.match import Match
from twentyfour.tables.powers import Powers
from twentyfour.tables.presence import Screen
from twentyfour.tables.table import Table

encode = Encoder().encode


def refuse(screen: Screen, request: str | None, error: InputError) -> None:
    screen.send(encode(wire.Refused(id=request, reason=error.reason, why=error.phrase)))


def say_goodbye(screen: Screen, error: InputError, *, retry: bool) -> None:
    screen.send(encode(wire.Goodbye(reason=error.reason, why=error.phrase, retry=retry)))
    screen.close()


def tell(table: Table, now: float) -> None:
    replies, table.replies = table.replies, []
    done: defaultdict[int, list[str]] = defaultdict(list)
    for sender, refusal in replies:
        if refusal is None:
            done[sender.member].append(sender.request)
    _send_updates(table, done, now)
    for sender, refusal in replies:
        if refusal is not None:
            for screen in table.presence.screens.get(sender.member, ()):
                refuse(screen, sender.request, refusal)
    while table.goodbyes:
        say_goodbye(*table.goodbyes.pop(), retry=False)


def _send_updates(table: Table, done: dict[int, list[str]], now: float) -> None:
    powers = Powers(table)
    seen, clocks = views.table_view(table, powers), views.clock_views(table, now)
    events, race_ms = _publish(table.match, now) if table.match else ([], 0)
    # What all screens share is encoded once.
    table_json, game_json = encode(seen), encode(views.game_view(table))
    clocks_json, events_json = encode(clocks), encode(events)
    # A private try in class changes nothing for the others, so they are sent nothing.
    shown = (table_json, game_json, len(clocks), powers.host_is_away)
    for_everyone = bool(events) or shown != table.shown
    table.shown = shown

    for member, screens in table.presence.screens.items():
        just_arrived = not screens[-1].updates
        if not (for_everyone or just_arrived or member in done):
            continue
        chooses_hands = table.match is None and member == table.roster.host
        you = views.you_view(table, powers, member)
        for screen in screens:
            screen.updates += 1
            update = wire.UpdateOf(
                n=screen.updates,
                table=replace(seen, options=table.roster.options) if chooses_hands else Raw(table_json),
                game=Raw(game_json),
                clocks=Raw(clocks_json),
                events=Raw(events_json),
                race_ms=race_ms,
                you=you,
                done=done.get(member, []),
            )
            screen.send(encode(update))


def _publish(match: Match, now: float) -> tuple[list[Event], int]:
    """The events not yet told, and the race's age in ms. A race opens as its cards are first sent."""
    if match.race.opened is None and not match.face_down:
        match.race.opened = now
    events, match.events = match.events, []
    return events, round(match.race.elapsed(now) * 1000)
