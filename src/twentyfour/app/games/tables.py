"""Opening and describing tables, and the live value of a typed answer."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Rank, puzzle_to_deal, rating_hands
from twentyfour.locales import InputError, Phrase
from twentyfour.notation.referee import Reason, judge
from twentyfour.rules.format import Traits
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.options import Rules
from twentyfour.tables.briefing import Briefing, briefing
from twentyfour.tables.lobby import next_puzzle
from twentyfour.tables.options import Options


class FormatFacts(Struct, frozen=True):
    name: str
    kind: str
    fewest: int
    most: int
    traits: Traits
    # With no house rules.
    briefing: Briefing


class About(Struct, frozen=True):
    static: str
    formats: list[FormatFacts]


class Opened(Struct, frozen=True):
    code: str


class Invitation(Struct, frozen=True):
    code: str
    # The address to share, and whether other devices can follow it; then every one that they might.
    link: str
    lan: bool
    links: list[str]


class Described(Invitation, frozen=True):
    format: str
    players: int
    playing: bool
    locked: bool
    puzzle: Puzzle
    # The caller has been there before, and so has a name there.
    seated: bool
    # A class comes in, or teams' tablets do, and nobody is asked for a name.
    for_class: bool
    for_teams: bool


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Annotated[list[Rank], Meta(max_length=STANDARD_PUZZLE.cards)]
    answer: str
    courts_ten: bool = False
    puzzle: Puzzle = STANDARD_PUZZLE


class Checked(Struct, frozen=True):
    correct: bool
    reason: Reason
    why: Phrase
    position: int | None
    value: str | None


@operation("GET", "/api/about", public=True)
async def about(app: App, _caller: Caller) -> About:
    formats = FORMATS.values()
    facts = [
        FormatFacts(
            form.name,
            form.kind,
            form.players[0],
            form.players[-1],
            form.traits,
            briefing(Rules(format=form.name)),
        )
        for form in formats
    ]
    return About(app.static, facts)


@operation("POST", "/api/tables", public=True, status=201)
async def open_table(app: App, caller: Caller, body: Options) -> Opened:
    app.refuse_if_full()
    await app.let_open(caller)
    await rate_ahead(app, body)
    return Opened(app.hall.create(body))


@operation("GET", "/api/tables/{code}", public=True)
async def describe_table(app: App, caller: Caller, code: str) -> Described:
    table = await app.table(caller, code)
    roster = table.roster
    return Described(
        **asdict(invitation(caller, "t", table.code)),
        format=table.match.state.rules.format if table.match else roster.options.format,
        players=len(roster.seats or roster.players()),
        playing=table.playing,
        locked=roster.locked,
        puzzle=next_puzzle(roster),
        for_class=bool(roster.class_id),
        for_teams=bool(roster.options.tablets),
        seated=roster.member_for(caller.player.id) is not None,
    )


def invitation(caller: Caller, place: str, code: str) -> Invitation:
    links = [f"{origin}/{place}/{code}" for origin in caller.shared_origins]
    return Invitation(code, links[0] if links else f"{caller.origin}/{place}/{code}", bool(links), links)


@operation("POST", "/api/check", public=True)
async def check_answer(_app: App, _caller: Caller, body: Draft) -> Checked:
    puzzle = puzzle_to_deal(body.puzzle)
    if len(body.cards) != puzzle.cards:
        raise InputError("refusal.malformed", detail="cards")
    verdict = judge(body.cards, body.answer, puzzle, courts_ten=body.courts_ten)
    value = None if verdict.value is None else str(verdict.value)
    return Checked(verdict.correct, verdict.reason, verdict.why, verdict.position, value)


async def rate_ahead(app: App, options: Options) -> None:
    """Rate the hands in slices first: drawing them may solve all 1,820, and ratings are remembered."""
    if options.hands:
        with suppress(InputError):
            await app.turns.finish(rating_hands(options.hands))
