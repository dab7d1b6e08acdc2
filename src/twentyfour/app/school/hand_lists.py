"""A teacher's hands and worksheets."""

from io import BytesIO

from msgspec import Struct

from twentyfour.app.core.context import App, Caller, one_of
from twentyfour.app.core.operations import operation
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands import choice
from twentyfour.hands.choice import HandChoice, puzzle_to_deal
from twentyfour.hands.own_list import OwnList, read_own_list
from twentyfour.locales import LANGUAGES
from twentyfour.teaching.worksheet import as_html, making_worksheet


class Upload(Struct, frozen=True, forbid_unknown_fields=True):
    """A list of hands: a file in base64, or pasted text."""

    file: bytes = b""
    text: str = ""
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
    source, puzzle = BytesIO(body.file) if body.file else body.text, puzzle_to_deal(body.puzzle)
    return await app.read_upload(lambda: read_own_list(source, body.courts_ten, puzzle))


@operation("POST", "/api/worksheet", public=True)
async def worksheet(app: App, _caller: Caller, body: HandChoice, lang: str = "en") -> Sheet:
    one_of("lang", lang, LANGUAGES)
    sheet = await app.turns.finish(making_worksheet(body, app.hall.random))
    return Sheet(sheet.choice.seed, as_html(sheet, lang))
