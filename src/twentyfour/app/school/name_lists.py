"""Reads a teacher's list of names."""

from msgspec import Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.notation.name_lists import Name, Why, reading_names
from twentyfour.slices import Sliced
from twentyfour.tables import names
from twentyfour.teaching.classes import MOST_PUPILS


class NameFile(Struct, frozen=True, forbid_unknown_fields=True):
    """A list of names as it was pasted or saved, in base64."""

    file: bytes


class SkippedLine(Struct, frozen=True):
    line: int
    text: str
    why: Why


class ReadName(Struct, frozen=True):
    name: str
    twin: int
    # As it was written, where it has been shortened.
    full: str


class NameList(Struct, frozen=True):
    names: list[ReadName]
    skipped: list[SkippedLine]


@operation("POST", "/api/names/read", public=True)
async def read_names(app: App, _caller: Caller, body: NameFile) -> NameList:
    """It keeps nothing."""
    return await app.turns.finish(_reading(body.file))


def _reading(content: bytes) -> Sliced[NameList]:
    read = NameList([], [])
    for found in (yield from reading_names(content)):
        if not isinstance(found, Name):
            read.skipped.append(SkippedLine(*found))
        elif len(read.names) == MOST_PUPILS:
            read.skipped.append(SkippedLine(found.line, names.clean(found.text[:100], 100), "too_long"))
            break
        elif name := names.shortened(found.text[:200]):
            twin = names.free_twin(name, ((one.name, one.twin) for one in read.names))
            full = names.clean(found.text[:100], 100)
            read.names.append(ReadName(name, twin, "" if full == name else full))
        else:
            read.skipped.append(SkippedLine(found.line, "", "no_name"))
        yield
    return read
