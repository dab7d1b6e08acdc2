"""Reads a teacher's list of names."""

from collections import Counter
from io import BytesIO
from typing import Literal

from msgspec import Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.app.school.classes import own_class, pupils_of
from twentyfour.locales import InputError
from twentyfour.notation.names.grid import Grid, GridRow, names_in, read_grids
from twentyfour.tables import names
from twentyfour.teaching.classes import MOST_PUPILS

Why = Literal["title", "header", "no_name", "too_long"]


class Ticks(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a sheet's pupils are, counted from 0. A row's cells make one name, unless they stand `apart`."""

    columns: list[int]
    rows: list[int]
    apart: bool = False


class NameFile(Struct, frozen=True, forbid_unknown_fields=True):
    """A list of names: a file in base64, or pasted text. Without a `sheet` or `ticks`, they are guessed."""

    file: bytes = b""
    text: str = ""
    # The class that they are for, if it exists.
    class_key: str = ""
    sheet: int | None = None
    ticks: Ticks | None = None


class SkippedLine(Struct, frozen=True):
    line: int
    text: str
    why: Why


class ReadName(Struct, frozen=True):
    name: str
    twin: int
    # As it was written, where it has been shortened.
    full: str
    # Whether the class has this pupil already.
    there: bool


class NameList(Struct, frozen=True):
    """A list as it was read. `present` is the class's pupils in it; `add_pupils` adds whatever follows."""

    names: list[ReadName]
    skipped: list[SkippedLine]
    unsure: bool
    present: list[str]
    sheets: list[str]
    sheet: int
    grid: list[GridRow]
    ticks: Ticks


@operation("POST", "/api/names/read", public=True)
async def read_names(app: App, caller: Caller, body: NameFile) -> NameList:
    """The pupils in a list, and the grid that they were found in. It keeps nothing."""
    pupils = pupils_of(app, own_class(app, caller, body.class_key)) if body.class_key else []
    return await app.read_upload(lambda: _read(body, [(pupil.name, pupil.twin) for pupil in pupils]))


def _read(body: NameFile, pupils: list[tuple[str, int]]) -> NameList:
    # Its patterns are slow to compile, and the site would pay for them at every start.
    from twentyfour.notation.names.guess import guess

    if not (grids := read_grids(BytesIO(body.file) if body.file else body.text)):
        return NameList([], [], False, [], [], 0, [], Ticks([], []))
    guesses = list(map(guess, grids))
    ranks = [(bool(one.rows), one.header is not None, not one.unsure) for one in guesses]
    sheet = ranks.index(max(ranks)) if body.sheet is None else body.sheet
    if not 0 <= sheet < len(grids):
        raise InputError("files.no_such_cells")
    grid, (header, columns, rows, apart, unsure) = grids[sheet], guesses[sheet]
    ticks = body.ticks or Ticks(columns, rows, apart)
    found, skipped = _ticked_names(grid, ticks, header)
    unsure |= sum(bool(one.rows) for one in guesses) > 1 or any(one.why == "too_long" for one in skipped)
    read = _beside_the_class(found, pupils)
    listed = {names.outline(one.name) for one in read}
    present = [name for name, _ in pupils if names.outline(name) in listed]
    sheets = [one.name for one in grids]
    return NameList(read, skipped, unsure and not body.ticks, present, sheets, sheet, grid.rows, ticks)


def _ticked_names(grid: Grid, ticks: Ticks, header: int | None) -> tuple[list[str], list[SkippedLine]]:
    """The names that are ticked, and why each other row gives none."""
    from twentyfour.notation.names.guess import is_title

    columns, ticked = list(dict.fromkeys(ticks.columns)), set(ticks.rows)
    if not set(columns) <= set(range(len(grid.rows[0].cells))):
        raise InputError("files.no_such_cells")
    found: list[str] = []
    skipped: list[SkippedLine] = []
    for at, row in enumerate(grid.rows):
        written = names_in(row.cells, columns, ticks.apart) if at in ticked else []
        found += (own := [name[:200] for name in written if names.clean(name[:200])])
        text = names.clean_title(" ".join(row.cells)[:200], 100)
        if len(found) > MOST_PUPILS:
            return found[:MOST_PUPILS], [*skipped, SkippedLine(row.line, text, "too_long")]
        if not own:
            why: Why = "title" if at < (header or 0) or is_title(text) else "no_name"
            skipped.append(SkippedLine(row.line, text, "header" if at == header else why))
    return found, [*skipped, SkippedLine(grid.cut_at, "", "too_long")] if grid.cut_at else skipped


def _beside_the_class(found: list[str], pupils: list[tuple[str, int]]) -> list[ReadName]:
    """The names that were found, of each of which as many as the class has are there already."""
    unmatched, taken, read = Counter(names.outline(name) for name, _ in pupils), list(pupils), []
    for written in found:
        name, full = names.shortened(written), names.clean(written, 100)
        unmatched[names.outline(name)] -= 1
        there = unmatched[names.outline(name)] >= 0
        twin = 1 if there else names.free_twin(name, taken)
        taken += [] if there else [(name, twin)]
        read.append(ReadName(name, twin, "" if full == name else full, there))
    return read
