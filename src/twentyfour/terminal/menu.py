"""The first screen of `twentyfour play`."""

from msgspec.structs import replace
from rich.text import Text

from twentyfour.app.games.tables import Opened
from twentyfour.locales import InputError, Phrase
from twentyfour.rules.state import Face
from twentyfour.tables import requests, wire
from twentyfour.tables.briefing import briefing
from twentyfour.tables.options import Options
from twentyfour.terminal.choices import Chooser, Row, option_rows, preset_row
from twentyfour.terminal.connection import Connection
from twentyfour.terminal.drawing import WIDTH, fit, paragraph, title_bar
from twentyfour.terminal.felt import felt
from twentyfour.terminal.keys import Command
from twentyfour.terminal.memory import Choices
from twentyfour.terminal.page import Page, Setting
from twentyfour.terminal.practice import Practice
from twentyfour.terminal.rivals import next_rival, rival_about, rival_name
from twentyfour.terminal.room import Room

# Where a format leaves it open.
PLAYERS = 4
BANNER = [Face("1S", 1, None), Face("2H", 2, None), Face("3C", 3, None), Face("4D", 4, None)]


class Menu(Page):
    def __init__(self, setting: Setting, note: Phrase | None = None) -> None:
        super().__init__(setting)
        self.note = note
        self._choices, self._chooser = setting.memory.recall(), Chooser()
        self._formats = {facts.name: facts for facts in setting.formats}
        if self._choices.options.format not in self._formats:
            self._choices = Choices()

    def commands(self) -> list[Command]:
        leave = Command("escape", self.read("quit"), self.app.exit)
        return [*self._chooser.commands(self.read, self._rows()), leave]

    def parts(self) -> tuple[list[Text], list[Text]]:
        read, rows = self.read, self._rows()
        choices = [fit(line, WIDTH, "center") for line in self._chooser.lines(rows, len(rows))]
        upper = [title_bar(read("common.title"), read("motto")), *felt(read.lang, BANNER), *choices]
        return upper, self._chooser.about(rows) or paragraph(read.brief(briefing(self._choices.options)))

    def _rows(self) -> list[Row]:
        read, choices = self.read, self._choices
        traits = self._formats[choices.options.format].traits
        quick = ["quick"] if "quick" in traits.house_rules else []
        form, *others = option_rows(read, choices.options, list(self._formats), quick, self._configure)
        return [
            preset_row(read, choices.options, self._configure)._replace(
                label=read("play"), action=lambda: self.launch(self._play)
            ),
            Row(read("practice"), action=self._practise),
            form,
            Row(
                read("rivals"),
                rival_name(read, choices.bots),
                self._turn_level,
                about=rival_about(read, choices.bots),
            ),
            *self._chooser.folded(read, others),
            Row(read("language"), read("common.language"), read.next_language),
        ]

    def _configure(self, options: Options) -> None:
        self._choices = replace(self._choices, options=options)
        self.setting.memory.remember(self._choices)

    def _turn_level(self, step: int) -> None:
        self._choices = replace(self._choices, bots=next_rival(self._choices.bots, step))
        self.setting.memory.remember(self._choices)

    def _practise(self) -> None:
        if self.is_active:
            self.app.push_screen(Practice(self.setting, courts=self._choices.options.deck == "courts"))

    async def _play(self) -> None:
        api, choices = self.setting.api, self._choices
        try:
            code = (await api.ask("/api/tables", Opened, choices.options)).code
        except InputError as error:
            self.note = error.phrase
            self.draw()
            return
        token = self.setting.memory.token
        # Under the profile that practice uses, so that a bot can be picked to match.
        connection = Connection(
            api, code, requests.Hello(v=wire.VERSION, token=token(code), profile=token("practice"))
        )
        facts = self._formats[choices.options.format]
        for _ in range(max(facts.fewest, min(facts.most, PLAYERS)) - 1):
            connection.send(requests.AddBot, strength=choices.bots)
        connection.send(requests.Start)
        if self.is_active:
            self.app.push_screen(Room(self.setting, connection))
