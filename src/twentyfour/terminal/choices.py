"""A list to move through with the arrow keys, and the rows for a table's options."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar, get_args

from msgspec.structs import replace
from rich.text import Text

from twentyfour.cards import Deck
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.options import PRESETS, QUICK_LAYOUTS
from twentyfour.tables.options import Options
from twentyfour.terminal.drawing import backed, fit, paragraph, plain
from twentyfour.terminal.keys import Command
from twentyfour.terminal.reader import Reader

T = TypeVar("T")

LABEL_WIDTH, VALUE_WIDTH = 24, 20
ROW_WIDTH = LABEL_WIDTH + VALUE_WIDTH + 7
SWITCHES = (*dict.fromkeys(name for form in FORMATS.values() for name in form.traits.house_rules), "untimed")


class Row(NamedTuple):
    label: str
    value: str = ""
    # Left and right give -1 and 1. Enter does the same as right, unless the row has an action.
    turn: Callable[[int], object] | None = None
    action: Callable[[], object] | None = None
    about: str = ""


def turned(values: Sequence[T], current: T, step: int) -> T:
    return values[(values.index(current) + step) % len(values)] if current in values else values[0]


def preset_row(read: Reader, options: Options, change: Callable[[Options], object]) -> Row:
    def turn(step: int) -> None:
        change(
            options.with_preset(turned(list(PRESETS), options.preset, step) if options.preset else "gentle")
        )

    about = read(f"presets.{options.preset}_about") if options.preset else ""
    return Row(read("presets.title"), read(f"presets.{options.preset or 'none'}"), turn, about=about)


def option_rows(
    read: Reader,
    options: Options,
    formats: Sequence[str],
    switches: Sequence[str],
    change: Callable[[Options], object],
) -> list[Row]:
    """A row for each option, in the words of the page's lobby."""

    def row(name: str, values: Sequence[object], shown: str, about: str = "") -> Row:
        def turn(step: int) -> None:
            change(replace(options, **{name: turned(values, getattr(options, name), step)}))

        return Row(read(f"lobby.{name}"), shown, turn, about=about)

    def named(name: str, values: Sequence[str]) -> Row:
        key = f"lobby.{name}_{getattr(options, name)}"
        return row(name, values, read(key), f"{read(key)} — {read(f'{key}_note')}")

    return [
        row("format", formats, read.format_name(options.format)),
        named("deck", get_args(Deck)),
        named("clocks", ("standard", "relaxed", "none")),
        *(
            row(
                name,
                (False, True),
                read("yes" if getattr(options, name) else "no"),
                read(f"lobby.{name}_about", hands=options.length or QUICK_LAYOUTS),
            )
            for name in switches
        ),
    ]


class Chooser:
    """Remembers which row is selected, and whether the options behind the presets are on show."""

    def __init__(self) -> None:
        self._at, self._unfolded = 0, False

    def folded(self, read: Reader, rows: list[Row]) -> list[Row]:
        def unfold() -> None:
            self._unfolded = True

        return rows if self._unfolded else [Row(read("lobby.more"), action=unfold)]

    def commands(self, read: Reader, rows: Sequence[Row]) -> list[Command]:
        row = rows[self._selected(rows)]
        found = [
            Command("up", read("move"), partial(self._move, rows, -1)),
            Command("down", "", partial(self._move, rows, 1)),
        ]
        if row.turn:
            found += [
                Command("left", read("change"), partial(row.turn, -1)),
                Command("right", "", partial(row.turn, 1)),
            ]
        if row.action:
            found.append(Command("enter", read("select"), row.action))
        elif row.turn:
            found.append(Command("enter", "", partial(row.turn, 1)))
        return found

    def lines(self, rows: Sequence[Row], height: int) -> list[Text]:
        """The rows as they are drawn. A list that is too long scrolls, and says so at its ends."""
        selected = self._selected(rows)
        lines = [_line(row, at == selected) for at, row in enumerate(rows)]
        first = max(0, min(selected - height // 2, len(rows) - height))
        shown = lines[first : first + height]
        if first:
            shown[0] = plain("   ↑ …", "dim")
        if first + height < len(rows):
            shown[-1] = plain("   ↓ …", "dim")
        return shown

    def about(self, rows: Sequence[Row]) -> list[Text]:
        return paragraph(rows[self._selected(rows)].about)

    def _selected(self, rows: Sequence[Row]) -> int:
        return min(self._at, len(rows) - 1)

    def _move(self, rows: Sequence[Row], step: int) -> None:
        self._at = (self._selected(rows) + step) % len(rows)


def _line(row: Row, selected: bool) -> Text:
    before, after = ("‹ ", " ›") if row.turn and selected else ("  ", "  ")
    label = plain(row.label, "bold" if row.action else "")
    line = Text.assemble(
        " › " if selected else "   ", fit(label, LABEL_WIDTH), before, fit(row.value, VALUE_WIDTH), after
    )
    return backed(line, "reverse") if selected else line
