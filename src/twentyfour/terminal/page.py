"""What every screen is made of: lines above, a line to type on, lines below, and the keys that work now."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.events import Key
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Input, Static
from textual.worker import Worker

from twentyfour.app.games.tables import Checked, FormatFacts
from twentyfour.locales import InputError, Phrase
from twentyfour.terminal import keys
from twentyfour.terminal.api import Api
from twentyfour.terminal.drawing import HEIGHT, NOTICE, WIDTH, centred, fit, pack, plain, rows
from twentyfour.terminal.keys import Command
from twentyfour.terminal.memory import Memory
from twentyfour.terminal.reader import Reader

LONGEST_TEXT = 500


@dataclass(frozen=True)
class Setting:
    """What all the screens of one run share."""

    api: Api
    formats: list[FormatFacts]
    memory: Memory
    reader: Reader


def now() -> float:
    """The time on the clock that stamps key presses, which differs from system to system."""
    return Message().time


class Lines(Static):
    """Shows finished lines, and knows when they reached the terminal."""

    def __init__(self) -> None:
        super().__init__(markup=False)
        self.lines: Sequence[Text] = ()
        self.when_painted: Callable[[float], None] | None = None

    def show(self, lines: Sequence[Text]) -> None:
        if lines != self.lines or self.when_painted:
            self.update(Text("\n").join(lines), layout=len(lines) != len(self.lines))
            self.lines = lines

    def render_lines(self, crop: Region) -> list[Strip]:
        strips = super().render_lines(crop)
        if self.when_painted:
            tell, self.when_painted = self.when_painted, None
            tell(now())
        return strips


class Entry(Input):
    """The line to type on. It keeps the focus, so what follows a slap at once is typed in order."""

    def on_key(self, event: Key) -> None:
        assert isinstance(self.screen, Page)
        if self.screen.take(event):
            event.stop()
            event.prevent_default()


class Page(Screen[None]):
    DEFAULT_CSS = f"""
    Page {{ align: center middle; overflow: hidden; }}
    Page > Vertical {{ width: {WIDTH}; height: {HEIGHT}; }}
    Page Lines {{ text-wrap: nowrap; }}
    Page Horizontal {{ height: 1; padding: 0 0 0 14; }}
    Page Horizontal Lines {{ width: 2; }}
    Page Horizontal Lines:last-child {{ width: 28; }}
    Page Entry, Page Entry:focus {{
        width: 36; background: transparent; background-tint: transparent; text-style: bold underline;
        & > .input--cursor {{ color: ansi_default; background: ansi_default; text-style: reverse; }}
        &.idle {{ text-style: none; }}
        &.idle > .input--cursor {{ text-style: none; }}
    }}
    """

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting, self.read = setting, setting.reader
        self.upper, self.lower, self._caret, self._total = Lines(), Lines(), Lines(), Lines()
        self.entry = Entry(compact=True, max_length=LONGEST_TEXT, select_on_focus=False)
        self.entry.cursor_blink = False
        # Shown under the line for typing until the next key.
        self.note: Phrase | None = None
        self.key_time = 0.0
        self._typed_value: str | None = None

    def parts(self) -> tuple[list[Text], list[Text]]:
        """The lines above and below the one for typing."""
        raise NotImplementedError

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def typing(self) -> bool:
        return False

    def held(self) -> bool:
        """Whether typing is only interrupted, so that the text is kept."""
        return False

    def hand(self) -> dict[str, object] | None:
        """What the server needs to know to work out the value of an answer that is being typed."""
        return None

    def compose(self) -> ComposeResult:
        yield Vertical(self.upper, Horizontal(self._caret, self.entry, self._total), self.lower)

    def on_screen_resume(self) -> None:
        self.entry.focus()
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        typing = self.typing()
        if not typing and not self.held():
            self.entry.clear()
        self.entry.set_class(not typing, "idle")
        self._caret.show([plain("›" if typing else "", NOTICE)])
        total = self._typed_value if self.entry.value else None
        self._total.show([plain(f" = {total}".replace("-", "−") if total else "", "bold")])
        upper, lower = self.parts()
        if self.app.size.width < WIDTH or self.app.size.height < HEIGHT:
            upper[0] = plain(self.read("too_small", width=WIDTH, height=HEIGHT), NOTICE)
        foot = self._foot(typing)
        note = centred(self.read.say(self.note), NOTICE) if self.note else Text()
        self.upper.show(upper)
        self.lower.show([*rows([note, *lower], HEIGHT - 1 - len(upper) - len(foot)), *foot])

    def take(self, event: Key) -> bool:
        """Act on a key. False leaves it to be typed."""
        typing = self.typing()
        key = keys.pressed(event, typing=typing)
        command = next((command for command in self._all_commands() if command.key == key), None)
        noted, self.key_time = self.note, event.time
        if key == "quit":
            self.app.exit()
        elif key == "escape" and self.entry.value:
            self.entry.clear()
        elif command:
            command.run()
        # Some terminals report Ctrl or Shift by itself, which is no answer to a note.
        if self.note is noted and (command or event.character):
            self.note = None
        self.draw()
        # A space bar that is held after the slap types nothing.
        return bool(command) or not typing or (event.key == "space" and not self.entry.value)

    def launch(self, job: Callable[[], Coroutine[None, None, None]]) -> Worker[None]:
        """Run a job in the background, in place of its last run, until this screen is left."""
        return self.run_worker(job, group=job.__name__, exclusive=True)

    def on_input_changed(self) -> None:
        self.show_value()

    def show_value(self) -> None:
        self.launch(self._evaluate)

    async def _evaluate(self) -> None:
        total, hand = None, self.hand()
        if hand and self.entry.value:
            typed = {**hand, "answer": self.entry.value}
            try:
                total = (await self.setting.api.ask("/api/check", Checked, typed)).value
            except InputError:
                total = None  # The answer can still be given.
        self._typed_value = total
        self.draw()

    def _all_commands(self) -> list[Command]:
        return [*self.commands(), Command("l", self.read("language"), self.read.next_language)]

    def _foot(self, typing: bool) -> list[Text]:
        pieces = [
            plain(f" {keys.cap(key, typing=typing, space=self.read('space'))} ", "reverse")
            + plain(f" {label}  ")
            for key, label, _ in self._all_commands()
            if label
        ]
        return [fit(line, WIDTH, "center") for line in pack(pieces, WIDTH)]
