"""Which screens are sent what, once a table's changes are stored."""

from collections import defaultdict

from msgspec import Raw, Struct
from msgspec.json import Encoder
from msgspec.structs import replace

from twentyfour.locales import InputError
from twentyfour.rules.state import Event, State
from twentyfour.rules.view import View
from twentyfour.tables import views, wire
from twentyfour.tables.attendance import Screen
from twentyfour.tables.powers import Powers
from twentyfour.tables.race import Sender
from twentyfour.tables.reactions import Reaction

Reply = tuple[Sender, InputError | None]

encode = Encoder().encode


class Letter(Struct, frozen=True):
    screen: Screen
    frame: bytes
    # The connection ends with it.
    last: bool = False
    # In an update: whether an answer's clock is running for someone at this screen.
    answering: bool | None = None


def refused(screen: Screen, request: str | None, error: InputError) -> Letter:
    return Letter(screen, encode(wire.Refused(id=request, reason=error.reason, why=error.phrase)))


def goodbye(screen: Screen, error: InputError, *, retry: bool) -> Letter:
    return Letter(screen, encode(wire.Goodbye(reason=error.reason, why=error.phrase, retry=retry)), last=True)


class Post:
    """Remembers what was last shown: a private try changes nothing for the others, who are sent nothing."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._shown: object = None
        # What all screens share is encoded once, and again only when what it comes from has changed.
        self._powers: Powers | None = None
        self._state: State | None = None
        self._seen: View | None = None
        self._table = self._game = Raw()

    def letters(
        self, powers: Powers, events: list[Event], reactions: list[Reaction], replies: list[Reply], now: float
    ) -> list[Letter]:
        done: defaultdict[int, list[str]] = defaultdict(list)
        refusals = []
        for sender, refusal in replies:
            if refusal is None:
                done[sender.member].append(sender.request)
            else:
                screens = powers.attendance.screens.get(sender.member, ())
                refusals += [refused(screen, sender.request, refusal) for screen in screens]
        return self._updates(powers, events, reactions, done, now) + refusals

    def _updates(
        self,
        powers: Powers,
        events: list[Event],
        reactions: list[Reaction],
        done: dict[int, list[str]],
        now: float,
    ) -> list[Letter]:
        roster, match = powers.roster, powers.match
        for_everyone = self._look_again(powers) or bool(events or reactions)
        readers = [
            (member, screens)
            for member, screens in powers.attendance.screens.items()
            if for_everyone or member in done or not screens[-1].informed
        ]
        if not readers:
            return []
        clocks, events_json = Raw(encode(views.clock_views(match, now))), Raw(encode(events))
        typed, race_ms = (match.typed, round(match.race.elapsed(now) * 1000)) if match else ("", 0)
        answering = match.state.answering if match and not match.face_down else None

        letters = []
        for member, screens in readers:
            table, you = self._table, views.you_view(powers, member)
            if member == roster.host and "configure" in you.can:
                table = Raw(encode(replace(views.table_view(self._code, powers), options=roster.options)))
            for screen in screens:
                update = wire.UpdateOf(
                    n=screen.count_update(),
                    table=table,
                    game=self._game,
                    clocks=clocks,
                    events=events_json,
                    race_ms=race_ms,
                    you=you,
                    done=done.get(member, []),
                    typed=typed,
                    reactions=reactions,
                )
                letters.append(Letter(screen, encode(update), answering=answering in powers.seats[member]))
        return letters

    def _look_again(self, powers: Powers) -> bool:
        """True if what everyone sees has changed."""
        match = powers.match
        state = match.state if match else None
        if powers is not self._powers:
            self._table = Raw(encode(views.table_view(self._code, powers)))
        if powers is not self._powers or state is not self._state:
            self._seen = self._tapped(powers) or views.game_view(powers.roster, match)
            self._game = Raw(encode(self._seen))
        self._powers, self._state = powers, state
        shown = (
            self._table,
            self._game,
            powers.roster.teammates,
            match and (len(match.timekeeper.readings), match.typed, match.conditions.paced),
        )
        before, self._shown = self._shown, shown
        return shown != before

    def _tapped(self, powers: Powers) -> View | None:
        """The view, if only the slapper's taps have changed, as they do in a third of all updates."""
        match, before = powers.match, self._state
        if powers is self._powers and match and before and self._seen and not match.face_down:
            taps = match.state.taps
            if taps != before.taps and replace(before, taps=taps) == match.state:
                return replace(self._seen, taps=taps)
        return None
