"""A table before its game: who is there, and what this member may change."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from twentyfour.bots.levels import BANDS
from twentyfour.tables import requests, wire
from twentyfour.tables.options import Options
from twentyfour.terminal.choices import ROW_WIDTH, SWITCHES, Chooser, Row, option_rows, preset_row, turned
from twentyfour.terminal.connection import Connection
from twentyfour.terminal.drawing import (
    NOTICE,
    WIDTH,
    centred,
    fit,
    paragraph,
    plain,
    rows,
    run_on,
    side_by_side,
    title_bar,
)
from twentyfour.terminal.keys import Command
from twentyfour.terminal.page import Setting
from twentyfour.terminal.rivals import Rival, next_rival, odds, rival_about, rival_name

LIST_HEIGHT = 13


class Lobby:
    def __init__(
        self, setting: Setting, connection: Connection, link: str, rename: Callable[[], None]
    ) -> None:
        self._read, self._connection, self._link, self._rename = setting.reader, connection, link, rename
        self._traits = {facts.name: facts.traits for facts in setting.formats}
        self._chooser = Chooser()
        self._level: Rival = BANDS["casual"]
        self._unwanted: int | None = None

    def commands(self, update: wire.Update) -> list[Command]:
        return self._chooser.commands(self._read, self._rows(update))

    def parts(self, update: wire.Update) -> tuple[list[Text], list[Text]]:
        read, table = self._read, update.table
        offered = self._rows(update)
        choices = self._chooser.lines(offered, LIST_HEIGHT)
        columns = side_by_side(choices, self._people(update), ROW_WIDTH + 2)
        bar = title_bar(read("common.title"), self._link, corner=table.code)
        if table.problem:
            about = paragraph(read.say(table.problem), NOTICE)
        else:
            name = table.format or ""
            waiting = "" if "start" in update.you.can else read("host_starts")
            heading = centred(" — ".join(filter(None, (read.format_name(name), waiting))), "bold")
            about = [heading, *paragraph(run_on([*odds(read, update), read.brief(table.briefing)]))]
        return [bar, Text(), *rows(columns, LIST_HEIGHT)], self._chooser.about(offered) or about

    def _people(self, update: wire.Update) -> list[Text]:
        read, table = self._read, update.table
        lines = [plain(read("at_table", total=len(table.members)), "bold underline")]
        # The reader first, so that a long list never leaves them out.
        for member in sorted(table.members, key=lambda member: member.id != update.you.member):
            marks = {
                "you": member.id == update.you.member,
                "host": member.id == table.host,
                "deals": member.id == table.dealer,
                "slow": member.id == table.slow,
                "watching": member.watching,
                "away": member.away,
            }
            told = plain("".join(f" · {read(f'is_{mark}')}" for mark, on in marks.items() if on), "dim")
            name = plain(read.name(member))
            name.truncate(max(10, WIDTH - ROW_WIDTH - 2 - told.cell_len), overflow="ellipsis")
            lines.append(fit(name + told, WIDTH - ROW_WIDTH - 2))
        if len(lines) > LIST_HEIGHT:
            lines[LIST_HEIGHT - 1 :] = [plain(read("more", total=len(lines) - LIST_HEIGHT + 1), "dim")]
        return lines

    def _rows(self, update: wire.Update) -> list[Row]:
        read, send, table, you = self._read, self._connection.send, update.table, update.you
        members = {member.id: member for member in table.members}
        me = members[you.member]

        def switch(label: str, kind: type[requests.Request], on: bool) -> Row:
            return Row(read(label), read("yes" if on else "no"), lambda _: send(kind, on=not on))

        def turn_slow(step: int) -> None:
            people = [member.id for member in table.members if not member.bot]
            send(requests.Slow, member=turned([None, *people], table.slow, step))

        def turn_age(step: int) -> None:
            send(requests.SayAge, member=me.id, age=turned(("child", "grown_up"), me.age, step))

        age = read(f"even.{me.age}") if me.age else "—"
        slow = read("nobody") if table.slow is None else read.name(members[table.slow])
        add_bot = partial(self._connection.send, requests.AddBot, strength=self._level)
        rival, character = rival_name(read, self._level), rival_about(read, self._level)
        preset, *options = self._option_rows(update)
        offered = [
            ("start", Row(read("start"), action=partial(send, requests.Start))),
            ("configure", preset),
            ("add_bot", Row(read("add_bot"), rival, self._turn_level, add_bot, character)),
            ("rename", Row(read("your_name"), read.name(me), action=self._rename)),
            ("watch", switch("only_watch", requests.Watch, me.watching)),
            ("deal", switch("be_dealer", requests.Volunteer, table.dealer == me.id)),
            *(("configure", row) for row in self._chooser.folded(read, options)),
            *([("even", switch("even.switch", requests.Even, table.even.on))] if table.even else []),
            *([("say_age", Row(read("your_age"), age, turn_age))] if table.even else []),
            ("slow", Row(read("more_time"), slow, turn_slow)),
            ("lock", switch("lock", requests.Lock, table.locked)),
            *(("remove", row) for row in self._removal(update)),
            *(
                (
                    "readmit",
                    Row(read("readmit"), one.name, action=partial(send, requests.Readmit, barred=one.id)),
                )
                for one in you.barred
            ),
        ]
        found = [row for power, row in offered if power in you.can]
        if "configure" not in you.can:
            found += [row._replace(turn=None) for row in (preset, *options)]
        return [*found, Row(read("leave_table"), action=partial(send, requests.Remove, member=me.id))]

    def _option_rows(self, update: wire.Update) -> list[Row]:
        # A change builds on those still on their way, or it would undo them.
        sent = [
            sent.options
            for sent in self._connection.unanswered.values()
            if isinstance(sent, requests.Configure)
        ]
        options = [update.table.options, *sent][-1]
        traits = self._traits.get(update.table.format or "")
        obeyed = (
            ((*traits.house_rules, *["spoken"] * traits.races) if traits else SWITCHES)
            if "configure" in update.you.can
            else ()
        )
        switches = [*obeyed, *(name for name in SWITCHES if getattr(options, name) and name not in obeyed)]

        def change(new: Options) -> None:
            self._connection.send(requests.Configure, options=new)

        formats = ["auto", *self._traits]
        return [
            preset_row(self._read, options, change),
            *option_rows(self._read, options, formats, switches, change),
        ]

    def _removal(self, update: wire.Update) -> list[Row]:
        others = {member.id: member for member in update.table.members if member.id != update.you.member}
        if not others:
            return []
        chosen = self._unwanted if self._unwanted in others else list(others)[-1]

        def turn(step: int) -> None:
            self._unwanted = turned(list(others), chosen, step)

        remove = partial(self._connection.send, requests.Remove, member=chosen)
        name = self._read.name(others[chosen])
        bar = Row(self._read("bar"), name, turn, remove)
        return [Row(self._read("remove"), name, turn, partial(remove, bar=False)), bar]

    def _turn_level(self, step: int) -> None:
        self._level = next_rival(self._level, step)
