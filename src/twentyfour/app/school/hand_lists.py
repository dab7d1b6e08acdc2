"""A teacher's hands and worksheets. These may take most of a second, so they are done in slices."""

from io import BytesIO

from msgspec import Struct

from twentyfour.app.core.context import App, Caller, one_of
from twentyfour.app.core.operations import operation
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands import choice
from twentyfour.hands.choice import HandChoice, puzzle_to_deal
from twentyfour.hands.own_list import OwnList, reading_own_list
from twentyfour.locales import LANGUAGES
from twentyfour.teaching.worksheet import as_html, making_worksheet


class Upload(Struct, frozen=True, forbid_unknown_fields=True):
    """A list of hands as it was saved, in base64."""

    file: bytes
    courts_ten: bool = False
    puzzle: Puzzle = STANDARD_PUZZLE


class Counted(Struct, frozen=True):
    count: int


class Sheet(Struct, frozen=True):
    seed: int | None
    html: str


@operation("POST", "/api/hands/count", public=True)
async def count_hands(app: App, _caller: Caller, body: HandChoice) -> Counted:
    await app.turns.finish(choice.rating_hands(body))
    return Counted(choice.count_hands(body))


@operation("POST", "/api/hands/read", public=True)
async def read_hands(app: App, _caller: Caller, body: Upload) -> OwnList:
    puzzle = puzzle_to_deal(body.puzzle)
    return await app.turns.finish(reading_own_list(BytesIO(body.file), body.courts_ten, puzzle))


@operation("POST", "/api/worksheet", public=True)
async def worksheet(app: App, _caller: Caller, body: HandChoice, lang: str = "en") -> Sheet:
    one_of("lang", lang, LANGUAGES)
    sheet = await app.turns.finish(making_worksheet(body, app.hall.random))
    return Sheet(sheet.choice.seed, as_html(sheet, lang))
